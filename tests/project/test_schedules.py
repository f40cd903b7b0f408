"""Events, seasons and rollouts, from the command to the index."""

import json
import shutil
import subprocess
from datetime import UTC, datetime, timedelta, timezone

import pytest
from jsonschema import Draft202012Validator

import rulesc
from rulesc.project import resources
from rulesc.releases import offers
from tests.support import FIXTURES, commit, files_under, git, html_lines, program

EVENT = ("--starts", "2127-01-08T17:00Z", "--ends", "2127-01-11T00:00Z")
STARTS, ENDS = "2127-01-08T17:00:00Z", "2127-01-11T00:00:00Z"
RECORD = "rules/test/released/1.1.0.record.json"


@pytest.fixture
def game(studio):
    studio.write("rules/rulesc.yaml", "base_url: https://rules.example/\n")
    studio.release("1.0.0")
    studio.draft("1.1.0", "coins: {starting: 110}", "1.0.0")
    return studio


@pytest.fixture
def rollout(game):
    """1.1.0 is at 10% on the default branch."""
    game.run("release", "1.1.0", "--share", "10%")
    git("init", "-b", "main")
    commit()
    return game


@pytest.fixture
def at(monkeypatch):
    def set_clock(time):
        class Clock(datetime):
            @classmethod
            def now(cls, tz=None):
                return datetime.fromisoformat(time)

        monkeypatch.setattr(offers, "datetime", Clock)

    return set_clock


def index(studio):
    studio.run("build")
    found = studio.json("site/test/index.json")
    Draft202012Validator(resources.schema("game-index").json).validate(found)
    return found


def plans(studio):
    listed = index(studio).get("scheduled", ())
    return [(e["version"], e["status"], e["starts"], e["ends"], e["share"]) for e in listed]


def warned(receipt):
    return [found["id"] for found in receipt["warnings"]]


def test_an_event_is_listed_apart_and_says_who_gets_what(game):
    assert "scheduled" not in index(game)
    assert game.run("release", "1.1.0", *EVENT).stdout.splitlines()[1:] == [
        "latest: 1.0.0",
        "New matches get:",
        "  now                     1.0.0",
        "  from 2127-01-08T17:00Z  1.1.0",
        "  from 2127-01-11T00:00Z  1.0.0",
        "An app whose client knows no schedules gets 1.0.0 throughout.",
        "Its bundle and its page are public from the next deploy, whatever its schedule.",
    ]
    found = index(game)
    assert (found["revision"], found["latest"], len(found["versions"])) == (2, "1.0.0", 1)
    assert plans(game) == [("1.1.0", "released", STARTS, ENDS, 10000)]
    assert game.json("site/test/latest.json")["version"] == "1.0.0"


def test_each_change_raises_the_revision_and_a_repeat_does_not(game):
    game.run("release", "1.1.0", *EVENT, "--share", "10%")
    for revision, (command, expected) in enumerate(
        [
            ("schedule --share 50%", ("released", STARTS, ENDS, 5000)),
            ("schedule --ends none", ("released", STARTS, None, 5000)),
            ("withdraw", ("withdrawn", STARTS, None, 5000)),
            ("schedule --starts none", ("withdrawn", None, None, 5000)),
            ("withdraw --undo", ("released", None, None, 5000)),
            ("schedule --share none", ("released", None, None, 10000)),
            ("schedule --everyone", None),
        ],
        start=3,
    ):
        for _ in range(2):
            game.run(*command.split(), "1.1.0")
        assert plans(game) == ([("1.1.0", *expected)] if expected else [])
        assert index(game)["revision"] == revision
        # An earlier rulesc refuses any format above 1.
        assert game.json(RECORD)["format"] == (2 if expected else 1)
    assert index(game)["latest"] == "1.1.0"


@pytest.mark.parametrize(
    ("option", "typed", "stored"),
    [
        ("starts", "2127-01-08T18:00+01:00", STARTS),
        ("starts", " 2127-01-08 17:00 utc ", STARTS),
        ("starts", "2127-01-08 09:00:00.000 -0800", STARTS),
        ("starts", datetime(2127, 1, 9, 2, tzinfo=timezone(timedelta(hours=9))), STARTS),
        ("share", "0%", 0),
        ("share", "0.07%", 7),
        ("share", "12,5\u00a0%", 1250),
        ("share", "100%", 10000),
    ],
)
def test_values_are_read_as_people_type_them(game, option, typed, stored):
    assert rulesc.release_version("1.1.0", **{option: typed})["schedule"][option] == stored


