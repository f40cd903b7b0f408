import os
import subprocess

import pytest
import yaml

from tests.servers import node_tool
from tests.support import files_under, git


@pytest.mark.parametrize(
    ("folder", "id", "name"),
    [
        ("river-race", "river-race", "River race"),
        ("Café d'Or: #2", "cafe-dor-2", "Café d'Or: #2"),
        ("Гонка", "my-game", "Гонка"),
        ("2048", "2048", "2048"),
        ("null", "null", "Null"),
        ("schemas", "schemas-game", "Schemas"),
        ("aux", "aux-game", "Aux"),
        ('{x} "@NAME@" *a*', "x-name-a", 'X "@NAME@" *a*'),
        ("30 coins", "30-coins", "30 coins"),
        ("___", "my-game", "My game"),
        (os.fsdecode(b"a\xff\nb"), "a-b", "A b"),
        ("x" * 200, "x" * 60, "X" + "x" * 59),
    ],
)
def test_a_draft_is_named_after_any_folder(studio, monkeypatch, folder, id, name):
    studio.run("init", folder, "--draft")
    monkeypatch.chdir(folder)
    studio.edit(f"{folder}/rules/{id}/1.0.0.yaml", "gain: 10", "gain: 25")
    studio.run("check", "--strict")
    assert studio.bundle()["name"] == name


def test_plain_init_releases_and_mentions_draft(studio):
    said = studio.run("init", "my project").stderr
    assert "--draft" in said
    assert said.endswith('Next:\n  cd "my project"\n  rulesc build\n')
    assert (studio.root / "my project/rules/my-game/released/1.0.0.bundle.json").is_file()


def test_a_game_is_added_with_word_of_what_that_changes(studio):
    studio.run("init", "--draft")
    said = studio.run("init", "--game", "second", "--draft").stderr
    studio.run("show", status=2)
    line = said.partition("rules/rulesc.yaml: ")[2].splitlines()[0]
    studio.write("rules/rulesc.yaml", studio.read("rules/rulesc.yaml") + line)
    assert studio.bundle()["name"] == "Project"
    assert studio.bundle("--game", "second")["name"] == "Second"
    before = files_under(".")
    assert "already has the game second" in studio.run("init", "--game", "second").stderr
    assert files_under(".") == before


@pytest.mark.parametrize(
    ("in_git", "args", "top", "rules"),
    [
        (False, ["--rules", "game/rules"], ".", "game/rules"),
        (False, ["new", "--rules", "game/rules"], "new", "game/rules"),
        (True, ["--rules", "game/rules"], ".", "game/rules"),
        (True, ["a/b"], ".", "a/b/rules"),
    ],
)
def test_the_workflow_goes_where_github_runs_it(studio, in_git, args, top, rules):
    if in_git:
        git("init")
    studio.run("init", *args)
    workflow = yaml.safe_load(studio.read(f"{top}/.github/workflows/rules.yml"))
    assert workflow["jobs"]["review"]["steps"][1]["with"] == {"rules": rules}


@pytest.mark.parametrize("home", ["", "game/"])
def test_prettier_leaves_what_rulesc_wrote_alone(studio, home):
    rules = ("--rules", f"{home}rules")
    studio.run("init", *rules)
    studio.run("build", *rules)
    ours = [f"{home}{folder}" for folder in ("site", "schemas", "rules/my-game/released")]
    before = list(map(files_under, ours))
    prettier = node_tool("prettier/bin/prettier.cjs")
    subprocess.run(["node", prettier, "--write", "."], check=True, capture_output=True)
    assert "{ min: 2, max: 4 }" in studio.read(f"{home}rules/my-game/1.0.0.yaml")
    assert list(map(files_under, ours)) == before
    studio.run("build", "--check", "--strict", *rules)
