"""Players are told only what is true, and what they can notice."""

import pytest

from rulesc.model.versions import largest
from tests.diff.test_changes import RICH, diff
from tests.diff.test_wheels_counters_and_conditions import SEASON

SPARE = RICH.replace("tiles:\n", "tiles:\n  spare: {name: Spare, effects: [gain: 50, go_to: 6]}\n")
WHIRL = RICH.replace("null, null]", "{name: Whirl, effects: [gain: 30]}, null]")
PRIZE = "{name: Prize, effects: [gain: 10]}"


def told(patch, base=RICH):
    changes = [c for c in diff(patch, base) if c.for_players and c.id != "requires-more"]
    return [line for change in changes for line in (change.for_players, *change.consequences)]


def bump(patch, base=RICH):
    return largest(change.bump for change in diff(patch, base))


def test_a_chain_that_moves_between_a_deck_and_its_card_is_no_news():
    patch = "decks: {luck: {chain: null, cards: {train: {chain: true}}}}"
    assert (told(patch, SEASON), bump(patch, SEASON)) == ([], "patch")
    assert told("decks: {luck: {chain: true, cards: {a: {chain: false}}}}") == []


def test_a_deck_speaks_for_its_cards_only_if_all_change():
    base = RICH.replace("b: {effects: [gain: 20]}", "b: {effects: [move: 2]}")
    now = "the space that it moves you to now takes effect."
    assert told("decks: {luck: {chain: true}}", base) == [f"Luck: {now}"]
    assert told("decks: {luck: {chain: true, cards: {a: {chain: false}}}}", base) == [f"B: {now}"]


def test_a_default_chain_that_every_move_overrides_is_no_news():
    own = "tiles: {gate: {chain: false}, fork: {chain: false}}\ndecks: {luck: {chain: false}}"
    assert told("play: {chain: true}\n" + own) == []


@pytest.mark.parametrize(
    ("patch", "base"),
    [
        ("tiles: {whirl: {name: Whirl, effects: [gain: 30]}}\nboard: {spaces: {9: whirl}}", WHIRL),
        (f"board: {{spaces: {{7: {PRIZE}}}}}", RICH),
        (f"tiles: {{twin: {PRIZE}}}\nboard: {{spaces: {{7: twin}}}}", RICH),
        (
            f"tiles: {{tax: {PRIZE}, prize: {{name: Tax, effects: [lose: 10]}}}}\n"
            "board: {spaces: {3: tax, 7: tax, 5: prize, 8: prize}}",
            RICH,
        ),
        (
            "variants: {polite: {name: Long, text: null, set: {play: {rounds: 9}}},"
            " long: {name: Polite, text: Say please., set: null}}",
            RICH,
        ),
    ],
)
def test_other_ids_are_minor_but_no_news(patch, base):
    assert (told(patch, base), bump(patch, base)) == ([], "minor")


def test_a_tile_that_is_split_off_is_known_by_its_name():
    patch = "tiles: {twin: {name: Prize, effects: [gain: 20]}}\nboard: {spaces: {7: twin}}"
    assert told(patch) == ["Prize (7): gain 8 (was 4)."]


@pytest.mark.parametrize("heir", ["bounty", PRIZE])
def test_an_id_that_is_used_again_is_a_new_tile(heir):
    bounty = f", bounty: {PRIZE}" if heir == "bounty" else ""
    patch = f"tiles: {{prize: {{name: Grand, effects: [gain: 50]}}{bounty}}}\n"
    assert told(patch + f"board: {{spaces: {{3: {heir}, 7: {heir}, 9: prize}}}}") == [
        "Space 9 is now Grand (was blank).",
        "Now: Gain 19 coins.",
        "Was: Nothing happens.",
    ]


def test_a_tile_that_becomes_what_its_namesake_was_is_only_edited():
    base = RICH.replace("name: Tax, effects: [lose: 10]", "name: Prize, effects: [gain: 20]")
    assert told("tiles: {prize: {effects: [gain: 20]}, tax: {effects: [gain: 50]}}", base) == [
        "Prize (3, 7): gain 8 (was 4).",
        "Prize (5, 8): gain 19 (was 8).",
    ]


def test_cards_that_trade_ids_are_known_under_another_balance():
    cards = "a: {name: B, effects: [gain: 20]}, b: {name: A, effects: [move: 1]}"
    balance = "balance: {reward_percent: 50}"
    assert told(f"{balance}\ndecks: {{luck: {{cards: {{{cards}}}}}}}") == told(balance)


