"""Seeded simulation of any game, in batches, on all cores.

Batches are sized and added up in order, by counted work, so the cores have no say in the figures.
"""

from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple

from rulesc.analysis.simulation.batches import Batches
from rulesc.analysis.simulation.games import MOST_TURNS
from rulesc.analysis.simulation.tally import Tally
from rulesc.analysis.strategy import NO_STRATEGY, Strategy
from rulesc.model.figures import Result
from rulesc.model.game import Game

DEFAULT_MATCHES = 100_000

_STEPS_PER_WORK = 22
_FIRST_BATCH = 200
_LARGEST_BATCH = 20_000
_STEPS_PER_BATCH = 2_000_000


class Plan(NamedTuple):
    matches: int | None
    """None plays as many as `work` allows, up to the default."""
    seed: int
    work: float
    keeps_games: bool = False
    strategy: Strategy = NO_STRATEGY
    most_turns: int = MOST_TURNS


def simulate(game: Game, players: int, plan: Plan, progress: Callable[[float], None]) -> Result:
    return tallied(game, players, plan, progress).result()


def tallied(game: Game, players: int, plan: Plan, progress: Callable[[float], None]) -> Tally:
    """Once a game is cut off the figures are lost, so then even `matches` keeps to the budget."""
    batches = Batches(game, players, plan.seed, plan.most_turns, plan.strategy)
    allowed = int(plan.work * _STEPS_PER_WORK)
    tally = Tally(game, players, batches.sources, plan.keeps_games)
    wanted = plan.matches or DEFAULT_MATCHES

    def is_done() -> bool:
        if plan.matches is None:
            return tally.cut_off > 0 or tally.work > 1.25 * allowed
        return tally.cut_off > 0 and tally.work > allowed

    def play(games: range, size: int) -> bool:
        # No batch may run away, but none that was asked for is cut short by a small budget.
        limit = max(allowed, 25 * _STEPS_PER_BATCH) if plan.matches else allowed
        with closing(batches.play(games, size, limit)) as played:
            for batch in played:
                tally.add(batch)
                progress(tally.games / wanted)
                if is_done():
                    return False
        return True

    # A few games show what one costs.
    goes_on = play(range(min(wanted, _FIRST_BATCH)), _FIRST_BATCH)
    cost = tally.work / tally.games
    wanted = plan.matches or max(tally.games, min(wanted, int(allowed / cost)))
    size = int(min(_LARGEST_BATCH, 1 + _STEPS_PER_BATCH / cost))
    while goes_on and tally.games < wanted:
        goes_on = play(range(tally.games, wanted), size)
    return tally
