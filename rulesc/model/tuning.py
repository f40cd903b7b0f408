"""What tuning searches, what it finds, and its form in JSON."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rulesc.model.change import Change
from rulesc.model.figures import Report, Verdict
from rulesc.model.game import Json

Point = tuple[int, ...]
"""One value for each dial."""


class Dial(NamedTuple):
    """A number that may be varied."""

    path: str
    steps: range
    """Rising."""
    today: int
    unit: str = ""
    """Either nothing or "%"."""

    @property
    def values(self) -> list[int]:
        """Within its range, a value may also stay as it is."""
        stays = [self.today] if self.steps.start <= self.today < self.steps.stop else []
        return sorted({*self.steps, *stays})

    def written(self, value: int) -> int | str:
        return f"{value}{self.unit}" if self.unit else value


class Effort(NamedTuple):
    points: int
    tried: int
    skipped: int
    """Those of the tried points that do not compile."""
    is_complete: bool
    """Whether every point was tried that could have been a better answer."""


class Tuning(NamedTuple):
    """The nearest values that meet every target, or else the nearest miss."""

    dials: Sequence[Dial]
    point: Point
    before: Report
    after: Report
    changes: Sequence[Change]
    out_of_reach: Sequence[Verdict]
    """The missed bounds that no tried point met."""
    effort: Effort

    @property
    def found(self) -> bool:
        return all(verdict.met for verdict in self.after.targets)

    @property
    def values(self) -> Mapping[str, int | str]:
        return {d.path: d.written(n) for d, n in zip(self.dials, self.point, strict=True)}

    @property
    def changed(self) -> Mapping[str, int | str]:
        values = self.values
        return {d.path: values[d.path] for d in self.dials if values[d.path] != d.written(d.today)}

    @property
    def in_the_way(self) -> Sequence[Verdict]:
        return self.out_of_reach or [verdict for verdict in self.after.targets if not verdict.met]

    def as_json(self) -> Json:
        points, tried, skipped, is_complete = self.effort
        return {
            **self.after.heading_json(),
            "found": self.found,
            "values": dict(self.values),
            "today": {dial.path: dial.written(dial.today) for dial in self.dials},
            "changes": [change.message for change in self.changes],
            "in_the_way": [verdict.as_json() for verdict in self.in_the_way],
            "search": {
                "points": points,
                "tried": tried,
                "skipped": skipped,
                "complete": is_complete,
            },
            **self.after.body_json(),
        }
