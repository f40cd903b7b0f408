"""The page speaks of a `chain`, and `check` accepts one, only where a move follows it."""

import json

import pytest

from rulesc.model.bundle import with_variant
from tests.games import Designer
from tests.support import checked, game_of, rules

GAME = """
wheels:
  big: {wedges: {a: {effects: [move: 1]}}}
  outer: {wedges: {a: {effects: [spin: big]}}}
  still: {wedges: {a: {effects: [draw: luck]}, b: {effects: [spin: still]}}}
decks: {luck: {cards: {hop: {effects: [%s]}}}}
board: {shape: ring, size: 6, spaces: {2: {%s}}}
play: {turn: [spin: big], rounds: 3}
"""
MOVES = ["go_to: 4", "spin: big", "spin: outer", "choice: [[move: 1], []]"]
NO_MOVES = ["", "move: 0", "swap: next", "for: {who: everyone, do: [move: 2]}"]


def page(game):
    return " ".join(line[2] for line in game.explanations["turn"])


def idle_chains(data):
    return [d for d in checked(data).diagnostics if d.message.startswith('"chain" does nothing')]


@pytest.mark.parametrize("chain", ["true", "false"])
@pytest.mark.parametrize("effects", [*MOVES, *NO_MOVES, "draw: luck", "spin: still"])
def test_a_tiles_chain_needs_a_move_of_its_own(effects, chain):
    text = GAME % ("move: 1", f"chain: {chain}, effects: [{effects}]")
    game, moves = game_of(text), effects in MOVES
    assert ("If this moves you" in game.spaces[2].tile.reads[2]) == moves
    assert ("comes first" in page(game)) == moves
    assert [d.severity for d in idle_chains(rules(text))] == ([] if moves else ["warning"])


@pytest.mark.parametrize("effects", [*MOVES, *NO_MOVES])
def test_a_decks_chain_needs_a_card_that_moves_and_has_none(effects):
    data = rules(GAME % (effects, "effects: [draw: luck]"))
    deck, moves = data["decks"]["luck"], effects in MOVES
    deck["chain"] = True
    assert ("when a card moves you" in page(game_of(data))) == moves
    assert ("comes first" in page(game_of(data))) == moves
    assert len(idle_chains(data)) == (0 if moves else 1)
    deck["cards"]["hop"]["chain"] = False
    assert "when a card moves you" not in page(game_of(data))
    assert len(idle_chains(data)) == (1 if moves else 2)


@pytest.mark.parametrize("effects", [*MOVES, *NO_MOVES, "spin: still"])
def test_the_usual_rule_is_stated_where_a_tile_moves_a_piece(effects):
    game = game_of(GAME % ("", f"effects: [{effects}]"))
    moves = effects in MOVES or effects.startswith("for:")
    assert ("When a tile or a card moves you" in page(game)) == moves


@pytest.mark.parametrize("seed", range(40))
def test_check_warns_of_just_those_that_the_page_leaves_out(seed):
    # The app may move a piece, so `check` leaves the chain beside an app's effect alone.
    written = json.dumps(Designer(seed).game()).replace('"app_effect": "fireworks"', '"shield": 1')
    data = rules({"coins": None} | json.loads(written) | {"variants": None})
    game = game_of({"coins": None} | data)
    stated = [each for each in (*game.holders(), *game.decks.values()) if each.chain is not None]
    assert len(idle_chains(data)) == sum(game.own_chain(each) is None for each in stated)


def test_a_variant_whose_wheel_moves_states_the_chain_of_the_tile_that_spins_it():
    text = GAME % ("", "chain: true, effects: [spin: still]")
    change = "wheels: {still: {wedges: {a: {effects: [move: 1]}}}}"
    game = game_of(f"{text}variants: {{v: {{set: {{{change}}}}}}}")
    assert "If this moves you" not in game.spaces[2].tile.reads[2]
    assert "If this moves you" in with_variant(game, game.variants[0]).spaces[2].tile.reads[2]
