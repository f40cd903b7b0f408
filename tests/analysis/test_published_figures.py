import math
from fractions import Fraction

import pytest

from tests.analysis.tools import result_of, shipped_game, track

CHUTES, WWB = "examples/chutes-and-ladders.yaml", "rules/wwb/1.0.0.yaml"
GOOSE, MONOPOLY = "examples/goose.yaml", "examples/monopoly-squares.yaml"


def older_chutes():
    spaces = shipped_game(CHUTES).bundle["board"]["spaces"]
    jumps = {s["number"]: s["tile"]["effects"][0]["space"] for s in spaces if "tile" in s}
    jumps[48] = jumps.pop(47)
    return track(
        100, spaces={n: {"effects": [{"go_to": to}]} for n, to in jumps.items()}, overshoot="stay"
    )


def wwb(cards):
    return shipped_game(WWB, board={"size": cards}, players={"min": 1})


# Sources: Althoen, King and Schilling (1993) and Jake VanderPlas for one player, RobinFiveWords
# for two, and the derivation (6/5)(6^(n+1) - 1) for W.W.B. The Goose is the game that Groote,
# Wiedijk and Zantema analyse (SIAM Review 58, 2016); two separate programs gave these digits.
KNOWN = [
    (lambda: shipped_game(CHUTES), 1, {"turns": 39.2251223082, "turns_median": 32}),
    (older_chutes, 2, {"wins_seat_1": 0.50780277346, "turns": 52.5187894044}),
    (lambda: track(10, [1, 2, 3, 4, -2, -2, -10]), 1, {"turns": 15.8019792994}),
    (lambda: wwb(1), 2, {"turns": 92.4, "wins_seat_1": 78 / 155}),
    (lambda: wwb(2), 1, {"turns": 258}),
    (
        lambda: shipped_game(GOOSE),
        2,
        {
            "wins_seat_1": 0.393625137394,
            "wins_seat_2": 0.379985312079,
            "never_ends": 0.226389550527,
        },
    ),
]


@pytest.mark.parametrize(("game", "players", "figures"), KNOWN)
def test_both_methods_give_a_known_figure(game, players, figures):
    exact, simulated = (
        result_of(game(), players, m, matches=20_000) for m in ("exact", "simulation")
    )
    for name, value in figures.items():
        assert exact.metrics[name][:2] == (pytest.approx(value, rel=1e-9), 0)
        assert abs(simulated.metrics[name].value - value) <= 1.5 * simulated.metrics[name].margin


def test_geese_get_stuck_in_the_well_and_the_prison():
    assert result_of(shipped_game(GOOSE), 2).stuck == ([31, 52], [])


def test_the_most_visited_squares_of_monopoly():
    # Project Euler's problem 84 gives each square's share of all rolls, to four decimal places.
    result = result_of(shipped_game(MONOPOLY), 1, matches=2_000)
    rolls = result.metrics["turns"].value * 43 / 36
    for square, share in {11: 0.0624, 25: 0.0318, 1: 0.0309}.items():
        landings = result.landings[square]
        assert abs(landings.value / rolls - share) <= 1.5 * landings.margin / rolls + 0.00005


def test_the_shortest_game_of_chutes_and_ladders():
    cdf = result_of(shipped_game(CHUTES), 1).turns_cdf
    assert cdf[5:7] == [0, pytest.approx(0.00151105967078, rel=1e-9)]
    assert cdf[-2] < 0.999 <= cdf[-1]
    simulated = result_of(shipped_game(CHUTES), 1, "simulation").turns_cdf
    assert simulated[5:7] == [0, pytest.approx(0.00151, abs=0.0003)]


def test_a_wall_is_reported_with_the_spaces_at_fault():
    wall = track(100, spaces={n: {"effects": [{"go_to": "start"}]} for n in range(11, 21)})
    for method in ("exact", "simulation"):
        result = result_of(wall, 1, method, work=400_000)
        assert (result.metrics["never_ends"].value, result.metrics["turns"].value) == (1, None)
        assert result.stuck == (list(range(11)), list(range(11, 17)))


@pytest.mark.parametrize("cards", [6, 9, 100, 394, 400, 1000])
def test_wwb_alone_however_badly_conditioned(cards):
    metrics = result_of(wwb(cards), 1).metrics
    log10 = math.log10(6 * (6 ** (cards + 1) - 1)) - math.log10(5)
    assert metrics["turns"].magnitude == pytest.approx(log10, abs=4e-10)
    assert (metrics["turns"].value is None) == (cards > 394)
    assert metrics["turns_median"].magnitude == pytest.approx(
        log10 + math.log10(math.log(2)), abs=1e-4
    )


def test_a_slow_random_walk():
    # From Start to n with steps of 1 either way takes n(n + 1) turns.
    metrics = result_of(track(300, [-1, 1]), 1).metrics
    assert metrics["turns"].value == pytest.approx(300 * 301, rel=1e-9)


def test_a_rare_trap_with_a_long_way_out_is_not_lost():
    # One game in 1,000^7 falls behind a gate that takes 1,000^8 turns to pass.
    def gate(rolls, success):
        return (
            [{"roll": {"die": "die", "needs": [1], "then": gate(rolls - 1, success)}}]
            if rolls
            else success
        )

    spaces = {1: {"effects": [*gate(7, [{"go_to": 3}]), {"move": 0}]}}
    spaces[2] = {"effects": [{"go_to": 9}]}
    spaces[4] = {"effects": [{"go_to": 3}, *gate(8, [{"go_to": 9}])]}
    game = track(9, [1] + [2] * 999, spaces, turn=[{"move": 1}])
    expected = 2 + Fraction(1, 1000**7) * (1000**8 - 1)
    assert result_of(game, 1).metrics["turns"].value == pytest.approx(float(expected), rel=1e-9)
