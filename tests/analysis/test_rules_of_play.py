"""A game without chance for each rule of play, with its outcome worked out on paper.

The second engine, the simulation and, where it applies, the exact solver must all agree.
A case is: players | shape and size | spaces | play | the figures, where a number is a landing.
"""

import re

import pytest
import yaml

from tests.analysis.tools import figures_of, result_of
from tests.second_engine.node import random_play
from tests.support import game_of

CASES = """
gain
  1 | ring 4 | 2: [gain: 5] | rounds: 1 | final_coins: 15, wins_seat_1: 1
coins stop at 0
  1 | ring 4 | 2: [lose: 99, gain: 3] | rounds: 1 | final_coins: 3, broke: 1
shields stack, and one goes for each penalty
  1 | ring 4 | 2: [shield: 1, shield: 1, lose: 1, lose: 2, lose: 4] | rounds: 1 | final_coins: 6
a shield does not stop a cost
  1 | ring 4 | 2: [shield: 1, choice: [[spend: 4]], lose: 5] | rounds: 1 | final_coins: 6
an option's costs count together
  1 | ring 4 | 2: [choice: [[spend: 6, spend: 6], [spend: 10, gain: 1]]] | rounds: 1 |
  final_coins: 1
with no option to pay, nothing happens
  1 | ring 4 | 2: [choice: [[spend: 11, gain: 50]]] | rounds: 1 | final_coins: 10
a move of 0 does nothing
  1 | ring 4 | 1: [gain: 1] | rounds: 2, turn: [move: 0] | final_coins: 10, 1: 0
the bonus is paid for each pass
  1 | ring 4 | | rounds: 1, turn: [move: 8] | final_coins: 210, 1: 1
the bonus comes before the arrival
  1 | ring 4 | 2: [lose: 50] | rounds: 1, turn: [move: 5] | final_coins: 60, broke: 0
backward moves wrap and pay nothing
  1 | ring 4 | | rounds: 1, turn: [move: -5] | final_coins: 10, 4: 1
a jump pays no bonus
  1 | ring 4 | 2: [go_to: start] | rounds: 2 | final_coins: 10, 1: 2
Finish comes after the last space
  1 | track 3 | | | turns: 4, 4: 1
backward moves stop at Start
  1 | track 3 | | turn: [move: -2, move: 4] | turns: 1, 0: 1
passing the finish is enough
  1 | track 3 | | turn: [move: 3] | turns: 2, 4: 1
a piece that stays does not arrive
  1 | track 3 | | overshoot: stay, turn: [move: 9, move: 2] | turns: 2, 2: 1, 0: 0
a piece bounces by the excess
  1 | track 4 | | overshoot: bounce, turn: [move: 7, move: 2] | turns: 1, 3: 1, 5: 1
a win is at once
  2 | track 1 | | turn: [move: 2, move: -2] | turns: 1, wins_seat_1: 1, 0: 0
skips add up and count as turns
  1 | track 1 | 1: [skip_turns: 1, skip_turns: 2] | | turns: 5
going again waits for pending effects
  1 | track 5 | 1: [go_again: 2, move: 2] | | turns: 2, 2: 0, 3: 1, 4: 1, 5: 1
a tile's move does not chain
  1 | track 5 | 1: [move: 1], 2: [go_to: 5] | | turns: 5, 2: 1
chain runs the next space
  1 | track 5 | 1: [move: 1], 2: [go_to: 5] | chain: true | turns: 2
an arrival comes before the next effect
  1 | track 9 | 1: [go_to: 5] | turn: [move: 1, move: 2] | turns: 2, 7: 1, 3: 0
the turn's own rolls and choices run the space
  1 | track 5 | 1: [go_to: 5] | turn: [roll: {die: one, needs: [1], then: [choice: [[move_by:
  one]]]}] | turns: 2
a card's move does not, even in the turn
  1 | track 5 | 1: [go_to: 5] | turn: [draw: step] | turns: 6
pieces share by default
  2 | track 2 | | | turns: 5, wins_seat_1: 1
a bump sends the other piece back, and the space still runs
  2 | ring 4 | 2: [gain: 2] | collision: bump, rounds: 2 | final_coins: 14, 2: 4, 1: 0
both go to Start and the turn ends
  2 | ring 9 | 2: [gain: 2] | collision: both_to_start, rounds: 1, turn: [move: 1, everyone_gains:
  1] | final_coins: 12, wins_seat_1: 1, 1: 0
that also ends going again
  2 | ring 9 | 2: [go_again: 1, move: 1] | collision: both_to_start, rounds: 1, turn: [move: 1] |
  2: 2, 3: 2, 4: 2, 5: 0
pieces never collide on Start
  2 | ring 4 | 1: [gain: 1] | collision: both_to_start, rounds: 1, turn: [go_to: start] |
  final_coins: 11
going out ends the turn, and the last player wins
  3 | ring 4 | 2: [lose: 10, gain: 50] | at_zero: out, rounds: 9 | turns: 2, wins_seat_3: 1,
  final_coins: 3.333333333333
a lone player who is out does not win
  1 | ring 4 | 2: [lose: 10] | at_zero: out, rounds: 9 | turns: 1, wins_seat_1: 0
a player who is out has no piece, no turn and no share
  3 | ring 9 | 2: [everyone_gains: 5, lose: 15] | at_zero: out, rounds: 2, collision:
  both_to_start | turns: 4, final_coins: 8.333333333333, 2: 4, wins_seat_3: 1
a penalty of 0 puts nobody out
  1 | ring 4 | 2: [choice: [[lose: 0]]] | at_zero: out, rounds: 1 | broke: 0
a tie splits the win
  3 | ring 4 | | rounds: 2 | turns: 6, wins_seat_2: 0.333333333333
"""
RULES = dict(case.split("\n", 1) for case in re.split(r"\n(?=\S)", CASES.strip()))


