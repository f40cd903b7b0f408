"""How figures differ between two analyses, and its form in JSON."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from rulesc.model.figures import Figure, Report, Result
from rulesc.model.game import Json


class Shift(NamedTuple):
    """One metric before and after a change."""

    old: Figure
    new: Figure
    difference: Figure
    direction: Literal["rises", "falls", "same", "unclear", "unknown"]

    @property
    def is_clear(self) -> bool:
        return self.direction in ("rises", "falls")

    def as_json(self) -> Json:
        figures = {"old": self.old, "new": self.new, "difference": self.difference}
        return {key: figure.as_json() for key, figure in figures.items()} | {
            "clear": self.is_clear,
            "direction": self.direction,
        }


class FlowShift(NamedTuple):
    """What one source gives, or takes, before and after a change."""

    source: str
    thing: str
    """A counter's id, or coins."""
    id: str
    gives: bool
    shift: Shift
    former_source: str
    """Its old label, which names other spaces if the tile has been moved."""


class Impact(NamedTuple):
    """What a change does to the base rules, or to one variant."""

    old: Report
    new: Report
    shifts: Mapping[int, Mapping[str, Shift]]
    """By number of players, and then by metric."""
    flows: Mapping[int, Sequence[FlowShift]]
    """By number of players, with the largest difference first."""

    def results(self, players: int) -> list[Result]:
        """Return the old and the new."""
        return [r for side in (self.old, self.new) for r in side.results if r.players == players]

    def _players_json(self, players: int) -> Json:
        sides = dict(zip(("old", "new"), self.results(players), strict=True))
        return {
            "skill": {side: r.skill for side, r in sides.items()},
            "settled": {side: r.learning and r.learning.is_settled for side, r in sides.items()},
        }

    def as_json(self) -> Json:
        results = [
            {"players": players, "metrics": {name: s.as_json() for name, s in shifts.items()}}
            | self._players_json(players)
            | {"coin_flows": [_flow_json(f) for f in self.flows[players] if f.thing == "coins"]}
            | {"flows": [_flow_json(f) | {"of": f.thing} for f in self.flows[players]]}
            for players, shifts in self.shifts.items()
        ]
        return {
            "variant": self.new.variant,
            "assumed": {"old": self.old.assumed, "new": self.new.assumed},
            "results": results,
            "targets": [verdict.as_json() for verdict in self.new.targets],
        }


def _flow_json(flow: FlowShift) -> Json:
    return {"source": flow.source, "id": flow.id} | flow.shift.as_json()
