"""Rules that play differently read differently."""

import random
from itertools import groupby

import pytest

from rulesc.model.effects import Amount, Choice, Count, Draw, Move, MoveBy, Roll, Transfer
from rulesc.words.effects import Speaker
from tests.support import game_of

SPEND = Transfer("spend", Amount(3, {2: 3}))
GO_AGAIN = Count("go_again", 1)
PLAIN = [MoveBy("red"), MoveBy("red-die"), Move(2), Draw("a"), Draw("b"), GO_AGAIN]


def effects(pick, depth, in_option=False):
    def one():
        kind = pick(["plain", "plain", "choice", "roll"]) if depth else "plain"
        if kind == "choice":
            return Choice(tuple(effects(pick, depth - 1, True) for _ in range(pick([1, 1, 2]))))
        if kind == "roll":
            return Roll("red", (1,), (pick(PLAIN), *effects(pick, depth - 1)), effects(pick, 0))
        return pick(PLAIN + [SPEND] * 4 * in_option)

    return tuple(one() for _ in range(pick([0, 1, 1, 2, 2, 3])))


def play(listed):
    """A free lone option always happens, and extra goes come last."""
    flat = []
    for effect in listed:
        if isinstance(effect, Choice) and len(effect.options) == 1:
            [option] = effect.options
            flat += [("if paid", play(option))] if SPEND in option else play(option)
        elif isinstance(effect, Choice):
            flat.append(("choice", *map(play, effect.options)))
        elif isinstance(effect, Roll):
            flat.append(("roll", play(effect.then), play(effect.otherwise)))
        else:
            flat.append(effect)
    return sorted(flat, key=lambda effect: effect == GO_AGAIN)


@pytest.mark.parametrize("on_card", [False, True])
def test_rules_that_play_differently_read_differently(on_card):
    game = game_of("""
        dice: {red: {faces: [1, 2]}, red-die: {faces: [3, 4]}}
        decks: {a: {name: Luck, cards: {x: {}}}, b: {name: Luck, cards: {x: {}}}}
    """)
    speaker, pick = Speaker(game, [2], on_card), random.Random(1).choice
    samples = [effects(pick, pick([1, 2, 3])) for _ in range(6000)]
    worded = sorted((speaker.sentences(sample), repr(play(sample))) for sample in samples)
    assert len(set(worded)) > 2000
    for sentence, alike in groupby(worded, lambda pair: pair[0]):
        assert len(set(alike)) == 1, sentence
