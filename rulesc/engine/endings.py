"""Going out, and each way for a game to end."""

from rulesc.engine.events import Note, Noted
from rulesc.engine.program import END
from rulesc.engine.state import Ending, Match, State, end, tell


def win(state: State, seat: int, ending: Ending) -> None:
    state.players[seat].has_won = True
    end(state, ending)


def go_out(match: Match, seat: int) -> None:
    """The last of several players wins. A lone player who is out does not."""
    state = match.state
    state.players[seat].is_out, state.players[seat].is_waiting = True, False
    tell(match, Noted(seat, Note.OUT, 0))
    for height in range(state.height):
        if state.stack[height].seat == seat:
            state.stack[height].at = END
    if seat == state.seat:
        state.again = 0
    left, last = 0, 0
    for other in range(match.program.players):
        if not state.players[other].is_out:
            left, last = left + 1, other
    if left == 1:
        win(state, last, Ending.LAST_LEFT)
    elif left == 0:
        end(state, Ending.NONE_LEFT)


def rank(match: Match) -> None:
    """After the last round, the most of the first thing wins, and then the most of the next."""
    first = placed(match, 1)
    for seat in range(match.program.players):
        match.state.players[seat].has_won = first >> seat & 1 == 1
    end(match.state, Ending.ROUNDS)


def placed(match: Match, sign: int) -> int:
    """Return a bit for each seat that the ranking puts first, or with a sign of -1, last."""
    program, players, level = match.program, match.state.players, 0
    for seat in range(program.players):
        if not players[seat].is_out:
            level |= 1 << seat
    for place in range(program.ranks):
        most, tied = 0, 0
        for seat in range(program.players):
            if level >> seat & 1:
                held = sign * players[seat].holdings[program.ranking[place]]
                if tied == 0 or held > most:
                    most, tied = held, 1 << seat
                elif held == most:
                    tied |= 1 << seat
        level = tied
    return level


def stop_if_all_wait(match: Match) -> None:
    for seat in range(match.program.players):
        player = match.state.players[seat]
        if not player.is_waiting and not player.is_out:
            return
    end(match.state, Ending.ALL_WAITING)
