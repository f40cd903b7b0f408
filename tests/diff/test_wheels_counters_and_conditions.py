import pytest

from rulesc.model.versions import largest
from tests.diff.test_changes import board, diff, lines

SEASON = """
words: {coins: {one: gem, many: gems}}
coins: {starting: 60, pot: 20}
counters: {stars: {one: star, many: stars}, keys: {one: key, many: keys, max: 3}}
dice: {pair: {faces: [1, 2, 3], count: 2}}
wheels:
  big:
    name: The wheel
    wedges:
      one: {effects: [move_by: pair], weight: 3}
      prize: {effects: [take: {amount: 100%, from: pot}, gain: {keys: 1}]}
decks: {luck: {shuffle: when_empty, chain: true, cards: {train: {effects: [advance_to: shop]}}}}
tiles:
  thief: {name: Thief, effects: [take: {amount: 10, from: richest}]}
  tax: {name: Tax, effects: [pay: {amount: 10, to: pot}, draw: luck]}
  storm: {name: Storm, effects: [for: {who: others, do: [lose: 3]}]}
  gate: {name: Gate, effects: [if: {at: 5, then: [advance_to: 6]}]}
  shop: {name: Shop, tags: [shop], on_pass: [gain: {stars: 1}]}
board: {shape: ring, spaces: [null, thief, tax, storm, gate, shop, shop, null]}
play: {turn: [spin: big], rounds: 9, ranking: [stars, coins], goal: {stars: 5}, max_shields: 3}
"""


def tile(id, change):
    return f"tiles: {{{id}: {{{change}}}}}"


def wedges(change):
    return f"wheels: {{big: {{wedges: {{{change}}}}}}}"


@pytest.mark.parametrize(
    ("patch", "bump", "expected"),
    [
        ("coins: {pot: 1}", "minor", ["The pot starts with 1 gem (was 20)."]),
        ("dice: {pair: {count: 3}}", "minor", ["A roll of the dice uses 3 dice (was 2)."]),
        ("coins: {starting: 70}", "minor", ["Each player starts with 70 gems (was 60)."]),
        ("words: {coins: null}", "patch", ['The words for gems are now "coin" and "coins".']),
        ("counters: {keys: {max: 1}}", "minor", ["A player can hold at most 1 key (was 3)."]),
        (
            "counters: {keys: {max: null}}",
            "minor",
            ["A player can hold any number of keys (was at most 3)."],
        ),
        ("counters: {keys: {starting: 2}}", "minor", ["Each player starts with 2 keys (was 0)."]),
        (
            "counters: {keys: {one: pin, many: pins}}",
            "patch",
            ['The words for keys are now "pin" and "pins".'],
        ),
        (
            wedges("one: {weight: 9}"),
            "minor",
            ["The wheel: the chances change.", "One: 90% (was 75%)", "Prize: 10% (was 25%)"],
        ),
        (
            wedges("one: {weight: 6}, prize: {weight: 2}"),
            "patch",
            ["The wheel has other weights, but the same chances."],
        ),
        (
            wedges("pay: {effects: [gain: 5], weight: 4}"),
            "minor",
            [
                "The wheel: there is a new wedge, Pay.",
                "Pay (50% chance): Gain 5 gems.",
                "The wheel: the chances change.",
                "One: 37.5% (was 75%)",
                "Prize: 12.5% (was 25%)",
            ],
        ),
        (
            wedges("one: null, go: {name: One, effects: [move_by: pair], weight: 3}"),
            "minor",
            [
                'The wedge One has the id "go" (was "one").',
                "The wheel: the wedges are in another order.",
            ],
        ),
        (
            wedges("prize: {effects: [take: {amount: 100%, from: pot}, gain: {keys: 2}]}"),
            "minor",
            ["Prize (The wheel): gain 2 keys (was 1)."],
        ),
        (
            "balance: {reward_percent: 50}",
            "minor",
            [
                "Rewards pay 50% (was 100%).",
                "Thief (2) works differently.",
                "  Now: Take 5 gems from the richest other player.",
                "  Was: Take 10 gems from the richest other player.",
            ],
        ),
        (
            "balance: {penalty_percent: 200}",
            "minor",
            [
                "Penalties use 200% (was 100%).",
                "Tax (3) works differently.",
                "  Now: Pay 20 gems into the pot and draw one card.",
                "  Was: Pay 10 gems into the pot and draw one card.",
                "Storm (4) works differently.",
                "  Now: Each other player loses 6 gems.",
                "  Was: Each other player loses 3 gems.",
            ],
        ),
        (
            tile("shop", "on_pass: [gain: {stars: 2}]"),
            "minor",
            [
                "Shop (6, 7) works differently.",
                "Now: Each time you pass this space, gain 2 stars.",
                "Was: Each time you pass this space, gain 1 star.",
            ],
        ),
        (tile("tax", "tags: [shop]"), "minor", ['The tags of Tax (3) are "shop" (was none).']),
        (
            tile("tax", "tags: [red]"),
            "patch",
            ['The tags of Tax (3) are "red" (was none), which changes no rule.'],
        ),
        (
            tile("gate", "chain: true"),
            "minor",
            ["Gate (5): the space that it moves you to now takes effect."],
        ),
        (tile("tax", "chain: true"), "patch", ["Tax (3): chain changes, but no move follows it."]),
        (
            tile("gate", "chain: false"),
            "patch",
            ["Gate (5): chain is written differently, but is the same."],
        ),
        (
            "decks: {luck: {cards: {train: {chain: false}}}}",
            "minor",
            ["Train: the space that it moves you to no longer takes effect."],
        ),
        (
            "decks: {luck: {shuffle: null}}",
            "minor",
            [
                "Luck: a drawn card no longer stays out of the deck.",
                "Apps no longer need to support shuffle:when_empty.",
            ],
        ),
    ],
)
def test_a_change_is_worded_with_its_bump(patch, bump, expected):
    assert lines(patch, SEASON) == expected
    assert largest(change.bump for change in diff(patch, SEASON)) == bump


