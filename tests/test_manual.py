"""Runs the manual's commands and compiles its examples, page by page, in a copy of the project.

A `console` block is run, and a line "..." in its output stands for any lines. A `yaml` block
whose first line is a comment with a path is saved there; any other is laid over a small game.
"""

import re
import shlex
import shutil

import pytest

from rulesc.diagnostics import fails
from tests.support import REPO, checked, commit, rules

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
    if (REPO / "examples").is_dir():
        shutil.copytree(REPO / "examples", "examples")
        commit()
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
