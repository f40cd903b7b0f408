"""The kind of a space, a card or a wedge, which gives it a symbol and a colour."""

from rulesc.model.board import Board
from rulesc.model.effects import CounterTransfer, GoTo, Move
from rulesc.model.forms import form_of
from rulesc.model.game import Game, Tile
from rulesc.text import listing
from rulesc.words.nouns import noun_of

# In the order of the legend. Each has a symbol of the same name in templates/symbols.html.
LEGEND = {
    "start": "Start",
    "finish": "Finish",
    "gain": "Gain {coins}",
    "lose": "Lose {coins}",
    "gain-counter": "Gain {counters}",
    "lose-counter": "Lose {counters}",
    "take": "Take",
    "pay": "Pay",
    "shield": "Shield",
    "forward": "Move forward",
    "back": "Move back",
    "jump-forward": "Jump ahead",
    "jump-back": "Jump back",
    "swap": "Swap places",
    "others": "Affects others",
    "draw": "Draw a card",
    "spin": "Spin a wheel",
    "choice": "Choose",
    "roll": "Roll",
    "if": "Depends",
    "again": "Go again",
    "skip": "Skip a turn",
    "wait": "Wait for rescue",
    "pass": "When you pass",
    "app": "Played in the app",
    "quiet": "No effect",
}
_BACKWARD = {"forward": "back", "jump-forward": "jump-back"}
_OF_COUNTERS = {"gain": "gain-counter", "lose": "lose-counter"}
_MOST_COUNTERS = 3


def legend(game: Game) -> dict[str, str]:
    """Return the name of every kind, in the game's own words for what its spaces give and take."""
    counters: dict[str, dict[str, None]] = {kind: {} for kind in LEGEND}
    for _, tile, _ in game.spaces.values() if game.counters else ():
        if tile and tile.effects and isinstance(first := tile.effects[0], CounterTransfer):
            counters[tile_kind(tile)][game.counters[first.counter.id].noun.many] = None
    coins = noun_of(game).many
    return {
        kind: name.format(coins=coins, counters=listing([*counters[kind]], "or", _MOST_COUNTERS))
        for kind, name in LEGEND.items()
    }


def space_kind(board: Board, number: int, tile: Tile | None) -> str:
    if number == board.start:
        return "start"
    return "finish" if number == board.finish else tile_kind(tile, number)


def tile_kind(tile: Tile | None, number: int = 1) -> str:
    """The first effect decides."""
    if tile is None or not tile.effects:
        return "pass" if tile and tile.on_pass else "quiet"
    effect = tile.effects[0]
    symbol = form_of(effect).symbol
    if isinstance(effect, CounterTransfer):
        return _OF_COUNTERS.get(symbol, symbol)
    if isinstance(effect, Move) and effect.spaces <= 0:
        return _BACKWARD[symbol] if effect.spaces else "quiet"
    if isinstance(effect, GoTo) and effect.space <= number:
        return _BACKWARD[symbol]
    return symbol
