"""Tests figures against the bounds that a designer set."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal

from rulesc.analysis import SIMULATED_ONLY
from rulesc.model.figures import Figure, Result, Verdict, unknown
from rulesc.model.game import Json
from rulesc.model.metrics import METRICS, bounds_in, is_share, limit_of

_BOUNDS: tuple[Literal["min", "max"], ...] = ("min", "max")


def verdicts(
    targets: Json, results: Sequence[Result], most_players: int, with_margin: bool = False
) -> Iterator[Verdict]:
    """An unknown figure meets no bound. `with_margin` asks that its whole interval does."""
    for metric, path, bounds in bounds_in(targets):
        for result in results:
            if not _applies(metric, bounds, result.players, most_players):
                continue
            figure = result.metrics.get(metric) or unknown(_why_lacking(metric, result))
            for bound in _BOUNDS:
                if bound in bounds:
                    limit = limit_of(bounds[bound])
                    judged = _worst(metric, figure, bound) if with_margin else figure
                    met = _meets(judged, bound, limit)
                    yield Verdict(metric, bound, limit, result.players, figure, met, (*path, bound))


def targeted_counts(targets: Json, counts: Sequence[int]) -> list[int]:
    """Return those of a game's numbers of players at which any target applies."""
    return [
        players
        for players in counts
        if any(_applies(m, bounds, players, counts[-1]) for m, _, bounds in bounds_in(targets))
    ]


def _why_lacking(metric: str, result: Result) -> str:
    if result.players == 1 and metric in METRICS and METRICS[metric].needs_rivals:
        return "it takes two or more players"
    if metric == "skill_wins" and not result.skill:
        return "players have nothing to decide"
    if metric == "skill_wins" and result.method == "exact":
        return "it takes good players, and an exact solution is for random ones"
    if metric == "skill_wins":
        return "it takes good players, and --skill or assume.skill asks for random ones"
    if metric in SIMULATED_ONLY:
        return "an exact solution lacks it; try --method simulation"
    if metric in METRICS and METRICS[metric].takes:
        return f"it takes {METRICS[metric].takes}"
    return "this game has no such figure"


def _applies(metric: str, bounds: Json, players: int, most_players: int) -> bool:
    """A seat's target applies only where that seat is filled, and one about rivals likewise."""
    if players == 1 < most_players and metric in METRICS and METRICS[metric].needs_rivals:
        return False
    empty = [f"wins_seat_{seat}" for seat in range(players + 1, most_players + 1)]
    return players in bounds.get("players", [players]) and metric not in empty


def _worst(metric: str, figure: Figure, bound: str) -> Figure:
    """Return the end of the interval that faces the bound. No metric is ever below 0."""
    if figure.value is None:
        return figure
    if bound == "min":
        return Figure(max(0, figure.value - figure.margin))
    return Figure(min(1 if is_share(metric) else math.inf, figure.value + figure.margin))


def _meets(figure: Figure, bound: str, limit: float) -> bool:
    if figure.value is None:
        return figure.log10 is not None and bound == "min"
    if math.isclose(figure.value, limit, rel_tol=1e-9, abs_tol=1e-12):
        return True
    return figure.value > limit if bound == "min" else figure.value < limit
