"""Which old thing became which new thing."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import zip_longest
from typing import Generic, NamedTuple, TypeVar

K = TypeVar("K")
T = TypeVar("T")


class Pairing(NamedTuple, Generic[K]):
    kept: dict[K, K]
    """From old key to new key, in the old order."""
    removed: list[K]
    added: list[K]

    def is_reordered(self, new: Mapping[K, object]) -> bool:
        added = set(self.added)
        return list(self.kept.values()) != [key for key in new if key not in added]


def pair_up(
    old: Mapping[K, T], new: Mapping[K, T], *likenesses: Callable[[T], Hashable]
) -> Pairing[K]:
    """Pair by key, and what is left by each likeness in turn. A likeness of None pairs nothing."""
    kept = {key: key for key in old if key in new}
    added = {key: None for key in new if key not in old}
    for likeness in likenesses if added and len(kept) < len(old) else ():
        waiting: dict[Hashable, deque[K]] = defaultdict(deque)
        for key in added:
            waiting[likeness(new[key])].append(key)
        waiting.pop(None, None)
        for key in old:
            if key not in kept and (alike := waiting.get(likeness(old[key]))):
                kept[key] = alike.popleft()
                del added[kept[key]]
    removed = [key for key in old if key not in kept]
    return Pairing({key: kept[key] for key in old if key in kept}, removed, list(added))


def align(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[tuple[int | None, int | None]]:
    """Line up two boards with the fewest edits, by space number. None is a missing space."""
    in_place = list(zip_longest(range(1, len(old) + 1), range(1, len(new) + 1)))
    edits = sum(a != b for a, b in zip(old, new, strict=False))
    # An insertion and a removal take two edits, so they cannot explain two replacements better.
    if edits <= (2 if len(old) == len(new) else 0):
        return in_place
    from rapidfuzz.distance import Levenshtein

    codes: dict[Hashable, int] = {}
    before, after = ([codes.setdefault(key, len(codes)) for key in keys] for keys in (old, new))
    if Levenshtein.distance(before, after) >= edits + abs(len(old) - len(new)):
        return in_place
    return [
        pair
        for run in Levenshtein.opcodes(before, after)
        for pair in zip_longest(
            range(run.src_start + 1, run.src_end + 1), range(run.dest_start + 1, run.dest_end + 1)
        )
    ]
