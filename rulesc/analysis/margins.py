"""95% margins. Sums come with an entry for each group of games, which has luck of its own."""

import math
from functools import cache

import numpy as np

from rulesc.analysis.arrays import Array
from rulesc.model.figures import Figure

Z = 1.959964
_MANY = 1_000


def mean_of(games: Array, totals: Array, squares: Array) -> Figure:
    """Return the mean over games. Its margin covers the games' luck, and the groups'."""
    count, (mean, between, *_) = float(games.sum()), ratio_of(totals, games)
    assert mean is not None
    spread = float(squares.sum()) / count - mean * mean
    if count < 2 or spread <= 1e-14 * mean * mean:
        return Figure(mean)
    return Figure(mean, max(between, Z * math.sqrt(spread / (count - 1))))


def ratio_of(totals: Array, weights: Array) -> Figure:
    """Return the ratio of the sums, with a margin from how far the groups differ."""
    weight, groups = float(weights.sum()), int(np.count_nonzero(weights))
    ratio = float(totals.sum()) / weight
    if groups < 2:
        return Figure(ratio)
    squares = float(((totals - ratio * weights) ** 2).sum()) * groups / (groups - 1)
    return Figure(ratio, Z * widening(1, groups) * math.sqrt(squares) / weight)


def with_unseen(figure: Figure, games: float) -> Figure:
    """Widen a share's margin as Wilson's interval does: what was never seen may still happen."""
    unseen = Z * Z / (2 * games)
    return figure._replace(margin=math.hypot(figure.margin, unseen) + unseen)


@cache
def widening(comparisons: int, samples: int = _MANY) -> float:
    """Return the factor that keeps several intervals right together, by Bonferroni and Student."""
    from statistics import NormalDist

    from scipy.special import stdtrit

    level = 1 - 0.025 / max(1, comparisons)
    quantile = NormalDist().inv_cdf(level) if samples >= _MANY else stdtrit(samples - 1, level)
    return float(quantile) / Z
