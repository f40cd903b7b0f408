import json
import os
import shutil
from unittest import mock

import pytest

from tests.support import commit, git

RELEASED = "rules/wheel/released"


def review(studio, *args):
    report = json.loads(studio.run("diff", "--base", "main", "--format", "json", *args).stdout)
    pairs = [(c["game"], c["old"], c["new"]) for c in report["comparisons"]]
    return pairs, [(event["id"], event["version"]) for event in report["events"]]


def release_unaware(studio, version):
    """Release as someone would who lacks the default branch's history."""
    with mock.patch.dict(os.environ, PATH=""):
        studio.run("release", version)


def forge(studio):
    """Alter a release together with its record, which a local check cannot see."""
    shutil.rmtree(studio.root / RELEASED)
    studio.edit("rules/wheel/1.0.0.yaml", "starting: 100", "starting: 99")
    release_unaware(studio, "1.0.0")


def test_an_untouched_branch_has_nothing_to_report(branch):
    branch.write("rules/wheel/1.1.0.yaml", branch.read("rules/wheel/1.1.0.yaml") + "# A comment.\n")
    assert branch.run("diff", "--base", "main", "--exit-code").stdout.startswith("No rules")
    assert branch.faults("--base", "main") == []


def test_every_game_that_the_branch_touches_is_reported(branch):
    branch.edit("rules/wheel/1.1.0.yaml", "180", "170")
    branch.draft("1.1.0", "board: {size: 50}", extends="1.0.0", game="wwb")
    branch.draft("1.0.0", game="fresh")
    assert review(branch) == (
        [("wheel", "1.1.0", "1.1.0"), ("wwb", "1.0.0", "1.1.0")],
        [("first", "1.0.0")],
    )
    assert "Penalties use 170% (was 180%)" in branch.run("diff", "--base", "main").stdout


def test_releases_and_withdrawals_are_reported_and_allowed(branch):
    branch.run("release", "1.1.0")
    branch.run("withdraw", "1.0.0", "--reason", "Old.")
    assert review(branch) == (
        [("wheel", "1.0.0", "1.1.0")],
        [("withdrawn", "1.0.0"), ("released", "1.1.0"), ("latest", "1.1.0")],
    )
    assert branch.faults("--base", "main") == []


def test_a_release_altered_with_its_record_is_caught(branch):
    forge(branch)
    assert branch.faults() == []
    assert branch.fault_ids("--base", "main") == ["release-changed"]
    assert review(branch)[1] == [("release-changed", "1.0.0")]


def test_an_edited_release_is_never_called_unchanged(branch):
    branch.edit("rules/wwb/1.0.0.yaml", "size: 100}", "size: 99}")
    assert review(branch) == ([], [("release-changed", "1.0.0")])


def test_a_deleted_release_is_caught(branch):
    shutil.rmtree("rules/wwb")
    assert branch.fault_ids("--base", "main") == ["release-removed"]
    assert ("release-removed", "1.0.0") in review(branch)[1]


def test_a_missing_ref_or_repository_cannot_run(shipped):
    assert "git repository" in shipped.run("check", "--base", "main", status=2).stderr
    git("init")
    for ref in ("origin/main", "--output=x"):
        assert "fetch-depth: 0" in shipped.run("diff", f"--base={ref}", status=2).stderr


def test_a_shallow_clone(branch, tmp_path, monkeypatch):
    forge(branch)
    commit()
    git("clone", "--depth", "1", f"file://{branch.root}", tmp_path / "shallow")
    monkeypatch.chdir(tmp_path / "shallow")
    assert "fetch-depth: 0" in branch.run("check", "--base", "origin/main", status=2).stderr
    git("fetch", "--depth", "1", "origin", "main:main")
    assert branch.fault_ids("--base", "main") == ["release-changed"]
    assert "shares no history" in branch.run("diff", "--base", "main").stderr


def test_a_project_in_a_subfolder(shipped, monkeypatch):
    git("init", "-b", "main", "..")
    commit()
    forge(shipped)
    assert shipped.fault_ids("--base", "main") == ["release-changed"]
    monkeypatch.chdir("..")
    assert shipped.fault_ids("--base", "main", "--rules", "project/rules") == ["release-changed"]


