"""What can have a say in who wins.

A player who ignores the rest is never swayed by it, so a useless card changes nothing.
"""

from rulesc.analysis.simulation.glance import THE_BOARD, THE_ROUND
from rulesc.analysis.simulation.standings import is_ranked
from rulesc.engine.program import Op, Program, Test, Times, Who
from rulesc.model.movement import NOWHERE
from rulesc.model.things import COINS, SHIELDS


def what_matters(program: Program) -> set[int]:
    """Return things, and perhaps `THE_BOARD` and `THE_ROUND`."""
    code = program.code
    tests = {step.test for step in code if step.op == Op.IF}
    parties = {party for step in code for party in (step.who, step.giver)}
    things = {program.decisive, *(program.ranking if is_ranked(program) else ())}
    things |= {of for of, thing in enumerate(program.things) if thing.goal <= thing.most}
    things |= {entry.of for entry in program.entries if entry.cost}
    things |= {step.per for step in code if step.times == Times.HELD}
    things |= {step.of for step in code if step.op == Op.IF and step.test == Test.HAS}
    if program.lots:
        things |= {program.owned, THE_BOARD}
    by_purse = tests & {Test.RICHEST, Test.POOREST} or parties & {Who.RICHEST, Who.POOREST}
    if by_purse or program.out_at_zero:
        things.add(COINS)
    if COINS in things and any(step.is_penalty for step in code):
        things.add(SHIELDS)
    has_rules = any(space.holder for space in program.spaces) or tests & {Test.AT, Test.MARKER}
    has_meetings = program.has_waiting or program.collision
    if has_rules or has_meetings or program.start_bonus or program.routes.finish != NOWHERE:
        things.add(THE_BOARD)
    asks_when = Test.FROM_ROUND in tests or any(step.times == Times.ROUND for step in code)
    if asks_when or program.rounds or program.round_end or program.players == 1:
        things.add(THE_ROUND)
    return things
