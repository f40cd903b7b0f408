"""The figures of a game that is too long to follow turn by turn."""

import math
import sys
from contextlib import suppress
from decimal import Context, Decimal, localcontext
from typing import NamedTuple

import numpy as np
from scipy import sparse

from rulesc.analysis.arrays import Array
from rulesc.analysis.budget import Budget, OverBudgetError
from rulesc.analysis.exact.chain import Chain
from rulesc.analysis.exact.elimination import Elimination, Number
from rulesc.model.figures import Figure, unknown

_WIDE = Context(prec=19, Emax=10**9, Emin=-(10**9))
# Beyond this many turns from any state, a square overflows and underflow may have cost digits.
_SAFE_IN_FLOATS = 1e140
_MOST_SQUARED = 1200
_MOST_SQUARINGS = 44


class Totals(NamedTuple):
    mean: Figure
    sd: Figure
    wins: list[float]
    never_ends: float
    landings: list[Figure]
    triggers: list[Figure]


def totals(chain: Chain, players: int, budget: Budget) -> Totals:
    with suppress(ArithmeticError), np.errstate(over="raise", divide="raise", invalid="raise"):
        return _totals(chain, players, float, budget)
    if chain.underflowed:
        raise OverBudgetError
    with localcontext(_WIDE):
        return _totals(chain, players, Decimal, budget)


def _totals(chain: Chain, players: int, number: type, budget: Budget) -> Totals:
    # The seat joins the state here, since nothing counts the turns.
    size, next_seat = len(chain.wins), np.roll(np.eye(players), 1, axis=1)
    moves = sparse.kron(sparse.csr_array(next_seat), chain.moves, format="csr")
    moves.eliminate_zeros()
    solver = Elimination(moves, np.tile(chain.wins + chain.trapped, players), number, budget)
    to_come = solver.solve([1] * (size * players), forward=False)
    if number is float and not all(turns < _SAFE_IN_FLOATS for turns in to_come):
        raise OverflowError
    visits = solver.solve([1] + [0] * (size * players - 1), forward=True)
    mean = to_come[0]
    square = 2 * sum(v * t for v, t in zip(visits, to_come, strict=True)) - mean
    by_seat = [visits[seat * size : (seat + 1) * size] for seat in range(players)]
    by_state = [sum(column) for column in zip(*by_seat, strict=True)]

    def weighted(values: list[Number], weights: Array) -> Number:
        return sum(values[at] * number(weights[at]) for at in np.flatnonzero(weights).tolist())

    def wins_of(seat: int) -> float:
        parts = enumerate(chain.winners)
        return float(sum(weighted(by_seat[seat - step], chances) for step, chances in parts))

    budget.spend(0.5 * chain.arrivals.nnz)
    arrivals: list[Number] = [number(0)] * chain.arrivals.shape[1]
    entries = chain.arrivals.tocoo()
    for state, column, count in zip(*entries.coords, entries.data, strict=True):
        arrivals[column] += by_state[state] * number(count)
    landed, stopped = arrivals[: len(arrivals) // 2], arrivals[len(arrivals) // 2 :]
    return Totals(
        mean=_figure(mean),
        sd=_figure(max(square - mean * mean, number(0)) ** number(0.5)),
        wins=[wins_of(seat) for seat in range(players)],
        never_ends=float(weighted(by_state, chain.trapped)),
        landings=[_figure(a + b) for a, b in zip(landed, stopped, strict=True)],
        triggers=[_figure(value) for value in landed],
    )


def _figure(value: Number) -> Figure:
    if value > sys.float_info.max:
        return Figure(None, log10=float(value.log10()))
    return Figure(float(value))


def late_median(chain: Chain, ends: Array, found: Totals, budget: Budget) -> Figure:
    """Return a median that lies beyond the turns in `ends`."""
    mean, sd = found.mean, found.sd
    if not found.never_ends and mean.magnitude and sd.magnitude:
        # A game that nearly always starts over forgets its past, and its length is exponential.
        if mean.magnitude > 10 and abs(sd.magnitude - mean.magnitude) < 1e-10:
            if mean.value is None:
                return Figure(None, log10=mean.magnitude + math.log10(math.log(2)))
            return Figure(mean.value * math.log(2))
        if median := _by_steady_rate(ends, mean.value or math.inf):
            return Figure(median)
    with suppress(OverBudgetError):
        return Figure(_by_squaring(chain, budget))
    return unknown("past the work budget")


def _by_steady_rate(ends: Array, mean: float) -> int | None:
    """Extend a tail that falls at a steady rate, if that rate also gives the true mean."""
    going = 1 - np.cumsum(ends)
    rate, earlier = (float(ends[at] / going[at - 1]) for at in (-1, -2))
    if rate <= 0 or not math.isclose(rate, earlier, rel_tol=1e-10):
        return None
    if not math.isclose(1 + going[:-1].sum() + going[-1] / rate, mean, rel_tol=1e-10):
        return None
    return len(ends) + math.ceil(math.log(0.5 / going[-1]) / math.log1p(-rate))


def _by_squaring(chain: Chain, budget: Budget) -> int:
    """Search with the chain's powers of two. The last two states are "trapped" and "won"."""
    size = len(chain.wins)
    if size > _MOST_SQUARED:
        raise OverBudgetError
    power = np.eye(size + 2)
    power[:size] = np.column_stack([chain.moves.toarray(), chain.trapped, chain.wins])
    powers = [power]
    while power[0, -1] < 0.5:
        if len(powers) > _MOST_SQUARINGS:
            raise OverBudgetError
        budget.spend(size**3 / 15_000)
        power = power @ power
        # Rounding would otherwise double with each squaring, and tiny entries are slow.
        power[power < 1e-150] = 0
        power /= power.sum(axis=1, keepdims=True)
        powers.append(power)
    now, turns = np.eye(1, size + 2)[0], 0
    for exponent, power in reversed(list(enumerate(powers))):
        if (later := now @ power)[-1] < 0.5:
            now, turns = later, turns + 2**exponent
    return turns + 1
