"""What the solver keeps of a match: only what can still matter on a track without coins.

A rule that makes more of a match matter needs a place here.
"""

from typing import NamedTuple

from rulesc.engine.program import END, Ask, Collision, Program
from rulesc.engine.state import MOST_NESTED, Frame, Match


class Moment(NamedTuple):
    """A match at a question. Its players are listed in order of play, from the one to move."""

    asks: Ask
    pieces: tuple[int, ...]
    skips: tuple[int, ...]
    again: int
    todo: tuple[tuple[int, bool], ...]
    """The `at` and `chains` of each frame that is not done."""


WON = Moment(Ask.OVER, (), (), 0, ())
"""The player who was to move has won."""


def are_independent(program: Program) -> bool:
    """Whether each player's game goes as it would if they were alone."""
    return program.collision == Collision.SHARE


def snapshot(match: Match) -> Moment:
    players, seat, height = match.players, match.seat, match.height
    if match.asks == WON.asks:
        if not players[seat].has_won:
            raise NotImplementedError("The exact solver knows no end but a win by the mover.")
        return WON
    pieces, skips = [], []
    for player in players[seat:] + players[:seat] if seat else players:
        pieces.append(player.space)
        skips.append(player.skips)
    todo = [(f.at, f.chains) for f in match.stack[:height] if f.at != END] if height else ()
    return Moment(match.asks, tuple(pieces), tuple(skips), match.again, tuple(todo))


def restore(match: Match, moment: Moment) -> None:
    """Put the player to move in the first seat, and start the limits of a turn afresh."""
    match.asks, pieces, skips, match.again, todo = moment
    match.seat = match.goes = match.steps = 0
    match.height = len(todo)
    for seat, player in enumerate(match.players):
        player.space, player.skips, player.has_won = pieces[seat], skips[seat], False
    while len(match.stack) <= match.height + MOST_NESTED + 1:
        match.stack.append(Frame())
    for height, (at, chains) in enumerate(todo):
        frame = match.stack[height]
        frame.at, frame.chains, frame.depth = at, chains, 0
        match.at = at
