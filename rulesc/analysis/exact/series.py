"""Follows the chances forward, turn by turn. For most games this alone gives every figure."""

import math
from typing import NamedTuple

import numpy as np

from rulesc.analysis.arrays import LONGEST_CDF, Array
from rulesc.analysis.budget import Budget
from rulesc.analysis.exact.chain import Chain

_PRECISION = 1e-13
_CHECK_EVERY = 32
_HOPELESS = 1e-3


class Series(NamedTuple):
    won: Array
    """For each of the chain's `winners`, the chance that they win on each turn, from the first."""
    arrivals: Array
    never_ends: float
    complete: bool
    """Whether all that is left is too little to move any figure."""

    @property
    def ends(self) -> Array:
        ends: Array = self.won.sum(axis=0)
        return ends


def follow(chain: Chain, copies: int, budget: Budget, allowance: float) -> Series:
    """Race `copies` independent copies of the chain, which take their turns in order."""
    forward, size = chain.moves.T.tocsr(), len(chain.wins)
    now, visits, survival = np.zeros(size), np.zeros(size), np.ones(size)
    now[0] = 1
    possible = np.unique(chain.arrivals.indices)
    won: list[list[float]] = [[] for _ in chain.winners]
    going, trapped, horizon = 1.0, 0.0, math.inf
    step_work = 15 + 0.0012 * chain.moves.nnz + 0.003 * size
    for step in range(1, max(LONGEST_CDF, int(allowance / step_work)) + 1):
        budget.spend(step_work * (1 + math.isinf(horizon) / 2))
        after = forward @ now
        trapped += float(now @ chain.trapped)
        live = float(after.sum())
        # A seat gets this turn if those before it have survived theirs, and the rest the last.
        reached = [
            (live + trapped) ** seat * going ** (copies - 1 - seat) for seat in range(copies)
        ]
        for ends, chances in zip(won, chain.winners, strict=True):
            wins = float(now @ chances)
            ends += [wins * chance for chance in reached]
        visits += sum(reached) * now
        now, going = after, live + trapped
        if step == LONGEST_CDF and going > 1 - _HOPELESS and not trapped:
            break
        if math.isinf(horizon):
            # Once every state is at least half over, none can hide a long game in a small chance.
            survival = chain.moves @ survival
            horizon = 2 * step if survival.max() <= 0.5 else horizon
        elif step % _CHECK_EVERY == 0:
            left = live * going ** (copies - 1) * (copies * (step + horizon)) ** 2
            if left <= _PRECISION * _least(visits @ chain.arrivals, possible):
                return Series(np.array(won), visits @ chain.arrivals, trapped**copies, True)
    return Series(np.array(won), visits @ chain.arrivals, trapped**copies, False)


def _least(arrivals: Array, possible: Array) -> float:
    """Return the smallest figure that must be right, which is 0 while one is still to come."""
    return float(arrivals[possible].min(initial=1))
