"""Running sums over all batches, for each group of games."""

import math
from typing import Any

import numpy as np

from rulesc.analysis.arrays import Array
from rulesc.analysis.margins import mean_of, ratio_of, with_unseen
from rulesc.analysis.simulation.batches import Batch
from rulesc.analysis.simulation.games import CUT, FOLLOWER, STALLED, TURNS, WINS, Cut
from rulesc.analysis.simulation.rows import Rows
from rulesc.analysis.strategy import Plan
from rulesc.engine import LIMITS
from rulesc.model.figures import Figure, unknown

_REASONS: dict[int, str] = {
    Cut.TURNS: "after {turns:,} turns",
    Cut.BUDGET: "at turn {turns:,}, by the work budget",
    **{ending: f"after {limit} in one turn" for ending, limit in LIMITS.items()},
}
_SAMPLE = 20_000


class Tally:
    """Its columns are those of the table of games, with each thing's mean over the seats."""

    def __init__(self, rows: Rows, plan: Plan) -> None:
        self.plan, self._rows = plan, rows
        self.seats = slice(WINS, WINS + rows.program.players)
        self.games = np.zeros(plan.groups)
        self.lengths: Array = np.zeros((plan.groups, 1))
        self.sums: dict[str, Array] = {}
        self.kept: list[Array] = []
        self.final_holdings: list[Array] = []
        """By game, thing and seat, for the first games."""
        self.cut_off, self.used_chance = 0, False
        self.cut_off_reason: str | None = None
        self.first_cut = math.inf

    def add(self, batch: Batch) -> None:
        ledger, program = batch.ledger, self._rows.program
        held = batch.games[:, self.seats.stop :].reshape(-1, program.kinds, program.players)
        games = np.hstack([batch.games[:, : self.seats.stop], held.sum(2) / program.players])
        if self.games.sum() < _SAMPLE:
            self.final_holdings.append(held)
        self.games[batch.group] += len(games)
        self.used_chance |= bool(ledger["used_chance"])
        self._add_lengths(batch.group, games)
        if self.plan.keeps_games:
            self.kept.append(games)
        wins, rounds = games[:, self.seats].T.copy(), ledger["by_round"]
        # Unlike a matrix library, einsum adds in the same order on any number of cores.
        sums: dict[str, Any] = {
            "columns": np.einsum("gi->i", games),
            "column_squares": np.einsum("gi,gi->i", games, games),
            "shared_wins": np.einsum("ig,jg->ij", wins, wins),
            "rows": ledger["totals"][: ledger["rows"]],
            "row_squares": ledger["squares"][: ledger["rows"]],
            "round_games": rounds["games"],
            "rounds": rounds["totals"][:, : program.kinds],
            "round_squares": rounds["squares"][:, : program.kinds],
            "offered": ledger["offered"][: self._rows.cells],
            "taken": ledger["taken"][: self._rows.cells],
        }
        for name, added in sums.items():
            total = self.sums.setdefault(name, np.zeros((self.plan.groups, *added.shape)))
            total[batch.group] += added

    def _add_lengths(self, group: int, games: Array) -> None:
        turns, is_cut = games[:, TURNS].astype(int), games[:, CUT] != 0
        if is_cut.any():
            first = is_cut.argmax()
            reason = _REASONS[int(games[first, CUT])].format(turns=turns[first])
            self.cut_off += int(is_cut.sum())
            self.cut_off_reason = self.cut_off_reason or reason
            self.first_cut = min(self.first_cut, int(turns[is_cut].min()))
        longest = self.lengths.shape[1]
        lengths = np.bincount(turns[~is_cut & (games[:, STALLED] == 0)], minlength=longest)
        self.lengths = np.pad(self.lengths, ((0, 0), (0, len(lengths) - longest)))
        self.lengths[group] += lengths

    @property
    def count(self) -> int:
        return int(self.games.sum())

    def column(self, n: int) -> Figure:
        return mean_of(self.games, self.sums["columns"][:, n], self.sums["column_squares"][:, n])

    def row(self, n: int) -> Figure:
        return mean_of(self.games, self.sums["rows"][:, n], self.sums["row_squares"][:, n])

    def rare(self, figure: Figure) -> Figure:
        return with_unseen(figure, self.count) if self.used_chance else figure

    def follower_wins(self) -> Figure:
        """Games that share their luck are no independent samples, but the groups are."""
        by_groups = ratio_of(self.sums["columns"][:, FOLLOWER], self.games)
        return self.doubt() or self.rare(by_groups if self.plan.rotates else self.column(FOLLOWER))

    def doubt(self) -> Figure | None:
        if self.cut_off:
            games = f"{self.cut_off:,} of {self.count:,} simulated games"
            return unknown(f"{games} were cut off {self.cut_off_reason}")
        return unknown("one game gives no margin") if self.count == 1 and self.used_chance else None
