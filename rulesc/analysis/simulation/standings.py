"""Who is ahead, and by how much. Like the engine, this runs both plain and compiled."""

from rulesc.engine.state import Match


def last_placed(match: Match) -> int:
    """Return a bit for each seat that the ranking puts last, among those who are still in."""
    program, last = match.program, 0
    for seat in range(program.players):
        if not match.players[seat].is_out:
            last |= 1 << seat
    for place in range(program.ranks):
        of, fewest, tied = program.ranking[place], 0, 0
        for seat in range(program.players):
            if last >> seat & 1:
                held = match.players[seat].holds[of]
                if tied == 0 or held < fewest:
                    fewest, tied = held, 1 << seat
                elif held == fewest:
                    tied |= 1 << seat
        last = tied
    return last


def winners_lead(match: Match, of: int) -> int:
    """Return how many more of a thing the winner holds than any other who is still in."""
    won, rest = -1, 0
    for seat in range(match.program.players):
        player = match.players[seat]
        if player.has_won and won < 0:
            won = player.holds[of]
        elif not player.is_out:
            rest = max(rest, player.holds[of])
    return max(0, won - rest)
