"""The game as a Markov chain with one step a turn.

A state is seen from the player to move, so it holds no seat: the seat follows from the time.
"""

from operator import add
from typing import NamedTuple

import numpy as np
from scipy import sparse

from rulesc.analysis.arrays import Array, Sparse
from rulesc.analysis.budget import Budget, OverBudgetError
from rulesc.analysis.exact.turns import NEGLIGIBLE, Turns, trapped_in, whole_turns
from rulesc.engine.program import END, Program
from rulesc.model.figures import Stuck

_MOST_ARRANGEMENTS = 100_000
_MOST_MOVES = 18_000_000
_STATES_AT_ONCE = 2048
_SKIP_CAPS = (1, 4, 16, 32, 64, 128)


class Chain(NamedTuple):
    """It starts in state 0. From each state, `moves`, `wins` and `trapped` add up to 1."""

    moves: Sparse
    wins: Array
    winners: list[Array]
    """The parts of `wins`: the mover's; and if others can win, the next player's, and so on."""
    trapped: Array
    """1 in the states that lead only to each other, for ever."""
    arrivals: Sparse
    """On each position with its effect, and then on each position without."""
    endless: Array
    """The columns of `arrivals` that a trapped game keeps adding to."""
    stuck: Stuck | None
    underflowed: bool


def build_chain(program: Program, budget: Budget) -> Chain:
    if (len(program.spaces) - 1) ** program.players > _MOST_ARRANGEMENTS:
        raise OverBudgetError
    turns = whole_turns(program, budget)
    rows, moves = _with_enough_skips(turns, budget)
    winners, arrivals = [chances[rows] for chances in turns.winners], turns.arrivals[rows]
    wins = np.sum(winners, axis=0)
    trapped = trapped_in(moves, wins)
    endless = trapped @ arrivals > 0
    stuck = None
    if trapped.any():
        if turns.underflowed:
            raise OverBudgetError
        starts = rows[trapped > 0] % len(turns.starts)
        on = {turns.starts[start].pieces[0] for start in starts.tolist()}
        met = np.flatnonzero(endless.reshape(2, -1).any(axis=0)).tolist()
        stuck = Stuck(
            sorted(on), [n for n in met if program.spaces[n].effects != END and n not in on]
        )
        live = sparse.diags_array(1 - trapped)
        moves, arrivals = live @ moves, live @ arrivals
    return Chain(moves, wins, winners, trapped, arrivals, endless, stuck, turns.underflowed)


class _States:
    """Numbers the states as they are met. Each is a start, and the turns that each must skip."""

    def __init__(self, turns: Turns, full: int) -> None:
        self._turns, self._full = turns, full
        self._numbers: dict[tuple[int, tuple[int, ...]], int] = {}
        self._kinds: dict[tuple[int, ...], int] = {}
        self._passed_on: list[tuple[int, ...]] = []
        self.rows: list[int] = []
        """Each state's row of `Turns`."""
        self.kinds: list[int] = []
        """States with the same skips are of one kind."""
        self._number(0, turns.starts[0].skips)

    def after(self, kind: int, ending: int) -> int:
        start, added = self._turns.endings[ending]
        skips = tuple(map(add, self._passed_on[kind], added))
        if max(skips) > self._full:
            skips = tuple(min(n, self._full) for n in skips)
        return self._number(start, skips)

    def are_full(self) -> Array:
        """Mark the states in which a player has as many skips as are kept."""
        return np.array([self._full in skips for skips in self._kinds])[self.kinds]

    def _number(self, start: int, skips: tuple[int, ...]) -> int:
        number = self._numbers.setdefault((start, skips), len(self.rows))
        if number == len(self.rows):
            if skips not in self._kinds:
                self._kinds[skips] = len(self._kinds)
                self._passed_on.append((*skips[1:], skips[0]))
            self.kinds.append(self._kinds[skips])
            self.rows.append(len(self._turns.starts) + start if skips[0] else start)
        return number


def _with_enough_skips(turns: Turns, budget: Budget) -> tuple[Array, Sparse]:
    """Return each state's row of `turns`, and the moves between the states.

    Skips that others hand out can pile up from turn to turn, so their cap rises until it is moot.
    """
    most = max((max(ending.skips) for ending in turns.endings), default=0)
    for times in _SKIP_CAPS:
        states = _States(turns, most * times + 1)
        moves, rows = _explore(turns, states, budget), np.array(states.rows)
        wins = np.sum(turns.winners, axis=0)[rows]
        if not _may_reach(states.are_full(), moves, wins, budget):
            return rows, moves
    raise OverBudgetError


def _may_reach(marked: Array, moves: Sparse, wins: Array, budget: Budget) -> bool:
    """Whether the chance of ever being in a marked state is more than negligible."""
    if not marked.any():
        return False
    # The cap can lead two endings to one state, and scipy's search for groups hangs on that.
    moves.sum_duplicates()
    live, forward = 1 - trapped_in(moves, wins + marked), moves.T.tocsr()
    now, reached = np.eye(1, len(wins))[0], 0.0
    while reached <= NEGLIGIBLE < now.sum():
        budget.spend(20 + 0.0012 * moves.nnz + 0.005 * len(now))
        now = forward @ now
        reached += now[marked].sum()
        now *= live
    return bool(reached > NEGLIGIBLE)


def _explore(turns: Turns, states: _States, budget: Budget) -> Sparse:
    width, lengths = len(turns.endings), np.diff(turns.chances.indptr)
    targets, done, moves = [], 0, 0
    while done < len(states.rows):
        batch = slice(done, done + _STATES_AT_ONCE)
        rows, kinds = np.array(states.rows[batch]), np.array(states.kinds[batch], np.int64)
        counts = lengths[rows]
        done, moves = done + len(rows), moves + int(counts.sum())
        if moves > _MOST_MOVES:
            raise OverBudgetError
        before = np.cumsum(counts) - counts
        places = np.repeat(turns.chances.indptr[rows] - before, counts) + np.arange(counts.sum())
        # Many moves share their skips and their ending, so each such pair is looked up once.
        pairs = np.repeat(kinds * width, counts) + turns.chances.indices[places]
        distinct, which = np.unique(pairs, return_inverse=True)
        budget.spend(50 + 4 * len(rows) + len(distinct) + 0.1 * len(pairs))
        numbers = [states.after(*divmod(pair, width)) for pair in distinct.tolist()]
        targets.append(np.array(numbers, np.int32)[which])
    chances = turns.chances[states.rows]
    return sparse.csr_array((chances.data, np.concatenate(targets), chances.indptr), (done, done))
