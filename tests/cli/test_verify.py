import json
import re
import shutil

import pytest

import rulesc
from rulesc.engine import questions
from tests.support import REPO

PLAYABLE = "play: {rounds: 3, turn: [gain: 1]}"


@pytest.fixture
def log(shipped):
    return json.loads(shipped.run("play", "1.0.0", "--format", "json", "--turns", 4).stdout)


def put(log, path, value):
    *way, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for key in way:
        log = log[key]
    log[last] = value


def test_optional_keys_may_be_left_out(shipped, log):
    for key in ("assumed", "bundle", "not_covered"):
        del log[key]
    del log["replays"][0]["name"], log["replays"][0]["covers"]
    shipped.write("log.json", json.dumps(log).replace('"pot": 0', '"pot": 0.0'))
    assert "wheel 1.0.0 in 1 replay, 4 turns" in shipped.run("verify", "log.json").stdout
    assert rulesc.verify_replays(log) == []


def test_a_match_that_follows_only_its_own_assumptions_is_a_difference(shipped):
    shipped.edit("rules/wheel/1.0.0.yaml", "turn: [move_by: wheel]", "turn: [gain: 100000]")
    log = json.loads(shipped.run("play", "1.0.0", "--format", "json", "--turns", 2).stdout)
    assert rulesc.verify_replays(log) == []
    shipped.edit("rules/wheel/1.0.0.yaml", "turn: [gain: 100000]", "turn: [move_by: wheel]")
    [difference] = rulesc.verify_replays(log)
    assert 'in "play.turn"' in difference


def test_what_fills_no_gap_in_the_rules_may_be_assumed_otherwise(studio):
    studio.draft("1.0.0", "play: {turn: [move: 1], rounds: 2}")
    log = json.loads(studio.run("play", "--format", "json").stdout)
    log["assumed"] = {"play": {"rounds": 9}, "dice": {}, "choices": {"play.turn.0": 1}}
    assert rulesc.verify_replays(log) == []


def test_it_says_how_many_replays_have_a_start(shipped, log):
    [whole] = log["replays"]
    first, *rest = whole["turns"]
    later = whole | {"start": {"seat": 1} | first["after"], "turns": rest}
    for replays, count in (([whole], 0), ([later, whole, later], 2)):
        shipped.write("log.json", json.dumps(log | {"replays": replays}))
        assert f"a start of their own: {count}." in shipped.run("verify", "log.json").stdout


def test_a_draw_costs_the_same_from_a_deck_of_any_size(studio, monkeypatch):
    weighed, weight = [], questions.weight
    monkeypatch.setattr(questions, "weight", lambda *args: weighed.append(1) or weight(*args))
    cards = ", ".join(f"c{n}: {{effects: [gain: 1]}}" for n in range(300))
    deck = f"decks: {{big: {{shuffle: when_empty, cards: {{{cards}}}}}}}"
    studio.draft("1.0.0", f"{deck}\nplay: {{turn: [draw: big], rounds: 10}}")
    log = json.loads(studio.run("play", "--format", "json").stdout)
    weighed.clear()
    assert rulesc.verify_replays(log) == []
    assert 20 <= len(weighed) < 100


def test_a_file_outside_the_project_is_named(studio):
    studio.draft("1.0.0", "play: {turn: [move: 1], rounds: 2}").rename("own.yaml")
    studio.write("log.json", studio.run("play", "own.yaml", "--format", "json").stdout)
    assert studio.json("log.json")["replays"][0]["winners"] == [0, 1]
    studio.run("verify", "log.json", "own.yaml")
    shutil.rmtree("rules")
    assert "Name its rules file too" in studio.run("verify", "log.json", status=2).stderr


@pytest.mark.parametrize(
    ("path", "value", "status", "said"),
    [
        ("sha256", "0" * 64, 1, "but that of wheel 1.0.0 is"),
        (
            "replays.0.turns.2.after.players.1.coins",
            7,
            1,
            'turn 3: Seat 2, "coins": the replay has 7',
        ),
        ("replays.0.turns.3.after", None, 1, "turn 4: By the rules this turn is not cut off"),
        ("assumed.play.rounds", 21, 1, 'under assume, in "play.rounds".'),
        ("assumed.play.max_shields", 9, 1, 'in "play.max_shields".'),
        ("assumed.format", {"a": 1}, 1, 'in "format.a".'),
        ("assumed.play", 3, 2, "log.json: assumed.play must be an object"),
        ("assumed", {}, 1, 'in "dice.wheel", "play.turn"'),
        ("format", 2, 2, "format must be 1"),
        ("game", "../wheel", 2, "Name its rules file too"),
        ("version", "../1.0.0.yaml", 2, "has no version"),
        ("replays", [], 2, "nothing to verify"),
        ("replays.0.variant", "x", 2, 'replays[0]: wheel 1.0.0 has no variant "x"'),
        ("replays.0.players", 9, 2, "replays[0]: This game is for 2 to 4"),
        ("replays.0.start", {}, 2, 'replays[0].start lacks "seat"'),
        ("replays.0.turns.1.seat", True, 2, "replays[0].turns[1].seat must be a whole number"),
        ("replays.0.turns.1.seat", 10**400, 2, "log.json: "),
        ("replays.0.turns.1.inputs.0", {}, 2, "inputs[0] needs one of the keys"),
        ("replays.0.turns.1.inputs.0.option", 1, 2, 'inputs[0] cannot hold "option"'),
    ],
)
def test_a_fault_is_named_with_its_place(shipped, log, path, value, status, said):
    put(log, path, value)
    shipped.write("log.json", json.dumps(log))
    assert said in shipped.run("verify", "log.json", status=status).output


