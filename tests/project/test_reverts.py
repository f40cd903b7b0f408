"""What the default branch once released stays released, whatever git does to the files."""

import shutil
from pathlib import Path

import pytest

from tests.support import commit, files_under, git

RECORD = "rules/test/released/1.1.0.record.json"
GONE = ["release-removed"]


@pytest.fixture
def game(studio):
    studio.release("1.0.0")
    git("init", "-b", "main")
    commit()
    return studio


def release(studio, version="1.1.0", minutes=5):
    studio.release(version, f"session_minutes: {minutes}", extends="1.0.0")
    commit()


def revert():
    git("revert", "--no-edit", "HEAD")


def index(studio):
    studio.run("build", "--out", studio.root.parent / "site")
    return studio.json("../site/test/index.json")


def test_a_reverted_release_is_an_error_until_it_is_withdrawn(game):
    release(game)
    published, files = index(game), files_under("rules")
    revert()
    [fault] = game.faults()
    assert (fault["id"], fault["file"]) == ("release-removed", RECORD)
    assert "rulesc withdraw 1.1.0 --game test" in fault["hint"]
    assert "release-removed" in game.run("build", status=1).stderr
    assert game.fault_ids("--base", "HEAD^") == GONE
    assert "get 1.0.0" in game.run("withdraw", "1.1.0").stdout
    assert game.faults("--base", "HEAD^") == []
    mended = index(game)
    assert (mended["revision"], mended["latest"]) == (published["revision"] + 1, "1.0.0")
    assert mended["versions"][0] == published["versions"][0] | {"status": "withdrawn"}
    changed = [name for name, content in files_under("rules").items() if files[name] != content]
    assert changed == [RECORD.removeprefix("rules/")]
    commit()
    assert game.faults() == []


def test_a_draft_that_the_revert_left_is_kept(game):
    game.draft("1.1.0", "session_minutes: 9", extends="1.0.0")
    commit()
    release(game)
    revert()
    assert "1.2.0" in game.run("release", "1.1.0", status=2).stderr
    assert "rules/test/1.2.0.yaml" in game.run("withdraw", "1.1.0").stderr
    assert [game.bundle(v)["session_minutes"] for v in ("1.1.0", "1.2.0")] == [5, 9]
    assert game.faults() == []


def test_a_record_without_a_copy_gets_its_file_from_history(branch):
    text = branch.read("rules/wwb/1.0.0.yaml")
    shutil.rmtree("rules/wwb")
    assert branch.fault_ids() == GONE
    assert branch.fault_ids("--game", "wheel") == []
    branch.run("withdraw", "1.0.0", "--game", "wwb", "--undo")
    assert (branch.faults(), branch.read("rules/wwb/1.0.0.yaml")) == ([], text)


def test_two_reverted_releases_come_back_in_any_order(game):
    release(game)
    game.release("1.2.0", "session_minutes: 6", extends="1.1.0")
    commit()
    git("revert", "--no-edit", "HEAD", "HEAD^")
    assert game.fault_ids() == GONE * 2
    for version in ("1.2.0", "1.1.0"):
        game.run("withdraw", version)
    assert index(game)["revision"] == 5


@pytest.mark.parametrize("changes", [1, 2])
@pytest.mark.parametrize("undo", [[], ["--undo"]])
def test_a_reverted_withdrawal_or_undo_is_mended_either_way(game, changes, undo):
    release(game)
    for options in [[], ["--undo"]][:changes]:
        game.run("withdraw", "1.1.0", *options)
        commit()
    published = index(game)["revision"]
    revert()
    assert game.fault_ids() == ["release-changed"]
    game.run("withdraw", "1.1.0", *undo)
    mended = index(game)
    assert (mended["revision"], mended["latest"]) == (published + 1, "1.1.0" if undo else "1.0.0")


def test_a_number_is_not_used_again(game):
    release(game)
    revert()
    game.run("new", "1.1.0", status=2)
    assert "1.2.0.yaml" in game.run("new").stdout


@pytest.mark.parametrize("flags", [[], ["--draft"]])
def test_starting_a_deleted_game_again_is_refused_before_anything_is_written(game, flags):
    shutil.rmtree("rules")
    assert "another id" in game.run("init", "--game", "test", *flags, status=2).stderr
    assert not files_under("rules")
    game.run("init", "--game", "other", *flags)


