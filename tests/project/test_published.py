"""What was published never changes or vanishes in silence."""

import json
import re
import shutil

import pytest

from tests.support import files_under, html_lines

BUNDLE = "site/test/bundles/1.0.0.json"


def changes(studio):
    studio.run("build")
    return "\n".join(html_lines(studio.read("site/test/changes/index.html")))


def forget_what_is_new(studio):
    """Leave the records as the first rulesc wrote them."""
    for path in studio.root.glob("rules/test/released/*.record.json"):
        record = json.loads(path.read_text())
        first = ("format", "game", "version", "date", "bundle", "source", "withdrawn")
        path.write_text(json.dumps({key: record[key] for key in first if key in record}))


@pytest.mark.parametrize(("again", "id"), [(True, "release-changed"), (False, "release-removed")])
def test_a_published_bundle_is_neither_replaced_nor_deleted(studio, again, id):
    studio.release("1.0.0")
    studio.run("build")
    site = files_under("site")
    shutil.rmtree("rules/test/released")
    if again:
        studio.release("1.0.0", "coins: {starting: 5}")
    said = studio.run("build", status=1).stderr
    assert f"{BUNDLE}:1:1: error[{id}]" in said
    assert files_under("site") == site
    assert "delete this file" in said
    (studio.root / BUNDLE).unlink()
    studio.run("build")


@pytest.mark.parametrize(
    "formatter",
    [
        lambda text: text + "\n",
        lambda text: json.dumps(json.loads(text), indent=2),
        lambda text: "\ufeff" + json.dumps(json.loads(text), indent=1).replace("\n", "\r\n"),
    ],
)
def test_a_formatted_bundle_is_still_the_release(studio, formatter):
    studio.release("1.0.0", "tiles: {a: {name: Ä, app: {x: 1.0e-7}}}")
    studio.run("build")
    site = files_under("site")
    for path in ("rules/test/released/1.0.0.bundle.json", BUNDLE):
        studio.write(path, formatter(studio.read(path)))
    studio.run("build")
    assert files_under("site") == site


@pytest.mark.parametrize("older_records", [False, True])
def test_a_hotfix_or_a_withdrawal_rewrites_no_notes(studio, older_records):
    studio.release("1.0.0")
    studio.release("1.2.0", "session_minutes: 5", extends="1.0.0")
    studio.release("2.0.0", "coins: {starting: 7}", extends="1.2.0")
    if older_records:
        forget_what_is_new(studio)
    studio.release("1.3.0", "session_minutes: 9", extends="1.2.0")
    studio.run("withdraw", "1.2.0")
    assert re.findall(r"Since (.*):", changes(studio)) == ["1.2.0", "1.2.0", "1.0.0"]
    studio.run("withdraw", "1.2.0", "--undo")
    assert re.findall(r"Since (.*):", changes(studio)) == ["1.2.0", "1.2.0", "1.0.0"]


def test_older_records_of_one_day_are_told_apart_by_what_they_extend(studio):
    studio.release("1.0.0")
    studio.release("2.0.0", "coins: {starting: 7}", extends="1.0.0")
    studio.release("1.1.0", "session_minutes: 5", extends="1.0.0")
    forget_what_is_new(studio)
    assert re.findall(r"Since (.*):", changes(studio)) == ["1.0.0", "1.0.0"]


def test_the_feed_only_moves_forward(studio):
    studio.write("rules/rulesc.yaml", "base_url: https://example.com/")
    studio.draft("1.0.0")
    studio.draft("1.1.0")
    moments = []
    for command in (
        "release 1.0.0",
        "withdraw 1.0.0",
        "withdraw 1.0.0 --reason Unfair.",
        "withdraw 1.0.0 --undo",
        "release 1.1.0",
    ):
        studio.run(*command.split())
        studio.run("build")
        moments.append(re.search("<updated>(.*?)<", studio.read("site/test/feed.xml"))[1])
    assert moments == sorted(set(moments))


def test_names_that_another_system_cannot_hold(studio):
    studio.release("1.1.0-RC")
    studio.draft("1.1.0-rc")
    assert "error[duplicate-version]" in studio.run("release", "1.1.0-rc", status=1).stderr
    studio.draft("1.0.0", "variants: {com1: {set: {session_minutes: 5}}}", game="aux")
    found = [(f["severity"], f["id"]) for f in studio.faults("--game", "aux")]
    assert found == [("warning", "file-name")] * 2
