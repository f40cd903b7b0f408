"""Runs the manual's commands and compiles its examples, page by page, in a copy of the project.

A `console` block is run, and a line "..." in its output stands for any lines. A `yaml` block
whose first line is a comment with a path is saved there; any other is laid over a small game.
"""

import ast
import re
import shlex
import shutil

import pytest

from rulesc.diagnostics import fails
from rulesc.project import resources
from rulesc.words.placeholders import EVERY_PLACEHOLDER
from tests.support import REPO, checked, rules

PAGES = [REPO / "README.md", *sorted((REPO / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(console|yaml)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def run(studio, session):
    for entry in re.split(r"^\$ ", session, flags=re.MULTILINE)[1:]:
        command, *expected = entry.splitlines()
        program, *args = shlex.split(command, comments=True)
        assert program == "rulesc"
        result = studio.run(*args, status=1 if command.endswith("# exits 1") else 0)
        pattern = "".join("(.*\n)*" if x == "..." else re.escape(x) + "\n" for x in expected)
        if expected:
            assert re.fullmatch(pattern, result.stdout or result.stderr), result.output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_does_what_it_says(branch, page):
    shutil.copytree(REPO / "examples", "examples")
    text = page.read_text()
    for language, body in BLOCK.findall(text):
        if language == "console":
            run(branch, body)
        elif path := re.match(r"# (\S+\.yaml)\n", body):
            branch.write(path[1], body)
        else:
            assert not fails(found := checked(rules(body)).diagnostics), found
    links = re.findall(r"\]\((?!https?:)([^)#]+)", text)
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_format_page_has_every_key_and_placeholder():
    page = (REPO / "docs/format.md").read_text() + (REPO / "docs/analysis.md").read_text()
    keys = resources.schema("rules").keys | resources.schema("settings").keys
    assert [key for key in sorted(keys) if not re.search(f"`{key}[`:]", page)] == []
    assert [name for name in EVERY_PLACEHOLDER if f"`{{{name}}}`" not in page] == []


def test_the_diagnostics_page_has_every_id():
    # Unparsing drops the comments.
    paths = (REPO / "rulesc").rglob("*.py")
    source = "".join(ast.unparse(ast.parse(path.read_bytes())) for path in paths)
    raised = re.findall(
        r"(?:\.error|\.warning|Finding|diagnostic)\((?:severity, |'warning', )?'([a-z-]+)'", source
    )
    nouns = ("effect", "tile", "deck", "die", "wheel", "counter", "tag", "marker", "contest")
    built = {f"unknown-{noun}" for noun in nouns}
    listed = re.findall(r"^\| (`.*?) \|", (REPO / "docs/diagnostics.md").read_text(), re.MULTILINE)
    assert set(re.findall(r"[a-z-]+", " ".join(listed))) == {*raised, *built} - {"error", "warning"}
