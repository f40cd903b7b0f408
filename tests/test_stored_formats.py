"""What users stored with an earlier rulesc must open, whole, in every later one.

Never edit a folder `fixtures/format-*`. For a new format, add another.
`format-1-additions` has what format 1 gained later: rules, replays, a translation and exports.
`format-1-history`, from 6e77ffe, has withdrawals, plural forms in CLDR's order, and assumptions.
`format-1-skill` says who plays, and has targets for skill, leads, ties and the goal.
`format-1-party` has every rule of party boards: releases, replays and a saved match.
`format-1-party-sheets` has a party board's exports, each with the same five edits.
`format-2-schedules` has an event, a rollout, a withdrawn event, and a season now for everyone.
"""

import json
import shutil

import polib
import pytest
import yaml

from tests.support import FIXTURES, files_under

PROJECTS = sorted(rules.parent for rules in FIXTURES.glob("format-*/rules"))


@pytest.fixture(params=PROJECTS, ids=lambda folder: folder.name)
def stored(request, studio):
    shutil.copytree(request.param / "rules", "rules")
    return request.param


def holds(later, earlier):
    """A later rulesc may add keys and word its sentences otherwise, and nothing more."""
    if isinstance(earlier, dict):
        kept = [key for key in earlier if key not in ("reads", "explanations")]
        return all(key in later and holds(later[key], earlier[key]) for key in kept)
    if isinstance(earlier, list):
        return len(later) == len(earlier) and all(map(holds, later, earlier))
    return later == earlier


def test_releases_are_published_unchanged(studio, stored):
    studio.run("build", "--drafts")
    site, bundles = files_under("site"), sorted(stored.glob("rules/*/released/*.bundle.json"))
    assert bundles
    for path in bundles:
        game, version = path.parent.parent.name, path.name.removesuffix(".bundle.json")
        assert site[f"{game}/bundles/{version}.json"] == path.read_bytes()
        assert f"{game}/{version}/index.html" in site
    index = json.loads((stored / "sampler-index.json").read_text())
    for entry in index["versions"]:
        for words in entry.get("languages", {}).values():
            # A words file may be worded better at any time.
            del words["sha256"]
    assert holds(studio.json("site/sampler/index.json"), index)
    assert files_under("rules") == files_under(stored / "rules")


def test_source_digests_still_match_after_a_change_of_layout(studio, stored):
    for path in studio.root.glob("rules/*/*.*"):
        path.write_bytes(b"\n" + path.read_bytes())
    assert studio.faults() == []


def test_rules_files_still_compile_to_the_same_rules(studio, stored):
    for folder in studio.root.glob("rules/*/released"):
        shutil.rmtree(folder)
    for path in stored.glob("rules/*/released/*.bundle.json"):
        earlier = json.loads(path.read_bytes())
        assert holds(studio.bundle(earlier["version"], "--game", earlier["game"]), earlier)


ADDITIONS = FIXTURES / "format-1-additions"


@pytest.fixture
def additions(studio):
    shutil.copytree(ADDITIONS, studio.root, dirs_exist_ok=True)
    return studio


@pytest.mark.parametrize("file", ["sampler-match.json", "goose-replays.json"])
def test_stored_replays_still_verify(additions, file):
    assert additions.run("verify", file).stdout.startswith("No difference")


def test_a_stored_translation_is_still_used_and_kept(additions):
    before = polib.pofile("rules/sampler/translations/ru.po").translated_entries()
    additions.run("translate")
    after = polib.pofile("rules/sampler/translations/ru.po").translated_entries()
    assert {(e.msgid, e.msgstr) for e in after} == {(e.msgid, e.msgstr) for e in before}
    additions.run("build")
    words, stored = (
        additions.json(path)
        for path in ("site/sampler/words/1.1.0.ru.json", "sampler-words.ru.json")
    )
    assert words.keys() >= stored.keys()
    for tile in ("keeper", "prize", "event"):
        assert words["tiles"][tile] == stored["tiles"][tile]


