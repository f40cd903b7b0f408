"""The kind of a space, a card or a wedge, which gives it a symbol and a colour."""

from rulesc.model.board import Board
from rulesc.model.effects import CounterTransfer, GoTo, Move, unmultiplied
from rulesc.model.forms import form_of
from rulesc.model.game import Game, Noun, Tile
from rulesc.text import listing
from rulesc.words.grammar import say
from rulesc.words.phrases import page as ph
from rulesc.words.phrases import rules

# In the order of the legend. Each has a symbol of the same name in templates/symbols.html.
LEGEND = {"start": rules.START_NAME, "finish": rules.FINISH_NAME, **ph.LEGEND}
_BACKWARD = {"forward": "back", "jump-forward": "jump-back"}
_OF_COUNTERS = {"gain": "gain-counter", "lose": "lose-counter"}
_MOST_COUNTERS = 3


def legend(game: Game) -> dict[str, str]:
    """Return the name of each kind, in the game's own words for what its spaces give and take."""
    counters: dict[str, dict[str, None]] = {}
    for _, tile, _ in game.spaces.values() if game.counters else ():
        first = unmultiplied(tile.effects[0]) if tile and tile.effects else None
        if isinstance(first, CounterTransfer):
            many = game.counters[first.counter.id].noun.many
            counters.setdefault(tile_kind(tile), {})[many] = None
    # Several counters make one English noun, with which the phrase is translated whole.
    nouns = {kind: Noun("", listing([*of], "or", _MOST_COUNTERS)) for kind, of in counters.items()}
    return {
        kind: say(game, phrase, None, nouns.get(kind))
        for kind, phrase in LEGEND.items()
        if kind in nouns or kind not in _OF_COUNTERS.values()
    }


def space_kind(board: Board, number: int, tile: Tile | None) -> str:
    if number == board.start:
        return "start"
    kind = "finish" if number == board.finish else tile_kind(tile, number)
    return "choice" if kind == "quiet" and board.exits(number)[1:] else kind


def tile_kind(tile: Tile | None, number: int = 1) -> str:
    """The first effect decides."""
    if tile is None or not tile.effects:
        return "pass" if tile and tile.on_pass else "quiet"
    effect = unmultiplied(tile.effects[0])
    symbol = form_of(effect).symbol
    if isinstance(effect, CounterTransfer):
        return _OF_COUNTERS.get(symbol, symbol)
    if isinstance(effect, Move) and effect.spaces <= 0:
        return _BACKWARD[symbol] if effect.spaces else "quiet"
    if isinstance(effect, GoTo) and effect.space <= number:
        return _BACKWARD[symbol]
    return symbol
