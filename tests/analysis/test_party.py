from itertools import islice
from random import Random

import pytest

from rulesc.analysis import Options, good_player
from rulesc.drafts.prepare import prepare
from rulesc.drafts.rules import Draft
from rulesc.engine import Ask, answer, assemble, question, start
from rulesc.model.things import COINS, decisive_of
from rulesc.replay.turns import seeded
from tests.analysis import pig
from tests.analysis.tools import result_of
from tests.support import REPO, game_of


def example(name):
    return prepare(Draft(REPO / f"examples/{name}.yaml", None)).game


def share_at_pig(game, wins, player, games):
    """Add up what each of the player's answers gives away against perfect play."""
    program, random, lost = assemble(game, 2), Random(0), 0
    for number in range(games):
        match = start(program)
        while asked := question(match):
            pick = random.choice(asked.answers)
            if asked.seat is not None:
                own, other = (match.table.players[asked.seat ^ n].holdings for n in (0, 1))
                values = pig.roll_and_hold(wins, own[2], other[2], own[3])
                best = int(values[1] > values[0])
                pick = player(match) if asked.seat == number % 2 else best
                lost += values[best] - values[pick]
            answer(match, pick)
    return 0.5 - lost / games


def test_good_players_hold_their_own_at_pig():
    game, wins = example("pig"), pig.chances()
    assert wins[0, 0, 0] == pytest.approx(0.530593, abs=1e-6)

    def at_twenty(match):
        *_, points, stake = match.table.players[match.table.seat].holdings
        return int(stake >= 20 or points + stake >= pig.GOAL)

    assert share_at_pig(game, wins, at_twenty, 600) == pytest.approx(0.46, abs=0.006)
    assert share_at_pig(game, wins, good_player(game, 2, Options(), lambda _: None), 300) >= 0.48


def test_good_players_head_for_the_star_when_they_can_pay():
    game, taken = example("party-board"), []
    player = good_player(game, 2, Options(matches=10_000), lambda _: None)

    def watched(match):
        pick, table = player(match), match.table
        if question(match).asks == Ask.EXIT and table.round < game.play.rounds - 1:
            piece, steps = table.players[table.seat], game.board.distances_to(table.markers)
            ways = [steps[exit] for exit in game.board.exits(piece.space)]
            if piece.holdings[COINS] >= 30 and min(ways) < 6 < max(ways):
                taken.append(ways[pick] == min(ways))
        return pick

    for seed in range(60):
        list(islice(seeded(assemble(game, 2), seed, decide=watched), 100))
    assert len(taken) > 40
    assert sum(taken) / len(taken) > 0.9


def test_good_players_buy_early_and_not_in_the_last_round():
    result = result_of(example("lots-and-rent"), 2, skill="good", matches=10_000)
    buying = min(result.decisions, key=lambda each: "then" not in each.asked.paths[0].split(".")[4])
    assert buying.when["early"][0].value > buying.when["late"][0].value + 0.2


def test_good_players_retire_while_they_are_ahead():
    game = game_of("""
        coins: {starting: 0}
        dice: {die: {faces: [1, 2, 3, 4]}}
        play:
          rounds: 12
          turn:
            - choice:
                - [retire: now]
                - [roll: {die: die, needs: [1], then: [lose: 100%], else: [gain: 10]}]
    """)
    result = result_of(game, 2, skill="good", needs=["skill_wins"], matches=10_000)
    [decision] = result.decisions
    assert decision.when["leading"][0].value > 0.05 > decision.when["behind"][0].value
    assert result.metrics["skill_wins"].value > 0.7


def test_a_contest_gives_everyone_an_even_chance():
    game = game_of("""
        contests: {race: {name: Race, prizes: [9, 3]}}
        balance: {reward_percent: 100}
        play: {rounds: 2, turn: [move: 1], round_end: [contest: race]}
    """)
    result = result_of(game, 3, matches=20_000)
    [flow] = result.holdings["coins"].flows
    assert (flow.source, flow.id, flow.amount.value) == ("Race", "contests.race", 24)
    assert result.metrics["seat_gap"].value < result.metrics["seat_gap"].margin


@pytest.mark.parametrize(
    ("play", "thing"),
    [
        ("goal: {stars: 3}, turn: [gain: {stars: 1}]", "stars"),
        ("goal: {stars: 3}, turn: [gain: {stars: 1}, retire: now]", "coins"),
        ("rounds: 3, ranking: [owned], turn: [claim: here]", "owned spaces"),
    ],
)
def test_the_winners_margin_is_in_what_decides_the_game(play, thing):
    game = game_of(f"counters: {{stars: {{one: star, many: stars}}}}\nplay: {{{play}}}")
    assert decisive_of(game) == thing
