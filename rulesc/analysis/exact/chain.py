"""The game as a Markov chain with one step a turn.

A state is seen from the player to move, so it holds no seat: the seat follows from the time.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from rulesc.analysis.arrays import Array, Sparse
from rulesc.analysis.budget import Budget, OverBudgetError
from rulesc.analysis.exact.steps import WON, Pieces
from rulesc.analysis.exact.turns import Entries, Turns, passed_on, whole_turns
from rulesc.model.figures import Stuck
from rulesc.model.game import Game

_MOST_ARRANGEMENTS = 100_000

_State = tuple[Pieces, tuple[int, ...]]
"""The pieces, and the turns that each player must skip."""


class Chain(NamedTuple):
    """It starts in state 0. From each state, `moves`, `wins` and `trapped` add up to 1."""

    moves: Sparse
    wins: Array
    trapped: Array
    """1 in the states that lead only to each other, for ever."""
    landings: Sparse
    endless: set[int]
    """The positions that a trapped game keeps arriving on."""
    stuck: Stuck | None
    underflowed: bool


def build_chain(game: Game, players: int, budget: Budget) -> Chain:
    if (len(game.board.positions) - 1) ** players > _MOST_ARRANGEMENTS:
        raise OverBudgetError
    turns = whole_turns(game, players, budget)
    states, moves, wins = _explore(turns, players, budget)
    plays = np.array([skips[0] == 0 for _, skips in states], float)
    landings = sparse.diags_array(plays) @ turns.landings[[turns.row_of[p] for p, _ in states]]
    trapped = _trapped(moves, wins)
    endless = set(np.flatnonzero(trapped @ landings).tolist())
    stuck = None
    if trapped.any():
        if turns.underflowed:
            raise OverBudgetError
        on = sorted({states[index][0][0] for index in np.flatnonzero(trapped).tolist()})
        moving = [n for n in sorted(endless) if game.effects_at(n) and n not in on]
        stuck = Stuck(on, moving)
    live = sparse.diags_array(1 - trapped)
    return Chain(live @ moves, wins, trapped, live @ landings, endless, stuck, turns.underflowed)


def _explore(turns: Turns, players: int, budget: Budget) -> tuple[list[_State], Sparse, Array]:
    states: list[_State] = [((0,) * players, (0,) * players)]
    numbers, moves, wins = {states[0]: 0}, Entries(), []
    endings = [None if e == WON else (passed_on(e.pieces), e.skips) for e in turns.endings]
    starts, columns, chances = turns.chances.indptr, turns.chances.indices, turns.chances.data
    for number, (pieces, skips) in enumerate(states):
        ways: list[tuple[tuple[Pieces, int] | None, float]]
        if skips[0]:
            ways = [((passed_on(pieces), skips[0] - 1), 1.0)]
        else:
            row = slice(*starts[turns.row_of[pieces] :][:2])
            ways = list(
                zip(
                    map(endings.__getitem__, columns[row].tolist()),
                    chances[row].tolist(),
                    strict=True,
                )
            )
        budget.spend(8 + 1.1 * len(ways))
        wins.append(0.0)
        for ending, chance in ways:
            if ending is None:
                wins[number] = chance
                continue
            state = (ending[0], (*skips[1:], ending[1]))
            if (to := numbers.setdefault(state, len(states))) == len(states):
                states.append(state)
            moves.add(number, to, chance)
    return states, moves.matrix(len(states), len(states)), np.array(wins)


def _trapped(moves: Sparse, wins: Array) -> Array:
    """Mark the groups of states that have no way out. A game that cannot end falls into one."""
    count, group = connected_components(moves, connection="strong")
    rows, columns = moves.nonzero()
    has_exit = np.zeros(count, bool)
    has_exit[group[rows[group[rows] != group[columns]]]] = True
    has_exit[group[wins > 0]] = True
    trapped: Array = (~has_exit[group]).astype(float)
    return trapped
