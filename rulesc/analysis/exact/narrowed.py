"""A program in which players always take the options that are assumed."""

from dataclasses import replace

from rulesc.analysis.strategy import DECIDES, Takes
from rulesc.engine.program import Entry, Program


def narrowed(program: Program, takes: Takes) -> Program:
    """Where the option that everyone takes costs nothing, it is the only one."""
    code = list(program.code)
    for at, option in enumerate(takes.get(rule.path, DECIDES) for rule in program.rules):
        if option != DECIDES and not has_cost(program, program.entries[code[at].first + option]):
            code[at] = replace(code[at], first=code[at].first + option, count=1)
    return replace(program, code=code)


def has_cost(program: Program, option: Entry) -> bool:
    return any(price.cost for price in program.entries[option.first : option.first + option.count])
