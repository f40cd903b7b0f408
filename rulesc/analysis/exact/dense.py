"""The same elimination without subtraction, a block of states at a time, on a full matrix."""

import numpy as np

from rulesc.analysis.arrays import Array

MOST_STATES = 6000

_BLOCK = 128
_ROWS_AT_ONCE = 256


class DenseCore:
    """Takes over `moves`, and leaves in each diagonal block the visits within that block."""

    def __init__(self, moves: Array, exits: Array) -> None:
        self._moves = moves
        starts = range(0, len(exits), _BLOCK)
        self._blocks = [(slice(at, at + _BLOCK), slice(at + _BLOCK, None)) for at in starts]
        for block, rest in self._blocks:
            leaving = exits[block] + moves[block, rest].sum(axis=1)
            moves[block, block] = visits = _visits(moves[block, block], leaving)
            onward = visits @ moves[block, rest]
            exits[rest] += moves[rest, block] @ (visits @ exits[block])
            for at in range(rest.start, len(exits), _ROWS_AT_ONCE):
                rows = slice(at, at + _ROWS_AT_ONCE)
                moves[rows, rest] += moves[rows, block] @ onward

    def solve(self, values: Array, forward: bool) -> Array:
        moves = self._moves.T if forward else self._moves
        for block, rest in self._blocks:
            values[block] = moves[block, block] @ values[block]
            values[rest] += moves[rest, block] @ values[block]
        for block, rest in reversed(self._blocks):
            values[block] += moves[block, block] @ (moves[block, rest] @ values[rest])
        return values


def _visits(moves: Array, exits: Array) -> Array:
    """Return the inverse of (I - moves), for a small block."""
    size = len(exits)
    table = np.hstack([moves, exits[:, None], np.eye(size)])
    for state in range(size):
        table[state, state] = 0
        table[state] /= table[state, : size + 1].sum()
        into = table[:, state].copy()
        table[:, state] = 0
        table += np.outer(into, table[state])
    return table[:, size + 1 :]
