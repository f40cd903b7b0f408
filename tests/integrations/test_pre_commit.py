import os
import subprocess
import sys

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
