"""How a whole turn can end, from every arrangement of pieces that the game can reach.

Loops within a turn can pile up skips, extra goes or pending effects without bound. Each is capped,
and a cap is doubled until the chance of meeting it is far below the precision of the report.
"""

from array import array
from typing import NamedTuple

from scipy import sparse

from rulesc.analysis.arrays import Sparse
from rulesc.analysis.budget import Budget, OverBudgetError
from rulesc.analysis.exact.steps import WON, Moment, Pieces, Steps
from rulesc.model.effects import Count
from rulesc.model.game import Game

_NEGLIGIBLE = 1e-13
_SMALLEST = 1e-290
_STEP_WORK = 4.0
_TERMS_AT_ONCE = 4
_MOST_VISITS = 15_000_000


class Turns(NamedTuple):
    row_of: dict[Pieces, int]
    endings: list[Moment]
    chances: Sparse
    """For each row, the chance of each ending."""
    landings: Sparse
    """For each row, the mean arrivals on each position."""
    underflowed: bool
    """Whether some chance was too small for a double, and so is missing."""


class Entries:
    """A sparse matrix in the making. Entries at the same place add up."""

    def __init__(self) -> None:
        self._rows, self._columns, self._values = array("i"), array("i"), array("d")

    def add(self, row: int, column: int, value: float) -> None:
        self._rows.append(row)
        self._columns.append(column)
        self._values.append(value)

    def matrix(self, rows: int, columns: int) -> Sparse:
        return sparse.csr_array((self._values, (self._rows, self._columns)), shape=(rows, columns))


def whole_turns(game: Game, players: int, budget: Budget) -> Turns:
    counts = [effect for effect in game.all_effects() if isinstance(effect, Count)]
    most = [
        max((e.count for e in counts if e.type == name), default=0)
        for name in ("skip_turns", "go_again")
    ]
    caps, steps, positions = [2 * most[0], 2 * most[1], 6], Steps(game), len(game.board.positions)
    while True:
        turns = _Explorer(steps, positions, caps, budget).explore(players)
        over = turns.landings[:, positions:].max(axis=0).toarray().ravel() > _NEGLIGIBLE
        if not over.any():
            return turns._replace(landings=turns.landings[:, :positions])
        caps = [cap * 2 if is_over else cap for cap, is_over in zip(caps, over, strict=True)]


def passed_on(pieces: Pieces) -> Pieces:
    """Return the same pieces as the next player sees them."""
    return (*pieces[1:], pieces[0])


class _Explorer:
    """Meeting a cap is counted like an arrival, in three columns after the board's own."""

    def __init__(self, steps: Steps, positions: int, caps: list[int], budget: Budget) -> None:
        self._steps, self._positions, self._caps, self._budget = steps, positions, caps, budget
        self._moments: dict[Moment, int] = {}
        self._waiting: list[Moment] = []
        self._endings: dict[Moment, int] = {}
        self._starts: dict[Pieces, int] = {}
        self._within, self._out, self._landings = Entries(), Entries(), Entries()

    def explore(self, players: int) -> Turns:
        self._start((0,) * players)
        while self._waiting:
            self._expand(self._waiting.pop())
        size, starts = len(self._moments), list(self._starts.values())
        first = sparse.eye_array(size, format="csr")[starts]
        visits, underflowed = _visits(first, self._within.matrix(size, size), self._budget)
        return Turns(
            {pieces: row for row, pieces in enumerate(self._starts)},
            list(self._endings),
            visits @ self._out.matrix(size, len(self._endings)),
            visits @ self._landings.matrix(size, self._positions + len(self._caps)),
            underflowed,
        )

    def _start(self, pieces: Pieces) -> None:
        while pieces not in self._starts:
            self._starts[pieces] = self._number(Moment(pieces, 0, 0, self._steps.turn))
            # After a skipped turn, the next player finds the pieces as they are.
            pieces = passed_on(pieces) if self._caps[0] else pieces

    def _number(self, moment: Moment) -> int:
        if moment not in self._moments:
            self._moments[moment] = len(self._moments)
            self._waiting.append(moment)
        return self._moments[moment]

    def _expand(self, moment: Moment) -> None:
        row, (skips, again, depth) = self._moments[moment], self._caps
        steps = list(self._steps.after(moment))
        self._budget.spend(_STEP_WORK * (1 + len(steps)))
        for chance, to, landing in steps:
            if landing is not None:
                self._landings.add(row, landing, chance)
            over = (to.skips > skips, to.again > again, len(to.todo) > depth)
            if True in over:
                self._landings.add(row, self._positions + over.index(True), chance)
                to = Moment(to.pieces, min(to.skips, skips), min(to.again, again), to.todo[-depth:])
            if to.todo:
                self._within.add(row, self._number(to), chance)
                continue
            if to not in self._endings:
                self._endings[to] = len(self._endings)
                if to != WON:
                    self._start(passed_on(to.pieces))
            self._out.add(row, self._endings[to], chance)


def _visits(first: Sparse, within: Sparse, budget: Budget) -> tuple[Sparse, bool]:
    """Sum the visits to each moment, until every one of them, however small, has settled."""
    total, term, underflowed = first, first, False
    ways_on = within.nnz / within.shape[0]
    while term.nnz:
        # Several terms are added at once, because the sum is often far larger than a term.
        recent = 0
        for _ in range(_TERMS_AT_ONCE):
            budget.spend(150 + term.nnz * (0.02 + 0.006 * ways_on) + 0.006 * total.nnz)
            term = term @ within
            recent = recent + term
        total = total + recent
        if total.nnz > _MOST_VISITS:
            raise OverBudgetError
        term = term.multiply(term > total * 1e-17).tocsr()
        underflowed |= bool((term.data < _SMALLEST).any())
        term.data *= term.data >= _SMALLEST
        term.eliminate_zeros()
    return total, underflowed
