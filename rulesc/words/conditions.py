"""The tests of an `if`, as a clause."""

from typing import assert_never

from rulesc.model import conditions as c
from rulesc.model.conditions import Condition, Is
from rulesc.model.game import Game
from rulesc.words.dice import face
from rulesc.words.grammar import all_of, any_of, chained, say
from rulesc.words.names import at_space, marker_in_a_clause
from rulesc.words.nouns import noun_of, tag_noun
from rulesc.words.phrases import effects as ph
from rulesc.words.phrases import others


def all_hold(game: Game, tests: tuple[Condition, ...], of_another: bool = False) -> str:
    last = ph.TESTS_AND if len(tests) < 3 else ph.TESTS_LAST_AND
    said = [_holds(game, test, of_another) for test in tests]
    return chained(game.language, said, ph.TESTS_COMMA, last)


def opposite(game: Game, tests: tuple[Condition, ...]) -> str | None:
    """Return that the tests fail, where that is plainer than that they hold."""
    match tests:
        case (Is(rank),):
            return say(game, ph.IS_NOT[rank])
        case (c.Owner("nobody"),):
            return say(game, ph.HAS_AN_OWNER)
    return None


def has_negative(tests: tuple[Condition, ...]) -> bool:
    """Say whether "unless" before these would make a double negative."""
    return any(isinstance(test, Is) or test == c.Owner("nobody") for test in tests)


def _holds(game: Game, test: Condition, of_another: bool) -> str:
    """The last roll is always that of the player whose turn it is."""
    of_whom = others if of_another else ph
    match test:
        case c.Has(of, count):
            return say(
                game,
                of_whom.HAS_SHIELDS if of == "shields" else of_whom.HAS,
                count,
                noun_of(game, of),
            )
        case c.At(space):
            return at_space(game, space, of_whom.AT_START, of_whom.AT_NAMED, of_whom.AT)
        case c.AtTag(tag):
            return say(game, of_whom.AT_TAG, tag=tag_noun(tag))
        case c.Rolled(totals):
            shown = map(game.language.number, dict.fromkeys(totals))
            return say(game, ph.ROLLED, totals=any_of(game.language, shown))
        case c.Shows(faces):
            listed = all_of(game.language, [face(game.language, each) for each in faces])
            return say(game, ph.SHOWS, len(faces), faces=listed)
        case c.Doubles(count):
            are_pairs = all(die.dice <= 2 for die in game.dice.values())
            return say(game, ph.DOUBLES if are_pairs else ph.ALL_ALIKE, count)
        case c.FromRound(round):
            return say(game, ph.FROM_ROUND, number=game.language.number(round))
        case c.Is(rank):
            return say(game, of_whom.IS[rank])
        case c.Owner(who):
            return say(game, of_whom.OWNER[who])
        case c.Level(level):
            return say(game, of_whom.LEVEL, number=game.language.number(level))
        case c.Owned(count):
            return say(game, of_whom.OWNED, count)
        case c.MarkerHere(marker):
            return say(game, of_whom.MARKER_HERE, name=marker_in_a_clause(game, marker))
    assert_never(test)
