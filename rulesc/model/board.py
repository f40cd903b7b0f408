"""The geometry of a ring or a track."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Board:
    shape: Literal["ring", "track"]
    size: int
    finish_on_last: bool = False

    @property
    def start(self) -> int:
        return 1 if self.shape == "ring" else 0

    @property
    def finish(self) -> int | None:
        if self.shape == "ring":
            return None
        return self.size if self.finish_on_last else self.size + 1

    @property
    def positions(self) -> range:
        """Every place that a piece can stand, Start and Finish included."""
        return range(self.start, (self.finish or self.size) + 1)

    def destination(self, position: int, steps: int, overshoot: str) -> int | None:
        """Return where a move ends, or None if the piece does not move."""
        if steps == 0:
            return None
        target, finish = position + steps, self.finish
        if finish is None:
            return (target - 1) % self.size + 1
        if target <= finish:
            return max(target, 0)
        if overshoot == "bounce":
            return max(2 * finish - target, 0)
        return finish if overshoot == "finish" else None

    def laps(self, position: int, steps: int) -> int:
        """Return how many times a move earns the start bonus."""
        if self.shape == "track" or steps <= 0:
            return 0
        return (position - 1 + steps) // self.size
