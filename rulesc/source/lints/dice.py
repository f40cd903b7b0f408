"""What a roll can come to."""

from functools import lru_cache

from rulesc.model.game import Json

_MOST_SUMS = 100_000


def totals(die: Json) -> frozenset[int] | None:
    """Return every total of a die and its fellows, or None if they are too many to list."""
    return _totals(frozenset(die.get("faces", ())), die.get("count", 1))


@lru_cache(maxsize=64)
def _totals(faces: frozenset[int], count: int) -> frozenset[int] | None:
    found = faces
    for _ in range(count - 1):
        if len(found) * len(faces) > _MOST_SUMS:
            return None
        found = frozenset(total + face for total in found for face in faces)
    return found
