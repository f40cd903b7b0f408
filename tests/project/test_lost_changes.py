"""No change is lost, or shipped again, in silence."""

import pytest

POORER = "coins: {starting: 50}"
SAID = "Each player starts with 50 coins (was 100)"


@pytest.fixture
def rolled_back(studio):
    studio.release("1.0.0")
    studio.release("1.1.0", POORER, extends="1.0.0")
    studio.run("withdraw", "1.1.0")
    return studio


def test_a_draft_on_a_withdrawn_release_lists_what_comes_back(rolled_back):
    rolled_back.draft("1.2.0", "session_minutes: 5", extends="1.1.0")
    rolled_back.draft("1.3.0", extends="1.2.0")
    faults = rolled_back.faults()
    assert [(f["id"], SAID in f["message"]) for f in faults] == [("extends-withdrawn", True)] * 2
    rolled_back.run("release", "1.2.0", "--strict", status=1)
    assert SAID in rolled_back.run("release", "1.2.0").stderr


def test_a_draft_that_mends_the_withdrawn_change_is_quiet(rolled_back):
    rolled_back.draft("1.2.0", "coins: {starting: 80}", extends="1.1.0")
    assert rolled_back.faults() == []


def test_new_says_what_it_leaves_out(rolled_back):
    said = rolled_back.run("new", "1.1.1").stderr
    assert "1.1.0 (withdrawn) are left out" in said
    assert "rulesc new 1.1.1 --from 1.1.0" in said


def test_a_withdrawal_that_rolls_nothing_back_says_so(studio):
    studio.release("1.0.0")
    studio.release("1.1.0", POORER, extends="1.0.0")
    studio.release("1.2.0", "session_minutes: 5", extends="1.1.0")
    assert "1.2.0, builds on 1.1.0" in studio.run("withdraw", "1.1.0").stderr


def test_a_hotfix_on_an_old_line_is_missed_until_it_is_made_again(studio):
    studio.release("1.0.0")
    studio.release("2.0.0", "session_minutes: 5", extends="1.0.0")
    studio.draft("1.1.0", POORER, extends="1.0.0")
    assert SAID in studio.run("release", "1.1.0").stderr
    assert SAID in studio.run("status").stdout
    studio.release("2.1.0", POORER, extends="2.0.0")
    studio.release("2.2.0", "coins: {starting: 60}", extends="2.1.0")
    assert "lacks" not in studio.run("status").stdout


def test_release_tests_the_targets(shipped):
    edit = "targets: {broke: {max: 0.03}}\nbalance: {penalty_percent: 900}"
    shipped.draft("1.2.0", edit, extends="1.0.0", game="wheel")
    assert "[target-missed]" in shipped.run("release", "1.2.0", "--strict", status=1).stderr
    assert not (shipped.root / "rules/wheel/released/1.2.0.record.json").exists()
    assert "warning[target-missed]" in shipped.run("release", "1.2.0").stderr


def test_a_target_that_cannot_be_tested_is_a_warning(studio):
    studio.draft("1.0.0", "targets: {turns: {max: 9}}")
    assert "could not be tested" in studio.run("release", "1.0.0").stderr


def test_a_path_means_the_file_as_it_stands(shipped):
    source = "rules/wheel/1.0.0.yaml"
    shipped.write("before.yaml", shipped.read(source))
    shipped.edit(source, "Small prize, effects: [gain: 10]", "Small prize, effects: [gain: 99]")
    for args in (["before.yaml", source], [source]):
        result = shipped.run("diff", *args, "--exit-code", status=1)
        assert "gain 38 (was 4)" in result.stdout
        assert "warning[release-changed]" in result.stderr
    assert "Gain 38 coins" in shipped.run("show", source).stdout
    assert "Gain 38 coins" not in shipped.run("show", "1.0.0").stdout


@pytest.mark.parametrize(
    "name",
    [
        "1.0.0-DESKTOP-AB12CD",
        "1.0.0 (conflicted copy 2026-01-02)",
        "1.0.0 2",
        "1.0.0 - Copy",
        "1.0.0.sync-conflict-20260102-120000-ABCDEFG",
    ],
)
def test_a_sync_tools_copy_is_not_taken_for_a_version(studio, name):
    studio.write(f"rules/test/{name}.yaml", studio.draft("1.0.0").read_text())
    [fault] = studio.faults()
    assert "sync tool's copy of 1.0.0.yaml" in fault["hint"]
    assert "version:" not in fault["hint"]


def test_a_network_drives_own_folders_are_passed_over(studio):
    studio.release("1.0.0")
    for folder in ("rules", "rules/test", "rules/test/released"):
        studio.write(f"{folder}/@eaDir/1.0.0.yaml/SYNOINDEX", "")
    studio.run("build", "--strict")


def test_a_restored_edit_says_what_it_undoes(studio):
    studio.release("1.0.0", "session_minutes: 5")
    studio.release("1.1.0", POORER, extends="1.0.0")
    studio.edit("rules/test/1.0.0.yaml", "session_minutes: 5", "session_minutes: 6")
    studio.run("restore", "1.0.0")
    [fault] = studio.faults()
    assert (fault["id"], fault["line"], SAID in fault["message"]) == ("skips-predecessor", 1, True)
    studio.edit("rules/test/1.2.0.yaml", "starting: 100", "starting: 50")
    assert studio.faults() == []


def test_a_whole_copy_of_a_withdrawn_release_lists_what_comes_back(rolled_back):
    rolled_back.run("new", "--full", "--from", "1.1.0")
    [fault] = rolled_back.faults()
    assert (fault["id"], SAID in fault["message"]) == ("extends-withdrawn", True)
    rolled_back.edit("rules/test/1.2.0.yaml", "# Copied from version 1.1.0.\n", "")
    assert rolled_back.faults() == []


@pytest.mark.parametrize("origin", ["0.9.0", "1.2.0", "3.0.0", "../x"])
def test_an_origin_that_cannot_be_is_only_a_comment(rolled_back, origin):
    rolled_back.run("new", "--full", "--from", "1.1.0")
    rolled_back.edit("rules/test/1.2.0.yaml", "version 1.1.0.", f"version {origin}.")
    assert rolled_back.faults() == []
