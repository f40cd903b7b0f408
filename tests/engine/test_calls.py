"""A player who looks ahead needs only the engine's five calls."""

from random import Random

import pytest

from rulesc.engine import answer, assemble, copy, question, result, start
from tests.games import Designer
from tests.support import REPO, game_of, rules


def at_random(match, random):
    open = question(match).open
    return random.choices(list(open), list(open.values()))[0]


def played_out(match, random):
    while question(match):
        answer(match, at_random(match, random))
    return result(match)


def by_rollouts(match, random, rollouts=4):
    """Give each open answer on copies, play them out with the same luck, and take the best."""
    asked, seeds = question(match), [random.random() for _ in range(rollouts)]

    def wins(option, seed):
        trial = copy(match)
        answer(trial, option)
        return played_out(trial, Random(seed))[asked.seat]

    options = list(asked.open)
    if len(options) == 1:
        return options[0]
    return max(options, key=lambda option: sum(wins(option, seed) for seed in seeds))


def test_a_player_who_looks_ahead_beats_random_play_in_the_season():
    season = game_of(rules(base=(REPO / "examples/wheel-season.yaml").read_text()))
    program, random, won = assemble(season, 2), Random(0), 0
    for game in range(80):
        match, seat = start(program), game % 2
        while asked := question(match):
            player = by_rollouts if asked.seat == seat else at_random
            answer(match, player(match, random))
        won += result(match)[seat]
    # Random play would win half, give or take 11%.
    assert won / 80 > 0.62


@pytest.mark.parametrize("seed", range(20))
def test_a_copy_at_any_question_plays_on_alone_as_the_match_does(seed):
    game = game_of({"coins": None} | Designer(seed).game())
    program, random, told, retold = assemble(game, game.players[-1]), Random(seed), [], []
    match = start(program, None, lambda _, event: told.append(event))
    twin = start(program)
    for _ in range(300):
        if not question(match):
            break
        left, twin = twin, copy(twin, lambda _, event: retold.append(event))
        given = at_random(match, random)
        answer(left._replace(observer=None), at_random(left, random))
        answer(match, given)
        answer(twin, given)
    assert retold == told != []
    assert (twin.table.players, result(twin)) == (match.table.players, result(match))


def test_a_closed_answer_is_refused():
    game = game_of("play: {turn: [choice: [[spend: 500], [gain: 1]]], rounds: 1}")
    match = start(assemble(game, 2))
    answer(match, 0)
    asked = question(match)
    assert (asked.seat, asked.open, asked.rule.path) == (0, {1: 1}, "play.turn.0")
    with pytest.raises(ValueError, match="no open answer"):
        answer(match, 0)
    assert result(match) is None
