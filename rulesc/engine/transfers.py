"""Coins, shields and counters changing hands."""

from rulesc.engine.amounts import multiplied
from rulesc.engine.endings import go_out, win
from rulesc.engine.events import BANK, POT, Transferred
from rulesc.engine.parties import first_of, next_of
from rulesc.engine.program import Ask, Instruction
from rulesc.engine.state import NOBODY, Ending, Match, State, tell
from rulesc.model.things import COINS, SHIELDS


def transfer(match: Match, order: Instruction, seat: int, chosen: int) -> None:
    """Each giver owes each receiver the amount. One shield stops all that a giver owes."""
    state, of = match.state, order.of
    amount = multiplied(state, order.n, order.times, order.per)
    giver = first_of(match, order.giver, seat, chosen)
    first = first_of(match, order.who, seat, chosen)
    while giver != NOBODY and first != NOBODY and state.asks != Ask.ENDED:
        owed, receiver = amount, first
        if order.is_percent:
            # Halves round up.
            owed = (_held(state, seat if giver == BANK else giver, of) * owed + 50) // 100
        if order.is_penalty and state.players[giver].holdings[SHIELDS]:
            state.players[giver].holdings[SHIELDS] -= 1
            has, gets = _held(state, giver, of), _held(state, receiver, of)
            tell(match, Transferred(giver, receiver, of, owed, 0, 0, True, False, has, gets))
            receiver = NOBODY
        while receiver != NOBODY and _hand_over(match, giver, receiver, of, owed, False):
            receiver = next_of(match, order.who, seat, receiver)
        giver = next_of(match, order.giver, seat, giver)


def pay_bonus(match: Match, seat: int, laps: int) -> None:
    bonus, coins = match.program.start_bonus, match.program.things[COINS]
    if bonus:
        if laps > 1:
            # Each lap is a payment of its own, so those after the goal or the cap never come.
            lacking = min(coins.goal, coins.most) - match.state.players[seat].holdings[COINS]
            laps = min(laps, (lacking + bonus - 1) // bonus)
        _hand_over(match, BANK, seat, COINS, laps * bonus, True)


def _hand_over(match: Match, giver: int, receiver: int, of: int, owed: int, is_bonus: bool) -> bool:
    """Make one payment, and say whether the giver plays on."""
    state, thing = match.state, match.program.things[of]
    given, has = owed, 0
    if giver != BANK:
        given = min(owed, _held(state, giver, of))
        has = _add(state, giver, of, -given)
    received, gets = given, 0
    if receiver != BANK:
        received = min(given, thing.most - _held(state, receiver, of))
        gets = _add(state, receiver, of, received)
    tell(match, Transferred(giver, receiver, of, owed, given, received, False, is_bonus, has, gets))
    is_out = has == 0 and giver >= 0 and of == COINS and owed > 0 and match.program.out_at_zero
    if is_out:
        go_out(match, giver, False)
    if gets >= thing.goal and receiver >= 0:
        win(state, receiver, Ending.GOAL)
    return not is_out and state.asks != Ask.ENDED


def _held(state: State, party: int, of: int) -> int:
    if party >= 0:
        return state.players[party].holdings[of]
    return state.pot if party == POT else 0


def _add(state: State, party: int, of: int, amount: int) -> int:
    """Return what the player or the pot then holds."""
    if party == POT:
        state.pot += amount
        return state.pot
    state.players[party].holdings[of] += amount
    return state.players[party].holdings[of]
