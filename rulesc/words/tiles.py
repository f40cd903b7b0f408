"""The whole generated rule of a tile, a card or a wedge."""

from collections.abc import Callable, Iterator

from rulesc.model.effects import Effects
from rulesc.model.game import Game, Tile
from rulesc.model.language import Phrase
from rulesc.words.effects import Speaker
from rulesc.words.explanations import start_bonus
from rulesc.words.grammar import say, sentences
from rulesc.words.lists import joined, laid_out
from rulesc.words.phrases import effects as ph
from rulesc.words.phrases import rules

_Tell = Callable[[Speaker, Effects, Phrase | None], str]


def tile_rule(speaker: Speaker, tile: Tile) -> str:
    """Return the rule as the page has it, where a long one is a list."""
    return joined(speaker.game.language, _parts(speaker, tile, laid_out))


def tile_line(speaker: Speaker, tile: Tile) -> str:
    """Return the same rule on one line."""
    return sentences(speaker.game.language, _parts(speaker, tile, Speaker.sentences))


def passing_line(speaker: Speaker, tile: Tile) -> str:
    """Return, on one line, the part of the rule that is for those who pass."""
    lead = ph.ON_LANDING_OR_PASSING if tile.on_pass == tile.effects else ph.ON_PASSING
    return speaker.sentences(tile.on_pass, lead)


def start_rule(game: Game, players: int) -> str:
    """Return the rule of a ring's first space."""
    bonus, tile = start_bonus(game), game.spaces[1].tile
    passing = rules.START_BONUS_ANY_WAY if game.board.paths or game.grid else rules.START_BONUS
    said = [say(game, passing, bonus.pays[players]) if bonus else say(game, rules.START)]
    if bonus and tile and tile.effects:
        said.append(say(game, rules.LANDING_ON_START))
    if tile and (tile.effects or tile.on_pass):
        said += _parts(Speaker(game, [players]), tile, laid_out, ph.ON_LANDING)
    if not (tile and tile.effects):
        said.append(say(game, rules.START_NO_EFFECT))
    return joined(game.language, said)


def _parts(
    speaker: Speaker, tile: Tile, tell: _Tell, landing: Phrase | None = None
) -> Iterator[str]:
    if not tile.on_pass:
        yield tell(speaker, tile.effects, landing)
    elif tile.on_pass == tile.effects:
        yield tell(speaker, tile.effects, ph.ON_LANDING_OR_PASSING)
    else:
        if tile.effects:
            yield tell(speaker, tile.effects, ph.ON_LANDING)
        yield tell(speaker, tile.on_pass, ph.ON_PASSING)
    if (chain := speaker.game.own_chain(tile)) is not None:
        yield speaker.say(ph.OWN_CHAIN[chain])
