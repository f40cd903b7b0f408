"""The shape of a ring or a track, and where each step on it leads."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from typing import Literal, NamedTuple

from rulesc.model.value import Value


class Marker(NamedTuple):
    id: str
    name: str
    starts: int
    among: str | None
    """The tag of the spaces that it moves between."""


class Board(Value):
    shape: Literal["ring", "track"]
    size: int
    finish_on_last: bool = False
    paths: Mapping[int, tuple[int, ...]] = field(default_factory=dict)
    """The exits of the spaces that state their own."""

    def __hash__(self) -> int:
        return hash((self.shape, self.size))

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
        if space in self.paths:
            return self.paths[space]
        return (self.start,) if space == self.positions[-1] else (space + 1,)

    def entrances(self) -> dict[int, list[int]]:
        """Return the spaces that lead to each space, rising."""
        found: dict[int, list[int]] = {space: [] for space in self.positions}
        for space in self.positions:
            for exit in self.exits(space):
                found.setdefault(exit, []).append(space)
        return found

    def ways_back(self) -> dict[int, int]:
        """Return where one step backward leads, from each space that has such a step."""
        ways = {}
        for space, entrances in self.entrances().items():
            before = self.size if space == self.start else space - 1
            if entrances and (space != self.start or self.finish is None):
                ways[space] = before if before in entrances else entrances[0]
        return ways

    def distances_to(self, places: Iterable[int]) -> dict[int, int]:
        """Return the fewest steps to any of the places, from each space that can reach one."""
        steps, entrances = dict.fromkeys(places, 0), self.entrances()
        for space in (reached := list(steps)):
            for before in entrances.get(space, ()):
                if before not in steps:
                    steps[before] = steps[space] + 1
                    reached.append(before)
        return steps
