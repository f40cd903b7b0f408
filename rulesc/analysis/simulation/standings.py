"""Who is ahead, and how far a game has come. This runs both plain and compiled."""

from rulesc.engine.endings import placed
from rulesc.engine.state import Match
from rulesc.model.movement import NOWHERE


def score(match: Match, seat: int) -> float:
    """Return what counts most towards the win, and a trace of what breaks a tie."""
    program, player = match.program, match.state.players[seat]
    if program.routes.finish != NOWHERE:
        return float(player.space)
    second = player.holdings[program.ranking[1]] if program.rounds and program.ranks > 1 else 0
    return player.holdings[program.decisive] + second / (second + 1000)


def leaders(match: Match) -> int:
    """Return a bit for each seat that nobody is ahead of."""
    if match.program.rounds:
        return placed(match, 1)
    level, most = 0, -1.0
    for seat in range(match.program.players):
        if not match.state.players[seat].is_out and score(match, seat) >= most:
            level = (level if score(match, seat) == most else 0) | 1 << seat
            most = score(match, seat)
    return level


def rival_of(match: Match, seat: int) -> int:
    """Return the best placed of the others. A player who is alone is their own rival."""
    rival, most = seat, -1.0
    for other in range(match.program.players):
        if other != seat and not match.state.players[other].is_out and score(match, other) > most:
            rival, most = other, score(match, other)
    return rival


def progress(match: Match) -> float:
    """Return how near the game is to its nearest end, from 0 to less than 1."""
    program = match.program
    done = (match.state.round - 1) / program.rounds if program.rounds else 0.0
    for seat in range(program.players):
        player = match.state.players[seat]
        if program.routes.finish != NOWHERE:
            done = max(done, player.space / program.routes.finish)
        done = max(done, player.holdings[program.decisive] / program.things[program.decisive].goal)
    return min(done, 0.999)
