"""Running sums over all batches, and the figures and margins that follow from them."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from rulesc.analysis.arrays import Array, reported_cdf
from rulesc.analysis.margins import Z, mean_of, widening, with_unseen
from rulesc.analysis.simulation.games import (
    BROKE,
    COMEBACK,
    CUT,
    FOLLOWER,
    MARGIN,
    STALLED,
    TURNS,
    WINS,
    Cut,
)
from rulesc.analysis.simulation.rows import Source
from rulesc.engine import LIMITS
from rulesc.model.figures import ENDLESS, Figure, Flow, Result, unknown
from rulesc.model.game import Game
from rulesc.model.things import things_of

_REASONS: dict[int, str] = {
    Cut.TURNS: "after {turns:,} turns",
    Cut.BUDGET: "at turn {turns:,}, by the work budget",
    **{ending: f"after {limit} in one turn" for ending, limit in LIMITS.items()},
}


class Batch(NamedTuple):
    games: Array
    """A row for each game."""
    ledger: Any
    """A `Ledger`, as a record."""


class Tally:
    def __init__(
        self, game: Game, players: int, sources: Mapping[int, Source], keeps_games: bool
    ) -> None:
        self._game = game
        self._players = players
        self._sources = sources
        self._kept: list[Array] | None = [] if keeps_games else None
        self.games = self.cut_off = self.work = 0
        self.used_chance = False
        self._cut_off_reason: str | None = None
        self._first_cut = math.inf
        self._lengths: Array = np.zeros(1)
        self._seats = slice(WINS, WINS + players)
        self._held = {
            f"final_{name}": column
            for column, name in enumerate(things_of(game), self._seats.stop)
            if name in game.counters or (name == "coins" and game.coins)
        }
        self._columns: Any = 0
        self._squares: Any = 0
        self._shared_wins: Any = 0
        self._rows: Any = 0
        self._by_round: Any = 0

    def add(self, batch: Batch) -> None:
        games, ledger = batch
        self.games += len(games)
        self.work += int(ledger["work"])
        self.used_chance |= bool(ledger["used_chance"])
        turns, is_cut = games[:, TURNS].astype(int), games[:, CUT] != 0
        if is_cut.any():
            first = is_cut.argmax()
            reason = _REASONS[int(games[first, CUT])].format(turns=turns[first])
            self.cut_off += int(is_cut.sum())
            self._cut_off_reason = self._cut_off_reason or reason
            self._first_cut = min(self._first_cut, int(turns[is_cut].min()))
        lengths = np.bincount(
            turns[~is_cut & (games[:, STALLED] == 0)], minlength=len(self._lengths)
        )
        self._lengths = np.pad(self._lengths, (0, len(lengths) - len(self._lengths))) + lengths
        # Unlike a matrix library, einsum adds in the same order on any number of cores.
        self._columns += np.einsum("gi->i", games)
        self._squares += np.einsum("gi,gi->i", games, games)
        wins = games[:, self._seats].T.copy()
        self._shared_wins += np.einsum("ig,jg->ij", wins, wins)
        self._rows += np.array([ledger[sums][: ledger["rows"]] for sums in ("totals", "squares")])
        self._by_round += np.array(ledger["by_round"].tolist())
        if self._kept is not None:
            self._kept.append(games)

    def result(self) -> Result:
        metrics = {**self._length_figures(), **self._win_figures()}
        metrics["never_ends"] = self._rare(*self._sums(STALLED))
        if self._columns[STALLED]:
            metrics["turns"] = metrics["turns_sd"] = ENDLESS
        for name, column in self._held.items():
            metrics[name] = mean_of(self.games, *self._sums(column))
        by_round = []
        if self._game.coins:
            metrics["broke"] = self._rare(*self._sums(BROKE))
            by_round = [mean_of(*sums) for sums in self._by_round if sums[0] >= min(30, self.games)]
        if self._game.coins and self._game.board.shape == "ring" and self._players > 1:
            metrics["winner_margin"] = mean_of(self.games, *self._sums(MARGIN))
            if (self._game.play.rounds or 0) > 1:
                metrics["comeback"] = self._rare(*self._sums(COMEBACK))
        positions = self._game.board.positions
        landings = {n: self._rare(*self._rows[:, n]) for n in positions}
        triggers = {n: self._rare(*self._rows[:, positions.stop + n]) for n in positions}
        flows = [
            Flow(source.label, mean_of(self.games, *self._rows[:, row]), source.id)
            for row, source in self._sources.items()
            if self._rows[0, row]
        ]
        flows.sort(key=lambda flow: -abs(flow.coins.value or 0))
        cdf = np.cumsum(self._lengths)[1:] / self.games
        if doubt := self._doubt():
            median = metrics["turns_median"]
            metrics = dict.fromkeys(metrics, doubt)
            landings = triggers = dict.fromkeys(landings, doubt)
            flows, by_round = [], []
            if self.cut_off:
                # What happened before the first game was cut off is still known.
                known = max(0, int(self._first_cut) - 1)
                cdf = np.cumsum(np.pad(self._lengths, (0, known)))[1 : known + 1] / self.games
                if median.value and median.value + median.margin <= known:
                    metrics["turns_median"] = median
        return Result(
            players=self._players,
            method="simulation",
            metrics=metrics,
            landings=landings,
            turns_cdf=reported_cdf(cdf, stays_level=False),
            matches=self.games,
            cut_off=self.cut_off,
            cut_off_reason=self._cut_off_reason,
            coins_by_round=by_round,
            flows=flows,
            triggers=triggers,
            per_game=self._per_game() if self._kept and not doubt else None,
        )

    def follower_wins(self) -> Figure:
        return self._doubt() or self._rare(*self._sums(FOLLOWER))

    def _sums(self, column: int) -> tuple[float, float]:
        return float(self._columns[column]), float(self._squares[column])

    def _per_game(self) -> dict[str, Array]:
        games = np.concatenate(self._kept or []).T
        turns = games[TURNS]
        # This is how far each game moves the standard deviation, to the first order.
        spread = (turns - turns.mean()) ** 2 / (2 * turns.std() or 1)
        wins = {f"wins_seat_{seat + 1}": games[WINS + seat] for seat in range(self._players)}
        held = {name: games[column] for name, column in self._held.items()}
        shares = {"broke": games[BROKE], "never_ends": games[STALLED]}
        rivalry = {"winner_margin": games[MARGIN], "comeback": games[COMEBACK]}
        return {"turns": turns, "turns_sd": spread, **wins, **held, **shares, **rivalry}

    def _doubt(self) -> Figure | None:
        if self.cut_off:
            games = f"{self.cut_off:,} of {self.games:,} simulated games"
            return unknown(f"{games} were cut off {self._cut_off_reason}")
        return unknown("one game gives no margin") if self.games == 1 and self.used_chance else None

    def _rare(self, total: float, squares: float) -> Figure:
        figure = mean_of(self.games, total, squares)
        if not self.used_chance:
            return figure
        return figure._replace(margin=with_unseen(figure.margin, self.games))

    def _length_figures(self) -> dict[str, Figure]:
        shares, turns = self._lengths / self.games, np.arange(len(self._lengths), dtype=float)
        mean = mean_of(self.games, (self._lengths * turns).sum(), (self._lengths * turns**2).sum())
        variance, fourth = (
            float((shares * (turns - (mean.value or 0)) ** n).sum()) for n in (2, 4)
        )
        sd_error = (
            math.sqrt(max(0, fourth - variance**2) / (4 * variance * self.games)) if variance else 0
        )
        ended, reach = np.cumsum(self._lengths), Z * math.sqrt(self.games) / 2
        ranks = np.clip([self.games / 2 + step for step in (-reach, 0, reach)], 0.5, self.games)
        low, median, high = np.searchsorted(ended, ranks).tolist()
        return {
            "turns": mean,
            "turns_sd": Figure(math.sqrt(variance), Z * sd_error),
            "turns_median": Figure(median, max(median - low, high - median))
            if high < len(ended)
            else ENDLESS,
        }

    def _win_figures(self) -> dict[str, Figure]:
        wins, shared = self._columns[self._seats], self._shared_wins
        figures = {
            f"wins_seat_{seat + 1}": self._rare(wins[seat], shared[seat, seat])
            for seat in range(self._players)
        }
        # Even if all seats tie, these must be two of them: a seat never differs from itself.
        worst, best = wins.argsort(kind="stable")[[0, -1]]
        squares = shared[best, best] + shared[worst, worst] - 2 * shared[best, worst]
        gap = mean_of(self.games, wins[best] - wins[worst], squares)
        # Seats that are too close to tell apart each had a chance to come top or bottom.
        near = [
            np.flatnonzero(abs(wins - wins[end]) <= gap.margin * self.games)
            for end in (best, worst)
        ]
        pairs = {frozenset((a, b)) for a in near[0] for b in near[1] if a != b}
        margin = gap.margin * widening(len(pairs))
        if self._players > 1 and self.used_chance:
            margin = max(margin, Z * Z / self.games)
        return figures | {"seat_gap": gap._replace(margin=margin)}
