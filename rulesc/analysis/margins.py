"""95% margins."""

import math

from rulesc.model.figures import Figure

Z = 1.959964


def mean_of(games: float, total: float, squares: float) -> Figure:
    """Return the mean over games, from a sum and a sum of squares."""
    mean = float(total / games)
    spread = float(squares / games) - mean * mean
    if games < 2 or spread <= 1e-14 * mean * mean:
        return Figure(mean)
    return Figure(mean, Z * math.sqrt(spread / (games - 1)))


def with_unseen(margin: float, games: int) -> float:
    """Widen a share's margin as Wilson's interval does: what was never seen may still happen."""
    unseen = Z * Z / (2 * games)
    return math.hypot(margin, unseen) + unseen


def widening(comparisons: int) -> float:
    """Return Bonferroni's factor, which keeps several intervals right together."""
    from statistics import NormalDist

    return NormalDist().inv_cdf(1 - 0.025 / max(1, comparisons)) / Z
