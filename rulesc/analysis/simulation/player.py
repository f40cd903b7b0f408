"""A good player outside the simulation, who answers one question at a time."""

from collections.abc import Callable
from typing import Any

import numpy as np

from rulesc.analysis.simulation.learning import FOR_LEARNING, learn
from rulesc.analysis.simulation.minds import Mind, begin_thought, think
from rulesc.analysis.simulation.records import blank_record
from rulesc.analysis.simulation.rows import Rows
from rulesc.analysis.strategy import Plan
from rulesc.engine import Match, assemble, copy
from rulesc.engine.turns import play_on
from rulesc.model.game import Game


def learned_player(
    game: Game, players: int, plan: Plan, progress: Callable[[float], None]
) -> Callable[[Match], int] | None:
    plan = plan._replace(work=FOR_LEARNING * plan.work)
    if not (learned := learn(Rows(game, assemble(game, players)), plan, progress)):
        return None
    record = blank_record(Mind)
    for name, value in learned.minds[0].items():
        record[name] = value
    mind: Any = record.view(np.recarray)[0]

    def answer(match: Match) -> int:
        mind.decided, trial, table = 0, copy(match), match.table
        with np.errstate(over="ignore"):
            begin_thought(mind, 0, np.uint64(2 * (table.round * players + table.seat)))
            while (tried := think(match, trial, mind, mind.networks[0])) >= 0:
                play_on(trial, int(tried))
        return int(mind.thought.pick)

    return answer
