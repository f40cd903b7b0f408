"""The owners and levels of spaces."""

from rulesc.engine.events import Titled
from rulesc.engine.state import NOBODY, Match, tell
from rulesc.model.things import MOST_HELD


def entitle(match: Match, seat: int, space: int, owner: int, level: int) -> None:
    state, former = match.state, match.state.owners[space]
    if former != NOBODY:
        state.players[former].holdings[match.program.owned] -= 1
    if owner != NOBODY:
        state.players[owner].holdings[match.program.owned] += 1
    state.owners[space], state.levels[space] = owner, min(level, MOST_HELD)
    tell(match, Titled(seat, space, owner, state.levels[space], former))


def free_all(match: Match, seat: int) -> None:
    for space in range(match.program.lots):
        if match.state.owners[space] == seat:
            entitle(match, seat, space, NOBODY, 0)
