import json
import re
from pathlib import Path

import pytest

from rulesc.analysis.targets import verdicts
from rulesc.model.figures import (
    Asked,
    Decision,
    Figure,
    Learning,
    Meeting,
    Report,
    Result,
    Verdict,
    Weighed,
)
from rulesc.report.answers import answers, decision_sentence, who_played
from rulesc.report.choices_text import choice_blocks
from rulesc.report.findings import finding_lines, findings
from tests.support import REPO, game_of

HERE = Path(__file__).parent
GAME = game_of(
    """
    players: {min: 2, max: 3}
    play: {turn: [spin: w], rounds: 9, goal: {coins: 500}}
    wheels: {w: {name: W, wedges: {blank: {name: Blank}, go: {name: Go, effects: [move: 1]}}}}
    tiles: {quiz: {name: Quiz, effects: [app_effect: quiz], text: Answer a question.}}
    board: {shape: ring, size: 6, spaces: {2: quiz}}
    """
)
SHOP = Asked(["tiles.shop.effects.0"], "Shop (4)", ["Buy", "Do nothing"])
KEY_AND_CHEST = """
players: {min: 2, max: 2}
counters: {keys: {one: key, many: keys, max: 1}}
dice: {die: {faces: [1, 2, 3]}}
play: {turn: [move_by: die], rounds: 14}
tiles:
  smith: {name: Smith, effects: [choice: [[spend: 8, gain: {keys: 1}], []]]}
  chest:
    name: Chest
    on_pass:
      - choice:
          - [spend: {keys: 1}, gain: 1]
          - [spend: {keys: 1}, gain: 2]
          - [spend: {keys: 1}, gain: 18]
          - [spend: {keys: 1}]
board: {shape: ring, size: 6, spaces: {2: smith, 5: chest}}
"""
FORK = """
players: {min: 2, max: 2}
coins: null
dice: {die: {faces: [1, 2, 3]}}
play: {turn: [choice: [[move: 1], [move_by: die]]]}
board: {shape: track, size: 6}
"""


def result(players=2, meetings=(), decisions=(), **metrics):
    usual = {"never_ends": Figure(0), "turns": Figure(9)}
    usual |= {f"wins_seat_{n}": Figure(n / 6) for n in range(1, players + 1)}
    return Result(
        players, "simulation", usual | metrics, {}, [], meetings=meetings, decisions=decisions
    )


def found(*results, targets=()):
    return findings(Report("g", "G", "1.0.0", None, [], {}, results, targets, []), GAME)


def shop(share, margin):
    return Decision(SHOP, Figure(1), [Figure(share, margin), Figure(1 - share, margin)], {})


def idle(id, margin=0.001):
    return Meeting(id, id, Figure(1), Figure(0, margin), Figure(0, margin))


def analysed(studio, *args):
    return json.loads(studio.run("analyze", *args, "--format", "json").stdout)


def test_three_planted_faults_open_the_report_and_their_paths_can_be_set(studio):
    args = (HERE / "planted.yaml", "--matches", 20_000)
    top = analysed(studio, *args)["findings"][:3]
    assert [(each["id"], each["players"], each["where"]) for each in top] == [
        ("runaway-leader", [2, 3], None),
        ("never-taken", [2, 3], "tiles.pedlar.effects.0.choice.0"),
        ("dead-weight", [2, 3], "decks.letters.cards.umbrella"),
    ]
    assert re.match(r'Pedlar \(5, 9\) has a trap: .*"Spend 20 shells', top[1]["message"])
    mended = ("--set", f"{top[1]['where']}=[gain: 30]", "--set", f"{top[2]['where']}=null")
    text = studio.run("analyze", *args, "--players", 2, *mended).stdout
    assert "Findings:\n  1. With 2 players, the leader runs away" in text
    assert not re.search("Umbrella|Spend 20", text)


def test_a_sound_game_has_no_findings(studio):
    assert analysed(studio, HERE / "sound.yaml", "--matches", 20_000)["findings"] == []


