"""Why games do not finish, where the board alone shows it: one piece, with every way open."""

from dataclasses import replace

from rulesc.analysis.budget import Budget
from rulesc.analysis.exact.chain import build_chain
from rulesc.analysis.exact.narrowed import has_cost, narrowed
from rulesc.analysis.exact.reads import uses
from rulesc.analysis.strategy import Takes
from rulesc.engine import assemble
from rulesc.engine.program import END, Ask, Entry, Instruction, Op, Program, Test
from rulesc.model.figures import Stuck
from rulesc.model.game import Game
from rulesc.model.play import Collision

_UP_TO_THE_PIECE = (Test.AT, Test.ROLLED, Test.SHOWS, Test.DOUBLES)


def lone_piece(game: Game, players: int, budget: Budget, takes: Takes) -> tuple[Stuck | None, bool]:
    """Return where a piece can get stuck, and whether the game might have a winner.

    Going out is left to the caller.
    """
    program = narrowed(assemble(game, players), takes)
    if game.play.goal or (players > 1 and _others_can_help(program)):
        return None, True
    chain = build_chain(_every_way_open(program), budget)
    return chain.stuck, bool(chain.wins.any())


def _others_can_help(program: Program) -> bool:
    """Whether a turn can start where no turn of a lone piece would."""
    sends_to_origin = program.collision in (Collision.SWAP, Collision.RETURN)
    return (
        uses(program, Op.SWAP, Op.WAIT)
        or (sends_to_origin and uses(program, Op.GO_AGAIN))
        or any(_moves(program, each.otherwise) for each in program.code if each.op == Op.FOR)
    )


def _moves(program: Program, at: int) -> bool:
    while at != END and program.code[at].op not in (Op.MOVE, Op.GO_TO):
        at = program.code[at].next
    return at != END


def _every_way_open(program: Program) -> Program:
    """Let nothing depend on what a player holds, on the round, or on the cards already drawn."""
    code, entries = [], list(program.entries)
    for instruction in program.code:
        if ways := _ways_on(program, instruction):
            first, count = len(entries), len(ways)
            code.append(Instruction(Op.CHOICE, END, asks=Ask.OPTION, first=first, count=count))
            entries += [Entry(effects=way) for way in ways]
        elif instruction.asks == Ask.PLAYER:
            code.append(replace(instruction, count=1))
        else:
            code.append(replace(instruction, runs_down=False))
    return replace(program, players=1, code=code, entries=entries, out_at_zero=False)


def _ways_on(program: Program, instruction: Instruction) -> list[int]:
    if instruction.op == Op.IF and instruction.test not in _UP_TO_THE_PIECE:
        return [instruction.next, instruction.otherwise]
    if instruction.op != Op.CHOICE:
        return []
    options = program.entries[instruction.first : instruction.first + instruction.count]
    ways = [option.effects for option in options]
    # Where every option has a cost, a player may have to pass them all by.
    return [*ways, instruction.next] if all(has_cost(program, o) for o in options) else ways
