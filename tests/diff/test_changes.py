import pytest
import yaml

from rulesc.diff import compare
from rulesc.model.versions import largest
from rulesc.project import resources
from rulesc.source.patch import Source
from tests.support import game_of, rules

RICH = """
session_minutes: 30
min_app_version: 2.0.0
coins: {starting: 100, start_bonus: 20}
balance: {reward_percent: 38, penalty_percent: 200, penalty_step: 5}
dice: {die: {faces: [1, 2, 3]}}
tiles:
  prize: {name: Prize, effects: [gain: 10]}
  tax: {name: Tax, effects: [lose: 10]}
  luck: {name: Luck, effects: [draw: luck]}
  fork: {name: Fork, effects: [choice: [[spend: 4, move: 1], [gain: 5]]]}
  gate: {name: Gate, effects: [go_to: 6]}
board: {shape: ring, spaces: [null, gate, prize, luck, tax, fork, prize, tax, null, null]}
decks: {luck: {cards: {a: {effects: [move: 1]}, b: {effects: [gain: 20]}}}}
play: {turn: [move_by: die], rounds: 5}
page: {sections: [{heading: Goal, text: Win.}, {heading: Spaces, show: spaces}]}
variants:
  long: {name: Long, set: {play: {rounds: 9}}}
  polite: {name: Polite, text: Say please.}
"""


def diff(patch, base=RICH):
    def merged(source, data):
        return source.patched(
            rules(data, base="{}") | {k: None for k in data if data[k] is None}, None
        )

    old = merged(Source({}, {}, None, None), rules(base))
    new = merged(old, yaml.safe_load(patch))
    return compare(game_of({"coins": None} | old.data), game_of({"coins": None} | new.data))


def lines(patch, base=RICH):
    return [line for change in diff(patch, base) for line in (change.message, *change.consequences)]


def board(spaces):
    return f"board: {{spaces: [{spaces.replace('-', 'null')}]}}"


EDITS = [
    ("name: Other", "patch", "game-name"),
    ("title: Other", "patch", "title"),
    ("notes: Hello.", "none", "notes"),
    ("players: {max: 5}", "minor", "players"),
    ("session_minutes: 20", "minor", "session-minutes"),
    ("min_app_version: 2.10.0", "major", "min-app-raised"),
    ("min_app_version: null", "patch", "min-app-lowered"),
    ("coins: {starting: 90}", "minor", "starting-coins"),
    ("coins: {start_bonus: 30}", "minor", "start-bonus"),
    ("coins: {start_bonus: 21}", "patch", "listed-no-effect"),
    ("balance: {reward_percent: 39}", "patch", "balance-no-effect"),
    ("balance: {cost_percent: 50}", "minor", "balance"),
    ("balance: {round_penalties_to: 5, penalty_step: 25}", "minor", "balance"),
    ("words: {take_turn: spin}", "patch", "take-turn-words"),
    ("dice: {die: {faces: [1, 2, 4]}}", "minor", "die-faces"),
    ("dice: {die: {faces: [3, 2, 1]}}", "patch", "face-order"),
    ("dice: {die: null, d3: {faces: [1, 2, 3]}}\nplay: {turn: [move_by: d3]}", "minor", "die-id"),
    ("tiles: {prize: {name: Gift}}", "patch", "renamed"),
    ("tiles: {prize: {note: Hooray.}}", "patch", "reworded"),
    ("tiles: {prize: {app: {art: x}}}", "patch", "app-keys"),
    ("tiles: {prize: {effects: [gain: 11]}}", "patch", "listed-no-effect"),
    ("tiles: {prize: {effects: [gain: 20]}}", "minor", "amount"),
    ("tiles: {prize: {effects: [move: 2]}}", "minor", "effects"),
    ("tiles: {prize: {effects: [shield: 1]}}", "major", "requires-more effects"),
    ("tiles: {gate: {effects: [go_to: 7]}}", "minor", "effects"),
    (
        "tiles: {fork: {effects: [choice: [[gain: 5], [spend: 4, move: 1]]]}}",
        "patch",
        "effects-reordered",
    ),
    ("tiles: {spare: {name: Spare}}", "minor", "tile-added"),
    ("board: {spaces: {9: {name: Meadow}}}", "patch", "renamed"),
    ("board: {spaces: {9: {name: A, effects: [gain: 5]}}}", "minor", "space-replaced"),
    ("board: {spaces: {3: tax}}", "minor", "space-replaced"),
    ("board: {size: 12}", "minor", "space-inserted"),
    ("decks: {luck: {name: Fate, card_name: omen}}", "patch", "deck-renamed card-name"),
    ("decks: {luck: {cards: {a: {copies: 2}}}}", "minor", "card-copies"),
    ("decks: {luck: {cards: {a: null}}}", "minor", "card-removed"),
    ("decks: {luck: {cards: {c: {}}}}", "minor", "card-added"),
    ("decks: {luck: {cards: {b: null, c: {name: B, effects: [gain: 20]}}}}", "minor", "card-id"),
    ("board: {spaces: {9: {text: Sing.}}}", "minor", "space-replaced"),
    ("play: {turn: null}", "major", "turn-removed requires-less"),
    ("variants: {idle: {set: {play: {turn: null}}}}", "major", "turn-removed variant-added"),
    ("variants: {long: {set: {play: {rounds: 9, turn: null}}}}", "major", "turn-removed"),
    ("counters: {keys: {one: key, many: keys}}", "major", "requires-more counter-added"),
    ("wheels: {big: {wedges: {a: {effects: [move: 1]}, b: {}}}}", "minor", "wheel-added"),
    ("contests: {race: {prizes: [5]}}", "minor", "contest-added"),
    ("coins: {pot: 0}", "major", "requires-more pot-added"),
    ("dice: {die: {count: 1}}", "patch", "die-count-stated"),
    ("words: {coins: {one: coin, many: coins}}", "patch", "coin-words-stated"),
    ("play: {ranking: [coins]}", "patch", "play-stated"),
    ("tiles: {prize: {tags: [], on_pass: []}}", "patch", "empty-list empty-list"),
    ("play: {rounds: 6}", "minor", "play-setting variant-exception"),
    ("play: {collision: bump}", "major", "requires-more play-setting"),
    ("play: {collision: share}", "patch", "play-stated"),
    ("page: {contents: true}", "patch", "contents"),
    ("page: {sections: [{heading: Aim, text: Win.}]}", "patch", "section-removed section-renamed"),
    ("variants: {polite: null}", "minor", "variant-removed"),
    ("variants: {polite: {text: Say thanks.}}", "patch", "variant-text"),
    ("variants: {long: {set: {play: {rounds: 10}}}}", "minor", "play-setting"),
    ("variants: {short: {set: {play: {rounds: 1}}}}", "minor", "variant-added"),
]