def test_a_variant_that_changes_hands_is_stated_as_it_now_is():
    assert told("variants: {long: {set: null, text: Play 9 rounds.}}") == [
        "The variant Long is now applied by the players.",
        "Play 9 rounds.",
    ]
    assert told("variants: {polite: {set: {coins: {starting: 5}}}}") == [
        "The variant Polite is now applied by the app.",
        "Say please.",
        "Each player starts with 5 coins (was 100).",
    ]


@pytest.mark.parametrize(
    "patch",
    [
        "tiles: {spare: {effects: [gain: 5, go_to: 6]}}",
        "tiles: {spare: {name: Other, note: Hello., chain: true, on_pass: [gain: 5]}}",
        "balance: {reward_percent: 39}",
        "balance: {reward_percent: 50}",
        "board: {spaces: {6: null, 9: fork}}",
        "board: {spaces: {6: null, 9: fork}}\ntiles: {spare: {effects: [gain: 50, go_to: 9]}}",
    ],
)
def test_a_tile_on_no_space_is_for_reviewers(patch):
    assert "on no space" in str(diff(patch, SPARE))
    assert "on no space" not in str(told(patch, SPARE))


def test_a_tile_that_comes_into_play_has_no_past():
    patch = "tiles: {spare: {effects: [gain: 5, go_to: 6]}}\nboard: {spaces: {9: spare}}"
    assert [c.id for c in diff(patch, SPARE) if c.for_players] == ["space-replaced"]


def test_a_tile_that_only_a_variant_places_is_announced_there():
    base = SPARE + "  wild: {name: Wild, set: {board: {spaces: {9: spare}}}}"
    assert told("tiles: {spare: {effects: [gain: 100, go_to: 6]}}", base) == [
        "In the variant Wild: Spare (9): gain 38 (was 19)."
    ]


def test_a_renamed_tag_is_new_wording():
    patch = "tiles: {shop: {tags: [inn]}}\n"
    patch += "decks: {luck: {cards: {train: {effects: [advance_to: inn]}}}}"
    assert told(patch, SEASON)[:2] == [
        'The tags of Shop (6, 7) are "inn" (was "shop").',
        "Train has new wording.",
    ]
    assert "Train works differently." in told(patch + "\nboard: {spaces: {7: null}}", SEASON)


def test_a_goal_in_place_of_rounds_leaves_nothing_to_the_app():
    stars = "counters: {stars: {one: star, many: stars}}\n"
    base = stars + RICH.replace("rounds: 5", "rounds: 5, ranking: [stars]")
    unbound = "variants: {long: null}\nplay: {rounds: null, ranking: null"
    assert [line for line in told(unbound + ", goal: {coins: 500}}", base) if "Now" in line] == [
        "Now: There is no set number of rounds.",
        "Now: The first player to have 500 coins wins at once.",
        "Now: There is no last round, so the players are not ranked.",
    ]
    assert told(unbound + "}", base).count("Now: Left to the app.") == 2


def test_more_of_a_card_or_a_wedge_that_has_a_namesake_says_which():
    held = "{a: {name: Gift, effects: [move: 1]}, b: {name: Gift, effects: [move: 2]}}"
    base = f"""
        decks: {{luck: {{cards: {held}}}}}
        wheels: {{w: {{wedges: {held}}}}}
        play: {{turn: [draw: luck, spin: w]}}
    """
    assert told("decks: {luck: {cards: {b: {copies: 3}}}}", base) == [
        "Luck: the deck holds 3 of Gift (was 1).",
        "Gift (3 copies): Move forward 2.",
    ]
    assert told("wheels: {w: {wedges: {b: {weight: 3}}}}", base)[-2:] == [
        "Gift: 75% (was 50%)",
        "  Gift (75% chance): Move forward 2 spaces.",
    ]


@pytest.mark.parametrize(
    "edit",
    [
        "effects: null, text: Sing a song.",
        "effects: [move: 1], note: Sing a song.",
        "effects: null, text: Sing a song., note: Loudly.",
    ],
)
def test_a_rule_is_told_once_however_much_of_it_changes(edit):
    said = told(f"tiles: {{tax: {{{edit}}}}}")
    [now, was] = [line for line in said if line.startswith(("Now:", "Was:"))]
    assert ("Sing a song." in now, was.startswith("Was: Lose 20")) == (True, True)
