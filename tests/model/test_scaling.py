from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulesc.model.scaling import Balance, scale


def test_rewards_at_38_percent():
    balance = Balance(reward_percent=38)
    assert [balance.pays("reward", n, 2) for n in (5, 10, 15, 20, 25)] == [2, 4, 6, 8, 10]


@pytest.mark.parametrize(
    ("listed", "pays"), [(10, [20, 20, 20, 19]), (15, [30, 30, 29, 29]), (20, [40, 40, 39, 38])]
)
def test_the_step_starts_with_the_third_player(listed, pays):
    balance = Balance(penalty_percent=200, penalty_step=5)
    assert [balance.pays("penalty", listed, n) for n in (1, 2, 3, 4)] == pays


def test_halves_that_floats_get_wrong():
    assert (scale(25, 58), scale(50, 57)) == (15, 29)


def test_round_penalties_are_rounded_once():
    balance = Balance(penalty_percent=124, round_penalties_to=5, cost_percent=50)
    assert balance.pays("penalty", 10, 2) == 10
    assert balance.pays("penalty", 6, 2) == 5
    assert balance.pays("cost", 7, 2) == 4
    assert scale(10, 125, 5) == 15


@given(st.integers(0, 10**9), st.integers(0, 100_000), st.integers(1, 50))
def test_scale_is_the_nearest_multiple(listed, percent, unit):
    paid, exact = scale(listed, percent, unit), Fraction(listed * percent, 100)
    assert paid % unit == 0
    assert -Fraction(unit, 2) < paid - exact <= Fraction(unit, 2)
