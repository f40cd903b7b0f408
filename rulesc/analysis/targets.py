"""Tests figures against the bounds that a designer set."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal

from rulesc.model.figures import Figure, Result, Verdict, limit_of, unknown
from rulesc.model.game import Json

_BOUNDS: tuple[Literal["min", "max"], ...] = ("min", "max")


def verdicts(targets: Json, results: Sequence[Result], most_players: int) -> Iterator[Verdict]:
    """A seat's target applies only where that seat is filled. An unknown figure meets no bound."""
    seats = [f"wins_seat_{seat}" for seat in range(1, most_players + 1)]
    for metric, bounds in targets.items():
        for result in results:
            if metric in seats[result.players :]:
                continue
            figure = result.metrics.get(metric, unknown("this game has no such figure"))
            for bound in _BOUNDS:
                if bound in bounds:
                    limit = limit_of(bounds[bound])
                    met = _meets(figure, bound, limit)
                    yield Verdict(metric, bound, limit, result.players, figure, met)


def _meets(figure: Figure, bound: str, limit: float) -> bool:
    if figure.value is None:
        return figure.log10 is not None and bound == "min"
    if math.isclose(figure.value, limit, rel_tol=1e-9, abs_tol=1e-12):
        return True
    return figure.value > limit if bound == "min" else figure.value < limit
