"""Rules that play differently read differently."""

import random
from collections import defaultdict
from typing import get_args

import pytest

from rulesc.model import conditions as c
from rulesc.model import effects as e
from rulesc.model.effects import Amount, Choice, Count, Draw, For, If, Move, MoveBy, Roll, Transfer
from rulesc.model.forms import BY_TYPE
from rulesc.words.effects import Speaker
from rulesc.words.lists import laid_out
from tests.support import game_of

GAME = """
counters: {stars: {one: star, many: stars}}
contests: {a: {name: Race, prizes: [1]}, b: {name: Race, prizes: [2]}}
board: {shape: ring, size: 9, markers: {a: {name: Cup, starts: 2}, b: {name: Cup, starts: 3}}}
dice: {red: {faces: [1, 2]}, red-die: {faces: [3, 4]}, pair: {faces: [1, 2], count: 2}}
decks: {a: {name: Luck, cards: {x: {}}}, b: {name: Luck, cards: {x: {}}}}
wheels: {a: {name: Luck, wedges: {x: {}}}, b: {name: Luck, wedges: {x: {}}}}
"""
THREE, STAR = Amount(3, {2: 3}), e.Counted("stars", 1)
WHO = get_args(e.Who)
OTHERS = [who for who in WHO if who != "everyone"]
COSTS = [Transfer("spend", THREE), e.CounterTransfer("spend", STAR)]
GO_AGAIN = Count("go_again", 1)
FACTORS = [e.Factor("counter", "stars"), *map(e.Factor, ("rolled", "round", "level", "owned"))]
OWN = [
    *(e.Per(Transfer(verb, THREE), per) for verb in ("gain", "lose") for per in FACTORS),
    *(e.Per(e.CounterTransfer(verb, STAR), FACTORS[0]) for verb in ("gain", "lose")),
    *(Transfer(verb, THREE) for verb in ("gain", "lose")),
    *(e.PercentTransfer(verb, n) for verb in ("gain", "lose") for n in (3, 100)),
    *(e.CounterTransfer(verb, STAR) for verb in ("gain", "lose")),
    *(Count("shield", 1), Count("skip_turns", 1), Move(2), Move(-2), Move(0), e.GoTo(1), e.GoTo(2)),
]
EVERY_PLAIN = [
    *OWN,
    *(Transfer(verb, THREE, who) for verb in ("take", "pay") for who in [*OTHERS, "pot"]),
    *(
        e.PercentTransfer(verb, n, who)
        for verb in ("take", "pay")
        for who in [*OTHERS, "pot"]
        for n in (3, 100)
    ),
    *(e.CounterTransfer(verb, STAR, who) for verb in ("take", "pay") for who in OTHERS),
    *(e.Per(Transfer(verb, THREE, "owner"), FACTORS[3]) for verb in ("take", "pay")),
    *(e.Per(e.CounterTransfer(verb, STAR, "next"), FACTORS[3]) for verb in ("take", "pay")),
    *(e.Claim(), e.Upgrade(1), e.Upgrade(2), e.Free(), e.Win(), e.Retire()),
    *(form(id) for form in (e.Relocate, e.Compete) for id in "ab"),
    *(e.Swap(who) for who in OTHERS if who != "others"),
    *(For(who, (effect,)) for who in WHO for effect in OWN),
    *(e.AdvanceToTag(e.Tagged("red", n)) for n in (1, 2, 11)),
    *(e.AdvanceTo(1), e.AdvanceTo(2), e.MoveRolled(), e.MoveAgain(), e.Wait(), e.AppEffect("x")),
    *(e.Spin("a"), e.Spin("b"), Draw("a"), Draw("b"), Transfer("everyone_gains", THREE), GO_AGAIN),
    *(form(die) for form in (MoveBy, e.RollOnly) for die in ("red", "red-die", "pair")),
]
TESTS = [
    *(c.Has(of, n) for of in ("coins", "shields", "stars") for n in (1, 2)),
    *(c.At(1), c.At(2), c.AtTag("red"), c.Rolled((1, 2)), c.Shows((1, 2)), c.Shows((1, 1))),
    *(c.Shows((1,)), c.Rolled((1,)), c.Doubles(1), c.Doubles(2), c.FromRound(2)),
    *(c.Is("richest"), c.Is("poorest")),
    *(c.Owner("nobody"), c.Owner("player"), c.Owner("other"), c.Level(1), c.Owned(1)),
    *(c.MarkerHere("a"), c.MarkerHere("b")),
]

