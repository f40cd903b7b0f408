"""What holds for figures although good players are learned, with luck of their own."""

import json
import signal
import threading

import pytest

import rulesc
from rulesc.analysis.impact import impact
from rulesc.analysis.simulation import batches
from rulesc.model.figures import Report
from rulesc.model.metrics import METRICS
from tests.analysis.tools import result_of, track
from tests.support import game_of

CARDS = {
    "find": {"effects": [{"gain": 6}]},
    "fine": {"effects": [{"lose": 4}]},
    "bet": {"effects": [{"choice": [[{"gain": 2}], [{"draw": "d"}]]}]},
    "blank": {"effects": []},
}
PICK = "play: {turn: [choice: [[], [gain: 2]]], rounds: 3}\n"


def card_game(cards=CARDS):
    play = {"turn": [{"draw": "d"}], "rounds": 5}
    return game_of({"coins": {"starting": 5}, "decks": {"d": {"cards": cards}}, "play": play})


def shifts(old, new, seed=0, matches=2000):
    options = {"skill": "good", "needs": METRICS, "keeps_games": True, "work": 300_000}
    results = (result_of(game, 2, matches=matches, seed=seed, **options) for game in (old, new))
    found = impact(*(Report("", "", "", None, (), {}, [r], (), ()) for r in results))
    return {**found.shifts[2], **{(f.id, f.gives): f.shift for f in found.flows[2]}}


def clear(found):
    return {name for name, shift in found.items() if shift.direction in ("rises", "falls")}


def test_a_report_is_the_same_on_any_number_of_cores(monkeypatch):
    options = {"skill": "good", "needs": METRICS, "weighs_meetings": True, "weighs_choices": True}
    reports = []
    for cores in (1, 2, 7):
        monkeypatch.setattr(batches, "_cores", lambda cores=cores: cores)
        reports.append(result_of(card_game(), 3, work=300_000, **options).as_json())
    assert reports[0] == reports[1] == reports[2]
    assert reports[0]["skill"] == "good"


def test_identical_rules_differ_by_exactly_nothing():
    found = shifts(card_game(), card_game())
    assert "skill_wins" in found
    assert {shift.difference.value for shift in found.values()} == {0}


def test_a_new_order_of_the_cards_is_no_clear_change():
    old, new = card_game(), card_game(dict(reversed(CARDS.items())))
    reports = [shifts(old, new, seed) for seed in range(4)]
    assert all(report["final_coins"].difference.value for report in reports)
    assert not any(map(clear, reports))


def test_one_more_coin_on_one_card_is_a_clear_change():
    more = card_game(CARDS | {"find": {"effects": [{"gain": 7}]}})
    assert {"final_coins", ("decks.d.cards.find", True)} <= clear(shifts(card_game(), more))


def test_progress_rises_to_the_end():
    told = []
    options = {"skill": "good", "weighs_meetings": True, "weighs_choices": True}
    result_of(card_game(), 2, progress=told.append, work=300_000, **options)
    assert told == sorted(told)
    assert {int(4 * done) for done in told} >= {0, 1, 2, 3}


@pytest.mark.parametrize("matches", [None, 1, 3, 100_000])
@pytest.mark.filterwarnings("error")
def test_games_without_an_end_are_cut_off_within_the_budget(matches):
    game = track(9, turn=[{"choice": [[], [{"go_to": 1}]]}])
    options = {"skill": "good", "needs": METRICS, "weighs_meetings": True, "weighs_choices": True}
    result = result_of(game, 2, matches=matches, work=200_000, keeps_games=True, **options)
    assert result.cut_off == result.matches < 100
    assert result.metrics["never_ends"].value == 1
    assert result.metrics["skill_wins"].value is None


def test_ctrl_c_stops_learning_that_has_days_of_budget():
    game = game_of({"play": {"turn": [{"choice": [[], [{"gain": 1}]]}] * 9, "rounds": 50}})
    result_of(game, 4, matches=1)
    told = []
    threading.Timer(1, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        result_of(game, 4, progress=told.append, skill="good", work=1e12)
    assert max(told) < 0.01


def skill_of(studio, *args):
    args = ("analyze", "--players", 2, "--matches", 50, "--format", "json", *args)
    return json.loads(studio.run(*args).stdout)["results"][0]["skill"]


def test_the_rules_an_edit_and_the_flag_each_say_who_plays(studio):
    variant = "variants: {short: {name: Short, set: {play: {rounds: 2}}}}\n"
    studio.release("1.0.0", PICK + variant)
    assert skill_of(studio) == "good"
    assert skill_of(studio, "--set", "assume.skill=random") == "random"
    file = "rules/test/1.0.0.yaml"
    studio.write(file, studio.read(file) + "assume: {skill: random}\n")
    studio.run("check", "--strict")
    assert skill_of(studio) == skill_of(studio, "--variant", "short") == "random"
    assert skill_of(studio, "--skill", "good") == "good"
    studio.draft("1.0.1", "name: Other", extends="1.0.0")
    assert skill_of(studio) == "random"


def test_the_skill_outlives_a_trip_through_sheets(studio):
    studio.draft("1.0.0", PICK + "assume: {skill: random}\ncoins: {starting: 4321}")
    studio.run("export", "--out", "sheets")
    [sheet] = (path for path in studio.root.glob("sheets/*.csv") if ",4321" in studio.read(path))
    studio.edit(sheet, ",4321", ",90")
    studio.run("import", "sheets", "--into", "1.1.0")
    assert studio.bundle("1.1.0")["coins"]["starting"] == 90
    assert skill_of(studio, "1.1.0") == "random"


def test_an_unknown_skill_is_an_error_at_its_place(studio):
    studio.draft("1.0.0", PICK)
    studio.draft("1.0.1", "assume:\n  skill: goood", extends="1.0.0")
    [fault] = studio.faults()
    assert (fault["line"], fault["severity"]) == (5, "error")
    assert '"good"' in fault["hint"]
    said = studio.run("analyze", "1.0.0", "--set", "assume.skill=best", status=1).stderr
    assert "assume.skill=best" in said
    with pytest.raises(rulesc.CannotRunError, match="best"):
        rulesc.analyze_rules("1.0.0", skill="best")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PICK + "assume: {skill: random}\n", "asks for random ones"),
        ("play: {turn: [gain: 1], rounds: 3}\n", "nothing to decide"),
        (PICK + "assume: {choices: {play.turn.0: 1}}\n", "nothing to decide"),
    ],
)
def test_a_target_for_skill_says_why_there_is_none(studio, text, cause):
    studio.draft("1.0.0", text + "targets: {skill_wins: {min: 60%}}")
    assert cause in studio.run("analyze", "--matches", 50, status=1).stderr


@pytest.mark.parametrize("is_random", [False, True])
def test_a_release_tests_its_targets_with_the_assumed_players(studio, is_random):
    targets = "targets: {final_coins: {min: 105, players: [2]}}\n"
    studio.draft("1.0.0", PICK + targets + ("assume: {skill: random}" if is_random else ""))
    assert ("target-missed" in studio.run("release", "1.0.0").stderr) == is_random
