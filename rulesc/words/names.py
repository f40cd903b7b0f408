"""What a game calls its coins, counters, wheels and spaces."""

from rulesc.model.game import Game, Noun
from rulesc.words import english as en

# A longer name would bury the rule that mentions it.
_LONGEST_NAME = 60


def noun_of(game: Game, of: str = "coins") -> Noun:
    """Return the noun for `coins`, `shields` or a counter's id."""
    if of == "coins":
        return game.coin_noun or en.COIN
    return en.SHIELD if of == "shields" else game.counters[of].noun


def wheel_name(game: Game, id: str) -> str:
    own = game.wheels[id].name
    name = en.wheel_name(own)
    return name if game.wheel_namesakes[own] == 1 else en.WHEEL_BY_ID.format(wheel=name, id=id)


def at_space(game: Game, space: int, start: str, named: str, numbered: str) -> str:
    """Fill in whichever of three phrases fits a space."""
    if space == game.board.start:
        return start
    name = game.space_name(space)
    return (named if name and len(name) <= _LONGEST_NAME else numbered).format(n=space, name=name)
