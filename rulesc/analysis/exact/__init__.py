"""Exact figures for a track without coins, counters or a deck that runs down."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from rulesc.analysis.arrays import Array, reported_cdf
from rulesc.analysis.budget import Budget
from rulesc.analysis.exact.chain import Chain, build_chain
from rulesc.analysis.exact.long_games import Totals, late_median, totals
from rulesc.analysis.exact.narrowed import narrowed
from rulesc.analysis.exact.reads import are_independent
from rulesc.analysis.exact.series import Series, follow
from rulesc.analysis.strategy import Takes
from rulesc.engine import assemble
from rulesc.model.figures import ENDLESS, Figure, Result
from rulesc.model.game import Game

_SERIES_WORK = 2_000_000
_HALF = 0.5 - 1e-12


class Solver:
    def __init__(self, game: Game, budget: Budget, takes: Takes | None = None) -> None:
        self._takes = takes or {}
        self._game = game
        self._budget = budget

    @cached_property
    def _alone(self) -> Chain:
        # Amounts are only worked out for the game's own numbers of players.
        program = narrowed(assemble(self._game, self._game.players[0]), self._takes)
        return build_chain(replace(program, players=1), self._budget)

    def solve(self, players: int) -> Result:
        """Raise OverBudgetError if the game has too many states."""
        program = narrowed(assemble(self._game, players), self._takes)
        if players > 1 and are_independent(program):
            series = follow(self._alone, players, self._budget, _SERIES_WORK)
            if series.complete:
                return self._result(players, self._alone, series)
        chain = self._alone if players == 1 else build_chain(program, self._budget)
        return self._result(players, chain, follow(chain, 1, self._budget, _SERIES_WORK))

    def _result(self, players: int, chain: Chain, series: Series) -> Result:
        found = (
            _summed(series, players) if series.complete else totals(chain, players, self._budget)
        )
        cdf = np.cumsum(series.ends)
        if cdf[-1] >= _HALF:
            median = Figure(int(np.searchsorted(cdf, _HALF)) + 1)
        elif found.never_ends >= _HALF:
            median = ENDLESS
        else:
            median = late_median(chain, series.ends, found, self._budget)
        metrics = {
            "turns": ENDLESS if chain.stuck else found.mean,
            "turns_sd": ENDLESS if chain.stuck else found.sd,
            "turns_median": median,
            **{f"wins_seat_{seat}": Figure(min(1.0, p)) for seat, p in enumerate(found.wins, 1)},
            "seat_gap": Figure(min(1.0, max(found.wins) - min(found.wins))),
            "never_ends": Figure(min(1.0, found.never_ends) if chain.wins.any() else 1.0),
        }
        landed, stopped = chain.endless.reshape(2, -1)
        return Result(
            players,
            "exact",
            metrics,
            _by_position(found.landings, landed | stopped),
            reported_cdf(cdf, stays_level=series.complete),
            stuck=chain.stuck,
            triggers=_by_position(found.triggers, landed),
        )


def _by_position(figures: list[Figure], endless: Array) -> dict[int, Figure]:
    return {n: ENDLESS if endless[n] else figure for n, figure in enumerate(figures)}


def _wins_of(seat: int, series: Series, players: int) -> float:
    parts = enumerate(series.won)
    return float(sum(won[(seat - step) % players :: players].sum() for step, won in parts))


def _summed(series: Series, players: int) -> Totals:
    ends, turns = series.ends, np.arange(1, len(series.ends) + 1)
    mean = float(ends @ turns)
    landed, stopped = series.arrivals.reshape(2, -1)
    return Totals(
        mean=Figure(mean),
        sd=Figure(float(ends @ (turns - mean) ** 2) ** 0.5),
        wins=[_wins_of(seat, series, players) for seat in range(players)],
        never_ends=series.never_ends,
        landings=[Figure(value) for value in (landed + stopped).tolist()],
        triggers=[Figure(value) for value in landed.tolist()],
    )
