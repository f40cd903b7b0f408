"""Coins, shields and counters changing hands."""

from rulesc.engine.endings import go_out, win
from rulesc.engine.others import in_order
from rulesc.engine.program import COINS, MOST_HELD, SHIELDS, Ask, Instruction, Who
from rulesc.engine.state import Event, Match, tell


def amount_of(instruction: Instruction, held: int) -> int:
    """A percentage is of `held`, and halves round up."""
    return (held * instruction.n + 50) // 100 if instruction.is_percent else instruction.n


def gain(match: Match, seat: int, of: int, amount: int) -> None:
    tell(match, Event.RECEIVED, seat, _add(match, seat, of, amount))


def everyone_gains(match: Match, amount: int) -> None:
    for step in range(match.program.players):
        seat = in_order(match, step)
        if not match.players[seat].is_out and match.asks != Ask.OVER:
            gain(match, seat, COINS, amount)


def pay_bonus(match: Match, seat: int, laps: int) -> None:
    bonus, coins = match.program.start_bonus, match.program.things[COINS]
    if bonus:
        if laps > 1:
            # Each lap is a payment of its own, so those after the goal or the cap never come.
            lacking = min(coins.goal, coins.most) - match.players[seat].holds[COINS]
            laps = min(laps, (lacking + bonus - 1) // bonus)
        tell(match, Event.BONUS, seat, _add(match, seat, COINS, laps * bonus))


def is_shielded(match: Match, seat: int, of: int, amount: int) -> bool:
    """Use up a shield, if one stops this penalty."""
    holds = match.players[seat].holds
    if of != COINS or not holds[SHIELDS]:
        return False
    holds[SHIELDS] -= 1
    tell(match, Event.SHIELDED, seat, amount)
    return True


def give(match: Match, seat: int, of: int, amount: int) -> int:
    """Take the amount from a player, or all that they have, and return what that was."""
    holds = match.players[seat].holds
    given = min(amount, holds[of])
    holds[of] -= given
    tell(match, Event.GAVE, seat, given)
    if of == COINS and amount and not holds[COINS]:
        tell(match, Event.BROKE, seat, 0)
        if match.program.out_at_zero:
            go_out(match, seat)
    return given


def take(match: Match, instruction: Instruction, givers: int) -> None:
    of = instruction.of
    if instruction.who == Who.POT:
        taken = min(amount_of(instruction, match.pot), match.pot)
        match.pot -= taken
        gain(match, match.seat, COINS, taken)
        return
    for step in range(1, match.program.players):
        if givers >> step & 1 and match.asks != Ask.OVER:
            giver = in_order(match, step)
            amount = amount_of(instruction, match.players[giver].holds[of])
            if not is_shielded(match, giver, of, amount):
                gain(match, match.seat, of, give(match, giver, of, amount))


def pay(match: Match, instruction: Instruction, receivers: int) -> None:
    seat, of, to_pot = match.seat, instruction.of, instruction.who == Who.POT
    amount = amount_of(instruction, match.players[seat].holds[of])
    if not (receivers or to_pot) or is_shielded(match, seat, of, amount):
        return
    if to_pot:
        match.pot = min(match.pot + give(match, seat, of, amount), MOST_HELD)
        return
    for step in range(1, match.program.players):
        if receivers >> step & 1 and match.asks != Ask.OVER and not match.players[seat].is_out:
            gain(match, in_order(match, step), of, give(match, seat, of, amount))


def _add(match: Match, seat: int, of: int, amount: int) -> int:
    """Return what was added: whatever is over the cap is lost."""
    holds, thing = match.players[seat].holds, match.program.things[of]
    added = min(amount, thing.most - holds[of])
    holds[of] += added
    if holds[of] >= thing.goal:
        win(match, seat)
    return added
