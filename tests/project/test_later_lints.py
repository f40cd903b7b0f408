"""A release can never change, so a lint that came after it has nothing to say about it."""

import pytest

from rulesc.source.finding import Finding
from rulesc.source.lints import LINTS

PLAY = """
dice: {die: {faces: [1, 2, 3]}}
play: {turn: [move_by: die], rounds: 3}
"""
RULES = """
tiles: {prize: {name: Prize, effects: [gain: 10]}}
board: {shape: ring, size: 6, spaces: {2: prize}}
variants: {rich: {set: {coins: {starting: 200}}}}
"""
FEW = ("--matches", "20")
COMMANDS = (
    ("check", "--strict"),
    ("check", "--strict", "rules/test/1.1.0.yaml"),
    ("status",),
    ("show",),
    ("build",),
    ("analyze", *FEW),
    ("analyze", "--variant", "rich", *FEW),
    ("analyze", "--set", "coins.starting=50", *FEW),
    ("play",),
    ("replays", "--out", "replays.json"),
    ("diff", "1.0.0", "1.1.0"),
    ("diff", "1.0.0", "1.1.0", "--impact"),
    ("export", "--out", "rules.xlsx"),
)


def add_lints(monkeypatch, stages):
    def later(*_):
        yield Finding("later", ("name",), "A later error.")
        yield Finding("later", ("players",), "A later warning.", severity="warning")

    for stage in stages:
        monkeypatch.setitem(LINTS, stage, (*LINTS[stage], later))


@pytest.mark.parametrize(
    "play", [PLAY, "assume:" + PLAY.replace("\n", "\n  ")], ids=["stated", "assumed"]
)
def test_no_command_minds_a_later_lint(studio, monkeypatch, play):
    studio.release("1.0.0", RULES + play)
    studio.release("1.1.0", "coins: {starting: 90}", extends="1.0.0")
    # What a release assumes can still be edited, so the lints of that stage do apply.
    add_lints(monkeypatch, LINTS.keys() - {"assumed"})
    for command in COMMANDS:
        assert "A later" not in studio.run(*command).output, command
    studio.draft("1.2.0", extends="1.1.0")
    assert "later" in studio.fault_ids()


def test_a_draft_does_not_answer_for_how_a_release_was_typed(studio, monkeypatch):
    studio.release("1.0.0")
    studio.draft("1.1.0", extends="1.0.0")
    add_lints(monkeypatch, ["typed"])
    assert {fault["file"] for fault in studio.faults()} == {"rules/test/1.1.0.yaml"}


def test_what_is_added_to_a_release_is_still_checked(studio, monkeypatch):
    studio.release("1.0.0", RULES)
    add_lints(monkeypatch, ["stated"])
    file = "rules/test/1.0.0.yaml"
    studio.write(file, studio.read(file) + "assume: {play: {turn: [move_by: die], rounds: 3}}\n")
    for command in ("analyze", "play", "replays"):
        output = studio.run(command, status=1).output
        assert "unknown-die" in output and "A later" not in output
