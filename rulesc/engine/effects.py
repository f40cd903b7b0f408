"""What each instruction does."""

from typing import assert_never

from rulesc.engine.arrivals import arrive, swap
from rulesc.engine.chance import throw
from rulesc.engine.coins import amount_of, everyone_gains, gain, give, is_shielded, pay, take
from rulesc.engine.conditions import holds
from rulesc.engine.moves import move, put, steps_to, walk
from rulesc.engine.others import in_order, settle
from rulesc.engine.program import Op
from rulesc.engine.state import Event, Match, drop_turn, push, tell


def perform(match: Match, answer: int) -> None:
    """Run the instruction `match.at`, with the answer to its question if it has one."""
    program, frame = match.program, match.stack[match.height - 1]
    instruction, seat = program.code[match.at], frame.seat
    player, op, n, of = match.players[seat], instruction.op, instruction.n, instruction.of
    chosen, steps, arrives = instruction.first + answer, 0, False
    frame.at = instruction.next
    tell(match, Event.EFFECT, seat, answer)
    match op:
        case Op.MOVE_BY:
            if throw(match, frame, n, program.entries[chosen].value):
                steps = match.rolled
        case Op.ROLL:
            throw(match, frame, n, program.entries[chosen].value)
        case Op.IF:
            is_true = holds(match, instruction)
            tell(match, Event.TESTED, seat, int(is_true))
            frame.at = instruction.next if is_true else instruction.otherwise
        case Op.GO_TO:
            put(match, seat, n)
            arrives = True
        case Op.MOVE:
            steps = n
        case Op.MOVE_ROLLED:
            steps = match.rolled if match.dice else 0
        case Op.MOVE_AGAIN:
            steps = match.last_move
        case Op.ADVANCE:
            steps = steps_to(match, instruction, player.space)
        case Op.WALK:
            arrives = walk(match, frame)
        case Op.GAIN | Op.SHIELD:
            gain(match, seat, of, amount_of(instruction, player.holds[of]))
        case Op.EVERYONE_GAINS:
            everyone_gains(match, n)
        case Op.LOSE | Op.SPEND:
            amount = amount_of(instruction, player.holds[of])
            if op == Op.SPEND or not is_shielded(match, seat, of, amount):
                give(match, seat, of, amount)
        case Op.DRAW:
            if instruction.runs_down:
                match.drawn[chosen] += 1
            card = program.entries[chosen]
            push(match, card.effects, card.chains, frame.depth + 1)
        case Op.SPIN:
            push(match, program.entries[chosen].effects, frame.chains, frame.depth + 1)
        case Op.CHOICE:
            frame.at = program.entries[chosen].effects
        case Op.GO_AGAIN:
            match.again += n
        case Op.SKIP_TURNS:
            player.skips += n
        case Op.WAIT:
            player.is_waiting = True
            drop_turn(match)
        case Op.TAKE:
            take(match, instruction, settle(match, instruction.who, answer))
        case Op.PAY:
            pay(match, instruction, settle(match, instruction.who, answer))
        case Op.SWAP:
            swap(match, settle(match, instruction.who, answer))
        case Op.FOR:
            _run_for(
                match, instruction.otherwise, settle(match, instruction.who, answer), frame.depth
            )
        case Op.APP_EFFECT:
            pass
        case _:
            assert_never(op)
    if steps:
        arrives = move(match, frame, steps)
    if arrives:
        arrive(match, frame)


def _run_for(match: Match, first: int, players: int, depth: int) -> None:
    # The last frame to be pushed runs first.
    for step in range(match.program.players - 1, -1, -1):
        if players >> step & 1:
            frame = push(match, first, False, depth)
            frame.seat, frame.in_for = in_order(match, step), True
