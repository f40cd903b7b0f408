import json
import math
from itertools import product
from pathlib import Path

import pytest

from rulesc.analysis import Options, analyze, tuning
from rulesc.analysis.targets import verdicts
from rulesc.drafts.find import find_rules
from rulesc.drafts.prepare import prepare
from rulesc.project.project import Project
from tests.support import files_under

GAME = """\
format: 1
version: 1.0.0
name: Test
players: {min: 2, max: 3}
coins: {starting: 50}  # A purse.
dice: {die: {faces: [1, 2, 3, 4]}}
play: {turn: [move_by: die], rounds: 8}
tiles:
  prize: {name: Prize, effects: [gain: 10]}
  toll: {name: Toll, effects: [lose: 20]}
  tax: {name: Tax, effects: [lose: 10%]}
board: {shape: ring, spaces: [prize, toll, prize, tax, toll]}
variants:
  short: {name: Short, set: {play: {rounds: 4}}}
"""
FILE = "rules/test/1.0.0.yaml"
PURSE, TOLL = "coins.starting", "tiles.toll.effects.0.lose"
MATCHES = 10_000


@pytest.fixture
def game(studio):
    studio.write(FILE, GAME)
    return studio


def tune(studio, options, status=0):
    words = ["tune", "--matches", MATCHES, "--format", "json", *options.split()]
    return json.loads(studio.run(*words, status=status).stdout)


@pytest.mark.parametrize("is_guided", [False, True])
def test_it_agrees_with_trying_every_point(game, monkeypatch, is_guided):
    if is_guided:
        monkeypatch.setattr(tuning, "SMALL_GRID", 0)
    rules, results = find_rules(Project(Path("rules")), None, None), {}
    for point in product(range(20, 91, 10), range(5, 31, 5)):
        played = prepare(rules, None, [f"{PURSE}={point[0]}", f"{TOLL}={point[1]}"]).game
        results[point] = analyze(played, range(2, 3), Options(matches=MATCHES), lambda _: None)

    def steps(point):
        return abs(point[0] - 50) / 10 + abs(point[1] - 20) / 5

    for targets in [
        {"broke": {"min": 0.01, "max": 0.03}},
        {"broke": {"max": 0.001}},
        {"broke": {"min": 0.7}},
        {"broke": {"min": 0.05}, "final_coins": {"min": 35}},
        {"final_coins": {"min": 60, "max": 64}},
        {"broke": {"min": 0.5}, "final_coins": {"min": 60}},
    ]:
        good = [p for p, r in results.items() if all(v.met for v in verdicts(targets, r, 3, True))]
        wanted = (
            f"--target {m}={b.get('min', '')}:{b.get('max', '')}@2" for m, b in targets.items()
        )
        options = f"--vary {PURSE}=20:90:10 --vary {TOLL}=5:30:5 {' '.join(wanted)}"
        answer = tune(game, options, status=0 if good else 1)
        point = tuple(answer["values"].values())
        assert answer["found"] == (point in good)
        assert answer["results"] == [result.as_json() for result in results[point]]
        assert (steps(point) if good else math.inf) == min(map(steps, good), default=math.inf)


def test_six_values_are_searched_by_sampling(game):
    paths = [PURSE, TOLL, "tiles.prize.effects.0.gain", "coins.start_bonus", "play.rounds"]
    ranges = " ".join(f"--vary {path}=0:60:1" for path in paths)
    options = f"{ranges} --vary tiles.tax.effects.0.lose=1%:50%:1% --target turns=20:20@2"
    answer = tune(game, f"{options} --matches 2000")
    assert answer["values"] == answer["today"] | {"play.rounds": 10}


def test_writing_changes_the_value_alone(game):
    answer = tune(game, f"--vary {PURSE}=50:150:10 --target broke=:1% --write")
    assert answer["changes"] == [
        f"Each player starts with {answer['values'][PURSE]} coins (was 50)."
    ]
    assert game.read(FILE) == GAME.replace("starting: 50", f"starting: {answer['values'][PURSE]}")
    game.run("analyze", "--set", "targets.broke.max=1%")


