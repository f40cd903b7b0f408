"""How a whole turn can end, from every arrangement of pieces that the game can reach.

Loops within a turn can pile up skips, extra goes or pending effects without bound. Each is capped,
and a cap is doubled until the chance of meeting it is far below the precision of the report.
"""

from array import array
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from rulesc.analysis.arrays import Array, Sparse
from rulesc.analysis.budget import Budget, OverBudgetError
from rulesc.analysis.exact.snapshots import Snapshot
from rulesc.analysis.exact.ways import Way, Ways
from rulesc.engine.program import Ask, Op, Program

NEGLIGIBLE = 1e-13
_SMALLEST = 1e-290
_FIRST_DEPTH = 6
_TERMS_AT_ONCE = 4
_MOST_VISITS = 15_000_000


class EndlessTurnError(OverBudgetError):
    """A single turn can go on for ever."""


class Ending(NamedTuple):
    start: int
    """Where the next turn starts."""
    skips: tuple[int, ...]
    """What this turn added to each player's skips, from the next player on."""


class Turns(NamedTuple):
    """Start `n` has row `n`, and if turns can be skipped, row `len(starts) + n` for that."""

    starts: list[Snapshot]
    endings: list[Ending]
    chances: Sparse
    """For each row, the chance of each ending."""
    winners: list[Array]
    """For each row, the chance that the mover wins; and if others can, the next, and so on."""
    arrivals: Sparse
    """For each row, the mean of each of the columns of `Ways`."""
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


def whole_turns(program: Program, budget: Budget) -> Turns:
    most = [
        max([1] + [instruction.n for instruction in program.code if instruction.op == op])
        for op in (Op.SKIP_TURNS, Op.GO_AGAIN)
    ]
    caps, ways = [2 * most[0], 2 * most[1], _FIRST_DEPTH], Ways(program, budget)
    while True:
        before = budget.spent
        turns = _Explorer(ways, caps, budget).explore()
        over = turns.arrivals[:, ways.columns :].max(axis=0).toarray().ravel() > NEGLIGIBLE
        if not over.any():
            return turns._replace(arrivals=turns.arrivals[:, : ways.columns])
        # Higher caps never make less work.
        if budget.spent - before > budget.left:
            raise OverBudgetError
        caps = [cap * 2 if is_over else cap for cap, is_over in zip(caps, over, strict=True)]


class _Explorer:
    """Meeting a cap is counted like an arrival, in three columns after the board's own.

    A turn starts with no skips, so that one row serves whatever skips the players have.
    """

    def __init__(self, ways: Ways, caps: list[int], budget: Budget) -> None:
        self._ways, self._caps, self._budget = ways, caps, budget
        self._no_skips = ways.opening.skips
        self._size = 0
        self._waiting: list[tuple[int, Snapshot]] = []
        self._snapshots: dict[Snapshot, int] = {}
        self._starts: dict[Snapshot, int] = {}
        self._played: list[int] = []
        self._skipped: list[int] = []
        self._endings: list[Ending] = []
        self._ending_at = {won: column for column, won in enumerate(ways.wins)}
        self._within, self._out, self._arrivals = Entries(), Entries(), Entries()

    def explore(self) -> Turns:
        self._start(self._ways.opening)
        self._expand()
        if any(any(ending.skips) for ending in self._endings):
            while len(self._skipped) < len(self._starts):
                for start in list(self._starts)[len(self._skipped) :]:
                    self._skip(start)
                self._expand()
        size = self._size
        first = sparse.eye_array(size, format="csr")[self._played + self._skipped]
        wins, within = len(self._ways.wins), self._within.matrix(size, size)
        out = self._out.matrix(size, len(self._ending_at))
        if trapped_in(within, out.sum(axis=1)).any():
            raise EndlessTurnError
        visits, underflowed = _visits(first, within, self._budget)
        return Turns(
            list(self._starts),
            self._endings,
            visits @ out[:, wins:],
            [visits @ column for column in out[:, :wins].toarray().T],
            visits @ self._arrivals.matrix(size, self._ways.columns + len(self._caps)),
            underflowed,
        )

    def _new_row(self) -> int:
        self._size += 1
        return self._size - 1

    def _queued(self, snapshot: Snapshot) -> int:
        row = self._new_row()
        self._waiting.append((row, snapshot))
        return row

    def _start(self, snapshot: Snapshot) -> int:
        if snapshot not in self._starts:
            self._starts[snapshot] = len(self._starts)
            self._played.append(self._queued(snapshot))
        return self._starts[snapshot]

    def _skip(self, start: Snapshot) -> None:
        self._skipped.append(row := self._new_row())
        for chance, to, arrivals in self._ways.after(start._replace(skips=(1, *start.skips[1:]))):
            # The player who had the one skip is now the last.
            added = (*to.skips[:-1], to.skips[-1] - 1)
            self._record(row, (chance, to._replace(skips=added), arrivals))

    def _expand(self) -> None:
        while self._waiting:
            row, snapshot = self._waiting.pop()
            for way in self._ways.after(snapshot):
                self._record(row, way)

    def _record(self, row: int, way: Way) -> None:
        chance, to, arrivals = way
        for column in arrivals:
            self._arrivals.add(row, column, chance)
        if (ending := self._ending_at.get(to)) is not None:
            self._out.add(row, ending, chance)
        elif (onward := self._snapshots.get(to)) is not None:
            self._within.add(row, onward, chance)
        else:
            self._record_new(row, chance, to)

    def _record_new(self, row: int, chance: float, to: Snapshot) -> None:
        skips, again, depth = self._caps
        over = (max(to.skips) > skips, to.again > again, len(to.todo) > depth)
        if True in over:
            capped = to._replace(
                skips=tuple(min(n, skips) for n in to.skips),
                again=min(to.again, again),
                todo=to.todo[-depth:],
            )
            self._record(row, (chance, capped, [self._ways.columns + over.index(True)]))
        elif to.asks == Ask.TURN:
            start = to._replace(skips=self._no_skips) if any(to.skips) else to
            self._endings.append(Ending(self._start(start), to.skips))
            self._ending_at[to] = column = len(self._ending_at)
            self._out.add(row, column, chance)
        else:
            self._snapshots[to] = onward = self._queued(to)
            self._within.add(row, onward, chance)


def trapped_in(moves: Sparse, exits: Array) -> Array:
    """Mark the groups of states that have no way out. Whatever cannot end falls into one."""
    count, group = connected_components(moves, connection="strong")
    rows, columns = moves.nonzero()
    has_exit = np.zeros(count, bool)
    has_exit[group[rows[group[rows] != group[columns]]]] = True
    has_exit[group[exits > 0]] = True
    trapped: Array = (~has_exit[group]).astype(float)
    return trapped


def _visits(first: Sparse, within: Sparse, budget: Budget) -> tuple[Sparse, bool]:
    """Sum the visits to each snapshot, until every one of them, however small, has settled."""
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
