"""Which option players take at a choice, where they do not pick evenly."""

from collections.abc import Mapping
from typing import NamedTuple

from rulesc.engine import Program

Takes = Mapping[str, int]
"""By a choice's path, the option that is taken whenever it is open."""

EVENLY = -1


class Strategy(NamedTuple):
    takes: Takes
    is_alone: bool = False
    """Whether just one player follows it, whose seat moves on with each game."""


NO_STRATEGY = Strategy({})


def by_rule(program: Program, takes: Takes) -> list[int]:
    return [takes.get(rule.path, EVENLY) for rule in program.rules]