# Few enough that the same words often meet in different shapes.
FIRST = [MoveBy("red"), MoveBy("red-die"), Move(2), Draw("a"), Draw("b"), GO_AGAIN]
ADDED = [Move(2), e.RollOnly("red"), For("next", (Move(2),)), For("next", (Move(2),) * 2), GO_AGAIN]


def effects(pick, plain, depth, in_option=False):
    def one():
        kind = pick(["plain", "plain", "plain", "choice", "roll", "if"]) if depth else "plain"
        if kind == "plain":
            return pick(plain + COSTS * 2 * in_option)
        if kind == "choice":
            options = range(pick([1, 2, 2, 3]))
            return Choice(tuple(effects(pick, plain, depth - 1, True) for _ in options))
        ways = [(pick(plain), *effects(pick, plain, depth - 1)), effects(pick, plain, depth - 1)]
        ways = pick([ways, ways[::-1]])
        return Roll("red", (1,), *ways) if kind == "roll" else If((c.Doubles(1),), *ways)

    return tuple(one() for _ in range(pick([0, 0, 1, 1, 1, 2, 2, 3])))


def play(listed):
    """A free lone option always happens, options have no order, and extra goes come last."""
    flat = []
    for effect in listed:
        if isinstance(effect, Choice) and len(effect.options) == 1:
            [option] = effect.options
            flat += [("if paid", play(option))] if e.costs(option, 2) else play(option)
        elif isinstance(effect, Choice):
            flat.append(("choice", *sorted(map(play, effect.options), key=repr)))
        elif isinstance(effect, Roll | If):
            flat.append((effect.type, play(effect.then), play(effect.otherwise)))
        else:
            flat.append(effect)
    return sorted(flat, key=lambda effect: effect == GO_AGAIN)


@pytest.mark.parametrize("tell", [Speaker.sentences, laid_out], ids=["line", "list"])
@pytest.mark.parametrize("plain", [FIRST, ADDED], ids=["first", "added"])
@pytest.mark.parametrize("on_card", [False, True])
def test_rules_that_play_differently_read_differently(on_card, plain, tell):
    speaker, pick = Speaker(game_of(GAME), [2], on_card), random.Random(1).choice
    meanings = defaultdict(set)
    for _ in range(6000):
        sample = effects(pick, plain, pick([1, 2, 3]))
        meanings[tell(speaker, sample)].add(repr(play(sample)))
    assert len(meanings) > 1500
    assert {sentence: ways for sentence, ways in meanings.items() if len(ways) > 1} == {}


def test_every_form_party_and_test_has_words_of_its_own():
    rules = [
        *EVERY_PLAIN,
        *(Choice(((cost,),)) for cost in COSTS),
        *(Choice(((e.Per(cost, FACTORS[0]),),)) for cost in COSTS),
        *(For("next", (If((test,), (Move(2),), ()),)) for test in TESTS),
        Roll("red", (1,), (Move(2),), ()),
    ]
    rules += [If((test,), (Move(2),), ()) for test in TESTS]
    assert {effect.type for effect in e.walk(tuple(rules))} == BY_TYPE.keys()
    assert {test.type for test in TESTS} == c.CONDITIONS.keys()
    speaker = Speaker(game_of(GAME), [2])
    assert len({speaker.sentences((effect,)) for effect in rules}) == len(rules)
