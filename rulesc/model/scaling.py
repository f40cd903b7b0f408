"""From listed amounts to paid amounts."""

from typing import Literal, TypeAlias, assert_never

from rulesc.model.value import Value


def scale(listed: int, percent: int, unit: int = 1) -> int:
    """Return `percent` of `listed`, to the nearest `unit`, halves up.

    Integers only: as floats, 25 * 0.58 falls just short of 14.5.
    """
    return (listed * percent + 50 * unit) // (100 * unit) * unit


Scaling: TypeAlias = Literal["reward", "penalty", "cost"]

START_BONUS: Scaling = "reward"

# The keys of `balance` behind each.
SCALED_BY: dict[Scaling, tuple[str, ...]] = {
    "reward": ("reward_percent",),
    "penalty": ("penalty_percent", "penalty_step", "round_penalties_to"),
    "cost": ("cost_percent",),
}


class Balance(Value):
    reward_percent: int = 100
    penalty_percent: int = 100
    penalty_step: int = 0
    cost_percent: int = 100
    round_penalties_to: int = 1

    def penalty_percent_for(self, players: int) -> int:
        return self.penalty_percent - self.penalty_step * max(0, players - 2)

    def pays(self, scaling: Scaling | None, listed: int, players: int) -> int:
        """Return what a listed amount really pays."""
        match scaling:
            case "reward":
                return scale(listed, self.reward_percent)
            case "penalty":
                return scale(listed, self.penalty_percent_for(players), self.round_penalties_to)
            case "cost":
                return scale(listed, self.cost_percent)
            case None:
                return listed
        assert_never(scaling)
