"""Which old thing became which new thing."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import groupby, pairwise, zip_longest
from typing import Generic, NamedTuple, TypeVar

K = TypeVar("K")
T = TypeVar("T")

Alignment = list[tuple[int | None, int | None]]
"""The old and the new number of each space. None is a missing space."""


class Pairing(NamedTuple, Generic[K]):
    kept: dict[K, K]
    """From old key to new key, in the old order."""
    removed: list[K]
    added: list[K]

    def without(self, parted: Sequence[K]) -> "Pairing[K]":
        """Undo the pairs of these old keys."""
        kept = {a: b for a, b in self.kept.items() if a not in parted}
        return Pairing(kept, [*self.removed, *parted], self.added + [self.kept[a] for a in parted])

    def is_reordered(self, new: Mapping[K, object]) -> bool:
        added = set(self.added)
        return list(self.kept.values()) != [key for key in new if key not in added]


def pair_up(
    old: Mapping[K, T],
    new: Mapping[K, T],
    *likenesses: Callable[[T], Hashable],
    same: Sequence[Callable[[T], Hashable]] = (),
    settled: Iterable[K] = (),
) -> Pairing[K]:
    """Pair the `settled` keys, then what is the `same`, then by key, then by each likeness.

    A likeness of None pairs nothing.
    """
    kept = {key: key for key in settled}
    added = {key: None for key in new if key not in kept}

    def pair(a: K, b: K) -> None:
        kept[a] = b
        del added[b]

    def by_key(likeness: Callable[[T], object]) -> None:
        for key in old:
            if key not in kept and key in added and likeness(old[key]) == likeness(new[key]):
                pair(key, key)

    def by(likeness: Callable[[T], Hashable]) -> None:
        waiting: dict[Hashable, deque[K]] = defaultdict(deque)
        for key in added if len(kept) < len(old) else ():
            waiting[likeness(new[key])].append(key)
        waiting.pop(None, None)
        for key in old if waiting else ():
            if key not in kept and (alike := waiting.get(likeness(old[key]))):
                pair(key, alike.popleft())

    by_key(lambda each: each)
    for likeness in same:
        by_key(likeness)
        by(likeness)
    by_key(lambda _: None)
    for likeness in likenesses:
        by(likeness)
    removed = [key for key in old if key not in kept]
    return Pairing({key: kept[key] for key in old if key in kept}, removed, list(added))


def align(old: Sequence[Hashable], new: Sequence[Hashable]) -> Alignment:
    """Line up two boards, by number unless gaps explain them more simply. None is a blank."""
    codes: dict[Hashable, int] = {None: 0}
    before, after = (
        {number: codes.setdefault(key, len(codes)) for number, key in enumerate(keys, 1)}
        for keys in (old, new)
    )
    return _aligned(before, after)


def _aligned(old: Mapping[int, int], new: Mapping[int, int]) -> Alignment:
    """Line up two stretches that start at the same number. Each tile is a code, and 0 a blank."""
    by_number: Alignment = list(zip_longest(old, new))
    # Blanks at the end are free, since the new size is news either way.
    edits = sum(a != b for a, b in zip_longest(old.values(), new.values(), fillvalue=0))
    # At the same size, gaps come in twos.
    if edits <= (2 if len(old) == len(new) else 1):
        return by_number
    with_gaps = _fewest_edits(old, new)
    if stayed := _wrongly_parted(with_gaps, old, new):
        bounds = [min(old), *(n + step for n in stayed for step in (0, 1)), max(*old, *new) + 1]
        with_gaps = [
            pair
            for start, end in pairwise(bounds)
            for pair in _aligned(_stretch(old, start, end), _stretch(new, start, end))
        ]
    return with_gaps if _edits(with_gaps, old, new) < edits else by_number


def _fewest_edits(old: Mapping[int, int], new: Mapping[int, int]) -> Alignment:
    from rapidfuzz.distance import Levenshtein

    before, after = list(old), list(new)
    return [
        pair
        for run in Levenshtein.opcodes(list(old.values()), list(new.values()))
        for pair in zip_longest(
            before[run.src_start : run.src_end], after[run.dest_start : run.dest_end]
        )
    ]


def _wrongly_parted(pairs: Alignment, old: Mapping[int, int], new: Mapping[int, int]) -> list[int]:
    """Return the numbers of the tiles that would be said to leave a space and arrive on it."""
    matched = {n for a, b in pairs if a and b and old[a] == new[b] for n in (a, b)}
    return [n for n in old if old[n] and old[n] == new.get(n) and n not in matched]


def _stretch(board: Mapping[int, int], start: int, end: int) -> dict[int, int]:
    return {n: board[n] for n in range(start, end) if n in board}


def _edits(pairs: Alignment, old: Mapping[int, int], new: Mapping[int, int]) -> int:
    """Count what a reader is told of: each space that differs, and each tile of a gap."""
    edits = 0
    for (in_old, in_new), run in groupby(pairs, lambda pair: (bool(pair[0]), bool(pair[1]))):
        differing = sum((old[a] if a else 0) != (new[b] if b else 0) for a, b in run)
        edits += differing if in_old and in_new else max(1, differing)
    return edits
