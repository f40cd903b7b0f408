"""Where a move ends. The lints use this too, so it imports nothing that is slow."""

from enum import IntEnum

NO_FINISH = -1
NOWHERE = -1


class Overshoot(IntEnum):
    FINISH = 0
    STAY = 1
    BOUNCE = 2


def destination(size: int, finish: int, overshoot: Overshoot, origin: int, steps: int) -> int:
    """Return where a move ends, or NOWHERE if the piece does not move."""
    target = origin + steps
    if steps == 0:
        return NOWHERE
    if finish == NO_FINISH:
        return target if 1 <= target <= size else (target - 1) % size + 1
    if target <= finish:
        return max(target, 0)
    if overshoot == Overshoot.BOUNCE:
        return max(2 * finish - target, 0)
    return finish if overshoot == Overshoot.FINISH else NOWHERE
