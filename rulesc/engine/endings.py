"""Going out, and each way for a game to end."""

from rulesc.engine.events import Note, Noted
from rulesc.engine.lots import free_all
from rulesc.engine.program import END
from rulesc.engine.state import Ending, Match, Player, State, end, tell


def win(state: State, seat: int, ending: Ending) -> None:
    state.players[seat].has_won = True
    end(state, ending)


def go_out(match: Match, seat: int, retires: bool) -> None:
    """The last of several players wins, retired or not. A lone player who is out does not."""
    state, player = match.state, match.state.players[seat]
    player.is_out, player.is_retired, player.is_waiting = True, retires, False
    tell(match, Noted(seat, Note.RETIRED if retires else Note.OUT, 0))
    if not retires:
        free_all(match, seat)
    left, last, lowest = 0, 0, -1
    for other in range(match.program.players):
        if is_left(state.players[other]):
            left, last = left + 1, other
        if lowest < 0 and not state.players[other].is_out:
            lowest = other
    for height in range(state.height):
        frame = state.stack[height]
        if state.is_round_end and not frame.in_for:
            frame.seat = state.seat = max(0, lowest)
        elif frame.seat == seat:
            frame.at = END
    if seat == state.seat:
        state.again = 0
    if left == 1 and not retires:
        win(state, last, Ending.LAST_LEFT)
    elif left == 0:
        end(state, Ending.NONE_LEFT)
    elif lowest < 0:
        rank(match, Ending.ALL_RETIRED)


def is_left(player: Player) -> bool:
    return player.is_retired or not player.is_out


def rank(match: Match, ending: Ending) -> None:
    """The most of the first thing wins, and then the most of the next."""
    first = placed(match, 1)
    for seat in range(match.program.players):
        match.state.players[seat].has_won = first >> seat & 1 == 1
    end(match.state, ending)


def placed(match: Match, sign: int) -> int:
    """Return a bit for each seat that the ranking puts first, or with a sign of -1, last."""
    program, players, level = match.program, match.state.players, 0
    for seat in range(program.players):
        if is_left(players[seat]):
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
