import json
import os
import pty
import re
import subprocess
import sys

import pytest

import rulesc
from tests.support import REPO, RULESC, started

QUICK = ("--matches", 2000)
SMALL = "play: {turn: [move_by: d], rounds: 3}\ndice: {d: {faces: [1, 2]}}\n"


def report(studio, *args, status=0):
    return json.loads(studio.run("analyze", "--format", "json", *args, status=status).stdout)


def coins(studio, *args):
    return report(studio, "--players", 2, *QUICK, *args)["results"][0]["metrics"]["final_coins"][
        "value"
    ]


def test_the_report_has_the_contracts_shape_and_follows_the_seed(shipped):
    found = report(shipped, "1.0.0", *QUICK)
    assert (found["game"], found["version"], found["assumed"]["play"]["rounds"]) == (
        "wheel",
        "1.0.0",
        20,
    )
    assert [(r["players"], r["method"], r["cut_off"]) for r in found["results"]] == [
        (players, "simulation", 0) for players in (2, 3, 4)
    ]
    assert set(found["results"][0]["landings"]) == set(map(str, range(1, 37)))
    assert found == rulesc.analyze_rules("1.0.0", matches=2000)
    assert found != report(shipped, "1.0.0", *QUICK, "--seed", 1)


def test_the_coins_that_tiles_move_add_up_to_the_purses(shipped):
    [result] = report(shipped, "--players", 4, *QUICK)["results"]
    moved = sum(flow["value"] for flow in result["coin_flows"])
    assert 100 + moved / 4 == pytest.approx(result["metrics"]["final_coins"]["value"])


def test_wwb_is_solved_and_nobody_will_finish_it(shipped):
    text = shipped.run("analyze", "--game", "wwb").stdout
    assert all(words in text for words in ("Nobody will ever finish", "1.11e79", "exact"))


def test_the_longer_game_gets_an_honest_answer(shipped):
    args = ("analyze", "--game", "wwb", "--variant", "longer-game")
    assert "No simulated game finished" in shipped.run(*args).stdout
    assert "work budget" in shipped.run(*args, "--method", "exact", status=2).stderr


def test_four_players_who_cannot_meet_are_exact(studio):
    results = report(studio, REPO / "examples/chutes-and-ladders.yaml")["results"]
    assert [result["method"] for result in results] == ["exact"] * 4


def test_what_the_rules_state_wins_over_what_is_assumed(shipped):
    found = report(shipped, "--players", 2, *QUICK, "--set", "play.rounds=1")
    assert "rounds" not in found["assumed"]["play"]
    assert found["results"][0]["metrics"]["turns"]["value"] == 2


def test_set_reaches_into_lists_and_spaces(studio):
    board = "board: {shape: ring, size: 9, spaces: {2: {name: A, effects: [gain: 1, gain: 2]}}}"
    studio.draft("1.0.0", board + "\nplay: {turn: [move: 1], rounds: 1}")
    assert coins(studio, "--set", "board.spaces.2.effects.1.gain=20") == 121
    assert coins(studio, "--set", "board.spaces.2=null", "--set", "coins={starting: 7}") == 7


@pytest.mark.parametrize(
    ("args", "status", "said"),
    [
        (["--set", "balance.reward_procent=4"], 1, 'Did you mean "reward_percent"?'),
        (["--set", "balance.reward_percent=lots"], 1, "--set:1:24: error[wrong-type]"),
        (["--set", "tiles.tax.effects=[gain: 1"], 1, "never closed"),
        (["--set", "tiles.tax.effects.7.gain=1"], 2, "no entry"),
        (["--set", "balance"], 2, "path=value"),
        (["--sweep", "balance.reward_percent=1:9"], 2, "from:to:step"),
        (["--sweep", "balance.reward_percent=1:9999:1"], 2, "1 to 50"),
        (["--sweep", "a=1:2:1", "--sweep", "b=1:2:1"], 2, "one path at a time"),
        (["--set", "dice.wheel.faces.0=2"], 2, "Set assume.dice.wheel.faces.0"),
        (["--game", "wwb", "--set", "assume.play.collision=bump"], 2, "Set play.collision"),
        (["--method", "exact"], 2, "track without coins"),
    ],
)
def test_a_faulty_request_is_explained(shipped, args, status, said):
    assert said in shipped.run("analyze", *args, status=status).stderr


def test_rules_without_a_turn_show_what_to_assume(studio):
    studio.draft("1.0.0")
    assert "play: {turn: [move_by: die]}" in studio.run("analyze", status=2).stderr


