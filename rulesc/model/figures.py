"""What the analysis finds, and its form in JSON."""

import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from rulesc.model.game import Json
from rulesc.model.metrics import Metric, metric_of
from rulesc.model.written import KeyPath

if TYPE_CHECKING:
    from rulesc.model.observed import Logs, Observed

Skill = Literal["good", "random"]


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


def _listed(parts: Sequence[Any]) -> list[Json]:
    return [part.as_json() for part in parts]


WHY_ENDLESS = "because the game may never end"
ENDLESS = unknown(f"infinite, {WHY_ENDLESS}")


class Stuck(NamedTuple):
    """Where pieces can be caught for ever, and the spaces whose effects keep them there."""

    on: Sequence[int]
    because_of: Sequence[int]


class Flow(NamedTuple):
    """How much of a thing one tile or card gives, or if negative takes, in a game."""

    source: str
    amount: Figure
    id: str = ""
    """The source's path in the rules. Labels may repeat, and one source may both give and take."""
    samples: Sequence[float] = ()
    """For pairing two simulations: its amount in each learner's games."""

    def as_json(self) -> Json:
        return {"source": self.source, "id": self.id} | self.amount.as_json()


PERCENTILES = (10, 25, 50, 75, 90)


class Holding(NamedTuple):
    """Coins, or a counter."""

    by_round: Sequence[Figure]
    flows: Sequence[Flow]
    at_end: Mapping[int, int]
    """By percentile of the players."""

    def as_json(self) -> Json:
        at_end = {str(percentile): held for percentile, held in self.at_end.items()}
        return {"by_round": _listed(self.by_round), "flows": _listed(self.flows), "at_end": at_end}


SELDOM_DECIDES = 0.005


class Meeting(NamedTuple):
    """A tile, a card or a wedge."""

    id: str
    label: str
    times: Figure
    """In a game."""
    worth: Figure | None = None
    """What one meeting adds to the chance of winning, over nothing happening."""
    decides: Figure | None = None
    """The share of meetings without which that player's result would have been another."""

    def as_json(self) -> Json:
        figures = {"times": self.times, "worth": self.worth, "decides": self.decides}
        known = {key: figure and figure.as_json() for key, figure in figures.items()}
        return {"source": self.label, "id": self.id} | known


TURN_PATHS = ("play.turn.", "assume.play.turn.")


class Asked(NamedTuple):
    """A choice, or a pick of a player."""

    paths: Sequence[str]
    """One tile may have it twice, as on landing and on passing."""
    label: str
    sentences: Sequence[str]
    """What each option does."""
    is_of_player: bool = False

    @property
    def name(self) -> str:
        """The label as it stands within a sentence."""
        return self.label.lower() if self.paths[0].startswith(TURN_PATHS) else self.label

    def as_json(self) -> Json:
        return {"where": self.paths[0], "also": list(self.paths[1:])}


class Decision(NamedTuple):
    """What good players do. A share is of the times when that option and another were open."""

    asked: Asked
    times: Figure
    shares: Sequence[Figure]
    when: Mapping[str, Sequence[Figure]]
    """The shares early, in the middle and late in a game, and when behind and when leading."""

    def as_json(self) -> Json:
        when = {situation: _listed(shares) for situation, shares in self.when.items()}
        figures = {"times": self.times.as_json(), "options": _listed(self.shares), "when": when}
        return self.asked.as_json() | figures


class Learning(NamedTuple):
    games: int
    is_settled: bool


