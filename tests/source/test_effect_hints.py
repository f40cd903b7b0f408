"""A hint leads to a file that is right, and not to the next error."""

import pytest

BOARD = "board: {shape: ring, size: 4}\n"


@pytest.mark.parametrize(
    ("rules", "hint"),
    [
        ("play: {turn: [retire]}", "Write retire: now,"),
        ("play: {turn: [claim]}", "Write claim: here,"),
        ("play: {round_end: race}", "round_end: [contest: minigame]"),
        ("contests: {race: {prizes: [10, 1 star]}}", "A counter goes in braces."),
    ],
)
def test_the_hint_gives_the_whole_form(studio, rules, hint):
    studio.draft("1.0.0", BOARD + rules)
    assert hint in studio.run("check", status=1).stderr
