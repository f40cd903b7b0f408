"""Perfect play of Pig for two, by value iteration (Neller and Presser, 2004)."""

import numpy as np

GOAL = 100


def chances():
    """Return the chance of winning for whoever is to decide, by points, the other's and stake.

    Holding adds to the points, so each sum of both players' points rests only on higher sums.
    """
    wins = np.ones((GOAL, GOAL, GOAL + 7))
    for total in range(2 * GOAL - 2, -1, -1):
        own = np.arange(max(0, total - GOAL + 1), min(GOAL - 1, total) + 1)
        other, first = total - own, np.full(len(own), 0.5)
        stakes = np.arange(GOAL + 7)
        is_won = own[:, None] + stakes >= GOAL
        hold = 1 - wins[other[:, None], np.minimum(own[:, None] + stakes, GOAL - 1), 0]
        hold[:, 0] = 0
        best, change = np.ones(is_won.shape), 1
        while change > 1e-8:
            bust = 1 - first[::-1]
            for stake in range(GOAL - 1 - own[0], -1, -1):
                roll = (bust + best[:, stake + 2 : stake + 7].sum(1)) / 6
                best[:, stake] = np.where(is_won[:, stake], 1, np.maximum(roll, hold[:, stake]))
            change, first = abs(best[:, 0] - first).max(), best[:, 0].copy()
        wins[own, other] = best
    return wins


def roll_and_hold(wins, own, other, stake):
    bust = 1 - wins[other, own, 0]
    if own + stake >= GOAL:
        return (bust + 5) / 6, 1
    return (bust + wins[own, other, stake + 2 : stake + 7].sum()) / 6, 1 - wins[
        other, own + stake, 0
    ]