@pytest.mark.parametrize(
    ("path", "value"),
    [("seat", 2), ("round", 21), ("players.0.space", 37), ("players.1.counters", {"a": 1})],
)
def test_an_impossible_start_is_refused(log, path, value):
    [replay] = log["replays"]
    replay["start"] = {"seat": 1} | replay["turns"].pop(0)["after"]
    assert rulesc.verify_replays(log) == []
    put(replay["start"], path, value)
    with pytest.raises(rulesc.CannotRunError, match=rf"start\..*{path.split('.')[-1]} must"):
        rulesc.verify_replays(log)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b'{\n"a": ]', "log.json:2:6: This is not JSON"),
        (b'"abc\xff"', "Byte 5 is not UTF-8"),
        (b"[" * 200_000, "nested too deeply"),
        (b"NaN", "NaN"),
        (b"[]", "The file must be an object"),
    ],
    ids=range(5),
)
def test_what_is_no_log_is_refused(studio, content, said):
    studio.write("log.json", content)
    assert said in studio.run("verify", "log.json", status=2).stderr


@pytest.mark.parametrize("layout", ["[@,@]", "[\n@,@\n]", "[\r\n@,\r\n@\r\n]", "[@,\n@\n]"])
def test_a_list_of_logs_is_named_as_one(shipped, log, layout):
    shipped.write("log.json", layout.replace("@", json.dumps(log)))
    said = shipped.run("verify", "log.json", status=2).stderr
    assert "log.json: It is a list of replay files" in said


def test_a_log_that_does_not_fit_in_memory_is_refused(studio, monkeypatch):
    def run_out(text):
        raise MemoryError

    monkeypatch.setattr("rulesc.replay.log._number", run_out)
    studio.write("log.json", "[0.5]")
    assert "fit in memory" in studio.run("verify", "log.json", status=2).stderr


def test_an_oversized_log_is_refused(studio):
    with studio.write("log.json", "").open("wb") as file:
        file.truncate(100_000_001)
    assert "limit of 100 MB" in studio.run("verify", "log.json", status=2).stderr


@pytest.mark.parametrize(("coins", "status"), [(60, 0), (61, 1)])
def test_a_draft_that_another_rulesc_worded_verifies_unless_its_rules_differ(studio, coins, status):
    season = str(REPO / "examples/wheel-season.yaml")
    log = json.loads(studio.run("play", season, "--turns", "3", "--format", "json").stdout)
    log["sha256"] = "0" * 64
    log["bundle"]["explanations"]["balance"].pop()
    log["bundle"]["board"]["spaces"][0]["reads"]["en"]["2"] = "Other words."
    log["bundle"]["coins"]["starting"] = coins
    studio.write("log.json", json.dumps(log))
    said = studio.run("verify", "log.json", season, status=status).stdout
    assert ("It was played with other rules." in said) == bool(status)


@pytest.mark.parametrize(
    "rules",
    [
        "tiles: {reads: {name: Library, effects: [gain: %d]}}\nboard: {spaces: {2: reads}}",
        "tiles: {shop: {name: Shop, effects: [gain: 1], app: {reads: %d}}}",
        "dice: {explanations: {faces: [1, %d]}}\nplay: {turn: [move_by: explanations]}",
        "counters: {reads: {one: read, many: reads}}\nplay: {goal: {reads: %d}}",
    ],
)
def test_a_name_that_sentences_have_too_hides_no_edit_from_a_replay_or_a_link(studio, rules):
    def link_hash(draft):
        page = studio.run("play", draft, "--format", "html").stdout
        return re.search(r'"rules": "(\w+)"', page)[1]

    studio.draft("1.0.0", PLAYABLE)
    draft = studio.draft("1.1.0", rules % 2, extends="1.0.0")
    studio.run("play", draft, "--turns", "1", "--format", "json", "--out", "log.json")
    before = link_hash(draft)
    studio.draft("1.1.0", rules % 3, extends="1.0.0")
    assert link_hash(draft) != before
    assert "with other rules." in studio.run("verify", "log.json", draft, status=1).stdout


def test_a_deeply_nested_bundle_is_one_of_other_rules(studio):
    draft = studio.draft("1.0.0", PLAYABLE)
    log = json.loads(studio.run("play", draft, "--turns", "1", "--format", "json").stdout)
    text = json.dumps(log | {"sha256": "0" * 64, "bundle": "DEEP"})
    studio.write("log.json", text.replace('"DEEP"', '{"a":' * 600 + "1" + "}" * 600))
    assert "with other rules." in studio.run("verify", "log.json", draft, status=1).stdout