@pytest.mark.parametrize("command", ["release", "schedule"])
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--starts", ENDS, "--ends", STARTS), "is not after the start"),
        (("--starts", ENDS, "--ends", ENDS), "is not after the start"),
        (("--ends", "2020-01-01T00:00Z"), "is in the past"),
        (("--starts", "2127-01-08T17:00"), "Write 2127-01-08T17:00Z for UTC"),
        (("--ends", "2127-01-08"), "has no offset"),
        (("--starts", "2127-02-30T00:00Z"), "is not a time"),
        (("--starts", "0001-01-01T00:00+01:00"), "is not a time"),
        (("--starts", ""), "is not a time"),
        (("--share", "100.01%"), "outside 0% to 100%"),
        (("--share", "-1%"), "outside 0% to 100%"),
        (("--share", "0.1"), "Write 0.1%, or 10%."),
        (("--share", "0.001%"), "steps of 0.01%"),
        (("--share", "nan%"), "is not a percentage"),
    ],
)
def test_a_bad_schedule_is_refused_and_nothing_is_written(game, command, options, cause):
    if command == "schedule":
        game.run("release", "1.1.0", "--share", "10%")
    before = files_under("rules")
    assert cause in game.run(command, "1.1.0", *options, status=2).stderr
    assert files_under("rules") == before


def test_only_a_scheduled_release_can_be_changed(game):
    assert "is a draft" in game.run("schedule", "1.1.0", "--share", "5%", status=2).stderr
    game.run("release", "1.1.0", *EVENT)
    assert "already released" in game.run("release", "1.1.0", *EVENT).stdout
    game.run("withdraw", "1.1.0")
    before = files_under("rules")
    for command, cause in {
        "schedule 1.0.0 --share 5%": "is an ordinary release",
        "release 1.0.0 --share 5%": "is an ordinary release",
        "release 1.1.0 --share 5%": "use: rulesc schedule 1.1.0",
        "schedule 1.1.0 --everyone --share 5%": "has no start, end or share",
        "schedule 1.1.0 --everyone": "is withdrawn",
        "schedule 1.1.0 --starts 2128-01-01T00:00Z": "is not after the start",
    }.items():
        assert cause in game.run(*command.split(), status=2).stderr
    assert files_under("rules") == before


@pytest.mark.parametrize(
    ("old", "new"),
    [('"schedule"', '"plan"'), ("10000", "10001"), (STARTS, STARTS[:-1]), (ENDS, STARTS)],
)
def test_a_damaged_schedule_is_never_taken_for_none(game, old, new):
    game.run("release", "1.1.0", *EVENT)
    game.edit(RECORD, old, new)
    assert "release-damaged" in game.run("build", status=1).stderr


def test_a_draft_made_during_an_event_leaves_it_out_and_hides_it(game):
    game.run("release", "1.1.0", *EVENT)
    result = game.run("new")
    assert "1.2.0.yaml, which extends 1.0.0" in result.stdout
    assert "1.1.0 (scheduled) are left out" in result.stderr
    before = files_under("rules")
    assert "schedule-hidden" in game.run("release", "1.2.0", "--strict", status=1).stderr
    assert files_under("rules") == before
    assert warned(rulesc.release_version("1.2.0")) == ["schedule-hidden"]
    game.run("build")
    assert rulesc.project_status()["next"]["command"] == "rulesc withdraw 1.1.0"
    assert "data-starts" not in game.read("site/test/index.html")
    assert rulesc.withdraw_release("1.2.0")["latest"] == "1.0.0"


@pytest.mark.parametrize(
    ("higher", "warnings"),
    [
        ({"starts": ENDS}, []),
        ({"ends": STARTS}, []),
        ({"share": "0%"}, []),
        ({"share": "5%"}, ["schedule-hidden"]),
        ({"starts": "2127-01-10T00:00Z"}, ["schedule-hidden"]),
        ({}, ["extends-scheduled", "schedule-hidden"]),
    ],
)
def test_a_higher_release_hides_an_event_only_where_they_meet(game, higher, warnings):
    game.run("release", "1.1.0", *EVENT)
    game.draft("1.2.0", "coins: {starting: 120}", "1.1.0")
    assert warned(rulesc.release_version("1.2.0", **higher)) == warnings


