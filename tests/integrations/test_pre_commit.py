import os
import subprocess
import sys

import yaml

from tests.support import REPO, commit, git, only_in_ci


@only_in_ci("it installs packages")
def test_the_hooks_pass_sound_rules_and_stop_an_edited_release(branch, tmp_path):
    revision = git("-C", REPO, "rev-parse", "HEAD").stdout.strip()
    hooks = "[{id: rulesc-check}, {id: rulesc-site}]"
    branch.write(
        ".pre-commit-config.yaml", f"repos: [{{repo: {REPO}, rev: {revision}, hooks: {hooks}}}]"
    )
    branch.run("build")
    commit()

    def pre_commit():
        env = os.environ | {"PRE_COMMIT_HOME": str(tmp_path / "cache")}
        command = [sys.executable, "-m", "pre_commit", "run", "--all-files"]
        return subprocess.run(command, env=env, capture_output=True, text=True)

    assert pre_commit().stdout.count("Passed") == 2
    branch.edit("rules/wheel/1.0.0.yaml", "starting: 100", "starting: 99")
    result = pre_commit()
    assert result.returncode == 1
    assert "error[release-changed]" in result.stdout


def test_the_site_hook_stops_a_commit_that_lacks_a_built_file(branch):
    def hook(*args):
        entry = yaml.safe_load((REPO / ".pre-commit-hooks.yaml").read_text())[1]["entry"]
        command = [sys.executable, *entry.split()[1:], *args]
        return subprocess.run(command, capture_output=True, text=True)

    assert hook().returncode == 1
    branch.write(".gitignore", "site/*/drafts/\nlocal/\n")
    branch.run("build")
    commit()
    branch.run("release", "1.1.0", "--game", "wheel")
    branch.draft("1.2.0", "name: Next", extends="1.1.0", game="wheel")
    branch.run("build", "--drafts")
    git("add", "rules")
    git("add", "--update")
    result = hook()
    assert result.returncode == 1
    assert "wheel/bundles/1.1.0.json" in result.stderr
    git("add", "site")
    assert hook("--rules", "rules").returncode == 0
    branch.run("build", "--out", "local")
    assert hook("--out", "local").returncode == 0
