"""What each option of each choice is worth to a player who always takes it."""

import math
from collections.abc import Sequence

from rulesc.analysis import Options, Progress, part_of, plan_for
from rulesc.analysis.margins import widening
from rulesc.analysis.simulation import tallied
from rulesc.analysis.simulation.rows import Names
from rulesc.analysis.strategy import Strategy
from rulesc.engine import assemble
from rulesc.model.effects import Choice, Effects
from rulesc.model.figures import Figure, Weighed
from rulesc.model.game import Game
from rulesc.text import sentence_case
from rulesc.words.effects import Speaker


def weigh_choices(
    game: Game, counts: Sequence[int], options: Options, progress: Progress
) -> dict[int, list[Weighed]]:
    """Return the choices for each number of players. All their options share one work budget."""
    names = Names(game)
    choices = sorted(
        (
            (path, names.of(holder), effect.options)
            for holder, effect, path in assemble(game, counts[0]).rules
            if isinstance(effect, Choice)
        ),
        key=lambda choice: choice[0],
    )
    trials = [
        (players, path, option)
        for players in counts
        for path, _, listed in choices
        for option in range(len(listed))
    ]
    wins = {}
    for index, (players, path, option) in enumerate(trials):
        plan = plan_for(game, options, options.work / len(trials))
        plan = plan._replace(strategy=Strategy({path: option}, is_alone=True))
        tally = tallied(game, players, plan, part_of(progress, index, len(trials)))
        wins[players, path, option] = tally.follower_wins()
    speaker = Speaker(game, counts)

    def weighed(players: int, path: str, label: str, listed: Sequence[Effects]) -> Weighed:
        figures = [wins[players, path, option] for option in range(len(listed))]
        said = [sentence_case(speaker.option(option)) for option in listed]
        return _weighed(path, label, figures)._replace(sentences=said)

    return {players: [weighed(players, *choice) for choice in choices] for players in counts}


def _weighed(path: str, label: str, options: list[Figure]) -> Weighed:
    known = [figure.value for figure in options if figure.value is not None]
    if len(known) < len(options):
        return Weighed(path, label, options)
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
    return Weighed(path, label, options, best, behind)
