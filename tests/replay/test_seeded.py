from collections import Counter
from itertools import islice

import pytest

from rulesc.engine.program import COINS, SHIELDS, Ask
from rulesc.engine.state import Event
from rulesc.replay.record import MOST_TOLD, Happening, Question
from rulesc.replay.seeded import play
from rulesc.replay.written import written_turn
from rulesc.report.match_text import match_blocks
from tests.games import Designer
from tests.support import game_of


def test_cards_come_by_their_copies_and_only_open_options_are_picked():
    game = game_of("""
    decks: {d: {cards: {rare: {name: Rare}, common: {name: Common, copies: 9}}}}
    play: {turn: [draw: d, choice: [[spend: 500], [move: 1], [move: 2]]], rounds: 500}
    """)
    asked = [step for turn in play(game, 2, 0) for step in turn.steps if isinstance(step, Question)]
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
        holds = [list(player.holds) for player in turn.before]
        spaces = [player.space for player in turn.before]
        for step in (step for step in turn.steps if isinstance(step, Happening)):
            if step.event in (Event.RECEIVED, Event.GAVE):
                sign = 1 if step.event == Event.RECEIVED else -1
                holds[step.seat][step.instruction.of] += sign * step.n
            elif step.event == Event.BONUS:
                holds[step.seat][COINS] += step.n
            elif step.event == Event.SHIELDED:
                holds[step.seat][SHIELDS] -= 1
            elif step.event in (Event.LANDED, Event.STOPPED, Event.SENT):
                spaces[step.seat] = step.n
            if step.event in (Event.BONUS, Event.PASSED):
                spaces[step.seat] = step.player.space  # It may win or go out before it arrives.
        assert holds == [player.holds for player in turn.after]
        assert spaces == [player.space for player in turn.after]
    assert all(block.bullets for block in match_blocks(game, turns))


def test_a_very_long_turn_keeps_its_answers_but_not_all_that_happened():
    game = game_of(f"""
    wheels: {{w: {{wedges: {{a: {{effects: {[{"gain": 1}] * 50}}}}}}}}}
    play: {{turn: {[{"spin": "w"}] * 200}}}
    """)
    turn = next(play(game, 2, 0))
    assert turn.after[0].holds[0] == 100 + 50 * 200
    assert len(written_turn(game, turn)["inputs"]) == 200
    assert len(turn.steps) < MOST_TOLD + 200
