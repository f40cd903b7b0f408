"""What a reviewer must not miss opens the report on a branch."""

import pytest

from tests.support import commit, git

RACE = "board: {shape: track, size: 9}\ncoins: null\nplay: {turn: [move: 1]}\n"
TARGETS = "targets: {turns: {max: 40}}"


@pytest.fixture
def race(studio):
    studio.release("1.0.0", RACE + TARGETS)
    git("init", "-b", "main")
    commit()
    git("switch", "-c", "work")
    return studio


def opening(studio):
    comment = studio.run("diff", "--base", "main", "--format", "markdown").stdout
    heading, alarms, *_ = [*comment.replace("\\", "").split("\n\n"), ""]
    return alarms.strip() if heading == "### Before you merge" else None


def test_a_sound_branch_raises_no_alarm(race):
    race.draft("1.1.0", "board: {size: 8}\ntargets: {turns: {max: 39}}", extends="1.0.0")
    assert opening(race) is None
    race.run("check", "--base", "main", "--strict")


@pytest.mark.parametrize("released", [False, True])
def test_a_missed_target_comes_first_and_fails_a_strict_check(race, released):
    (race.release if released else race.draft)("1.1.0", "board: {size: 90}", extends="1.0.0")
    assert opening(race).startswith("- test 1.1.0: ")
    assert set(race.fault_ids("--base", "main")) == {"target-missed"}
    race.run("check", "--base", "main", "--strict", status=1)
    commit()
    race.run("check", "--base", "HEAD", "--strict")


@pytest.mark.parametrize(
    ("targets", "expected"),
    [
        ("null", "turns max 40 is gone."),
        ("{turns: {max: 41}}", "turns max 40 is looser."),
        ("{turns: {players: [2]}}", "turns max 40 is gone for 3 and 4 players."),
    ],
)
def test_a_new_version_that_asks_less_says_so(race, targets, expected):
    race.draft("1.1.0", f"targets: {targets}", extends="1.0.0")
    assert opening(race).endswith(expected)


def test_deleting_a_releases_targets_is_a_change(race):
    race.draft("1.0.0", RACE)
    assert opening(race) == "- test 1.0.0: Its targets ask less: turns max 40 is gone."
    race.run("diff", "--base", "main", "--exit-code", status=1)


@pytest.mark.parametrize(("merged", "released"), [(False, True), (True, True), (True, False)])
def test_undoing_a_colleagues_release_comes_first(race, merged, released):
    git("switch", "main")
    race.release("1.1.0", "session_minutes: 77", extends="1.0.0")
    commit()
    git("switch", "work")
    if merged:
        git("merge", "main")
    (race.release if released else race.draft)("1.2.0", "board: {size: 8}", extends="1.0.0")
    assert "the release 1.1.0" in opening(race)
    assert "77" in opening(race)
