"""Solves a chain by removing its states one by one, without ever subtracting.

This is the method of Grassmann, Taksar and Heyman. The chance of leaving a state is the sum of
its ways out, never 1 less the chance of staying. So it stays right where an ordinary solver
returns nonsense, as it does for a game of 10^78 turns.
"""

import heapq
from array import array
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from rulesc.analysis.arrays import Array, Sparse
from rulesc.analysis.budget import Budget, OverBudgetError
from rulesc.analysis.exact.dense import MOST_STATES, DenseCore

Number = Any
"""A float, or a Decimal where floats would overflow."""


class _Links(NamedTuple):
    """A dict's keys and values, in a fraction of its memory."""

    states: Sequence[int]
    chances: Sequence[Number]


class _Removed(NamedTuple):
    state: int
    leaves: Number
    outgoing: _Links
    incoming: _Links


class Elimination:
    """Removes the cheapest state first. With floats, a tangled rest goes to `DenseCore`."""

    def __init__(
        self, moves: Sparse, exits: Array, number: Callable[[float], Number], budget: Budget
    ) -> None:
        self._number = number
        self._exits = [number(chance) for chance in exits.tolist()]
        self._out: dict[int, dict[int, Number]] = {state: {} for state in range(len(exits))}
        # As sets, these would take half as much memory again.
        self._in: dict[int, dict[int, None]] = {state: {} for state in self._out}
        self._removed: list[_Removed] = []
        budget.spend(0.6 * moves.nnz)
        entries = moves.tocoo()
        for a, b, chance in zip(
            *(part.tolist() for part in (*entries.coords, entries.data)), strict=True
        ):
            if a != b:
                self._out[a][b] = number(chance)
                self._in[b][a] = None
        self._thin(budget)
        self._core = list(self._out)
        self._dense = self._densify(budget)

    def solve(self, values: Sequence[float], forward: bool) -> list[Number]:
        """Forward: the visits to each state, from a start. Backward: the rewards still to come."""
        result = [self._number(value) for value in values]
        for state, leaves, outgoing, incoming in self._removed:
            result[state] /= leaves
            for other, chance in zip(*(outgoing if forward else incoming), strict=True):
                result[other] += result[state] * chance
        core = self._dense.solve(np.array([result[state] for state in self._core], float), forward)
        for state, value in zip(self._core, core.tolist(), strict=True):
            result[state] = value
        for state, leaves, outgoing, incoming in reversed(self._removed):
            later = zip(*(incoming if forward else outgoing), strict=True)
            result[state] += sum(result[other] * chance for other, chance in later) / leaves
        return result

    def _cost(self, state: int) -> int:
        return len(self._in[state]) * len(self._out[state])

    def _queue(self) -> list[tuple[int, int]]:
        """Return a heap without outdated costs."""
        return sorted((self._cost(state), state) for state in self._out)

    def _thin(self, budget: Budget) -> None:
        queue = self._queue()
        is_float = self._number is float
        while queue:
            cost, state = heapq.heappop(queue)
            if state not in self._out or cost != self._cost(state):
                continue
            if (
                is_float
                and len(self._out) <= MOST_STATES
                and cost > 50 + len(self._out) ** 2 / 3000
            ):
                return
            neighbours = self._in[state].keys() | self._out[state].keys()
            work = 5 + 2 * len(neighbours) + cost * (0.15 if is_float else 0.35)
            # This is the cheapest state, and removing states seldom makes the rest cheaper.
            if work * (len(self._out) - MOST_STATES) > budget.left:
                raise OverBudgetError
            budget.spend(work)
            self._remove(state)
            for other in neighbours:
                heapq.heappush(queue, (self._cost(other), other))
            if len(queue) > 1000 + 4 * len(self._out):
                queue = self._queue()

    def _remove(self, state: int) -> None:
        outgoing, sources = self._out.pop(state), self._in.pop(state)
        incoming = {source: self._out[source].pop(state) for source in sorted(sources)}
        leaves = self._exits[state] + sum(outgoing.values())
        for source, chance in incoming.items():
            row, share = self._out[source], chance / leaves
            self._exits[source] += share * self._exits[state]
            for target, onward in outgoing.items():
                row[target] = row.get(target, 0) + share * onward
            row.pop(source, None)
        for target in outgoing:
            into = self._in[target]
            into |= sources
            del into[state]
            into.pop(target, None)
        self._removed.append(_Removed(state, leaves, self._links(outgoing), self._links(incoming)))

    def _links(self, links: dict[int, Number]) -> _Links:
        chances = list(links.values())
        return _Links(array("i", links), array("d", chances) if self._number is float else chances)

    def _densify(self, budget: Budget) -> DenseCore:
        size = len(self._core)
        budget.spend(size**3 / 30_000 + 30 * size)
        index = {state: at for at, state in enumerate(self._core)}
        moves = np.zeros((size, size))
        self._in.clear()
        for at, state in enumerate(self._core):
            row = self._out.pop(state)
            moves[at, [index[target] for target in row]] = list(row.values())
        return DenseCore(moves, np.array([self._exits[state] for state in self._core], float))