@pytest.mark.parametrize(
    ("others", "where"),
    [
        ("[gain: 1]", "assume.play.turn.1"),
        ("[gain: 1], [spin: luck]", "assume.play.turn.1.choice.0"),
    ],
)
def test_an_option_that_nobody_can_pay_is_named(studio, others, where):
    turn = f"[move_by: die, choice: [[spend: 9000, move: 1], {others}]]"
    edits = ("--set", "play.turn=null", "--set", f"assume.play.turn={turn}")
    said = analysed(studio, HERE / "sound.yaml", "--players", 2, "--matches", 1000, *edits)
    assert [each["where"] for each in said["findings"] if each["id"] == "never-open"] == [where]


def test_a_classic_has_no_findings(studio):
    file = REPO / "examples/chutes-and-ladders.yaml"
    assert analysed(studio, file, "--players", 2, "--matches", 5000)["findings"] == []


def test_no_tile_is_blamed_where_nobody_can_lose(studio):
    file = REPO / "examples/monopoly-squares.yaml"
    assert analysed(studio, file, "--matches", 2000)["findings"] == []


@pytest.mark.parametrize(
    ("id", "with_margin"),
    [
        ("runaway-leader", lambda m: result(leader_wins=Figure(0.92, m))),
        ("no-skill", lambda m: result(skill_wins=Figure(0.505, m))),
        ("seat-edge", lambda m: result(seat_gap=Figure(0.07, m))),
        ("goal-seldom-reached", lambda m: result(goal_reached=Figure(0.08, m))),
        ("never-taken", lambda m: result(decisions=[shop(0.03, m)])),
        ("always-taken", lambda m: result(decisions=[shop(0.97, m)])),
        ("dead-weight", lambda m: result(meetings=[idle("tiles.a", m)])),
        ("never-met", lambda m: result(meetings=[Meeting("tiles.a", "A", Figure(0, m))])),
    ],
)
def test_a_finding_is_never_within_its_margin(id, with_margin):
    assert [each.id for each in found(with_margin(0.004))] == [id]
    assert found(with_margin(0.03)) == []


@pytest.mark.parametrize(("margin", "ids"), [(0.001, ["missed-target"]), (0.02, [])])
def test_a_target_takes_the_place_of_our_threshold(margin, ids):
    gap = Figure(0.204, margin)
    missed = Verdict("seat_gap", "max", 0.2, 2, gap, False, ("targets", "seat_gap", "max"))
    said = found(result(seat_gap=gap), targets=[missed])
    assert [each.id for each in said] == ids
    assert all("is 20.4%, and should be at most 20%" in each.message for each in said)


def test_one_finding_covers_all_its_numbers_of_players():
    [both] = found(result(2, leader_wins=Figure(0.97)), result(3, leader_wins=Figure(0.91)))
    said = "The leader runs away: whoever leads at half-time wins 91% to 97% of games."
    assert (both.message, both.players) == (said, [2, 3])
    [one] = found(result(2, leader_wins=Figure(0.88)), result(3, leader_wins=Figure(0.88)))
    assert one.message.startswith("With 3 players, the leader")


def test_a_refused_offer_is_not_also_dead_weight():
    said = found(result(decisions=[shop(0, 0.001)], meetings=[idle("tiles.shop")]))
    assert [each.id for each in said] == ["never-taken"]


def test_a_blank_wedge_and_a_rule_of_the_app_are_not_dead_weight():
    ids = ("wheels.w.wedges.blank", "tiles.quiz", "wheels.w.wedges.go")
    assert [each.where for each in found(result(meetings=[*map(idle, ids)]))] == [ids[2]]


def test_many_of_one_kind_do_not_bury_the_others():
    said = found(result(meetings=[*map(idle, "ABCDEF")], seat_gap=Figure(0.3)))
    *_, rest, last = lines = list(finding_lines(said, 3))
    assert (len(lines), rest) == (5, "More of the same at D, E and F.")
    assert "seat 2 has an edge" in last


