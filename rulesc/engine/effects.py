"""What each instruction does."""

from typing import assert_never

from rulesc.engine.coins import everyone_gains, gain, lose, spend
from rulesc.engine.moves import arrive, move
from rulesc.engine.program import Instruction, Op
from rulesc.engine.state import Event, Match, push, tell


def perform(match: Match, answer: int) -> None:
    """Run the instruction `match.at`, with the answer to its question if it has one."""
    program, seat = match.program, match.seat
    frame, instruction = match.stack[match.height - 1], program.code[match.at]
    n, chosen = instruction.n, instruction.first + answer
    frame.at = instruction.next
    tell(match, Event.EFFECT, seat, answer)
    match instruction.op:
        case Op.MOVE_BY:
            match.rolled = program.entries[chosen].value
            move(match, frame, match.rolled)
        case Op.MOVE:
            move(match, frame, n)
        case Op.GO_TO:
            arrive(match, frame, n)
        case Op.ROLL:
            match.rolled = program.entries[chosen].value
        case Op.IF_ROLLED:
            if not _is_listed(match, instruction, match.rolled):
                frame.at = instruction.otherwise
        case Op.GAIN:
            gain(match, seat, n)
        case Op.EVERYONE_GAINS:
            everyone_gains(match, seat, n)
        case Op.LOSE:
            lose(match, seat, n)
        case Op.SPEND:
            spend(match, seat, n)
        case Op.SHIELD:
            match.players[seat].shields += n
        case Op.DRAW:
            push(match, program.entries[chosen].effects, program.chain, frame.depth + 1)
        case Op.CHOICE:
            frame.at = program.entries[chosen].effects
        case Op.GO_AGAIN:
            match.again += n
        case Op.SKIP_TURNS:
            match.players[seat].skips += n
        case _:
            assert_never(instruction.op)


def _is_listed(match: Match, instruction: Instruction, number: int) -> bool:
    for at in range(instruction.first, instruction.first + instruction.count):
        if match.program.entries[at].value == number:
            return True
    return False
