"""The tests of an `if`, and of a roll that needs certain totals."""

from typing import assert_never

from rulesc.engine.program import COINS, Instruction, Test
from rulesc.engine.state import Match


def holds(match: Match, instruction: Instruction) -> bool:
    player, test = match.players[match.seat], instruction.test
    match test:
        case Test.HAS:
            return player.holds[instruction.of] >= instruction.n
        case Test.AT:
            return _is_listed(match, instruction, player.space)
        case Test.ROLLED:
            return match.dice > 0 and _is_listed(match, instruction, match.rolled)
        case Test.SHOWS:
            return _shows(match, instruction)
        case Test.DOUBLES:
            return match.doubles >= instruction.n
        case Test.FROM_ROUND:
            return match.round >= instruction.n
        case Test.RICHEST:
            return not _is_outdone(match, 1)
        case Test.POOREST:
            return not _is_outdone(match, -1)
    assert_never(test)


def _is_listed(match: Match, instruction: Instruction, number: int) -> bool:
    for index in range(instruction.count):
        if match.program.entries[instruction.first + index].value == number:
            return True
    return False


def _shows(match: Match, instruction: Instruction) -> bool:
    if match.dice != instruction.count:
        return False
    for die in range(match.dice):
        if match.program.entries[instruction.first + die].value != match.faces[die]:
            return False
    return True


def _is_outdone(match: Match, sign: int) -> bool:
    own = match.players[match.seat].holds[COINS]
    for seat in range(match.program.players):
        other = match.players[seat]
        if not other.is_out and sign * other.holds[COINS] > sign * own:
            return True
    return False