def test_a_project_that_has_used_a_number_twice_still_builds(game, monkeypatch):
    release(game)
    game.run("withdraw", "1.1.0")
    commit()
    git("revert", "--no-edit", "HEAD", "HEAD^")
    with monkeypatch.context() as without_git:
        without_git.setenv("PATH", "")
        game.release("1.1.0", "session_minutes: 6", extends="1.0.0")
    commit()
    assert index(game)["latest"] == "1.1.0"


def test_a_branch_that_is_behind_has_removed_nothing(game):
    git("branch", "work")
    release(game)
    game.run("withdraw", "1.0.0")
    commit()
    git("switch", "work")
    assert game.faults() == []
    assert "1.2.0.yaml" in game.run("new").stdout
    git("merge", "--no-commit", "--no-ff", "-s", "ours", "main")
    assert sorted(game.fault_ids()) == ["release-changed", "release-removed"]


def test_a_side_branch_may_take_back_its_own_release(game):
    git("switch", "-c", "work")
    release(game)
    revert()
    assert game.faults() == []
    git("switch", "main")
    git("merge", "--no-ff", "--no-edit", "work")
    assert game.faults() == []
    git("switch", "work")
    release(game, minutes=6)
    git("switch", "main")
    git("merge", "--no-ff", "--no-edit", "work")
    git("revert", "--no-edit", "-m", "1", "HEAD")
    assert game.fault_ids() == GONE


def test_a_release_that_was_never_committed_can_be_a_draft_again(game):
    game.release("1.1.0", "session_minutes: 5", extends="1.0.0")
    for file in Path("rules/test/released").glob("1.1.0.*"):
        file.unlink()
    assert game.faults() == []
    game.run("release", "1.1.0")


def test_what_no_app_has_can_be_deleted_on_purpose(game):
    game.release("1.0.0", game="other")
    release(game)
    revert()
    game.write("rules/rulesc.yaml", "deleted_releases: [test, other]")
    assert [fault["file"] for fault in game.faults()] == [RECORD]
    game.write("rules/rulesc.yaml", "deleted_releases: [test/1.1.0, other]")
    assert game.faults("--base", "HEAD^") == []
    game.run("new", "1.1.0", status=2)


@pytest.mark.parametrize("name", ["master", "trunk"])
def test_the_default_branch_may_have_another_name(game, name, tmp_path, monkeypatch):
    git("branch", "-m", name)
    release(game)
    revert()
    assert game.fault_ids() == GONE
    git("clone", game.root, tmp_path / "clone")
    monkeypatch.chdir(tmp_path / "clone")
    git("switch", "--detach")
    git("branch", "-D", name)
    git("branch", "main", "HEAD~2")
    assert game.fault_ids() == GONE


def test_a_shallow_clone_knows_what_it_has_fetched(game, tmp_path, monkeypatch):
    release(game)
    revert()
    git("clone", "--depth", "1", game.root.as_uri(), tmp_path / "shallow")
    monkeypatch.chdir(tmp_path / "shallow")
    assert game.faults() == []
    git("fetch", "--unshallow")
    assert game.fault_ids() == GONE


def test_a_repository_without_commits_has_no_history(studio):
    git("init")
    studio.release("1.0.0")
    assert studio.faults() == []


def test_history_follows_a_moved_folder_and_keeps_projects_apart(game):
    release(game)
    revert()
    moved = "games [new]/ü *"
    Path(moved).parent.mkdir()
    git("mv", "rules", moved)
    shutil.copytree(moved, "games n/ü x")
    git("--literal-pathspecs", "commit", "-m", "Move the rules")
    commit()
    assert game.fault_ids("--rules", moved) == GONE
    assert game.fault_ids("--rules", "games n/ü x") == []
    game.run("withdraw", "1.1.0", "--rules", moved)
    assert game.faults("--rules", moved) == []


def test_what_is_kept_of_the_history_follows_it(game):
    assert game.faults() == []
    release(game)
    revert()
    assert game.fault_ids() == GONE
    [kept] = Path(".git/rulesc").iterdir()
    kept.write_bytes(b"\0" * 50)
    assert game.fault_ids() == GONE
    git("reset", "--hard", "HEAD~2")
    assert game.faults() == []
    git("switch", "--detach")
    game.run("new", "1.1.0")
