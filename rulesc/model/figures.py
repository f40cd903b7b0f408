"""What the analysis finds, and its form in JSON."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from rulesc.model.game import Json
from rulesc.model.metrics import Metric, metric_of
from rulesc.model.written import KeyPath


class Figure(NamedTuple):
    """A value with the half-width of its 95% interval. Without a value it has one of the rest."""

    value: float | None
    margin: float = 0
    log10: float | None = None
    reason: str | None = None

    @property
    def magnitude(self) -> float | None:
        """The value's logarithm, however large the value is."""
        return math.log10(self.value) if self.value else self.log10

    def as_json(self) -> Json:
        extras = {"log10": self.log10, "reason": self.reason}
        return {"value": self.value, "margin": self.margin} | {
            key: value for key, value in extras.items() if value is not None
        }


def unknown(reason: str) -> Figure:
    return Figure(None, reason=reason)


WHY_ENDLESS = "because the game may never end"
ENDLESS = unknown(f"infinite, {WHY_ENDLESS}")


class Stuck(NamedTuple):
    """Where pieces can be caught for ever, and the spaces whose effects keep them there."""

    on: Sequence[int]
    because_of: Sequence[int]


class Flow(NamedTuple):
    """The coins that one tile or card gives, or if negative takes, in a game."""

    source: str
    coins: Figure
    id: str = ""
    """The source's path in the rules. Labels may repeat, and one source may both give and take."""


class Weighed(NamedTuple):
    """One choice, with the chance of winning for a player who always takes each option."""

    where: str
    label: str
    options: Sequence[Figure]
    best: int | None = None
    """None if any figure is unknown."""
    behind: Mapping[int, Figure] = {}
    """How far each other option falls short of the best."""
    sentences: Sequence[str] = ()
    """What each option does."""

    @property
    def worse(self) -> list[int]:
        """The options that fall short by more than the margin."""
        return [option for option, gap in self.behind.items() if (gap.value or 0) > gap.margin]

    def as_json(self) -> Json:
        return {"where": self.where, "options": [figure.as_json() for figure in self.options]}


class Result(NamedTuple):
    players: int
    method: Literal["exact", "simulation"]
    metrics: Mapping[str, Figure]
    landings: Mapping[int, Figure]
    turns_cdf: Sequence[float]
    matches: int = 0
    cut_off: int = 0
    cut_off_reason: str | None = None
    stuck: Stuck | None = None
    coins_by_round: Sequence[Figure] = ()
    flows: Sequence[Flow] = ()
    triggers: Mapping[int, Figure] | None = None
    """Those of the landings on which the space takes effect."""
    per_game: Mapping[str, Any] | None = None
    """For pairing two simulations: each metric's array of what each game adds to it."""
    choices: Sequence[Weighed] | None = None

    def as_json(self) -> Json:
        report: Json = {"players": self.players, "method": self.method, "cut_off": self.cut_off}
        if self.method == "simulation":
            report["matches"] = self.matches
        if self.stuck:
            report["stuck"] = {key: list(spaces) for key, spaces in self.stuck._asdict().items()}
        report["metrics"] = {name: figure.as_json() for name, figure in self.metrics.items()}
        report["landings"] = {str(n): figure.as_json() for n, figure in self.landings.items()}
        if self.triggers is not None:
            report["triggers"] = {str(n): figure.as_json() for n, figure in self.triggers.items()}
        if self.coins_by_round:
            report["coins_by_round"] = [figure.as_json() for figure in self.coins_by_round]
        if self.flows:
            report["coin_flows"] = [
                {"source": f.source, "id": f.id} | f.coins.as_json() for f in self.flows
            ]
        if self.choices is not None:
            report["choices"] = [choice.as_json() for choice in self.choices]
        return report | {"turns_cdf": list(self.turns_cdf)}


class Verdict(NamedTuple):
    """One bound of one target, at one number of players."""

    metric: str
    bound: Literal["min", "max"]
    limit: float
    players: int
    figure: Figure
    met: bool
    path: KeyPath = ()
    """Where the rules have the bound."""

    def as_json(self) -> Json:
        facts = {"metric": self.metric, self.bound: self.limit, "players": self.players}
        return facts | {"met": self.met} | self.figure.as_json()


class Report(NamedTuple):
    game: str
    name: str
    version: str
    variant: str | None
    edits: Sequence[str]
    assumed: Json
    results: Sequence[Result]
    targets: Sequence[Verdict]
    requires: Sequence[str]
    unplayed: Sequence[str] = ()
    """The spaces and cards whose rule is only in words."""
    nouns: Mapping[str, str] = {}
    """Each counter's plural, by its id."""

    def metric(self, name: str) -> Metric:
        return metric_of(name, self.nouns)

    def heading_json(self) -> Json:
        names = {"game": self.game, "version": self.version, "variant": self.variant}
        return names | {"set": list(self.edits), "assumed": self.assumed}

    def body_json(self) -> Json:
        return {
            "results": [result.as_json() for result in self.results],
            "targets": [verdict.as_json() for verdict in self.targets],
        }

    def as_json(self) -> Json:
        return self.heading_json() | self.body_json()


class Sweep(NamedTuple):
    path: str
    reports: Mapping[int | str, Report]

    @property
    def first(self) -> Report:
        return next(iter(self.reports.values()))

    def shared(self, varied: str | None) -> Report:
        """Return a heading that is true of every point, with `varied` where they differ."""
        reports = self.reports.values()
        return self.first._replace(
            assumed=_common([report.assumed for report in reports], varied),
            requires=sorted({name for report in reports for name in report.requires}),
        )

    def as_json(self) -> Json:
        points = [
            {"value": value, "assumed": report.assumed} | report.body_json()
            for value, report in self.reports.items()
        ]
        return self.shared(None).heading_json() | {"sweep": {"path": self.path, "points": points}}


def _common(values: Sequence[Any], varied: str | None) -> Any:
    first = values[0]
    if all(isinstance(value, dict) for value in values):
        keys = dict.fromkeys(key for value in values for key in value)
        return {key: _common([value.get(key, {}) for value in values], varied) for key in keys}
    if all(isinstance(value, list) and len(value) == len(first) for value in values):
        return [_common(column, varied) for column in zip(*values, strict=True)]
    return first if values.count(first) == len(values) else varied


class Shift(NamedTuple):
    """One metric before and after a change."""

    old: Figure
    new: Figure
    difference: Figure
    direction: Literal["rises", "falls", "same", "unclear", "unknown"]

    def as_json(self) -> Json:
        figures = {"old": self.old, "new": self.new, "difference": self.difference}
        return {key: figure.as_json() for key, figure in figures.items()} | {
            "clear": self.direction in ("rises", "falls"),
            "direction": self.direction,
        }


class FlowShift(NamedTuple):
    """What one source gives, or takes, before and after a change."""

    source: str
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

    def as_json(self) -> Json:
        results = [
            {"players": players, "metrics": {name: s.as_json() for name, s in shifts.items()}}
            | {"coin_flows": [_flow_json(flow) for flow in self.flows[players]]}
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