def test_a_variant_gets_its_own_values(game):
    tune(game, "--variant short --vary play.rounds=1:9:1 --target turns=12:@2 --write")
    assert game.read(FILE) == GAME.replace("rounds: 4", "rounds: 6")


def test_a_file_outside_a_project_and_a_percentage(studio):
    studio.write("game.yaml", GAME)
    options = "--vary tiles.tax.effects.0.lose=10%:100%:90% --target broke=60%: --write"
    assert tune(studio, f"game.yaml {options}")["values"] == {"tiles.tax.effects.0.lose": "100%"}
    assert studio.read("game.yaml") == GAME.replace("10%", "100%")


def test_a_value_may_stay_between_steps_and_never_is_a_bound(game):
    before = files_under("rules")
    answer = tune(game, f"--vary {PURSE}=45:65:10 --target never_ends=:0 --write")
    assert answer["values"] == {PURSE: 50}
    assert files_under("rules") == before


def test_a_miss_names_the_target_and_counts_what_does_not_compile(game):
    options = (
        f"tune --vary {PURSE}=-20:60:20 --target final_coins=500:@3 --target turns=:99 --write"
    )
    text = game.run(*options.split(), "--matches", 2000, status=1).stdout
    assert "With 3 players, final_coins must be at least 500, and the nearest miss has" in text
    assert "turns must be" not in text
    assert "starts with 60 coins" in text
    assert "Skipped 1 that did not compile." in text
    assert game.read(FILE) == GAME


def test_exact_figures_need_no_games(studio):
    track = "{coins: null, board: {shape: track, size: 12}, dice: {d: {faces: [1]}}, "
    studio.draft("1.0.0", track + "play: {turn: [move_by: d]}}")
    answer = tune(studio, "--vary board.size=5:30:1 --target turns=39:@2")
    assert answer["results"][0]["method"] == "exact"
    assert answer["targets"][0]["value"] == pytest.approx(39)


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        (f"--vary {PURSE}=1:9:1", 2, "no target"),
        (f"--vary {PURSE}=1:9:1 --target turns=:9@7", 2, "this game is for 2 or 3 players"),
        (f"--vary {PURSE}=1:9:1 --target turns=:9@3,5 --target broke=:1@2", 2, "for 5 players"),
        (f"--vary {PURSE}=1:9:1 --target turns=:9@3 --target broke=:1 --players 2", 2, "is 2"),
        (f"--vary {PURSE}=1:9:1 --target wins_seat_3=:1 --target broke=:1 --players 2", 2, "is 2"),
        (f"--vary {PURSE}=1:9:1 --target wins_seat_3=:1@2", 2, "no wins_seat_3 with 2 players"),
        (f"--vary {PURSE}=1:9:0 --target turns=:9", 2, "not a range"),
        (f"--vary {PURSE}=1:99999999999:1 --target turns=:9", 2, "at most 1,000"),
        (f"--vary {PURSE}=1:9:1 --vary {PURSE}=1:9:2 --target turns=:9", 2, "twice"),
        (f"--vary {PURSE}=1:9:1 " * 7 + "--target turns=:9", 2, "1 to 6"),
        (f"--vary {PURSE}=1:9:1 --target turns", 2, "not a target"),
        (f"--vary {PURSE}=1:9:1 --target turns=:9 --set play.rounds=3 --write", 2, "not in the"),
        (f"--vary {PURSE}=-9:-1:1 --target turns=:9", 1, "starting"),
        ("--vary coins.startng=1:9:1 --target turns=:9", 1, 'Did you mean "starting"'),
        ("--vary name=1:9:1 --target turns=:9", 2, "not a number"),
        ("--vary play.max_shields=1:9:1 --target turns=:9", 2, "no value to start from"),
    ],
)
def test_what_is_refused(game, options, status, message):
    assert message in game.run("tune", *options.split(), status=status).stderr


def test_a_release_is_not_written(game):
    game.run("release", "1.0.0")
    options = f"tune --vary {PURSE}=50:150:10 --target broke=:1% --write"
    assert "rulesc new" in game.run(*options.split(), status=2).stderr


