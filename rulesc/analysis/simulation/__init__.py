"""Seeded simulation of any game, in batches, on all cores.

Batches are sized and added up in order, by counted work, so the cores have no say in the figures.
"""

from collections.abc import Callable, Iterator
from contextlib import closing

from rulesc.analysis.simulation.batches import Batch, Batches
from rulesc.analysis.simulation.games import CUT
from rulesc.analysis.simulation.rows import Rows
from rulesc.analysis.simulation.tally import Tally
from rulesc.analysis.strategy import Plan

STEPS_PER_WORK = 22
_FIRST_BATCH = 200
_LARGEST_BATCH = 20_000
_LARGEST_TABLE = 2_000_000
_STEPS_PER_BATCH = 2_000_000


def tallied(rows: Rows, plan: Plan, progress: Callable[[float], None]) -> Tally:
    tally = Tally(rows, plan)
    for batch in simulate(rows, plan, progress):
        tally.add(batch)
    return tally


def simulate(rows: Rows, plan: Plan, progress: Callable[[float], None]) -> Iterator[Batch]:
    """Once a game is cut off the figures are lost, so then even `matches` keeps to the budget."""
    batches, allowed = Batches(rows, plan), int(plan.work * STEPS_PER_WORK)
    # No batch may run away, but none that was asked for is cut short by a small budget.
    limit = max(allowed, 25 * _STEPS_PER_BATCH) if plan.matches else allowed
    games, work, is_cut = 0, 0, False

    def whole(count: float, unit: int) -> int:
        return int(count) + -int(count) % unit

    # Games that share their luck stay together.
    unit = batches.repeats * plan.groups if batches.repeats > 1 else 1
    wanted, size = whole(plan.matches or plan.usual, unit), whole(_FIRST_BATCH, batches.repeats)
    # A few games show what one costs.
    until = min(wanted, whole(_FIRST_BATCH, unit))
    while games < until:
        with closing(batches.play(range(games, until), size, limit)) as played:
            for batch in played:
                yield batch
                games, work = games + len(batch.games), work + int(batch.ledger["work"])
                is_cut |= not plan.watches and bool(batch.games[:, CUT].any())
                progress(games / wanted)
                if (is_cut and work > allowed) if plan.matches else is_cut or work > 1.25 * allowed:
                    return
                if not batch.is_whole and plan.groups > 1:
                    return
        if until <= whole(_FIRST_BATCH, unit):
            cost = work / games
            wanted = wanted if plan.matches else min(wanted, whole(allowed / cost, unit))
            most = min(_LARGEST_BATCH, _LARGEST_TABLE / batches.columns)
            until, size = wanted, whole(min(most, 1 + _STEPS_PER_BATCH / cost), batches.repeats)
