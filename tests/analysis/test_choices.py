import json

import pytest

import rulesc
from tests.analysis.tools import result_of, track

FORK = "tiles.fork.effects.0"
HEAD = "format: 1\nname: G\nversion: 1.0.0\nplayers: {min: 2, max: 2}\ncoins: {starting: 10}\n"
# With 10 coins, the first option is open just once, and the last is the best.
SHOP = f"""{HEAD}board: {{shape: ring, size: 3}}
assume:
  play: {{rounds: 2, turn: [choice: [[spend: 6], [], [gain: 1]]]}}
"""


def draft(shipped, text):
    path = shipped.root / "rules/wheel/9.0.0.yaml"
    path.write_text(f"format: 1\nversion: 9.0.0\nextends: 1.0.0\n{text}\n")


def shop(shipped, more=""):
    (path := shipped.root / "shop.yaml").write_text(SHOP + more)
    return path


def test_the_fork_is_a_trap_as_a_plain_simulation_found(shipped):
    [result] = rulesc.analyze_rules("1.0.0", players=2, choices=True, skill="random")["results"]
    [fork] = [choice for choice in result["choices"] if choice["where"] == FORK]
    assert [option["value"] for option in fork["options"]] == pytest.approx(
        [0.465, 0.534], abs=0.005
    )


@pytest.mark.parametrize("format", ["text", "markdown", "html"])
def test_the_report_says_which_option_is_better(shipped, format):
    args = ("--players", 2, "--matches", 10_000, "--skill", "random", "--format", format)
    text = shipped.run("analyze", "1.0.0", "--choices", *args).stdout
    fork = text[text.index("The choice of Fork") : text.index("The choice of Lucky")]
    assert "Option 0: Spend 20 coins to move forward 3" in fork
    assert "option 1 beats option 0 by" in fork
    assert "Option 0 is never worth taking" in fork


def test_options_that_are_alike_are_no_trap(shipped):
    edit = "assume.play.turn.0.choice=[[gain: 1], [gain: 1]]"
    text = shipped.run("analyze", shop(shipped), "--choices", "--set", edit).stdout
    assert "no option is clearly better" in text
    assert "at assume.play.turn.0" in text
    assert "never worth" not in text


def test_a_closed_option_leaves_the_others_to_be_picked_evenly(shipped):
    path = shop(shipped, "  choices: {assume.play.turn.0: 0}\n")
    found = rulesc.analyze_rules(path, matches=20_000, skill="random")
    assert found["assumed"]["choices"] == {"assume.play.turn.0": 0}
    assert found["results"][0]["metrics"]["final_coins"]["value"] == pytest.approx(4.5, abs=0.02)


def test_what_is_assumed_does_not_move_the_weighing(shipped):
    plain, knowing = (
        rulesc.analyze_rules(shop(shipped, more), matches=500, choices=True)["results"][0]
        for more in ("", "  choices: {play.turn.0: 2}\n")
    )
    assert plain["choices"] == knowing["choices"]
    assert knowing["metrics"]["final_coins"]["value"] == 12


@pytest.mark.parametrize("method", ["exact", "simulation"])
@pytest.mark.parametrize(("option", "turns"), [(0, 6), (1, 2)])
def test_both_methods_take_the_assumed_option(method, option, turns):
    game = track(6, turn=[{"choice": [[{"move": 1}], [{"move": 3}]]}])
    result = result_of(game, 1, method, matches=50, takes={"play.turn.0": option})
    assert result.metrics["turns"].value == pytest.approx(turns)


def test_a_seeded_match_takes_the_assumed_option_and_can_be_verified(shipped):
    path = shop(shipped, "  choices: {play.turn.0: 0}\n")
    for seed in range(4):
        file = json.loads(shipped.run("play", path, "--seed", seed, "--format", "json").stdout)
        taken = [turn["inputs"][0]["option"] for turn in file["replays"][0]["turns"]]
        assert [option == 0 for option in taken] == [True, True, False, False]
    assert rulesc.verify_replays(file, path) == []
    assert "choices.play.turn.0: 0" in shipped.run("play", path).stdout


def test_a_release_may_gain_an_assumed_option_and_keeps_its_bundle(shipped):
    path, before = shipped.root / "rules/wheel/1.0.0.yaml", rulesc.make_replays("1.0.0")
    path.write_text(
        path.read_text().replace("\nassume:\n", f"\nassume:\n  choices: {{{FORK}: 1}}\n")
    )
    assert FORK in path.read_text()
    shipped.run("check", "--strict")
    assert rulesc.make_replays("1.0.0") == before


@pytest.mark.parametrize(
    ("choices", "words"),
    [
        ("{tiles.frok.effects.0: 1}", f'Did you mean "{FORK}"'),
        (f"{{{FORK}: 2}}", "the last is 1"),
        (f"{{{FORK}: -1}}", "at least 0"),
        ("{tiles: {fork: 1}}", "whole path"),
    ],
)
def test_a_faulty_assumed_option_is_explained(shipped, choices, words):
    draft(shipped, f"assume: {{choices: {choices}}}")
    run = shipped.run("check", status=1)
    assert words in run.stdout + run.stderr
    assert "9.0.0.yaml:4:" in run.stdout + run.stderr


TWICE = f"""{HEAD}play: {{rounds: 4, turn: [move: 3]}}
tiles:
  stall: {{name: Stall, effects: &ask [choice: [[gain: 1], [gain: 5]]], on_pass: *ask}}
board: {{shape: ring, size: 4, spaces: {{2: stall}}}}
"""
LANDING, PASSING = "tiles.stall.effects.0", "tiles.stall.on_pass.0"


def test_a_choice_that_is_used_twice_is_weighed_once(studio):
    [result] = rulesc.analyze_rules(studio.write("g.yaml", TWICE), choices=True)["results"]
    [choice] = result["choices"]
    assert (choice["where"], choice["also"]) == (LANDING, [PASSING])
    assert [option["value"] for option in choice["options"]] == [0, 0.5]


@pytest.mark.parametrize(
    ("choices", "coins"),
    [(f"{LANDING}: 0", 13), (f"{PASSING}: 0", 13), (f"{LANDING}: 1, {PASSING}: 0", 17)],
)
def test_an_assumed_option_holds_for_each_use_that_names_no_other(studio, choices, coins):
    # Each player passes the stall twice, and lands on it once.
    path = studio.write("g.yaml", f"{TWICE}assume: {{choices: {{{choices}}}}}")
    [result] = rulesc.analyze_rules(path, matches=50)["results"]
    assert result["metrics"]["final_coins"] == {"value": coins, "margin": 0}


def test_a_lone_player_is_shown_real_wins(studio):
    path = studio.write("g.yaml", TWICE.replace("min: 2, max: 2", "min: 1, max: 1"))
    [result] = rulesc.analyze_rules(path, matches=50, choices=True)["results"]
    assert [option["value"] for option in result["choices"][0]["options"]] == [1, 1]


def test_an_exact_report_has_random_players_throughout():
    game = track(6, turn=[{"choice": [[{"move": 1}], [{"move": 3}]]}])
    asked, random = (
        result_of(game, 2, "exact", matches=500, skill=skill, weighs_choices=True)
        for skill in ("good", "random")
    )
    assert (asked.method, asked.skill) == ("exact", "random")
    assert asked == random
    assert result_of(game, 2, matches=50, skill="good").metrics["turns"].value == 3
