import gzip
import json
from copy import deepcopy
from itertools import islice
from pathlib import Path
from random import Random

import pytest

import rulesc
from rulesc.analysis.simulation.observing import Observer
from rulesc.engine import assemble
from rulesc.replay.runner import Runner
from rulesc.replay.turns import played, seeded
from rulesc.replay.written import written_turn
from tests.analysis.tools import result_of
from tests.games import Designer
from tests.support import game_of

RULES = """
dice: {die: {faces: [1, 2, 3, 4, 5, 6]}}
decks:
  luck:
    name: Luck
    shuffle: when_empty
    cards: {win: {name: Windfall, effects: [gain: 9]}, loss: {copies: 2, effects: [lose: 4]}}
tiles:
  fair: {name: Fair, effects: [choice: [[gain: 20], [gain: 1]], draw: luck]}
board: {shape: ring, size: 4, spaces: {2: fair, 3: fair}}
play: {turn: [move_by: die], rounds: 6}
"""


def replay_of(game, players, turns):
    turns = list(turns)
    replay = {"variant": None, "players": players, "start": None, "winners": turns[-1].winners}
    return replay | {"turns": [written_turn(game, turn) for turn in turns]}


@pytest.fixture
def app(studio):
    """Logs two-player matches as lines. By default chance is fair, and people take the 20."""
    studio.draft("1.0.0", RULES)
    head = json.loads(studio.run("play", "--format", "json").stdout)
    head = {key: head[key] for key in ("format", "game", "version", "sha256")}
    game, random = game_of(RULES), Random(1)

    def lines(count, **bias):
        def pick(asked):
            weights = ({"OPTION": [1, 0]} | bias).get(asked.asks.name)
            weights = weights or [asked.weight(n) for n in asked.answers]
            return random.choices(asked.answers, weights)[0]

        replays = (replay_of(game, 2, played(assemble(game, 2), None, pick)) for _ in range(count))
        return [json.dumps(head | {"replays": [replay]}) for replay in replays]

    return lines


def analysed(studio, lines):
    studio.write("log.jsonl", "\n".join(lines))
    return rulesc.analyze_rules(logs=["log.jsonl"], matches=4000)


def found(report):
    ours = ("unfair-chance", "people-differ")
    return {(f["id"], f["where"]) for f in report["findings"] if f["id"] in ours}


def test_fair_logs_of_good_play_match_the_prediction(studio, app):
    report = analysed(studio, app(400))
    [result] = report["results"]
    assert (result["players"], result["observed"]["matches"], found(report)) == (2, 400, set())
    assert result["observed"]["metrics"]["turns"]["value"] == 12
    assert not any(each["clear"] for each in result["observed"]["metrics"].values())


def test_a_loaded_die_and_a_poor_habit_are_named(studio, app):
    report = analysed(studio, app(400, FACE=[5, 5, 5, 5, 5, 7], OPTION=[1, 1]))
    assert found(report) == {
        ("unfair-chance", "dice.die"),
        ("people-differ", "tiles.fair.effects.0"),
    }
    assert report["results"][0]["observed"]["metrics"]["final_coins"]["clear"]
    said = studio.run("analyze", "--logs", "log.jsonl", "--matches", 4000).stdout
    assert 'The die "die" does not fit its chances: a 6 came' in said
    assert 'At Fair (2, 3), people take "Take 20 coins"' in said


def test_what_is_left_out_is_counted_and_named(studio, app):
    first, *others = map(json.loads, app(8))
    others[0]["version"] = "1.1.0"
    others[1]["sha256"] = "0" * 64
    others[2]["replays"][0]["winners"] = None
    others[3]["replays"][0]["turns"][2]["after"]["pot"] = 5
    others[4]["replays"][0]["turns"][0]["inputs"] = 7
    others[5]["replays"][0]["variant"] = "fast"
    others[6]["replays"][0]["players"] = 9
    lines = [*map(json.dumps, others), "", json.dumps(first)[:50], "[]", json.dumps(first)]
    report = analysed(studio, lines)
    assert report["results"][0]["observed"]["matches"] == 1
    once = ("other_version", "other_rules", "unfinished", "other_variant", "other_players")
    assert report["logs"]["left_out"] == dict.fromkeys(once, 1) | {"against_rules": 2, "broken": 2}
    places = sorted(int(fault.split(":")[1]) for fault in report["logs"]["faults"])
    assert places == [4, 5, 9, 10]
    assert "log.jsonl:4: Replay 1, turn 3: The pot" in "".join(report["logs"]["faults"])


