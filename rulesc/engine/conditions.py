"""The tests of an `if`, and of a roll that needs certain totals."""

from typing import assert_never

from rulesc.engine.program import Instruction, Test
from rulesc.engine.state import NOBODY, Frame, Match, here
from rulesc.model.things import COINS


def is_true(match: Match, instruction: Instruction, frame: Frame) -> bool:
    state, seat, test = match.state, frame.seat, instruction.test
    player = state.players[seat]
    match test:
        case Test.HAS:
            return player.holdings[instruction.of] >= instruction.n
        case Test.AT:
            return _is_listed(match, instruction, player.space)
        case Test.ROLLED:
            return match.state.dice > 0 and _is_listed(match, instruction, match.state.rolled)
        case Test.SHOWS:
            return _shows(match, instruction)
        case Test.DOUBLES:
            return match.state.doubles >= instruction.n
        case Test.FROM_ROUND:
            return match.state.round >= instruction.n
        case Test.RICHEST:
            return not _is_outdone(match, seat, 1)
        case Test.POOREST:
            return not _is_outdone(match, seat, -1)
        case Test.OWNER:
            owner = state.owners[here(state, frame)]
            return instruction.n == (0 if owner == NOBODY else 1 if owner == seat else 2)
        case Test.LEVEL:
            return state.levels[here(state, frame)] >= instruction.n
        case Test.MARKER:
            return state.markers[instruction.of] == here(state, frame)
    assert_never(test)


def _is_listed(match: Match, instruction: Instruction, number: int) -> bool:
    for index in range(instruction.count):
        if match.program.numbers[instruction.first + index] == number:
            return True
    return False


def _shows(match: Match, instruction: Instruction) -> bool:
    if match.state.dice != instruction.count:
        return False
    for die in range(match.state.dice):
        if match.program.numbers[instruction.first + die] != match.state.faces[die]:
            return False
    return True


def _is_outdone(match: Match, seat: int, sign: int) -> bool:
    own = match.state.players[seat].holdings[COINS]
    for each in range(match.program.players):
        other = match.state.players[each]
        if not other.is_out and sign * other.holdings[COINS] > sign * own:
            return True
    return False
