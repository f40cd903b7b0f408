"""The features that a bundle requires of an app."""

import copy
import json

import pytest

from rulesc.model.bundle import with_variant
from tests.support import REPO, bundle_of, game_of

SETTING = """
coins: {starting: 50, pot: 0}
counters: {stars: {one: star, many: stars}, keys: {one: key, many: keys, starting: 1, max: 3}}
dice: {die: {faces: [1, 2]}}
wheels: {big: {wedges: {z: {effects: [gain: 1], weight: 9}, a: {}}}}
board: {shape: ring, size: 9, spaces: {3: {name: Halt, tags: [stop]}}}
"""


def with_effect(effect):
    return bundle_of(f"{SETTING}tiles: {{a: {{name: A, text: Hi, effects: [{effect}]}}}}")


@pytest.mark.parametrize(
    ("effect", "type", "requires"),
    [
        ("move: rolled", "move_rolled", "move move:rolled"),
        ("move: again", "move_again", "move move:again"),
        ("roll: die", "roll_remember", "roll roll:remember"),
        ("gain: 5%", "gain_percent", "gain percent"),
        ("lose: {keys: 1}", "lose_counter", "lose"),
        ("take: {amount: 1, from: richest}", "take", "take who:richest"),
        ("pay: {amount: 5%, to: pot}", "pay_percent", "pay percent"),
        ("swap: chosen", "swap", "swap who:chosen"),
        ("for: {who: everyone, do: [gain: 1]}", "for", "for gain who:everyone"),
        ("if: {at: stop, has: {keys: 1}, then: [gain: 1]}", "if", "gain if if:at if:has"),
        ("advance_to: stop", "advance_to_tag", "advance_to"),
        ("spin: big", "spin", "spin"),
        ("wait: for_rescue", "wait", "wait"),
        ("app_effect: heist", "app_effect", "app:heist app_effect"),
    ],
)
def test_a_new_form_has_a_type_of_its_own_and_is_required(effect, type, requires):
    bundle = with_effect(effect)
    assert bundle["tiles"]["a"]["effects"][0]["type"] == type
    assert set(bundle["requires"]) == {"counters", "gain", "pot", "ring", *requires.split()}


@pytest.mark.parametrize(
    ("setting", "requires"),
    [
        ("dice: {pair: {faces: [1], count: 2}}", "dice:count"),
        ("dice: {pair: {faces: [1], count: 1}}", ""),
        ("tiles: {a: {name: A, on_pass: [gain: 1]}}", "gain on_pass"),
        ("tiles: {a: {name: A, chain: false}}", "chain:own"),
        (
            "decks: {d: {chain: true, shuffle: each_draw, cards: {a: {}}}}",
            "chain:own shuffle:each_draw",
        ),
        ("play: {collision: return, goal: {coins: 200}}", "collision:return goal"),
        ("play: {max_shields: 1}", "max_shields"),
        (
            "counters: {k: {one: k, many: ks}}\nplay: {rounds: 2, ranking: [k]}",
            "counters ranking rounds",
        ),
        ("words: {coins: {one: gem, many: gems}}\ntiles: {a: {name: A, tags: [red]}}", ""),
    ],
)
def test_a_setting_is_required_unless_it_is_only_words(setting, requires):
    assert set(bundle_of(setting)["requires"]) == {"ring", *requires.split()}


def test_counters_and_wedges_are_lists_in_the_designers_order():
    bundle = bundle_of(SETTING)
    assert [(c["id"], c["starting"]) for c in bundle["counters"]] == [("stars", 0), ("keys", 1)]
    [wheel] = bundle["wheels"]
    assert [(wedge["id"], wedge["weight"]) for wedge in wheel["wedges"]] == [("z", 9), ("a", 1)]


def without_words(value):
    if isinstance(value, dict):
        return {key: None if key == "en" else without_words(held) for key, held in value.items()}
    return list(map(without_words, value)) if isinstance(value, list) else value


@pytest.mark.parametrize(("game", "compared"), [("wheel", copy.copy), ("wwb", without_words)])
def test_a_file_with_nothing_new_compiles_as_it_was_released(studio, game, compared):
    folder = REPO / "rules" / game
    studio.write("rules/test/1.0.0.yaml", (folder / "1.0.0.yaml").read_text())
    released = json.loads((folder / "released/1.0.0.bundle.json").read_text())
    assert compared(studio.bundle() | {"game": game}) == compared(released)


@pytest.mark.parametrize(
    ("effects", "change"),
    [
        ("effects: [shield: 1]", "words: {coins: {one: gem, many: gems}}"),
        ("effects: [if: {has: {keys: 2}, then: [move: 1]}]", "counters: {keys: {many: keyz}}"),
        ("effects: [if: {at: 3, then: [move: 1]}]", "board: {spaces: {3: {name: Inn}}}"),
        ("effects: [advance_to: 3]", "board: {spaces: {3: {name: Inn}}}"),
        ("effects: [spin: big]", "wheels: {big: {name: Fate}}"),
        ("effects: [roll: die]", "dice: {die: {count: 2}}"),
        ("on_pass: [gain: 10]", "balance: {reward_percent: 50}"),
        ("text: '{coins.pot}'", "coins: {pot: 3}"),
    ],
)
def test_a_variant_never_shares_a_tile_that_would_read_otherwise(effects, change):
    game = game_of(
        f"{SETTING}tiles: {{a: {{name: A, {effects}}}}}\nvariants: {{v: {{set: {{{change}}}}}}}"
    )
    assert with_variant(game, game.variants[0]).tiles["a"].reads != game.tiles["a"].reads
