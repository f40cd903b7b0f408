"""From listed amounts to paid amounts."""

from dataclasses import dataclass


def scale(listed: int, percent: int, unit: int = 1) -> int:
    """Return `percent` of `listed`, to the nearest `unit`, halves up.

    Integers only: as floats, 25 * 0.58 falls just short of 14.5.
    """
    return (listed * percent + 50 * unit) // (100 * unit) * unit


# The keys of `balance` that scale each effect. The start bonus is scaled like `gain`.
SCALED_BY = {
    "gain": ("reward_percent",),
    "everyone_gains": ("reward_percent",),
    "lose": ("penalty_percent", "penalty_step", "round_penalties_to"),
    "spend": ("cost_percent",),
}


@dataclass(frozen=True)
class Balance:
    reward_percent: int = 100
    penalty_percent: int = 100
    penalty_step: int = 0
    cost_percent: int = 100
    round_penalties_to: int = 1

    def penalty_percent_for(self, players: int) -> int:
        return self.penalty_percent - self.penalty_step * max(0, players - 2)

    def pays(self, effect: str, listed: int, players: int) -> int:
        """Return what the coin effect of that name really pays."""
        if effect == "lose":
            return scale(listed, self.penalty_percent_for(players), self.round_penalties_to)
        return scale(listed, self.cost_percent if effect == "spend" else self.reward_percent)
