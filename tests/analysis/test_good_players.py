import json

import pytest

from rulesc.analysis import Options, good_player
from rulesc.drafts.find import find_rules
from rulesc.drafts.prepare import prepare
from rulesc.engine import assemble, question
from rulesc.project.project import Project
from tests.analysis.perfect import Perfect
from tests.analysis.tools import result_of
from tests.support import REPO, game_of

SMALL_GAMES = {
    "a tree pays only if it is planted early": """
        coins: {starting: 1}
        counters: {trees: {one: tree, many: trees, max: 1}}
        dice: {die: {faces: [1, 2, 3]}}
        play:
          rounds: 8
          turn:
            - if: {has: {trees: 1}, then: [gain: 1]}
            - roll: {die: die, needs: [1], then: [gain: 2]}
            - choice: [[spend: 3, gain: {trees: 1}], []]
    """,
    "a key is worth buying only for the right door": """
        coins: {starting: 4}
        counters: {keys: {one: key, many: keys, max: 1}}
        dice: {die: {faces: [1, 2]}}
        play: {rounds: 6, turn: [move_by: die]}
        board:
          shape: ring
          size: 3
          spaces:
            2: {effects: [choice: [[spend: 2, gain: {keys: 1}], []]]}
            3: {effects: [choice: [[spend: {keys: 1}, gain: 6], [spend: {keys: 1}], [gain: 2]]]}
    """,
    "whoever is behind should gamble": """
        coins: {starting: 0}
        dice: {die: {faces: [1, 2, 3]}}
        play:
          rounds: 6
          turn:
            - roll: {die: die, needs: [1], then: [gain: 1]}
            - choice: [[gain: 1], [roll: {die: die, needs: [3], then: [gain: 3]}]]
    """,
}


def habit(option):
    return lambda match: option if option in question(match).open else max(question(match).open)


@pytest.mark.parametrize("rules", SMALL_GAMES.values(), ids=SMALL_GAMES)
def test_good_players_hold_their_own_against_perfect_play_where_no_habit_does(rules):
    game = game_of(rules)
    perfect = Perfect(game)
    assert perfect.share_of(good_player(game, 2, Options(), lambda _: None)) >= 0.48
    assert max(perfect.share_of(habit(option)) for option in (0, 1)) < 0.475


def examples():
    project = Project(REPO / "rules")
    found = [find_rules(project, str(path), None) for path in sorted(REPO.glob("examples/*.yaml"))]
    found += [find_rules(project, "latest", id) for id in project.game_ids]
    games = [prepare(rules).game for rules in found]
    return [
        pytest.param(game, players, id=f"{game.id} for {players}")
        for game in games
        for players in sorted({max(2, game.players[0]), game.players[-1]})
        if assemble(game, players).decisions
    ]


@pytest.mark.parametrize(("game", "players"), examples())
def test_no_habit_beats_good_players_in_an_example(game, players):
    result = result_of(game, players, skill="good", weighs_choices=True, matches=12_000)
    habits = [wins for choice in result.choices for wins in choice.options]
    assert habits
    assert max(wins.value - wins.margin for wins in habits) <= 1 / players


def test_a_lone_player_reaches_the_goal_soon():
    game = game_of("""
        players: {min: 1, max: 1}
        coins: {starting: 0}
        dice: {die: {faces: [1, 2]}}
        play:
          goal: {coins: 12}
          turn: [choice: [[gain: 1], [roll: {die: die, needs: [2], then: [gain: 4]}]]]
    """)
    assert result_of(game, 1, skill="good").metrics["turns"].value == pytest.approx(6, abs=0.1)


def test_learning_that_the_budget_stops_has_not_settled():
    game = game_of(SMALL_GAMES["whoever is behind should gamble"])
    assert not result_of(game, 2, skill="good", work=20_000).learning.is_settled
    assert result_of(game, 2, skill="good").learning.is_settled


def test_play_seats_good_players_and_writes_many_matches(studio):
    trap = """
        format: 1
        version: 1.0.0
        name: Trap
        players: {min: 2, max: 2}
        coins: {starting: 10}
        dice: {die: {faces: [1, 2]}}
        board: {shape: ring, size: 4}
        play:
          rounds: 1
          turn: [choice: [[lose: 5], [roll: {die: die, needs: [1], then: [gain: 1]}]]]
    """
    studio.write("trap.yaml", trap)

    def play(*options):
        return studio.run("play", "trap.yaml", "--format", "json", *options).stdout

    def first_answers(text):
        return {each["turns"][0]["inputs"][0]["option"] for each in json.loads(text)["replays"]}

    good = play("--matches", 20, "--skill", "good")
    assert (first_answers(good), first_answers(play("--matches", 20))) == ({1}, {0, 1})
    assert (
        json.loads(good)["replays"][7:8]
        == json.loads(play("--skill", "good", "--seed", 7))["replays"]
    )
    studio.write("matches.json", good)
    assert "20 replays" in studio.run("verify", "matches.json", "trap.yaml").stdout
    assert "try to win" in studio.run("play", "trap.yaml", "--skill", "good").stdout
    assert "--format json" in studio.run("play", "trap.yaml", "--matches", 2, status=2).stderr


def test_a_move_on_a_board_that_does_nothing_sways_no_decision():
    game = game_of("""
        dice: {die: {faces: [1, 2]}}
        decks: {walks: {cards: {stroll: {effects: [move: 2]}, rest: {effects: [gain: 1]}}}}
        play:
          rounds: 6
          turn: [draw: walks, choice: [[gain: 1], [roll: {die: die, needs: [2], then: [gain: 2]}]]]
    """)
    result = result_of(game, 2, skill="good", weighs_meetings=True, matches=2000)
    assert [meeting.decides.value > 0 for meeting in result.meetings] == [False, True]
