"""Whom an effect acts on: seats, the bank or the pot."""

from typing import assert_never

from rulesc.engine.events import BANK, POT
from rulesc.engine.program import Who
from rulesc.engine.state import NOBODY, Match, here, running
from rulesc.model.things import COINS


def in_order(match: Match, seat: int, step: int) -> int:
    """Return the seat that is `step` places after another."""
    later = seat + step
    return later if later < match.program.players else later - match.program.players


def first_of(match: Match, who: Who, seat: int, chosen: int) -> int:
    """Return the first party that `who` names, when the effect is that of `seat`."""
    match who:
        case Who.BANK:
            party = BANK
        case Who.PLAYER | Who.EVERYONE:
            party = seat
        case Who.POT:
            party = POT
        case Who.CHOSEN:
            party = chosen
        case Who.OWNER:
            party = match.state.owners[here(match.state, running(match.state))]
            if party == seat or (party != NOBODY and match.state.players[party].is_out):
                party = NOBODY
        case Who.OTHERS | Who.NEXT | Who.RICHEST | Who.POOREST | Who.LEADER:
            party = _best_other(match, who, seat)
        case _:
            assert_never(who)
    return party


def next_of(match: Match, who: Who, seat: int, last: int) -> int:
    if who == Who.OTHERS or who == Who.EVERYONE:
        later = in_order(match, last, 1)
        while later != seat:
            if not match.state.players[later].is_out:
                return later
            later = in_order(match, later, 1)
    return NOBODY


def _best_other(match: Match, who: Who, seat: int) -> int:
    """Of the other players with the most merit, the first in order is picked."""
    best, most = NOBODY, 0
    for step in range(1, match.program.players):
        other = in_order(match, seat, step)
        player = match.state.players[other]
        sign = int(who == Who.RICHEST) - int(who == Who.POOREST)
        lead = match.program.spaces[player.space].lead
        merit = lead if who == Who.LEADER else sign * player.holdings[COINS]
        if not player.is_out and (best == NOBODY or merit > most):
            best, most = other, merit
    return best
