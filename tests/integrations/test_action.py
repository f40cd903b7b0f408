"""Runs the action's own shell steps against a local repository."""

import os
import subprocess
import sys

import pytest
import yaml

from tests.support import REPO, commit, copy_compiled_engine, git, only_in_ci, program

ACTION = yaml.safe_load((REPO / "action.yml").read_text())
STEPS = {step["id"]: step for step in ACTION["runs"]["steps"] if "run" in step}

FAKE_GH = """#!/bin/sh
echo "$@" >> "$RUNNER_TEMP/gh.log"
case "$*" in *--paginate*) cat "$RUNNER_TEMP/ids" ;; esac
"""


@pytest.fixture
def temp(tmp_path):
    (tmp_path / "temp").mkdir()
    return tmp_path / "temp"


@pytest.fixture
def installed(temp):
    (temp / "rulesc").symlink_to(sys.prefix)


@pytest.fixture
def step(branch, temp):
    git("update-ref", "refs/remotes/origin/main", "main")
    values = {f"inputs.{name}": spec["default"] for name, spec in ACTION["inputs"].items()}
    values |= {"steps.python.outputs.python-path": sys.executable}
    values |= {"github.event.pull_request.number": "7", "steps.base.outputs.ref": "origin/main"}
    values |= {"steps.install.outputs.library-path": "", "github.base_ref": "main"}
    values |= {"github.event.merge_group.base_sha": "", "github.event.before": ""}
    values |= {"github.event.repository.default_branch": "main"}
    values |= {"steps.upload.outputs.artifact-url": "https://example.com/upload"}
    values |= {"steps.review.outputs.artifact-url": "https://example.com/review"}
    values |= {"steps.names.outputs.upload": "rules-preview"}

    def run(id, changes=None):
        known = values | (changes or {})
        env = {name: known[value.strip("${} ")] for name, value in STEPS[id]["env"].items()}
        env |= {
            "PATH": f"{temp}{os.pathsep}{os.environ['PATH']}",
            "RUNNER_TEMP": str(temp),
            "GITHUB_ACTION_PATH": str(REPO),
            "GITHUB_WORKSPACE": str(branch.root),
            "GITHUB_BASE_REF": known["github.base_ref"],
            "GITHUB_OUTPUT": str(temp / "output"),
            "GITHUB_REPOSITORY": "team/game",
            "GITHUB_STEP_SUMMARY": str(temp / "summary.md"),
        }
        command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", STEPS[id]["run"]]
        return subprocess.run(command, env=os.environ | env, capture_output=True, text=True)

    return run


@only_in_ci("it installs packages")
def test_the_install_step_gives_a_working_command(step):
    assert [step(id).returncode for id in ("install", "check")] == [0, 0]


def test_a_sound_branch_gets_a_summary_and_pages(branch, step, temp, installed):
    branch.edit("rules/wheel/1.1.0.yaml", "180", "170")
    copy_compiled_engine(branch, temp / "rulesc-cache")
    assert [step(id).returncode for id in ("check", "report", "summary", "pages")] == [0] * 4
    page = temp / "rules-preview-review.html"
    assert (temp / "output").read_text() == f"page={page}\n"
    assert "going broke falls" in page.read_text()
    for name in ("summary.md", "rulesc-comment.md"):
        assert (temp / name).read_text().split("\n")[0].endswith("(https://example.com/review)")
    assert "**minor** Penalties use 170% (was 180%)." in (temp / "summary.md").read_text()
    assert list((temp / "rulesc-cache").glob("*.lock")), "The steps use another cache."
    assert "going broke falls" in (temp / "summary.md").read_text()
    assert (temp / "rulesc-site/wheel/drafts/1.1.0/index.html").exists()


def test_the_summary_names_the_pages_to_play(branch, step, temp, installed):
    assert [step(id).returncode for id in ("pages", "play")] == [0, 0]
    summary = (temp / "summary.md").read_text()
    assert "(https://example.com/upload)" in summary
    assert summary.endswith("\n\n    wheel/drafts/1.1.0/play/index.html\n")
    (temp / "rulesc-site/wheel/drafts/1.1.0/play/index.html").unlink()
    assert step("play").returncode == 0
    assert (temp / "summary.md").read_text() == summary


def test_two_projects_share_a_job(branch, step, temp, installed):
    branch.run("init", "second")
    for rules in ("rules", "second/rules"):
        for id in ("names", "check", "pages", "site"):
            assert step(id, {"inputs.rules": rules}).returncode == 0
    said = (temp / "output").read_text().split()
    assert said == ["first=true", "upload=rules-preview", "upload=rules-preview-2"]
    assert [path.parent.name for path in temp.glob("rulesc-site/*/index.json")] == ["my-game"]


