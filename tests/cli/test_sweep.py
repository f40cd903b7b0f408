import json

import pytest

QUICK = ("1.0.0", "--players", 4, "--matches", 300)
TARGETS = "targets={broke: [{max: 3%, players: [4]}, {max: 9%, players: [2]}], turns: {min: 70}}"


def points(shipped, spec):
    run = shipped.run("analyze", *QUICK, "--sweep", spec, "--format", "json")
    return json.loads(run.stdout)["sweep"]["points"]


def test_a_list_gives_what_a_range_does(shipped):
    listed = points(shipped, "balance.reward_percent=30, 50,30")
    assert listed == points(shipped, "balance.reward_percent=30:50:20")
    assert [point["value"] for point in listed] == [30, 50]


def test_a_list_may_hold_words(shipped):
    spec = "play.collision=share,bump"
    assert [point["value"] for point in points(shipped, spec)] == ["share", "bump"]
    assert (
        ">bump</text>" in shipped.run("analyze", *QUICK, "--sweep", spec, "--format", "html").stdout
    )


def test_each_target_is_charted_with_the_bounds_of_that_count(shipped):
    sweep = ("--set", TARGETS, "--sweep", "balance.penalty_percent=100,300")
    text = shipped.run("analyze", *QUICK, *sweep).stdout
    assert "Chart: players who go broke, with the target's │ at 3%\n" in text
    assert "Chart: turns in a game, with the target's │ at 70\n" in text


@pytest.mark.parametrize(
    ("values", "words"), [("1,,2", "list the values"), ("1,000", "write 1000")]
)
def test_a_faulty_list_is_explained(shipped, values, words):
    run = shipped.run("analyze", "--sweep", f"coins.starting={values}", status=2)
    assert words in run.stderr


def test_the_heading_is_true_of_every_value(shipped):
    sweep = ("analyze", *QUICK, "--sweep", "assume.play.rounds=5,10")
    text = shipped.run(*sweep).stdout
    assert ("has 6 faces" in text, "ends after" in text) == (True, False)
    report = json.loads(shipped.run(*sweep, "--format", "json").stdout)
    assert report["assumed"]["play"]["rounds"] is None
    assert report["assumed"]["dice"] == report["sweep"]["points"][0]["assumed"]["dice"]
    assert [point["assumed"]["play"]["rounds"] for point in report["sweep"]["points"]] == [5, 10]
