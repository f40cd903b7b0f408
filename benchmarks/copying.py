"""Prints the seconds that compiled code takes to copy a wheel game's state, and to play a game."""

import time

import numba
from measure import REPO

from rulesc import engine
from rulesc.analysis.simulation import tallied
from rulesc.analysis.simulation.records import as_record
from rulesc.analysis.simulation.rows import Rows
from rulesc.analysis.strategy import Plan
from rulesc.drafts.find import find_rules
from rulesc.drafts.prepare import prepare
from rulesc.engine.state import copy_state
from rulesc.project.project import Project

COPIES, GAMES = 10_000_000, 300_000


def seconds(work, *args):
    work(*args)
    began = time.process_time()
    work(*args)
    return time.process_time() - began


@numba.njit
def copy_often(program, one, other):
    for _ in range(COPIES // 2):
        copy_state(program[0], one[0], other[0])
        copy_state(program[0], other[0], one[0])


game = prepare(find_rules(Project(REPO / "rules"), "1.0.0", "wheel")).game
match = engine.start(engine.assemble(game, 4))
while engine.question(match).seat is None:
    engine.answer(match, max(engine.question(match).open))
playing = seconds(tallied, Rows(game, match.program), Plan(GAMES, 0, 0), lambda _: None)
copying = seconds(copy_often, *map(as_record, (match.program, match.state, match.state)))
print(copying / COPIES, playing / GAMES)
