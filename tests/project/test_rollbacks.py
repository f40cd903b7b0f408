"""A withdrawal says what players get instead, and who gets nothing."""

import pytest

from tests.support import commit, git

PRIZE = "tiles: {prize: {name: Prize, effects: [%s]}}\n"
BOARD = "board: {shape: ring, size: 12, spaces: {2: prize}}\n"


def prize(effect, more=""):
    return PRIZE % effect + BOARD + more


def reports(studio, *args):
    """Return what the command says, and what the pull request does."""
    git("init", "-b", "main")
    commit()
    said = studio.run("withdraw", *args).stdout
    return said, studio.run("diff", "--base", "main", "--format", "markdown").stdout


def test_withdrawing_a_fix_says_that_the_fault_is_back(studio):
    for version, coins in (("1.0.0", 100), ("1.1.0", 200), ("1.2.0", 100)):
        studio.release(version, prize(f"gain: {coins}"))
    [change] = studio.run("diff", "1.2.0", "1.1.0").stdout.splitlines()[2:3]
    said, comment = reports(studio, "1.2.0")
    assert said.splitlines()[1:] == [
        "latest: 1.1.0",
        "",
        "New matches that would have had 1.2.0 get 1.1.0:",
        change,
    ]
    assert "Prize" in comment.partition("test: 1.2.0 to 1.1.0")[2].replace("\\", "")
    assert "had 1.1.0 get 1.2.0" in studio.run("withdraw", "1.2.0", "--undo").stdout


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        (prize("lose: 5"), "left with nothing: 2.0.0 needs support for lose."),
        (prize("gain: 5", "min_app_version: 3.0.0"), "nothing: 2.0.0 needs app version 3.0.0."),
        (prize("gain: 5", "players: {min: 2, max: 2}"), "is left for 3 or 4 players."),
        (None, "No app can start a match of test"),
    ],
)
def test_those_left_with_nothing_are_named_first(studio, other, expected):
    studio.release("1.0.0", prize("gain: 5"))
    if other:
        studio.release("2.0.0", other)
    said, comment = reports(studio, "1.0.0")
    assert expected in said
    assert expected in comment.splitlines()[2].replace("\\", "")


def test_older_apps_fall_back_to_what_they_can_play(studio):
    studio.release("1.0.0", prize("gain: 50"))
    studio.release("1.1.0", prize("gain: 90"))
    studio.release("2.0.0", prize("lose: 5"))
    said, comment = reports(studio, "1.1.0")
    assert "had 1.1.0 get 1.0.0" in said
    assert "1.1.0 to 1.0.0" in comment
    assert "nothing" not in said + comment


def test_a_version_that_nobody_starts_on_changes_nothing(studio):
    studio.release("1.0.0", prize("gain: 50"))
    studio.release("1.1.0", prize("gain: 90"))
    assert studio.run("withdraw", "1.0.0").stdout.endswith("latest: 1.1.0\n")


def test_a_reason_needs_translating(shipped):
    assert "rulesc translate" in shipped.run("withdraw", "1.0.0", "--reason", "Slow.").stderr
