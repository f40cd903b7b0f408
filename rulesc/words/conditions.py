"""The tests of an `if`, as a clause."""

from typing import assert_never

from rulesc.model.conditions import At, AtTag, Condition, Doubles, FromRound, Has, Is, Rolled, Shows
from rulesc.model.game import Game
from rulesc.words.dice import face
from rulesc.words.grammar import all_of, any_of, chained, say
from rulesc.words.names import at_space
from rulesc.words.nouns import noun_of, tag_noun
from rulesc.words.phrases import effects as ph


def all_hold(game: Game, tests: tuple[Condition, ...]) -> str:
    last = ph.TESTS_AND if len(tests) < 3 else ph.TESTS_LAST_AND
    return chained(game.language, [_holds(game, test) for test in tests], ph.TESTS_COMMA, last)


def opposite(game: Game, tests: tuple[Condition, ...]) -> str | None:
    """Return that the tests fail, where that is plainer than that they hold."""
    match tests:
        case (Is(rank),):
            return say(game, ph.IS_NOT[rank])
    return None


def has_negative(tests: tuple[Condition, ...]) -> bool:
    """Say whether "unless" before these would make a double negative."""
    return any(isinstance(test, Is) for test in tests)


def _holds(game: Game, test: Condition) -> str:
    match test:
        case Has(of, count):
            return say(
                game, ph.HAS_SHIELDS if of == "shields" else ph.HAS, count, noun_of(game, of)
            )
        case At(space):
            return at_space(game, space, ph.AT_START, ph.AT_NAMED, ph.AT)
        case AtTag(tag):
            return say(game, ph.AT_TAG, tag=tag_noun(tag))
        case Rolled(totals):
            shown = map(game.language.number, dict.fromkeys(totals))
            return say(game, ph.ROLLED, totals=any_of(game.language, shown))
        case Shows(faces):
            listed = all_of(game.language, [face(game.language, each) for each in faces])
            return say(game, ph.SHOWS, len(faces), faces=listed)
        case Doubles(count):
            are_pairs = all(die.dice <= 2 for die in game.dice.values())
            return say(game, ph.DOUBLES if are_pairs else ph.ALL_ALIKE, count)
        case FromRound(round):
            return say(game, ph.FROM_ROUND, number=game.language.number(round))
        case Is(rank):
            return say(game, ph.IS[rank])
    assert_never(test)
