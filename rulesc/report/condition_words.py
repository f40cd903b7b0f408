"""What a test of an `if` found."""

from typing import assert_never

from rulesc.model import conditions as c
from rulesc.model.game import Game
from rulesc.report.match_names import amount, noun, place
from rulesc.text import listing


def finding(game: Game, test: c.Condition, who: str, holds: bool) -> str:
    is_or_not = "is" if holds else "is not"
    match test:
        case c.Has(of, 1) if not holds:
            return f"{who} has no {noun(game, of).many}."
        case c.Has(of, count):
            return f"{who} has {'at least' if holds else 'fewer than'} {amount(game, of, count)}."
        case c.At(space):
            return f"{who} {is_or_not} on {place(game, space)}."
        case c.AtTag(tag):
            return f'{who} {is_or_not} on a space tagged "{tag}".'
        case c.Rolled(totals):
            return f"The roll {is_or_not} {listing([f'{n:,}' for n in totals], 'or')}."
        case c.Shows(faces):
            return (
                f"The faces {'are' if holds else 'are not'} {listing([f'{n:,}' for n in faces])}."
            )
        case c.Doubles(1):
            return f"The roll {is_or_not} a double."
        case c.Doubles(count):
            return f"{who} {'has' if holds else 'has not'} rolled {count:,} doubles in a row."
        case c.FromRound(round):
            return f"Round {round:,} {'has' if holds else 'has not yet'} been reached."
        case c.Is(rank):
            if holds:
                more = "more" if rank == "richest" else "fewer"
                return f"Nobody has {more} {noun(game, 'coins').many} than {who}."
            return f"{who} is not the {rank}."
    assert_never(test)