@pytest.mark.parametrize(("patch", "bump", "ids"), EDITS)
def test_an_edit_is_reported_once_with_its_bump(patch, bump, ids):
    changes = diff(patch)
    assert [change.id for change in changes] == ids.split()
    assert largest(change.bump for change in changes) == bump


def test_the_edits_above_touch_every_key_of_the_bundle():
    touched = {key for patch, _, _ in EDITS for key in yaml.safe_load(patch)}
    computed = {"format", "game", "version", "requires", "explanations"}
    assert touched | computed == set(resources.schema("bundle").json["properties"])


def test_a_cause_stands_once_with_its_consequences():
    assert lines("balance: {penalty_percent: 180, reward_percent: 50}") == [
        "Rewards pay 50% (was 38%).",
        "Start bonus, B: gain 10 (was 8)",
        "Prize (3, 7): gain 5 (was 4)",
        "Fork (6) works differently.",
        "  Now: Spend 4 coins to move forward 1, or take 3 coins.",
        "  Was: Spend 4 coins to move forward 1, or take 2 coins.",
        "Penalties use 180% (was 200%).",
        "Tax (5, 8): lose 18 / 18 / 17 (was 20 / 20 / 19) with 2 / 3 / 4 players",
    ]


def test_an_inserted_space_is_one_change_and_a_jump_that_strays_is_flagged():
    assert lines(board("-, gate, prize, prize, luck, tax, fork, prize, tax, -, -"))[1:] == [
        "Prize (4): Gain 4 coins.",
        "Spaces 4 to 10 shift to 5 to 11.",
        "The board has 11 spaces (was 10).",
        "Gate (2) still jumps to 6, but that is now Tax (was Fork).",
    ]


def test_a_jump_that_follows_its_tile_is_not_flagged():
    patch = (
        board("-, gate, luck, tax, fork, prize, tax, -, -")
        + "\ntiles: {gate: {effects: [go_to: 5]}}"
    )
    assert lines(patch) == [
        "Prize is removed from space 3.",
        "Prize (3): Gain 4 coins.",
        "Spaces 4 to 10 shift to 3 to 9.",
        "The board has 9 spaces (was 10).",
        "Jumps follow their spaces to new numbers.",
        "Gate (2): to 5 (was 6)",
    ]


def test_a_moved_tile_reads_as_moved():
    assert lines("board: {spaces: {4: null, 9: luck}}") == ["Luck is moved to space 9 (was on 4)."]
    assert lines(board("-, prize, luck, tax, fork, prize, tax, gate, -, -"))[:2] == [
        "Gate is moved to space 8 (was on 2).",
        "Spaces 3 to 8 shift to 2 to 7.",
    ]


@pytest.mark.parametrize("size", [15, 16])
def test_a_board_that_grows_around_its_tiles_shifts_nothing(size):
    base = RICH.replace("prize, tax, null, null]", "prize, null, tax, null]")
    said = lines(f"board: {{size: {size}, spaces: {{8: prize, 10: prize}}}}", base)
    assert [line for line in said if not line.startswith(("Now", "Was"))] == [
        f"{size - 10} blank spaces are inserted (numbers 11 to {size}).",
        f"The board has {size} spaces (was 10).",
        "Space 8 is now Prize (was blank).",
        "Space 10 is now Prize (was blank).",
    ]


