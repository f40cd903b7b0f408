"""What is printed is safe in GitHub's log, and `--out` keeps it in a file."""

import json
import re

import pytest

from tests.support import files_under, html_lines

NAME = "::error::x ##[error]y"
GAME = {
    "name": NAME,
    "coins": None,
    "tiles": {"prize": {"name": NAME, "effects": [{"move": 1}]}},
    "board": {"shape": "track", "size": 6, "spaces": {"2": "prize"}},
    "play": {"turn": [{"move": 1}]},
}
TWO = ("--players", 2)


@pytest.fixture
def named(studio):
    studio.release("1.0.0", GAME)
    studio.draft("1.1.0", f"tiles: {{prize: {{effects: [move: 2]}}}}\nname: ' {NAME}'", "1.0.0")
    return studio


@pytest.mark.parametrize(
    "args",
    [
        *(["show", "--format", format] for format in ("text", "markdown", "json")),
        *(["play", "--format", format] for format in ("text", "json", "html")),
        *(["analyze", *TWO, "--format", format] for format in ("text", "markdown", "html")),
        *(["diff", "--format", format] for format in ("text", "markdown", "json")),
        ["replays"],
        ["show", "--variant", NAME],
    ],
)
def test_no_text_is_taken_for_a_workflow_command(named, monkeypatch, args):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    result = named.run(*args, status=None)
    assert "error" in result.output
    assert not re.search(r"^\s*::\w+.*::|##\[", result.output, re.MULTILINE)
    if "json" in args or args == ["replays"]:
        assert NAME in json.dumps(json.loads(result.stdout))


def test_a_printed_page_still_reads_the_same(named):
    named.run("analyze", *TWO, "--out", "report.html")
    printed = named.run("analyze", *TWO, "--format", "html").stdout
    assert html_lines(printed) == html_lines(named.read("report.html"))


def test_a_quoted_line_is_no_command_but_our_annotation_is(studio):
    studio.draft("1.0.0", {"session_minutes": NAME})
    assert "##[" not in studio.run("check", status=1).output
    assert studio.run("check", "--format", "github", status=1).stdout.startswith("::error file=")


def test_a_bundle_keeps_its_bytes(named, monkeypatch):
    stored = files_under("rules/test/released")["1.0.0.bundle.json"]
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)
    assert named.run("show", "1.0.0", "--format", "json").stdout_bytes == stored
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    named.run("show", "1.0.0", "--out", "kept/bundle.json")
    assert files_under("kept") == {"bundle.json": stored}


@pytest.mark.parametrize(
    ("args", "file", "format"),
    [
        (["show"], "rules.md", "markdown"),
        (["show", "--format", "text"], "rules.md", "text"),
        (["play"], "play.html", "html"),
        (["play"], "match.txt", "text"),
        (["analyze", *TWO], "report.html", "html"),
        (["diff", "--exit-code"], "changes.json", "json"),
    ],
)
def test_out_holds_in_utf_8_what_would_be_printed(studio, args, file, format):
    studio.release("1.0.0", GAME | {"name": "Gęś", "tiles": {"prize": {"name": "賞"}}})
    studio.draft("1.1.0", "name: Żółw", "1.0.0")
    printed = studio.run(*args, "--format", format, status=None)
    kept = studio.run(*args, "--out", file, status=printed.exit_code)
    assert (kept.stdout, studio.read(file)) == ("", printed.stdout)


@pytest.mark.parametrize(
    "args",
    [
        ["9.9.9", "--out", "earlier.txt"],
        ["--out", "rules/test/released/1.0.0.bundle.json"],
        ["--out", "other.yaml"],
        ["own.json", "--out", "own.json"],
    ],
)
def test_out_harms_neither_rules_nor_after_a_failure_the_earlier_file(named, args):
    for name in ("earlier.txt", "other.yaml", "own.json"):
        named.write(name, "mine")
    before = files_under(".")
    named.run("show", *args, status=2)
    assert files_under(".") == before
