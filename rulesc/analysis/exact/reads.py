"""What a program reads of a match, beyond where the pieces stand. The solver forgets the rest."""

from collections.abc import Iterator
from typing import NamedTuple, assert_never

from rulesc.engine.program import Instruction, Op, Program, Test
from rulesc.model.play import Collision
from rulesc.model.things import SHIELDS


class Reads(NamedTuple):
    waiting: bool
    shields: int
    """The most that any test asks for, like `rounds` and `doubles`."""
    rounds: int
    """Those that are over."""
    doubles: int
    roll: bool
    """Whether a roll is read by anything but the instruction straight after it."""
    shown: frozenset[tuple[int, ...]]
    """The faces that tests look for."""
    last_move: bool
    origin: bool


def reads_of(program: Program) -> Reads:
    shields = rounds = doubles = 0
    shown = set()
    read_rolls = {at for at, step in enumerate(program.code) if step.op == Op.MOVE_ROLLED}
    for at, instruction in enumerate(program.code):
        if instruction.op != Op.IF:
            continue
        match instruction.test:
            case Test.HAS:
                shields = max(shields, instruction.n if instruction.of == SHIELDS else 0)
            case Test.FROM_ROUND:
                rounds = max(rounds, instruction.n - 1)
            case Test.DOUBLES:
                doubles = max(doubles, instruction.n)
            case Test.ROLLED:
                read_rolls.add(at)
            case Test.SHOWS:
                read_rolls.add(at)
                shown.add(values_of(program, instruction))
            case Test.AT | Test.RICHEST | Test.POOREST:
                pass
            case Test.OWNER | Test.LEVEL | Test.MARKER:
                raise NotImplementedError("The solver knows no owners or markers.")
            case _:
                assert_never(instruction.test)
    return Reads(
        waiting=program.has_waiting,
        shields=shields,
        rounds=rounds,
        doubles=doubles,
        roll=not read_rolls.isdisjoint(_reached_without_a_roll(program)),
        shown=frozenset(shown),
        last_move=uses(program, Op.MOVE_AGAIN),
        origin=program.collision in (Collision.SWAP, Collision.RETURN),
    )


def uses(program: Program, *ops: Op) -> bool:
    return any(instruction.op in ops for instruction in program.code)


def values_of(program: Program, instruction: Instruction) -> tuple[int, ...]:
    return tuple(program.numbers[instruction.first : instruction.first + instruction.count])


def acts_from_afar(program: Program) -> bool:
    """Whether a player can affect, or look at, another whose piece they have not met."""
    return uses(program, Op.SWAP, Op.FOR)


def are_independent(program: Program) -> bool:
    """Whether each player's game goes as it would if they were alone."""
    meet = program.collision != Collision.SHARE or program.has_waiting
    return not meet and not acts_from_afar(program)


def _reached_without_a_roll(program: Program) -> Iterator[int]:
    yield program.turn
    yield from (entry.effects for entry in program.entries)
    for space in program.spaces:
        yield from (space.effects, space.on_pass)
    for instruction in program.code:
        if instruction.op != Op.ROLL:
            yield from (instruction.next, instruction.otherwise)