def test_a_base_that_has_moved_on(branch):
    git("switch", "main")
    branch.run("release", "1.1.0")
    commit()
    git("switch", "work")
    assert branch.faults("--base", "main") == []
    assert review(branch) == ([], [])
    branch.edit("rules/wheel/1.1.0.yaml", "180", "170")
    release_unaware(branch, "1.1.0")
    assert branch.fault_ids("--base", "main") == ["release-changed"]


def test_a_checkout_with_autocrlf(branch, tmp_path, monkeypatch):
    branch.run("build")
    commit()
    git("clone", "-c", "core.autocrlf=true", branch.root, tmp_path / "windows")
    monkeypatch.chdir(tmp_path / "windows")
    assert b"\r\n" in (tmp_path / "windows" / RELEASED / "1.0.0.record.json").read_bytes()
    assert branch.faults("--base", "origin/main") == []
    branch.run("diff", "--base", "origin/main", "--exit-code")
    assert "bundles/" not in branch.run("build").stdout


def test_two_branches_each_release_and_merge(branch):
    branch.run("build")
    commit()
    git("branch", "-f", "main")
    for name, version in (("work", "1.2.0"), ("main", "1.3.0")):
        git("switch", name)
        branch.release(version, f"session_minutes: {version[2]}", extends="1.0.0", game="wheel")
        branch.run("build")
        commit()
    git("merge", "work", check=False)
    conflicts = git("diff", "--name-only", "--diff-filter=U").stdout.split()
    assert conflicts and all(path.startswith("site/") for path in conflicts)
    branch.run("build")
    commit()
    branch.run("build", "--check")
    assert branch.fault_ids("--base", "work") == ["latest-lacks"]
    versions = branch.json("site/wheel/index.json")["versions"]
    assert [entry["version"] for entry in versions] == ["1.3.0", "1.2.0", "1.0.0"]


def test_a_moved_rules_folder_is_still_guarded(branch):
    forge(branch)
    (branch.root / "game").mkdir()
    git("mv", "rules", "game/rules")
    assert branch.fault_ids("--base", "main", "--rules", "game/rules") == ["release-changed"]
    assert review(branch, "--rules", "game/rules")[1] == [("release-changed", "1.0.0")]


@pytest.mark.parametrize("linked", ["rules/wheel", "rules/wheel/released", "rules"])
def test_a_linked_folder_is_still_guarded(shipped, linked):
    link = shipped.root / linked
    link.rename("elsewhere")
    link.symlink_to("../" * linked.count("/") + "elsewhere")
    git("init", "-b", "main")
    commit()
    assert shipped.faults("--base", "main") == []
    for file in (shipped.root / RELEASED).iterdir():
        file.unlink()
    shipped.edit("rules/wheel/1.0.0.yaml", "starting: 100", "starting: 99")
    release_unaware(shipped, "1.0.0")
    assert shipped.fault_ids("--base", "main") == ["release-changed"]


def test_a_base_without_releases_is_named(branch):
    branch.release("1.0.0", game="fresh")
    said = branch.run("check", "--base", "main", "--strict").stderr
    assert "main has no releases in rules/fresh" in said
    assert "rules/wheel" not in said


def test_a_branch_that_only_the_remote_has(branch):
    git("update-ref", "refs/remotes/origin/trunk", "main")
    forge(branch)
    assert branch.fault_ids("--base", "trunk") == ["release-changed"]


def test_a_release_made_on_the_base_meanwhile_is_not_lost(branch):
    git("switch", "main")
    branch.run("release", "1.1.0")
    commit()
    git("switch", "work")
    branch.release("1.2.0", "session_minutes: 5", extends="1.0.0", game="wheel")
    [fault] = branch.faults("--base", "main")
    assert (fault["id"], "Penalties use 180%" in fault["message"]) == ("latest-lacks", True)
    commit()
    git("merge", "main")
    assert "Penalties use 180%" in branch.run("status").stdout
    assert "Penalties use 180%" in branch.run("check", "--base", "work", "--strict").stderr
