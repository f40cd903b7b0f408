"""Which option players take at a choice, where they do not pick evenly."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from rulesc.engine.assemble import Assembled, Origin
from rulesc.engine.program import Entry, Program

Takes = Mapping[str, int]
"""By a choice's path, the option that is taken whenever it is open."""

EVENLY = -1


class Strategy(NamedTuple):
    takes: Takes
    is_alone: bool = False
    """Whether just one player follows it, whose seat moves on with each game."""


NO_STRATEGY = Strategy({})


def by_instruction(origins: Sequence[Origin], takes: Takes) -> list[int]:
    return [takes.get(origin.path, EVENLY) for origin in origins]


def narrowed(assembled: Assembled, takes: Takes) -> Program:
    """Where the option that everyone takes costs nothing, it is the only one."""
    program, origins = assembled
    code = list(program.code)
    for at, option in enumerate(by_instruction(origins, takes)):
        if option != EVENLY and not has_cost(program, program.entries[code[at].first + option]):
            code[at] = replace(code[at], first=code[at].first + option, count=1)
    return replace(program, code=code)


def has_cost(program: Program, option: Entry) -> bool:
    return any(cost.value for cost in program.entries[option.first : option.first + option.count])
