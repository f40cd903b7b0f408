"""Gains, penalties and costs."""

from rulesc.engine.endings import go_out
from rulesc.engine.state import MOST_HELD, Event, Match, tell


def gain(match: Match, seat: int, amount: int) -> None:
    player = match.players[seat]
    gained = min(amount, MOST_HELD - player.coins)
    player.coins += gained
    tell(match, Event.COINS, seat, gained)


def everyone_gains(match: Match, seat: int, amount: int) -> None:
    for step in range(match.program.players):
        other = (seat + step) % match.program.players
        if not match.players[other].is_out:
            gain(match, other, amount)


def pay_bonus(match: Match, seat: int, laps: int) -> None:
    player, bonus = match.players[seat], match.program.start_bonus
    if bonus:
        room = MOST_HELD - player.coins
        # Compiled, a product past 64 bits would wrap round.
        gained = room if laps > room // bonus else laps * bonus
        player.coins += gained
        tell(match, Event.BONUS, seat, gained)


def lose(match: Match, seat: int, amount: int) -> None:
    player = match.players[seat]
    if player.shields:
        player.shields -= 1
        tell(match, Event.SHIELDED, seat, amount)
    else:
        spend(match, seat, amount)


def spend(match: Match, seat: int, amount: int) -> None:
    player = match.players[seat]
    paid = min(amount, player.coins)
    player.coins -= paid
    tell(match, Event.COINS, seat, -paid)
    if amount and not player.coins:
        tell(match, Event.BROKE, seat, 0)
        if match.program.out_at_zero:
            go_out(match, seat)
