"""What a player sees at a glance, as numbers. This runs both plain and compiled.

It reads the table and the rule that is under way, and never anything that is still to come.
"""

import math
from dataclasses import dataclass
from typing import Annotated

from rulesc.analysis.simulation.records import Single
from rulesc.analysis.simulation.standings import progress, rival_of
from rulesc.engine.endings import is_left
from rulesc.engine.program import Ask, Index, Op
from rulesc.engine.state import Match
from rulesc.model.things import MOST_THINGS

_MARKERS_SEEN = 4
MOST_VALUES = 24 + 5 * MOST_THINGS + 4 * _MARKERS_SEEN
MARKS = 4
KINDS_OF_MARK = 128
THE_BOARD, THE_ROUND = MOST_THINGS, MOST_THINGS + 1


@dataclass(slots=True)
class Glance:
    count: Index
    values: Annotated[list[Single], MOST_VALUES]
    """Amounts, of which more is more."""
    marks: Annotated[list[Index], MARKS]
    """Cases that have no order, such as a space."""


def look(match: Match, seat: int, things: int, glance: Glance) -> None:
    """`things` has a bit for each thing that can matter, for `THE_BOARD` and `THE_ROUND`."""
    program, state = match.program, match.state
    own, rival = state.players[seat], state.players[rival_of(match, seat)]
    done = progress(match)
    left = program.rounds - state.round if program.rounds else 20 * (1 - done)
    to_come = state.seat < seat or (state.seat == seat and state.asks == Ask.TURN)
    counts = things >> THE_ROUND & 1
    to_come, round = to_come and counts == 1, state.round * counts
    urgency = 1 / math.sqrt(1 + left + to_come)
    glance.count = 0
    for of in range(program.kinds):
        if things >> of & 1:
            _look_at_holdings(match, seat, of, urgency, glance)
            _note(glance, rival.holdings[of])
    is_mine, still_in = state.seat == seat, 0
    for other in range(program.players):
        still_in += not state.players[other].is_out
    _note(glance, is_mine)
    _note(glance, to_come)
    _note(glance, seat * counts)
    _note(glance, still_in)
    _note(glance, done)
    _note(glance, 4 * urgency)
    _note(glance, round)
    _note(glance, state.pot)
    _note(glance, own.skips + 2 * own.is_waiting)
    _note(glance, rival.skips + 2 * rival.is_waiting)
    sees = things >> THE_BOARD & 1
    here, there = own.space * sees, rival.space * sees
    ahead, their_lead = program.spaces[here].lead, program.spaces[there].lead
    _note(glance, ahead)
    _note(glance, their_lead)
    _note(glance, (ahead - their_lead) * urgency)
    for marker in range(min(program.marks, _MARKERS_SEEN)):
        for space in (here, there):
            table = program.spaces[state.markers[marker]].distances
            steps = program.numbers[table + space] if table else 0
            # Whoever stands on it between turns has had their chance.
            steps = steps if steps > 0 or (steps == 0 and state.asks != Ask.TURN) else program.size
            _note(glance, steps)
            _note(glance, 16 / (4 + steps))
    if program.lots:
        _look_at_lots(match, seat, glance)
    if program.has_retiring:
        _note(glance, own.is_retired)
        _note(glance, rival.is_retired)
    _look_at_turn(match, is_mine, glance)
    spaces = max(KINDS_OF_MARK, program.size)
    glance.marks[0] = here * KINDS_OF_MARK // spaces
    glance.marks[1] = there * KINDS_OF_MARK // spaces
    glance.marks[2] = 0 if state.asks == Ask.TURN else state.at % KINDS_OF_MARK
    glance.marks[3] = min(round, KINDS_OF_MARK - 1)


def _look_at_holdings(match: Match, seat: int, of: int, urgency: float, glance: Glance) -> None:
    held, most, total = match.state.players[seat].holdings[of], 0, 0
    for other in range(match.program.players):
        player = match.state.players[other]
        if other != seat and is_left(player):
            most, total = max(most, player.holdings[of]), total + player.holdings[of]
    _note(glance, held)
    _note(glance, math.sqrt(held))
    _note(glance, (held - most) * urgency)
    _note(glance, total)


def _look_at_lots(match: Match, seat: int, glance: Glance) -> None:
    state, own, others = match.state, 0, 0
    for space in range(match.program.lots):
        if state.owners[space] == seat:
            own += state.levels[space]
        elif state.owners[space] >= 0:
            others += state.levels[space]
    _note(glance, own)
    _note(glance, others)
    _note(glance, state.levels[state.players[seat].space])


def _look_at_turn(match: Match, is_mine: bool, glance: Glance) -> None:
    state = match.state
    goes_on, steps = is_mine and state.asks != Ask.TURN, 0
    for height in range(state.height if goes_on else 0):
        if match.program.code[state.stack[height].at].op == Op.WALK:
            steps += state.stack[height].left
    _note(glance, steps)
    _note(glance, state.again if goes_on else 0)
    _note(glance, state.doubles if goes_on else 0)


def _note(glance: Glance, value: float) -> None:
    glance.values[glance.count] = value
    glance.count += 1