class Weighed(NamedTuple):
    """One choice, with the chance of winning for a player who always takes each option."""

    asked: Asked
    options: Sequence[Figure]
    best: int | None = None
    """None if any figure is unknown."""
    behind: Mapping[int, Figure] = {}
    """How far each other option falls short of the best."""

    @property
    def worse(self) -> list[int]:
        """The options that fall short by more than the margin."""
        return [option for option, gap in self.behind.items() if (gap.value or 0) > gap.margin]

    def as_json(self) -> Json:
        return self.asked.as_json() | {"options": _listed(self.options)}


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
    holdings: Mapping[str, Holding] = {}
    """By "coins", or a counter's id."""
    triggers: Mapping[int, Figure] | None = None
    """Those of the landings on which the space takes effect."""
    samples: Mapping[str, Any] | None = None
    """For pairing two simulations: each metric's array of what each sample adds to it."""
    skill: Skill | None = None
    """None if players have nothing to decide."""
    learning: Learning | None = None
    meetings: Sequence[Meeting] = ()
    minds: Any = None
    """The good players, for whoever would rather not learn them again."""
    decisions: Sequence[Decision] = ()
    choices: Sequence[Weighed] | None = None
    observed: "Observed | None" = None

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
        report["skill"] = self.skill
        if self.learning:
            report["learning"] = {"games": self.learning.games, "settled": self.learning.is_settled}
        if self.holdings:
            report["holdings"] = {name: each.as_json() for name, each in self.holdings.items()}
        coins = report.get("holdings", {}).get("coins", {})
        lists = {"coins_by_round": coins.get("by_round"), "coin_flows": coins.get("flows")}
        lists |= {"meetings": _listed(self.meetings), "decisions": _listed(self.decisions)}
        report |= {key: listed for key, listed in lists.items() if listed}
        if self.choices is not None:
            report["choices"] = _listed(self.choices)
        if self.observed:
            report["observed"] = self.observed.as_json()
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


class Finding(NamedTuple):
    """Something that a designer should act on."""

    id: str
    message: str
    players: Sequence[int]
    where: str | None = None
    """A path that `--set` takes."""
    subject: str = ""
    """The tile, card or wedge at fault, by name."""

    def as_json(self) -> Json:
        about = {"players": list(self.players), "where": self.where}
        return {"id": self.id, "message": self.message} | about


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
    """The plural for coins and for each counter, by its id."""
    decisive: str = "coins"
    """The one of those that decides the winner."""
    assumptions: Sequence[str] = ()
    """What is `assumed`, in sentences."""
    findings: Sequence[Finding] = ()
    """The weightiest first."""
    logs: "Logs | None" = None

    def metric(self, name: str) -> Metric:
        return metric_of(name, self.nouns, self.decisive)

    def heading_json(self) -> Json:
        names = {"game": self.game, "version": self.version, "variant": self.variant}
        return names | {"set": list(self.edits), "assumed": self.assumed}

    def body_json(self) -> Json:
        return {
            "findings": [finding.as_json() for finding in self.findings],
            "results": [result.as_json() for result in self.results],
            "targets": [verdict.as_json() for verdict in self.targets],
        }

    def as_json(self) -> Json:
        logs = {"logs": self.logs.as_json()} if self.logs else {}
        return self.heading_json() | self.body_json() | logs


class Sweep(NamedTuple):
    path: str
    reports: Mapping[int | str, Report]
    today: int | str | None = None
    """The value that the rules have."""

    @property
    def first(self) -> Report:
        return next(iter(self.reports.values()))

    def shared(self) -> Report:
        """Return a heading that is true of every point, with None where they assume otherwise."""
        reports = self.reports.values()
        return self.first._replace(
            assumed=_common([report.assumed for report in reports]),
            assumptions=[
                said
                for said in self.first.assumptions
                if all(said in report.assumptions for report in reports)
            ],
            requires=sorted({name for report in reports for name in report.requires}),
        )

    def as_json(self) -> Json:
        points = [
            {"value": value, "assumed": report.assumed} | report.body_json()
            for value, report in self.reports.items()
        ]
        return self.shared().heading_json() | {"sweep": {"path": self.path, "points": points}}


def _common(values: Sequence[Any]) -> Any:
    first = values[0]
    if all(isinstance(value, dict) for value in values):
        keys = dict.fromkeys(key for value in values for key in value)
        return {key: _common([value.get(key, {}) for value in values]) for key in keys}
    if all(isinstance(value, list) and len(value) == len(first) for value in values):
        return [_common(column) for column in zip(*values, strict=True)]
    return first if values.count(first) == len(values) else None