def test_a_sweep_gives_a_table_and_a_chart(shipped):
    args = ("--players", 2, *QUICK, "--sweep", "balance.reward_percent=20:60:20")
    points = report(shipped, *args)["sweep"]["points"]
    purses = [point["results"][0]["metrics"]["final_coins"]["value"] for point in points]
    assert ([point["value"] for point in points], purses) == ([20, 40, 60], sorted(purses))
    assert shipped.run("analyze", *args).stdout.count("█\n") == 3
    assert "<polyline" in shipped.run("analyze", *args, "--format", "html").stdout


@pytest.mark.parametrize(
    ("target", "status"),
    [
        ("turns: {max: 12}", 0),
        ("turns: {max: 11}", 1),
        ("wins_seat_4: {max: 1}", 0),
        ("wins_seat_5: {max: 1}", 1),
    ],
)
def test_a_missed_or_unknown_target_exits_1_at_its_line(studio, target, status):
    studio.draft("1.0.0", SMALL)
    studio.draft("1.1.0", f"targets:\n  {target}", extends="1.0.0")
    said = studio.run("analyze", *QUICK, status=status).stderr
    assert said.startswith("rules/test/1.1.0.yaml:5:") == bool(status)


def test_a_share_is_written_and_shown_as_a_percentage_and_is_a_number_in_json(studio):
    studio.draft("1.0.0", SMALL)
    studio.draft("1.1.0", "targets: {broke: {min: 0.7%}}", extends="1.0.0")
    result = studio.run("analyze", *QUICK, "--format", "json", status=1)
    assert {target["min"] for target in json.loads(result.stdout)["targets"]} == {0.007}
    said = studio.run("analyze", *QUICK, status=1).stderr
    assert re.search(r"broke is 0[.0]*%.*, and the target is at least 0\.7%\.", said)


def test_impact_sets_the_figures_side_by_side(studio):
    studio.draft("1.0.0", SMALL)
    studio.draft(
        "1.1.0", "coins: {starting: 50}\ntargets: {final_coins: {min: 60}}", extends="1.0.0"
    )
    text = studio.run("diff", "1.0.0", "1.1.0", "--impact").stdout
    assert (
        "With 4 players, the final purse falls from 100 to 50; no clear change in who wins." in text
    )
    assert "MISSED: With 2, 3 or 4 players, final_coins is 50" in text
    found = json.loads(studio.run("diff", "1.0.0", "1.1.0", "--impact", "--format", "json").stdout)
    metrics = found["impact"]["analyses"][0]["results"][0]["metrics"]
    assert metrics["final_coins"]["difference"] == {"value": -50, "margin": 0}
    assert not metrics["wins_seat_1"]["clear"]


def test_impact_warns_of_different_assumptions_and_follows_a_variant(studio):
    base = (
        "assume: {play: {turn: [move: 1], rounds: 2}}\nvariants: {v: {set: {coins: {starting: 1}}}}"
    )
    studio.draft("1.0.0", base)
    studio.draft("1.1.0", "assume: {play: {rounds: 3}}", extends="1.0.0")
    studio.draft("1.2.0", "variants: {v: {set: {coins: {starting: 2}}}}", extends="1.0.0")
    assert "assume different things" in studio.run("diff", "1.0.0", "1.1.0", "--impact").stdout
    assert "Impact on the variant v" in studio.run("diff", "1.0.0", "1.2.0", "--impact").stdout


@pytest.mark.parametrize(
    "args", [["build"], ["diff", "1.0.0", "1.1.0"], ["diff", "1.0.0", "1.0.1", "--impact"]]
)
def test_numpy_is_loaded_only_to_analyse(shipped, args):
    shipped.draft("1.0.1", "name: Other words", extends="1.0.0", game="wheel")
    command = [sys.executable, "-X", "importtime", "-m", "rulesc", *args]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert ("yaml" in imports, "numpy" in imports) == (True, False)


def test_the_progress_bar_is_for_terminals(shipped):
    reader, terminal = pty.openpty()
    command, shown = [*RULESC, "analyze", "--matches", "9"], b""
    with started(command, stderr=terminal, stdout=subprocess.DEVNULL):
        os.close(terminal)
        while b"100%" not in shown:
            shown += os.read(reader, 10_000)
    done = [int(percent) for percent in re.findall(rb"(\d+)%", shown)]
    assert done == sorted(done)
    assert shipped.run("analyze", "--matches", 9).stderr == ""


def test_a_ring_without_an_end_says_so(studio):
    studio.draft("1.0.0", "play: {turn: [move: 1]}")
    assert "1. The game never ends" in studio.run("analyze").stdout
    [result] = report(studio, "--players", 2, "--matches", 1000)["results"]
    assert (result["cut_off"], result["metrics"]["never_ends"]["value"]) == (1000, 1)
