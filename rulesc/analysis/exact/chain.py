"""The game as a Markov chain with one step a turn.

A state is seen from the player to move, so it holds no seat: the seat follows from the time.
"""

from operator import add
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from rulesc.analysis.arrays import Array, Sparse
from rulesc.analysis.budget import Budget, OverBudgetError
from rulesc.analysis.exact.turns import Turns, whole_turns
from rulesc.engine.program import END, Program
from rulesc.model.figures import Stuck

_MOST_ARRANGEMENTS = 100_000
_MOST_MOVES = 18_000_000
_STATES_AT_ONCE = 2048


class Chain(NamedTuple):
    """It starts in state 0. From each state, `moves`, `wins` and `trapped` add up to 1."""

    moves: Sparse
    wins: Array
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
    rows, moves = _explore(turns, budget)
    wins, arrivals = turns.wins[rows], turns.arrivals[rows]
    trapped = _trapped(moves, wins)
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
    return Chain(moves, wins, trapped, arrivals, endless, stuck, turns.underflowed)


class _States:
    """Numbers the states as they are met. Each is a start, and the turns that each must skip."""

    def __init__(self, turns: Turns) -> None:
        self._turns = turns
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
        return self._number(start, tuple(map(add, self._passed_on[kind], added)))

    def _number(self, start: int, skips: tuple[int, ...]) -> int:
        number = self._numbers.setdefault((start, skips), len(self.rows))
        if number == len(self.rows):
            if skips not in self._kinds:
                self._kinds[skips] = len(self._kinds)
                self._passed_on.append((*skips[1:], skips[0]))
            self.kinds.append(self._kinds[skips])
            self.rows.append(len(self._turns.starts) + start if skips[0] else start)
        return number


def _explore(turns: Turns, budget: Budget) -> tuple[Array, Sparse]:
    """Return each state's row of `turns`, and the moves between the states."""
    states, width, lengths = _States(turns), len(turns.endings), np.diff(turns.chances.indptr)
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
    matrix = sparse.csr_array((chances.data, np.concatenate(targets), chances.indptr), (done, done))
    return np.array(states.rows), matrix


def _trapped(moves: Sparse, wins: Array) -> Array:
    """Mark the groups of states that have no way out. A game that cannot end falls into one."""
    count, group = connected_components(moves, connection="strong")
    rows, columns = moves.nonzero()
    has_exit = np.zeros(count, bool)
    has_exit[group[rows[group[rows] != group[columns]]]] = True
    has_exit[group[wins > 0]] = True
    trapped: Array = (~has_exit[group]).astype(float)
    return trapped
