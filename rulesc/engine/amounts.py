"""Amounts that depend on the match."""

from typing import assert_never

from rulesc.engine.program import Times
from rulesc.engine.state import State, here, running
from rulesc.model.things import MOST_HELD


def multiplied(state: State, amount: int, times: Times, per: int) -> int:
    """Read it for the player whose effect is running. Past what anyone can hold, it stops."""
    match times:
        case Times.ONCE:
            return amount
        case Times.HELD:
            factor = state.players[running(state).seat].holdings[per]
        case Times.ROLLED:
            factor = max(0, state.rolled) if state.dice else 0
        case Times.ROUND:
            factor = state.round
        case Times.LEVEL:
            factor = state.levels[here(state, running(state))]
        case _:
            assert_never(times)
    return MOST_HELD + 1 if amount and factor > MOST_HELD // amount else amount * factor
