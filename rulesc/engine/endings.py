"""Going out, and each way for a game to end."""

from rulesc.engine.program import Ask
from rulesc.engine.state import Event, Match, drop_turn, tell


def win(match: Match, seat: int) -> None:
    match.players[seat].has_won = True
    match.asks = Ask.OVER


def go_out(match: Match, seat: int) -> None:
    """The last of several players wins. A lone player who is out does not."""
    match.players[seat].is_out = True
    tell(match, Event.OUT, seat, 0)
    drop_turn(match)
    left, last = 0, 0
    for other in range(match.program.players):
        if not match.players[other].is_out:
            left, last = left + 1, other
    if left == 1:
        win(match, last)
    elif left == 0:
        match.asks = Ask.OVER


def richest_win(match: Match) -> None:
    most = 0
    for seat in range(match.program.players):
        if not match.players[seat].is_out:
            most = max(most, match.players[seat].coins)
    for seat in range(match.program.players):
        if not match.players[seat].is_out and match.players[seat].coins == most:
            win(match, seat)
