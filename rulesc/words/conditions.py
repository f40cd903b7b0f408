"""The tests of an `if`, as a clause."""

from typing import assert_never

from rulesc.model.conditions import At, AtTag, Condition, Doubles, FromRound, Has, Is, Rolled, Shows
from rulesc.model.game import Game
from rulesc.text import listing
from rulesc.words import english as en
from rulesc.words import phrases as ph
from rulesc.words.english import about, say
from rulesc.words.names import at_space, noun_of


def all_hold(game: Game, tests: tuple[Condition, ...]) -> str:
    return en.all_of_with_commas([_holds(game, test) for test in tests])


def _holds(game: Game, test: Condition) -> str:
    match test:
        case Has(of, count):
            return say(ph.HAS_SHIELDS if of == "shields" else ph.HAS, count, noun_of(game, of))
        case At(space):
            return at_space(game, space, ph.AT_START, ph.AT_NAMED, ph.AT)
        case AtTag(tag):
            return ph.AT_TAG.format(tag=en.tag_name(tag))
        case Rolled(totals):
            return ph.ROLLED.format(totals=listing(list(dict.fromkeys(totals)), "or"))
        case Shows(faces):
            return say(ph.SHOWS, len(faces), faces=listing([face or en.BLANK for face in faces]))
        case Doubles(count):
            return say(ph.DOUBLES, count)
        case FromRound(round):
            return ph.FROM_ROUND.format(n=en.number(round))
        case Is(rank):
            return about(ph.IS[rank], noun_of(game))
    assert_never(test)
