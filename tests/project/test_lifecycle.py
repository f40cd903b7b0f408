import xml.etree.ElementTree as ET

import pytest

from tests.support import html_lines

MINOR = "coins: {starting: 50}"


def rules_only(bundle):
    """A release keeps the sentences of the rulesc that made it, so they are left out."""
    if isinstance(bundle, list):
        return [rules_only(item) for item in bundle]
    if not isinstance(bundle, dict):
        return bundle
    left_out = ("version", "notes", "reads", "explanations")
    return {key: rules_only(value) for key, value in bundle.items() if key not in left_out}


def test_new_extends_the_predecessor_and_changes_nothing(shipped):
    shipped.run("new", "1.2.0")
    assert "extends: 1.0.0" in shipped.read("rules/wheel/1.2.0.yaml")
    shipped.run("diff", "1.0.0", "1.2.0", "--exit-code")
    shipped.run("new", "2.0.0-rc.1")
    shipped.run("new", "2.0.0-RC.1", status=2)
    assert "1.3.0" in shipped.run("new", "1.3", status=2).stderr
    shipped.run("new", "0.9.0", "--from", "1.0.0", status=2)


@pytest.mark.parametrize(
    ("game", "start"), [("wheel", "1.1.0"), ("wwb", "1.0.0"), ("odd", "1.0.0")]
)
def test_full_writes_the_same_game_out_whole(shipped, game, start):
    shipped.draft("0.1.0", game="odd")
    odd = r'tiles: {a: {name: "null", note: "a \nb\e", app: {"08": "1e3", "7": "no", x: 1.0e-7}}}'
    shipped.draft("1.0.0", odd, extends="0.1.0", game="odd")
    shipped.run("new", "2.0.0", "--from", start, "--full", "--game", game)
    assert "extends" not in shipped.read(f"rules/{game}/2.0.0.yaml")
    before, after = (shipped.bundle(version, "--game", game) for version in (start, "2.0.0"))
    assert rules_only(after) == rules_only(before)


def test_too_small_a_bump_warns_and_cannot_be_released(studio):
    studio.release("1.0.0")
    studio.draft("1.0.1", MINOR, extends="1.0.0")
    [fault] = studio.faults()
    assert (fault["severity"], fault["id"]) == ("warning", "bump-too-small")
    assert "1.1.0" in fault["hint"]
    assert "error[bump-too-small]" in studio.run("release", "1.0.1", status=1).stderr


@pytest.mark.parametrize(("first", "second"), [("0.1.0", "0.1.1"), ("1.0.0", "1.0.1-rc.1")])
def test_early_versions_and_prereleases_are_free(studio, first, second):
    studio.release(first)
    studio.release(second, "play: {chain: true}", extends=first)
    assert studio.faults() == []


def test_skipping_the_predecessor_says_what_is_lost(studio):
    studio.release("1.0.0")
    studio.release("1.1.0", MINOR, extends="1.0.0")
    studio.draft("1.2.0", "session_minutes: 5", extends="1.0.0")
    [fault] = studio.faults()
    assert fault["id"] == "skips-predecessor"
    assert "Each player starts with 50 coins (was 100)" in fault["message"]
    studio.run("withdraw", "1.1.0")
    assert studio.faults() == []


def test_a_withdrawn_version_stays_downloadable_and_latest_goes_down(studio):
    studio.release("1.0.0")
    studio.release("1.1.0", MINOR, extends="1.0.0")
    studio.run("build")
    bundle = studio.read("site/test/bundles/1.1.0.json")
    assert "latest: 1.0.0" in studio.run("withdraw", "1.1.0", "--reason", "Too poor.").stdout
    studio.run("build")
    index = studio.json("site/test/index.json")
    assert (index["latest"], index["versions"][0]["status"]) == ("1.0.0", "withdrawn")
    assert studio.read("site/test/bundles/1.1.0.json") == bundle
    assert "latest: none" in studio.run("withdraw", "1.0.0").stdout
    studio.run("build")
    assert not (studio.root / "site/test/latest.json").exists()
    assert "latest: 1.1.0" in studio.run("withdraw", "1.1.0", "--undo").stdout


def test_a_draft_cannot_be_withdrawn(shipped):
    assert "draft" in shipped.run("withdraw", "1.1.0", status=2).stderr


def test_patch_notes_are_for_players(shipped):
    shipped.edit("rules/wheel/1.1.0.yaml", "balance:", "balance:\n  reward_percent: 38")
    shipped.run("release", "1.1.0")
    shipped.release("1.1.1", "tiles: {tax: {app: {art: x}}}", extends="1.1.0", game="wheel")
    shipped.run("build")
    text = "\n".join(html_lines(shipped.read("site/wheel/changes/index.html")))
    marks = (
        "It plays the same as 1.1.0.",
        "Setbacks sting",
        "Penalties use 180%",
        "Grand prize (21)",
    )
    assert sorted(marks, key=text.index) == list(marks)
    assert not any(word in text for word in ("minor", "app keys", "requires"))
    assert not (shipped.root / "site/wheel/feed.xml").exists()


def test_the_feed_is_atom(studio):
    studio.write("rules/rulesc.yaml", "base_url: https://example.com/rules")
    studio.release("1.0.0", r'{name: "A & <b>\e", notes: "**Hi** <i>"}')
    studio.run("build")
    atom = {"": "http://www.w3.org/2005/Atom"}
    [entry] = ET.fromstring(studio.read("site/test/feed.xml")).findall("entry", atom)
    assert entry.findtext("id", namespaces=atom) == "https://example.com/rules/test/1.0.0/"
    assert entry.findtext("title", namespaces=atom) == r"A & <b>\x1b 1.0.0"
    assert "<strong>Hi</strong> &lt;i&gt;" in entry.findtext("content", namespaces=atom)
