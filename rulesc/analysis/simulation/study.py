"""All the games that stand behind one simulated result."""

from rulesc.analysis import Options, Progress, part_of
from rulesc.analysis.simulation import tallied
from rulesc.analysis.simulation.choices import weighed_choices
from rulesc.analysis.simulation.learning import learn
from rulesc.analysis.simulation.meetings import with_worth
from rulesc.analysis.simulation.results import result_of
from rulesc.analysis.simulation.rows import Rows
from rulesc.analysis.strategy import Learned, Plan
from rulesc.engine import assemble
from rulesc.model.figures import Figure, Result
from rulesc.model.game import Game

_FOR_LEARNING = 3
"""Times the work of the games that the figures come from."""
_FOR_SKILL = 0.25
_OWN_LUCK = 1 << 69


class Study:
    def __init__(self, game: Game, players: int, plan: Plan, options: Options) -> None:
        self._rows, self._plan, self._options = Rows(game, assemble(game, players)), plan, options
        self._players = players

    def learned(self, progress: Progress) -> Learned | None:
        """Return None if players never have anything to decide."""
        plan = self._plan._replace(work=_FOR_LEARNING * self._plan.work, keeps_games=False)
        return self._options.learned.get(self._players) or learn(self._rows, plan, progress)

    def result(self, progress: Progress) -> Result:
        rows, plan, options = self._rows, self._plan, self._options
        is_good, parts = options.skill != "random", 2 + options.weighs_meetings
        learned = self.learned(part_of(progress, 0, parts)) if is_good else None
        if learned:
            plan = plan._replace(follower=learned.minds, others=learned.minds)
        result = result_of(rows, tallied(rows, plan, part_of(progress, 1, parts)))
        plan, rest = plan._replace(keeps_games=False), part_of(progress, parts - 1, parts)
        if learned:
            result = result._replace(skill="good", learning=learned.learning, minds=learned)
            if self._players > 1 and "skill_wins" in options.needs:
                result = result._replace(metrics={**result.metrics, "skill_wins": self._edge(plan)})
        elif rows.decisions and not is_good:
            result = result._replace(skill="random")
        if options.weighs_meetings:
            trials = plan._replace(matches=None, usual=min(result.matches, plan.usual))
            result = result._replace(meetings=with_worth(rows, trials, result.meetings, rest))
        if options.weighs_choices:
            result = result._replace(choices=weighed_choices(rows, plan, rest))
        return result

    def _edge(self, plan: Plan) -> Figure:
        games = round(_FOR_SKILL * (plan.matches or plan.usual)) + 1
        plan = plan._replace(seed=plan.seed + _OWN_LUCK, work=plan.work * _FOR_SKILL)
        plan = plan._replace(matches=None, usual=games, others=(), rotates=True)
        return tallied(self._rows, plan, lambda _: None).follower_wins()
