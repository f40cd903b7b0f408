"""What a review found, and its form in JSON."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from rulesc.diagnostics import Diagnostic
from rulesc.model.change import Change
from rulesc.model.game import Game, Json
from rulesc.model.versions import Bump, is_enough, largest, order

if TYPE_CHECKING:
    from rulesc.model.figures import Skill
    from rulesc.model.shifts import Impact

_ALARMS = (
    "release-removed", "release-changed", "apps-stranded", "latest-lacks", "skips-predecessor",
    "target-missed", "targets-weakened", "schedule-hidden", "schedule-narrowed", "schedule-dropped",
)  # fmt: skip


class ImpactOptions(NamedTuple):
    """How to analyse both sides. None leaves a choice to the rules and the analysis."""

    progress: Callable[[float], None]
    players: int | None = None
    matches: int | None = None
    seed: int = 0
    skill: "Skill | None" = None


class Comparison(NamedTuple):
    game: str
    old: str
    new: str
    changes: list[Change]
    games: tuple[Game, Game]
    impacts: "Sequence[Impact]" = ()
    impact_note: str | None = None
    """Why an impact is missing, although it was asked for."""
    fitting: str | None = None
    """A free number that gives the bump, where `new` does not."""

    @property
    def required_bump(self) -> Bump:
        return largest(change.bump for change in self.changes)

    @property
    def bump_ok(self) -> bool | None:
        """Say whether the numbers give the bump. Only a step upward can."""
        if order(self.new) <= order(self.old):
            return None
        return is_enough(self.old, self.new, self.required_bump)

    def as_json(self) -> Json:
        changes = [
            {"id": c.id, "bump": c.bump, "message": c.message}
            | {"consequences": list(c.consequences), "variant": c.variant}
            for c in self.changes
        ]
        report: Json = {
            "game": self.game,
            "old": self.old,
            "new": self.new,
            "required_bump": self.required_bump,
            "bump_ok": self.bump_ok,
            "changes": changes,
        }
        if self.impacts or self.impact_note:
            analyses = [impact.as_json() for impact in self.impacts]
            report["impact"] = {"note": self.impact_note, "analyses": analyses}
        return report


class Outcome(NamedTuple):
    """What a withdrawal, or the undoing of one, means for new matches."""

    moves: list[Comparison]
    """From the version that some apps took to the one that they take now."""
    stranded: list[str]
    """A sentence for each group of apps or matches that no release is left for."""


class Event(NamedTuple):
    """Something that a branch does to a version, other than edit it."""

    id: str
    game: str
    version: str
    message: str

    @property
    def is_alarming(self) -> bool:
        return self.id in _ALARMS


class Review(NamedTuple):
    comparisons: list[Comparison]
    events: list[Event]
    warnings: list[Diagnostic]
    base: str | None = None
    """The git ref, if a branch was reviewed."""
    shares_history: bool = True

    @property
    def required_bump(self) -> Bump:
        return largest(comparison.required_bump for comparison in self.comparisons)

    def as_json(self) -> Json:
        comparisons = [comparison.as_json() for comparison in self.comparisons]
        if self.base is None:
            return comparisons[0]
        return {
            "old": self.base,
            "new": "working tree",
            "required_bump": self.required_bump,
            "changes": [
                change | {"game": comparison["game"], "version": comparison["new"]}
                for comparison in comparisons
                for change in comparison["changes"]
            ],
            "comparisons": comparisons,
            "events": [event._asdict() for event in self.events],
        }