def test_tuning_plays_the_assumed_choices(game):
    game.edit(FILE, "effects: [gain: 10]", "effects: [choice: [[gain: 10], [lose: 50]]]")
    wanted = f"--vary {PURSE}=50:60:10 --target final_coins=15:"
    taking = "--set assume.choices.tiles.prize.effects.0="
    assert tune(game, f"{wanted} {taking}0")["found"]
    assert not tune(game, f"{wanted} {taking}1", status=1)["found"]


def test_a_share_without_its_sign_is_refused(game):
    said = game.run("tune", "--vary", f"{PURSE}=50:60:10", "--target", "broke=1:3", status=2)
    assert "broke=1%:3%" in said.stderr


def test_a_misspelt_metric_is_refused_without_a_word_of_set(game):
    said = game.run("tune", "--vary", f"{PURSE}=50:60:10", "--target", "leader_win=:50%", status=2)
    assert 'Did you mean "leader_wins"?' in said.stderr
    assert "--set" not in said.stderr


def test_players_narrows_a_target_and_picks_among_those_of_the_file(game):
    game.write(FILE, GAME + "targets: {turns: {max: 1, players: [3]}}\n")
    assert tune(game, f"--vary {PURSE}=50:60:10 --target final_coins=1:@2,3 --players 2")["found"]


def test_a_file_whose_targets_never_apply_is_told_the_games_players(game):
    game.write(FILE, GAME + "targets: {turns: {max: 1, players: [7]}}\n")
    said = game.run("tune", "--vary", f"{PURSE}=50:60:10", status=2).stderr
    assert "no target to meet: this game is for 2 or 3 players" in said


@pytest.mark.parametrize("seed", range(6))
def test_noise_in_a_target_that_is_met_does_not_pick_the_nearest_miss(game, seed):
    targets = ("--target", "final_coins=5000:", "--target", "seat_gap=:3%", "--players", 3)
    options = ("--vary", f"{PURSE}=500:640:10", "--matches", MATCHES, "--seed", seed)
    run = game.run("tune", "--set", f"{PURSE}=500", *targets, *options, "--format=json", status=1)
    assert json.loads(run.stdout)["values"] == {PURSE: 640}


# Good players buy a hat if they can, and if it pays back more than 11 coins.
DEAL = """\
format: 1
version: 1.0.0
name: Test
players: {min: 2, max: 2}
coins: {starting: %d}
counters: {hats: {one: hat, many: hats}}
board: {shape: ring, size: 3}
play: {rounds: 3, turn: [choice: [[spend: 10, gain: %d, gain: {hats: 1}], [gain: 1]]]}
"""
PAYS = "play.turn.0.choice.0.1.gain"


@pytest.mark.parametrize("is_guided", [False, True])
@pytest.mark.parametrize(
    ("today", "options", "answer"),
    [
        ((50, 2), f"--vary {PAYS}=2:20:4 --target final_hats=2.9:", 14),
        ((50, 20), f"--vary {PAYS}=2:20:4 --target final_hats=:0.1", 10),
        ((0, 20), f"--vary {PURSE}=0:20:5 --target final_hats=2.9:", 10),
    ],
)
def test_players_relearn_where_a_value_turns_their_decision(
    studio, monkeypatch, today, options, answer, is_guided
):
    if is_guided:
        monkeypatch.setattr(tuning, "SMALL_GRID", 0)
    studio.write(FILE, DEAL % today)
    found = tune(studio, options)
    assert list(found["values"].values()) == [answer]
    assert found["results"][0]["skill"] == "good"


@pytest.mark.parametrize(("skill", "status"), [("good", 0), ("random", 1)])
def test_it_says_who_played(studio, skill, status):
    studio.write(FILE, DEAL % (50, 20))
    options = f"--vary {PURSE}=50:50:1 --target final_hats=2.9: --matches 500 --skill {skill}"
    said = studio.run("tune", *options.split(), status=status).stdout
    assert f"{skill.title()} players played" in said
