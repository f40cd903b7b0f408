"""All the games that stand behind one simulated result."""

from rulesc.analysis import Options, Progress, part_of
from rulesc.analysis.simulation import tallied
from rulesc.analysis.simulation.choices import weighed_choices
from rulesc.analysis.simulation.learning import FOR_LEARNING, learn
from rulesc.analysis.simulation.meetings import with_worth
from rulesc.analysis.simulation.results import result_of
from rulesc.analysis.simulation.rows import Rows
from rulesc.analysis.strategy import LEARNERS, Learned, Plan
from rulesc.engine import assemble
from rulesc.model.figures import Figure, Result
from rulesc.model.game import Game

# Each is times the work of the games that the figures come from.
_FOR_HASTY_LEARNING, _FOR_SKILL = 0.75, 0.25
_OWN_LUCK = 1 << 69


def study(game: Game, players: int, plan: Plan, options: Options, progress: Progress) -> Result:
    rows = Rows(game, assemble(game, players))
    learns = options.skill != "random" and bool(rows.decisions)
    count = 1 + learns + options.weighs_meetings + options.weighs_choices
    parts = (part_of(progress, index, count) for index in range(count))
    progress(0)
    learned = _learned(rows, plan, options.borrowed.get(players), next(parts)) if learns else None
    plan = _played_by(learned, plan)
    tally = tallied(rows, plan._replace(keeps_games=options.keeps_games), next(parts))
    result = result_of(rows, tally)
    if learned:
        result = result._replace(skill="good", learning=learned.learning, minds=learned)
        if players > 1 and "skill_wins" in options.needs:
            result = result._replace(metrics={**result.metrics, "skill_wins": _edge(rows, plan)})
    elif rows.decisions and not learns:
        result = result._replace(skill="random")
    if options.weighs_meetings:
        trials = plan._replace(matches=None, usual=min(result.matches, plan.usual))
        result = result._replace(meetings=with_worth(rows, trials, result.meetings, next(parts)))
    if options.weighs_choices:
        # What is assumed plays no part here, so players have to learn those choices too.
        free = _played_by(None, plan)._replace(takes={})
        if learns and plan.takes:
            learned = _learned(rows, free, None, lambda _: None)
        choices = weighed_choices(rows, _played_by(learned, free), next(parts))
        result = result._replace(choices=choices)
    return result


def _learned(
    rows: Rows, plan: Plan, borrowed: Learned | None, progress: Progress
) -> Learned | None:
    """Borrowed players are thorough but may be out of date, and hasty ones are the opposite.

    Each kind plays half of the games, so where they disagree, the margins are wide.
    """
    work = plan.work * (_FOR_HASTY_LEARNING if borrowed else FOR_LEARNING)
    own, half = learn(rows, plan._replace(work=work), progress), LEARNERS // 2
    if not (own and borrowed):
        return own
    return own._replace(minds=[*own.minds[:half], *borrowed.minds[half:]])


def _played_by(learned: Learned | None, plan: Plan) -> Plan:
    minds = learned.minds if learned else ()
    return plan._replace(follower=minds, others=minds)


def _edge(rows: Rows, plan: Plan) -> Figure:
    """Return how often one good player wins among random ones."""
    games = round(_FOR_SKILL * (plan.matches or plan.usual)) + 1
    plan = plan._replace(seed=plan.seed + _OWN_LUCK, work=plan.work * _FOR_SKILL)
    plan = plan._replace(matches=None, usual=games, others=(), rotates=True)
    return tallied(rows, plan, lambda _: None).follower_wins()
