"""Runs the manual's commands and compiles its examples, page by page, in a copy of the project.

A `console` block is run, and a line "..." in its output stands for any lines. A `yaml` block
whose first line is "# In PATH" is merged into that file; any other is laid over a small game.
"""

import ast
import os
import re
import shlex
import shutil
from pathlib import Path

import pytest
import yaml

import rulesc
from rulesc.cli import main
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
        if program == "cd":
            os.chdir(*args)
            continue
        assert program == "rulesc"
        result = studio.run(*args)
        pattern = "".join("(.*\n)*" if x == "..." else re.escape(x) + "\n" for x in expected)
        if expected:
            assert re.fullmatch(pattern, result.stdout or result.stderr), result.output


def merged(old, new):
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: merged(old.get(key), value) for key, value in new.items()}
    return new


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_does_what_it_says(branch, page):
    shutil.copytree(REPO / "examples", "examples")
    for language, body in BLOCK.findall(page.read_text()):
        if language == "console":
            run(branch, body)
        elif path := re.match(r"# In (\S+\.yaml)\n", body):
            file = Path(path[1])
            edited = merged(yaml.safe_load(file.read_text()), yaml.safe_load(body))
            file.write_text(yaml.safe_dump(edited, sort_keys=False))
        else:
            assert not fails(found := checked(rules(body)).diagnostics), found


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, REPO / "CHANGELOG.md"], ids=lambda page: page.name)
def test_every_link_leads_to_its_file_and_heading(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_leads_to_every_page():
    readme, *manual = PAGES
    assert [page.name for page in manual if f"](docs/{page.name})" not in readme.read_text()] == []


def test_the_manual_names_every_command_and_public_name():
    commands, scripts = (
        (REPO / "docs" / name).read_text() for name in ("commands.md", "scripts.md")
    )
    assert [name for name in main.list_commands(None) if f"`{name}`" not in commands] == []
    public = set(rulesc.__all__) - {"__version__"}
    assert [name for name in sorted(public) if not re.search(f"`{name}[`(]", scripts)] == []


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
