import pytest

from rulesc.model.language import Phrase
from tests.support import files_under

SOURCE = "rules/wheel/1.0.0.yaml"
STORED = "rules/wheel/released/1.0.0"
FIND = "      unexpected-find: {name: Unexpected find, effects: [gain: 15]}\n"
CHEST = "      open-chest: {name: Open chest, effects: [gain: 25]}\n"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("reward_percent: 38", "reward_percent: 39"),
        ("reward_percent: 38", "reward_percent: 38\n  cost_percent: 100"),
        ("name: Tax", "name: Toll"),
        (FIND + CHEST, CHEST + FIND),
    ],
)
def test_editing_a_release_says_what_to_do_instead(shipped, old, new):
    shipped.edit(SOURCE, old, new)
    [fault] = shipped.faults()
    assert (fault["id"], fault["file"]) == ("release-changed", SOURCE)
    assert "rulesc new 1.2.0" in fault["hint"]
    shipped.run("build", status=1)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("{min: 2, max: 4}", "\n  max: 4  # most\n  min: 2"),
        ("rounds: 20", "rounds: 25"),
        ("assume:", "targets: {seat_gap: {max: 0.05}}\nassume:"),
        (
            "  start: {name: Start}\n  safe: {name: Safe}",
            "  safe: {name: Safe}\n  start: {name: Start}",
        ),
    ],
)
def test_layout_assumptions_and_targets_may_still_change(shipped, old, new):
    shipped.edit(SOURCE, old, new)
    assert shipped.faults() == []


@pytest.mark.parametrize(
    ("path", "content", "fault"),
    [
        (f"{STORED}.bundle.json", "{}", "release-damaged"),
        (f"{STORED}.bundle.json", None, "release-damaged"),
        (f"{STORED}.record.json", "[1]", "release-damaged"),
        (f"{STORED}.record.json", None, "release-damaged"),
        (f"{STORED}.record.json", '{"format": 3}', "newer-format"),
        (SOURCE, None, "release-removed"),
    ],
)
def test_a_damaged_release_fails(shipped, path, content, fault):
    shipped.write(path, content) if content else (shipped.root / path).unlink()
    assert fault in shipped.fault_ids()
    shipped.run("build", status=1)


def test_a_release_is_never_compiled_or_linted_again(studio, monkeypatch):
    studio.release("1.0.0", "tiles: {unused: {name: A}}")
    monkeypatch.setattr("rulesc.words.phrases.effects.NOTHING_HAPPENS", Phrase("all is quiet"))
    studio.run("build", "--strict")
    assert "Nothing happens." in studio.read("site/test/latest.json")


def test_releasing_twice_changes_nothing(studio):
    studio.release("1.0.0")
    before = files_under("rules")
    assert "already released" in studio.run("release", "1.0.0").stdout
    assert files_under("rules") == before


def test_a_faulty_draft_or_one_that_extends_a_draft_is_refused(studio):
    studio.draft("1.0.0")
    studio.draft("1.1.0", extends="1.0.0")
    studio.draft("1.2.0", "players: 3")
    assert "error[extends-draft]" in studio.run("release", "1.1.0", status=1).stderr
    studio.run("release", "1.2.0", status=1)
    assert not (studio.root / "rules/test/released").exists()


def test_versions_are_in_semver_order_and_latest_is_no_prerelease(studio):
    for version in ("1.9.0", "1.10.0-rc.1", "1.10.0", "1.11.0-rc.1"):
        studio.release(version)
    studio.run("build")
    index = studio.json("site/test/index.json")
    assert [v["version"] for v in index["versions"]] == [
        "1.11.0-rc.1",
        "1.10.0",
        "1.10.0-rc.1",
        "1.9.0",
    ]
    assert index["latest"] == studio.bundle("latest")["version"] == "1.10.0"


@pytest.mark.parametrize(
    ("old", "new", "at", "said"),
    [
        ("reward_percent: 38", "reward_percent: 50", None, "Rewards pay 50% (was 38%)"),
        ("Tax, effects: [lose: 10]", "Tax, effects: [lose: 11]", None, "Tax (15): lose 22"),
        ("    13: safe", "    13: tax", None, "Space 13 is now Tax"),
        ("chest, effects: [gain: 25]", "chest, effects: [move: 2]", None, "Open chest"),
        ("name: The wheel board game", "name: Wheel", None, "Wheel"),
        ("starting: 100", "starting: lots", None, "must be a whole number"),
        (FIND + CHEST, CHEST + FIND, "    cards:", "cards are listed in another order"),
    ],
)
def test_the_error_points_at_the_edit_and_names_it(shipped, old, new, at, said):
    shipped.edit(SOURCE, old, new)
    [fault] = shipped.faults(SOURCE)
    assert (at or new) in shipped.read(SOURCE).splitlines()[fault["line"] - 1]
    assert said in fault["message"]
    assert "git" not in fault["hint"]


@pytest.mark.parametrize("edit", ["starting: 5", "starting: [5"])
def test_restore_undoes_the_edit_and_keeps_it_as_a_draft(studio, edit):
    source = "rules/test/1.0.0.yaml"
    studio.release("1.0.0")
    before = studio.read(source)
    studio.edit(source, "starting: 100", edit)
    studio.run("restore", "1.0.0")
    assert (studio.read(source), studio.faults(source)) == (before, [])
    kept = before.replace("starting: 100", edit).replace("1.0.0", "1.1.0")
    assert studio.read("rules/test/1.1.0.yaml") == f"# Copied from version 1.0.0.\n{kept}"
    assert "already" in studio.run("restore", "1.0.0").stdout


def test_the_error_for_an_edited_or_missing_release_names_restore(studio):
    studio.release("1.0.0")
    studio.edit("rules/test/1.0.0.yaml", "starting: 100", "starting: 5")
    assert "rulesc restore 1.0.0" in studio.run("diff", status=1).stderr
    (studio.root / "rules/test/1.0.0.yaml").unlink()
    assert "rulesc restore 1.0.0" in studio.faults()[0]["hint"]
    studio.run("restore", "1.0.0")
    assert studio.faults() == []


def test_a_record_without_a_copy_cannot_restore(shipped):
    shipped.edit(SOURCE, "starting: 100", "starting: 5")
    before = files_under("rules")
    assert "no copy" in shipped.run("restore", "1.0.0", status=2).stderr
    assert files_under("rules") == before


def test_a_release_whose_base_is_edited_points_to_that(studio):
    studio.release("1.0.0")
    studio.release("1.1.0", "variants: {big: {name: Big, set: {players: {max: 8}}}}", "1.0.0")
    studio.edit("rules/test/1.0.0.yaml", "starting: 100", "starting: 5")
    base, other = studio.faults()
    assert "rulesc restore 1.0.0" in base["hint"]
    assert "here or in 1.0.0, which it extends" in other["message"]
    assert other["hint"].endswith("First undo the edit that changed 1.0.0.")


@pytest.mark.parametrize("kind", ["record", "bundle"])
def test_a_sync_tools_copy_among_the_releases_is_named(studio, kind):
    studio.release("1.0.0")
    copy = f"1.0.0-DESKTOP-AB12CD.{kind}.json"
    studio.write(
        f"rules/test/released/{copy}", studio.read(f"rules/test/released/1.0.0.{kind}.json")
    )
    assert studio.faults()[0]["hint"].startswith(f"Delete {copy}: it looks like a sync tool's copy")
