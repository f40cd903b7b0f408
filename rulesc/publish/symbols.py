"""The kind of a space or a card, which gives it a symbol and a colour."""

from rulesc.model.board import Board
from rulesc.model.effects import GoTo, Move
from rulesc.model.forms import form_of
from rulesc.model.game import Tile

# In the order of the legend. Each has a symbol of the same name in templates/symbols.html.
LEGEND = {
    "start": "Start",
    "finish": "Finish",
    "gain": "Gain coins",
    "lose": "Lose coins",
    "shield": "Shield",
    "forward": "Move forward",
    "back": "Move back",
    "jump-forward": "Jump ahead",
    "jump-back": "Jump back",
    "draw": "Draw a card",
    "choice": "Choose",
    "roll": "Roll",
    "again": "Go again",
    "skip": "Skip a turn",
    "quiet": "No effect",
}
_BACKWARD = {"forward": "back", "jump-forward": "jump-back"}


def space_kind(board: Board, number: int, tile: Tile | None) -> str:
    if number == board.start:
        return "start"
    return "finish" if number == board.finish else tile_kind(tile, number)


def tile_kind(tile: Tile | None, number: int = 1) -> str:
    """The first effect decides."""
    if tile is None or not tile.effects:
        return "quiet"
    effect = tile.effects[0]
    symbol = form_of(effect).symbol
    if isinstance(effect, Move) and effect.spaces <= 0:
        return _BACKWARD[symbol] if effect.spaces else "quiet"
    if isinstance(effect, GoTo) and effect.space <= number:
        return _BACKWARD[symbol]
    return symbol
