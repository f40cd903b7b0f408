"""Searches a grid for the point nearest to today's that meets every target."""

import math
from collections.abc import Sequence

import numpy as np

from rulesc.analysis import Progress
from rulesc.analysis.tuning.grid import Grid
from rulesc.analysis.tuning.surrogate import Surrogate
from rulesc.analysis.tuning.trials import Trials
from rulesc.model.tuning import Dial, Effort, Point

SMALL_GRID = 200
"""Up to this size, no point is left out on a guess."""

# In the units of `Trials.spent`.
_BUDGET = 15
_FOR_CLOSE_CALLS = 7
_SAMPLES = 6
_HOPELESS = math.log(0.02)
_PATIENCE = 60


def search(
    dials: Sequence[Dial], trials: Trials, progress: Progress
) -> tuple[Point | None, Effort]:
    """Return the answer or the nearest miss, confirmed either way. None if no point compiles."""
    grid = Grid(dials)
    if grid.size <= SMALL_GRID:
        _in_order(grid, trials, progress)
    else:
        _guided(grid, trials, progress)
    best = _confirmed_best(grid, trials)
    is_complete = False
    if not grid.is_sampled:
        pool = grid.pool(grid.nearest, ())
        nearer = pool[: pool.index(best)] if best and _passes(trials, best) else pool
        is_complete = all(p in trials.tried and not _is_in_doubt(trials, p) for p in nearer)
    skipped = sum(trial is None for trial in trials.tried.values())
    return best, Effort(grid.size, len(trials.tried), skipped, is_complete)


def _in_order(grid: Grid, trials: Trials, progress: Progress) -> None:
    for index, point in enumerate(grid.pool(grid.nearest, ())):
        progress(index / grid.size)
        trials.screen(point)
        if _is_in_doubt(trials, point):
            trials.confirm(point)
        if _passes(trials, point):
            return


def _guided(grid: Grid, trials: Trials, progress: Progress) -> None:
    trials.screen(grid.nearest)
    if _passes(trials, grid.nearest) and _passes(trials, _confirmed_best(grid, trials)):
        return
    for point in grid.spread(4 * len(grid.nearest)):
        if point not in trials.tried and trials.spent < _BUDGET / 2:
            trials.screen(point)
            progress(trials.spent / _BUDGET)
    for left in range(_SAMPLES if grid.is_sampled else 1, 0, -1):
        pool = grid.pool(_best(grid, trials) or grid.nearest, trials.tried)
        _explore(pool, grid, trials, trials.spent + (_BUDGET - trials.spent) / left, progress)
    _settle_close_calls(grid, trials)


def _settle_close_calls(grid: Grid, trials: Trials) -> None:
    """Confirm, nearest first, the points that might pass, until one does."""
    points, budget = list(trials.tried), trials.spent + _FOR_CLOSE_CALLS
    for index in grid.distances(points).argsort(kind="stable"):
        point = points[index]
        if _is_in_doubt(trials, point) and (_passes(trials, point) or trials.spent < budget):
            trials.confirm(point)
        if _passes(trials, point):
            return


def _is_in_doubt(trials: Trials, point: Point) -> bool:
    trial = trials.tried[point]
    return trial is not None and not trial.is_confirmed and (trial.passes or trial.is_close)


def _explore(
    pool: list[Point], grid: Grid, trials: Trials, budget: float, progress: Progress
) -> None:
    """Try the likeliest point until one passes, and then the one that promises to save most."""
    surrogate = Surrogate(np.array(pool, float), len(trials.today.verdicts))
    distances, untried = grid.distances(pool), np.ones(len(pool), bool)
    to_beat, hopeless = math.inf, 0

    def learn(index: int) -> None:
        nonlocal to_beat
        surrogate.learn(index, trials.tried[pool[index]])
        untried[index] = False
        if _passes(trials, pool[index]):
            to_beat = min(to_beat, distances[index])

    for index, point in enumerate(pool):
        if point in trials.tried:
            learn(index)
    while trials.spent < budget and (open := np.flatnonzero(untried & (distances < to_beat))).size:
        chances = surrogate.log_chances()[open]
        if hopeless >= _PATIENCE and len(open) > _PATIENCE:
            return
        savings = np.log(to_beat - distances[open]) if to_beat < math.inf else 0
        pick = (chances + savings).argmax()
        trials.screen(pool[open[pick]])
        learn(open[pick])
        is_hopeless = chances[pick] < _HOPELESS and not _passes(trials, pool[open[pick]])
        hopeless = hopeless + 1 if is_hopeless else 0
        progress(min(1, trials.spent / _BUDGET))


def _passes(trials: Trials, point: Point | None) -> bool:
    trial = trials.tried[point] if point else None
    return trial is not None and trial.passes


def _best(grid: Grid, trials: Trials) -> Point | None:
    distances = grid.distances(list(trials.tried))
    reached = {bound for trial in trials.tried.values() if trial for bound in trial.reached}
    ranked = [
        (not trial.passes, () if trial.passes else trial.miss(reached), distance, point)
        for (point, trial), distance in zip(trials.tried.items(), distances, strict=True)
        if trial
    ]
    return min(ranked)[-1] if ranked else None


def _confirmed_best(grid: Grid, trials: Trials) -> Point | None:
    """A point that fails its confirmation gives way to the next. A miss is only measured again."""
    while (best := _best(grid, trials)) and (trial := trials.tried[best]):
        if not trial.is_confirmed:
            trials.confirm(best)
        if trial.is_confirmed or not trial.passes:
            break
    return best