def test_logs_without_a_match_say_why(studio, app):
    studio.write("log.jsonl", app(1)[0].replace("1.0.0", "2.0.0"))
    said = studio.run("analyze", "--logs", "log.jsonl", status=2).stderr
    assert "another game or version: 1" in said
    assert 'The logs name "2.0.0". Choose one' in said


@pytest.mark.parametrize("rules", ["1.0.0", "other.yaml"])
def test_the_rules_may_follow_the_logs(studio, app, rules):
    studio.write("other.yaml", next(Path("rules").glob("*/1.0.0.yaml")).read_text())
    studio.draft("1.1.0", RULES)
    studio.write("a.jsonl", "{")
    studio.write("3.0.0/b.jsonl", "{")
    said = studio.run("analyze", "--logs", "a.jsonl", "3.0.0", rules, status=2).stderr
    assert " 1.0.0.\n" in said
    assert "3.0.0/b.jsonl:1" in said


def test_files_lines_and_folders_are_read_alike(studio, app):
    lines = app(7)
    studio.write("logs/a.json", json.dumps(json.loads(lines[0]), indent=2))
    studio.write("logs/day/b.jsonl", b"\xef\xbb\xbf" + "\r\n".join(lines[1:3]).encode())
    studio.write("logs/c.ndjson.gz", gzip.compress("\n".join(lines[3:5]).encode()))
    studio.write("logs/._a.json", b"\0\5")
    studio.write("app.log", "\n".join(lines[5:]) + "\n")
    paths = ("logs", "app.log", "logs/a.json")
    assert "7 real games" in studio.run("analyze", "--logs", *paths, "--matches", 300).stdout
    assert "in 7 replays" in studio.run("verify", *paths).stdout


def test_verify_goes_on_past_what_is_broken(studio, app):
    good, bad = app(2)
    studio.write("log.jsonl", "\n".join([good, good[:90], good]))
    said = studio.run("verify", "log.jsonl", status=2).stdout
    assert "log.jsonl:2:" in said
    assert "in 2 replays" in said
    studio.write("log.jsonl", "\n".join(["{", bad.replace('"pot": 0', '"pot": 1'), good]))
    done = json.loads(studio.run("verify", "log.jsonl", "--format", "json", status=1).stdout)
    assert done == rulesc.verify_logs(["log.jsonl"])
    assert (done["replays"], done["differing"], done["broken"]) == (2, 1, 1)
    assert [(each["line"], each["turn"]) for each in done["differences"]] == [(2, 1)]


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("log.jsonl", "{}\n{}".encode("utf-16"), "UTF-16"),
        ("log.jsonl.gz", b"plain", "cannot be unpacked"),
        ("log.jsonl", b"\n\n", "empty"),
    ],
)
def test_a_log_that_cannot_be_read_says_why(studio, name, content, said):
    studio.write(name, content)
    assert said in studio.run("verify", name, status=2).output


def places_in(value, path=()):
    inner = enumerate(value) if isinstance(value, list) else getattr(value, "items", tuple)()
    for key, each in inner:
        yield from places_in(each, (*path, key))
    if isinstance(value, int | list) and path[1:]:
        yield path


@pytest.mark.parametrize("seed", range(25))
def test_the_quick_check_refuses_just_what_verify_does(seed):
    players, random = seed % 3 + 2, Random(seed)
    rules = Designer(seed, players=(players, players)).game()
    game = game_of({"coins": None} | rules)
    matches = (list(islice(seeded(assemble(game, players), n), 60)) for n in range(6))
    replays = [
        replay_of(game, players, turns) for turns in matches if turns[-1].winners is not None
    ]
    for replay in replays * 8:
        replays.append(changed := deepcopy(replay))
        *way, last = random.choice(list(places_in(changed)))
        for key in way:
            changed = changed[key]
        old = changed[last]
        changed[last] = old[1:] if type(old) is list else not old if type(old) is bool else old + 1
    observer = Observer(game, result_of(game, players, "simulation", matches=2, work=1000), {})
    for replay in replays:
        match = observer.scripts.encoded(replay)
        is_refused = not match or bool(observer.add([match]))
        assert is_refused == bool(Runner(game, players).first_difference(replay))
