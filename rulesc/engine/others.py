"""Whom an effect acts on."""

from typing import assert_never

from rulesc.engine.program import COINS, Who
from rulesc.engine.state import Match

NOBODY = -1


def in_order(match: Match, step: int) -> int:
    """Return the seat that is `step` places after that of the player whose turn it is."""
    seat = match.seat + step
    return seat if seat < match.program.players else seat - match.program.players


def settle(match: Match, who: Who, chosen: int) -> int:
    """Return a set of steps for `in_order`, with a bit for each."""
    steps, best, most = 0, NOBODY, 0
    for step in range(0 if who == Who.EVERYONE else 1, match.program.players):
        seat = in_order(match, step)
        if not match.players[seat].is_out:
            steps |= 1 << step
            merit = _merit(match, who, seat, chosen)
            if best == NOBODY or merit > most:
                best, most = step, merit
    return steps if who == Who.OTHERS or who == Who.EVERYONE or best == NOBODY else 1 << best


def _merit(match: Match, who: Who, seat: int, chosen: int) -> int:
    """Of the players with the most merit, the first in order is picked."""
    player = match.players[seat]
    match who:
        case Who.RICHEST:
            return player.holds[COINS]
        case Who.POOREST:
            return -player.holds[COINS]
        case Who.LEADER:
            return player.space
        case Who.CHOSEN:
            return 1 if seat == chosen else 0
        case Who.OTHERS | Who.EVERYONE | Who.NEXT | Who.POT:
            return 0
    assert_never(who)