@pytest.mark.parametrize("path", ["sampler.xlsx", "sampler-sheets"])
def test_a_stored_export_still_gives_its_one_edit(additions, path):
    additions.run("import", path, "--into", "1.2.0")
    written = yaml.safe_load(additions.read("rules/sampler/1.2.0.yaml"))
    assert written == {
        "format": 1,
        "version": "1.2.0",
        "extends": "1.1.0",
        "coins": {"starting": 70},
    }


@pytest.mark.parametrize("file", ["sampler-replays.json", "race-replays.json"])
def test_stored_replays_of_party_boards_still_verify(studio, file):
    shutil.copytree(FIXTURES / "format-1-party", studio.root, dirs_exist_ok=True)
    assert studio.run("verify", file).stdout.startswith("No difference")


@pytest.mark.parametrize("path", ["party.xlsx", "party-sheets"])
def test_a_stored_export_of_a_party_board_still_gives_its_edits(studio, path):
    stored = FIXTURES / "format-1-party-sheets"
    studio.write("rules/party/1.0.0.yaml", (stored / "party.yaml").read_text("utf-8"))
    assert "sheet-" not in studio.run("import", stored / path, "--into", "1.1.0").stderr
    assert yaml.safe_load(studio.read("rules/party/1.1.0.yaml")) == {
        "format": 1,
        "version": "1.1.0",
        "extends": "1.0.0",
        "values": {"toll": 6},
        "tiles": {
            "bog": {"colour": "#aa3322", "effects": [{"lose": "$toll"}]},
            "gull": {
                "effects": [{"take": {"amount": "$toll", "from": "richest", "per": "shells"}}]
            },
        },
        "board": {"paths": {24: [11, 12]}},
    }


def test_a_stored_record_still_restores_its_rules(additions):
    additions.edit("rules/sampler/1.1.0.yaml", "lose: 15", "lose: 16")
    additions.run("restore", "1.1.0")
    assert "lose: 15" in additions.read("rules/sampler/1.1.0.yaml")


@pytest.fixture
def history(studio):
    shutil.copytree(FIXTURES / "format-1-history", studio.root, dirs_exist_ok=True)
    return studio


@pytest.mark.parametrize("file", ["sampler-match.json", "sampler-replays.json"])
def test_stored_replays_with_variants_and_assumptions_still_verify(history, file):
    assert history.run("verify", file).stdout.startswith("No difference")


def test_stored_plural_forms_keep_their_meaning(history):
    for _ in range(2):
        latvian, hebrew = (
            history.run("show", "1.2.0", "--language", x).stdout for x in ("lv", "he")
        )
        assert {"Samaksā 10 monētu.", "Atrodi 21 monētu."} <= set(latvian.splitlines())
        assert "שלמו 10 מטבעות." in hebrew
        history.run("translate")


@pytest.mark.parametrize("path", ["sampler.xlsx", "sampler-sheets"])
def test_a_stored_export_with_no_edit_changes_nothing(history, path):
    before = files_under("rules")
    history.run("import", path, "--into", "1.4.0")
    assert files_under("rules") == before


def test_a_stored_withdrawal_can_be_undone_and_raises_the_revision(history):
    history.run("withdraw", "1.1.0", "--undo")
    history.run("build")
    stored, built = map(history.json, ("sampler-index.json", "site/sampler/index.json"))
    assert built["revision"] == stored["revision"] + 1


@pytest.mark.parametrize(
    ("variant", "skill", "more"),
    [((), "random", set()), (("--variant", "expert"), "good", {"skill_wins"})],
)
def test_a_stored_skill_still_plays_and_meets_its_targets(studio, variant, skill, more):
    shutil.copytree(FIXTURES / "format-1-skill", studio.root, dirs_exist_ok=True)
    found = json.loads(studio.run("analyze", *variant, "--matches", 2000, "--format=json").stdout)
    assert found["results"][0]["skill"] == skill
    metrics = {"leader_wins", "lead_changes", "ties", "goal_reached"} | more
    assert {target["metric"] for target in found["targets"]} == metrics
