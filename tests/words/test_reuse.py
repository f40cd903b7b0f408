"""Wording a release with its neighbour's help gives what wording it alone does."""

import pytest

from rulesc.model.language import ENGLISH
from rulesc.project.translations import shipped_language
from rulesc.words import wording
from rulesc.words.translated import reworded
from tests.support import game_of

RULES = """
version: 1.0.0
players: {min: 2, max: 3}
coins: {starting: 100, start_bonus: 20}
balance: {penalty_percent: 200}
counters: {stars: {one: star, many: stars}}
words: {take_turn: roll, coins: {one: coin, many: coins}}
dice: {die: {faces: [1, 2, 3]}}
tiles:
  prize: {name: Prize, effects: [gain: 10, gain: {stars: 1}], note: "Since {version}."}
  tax: {name: Tax, effects: [lose: 10, gain: {stars: 2}]}
  luck: {name: Luck, effects: [draw: luck, go_again: 1]}
  gate: {name: Gate, effects: [go_to: 3, move_by: die]}
  spin: {name: Spin, effects: [spin: fate], chain: true}
  turn: {name: Turn, effects: [spin: fate]}
  step: {name: Step, effects: [move: 1]}
board: {shape: ring, spaces: [null, gate, prize, luck, tax, spin, turn, step]}
decks: {luck: {card_name: card, cards: {step: {name: Step, effects: [move: 1]}}}}
wheels: {fate: {name: Fate, wedges: {a: {effects: [move: 2]}, b: {effects: [gain: 1]}}}}
play: {turn: [move_by: die], rounds: 5}
"""


@pytest.mark.parametrize("language", [ENGLISH, shipped_language("de")], ids=["en", "de"])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("1.0.0", "1.1.0"),
        ("max: 3", "max: 4"),
        ("percent: 200", "percent: 300"),
        ("many: stars", "many: suns"),
        ("many: coins", "many: gems"),
        ("take_turn: roll", "take_turn: throw"),
        ("[1, 2, 3]", "[-1, 2, 3]"),
        ("name: Prize", "name: Gift"),
        ("card_name: card", "card_name: omen"),
        ("name: Fate", "name: Doom"),
        ("move: 2", "gain: 2"),
        ("turn: [move_by: die]", "turn: [move: 1]"),
    ],
)
def test_a_change_reaches_every_rule_that_mentions_it(old, new, language):
    assert old in RULES
    like, game = reworded(game_of(RULES), language), game_of(RULES.replace(old, new))
    assert reworded(game, language, like).bundle == reworded(game, language).bundle


def test_only_the_changed_rules_are_worded_and_the_stored_game_is_left_alone(monkeypatch):
    like, game = game_of(RULES), game_of(RULES.replace("lose: 10", "lose: 11"))
    stored, worded = repr(game.bundle), set()
    monkeypatch.setattr(wording, "tile_rule", lambda _, tile: worded.add(tile.id) or "Mended.")
    assert reworded(game, ENGLISH, like).tiles["tax"].reads[2] == "Mended."
    assert worded == {"tax", "prize", "spin"}
    assert repr(game.bundle) == stored
