"""Running sums over all batches, and the figures and margins that follow from them."""

import math
from itertools import zip_longest

import numpy as np

from rulesc.analysis.arrays import Array, reported_cdf
from rulesc.analysis.margins import Z, mean_of, widening
from rulesc.analysis.simulation.batch import Batch
from rulesc.model.figures import Figure, Flow, Result, unknown
from rulesc.model.game import Game


class Sums:
    """The sum, and the sum of squares, of each row of a table that has a column for each game."""

    def __init__(self) -> None:
        self.total: Array = np.zeros(1)
        self.squares: Array = np.zeros(1)

    def add(self, table: Array) -> None:
        self.total = self.total + table.sum(axis=1)
        self.squares = self.squares + np.einsum("ij,ij->i", table, table)

    def add_groups(self, table: Array, sizes: Array) -> None:
        """Each column sums a group of games. The squares are estimated from their spread."""
        games, total = int(sizes.sum()), table.sum(axis=1)
        deviations = table - np.outer(total / games, sizes)
        unbiased = (games - 1) / (games - sizes @ sizes / games) if games > 1 else 0
        spread = np.einsum("ij,ij->i", deviations, deviations) * unbiased
        self.total = self.total + total
        self.squares = self.squares + spread + total * total / games


class Tally:
    def __init__(self, game: Game, players: int) -> None:
        self._game = game
        self._players = players
        self.games = self.cut_off = 0
        self.used_chance = False
        self._cut_off_reason: str | None = None
        self._first_cut = math.inf
        self._lengths: Array = np.zeros(1)
        self._wins, self._purses, self._landings, self._flows = Sums(), Sums(), Sums(), Sums()
        self._shared_wins = np.zeros((players, players))
        self._by_round: list[Array] = []

    @property
    def longest(self) -> int:
        """The most turns that a finished game has taken."""
        return len(self._lengths) - 1

    def add(self, batch: Batch) -> None:
        self.games += batch.size
        if batch.cut_off_reason:
            self.cut_off += int(batch.cut_off.sum())
            self._cut_off_reason = self._cut_off_reason or batch.cut_off_reason
            self._first_cut = min(self._first_cut, int(batch.turns[batch.cut_off].min()))
        lengths = np.bincount(batch.turns[~batch.cut_off], minlength=len(self._lengths))
        self._lengths = np.pad(self._lengths, (0, len(lengths) - len(self._lengths))) + lengths
        self._wins.add(batch.wins)
        self._shared_wins += np.einsum("ig,jg->ij", batch.wins, batch.wins)
        self._purses.add(np.array([batch.coins.mean(axis=0), batch.broke.mean(axis=0)]))
        self._landings.add_groups(batch.landings, batch.group_sizes)
        self._flows.add_groups(batch.flows, batch.group_sizes)
        rounds = zip_longest(self._by_round, batch.coins_by_round, fillvalue=0)
        self._by_round = [np.add(before, new) for before, new in rounds]

    def result(self, sources: list[str]) -> Result:
        metrics = {**self._length_figures(), **self._win_figures(), "never_ends": self._rare(0, 0)}
        if self._game.coins:
            (coins, broke), (coins_squared, broke_squared) = (
                self._purses.total,
                self._purses.squares,
            )
            metrics["final_coins"] = mean_of(self.games, coins, coins_squared)
            metrics["broke"] = self._rare(broke, broke_squared)
        arrivals = self._landings
        landings = {
            n: self._rare(arrivals.total[n], arrivals.squares[n])
            for n in self._game.board.positions
        }
        sums = zip(sources, self._flows.total, self._flows.squares, strict=True)
        flows = [
            Flow(name, mean_of(self.games, total, squares))
            for name, total, squares in sums
            if total
        ]
        flows.sort(key=lambda flow: -abs(flow.coins.value or 0))
        by_round = [mean_of(*sums) for sums in self._by_round if sums[0] >= min(30, self.games)]
        cdf = np.cumsum(self._lengths)[1:] / self.games
        if doubt := self._doubt():
            median = metrics["turns_median"]
            metrics, landings = dict.fromkeys(metrics, doubt), dict.fromkeys(landings, doubt)
            flows, by_round = [], []
            if self.cut_off:
                # What happened before the first game was cut off is still known.
                known = int(self._first_cut) - 1
                cdf = np.cumsum(np.pad(self._lengths, (0, known)))[1 : known + 1] / self.games
                if median.value and median.value + median.margin <= known:
                    metrics["turns_median"] = median
        return Result(
            self._players, "simulation", metrics, landings, reported_cdf(cdf, stays_level=False),
            self.games, self.cut_off, self._cut_off_reason, None, by_round, flows,
        )  # fmt: skip

    def _doubt(self) -> Figure | None:
        if self.cut_off:
            games = f"{self.cut_off:,} of {self.games:,} simulated games"
            return unknown(f"{games} were cut off {self._cut_off_reason}")
        return unknown("one game gives no margin") if self.games == 1 and self.used_chance else None

    def _rare(self, total: float, squares: float) -> Figure:
        """Widen the margin as Wilson's interval does: what was never seen may still happen."""
        figure, unseen = mean_of(self.games, total, squares), Z * Z / (2 * self.games)
        if not self.used_chance:
            return figure
        return figure._replace(margin=math.hypot(figure.margin, unseen) + unseen)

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
            else Figure(None),
        }

    def _win_figures(self) -> dict[str, Figure]:
        wins, shared = self._wins.total, self._shared_wins
        figures = {
            f"wins_seat_{seat + 1}": self._rare(wins[seat], shared[seat, seat])
            for seat in range(self._players)
        }
        best, worst = int(wins.argmax()), int(wins.argsort()[0])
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
