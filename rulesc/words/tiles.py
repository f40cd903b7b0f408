"""The whole generated rule of a tile, a card or a wedge."""

from collections.abc import Callable, Iterator

from rulesc.model.effects import Effects
from rulesc.model.game import Game, Tile
from rulesc.words import english as en
from rulesc.words import phrases as ph
from rulesc.words.effects import Speaker
from rulesc.words.english import say
from rulesc.words.explanations import start_bonus
from rulesc.words.lists import joined, laid_out
from rulesc.words.names import noun_of

_Tell = Callable[[Speaker, Effects, str], str]


def tile_rule(speaker: Speaker, tile: Tile) -> str:
    """Return the rule as the page has it, where a long one is a list."""
    return joined(_parts(speaker, tile, laid_out))


def tile_line(speaker: Speaker, tile: Tile) -> str:
    """Return the same rule on one line."""
    return " ".join(_parts(speaker, tile, Speaker.sentences))


def start_rule(game: Game, players: int) -> str:
    """Return the rule of a ring's first space."""
    bonus, tile = start_bonus(game), game.spaces[1].tile
    said = [say(en.START_BONUS, bonus.pays[players], noun_of(game)) if bonus else en.START]
    if tile and (tile.effects or tile.on_pass):
        said += _parts(Speaker(game, [players]), tile, laid_out, ph.ON_LANDING)
    if not (tile and tile.effects):
        said.append(en.START_NO_EFFECT)
    return joined(said)


def _parts(speaker: Speaker, tile: Tile, tell: _Tell, landing: str = "{clause}") -> Iterator[str]:
    if not tile.on_pass:
        yield tell(speaker, tile.effects, landing)
    elif tile.on_pass == tile.effects:
        yield tell(speaker, tile.effects, ph.ON_LANDING_OR_PASSING)
    else:
        if tile.effects:
            yield tell(speaker, tile.effects, ph.ON_LANDING)
        yield tell(speaker, tile.on_pass, ph.ON_PASSING)
    if tile.chain is not None:
        yield ph.OWN_CHAIN[tile.chain]
