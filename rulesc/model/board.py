"""The shape and size of a ring or a track."""

from typing import Literal

from rulesc.model.value import Value


class Board(Value):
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

    def exits(self, space: int) -> tuple[int, ...]:
        """Return where one step forward can lead."""
        if space == self.finish:
            return ()
        return (self.start,) if space == self.positions[-1] else (space + 1,)

    def way_back(self, space: int) -> int | None:
        if space != self.start:
            return space - 1
        return self.size if self.finish is None else None
