"""What each instruction does."""

from typing import assert_never

from rulesc.engine.arrivals import arrive, swap
from rulesc.engine.chance import throw
from rulesc.engine.conditions import is_true
from rulesc.engine.endings import go_out, win
from rulesc.engine.events import How, Note, Noted, Relocated, Tested
from rulesc.engine.lots import entitle
from rulesc.engine.moves import distance, move, put, walk
from rulesc.engine.parties import first_of, in_order
from rulesc.engine.program import END, Ask, Instruction, Op, Who
from rulesc.engine.state import NOBODY, Ending, Frame, Match, drop_turn, here, meet, push, tell
from rulesc.engine.transfers import transfer
from rulesc.model.movement import NOWHERE


def perform(match: Match, answer: int) -> None:
    """Run the instruction `state.at`, with the answer to its question if it has one."""
    program, state = match.program, match.state
    instruction, frame = program.code[state.at], state.stack[state.height - 1]
    seat, op, n = frame.seat, instruction.op, instruction.n
    chosen, steps, route, arrives = instruction.first + answer, 0, 0, False
    frame.at = instruction.next
    match op:
        case Op.MOVE_BY:
            if throw(state, frame, n, program.numbers[chosen]):
                steps = state.rolled
        case Op.TRANSFER:
            if instruction.asks == Ask.PLACE:
                state.placed = (state.placed if instruction.number else 0) | 1 << answer
            transfer(match, instruction, seat, answer)
        case Op.MOVE:
            steps = n
        case Op.DRAW:
            if instruction.runs_down:
                state.drawn[chosen] += 1
            card = program.entries[chosen]
            meet(match, card.holder, card.effects, card.chains, frame.links + 1)
        case Op.SPIN:
            wedge = program.entries[chosen]
            meet(match, wedge.holder, wedge.effects, frame.chains, frame.links + 1)
        case Op.CHOICE:
            frame.at = program.entries[chosen].effects
        case Op.ROLL:
            throw(state, frame, n, program.numbers[chosen])
        case Op.IF:
            _test(match, instruction, frame)
        case Op.GO_TO:
            put(match, seat, n, How.JUMPED, 0)
            arrives = True
        case Op.MOVE_ROLLED:
            steps = state.rolled if state.dice else 0
        case Op.MOVE_AGAIN:
            steps = state.last_move
        case Op.ADVANCE:
            steps, route = distance(match, instruction, seat), int(instruction.first)
        case Op.WALK:
            arrives = walk(match, frame, program.numbers[chosen] if instruction.count else NOWHERE)
        case Op.GO_AGAIN:
            state.again += n
        case Op.SKIP_TURNS:
            state.players[seat].skips += n
            tell(match, Noted(seat, Note.WILL_SKIP, n))
        case Op.WAIT:
            state.players[seat].is_waiting = True
            tell(match, Noted(seat, Note.WAITS, 0))
            drop_turn(state)
        case Op.SWAP:
            swap(match, seat, first_of(match, instruction.who, seat, answer))
        case Op.FOR:
            _run_for(match, instruction, frame, answer)
        case Op.CLAIM | Op.UPGRADE | Op.FREE:
            space = here(state, frame)
            owner = (
                state.owners[space] if op == Op.UPGRADE else int(seat) if op == Op.CLAIM else NOBODY
            )
            entitle(match, seat, space, owner, 0 if op == Op.FREE else state.levels[space] + n)
        case Op.RELOCATE:
            origin = state.markers[instruction.of]
            state.markers[instruction.of] = program.numbers[chosen]
            tell(match, Relocated(instruction.of, origin, program.numbers[chosen]))
        case Op.WIN:
            win(state, seat, Ending.WON)
        case Op.RETIRE:
            go_out(match, seat, True)
        case Op.APP_EFFECT:
            pass
        case _:
            assert_never(op)
    if steps:
        arrives = move(match, frame, steps, route)
    if arrives:
        arrive(match, frame)


def _test(match: Match, test: Instruction, frame: Frame) -> None:
    holds = is_true(match, test, frame)
    is_last = test.next == END or match.program.code[test.next].begins_effect
    tell(match, Tested(frame.seat, test.number, holds, is_last or not holds))
    frame.at = test.next if holds else test.otherwise


def _run_for(match: Match, instruction: Instruction, frame: Frame, chosen: int) -> None:
    who, seat, links, passing = instruction.who, frame.seat, frame.links, frame.passing
    only, is_group = first_of(match, who, seat, chosen), who == Who.OTHERS or who == Who.EVERYONE
    # The last frame to be pushed runs first.
    for step in range(match.program.players - 1, -1 if who == Who.EVERYONE else 0, -1):
        each = in_order(match, seat, step)
        if each == only or (is_group and not match.state.players[each].is_out):
            own = push(match.state, instruction.otherwise, False, links)
            own.seat, own.in_for, own.passing = each, True, passing
