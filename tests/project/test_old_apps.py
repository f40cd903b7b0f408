"""No app is given rules that it would misplay, where `requires` cannot tell it so."""

import pytest

TURN = "play: {turn: [move: 1], rounds: 3}\n"
NO_TURN = "play: {rounds: 3}\n"
TRACK = "board: {shape: track, size: 12}\n"
ON_LAST = "board: {shape: track, size: 12, finish_on_last: true}\n"
WINS = "board: {shape: ring, spaces: [null, {effects: [win: now]}]}\n"
SPARE_WIN = "tiles: {top: {name: Top, effects: [win: now]}}\n"


def contests(*ids):
    held = ", ".join(f"{id}: {{prizes: [1]}}" for id in ids)
    run = ", ".join(f"contest: {id}" for id in ids)
    return f"contests: {{{held}}}\nplay: {{rounds: 3, round_end: [{run}]}}\n"


def variant(rules, id="other"):
    return f"variants: {{{id}: {{set: {{{rules.strip()}}}}}}}\n"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (NO_TURN, TURN),
        (TURN, NO_TURN),
        (TRACK, ON_LAST),
        (ON_LAST, TRACK),
        (NO_TURN, ""),
        (WINS, ""),
        (contests("race"), contests("race", "quiz")),
        (contests("race"), contests("quiz")),
        (contests("race"), contests("race") + variant(contests("quiz").replace("\np", ", p"))),
        (NO_TURN, NO_TURN + variant(TURN)),
        (TRACK + variant("session_minutes: 5"), TRACK + variant(ON_LAST)),
        (TRACK + variant(ON_LAST), ON_LAST + variant("session_minutes: 5")),
        (TRACK + variant(ON_LAST), TRACK + variant(ON_LAST) + TURN.replace(", rounds: 3", "")),
    ],
)
def test_release_waits_for_a_newer_app(studio, old, new):
    studio.release("1.0.0", old + "min_app_version: 1.0.0")
    studio.draft("2.0.0", new + "min_app_version: 1.0.0")
    assert [(f["id"], f["severity"]) for f in studio.faults()] == [("old-apps", "warning")]
    assert "error[old-apps]" in studio.run("release", "2.0.0", status=1).stderr
    studio.release("2.0.0", new + "min_app_version: 1.0.1")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", NO_TURN),
        (NO_TURN, WINS),
        (NO_TURN, contests("race")),
        (contests("race", "quiz"), contests("race")),
        (NO_TURN, ON_LAST),
        (TRACK + variant(ON_LAST), TRACK + variant(ON_LAST, "renamed")),
    ],
)
def test_what_apps_can_see_or_have_met_is_free(studio, old, new):
    studio.release("1.0.0", old)
    studio.release("2.0.0", new)


def test_a_win_on_no_space_is_no_end(studio):
    studio.release("1.0.0", WINS)
    studio.draft("2.0.0", SPARE_WIN)
    assert "no longer end the game" in studio.run("release", "2.0.0", status=1).stderr


def test_a_later_version_may_not_let_the_old_apps_back_in(studio):
    studio.release("1.0.0", TRACK)
    studio.release("2.0.0", ON_LAST + "min_app_version: 3.0.0")
    studio.draft("2.0.1", ON_LAST)
    assert "made for 1.0.0" in studio.run("release", "2.0.1", status=1).stderr
    studio.release("2.0.1", ON_LAST + "min_app_version: 2.0.0")


def test_apps_outlive_a_release_with_another_shape_of_board(studio):
    studio.release("1.0.0", TRACK)
    studio.release("2.0.0", NO_TURN)
    studio.draft("3.0.0", ON_LAST)
    assert "made for 1.0.0" in studio.run("release", "3.0.0", status=1).stderr
    studio.release("3.0.0", TRACK)


def test_apps_outlive_a_withdrawal(studio):
    studio.release("1.0.0", TRACK)
    studio.run("withdraw", "1.0.0")
    studio.draft("1.1.0", ON_LAST)
    assert "old-apps" in studio.run("release", "1.1.0", status=1).stderr
