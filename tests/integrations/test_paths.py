"""What init writes for other tools holds for any folder's name, and on any drive."""

import os
import subprocess
from pathlib import Path

import pytest
import yaml

from rulesc.cli import site_hook
from tests.support import REPO, commit, git, program

NAMES = ["my rules", "#1", "!x", "[a]", '"q"', "a\\b", "règles *"]


@pytest.mark.parametrize("name", NAMES)
def test_git_and_the_workflow_find_the_rules_folder(studio, name):
    git("init", "-b", "trunk")
    studio.run("init", "--rules", name)
    asked = git("check-attr", "text", "--", f"{name}/my-game/released/1.0.0.bundle.json", "a/b/c")
    assert [line.split()[-1] for line in asked.stdout.splitlines()] == ["unset", "unspecified"]
    assert asked.stderr == ""
    workflow = yaml.safe_load(studio.read(".github/workflows/rules.yml"))
    assert workflow["jobs"]["review"]["steps"][1]["with"]["rules"] == name


@pytest.mark.parametrize("name", ["my rules", "[a]"])
def test_prettier_leaves_the_releases_alone(studio, name):
    studio.run("init", "--rules", f"{name}/{name}")
    prettier = REPO / "tests/node_modules/prettier/bin/prettier.cjs"
    command = [program("node"), prettier, "--list-different", "**/*.json"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "")


def test_the_workflow_runs_on_the_default_branch_and_in_a_merge_queue(studio):
    git("init", "-b", "trunk")
    git("commit", "--allow-empty", "-m", "Start")
    studio.run("init")
    # To YAML 1.1, the key "on" is true.
    events = yaml.safe_load(studio.read(".github/workflows/rules.yml"))[True]
    assert set(events) == {"pull_request", "merge_group", "push"}
    assert "trunk" in events["push"]["branches"]


def test_a_second_project_is_told_to_add_a_step_even_if_its_path_is_part_of_another(studio):
    git("init")
    studio.run("init", "games/dice")
    assert 'with the input rules: "dice/rules"' in studio.run("init", "dice").stderr


def test_a_mapped_drive(studio, tmp_path, monkeypatch):
    """On Windows, resolving turns Z: into its network path, and no path leads between the two."""
    git("init")
    drive, relpath, realpath = tmp_path / "Z", os.path.relpath, os.path.realpath
    drive.symlink_to(studio.root)

    def within_a_drive(path, start="."):
        if len({Path(os.path.abspath(end)).is_relative_to(drive) for end in (path, start)}) > 1:
            raise ValueError("path is on another mount")
        return relpath(path, start)

    monkeypatch.setattr(os, "getcwd", lambda: str(drive))
    monkeypatch.setattr(os.path, "realpath", lambda path, **_: realpath(os.path.abspath(path)))
    monkeypatch.setattr(os.path, "relpath", within_a_drive)
    assert "wrote .github/workflows/rules.yml" in studio.run("init").stdout
    studio.run("build")
    commit()
    assert site_hook.run([]) == 0