def parse(case):
    players, board, spaces, play, expected = (part.strip() for part in case.split("|"))
    spaces, play, expected = (yaml.safe_load(f"{{{part}}}") for part in (spaces, play, expected))
    shape, size = board.split()
    game = game_of(
        {
            "players": {"min": int(players), "max": int(players)},
            "coins": {"starting": 10, "start_bonus": 100} if shape == "ring" else None,
            "dice": {"one": {"faces": [1]}},
            "decks": {"step": {"cards": {"a": {"effects": [{"move": 1}]}}}},
            "board": {
                "shape": shape,
                "size": int(size),
                "spaces": {n: {"effects": e} for n, e in spaces.items()},
            },
            "play": {"turn": [{"move": 1}]} | play,
        }
    )
    return game, int(players), expected


@pytest.mark.parametrize("rule", RULES)
def test_a_rule_of_play(rule):
    game, players, expected = parse(RULES[rule])
    answers = [{name: mean for name, (mean, _) in random_play(game.bundle, players, 3).items()}]
    for method in ["simulation"] + ["exact"] * (game.coins is None):
        result = result_of(game, players, method, matches=3)
        answers.append({name: figure.value for name, figure in figures_of(result).items()})
    for answer in answers:
        assert {name: answer[name] for name in expected} == pytest.approx(expected)


def test_two_cards_of_one_name_are_counted_apart():
    cards = "{a: {name: Luck, effects: [gain: 1, lose: 3]}, b: {name: Luck, effects: [gain: 7]}}"
    game = game_of(f"decks: {{d: {{cards: {cards}}}}}\nplay: {{turn: [draw: d], rounds: 1}}")
    flows = {(f.id, round(f.amount.value)) for f in result_of(game, 2).holdings["coins"].flows}
    assert flows == {("decks.d.cards.a", 1), ("decks.d.cards.a", -3), ("decks.d.cards.b", 7)}


def test_an_arrival_that_sets_nothing_off_is_no_trigger():
    game, players, _ = parse(RULES["a tile's move does not chain"])
    result = result_of(game, players, "simulation", matches=3)
    assert [(result.landings[n].value, result.triggers[n].value) for n in (1, 2)] == [
        (1, 1),
        (1, 0),
    ]
