import json
import re

import pytest

from rulesc.model.figures import Figure, Learning, Report, Result
from rulesc.model.shifts import Impact, Shift
from rulesc.report.blocks import render
from rulesc.report.impact_text import impact_blocks

GAME = """
words: {coins: {one: gem, many: gems}}
coins: {starting: 10}
counters: {vp: {one: crown, many: crowns}}
dice: {die: {faces: [1, 2, 3]}}
tiles:
  mine: {name: Mine, effects: [gain: 5]}
  throne: {name: Throne, effects: [gain: {vp: 1}]}
  fork: {name: Fork, effects: [choice: [[gain: 4], [lose: 4]]]}
board: {shape: ring, size: 6, spaces: {2: mine, 3: throne, 4: fork}}
play: {turn: [move_by: die], rounds: 6}
"""
RICHER = "tiles: {mine: {effects: [gain: 9]}, throne: {effects: [gain: {vp: 3}]}}"
QUICK = ("--impact", "--players", 2, "--matches", 400)


@pytest.fixture
def game(studio):
    studio.draft("1.0.0", GAME)
    studio.draft("1.1.0", RICHER, extends="1.0.0")
    return studio


def results(game, *args):
    said = game.run("diff", *QUICK, "--format", "json", *args).stdout
    return json.loads(said)["impact"]["analyses"][0]["results"]


def test_flows_of_coins_and_counters_are_named_in_the_games_nouns(game):
    said = game.run("diff", *QUICK, "--skill", "random").stdout
    assert re.search(r"in the gems of a game:\n  Mine \(2\) gives", said)
    assert re.search(r"in the crowns of a game:\n  Throne \(3\) gives", said)
    assert "Both sides were played by random players" in said
    assert re.search("Method +400 simulated +400 simulated", said)


def test_the_options_reach_the_analysis(game):
    [good], [random] = results(game), results(game, "--skill", "random")
    assert (good["players"], good["skill"]) == (2, {"old": "good", "new": "good"})
    assert (random["skill"]["new"], random["settled"]["new"]) == ("random", None)
    purses = [each["metrics"]["final_coins"]["new"]["value"] for each in (good, random)]
    assert purses[0] > purses[1] + 2
    assert {flow["of"] for flow in good["flows"]} == {"coins", "vp"}
    assert results(game, "--skill", "random", "--seed", 0) == [random]
    assert results(game, "--skill", "random", "--seed", 1) != [random]


@pytest.mark.parametrize("option", ["--players=2", "--matches=9", "--seed=0", "--skill=good"])
def test_they_need_the_impact(game, option):
    said = game.run("diff", option, status=2).stderr
    assert f"{option.partition('=')[0]} is for the analysis, so add --impact." in said


@pytest.mark.parametrize(
    ("edit", "count", "message"),
    [
        ("players: {max: 5}", 5, "The old side (test 1.0.0) is for 2 to 4 players, not 5."),
        ("players: {max: 2}", 3, "The new side (test 1.1.0) is for 2 players, not 3."),
        ("name: Other words", 0, "The old side (test 1.0.0) is for 2 to 4 players, not 0."),
    ],
)
def test_a_count_that_a_side_lacks_names_the_side(game, edit, count, message):
    game.draft("1.1.0", edit, extends="1.0.0")
    assert message in game.run("diff", "--impact", "--players", count, status=2).stderr


def test_a_variant_for_other_counts_is_left_out_and_named(game):
    solo = "variants: {solo: {name: Solo, set: {players: {min: 1, max: 1}}}}"
    game.draft("1.1.0", f"{RICHER}\n{solo}", extends="1.0.0")
    said = game.run("diff", *QUICK, "--skill", "random").stdout
    assert "With 2 players, the final" in said
    assert "Left out: The new side (test 1.1.0, for the variant solo) is for 1 player" in said


def test_different_skills_are_a_warning_until_one_is_given(game):
    game.draft("1.1.0", "assume: {skill: random}", extends="1.0.0")
    warning = r"Warning: .* different skills.* old side was played by good.* new by random"
    assert re.search(warning, game.run("diff", *QUICK).stdout)
    assert "Warning" not in game.run("diff", *QUICK, "--skill", "random").stdout


def told(*sides):
    turns = Figure(5)
    metrics = {"turns": turns, "never_ends": Figure(0)}
    old, new = (
        Report(
            "g", "G", "1.0.0", None, [], {}, [Result(2, "exact", metrics, {}, [], **side)], [], []
        )
        for side in sides
    )
    shifts = {2: {"turns": Shift(turns, turns, Figure(0), "same")}}
    return render(impact_blocks(Impact(old, new, shifts, {2: []})), markdown=False)


def test_learning_that_did_not_settle_is_a_warning_about_its_side():
    settled, unsettled = ({"skill": "good", "learning": Learning(9, s)} for s in (True, False))
    assert "Warning" not in told(settled, settled)
    assert re.findall(r"did not settle on the (\w+) side", told(settled, unsettled)) == ["new"]


def test_a_first_decision_is_no_difference_of_skill():
    said = told({}, {"skill": "good"})
    assert "old side was played by players with nothing to decide, and the new by good" in said
    assert "Warning" not in said
