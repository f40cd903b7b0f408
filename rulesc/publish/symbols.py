"""The kind of a space or a card, which gives it a symbol and a colour."""

from typing import assert_never

from rulesc.model.board import Board
from rulesc.model.effects import Choice, Count, Draw, GoTo, Move, MoveBy, Pay, Roll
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


def space_kind(board: Board, number: int, tile: Tile | None) -> str:
    if number == board.start:
        return "start"
    return "finish" if number == board.finish else tile_kind(tile, number)


def tile_kind(tile: Tile | None, number: int = 1) -> str:
    """The first effect decides."""
    if tile is None or not tile.effects:
        return "quiet"
    match effect := tile.effects[0]:
        case Pay(name):
            return "lose" if name in ("lose", "spend") else "gain"
        case Count(counted):
            return {"shield": "shield", "go_again": "again", "skip_turns": "skip"}[counted]
        case Move(spaces):
            return "forward" if spaces > 0 else "back" if spaces else "quiet"
        case GoTo(space):
            return "jump-forward" if space > number else "jump-back"
        case MoveBy() | Roll():
            return "roll"
        case Draw() | Choice():
            return effect.type
    assert_never(effect)
