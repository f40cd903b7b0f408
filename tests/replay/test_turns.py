from collections import Counter
from itertools import islice

import pytest

from rulesc.engine import Ask, Moved, Titled, Transferred, assemble
from rulesc.model.things import OWNED, SHIELDS, things_of
from rulesc.replay.turns import MOST_TOLD, Answered, seeded
from rulesc.replay.written import written_turn
from rulesc.report.match_text import match_blocks
from tests.games import Designer
from tests.support import game_of


def play(game, players, seed):
    return seeded(assemble(game, players), seed)


def test_cards_come_by_their_copies_and_only_open_options_are_picked():
    game = game_of("""
    decks: {d: {cards: {rare: {name: Rare}, common: {name: Common, copies: 9}}}}
    play: {turn: [draw: d, choice: [[spend: 500], [move: 1], [move: 2]]], rounds: 500}
    """)
    asked = [x for turn in play(game, 2, 0) for _, x in turn.steps if isinstance(x, Answered)]
    counts = Counter((question.asks, question.open, question.answer) for question in asked)
    assert counts == {
        (Ask.CARD, (), 0): pytest.approx(100, abs=30),
        (Ask.CARD, (), 1): pytest.approx(900, abs=30),
        (Ask.OPTION, (1, 2), 1): pytest.approx(500, abs=50),
        (Ask.OPTION, (1, 2), 2): pytest.approx(500, abs=50),
    }


@pytest.mark.parametrize("seed", range(40))
def test_the_events_account_for_every_turn_and_each_has_words(seed):
    game = game_of(Designer(seed).game())
    turns = list(islice(play(game, game.players[-1], seed), 30))
    for turn in turns:
        held = [list(player.holdings) for player in turn.before.players]
        spaces = [player.space for player in turn.before.players]
        for _, step in turn.steps:
            if isinstance(step, Transferred):
                if step.giver >= 0:
                    held[step.giver][step.thing] -= step.given
                    held[step.giver][SHIELDS] -= step.is_shielded
                if step.receiver >= 0:
                    held[step.receiver][step.thing] += step.received
            elif isinstance(step, Titled):
                for seat, change in ((step.former_owner, -1), (step.owner, 1)):
                    if seat >= 0:
                        held[seat][things_of(game).index(OWNED)] += change
            elif isinstance(step, Moved):
                assert step.origin == spaces[step.seat]
                spaces[step.seat] = step.space
        assert held == [player.holdings for player in turn.after.players]
        assert spaces == [player.space for player in turn.after.players]
    assert all(block.bullets for block in match_blocks(game, turns))


def test_a_very_long_turn_keeps_its_answers_but_not_all_that_happened():
    game = game_of(f"""
    wheels: {{w: {{wedges: {{a: {{effects: {[{"gain": 1}] * 50}}}}}}}}}
    play: {{turn: {[{"spin": "w"}] * 200}}}
    """)
    turn = next(play(game, 2, 0))
    assert turn.after.players[0].holdings[0] == 100 + 50 * 200
    assert len(written_turn(game, turn)["inputs"]) == 200
    assert len(turn.steps) < MOST_TOLD + 200