@pytest.mark.parametrize(
    ("patch", "id"),
    [
        ("play: {goal: {stars: 6}}", "play-setting"),
        ("play: {goal: null}", "play-setting"),
        ("play: {ranking: [coins, stars]}", "play-setting"),
        ("play: {max_shields: 1}", "play-setting"),
        ("play: {collision: return}", "play-setting"),
        ("dice: {pair: {count: 3}}", "die-count"),
        (tile("thief", "effects: [take: {amount: 10, from: pot}]"), "effects"),
        (tile("storm", "effects: [for: {who: others, do: [lose: 4]}]"), "effects"),
        (tile("gate", "effects: [if: {at: 4, then: [advance_to: 6]}]"), "effects"),
    ],
)
def test_a_rewritten_rule_is_minor_and_says_how(patch, id):
    [change] = [change for change in diff(patch, SEASON) if not change.id.startswith("requires")]
    assert (change.id, change.bump) == (id, "minor")
    said = [line.partition(": ")[2] for line in change.consequences if line[:4] in ("Now:", "Was:")]
    assert id == "die-count" or len(set(said)) == 2
    assert "Left to the app." not in said


def test_a_new_id_is_one_change_wherever_it_is_used():
    patch = """
counters: {stars: null, suns: {one: star, many: stars}}
tiles: {shop: {on_pass: [gain: {suns: 1}]}}
play: {ranking: [suns, coins], goal: {stars: null, suns: 5}}
"""
    assert [change.id for change in diff(patch, SEASON)] == ["counter-id", "counter-order"]


def test_a_counter_that_keeps_one_of_its_words_is_the_same_counter():
    patch = """
counters: {keys: null, clefs: {one: key, many: clefs, max: 3}}
wheels: {big: {wedges: {prize: {effects: [take: {amount: 100%, from: pot}, gain: {clefs: 1}]}}}}
"""
    assert [change.id for change in diff(patch, SEASON)] == ["counter-id", "counter-renamed"]


def test_numbers_that_miss_or_follow_a_shifted_space():
    shifted = board("-, -, thief, tax, storm, gate, shop, shop, -")
    missed = lines(shifted, SEASON)
    assert "Gate (6) still asks if you are on 5, but that is now Storm (was Gate)." in missed
    assert "Gate (6) still advances to 6, but that is now Gate (was Shop)." in missed
    followed = lines(
        f"{shifted}\n{tile('gate', 'effects: [if: {at: 6, then: [advance_to: 7]}]')}", SEASON
    )
    assert "  Now: If you are on space 6 (Gate), advance to space 7 (Shop)." in followed
    assert not any("still" in line for line in followed)


def test_a_new_space_states_what_passing_it_does():
    said = lines(board("-, thief, tax, storm, gate, shop, shop, shop"), SEASON)
    assert any("pass" in line and "1 star" in line for line in said)
    assert "  Tags: shop." in said