def test_a_tile_that_keeps_its_number_among_shifted_ones_is_left_out():
    spaces = "gate, prize, luck, fork, -, tax, -, prize, luck, fork"
    base = RICH.replace("null, gate, prize, luck, tax, fork, prize, tax, null, null", spaces)
    patch = board("-, gate, prize, luck, fork, tax, -, -, prize, luck, fork")
    said = lines(patch, base.replace("-,", "null,"))
    assert not [line for line in said if "Tax" in line]
    assert "Spaces 1 to 4 shift to 2 to 5." in said


def test_spaces_that_only_have_names_show_an_insertion():
    names = "{name: Meadow}, {name: Hill}"
    base = RICH.replace("tax, null, null]", f"tax, {names}]")
    patch = board(f"-, gate, prize, luck, tax, fork, prize, tax, prize, {names}")
    assert [change.message for change in diff(patch, base)] == ["Prize is inserted at space 9."]


def test_a_new_id_is_not_a_new_tile():
    patch = "tiles: {tax: null, toll: {name: Tax, effects: [lose: 10]}}\n"
    assert lines(patch + "board: {spaces: {5: toll, 8: toll}}") == [
        'Tax (5, 8) has the id "toll" (was "tax").'
    ]


def test_new_effects_show_their_amounts_at_each_count():
    assert lines("tiles: {tax: {effects: [lose: 10, move: -1]}}")[1:] == [
        "Now: Lose 20 / 20 / 19 coins and move back 1 space. Amounts are for 2 / 3 / 4 players.",
        "Was: Lose 20 / 20 / 19 coins. Amounts are for 2 / 3 / 4 players.",
    ]


def test_a_change_that_only_a_variant_feels_names_it():
    base = RICH + "  cheap: {name: Cheap, set: {tiles: {prize: {effects: [gain: 1000]}}}}"
    [change, _] = diff("balance: {reward_percent: 39}", base)
    assert (change.bump, change.variant) == ("minor", "cheap")
    assert change.message == "In the variant Cheap: Rewards pay 39% (was 38%)."


def test_a_new_variant_lists_all_that_it_changes():
    said = " ".join(
        lines("variants: {short: {set: {board: {spaces: [null, prize]}, tiles: {gate: null}}}}")
    )
    assert all(name in said for name in ("Luck", "Fork", "Tax (8)"))


def test_a_new_variants_changes_are_a_list():
    assert lines("variants: {hard: {text: Ouch., set: {balance: {cost_percent: 200}}}}") == [
        "There is a new variant, Hard.",
        "Ouch.",
        "Costs use 200% (was 100%).",
        "  Fork (6) works differently.",
        "    Now: Spend 8 coins to move forward 1, or take 2 coins.",
        "    Was: Spend 4 coins to move forward 1, or take 2 coins.",
    ]


def test_a_rule_is_quoted_in_the_designers_words_only_where_they_are_the_rule():
    assert lines("decks: {luck: {cards: {swap: {text: Swap places.}}}}")[1] == "Swap: Swap places."
    assert lines("board: {spaces: {9: {text: 'Pay {lose}.', effects: [lose: 10]}}}")[1] == (
        "Now: Lose 20 / 20 / 19 coins. Amounts are for 2 / 3 / 4 players."
    )


def test_a_text_that_stays_does_not_hide_new_effects():
    base = RICH.replace("name: Gate,", "name: Gate, text: Whoosh.,")
    assert lines("tiles: {gate: {effects: [go_to: 9]}}", base)[1:] == [
        "Now: Go to space 9.",
        "Was: Go to space 6 (Fork).",
    ]


def test_a_first_rule_on_a_named_space_is_minor():
    base = RICH.replace("null, null]", "{name: Inn}, null]")
    changes = diff("board: {spaces: {9: {name: Inn, text: Sing.}}}", base)
    assert (changes[0].bump, changes[0].consequences[0]) == ("minor", "Now: Sing.")


def test_gaining_a_turn_is_major_though_requires_stays():
    base = RICH.replace("turn: [move_by: die], ", "")
    assert [(c.id, c.bump) for c in diff("play: {turn: [move: 1]}", base)] == [
        ("turn-added", "major"),
        ("new-terms", "patch"),
    ]


def test_the_next_version_has_not_lost_the_notes():
    old = game_of("notes: Hello.")
    assert compare(old, game_of("version: 1.1.0")) == []
    assert [change.id for change in compare(old, game_of())] == ["notes"]


def test_a_note_that_goes_is_said_to_be_gone():
    text = "board: {shape: ring, size: 4, spaces: {2: {name: Prize, effects: [gain: 1]%s}}}"
    [change] = compare(game_of(text % ", note: Hooray."), game_of(text % ""))
    assert change.message.endswith('has no note (was "Hooray.").')
