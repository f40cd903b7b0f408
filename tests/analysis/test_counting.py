"""Figures of games that are small enough to work out by hand."""

import pytest

from tests.analysis.tools import result_of, track
from tests.support import game_of

# Each turn is a star with a chance of 1 in 4, and otherwise nothing.
STARS = """
coins: {starting: 5}
counters: {stars: {one: star, many: stars}}
wheels:
  w: {name: W, wedges: {star: {effects: [gain: {stars: 1}]}, blank: {effects: [], weight: 3}}}
play: {turn: [spin: w], rounds: %d, ranking: [stars], goal: {stars: %d}}
"""


def is_about(figure, value):
    return abs(figure.value - value) <= 1.5 * figure.margin <= 0.03


def test_how_often_the_goal_ends_a_game():
    metrics = result_of(game_of(STARS % (2, 1)), 2).metrics
    assert is_about(metrics["goal_reached"], 1 - 0.75**4)
    assert is_about(metrics["ties"], 0.75**4)


def test_a_counter_has_its_sources_its_curve_and_its_spread():
    stars = result_of(game_of(STARS % (2, 9)), 3).holdings["stars"]
    [flow] = stars.flows
    assert flow.id == "wheels.w.wedges.star"
    assert is_about(flow.amount, 6 / 4)
    assert [is_about(held, n / 4) for n, held in enumerate(stars.by_round, 1)] == [True, True]
    # 9 in 16 have none, and 1 in 16 has two.
    assert stars.at_end == {10: 0, 25: 0, 50: 0, 75: 1, 90: 1}


def test_a_counter_that_changes_hands_flows_both_ways():
    game = game_of("""
        counters: {stars: {one: star, many: stars, starting: 1}}
        play: {turn: [take: {amount: {stars: 2}, from: next}], rounds: 1, ranking: [stars]}
    """)
    flows = result_of(game, 2, matches=9).holdings["stars"].flows
    assert sorted(flow.amount.value for flow in flows) == [-3, 3]


def test_what_a_wedge_does_to_whoever_meets_it():
    result = result_of(game_of(STARS % (1, 9)), 2, weighs_meetings=True)
    star, blank = result.meetings
    assert is_about(star.times, 0.5)
    assert is_about(blank.times, 1.5)
    # A star turns a tie into a win, or a loss into a tie.
    assert is_about(star.worth, 0.5)
    assert (star.decides.value, blank.worth.value, blank.decides.value) == (1, 0, 0)


@pytest.mark.parametrize(("players", "wins"), [(2, 3 / 4), (3, 7 / 12)])
def test_a_good_player_among_random_ones(players, wins):
    # The good player takes the coin, and shares the win with each other who happens to.
    game = game_of("play: {turn: [choice: [[], [gain: 1]]], rounds: 1}")
    result = result_of(game, players, skill="good", needs=["skill_wins"])
    assert is_about(result.metrics["skill_wins"], wins)
    assert result.metrics["ties"].value == 1


def test_the_lead_in_a_race_goes_by_the_spaces():
    game = track(5, [1, 2], {3: {"effects": [{"go_to": 0}]}, 4: {"effects": [{"go_to": 5}]}})
    solved = result_of(game, 2, needs=["lead_changes", "ties"])
    assert (solved.method, solved.metrics["ties"].value) == ("exact", 0)
    assert solved.metrics["lead_changes"].value > 0.1
    assert result_of(track(5, [1]), 2, needs=["lead_changes"]).metrics["lead_changes"].value == 0


@pytest.mark.parametrize(
    ("turn", "at_zero", "broke"),
    [
        ("choice: [[spend: 5], [spend: 5]]", "stay", 0),
        ("choice: [[spend: 5], [spend: 5]]", "out", 0.5),
        ("lose: 5", "stay", 1),
        ("pay: {amount: 5, to: pot}", "stay", 1),
    ],
)
def test_who_chose_to_spend_their_last_coins_and_stays_in_is_not_broke(turn, at_zero, broke):
    play = f"play: {{turn: [{turn}], rounds: 1, at_zero: {at_zero}}}"
    game = game_of(f"coins: {{starting: 5, pot: 0}}\n{play}")
    assert result_of(game, 2, matches=20).metrics["broke"].value == broke
