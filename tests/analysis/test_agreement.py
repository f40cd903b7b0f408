"""The three ways of working out a game, against each other, on games that mix every effect."""

import math
import statistics
import tracemalloc

import pytest

from rulesc.analysis import exact
from rulesc.diagnostics import CannotRunError
from rulesc.model.forms import form_of
from tests.analysis.tools import figures_of, result_of, shipped_game, track
from tests.games import Designer
from tests.second_engine.node import random_play
from tests.support import game_of

# Thousands of figures are compared, so each gets about five standard errors.
SLACK = 2.6


def playable(seed, players, matches, **options):
    """Return a random game that always ends soon, with its figures on the second engine."""
    designer = Designer(seed, players=(players, players), **options)
    while True:
        game = game_of({"coins": None} | designer.game())
        if played := random_play(game.bundle, players, matches, seed):
            return game, played


@pytest.mark.parametrize("seed", range(48))
def test_the_simulation_agrees_with_the_second_engine(seed):
    players, matches = seed % 4 + 1, 2000
    game, played = playable(seed, players, matches)
    simulated = figures_of(result_of(game, players, "simulation", matches=8000, seed=seed))
    # The second engine's events do not tell a cost, which is no way to go broke, from a loss.
    may_spend_all = game.play.at_zero != "out" and any(
        form_of(effect).is_cost for effect in game.all_effects()
    )
    for name, (mean, sd) in played.items():
        margin = math.hypot(1.96 * sd / matches**0.5, simulated[name].margin)
        excess = simulated[name].value - mean
        error = excess if name == "broke" and may_spend_all else abs(excess)
        assert error <= SLACK * margin + 4 / matches, name


@pytest.mark.parametrize("seed", range(32))
def test_the_simulation_agrees_with_the_exact_solver(seed):
    players = (1, 2, 2, 3)[seed % 4]
    for attempt in range(seed * 100, seed * 100 + 100):
        game, _ = playable(attempt, players, 150, coins=False, shape="track")
        try:
            solved = figures_of(result_of(game, players, "exact", work=500_000))
            break
        except CannotRunError:
            continue
    simulated = figures_of(result_of(game, players, "simulation", matches=10_000, seed=seed))
    for name, figure in solved.items():
        assert abs(figure.value - simulated[name].value) <= SLACK * simulated[name].margin + 1e-9, (
            name
        )


@pytest.mark.parametrize("collision", ["share", "bump"])
def test_following_the_turns_and_eliminating_the_states_agree(collision, monkeypatch):
    spaces = {5: [{"skip_turns": 2}], 9: [{"go_again": 2}], 14: [{"go_to": 3}], 20: [{"move": -9}]}
    spaces = {number: {"effects": effects} for number, effects in spaces.items()}
    game = track(24, spaces=spaces, collision=collision, overshoot="bounce")
    followed, follow = figures_of(result_of(game, 2)), exact.follow
    monkeypatch.setattr(exact, "follow", lambda *args: follow(*args)._replace(complete=False))
    eliminated = figures_of(result_of(game, 2))
    for name, figure in followed.items():
        assert eliminated[name].value == pytest.approx(figure.value, rel=1e-10, abs=1e-12), name


def test_a_game_that_sometimes_gets_stuck():
    # Half of the pieces step on 1, and from there every move leads back to it.
    game = track(9, [1, 9], {1: {"effects": []}, 2: {"effects": [{"go_to": 1}]}}, overshoot="stay")
    for players, never in ((1, 0.5), (3, 0.125)):
        result = result_of(game, players)
        assert result.metrics["never_ends"].value == pytest.approx(never)
        assert (result.landings[9].value, result.landings[2].value) == (
            pytest.approx(1 - never),
            None,
        )
        assert len(result.turns_cdf) == 10_000
    assert result.metrics["turns_median"].value == 1


def test_the_margins_cover_the_exact_value_about_95_times_in_100():
    game = track(12, spaces={7: {"effects": [{"go_to": 2}]}}, overshoot="bounce", collision="bump")
    solved = figures_of(result_of(game, 3, "exact"))
    runs = [
        figures_of(result_of(game, 3, "simulation", matches=500, seed=seed)) for seed in range(300)
    ]
    coverage = {
        name: statistics.fmean(
            abs(run[name].value - figure.value) <= run[name].margin for run in runs
        )
        for name, figure in solved.items()
    }
    assert all(
        0.91 <= coverage[name] <= 0.985 for name in ("turns", "wins_seat_1", "wins_seat_3", 7, 11)
    )
    assert min(coverage.values()) >= 0.89


@pytest.mark.parametrize("matches", [100, 1000, 50_000])
def test_the_margin_of_a_landing_is_that_of_single_games(matches):
    # Space 1 is met in half of the games, and the finish exactly once in each.
    landings = result_of(track(2, faces=[1, 2]), 1, "simulation", matches=matches).landings
    never_seen = 1.96**2 / matches
    assert landings[1].margin == pytest.approx(0.98 / matches**0.5 + never_seen / 2, rel=0.15)
    assert landings[2].margin == pytest.approx(never_seen, rel=1e-3)


def test_memory_does_not_grow_with_the_number_of_games():
    def peak(matches):
        tracemalloc.start()
        result_of(track(10), 1, "simulation", matches=matches)
        return tracemalloc.get_traced_memory()[1], tracemalloc.stop()

    assert peak(1_000_000)[0] < 1.2 * peak(250_000)[0]


def test_games_that_are_cut_off_give_no_biased_figure():
    game = shipped_game("rules/wwb/1.0.0.yaml", board={"size": 5})
    result = result_of(game, 2, "simulation", work=500_000)
    assert 0 < result.cut_off < result.matches
    assert [result.metrics[name].value for name in ("turns", "wins_seat_1", "never_ends")] == [
        None
    ] * 3
    assert "cut off" in result.metrics["turns"].reason


def test_a_game_that_drags_on_is_cut_off():
    game = track(1000, faces=[0] * 999 + [1])
    assert result_of(game, 4, "simulation", matches=5).cut_off_reason == "after 100,000 turns"


@pytest.mark.parametrize("card", [[{"draw": "d"}] * 3, [{"go_again": 3}]])
def test_a_turn_that_runs_away_is_cut_off(card):
    decks = {"d": {"cards": {"a": {"effects": card, "copies": 9}, "b": {}}}}
    game = game_of({"decks": decks, "play": {"turn": [{"draw": "d"}], "rounds": 1}})
    result = result_of(game, 2, matches=20)
    assert result.cut_off > 0
    assert "work budget" not in result.cut_off_reason
