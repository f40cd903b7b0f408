"""Going out, and each way for a game to end."""

from rulesc.engine.program import END, Ask
from rulesc.engine.state import Event, Match, tell


def win(match: Match, seat: int) -> None:
    match.players[seat].has_won = True
    match.asks = Ask.OVER


def go_out(match: Match, seat: int) -> None:
    """The last of several players wins. A lone player who is out does not."""
    match.players[seat].is_out = True
    tell(match, Event.OUT, seat, 0)
    match.players[seat].is_waiting = False
    for height in range(match.height):
        if match.stack[height].seat == seat:
            match.stack[height].at = END
    if seat == match.seat:
        match.again = 0
    left, last = 0, 0
    for other in range(match.program.players):
        if not match.players[other].is_out:
            left, last = left + 1, other
    if left == 1:
        win(match, last)
    elif left == 0:
        match.asks = Ask.OVER


def rank(match: Match) -> None:
    """After the last round, the most of the first thing wins, and then the most of the next."""
    program = match.program
    for seat in range(program.players):
        match.players[seat].has_won = not match.players[seat].is_out
    for place in range(program.ranks):
        of, most = program.ranking[place], 0
        for seat in range(program.players):
            if match.players[seat].has_won:
                most = max(most, match.players[seat].holds[of])
        for seat in range(program.players):
            if match.players[seat].holds[of] < most:
                match.players[seat].has_won = False
    match.asks = Ask.OVER


def stop_if_all_wait(match: Match) -> None:
    for seat in range(match.program.players):
        if not match.players[seat].is_waiting and not match.players[seat].is_out:
            return
    tell(match, Event.STALLED, match.seat, 0)
    match.asks = Ask.OVER
