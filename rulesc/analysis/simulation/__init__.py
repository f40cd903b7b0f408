"""Seeded simulation of any game, in batches, so that memory does not grow with their number."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np

from rulesc.analysis.simulation.batch import Batch
from rulesc.analysis.simulation.meter import Meter
from rulesc.analysis.simulation.program import Program
from rulesc.analysis.simulation.rounds import play_out
from rulesc.analysis.simulation.tally import Tally
from rulesc.analysis.simulation.turn import MOST_NESTED, Turn
from rulesc.model.figures import Result
from rulesc.model.game import Game

DEFAULT_MATCHES = 100_000

_FIRST_BATCH = 500
_LARGEST_BATCH = 100_000
# A larger batch meets rarer, longer games, so its fixed work is taken to be this many times more.
_GROWTH = 3


def simulate(
    game: Game,
    players: int,
    matches: int | None,
    seed: int,
    work: float,
    with_details: bool,
    progress: Callable[[float], None],
) -> Result:
    """Play `matches` games, or with None as many as `work` allows, up to the default.

    A small first batch shows what a game costs. No batch may take much more than `work`. Once
    games have been cut off the figures are lost, so more are played only within `work`.
    """
    _keep_freed_memory()
    program, tally = Program(game, players), Tally(game, players)
    random = np.random.Generator(np.random.SFC64([seed, players]))
    wanted, left = matches or DEFAULT_MATCHES, work
    size, limit = wanted if wanted <= 4 * _FIRST_BATCH else _FIRST_BATCH, work * 0.8
    largest = _LARGEST_BATCH
    while size > 0:
        batch, meter = Batch(game, players, size, len(program.flows), with_details), Meter(limit)
        turn = Turn(game, program, batch, random, meter)
        with _deep_recursion():
            play_out(game, batch, turn, meter)
        spent = meter.fixed + meter.variable
        if spent > limit and batch.turns.max() <= 2 * tally.longest:
            # The batch was too large for the budget; its games were not too long.
            largest = size // 4
        else:
            tally.add(batch)
            tally.used_chance |= turn.used_chance
            progress(tally.games / wanted)
            if spent > limit or (tally.cut_off and not matches):
                break
        insist = matches and not tally.cut_off
        left = work if insist else left - spent
        size = max(_affordable(size, meter, left), size if insist else 0)
        size, limit = (
            min(size, largest, wanted - tally.games),
            2 * work + _GROWTH * min(spent, work),
        )
    result = tally.result([name for name, _ in program.flows])
    return result if with_details else result._replace(landings={})


def _affordable(size: int, meter: Meter, work: float) -> int:
    """Size the next batch by the last. Where that could overrun by far, grow only in steps."""
    hoped = (work - _GROWTH * meter.fixed) / (meter.variable + 1e-9)
    certain = work / (meter.fixed + meter.variable)
    return int(size * min(hoped, max(8, 3 * certain)))


def _keep_freed_memory() -> None:
    """glibc keeps freed memory only up to twice the largest block that it has seen freed.

    Without this block, the system hands out fresh pages for most temporary arrays.
    """
    np.empty(16 * 1024 * 1024, np.uint8)


@contextmanager
def _deep_recursion() -> Iterator[None]:
    """Effects that set off others are calls within calls, each inside up to 32 levels of YAML."""
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(before + 40 * MOST_NESTED)
    try:
        yield
    finally:
        sys.setrecursionlimit(before)
