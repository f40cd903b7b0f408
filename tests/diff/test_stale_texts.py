"""A text that outlives its effects gets a warning."""

import pytest

GAME = """
tiles: {river: {name: River, text: 'It carries you {move} spaces forward.', effects: [move: 2]}}
decks: {luck: {cards: {troll: {text: The troll robs you., effects: [lose: 5]}}}}
board:
  shape: ring
  size: 9
  spaces: {2: river, 3: {effects: [draw: luck]}, 5: {text: A gift., effects: [gain: 5]}}
"""


@pytest.mark.parametrize("is_released", [True, False])
@pytest.mark.parametrize(
    ("patch", "now"),
    [
        ("tiles: {river: {effects: [move: -3]}}", "Move back 3 spaces."),
        ("decks: {luck: {cards: {troll: {effects: [gain: 5]}}}}", "Gain 5 coins."),
        ("board: {spaces: {5: {text: A gift., effects: [lose: 5]}}}", "Lose 5 coins."),
        ("variants: {v: {set: {tiles: {river: {effects: [move: -1]}}}}}", "Move back 1 space."),
    ],
)
def test_another_kind_or_direction_under_the_same_text(studio, patch, now, is_released):
    (studio.release if is_released else studio.draft)("1.0.0", GAME)
    studio.draft("2.0.0", patch, extends="1.0.0")
    [fault] = studio.faults()
    assert (fault["id"], fault["file"], fault["line"]) == ("stale-text", "rules/test/2.0.0.yaml", 4)
    assert fault["message"].endswith(f"but its effects are now: {now}")
    if is_released:
        assert "stale-text" in studio.run("release", "2.0.0", "--strict", status=1).output


@pytest.mark.parametrize(
    "patch",
    [
        "tiles: {river: {effects: [move: 3]}}",
        "tiles: {river: {text: 'It drags you back {move}.', effects: [move: -3]}}",
        "tiles: {river: {text: null, effects: [move: -3]}}",
    ],
)
def test_another_amount_or_another_text_is_fine(studio, patch):
    studio.release("1.0.0", GAME)
    studio.draft("1.1.0", patch, extends="1.0.0")
    assert studio.faults() == []


TRACK = """
counters: {{stars: {{one: star, many: stars}}, {keys}: {{one: key, many: keys}}}}
dice: {{die: {{faces: [1, 2]}}}}
tiles: {{it: {{name: It, text: Good luck., effects: [{effect}]}}}}
board: {{shape: track, size: 9, spaces: {{5: it}}}}
"""
ROLL = "roll: {die: die, needs: [1], %s: [gain: 5], %s: [lose: 5]}"


@pytest.mark.parametrize(
    ("old", "new", "is_stale"),
    [
        ("go_to: 8", "go_to: 2", True),
        ("go_to: 8", "go_to: 7", False),
        (ROLL % ("then", "else"), ROLL % ("else", "then"), True),
        ("choice: [[gain: 5], [shield: 1]]", "choice: [[shield: 1], [gain: 5]]", False),
        ("if: {is: richest, then: [lose: 5]}", "if: {is: poorest, then: [lose: 5]}", True),
        ("if: {has: {stars: 1}, then: [lose: 5]}", "if: {has: {coins: 1}, then: [lose: 5]}", True),
        ("if: {from_round: 2, then: [lose: 5]}", "if: {from_round: 3, then: [lose: 5]}", False),
        ("gain: 5", "gain: {amount: 5, per: stars}", True),
        ("gain: {amount: 5, per: round}", "gain: {amount: 5, per: stars}", True),
        ("gain: {amount: 5, per: keys}", "gain: {amount: 6, per: door-keys}", False),
        ("if: {owner: other, then: [lose: 5]}", "if: {owner: player, then: [lose: 5]}", True),
        ("gain: {stars: 1}", "gain: {door-keys: 1}", True),
        ("gain: {keys: 1}", "gain: {door-keys: 1}", False),
    ],
)
def test_a_jump_a_branch_a_test_and_a_counter_have_a_kind(studio, old, new, is_stale):
    studio.release("1.0.0", TRACK.format(effect=old, keys="keys"))
    studio.draft("2.0.0", TRACK.format(effect=new, keys="door-keys"))
    assert ("stale-text" in [fault["id"] for fault in studio.faults()]) == is_stale