def test_learning_that_has_not_settled_is_said():
    two, three = (
        result(n)._replace(skill="good", learning=Learning(9, is_settled=n == 2)) for n in (2, 3)
    )
    assert "improving" not in who_played([two])
    assert "With 3 players, they were still improving" in who_played([two, three])


def test_a_decision_is_told_by_the_situations_that_differ():
    shares = {"early": 0.9, "middle": 0.5, "late": 0.2, "behind": 0.52, "leading": 0.48}
    when = {name: shop(share, 0.01).shares for name, share in shares.items()}
    assert decision_sentence(shop(0.6, 0.01)._replace(when=when)) == (
        'Shop (4): "Buy" 60% of the times that they can; '
        "90% early in the game, but 20% late in the game."
    )


@pytest.mark.parametrize(
    ("args", "who"),
    [
        ([], "Good players played"),
        (["--skill", "random"], "Random players played"),
        (["--method", "exact"], "Random players played"),
        (["--sweep", "board.size=5,6"], "Good players played"),
        (["--set", "play.turn=[move_by: die]"], "nothing to decide"),
    ],
)
def test_every_report_says_who_played(studio, args, who):
    studio.draft("1.0.0", FORK)
    assert who in studio.run("analyze", "--matches", 1000, *args).stdout


def test_a_key_is_worth_buying_only_for_players_who_use_it_well(studio):
    studio.draft("1.0.0", KEY_AND_CHEST)
    args = ("analyze", "--choices", "--matches", 10_000)
    assert 'Advice: "Spend 8 coins to gain 1 key"' in studio.run(*args).stdout
    assert 'Advice: "Do nothing"' in studio.run(*args, "--skill", "random").stdout


def test_the_turn_has_a_capital_only_at_the_start_of_a_sentence():
    asked = Asked(["play.turn.1"], "The turn", SHOP.sentences)
    trap = [shop(0, 0)._replace(asked=asked)]
    (one,) = found(result(2, decisions=trap))
    assert one.message.startswith("With 2 players, the turn has a trap")
    (both,) = found(result(2, decisions=trap), result(3, decisions=trap))
    assert both.message.startswith("The turn has a trap")


def test_alone_dead_weight_is_not_about_who_wins():
    useful = Meeting("a", "a", Figure(1), Figure(0.1), Figure(0.5))
    (alone,) = found(result(1, meetings=[useful, idle("b")]))
    assert "b is dead weight: it changes the result 0%" in alone.message
    (two,) = found(result(2, meetings=[useful, idle("b")]))
    assert "b is dead weight: it changes who wins 0%" in two.message


def test_options_that_always_win_are_not_called_equally_good():
    sure = Weighed(SHOP, [Figure(1, 0.001)] * 2, 0, {1: Figure(0, 0.001)})
    *_, verdict = choice_blocks([result(1)._replace(choices=[sure])])
    assert "the wins cannot tell them apart" in verdict.bullets[0]


def test_without_a_half_time_nothing_is_asked_about_its_leader():
    said = list(answers(result(lead_changes=Figure(2))))
    assert said == ["How close is the race? The lead changes hands 2 times in a game."]


def test_one_change_of_lead_is_once():
    [said] = answers(result(lead_changes=Figure(1.03, 0.05)))
    assert said.endswith("The lead changes hands once in a game.")


@pytest.mark.parametrize(
    ("metric", "lack"),
    [
        ("leader_wins", "two or more rounds"),
        ("comeback", "two or more rounds"),
        ("winner_margin", "a ring"),
        ("goal_reached", "a goal"),
        ("broke", "coins"),
    ],
)
def test_a_target_on_a_figure_that_the_game_lacks_says_what_it_takes(metric, lack):
    (verdict,) = verdicts({metric: {"max": 0.5}}, [result()], 3)
    assert lack in verdict.figure.reason