def test_the_default_branch_is_made_known_whatever_its_name(branch, step, installed):
    git("remote", "add", "origin", branch.root)
    branch.run("release", "1.1.0")
    commit()
    git("revert", "--no-edit", "HEAD")
    git("update-ref", "refs/remotes/origin/trunk", "HEAD")
    assert step("check").returncode == 0
    step("base", {"github.event.repository.default_branch": "trunk"})
    assert "title=release-removed" in step("check").stdout


def test_a_faulty_line_is_annotated(branch, step, temp, installed):
    branch.edit("rules/wheel/1.1.0.yaml", "180", "lots")
    result = step("check")
    assert result.returncode == 1
    assert result.stdout.startswith("::error file=rules/wheel/1.1.0.yaml,line=11,col=20,")
    assert step("report").returncode == 0
    assert not (temp / "output").exists(), "There is no page to upload."
    assert step("summary", {"steps.review.outputs.artifact-url": ""}).returncode == 0
    assert (temp / "summary.md").read_text().startswith("The rules could not be compared")


def test_a_long_report_is_cut_and_the_comment_updates_itself(branch, step, temp, installed):
    branch.draft("1.0.1", f"title: {'long ' * 230_000}", extends="1.0.0", game="wheel")
    step("report")
    step("summary")
    for name, limit in (("summary.md", 2**20), ("rulesc-comment.md", 65_000)):
        assert "cut short" in (temp / name).read_text()
        assert (temp / name).stat().st_size < limit
    (temp / "gh").write_text(FAKE_GH)
    (temp / "gh").chmod(0o755)
    for ids, call in (("", "POST repos/team/game/issues/7/"), ("42\n43\n", "issues/comments/42 ")):
        (temp / "ids").write_text(ids)
        assert step("comment").returncode == 0
        assert call in (temp / "gh.log").read_text().splitlines()[-1]


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        ({"github.base_ref": "next", "github.event.before": "work"}, "origin/next"),
        ({"inputs.base": "main"}, "origin/main"),
        ({"inputs.base": "work"}, "work"),
        ({"github.event.merge_group.base_sha": "abc123"}, "abc123"),
        ({"github.event.before": "work"}, "work"),
        ({"github.event.before": "0" * 40}, "origin/main"),
        ({"github.event.before": "1" * 40}, "origin/main"),
        ({}, "origin/main"),
        ({"github.event.repository.default_branch": ""}, "HEAD"),
    ],
)
def test_every_event_has_a_base(step, temp, event, expected):
    git("branch", "-D", "main")
    assert step("base", {"github.base_ref": ""} | event).returncode == 0
    assert (temp / "output").read_text() == f"ref={expected}\n"


def test_a_tracked_site_must_be_whole(branch, step, installed):
    assert step("site").returncode == 0
    branch.run("build")
    commit()
    assert step("site").returncode == 0
    git("rm", "site/wheel/bundles/1.0.0.json")
    result = step("site")
    assert result.returncode == 1
    assert "wheel/bundles/1.0.0.json" in result.stdout


def test_python_is_told_where_its_library_is(step, temp):
    python = temp / "tool/bin/python"
    python.parent.mkdir(parents=True)
    python.write_text('#!/bin/sh\necho "$LD_LIBRARY_PATH"; exit 1')
    python.chmod(0o755)
    said = step("install", {"steps.python.outputs.python-path": str(python)}).stdout
    assert said.startswith(str(temp / "tool/lib"))
    assert (temp / "output").read_text() == f"library-path={said}"
    users = [step for step in STEPS.values() if "bin/rulesc" in step["run"]]
    assert all("library-path" in step["env"]["LD_LIBRARY_PATH"] for step in users)


def test_no_script_holds_an_expression():
    assert [id for id, step in STEPS.items() if "${{" in step["run"]] == []


def test_actionlint_accepts_the_action_and_the_workflow(studio):
    actionlint = program("actionlint")
    git("init")
    studio.run("init", "--action", "./")
    studio.write("action.yml", (REPO / "action.yml").read_text())
    # actionlint reads only an action's metadata, so its steps are also posed as a workflow's.
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    job = {"runs-on": "ubuntu-latest", "steps": ACTION["runs"]["steps"]}
    posed = {"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"steps": job}}
    studio.write(".github/workflows/steps.yml", yaml.safe_dump(posed))
    result = subprocess.run([actionlint], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "")


def test_init_marks_the_one_line_to_fill_in(studio):
    studio.write(".gitignore", "mine\n")
    said = studio.run("init").stderr
    assert studio.read(".github/workflows/rules.yml").count("FILL IN") == 1
    assert "released/** -text" in studio.read(".gitattributes")
    assert studio.read(".gitignore") == "mine\n"
    assert "Add this line to .gitignore: site/*/drafts/" in said
    schema = studio.read("rules/my-game/1.0.0.yaml").splitlines()[0].partition("$schema=")[2]
    assert (studio.root / "rules/my-game" / schema).is_file()