@pytest.mark.parametrize(
    ("change", "warnings"),
    [
        ({"share": "50%"}, []),
        ({"share": "5%"}, ["schedule-narrowed"]),
        ({"starts": STARTS}, ["schedule-narrowed"]),
        ({"everyone": True}, ["schedule-dropped"]),
    ],
)
def test_a_change_that_players_may_not_expect_is_named(game, change, warnings):
    rulesc.release_version("1.1.0", share="10%", ends=ENDS)
    assert warned(rulesc.schedule_release("1.1.0", **change)) == warnings


def test_a_first_release_with_a_schedule_leaves_the_game_unlisted(studio):
    studio.draft("1.0.0")
    assert warned(rulesc.release_version("1.0.0", starts=STARTS)) == ["apps-stranded"]
    found = index(studio)
    assert (found["latest"], found["versions"], len(found["scheduled"])) == (None, [], 1)
    assert studio.json("site/index.json")["games"] == []
    assert "  now                     nothing" in studio.run("status").stdout


def test_a_scheduled_prerelease_is_only_for_testers(game):
    game.draft("1.1.0-rc.1", "coins: {starting: 110}", "1.0.0")
    assert rulesc.release_version("1.1.0-rc.1", starts=STARTS)["periods"] == []
    assert plans(game) == [("1.1.0-rc.1", "released", STARTS, None, 10000)]
    assert "rc.1" not in game.read("site/test/index.html")


def test_status_follows_the_clock_and_build_does_not(game, at):
    game.run("release", "1.1.0", "--starts", STARTS)
    game.draft("1.2.0", "coins: {starting: 120}", "1.1.0")
    game.run("release", "1.2.0", "--starts", ENDS, "--share", "10%")
    game.run("build")
    for time, phases, offered, command in [
        ("2127-01-08T16:59:59Z", ["waiting", "waiting", None], ["1.0.0"], "new"),
        (STARTS, ["waiting", "on", None], ["1.1.0"], "schedule 1.1.0 --everyone"),
        (ENDS, ["on", "on", None], ["1.2.0", "1.1.0"], "schedule 1.1.0 --everyone"),
    ]:
        at(time)
        found = json.loads(game.run("status", "--format", "json").stdout)
        assert found == rulesc.project_status()
        assert found["site"]["up_to_date"]
        assert [version["phase"] for version in found["games"][0]["versions"]] == phases
        assert [o["version"] for o in found["games"][0]["periods"][0]["offers"]] == offered
        assert found["next"]["command"] == f"rulesc {command}"
    game.run("schedule", "1.1.0", "--everyone")
    game.run("build")
    assert game.run("status").stdout.endswith("rulesc schedule 1.2.0 --share 50%\n")


def test_an_event_that_is_over_asks_for_nothing(game, at):
    game.run("release", "1.1.0", *EVENT)
    at(ENDS)
    game.draft("1.2.0", "coins: {starting: 120}", "1.0.0")
    receipt = rulesc.release_version("1.2.0")
    assert (receipt["warnings"], receipt["periods"]) == ([], [])
    assert "until 2127-01-11T00:00Z, over" in game.run("status").stdout


def test_its_page_is_unlisted_until_it_is_for_everyone(game):
    game.run("release", "1.1.0", "--share", "10%")
    lists = ["sitemap.xml", "test/feed.xml", "test/changes/index.html", "test/versions/index.html"]
    for is_listed in (False, True):
        game.run("build")
        for path in (*lists, "index.html", "index.json", "test/index.html"):
            assert ("1.1.0" in game.read(f"site/{path}")) == is_listed, path
        page = game.read("site/test/1.1.0/index.html")
        assert ("noindex" not in page) == ("This is a scheduled version." not in page) == is_listed
        game.run("schedule", "1.1.0", "--everyone")


def test_a_season_is_told_from_the_day_and_the_rules_that_it_replaced(game, monkeypatch):
    game.run("release", "1.1.0", "--starts", STARTS)
    game.draft("1.2.0", "coins: {starting: 120}", "1.1.0")
    game.run("release", "1.2.0", "--starts", ENDS)
    monkeypatch.setattr("rulesc.workflows.release._today", lambda: "2127-01-12")
    game.run("schedule", "1.1.0", "--everyone")
    assert "latest-lacks" not in warned(rulesc.schedule_release("1.2.0", everyone=True))
    game.run("build")
    lines = html_lines(game.read("site/test/changes/index.html"))
    assert lines[lines.index("Version 1.2.0") :][1:3] == ["2127-01-12", "Since 1.1.0:"]


