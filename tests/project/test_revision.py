"""An index's revision only rises, so that an app can tell a stale index from a new one."""

import json

import pytest
from jsonschema import Draft202012Validator

from rulesc.project import resources
from tests.support import commit, git

RECORD = "rules/test/released/1.0.0.record.json"
WITHDRAW, RESTORE = ("withdraw", "1.0.0"), ("withdraw", "1.0.0", "--undo")


@pytest.fixture
def game(studio):
    studio.release("1.0.0")
    git("init", "-b", "main")
    commit()
    return studio


def index(studio):
    studio.run("build")
    found = studio.json("site/test/index.json")
    Draft202012Validator(resources.schema("game-index").json).validate(found)
    return found


def on(studio, branch, *commands):
    git("checkout", *branch.split())
    for command in commands:
        studio.run(*command)
    commit()


def rewrite(studio, drop=(), **keys):
    record = {key: value for key, value in studio.json(RECORD).items() if key not in drop}
    studio.write(RECORD, json.dumps(record | keys))


def test_an_entry_gives_its_players_and_turn(game):
    stated = "players: {min: 3, max: 6}\nplay: {turn: [move: 1], rounds: 3}"
    game.release("2.0.0", f"{stated}\nmin_app_version: 2.0.0")
    assert [(entry["players"], entry["turn"]) for entry in index(game)["versions"]] == [
        ({"min": 3, "max": 6}, True),
        ({"min": 2, "max": 4}, False),
    ]


def test_it_counts_releases_and_changes_of_status_alone(game):
    seen = [index(game)["revision"]]
    for command in (WITHDRAW, WITHDRAW, (*WITHDRAW, "--reason", "Slow."), RESTORE, RESTORE):
        game.run(*command)
        seen.append(index(game)["revision"])
    game.release("1.1.0", "session_minutes: 5", extends="1.0.0")
    assert [*seen, index(game)["revision"]] == [1, 2, 2, 2, 3, 3, 4]
    assert game.json(RECORD)["status_changes"] == 2


def test_a_withdrawn_record_without_the_count_has_one(game):
    game.run(*WITHDRAW)
    rewrite(game, drop=["status_changes", "log"])
    assert index(game)["revision"] == 2
    game.run(*RESTORE)
    assert index(game)["revision"] == 3


@pytest.mark.parametrize("count", [-1, "2", 1.5, True, None])
def test_a_count_that_is_none_is_damage(game, count):
    rewrite(game, status_changes=count)
    assert game.fault_ids() == ["release-damaged"]


@pytest.mark.parametrize("drop", [["withdrawn"], ["withdrawn", "status_changes"]])
def test_a_withdrawal_undone_by_hand_or_by_revert_is_caught(game, drop):
    on(game, "main", WITHDRAW)
    git("checkout", "-b", "work")
    rewrite(game, drop)
    [fault] = game.faults("--base", "main")
    assert fault["id"] == "release-changed"
    assert fault["hint"].endswith("rulesc withdraw 1.0.0 --game test --undo")
    git("checkout", "main", "--", RECORD)
    game.run(*RESTORE)
    assert game.faults("--base", "main") == []


def test_a_branch_that_is_only_behind_passes_and_the_merge_adds_both(game):
    git("branch", "work")
    on(game, "main", WITHDRAW, RESTORE)
    git("checkout", "work")
    game.release("1.1.0", "session_minutes: 5", extends="1.0.0")
    commit()
    assert game.faults("--base", "main") == []
    git("merge", "main", "-m", "Merge")
    assert (game.faults("--base", "main"), index(game)["revision"]) == ([], 4)


def test_a_branch_may_not_replace_the_bases_count_with_a_lower_one(game):
    git("branch", "work")
    on(game, "main", WITHDRAW, RESTORE)
    on(game, "work", WITHDRAW)
    assert game.fault_ids("--base", "main") == ["release-changed"]
    git("merge", "-s", "ours", "main", "-m", "Merge")
    assert game.fault_ids("--base", "main") == ["release-changed"]


def test_two_branches_may_withdraw_the_same_release(game):
    git("branch", "work")
    on(game, "main", WITHDRAW)
    on(game, "work", (*WITHDRAW, "--reason", "Slow."))
    assert "release-changed" not in game.fault_ids("--base", "main")
