"""Prints the CPU seconds of a simulated turn among four random players, for each rules named."""

import sys
import time
from pathlib import Path

import numpy as np

from rulesc.analysis.simulation.batches import Batches
from rulesc.analysis.simulation.games import TURNS
from rulesc.analysis.simulation.rows import Rows
from rulesc.analysis.strategy import Plan
from rulesc.drafts.find import find_rules
from rulesc.drafts.prepare import prepare
from rulesc.engine import assemble
from rulesc.project.project import Project


def seconds(batches):
    began = time.process_time()
    batch = batches.batch(0, batches.mind(0), range(20_000), 1 << 60, np.zeros(1, int))
    return (time.process_time() - began) / batch.games[:, TURNS].sum()


games = [prepare(find_rules(Project(Path("rules")), name, None)).game for name in sys.argv[1:]]
kernels = [Batches(Rows(game, assemble(game, 4)), Plan(None, 0, 0)) for game in games]
print(*np.median([list(map(seconds, kernels)) for _ in range(11)], axis=0))