def test_a_fix_made_during_a_rollout_is_missed_once_that_is_for_everyone(rollout):
    rollout.release("1.0.1", "name: Better", "1.0.0")
    assert warned(rulesc.schedule_release("1.1.0", everyone=True)) == ["latest-lacks"]


@pytest.mark.parametrize(
    ("change", "mend", "left"),
    [
        ("--share=50%", "schedule 1.1.0 --game test", [("1.1.0", "released", None, None, 1000)]),
        ("--everyone", "schedule 1.1.0 --game test --everyone", []),
        ("--everyone", "withdraw 1.1.0 --game test", []),
    ],
)
def test_a_reverted_change_fails_until_its_hint_is_followed(rollout, change, mend, left):
    rollout.run("schedule", "1.1.0", change)
    commit()
    git("revert", "--no-edit", "HEAD")
    [fault] = rollout.faults()
    assert (fault["id"], f"rulesc {mend}" in fault["hint"]) == ("release-changed", True)
    rollout.run("build", status=1)
    rollout.run(*mend.split())
    assert (plans(rollout), index(rollout)["revision"]) == (left, 4)


def test_two_branches_cannot_give_one_revision_two_schedules(rollout):
    git("branch", "work")
    rollout.run("schedule", "1.1.0", "--share", "50%")
    commit()
    git("switch", "work")
    assert rollout.fault_ids("--base", "main") == []
    rollout.run("schedule", "1.1.0", "--share", "20%")
    assert rollout.fault_ids("--base", "main") == ["release-changed"]


@pytest.mark.parametrize(
    ("change", "said", "events", "compared"),
    [
        ("--share=50%", "for 50% of players", ["scheduled"], []),
        ("--share=5%", "for 5% of players", ["scheduled", "schedule-narrowed"], []),
        ("--everyone", "for everyone", ["everyone", "latest"], [("1.0.0", "1.1.0")]),
    ],
)
def test_a_pull_request_reports_a_change_of_schedule(rollout, change, said, events, compared):
    git("switch", "-c", "work")
    rollout.run("schedule", "1.1.0", change)
    assert rollout.fault_ids("--base", "main") == []
    found = json.loads(rollout.run("diff", "--base", "main", "--format", "json").stdout)
    assert [event["id"] for event in found["events"]] == events
    assert [(each["old"], each["new"]) for each in found["comparisons"]] == compared
    for format in ("text", "markdown", "html"):
        report = rollout.run("diff", "--base", "main", "--format", format).stdout
        assert f"is now {said} (was for 10% of players)." in report.replace("\\", "")


def test_the_api_refuses_what_the_command_does(game):
    for options in ({"share": 0.1}, {"starts": datetime.now(UTC).replace(tzinfo=None)}):
        with pytest.raises(rulesc.CannotRunError, match="has no"):
            rulesc.release_version("1.1.0", **options)


RELEASED_APP = """
import { readFileSync } from "node:fs";
import { RulesClient } from "./rules-client.mjs";
globalThis.fetch = async (url) => new Response(readFileSync(`site${new URL(url).pathname}`));
const options = { site: "http://127.0.0.1/", appVersion: "9.0.0", supports: ["ring"] };
const client = new RulesClient({ ...options, cache: new Map(), ownTurn: true });
const started = client.startMatch("test", { prereleases: true });
console.log(await started.then(({ pin }) => pin.version, () => "nothing"));
"""


def test_the_released_client_never_sees_a_scheduled_release(game):
    """The fixture is the client of 6e77ffe, as apps copied it. Never edit it."""
    shutil.copy(FIXTURES / "released-client" / "rules-client.mjs", game.root)
    game.write("app.mjs", RELEASED_APP)
    for command, expected in [
        ("release 1.1.0 --starts 2020-01-01T00:00Z", "1.0.0"),
        ("withdraw 1.0.0", "nothing"),
        ("schedule 1.1.0 --everyone", "1.1.0"),
    ]:
        game.run(*command.split())
        game.run("build")
        assert subprocess.check_output([program("node"), "app.mjs"], text=True) == f"{expected}\n"
