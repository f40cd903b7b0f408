"""What each option of each choice is worth to a player who always takes it."""

import math

from rulesc.analysis import Progress, part_of
from rulesc.analysis.margins import widening
from rulesc.analysis.simulation import tallied
from rulesc.analysis.simulation.games import WINS
from rulesc.analysis.simulation.rows import Rows
from rulesc.analysis.simulation.tally import Tally
from rulesc.analysis.strategy import Plan
from rulesc.model.figures import Asked, Figure, Weighed


def weighed_choices(rows: Rows, plan: Plan, progress: Progress) -> list[Weighed]:
    """The tested player makes every other decision as the others do. All share one budget."""
    choices = [asked for asked in map(rows.names.choice, rows.decisions) if not asked.is_of_player]
    trials = [(asked, option) for asked in choices for option in range(len(asked.sentences))]
    wins = {}
    for index, (asked, option) in enumerate(trials):
        habit = dict.fromkeys(asked.paths, option)
        trial = plan._replace(work=plan.work / len(trials), habit=habit)
        tally = tallied(rows, trial, part_of(progress, index, len(trials)))
        wins[asked.paths[0], option] = _wins(tally)
    return [
        _weighed(asked, [wins[asked.paths[0], option] for option in range(len(asked.sentences))])
        for asked in choices
    ]


def _wins(tally: Tally) -> Figure:
    """What a lone player strives for is no chance of winning, and must not pass for one."""
    is_alone = tally.seats.stop == WINS + 1
    return (tally.doubt() or tally.rare(tally.column(WINS))) if is_alone else tally.follower_wins()


def _weighed(asked: Asked, options: list[Figure]) -> Weighed:
    known = [figure.value for figure in options if figure.value is not None]
    if len(known) < len(options):
        return Weighed(asked, options)
    best = known.index(max(known))
    # Any pair of options might have been the one that luck drove apart.
    wider = widening(math.comb(len(options), 2))
    behind = {
        option: Figure(
            known[best] - known[option], wider * math.hypot(f.margin, options[best].margin)
        )
        for option, f in enumerate(options)
        if option != best
    }
    return Weighed(asked, options, best, behind)
