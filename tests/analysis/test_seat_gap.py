import pytest

from tests.analysis.tools import result_of, track


def test_seats_that_tie_exactly_keep_the_margin_of_their_difference():
    game = track(100)
    results = (result_of(game, 2, "simulation", matches=100, seed=seed) for seed in range(200))
    tied = next(each.metrics for each in results if each.metrics["seat_gap"].value == 0)
    assert tied["seat_gap"].margin == pytest.approx(0.197, abs=0.001)
