"""Who is ahead, and how far a game has come. This runs both plain and compiled."""

from rulesc.engine.endings import is_left, placed
from rulesc.engine.program import Program
from rulesc.engine.state import Match
from rulesc.model.movement import NOWHERE


def is_race(program: Program) -> bool:
    return program.routes.finish != NOWHERE and not program.retires_at_finish


def is_ranked(program: Program) -> bool:
    return program.rounds > 0 or program.has_retiring


def score(match: Match, seat: int) -> float:
    """Return what counts most towards the win, and a trace of what breaks a tie."""
    program, player = match.program, match.state.players[seat]
    if is_race(program):
        return float(program.spaces[player.space].lead + program.has_paths)
    second = player.holdings[program.ranking[1]] if is_ranked(program) and program.ranks > 1 else 0
    return player.holdings[program.decisive] + second / (second + 1000)


def leaders(match: Match) -> int:
    """Return a bit for each seat that nobody is ahead of."""
    if match.program.rounds:
        return placed(match, 1)
    level, most = 0, -1.0
    for seat in range(match.program.players):
        if is_left(match.state.players[seat]) and score(match, seat) >= most:
            level = (level if score(match, seat) == most else 0) | 1 << seat
            most = score(match, seat)
    return level


def rival_of(match: Match, seat: int) -> int:
    """Return the best placed of the others. A player who is alone is their own rival."""
    rival, most = seat, -1.0
    for other in range(match.program.players):
        if other != seat and is_left(match.state.players[other]) and score(match, other) > most:
            rival, most = other, score(match, other)
    return rival


def progress(match: Match) -> float:
    """Return how near the game is to its nearest end, from 0 to less than 1."""
    program = match.program
    done = (match.state.round - 1) / program.rounds if program.rounds else 0.0
    for seat in range(program.players):
        player = match.state.players[seat]
        if program.routes.finish != NOWHERE:
            whole = max(1, program.spaces[program.routes.finish].lead)
            done = max(done, program.spaces[player.space].lead / whole)
        done = max(done, player.holdings[program.decisive] / program.things[program.decisive].goal)
    return min(done, 0.999)
