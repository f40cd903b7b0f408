"""From a bundle to figures: exact where the states fit the budget, and simulated otherwise."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from rulesc.analysis.budget import DEFAULT_WORK, Budget, OverBudgetError
from rulesc.analysis.strategy import NO_STRATEGY, Strategy, Takes
from rulesc.diagnostics import CannotRunError
from rulesc.model.figures import ENDLESS, Figure, Result
from rulesc.model.forms import form_of
from rulesc.model.game import Game
from rulesc.model.play import AtZero
from rulesc.text import counted, listing

if TYPE_CHECKING:
    from rulesc.analysis.simulation import Plan

Progress = Callable[[float], None]

_EXACT_SHARE = 0.8
# Enough to show a few unfinished games of one that plainly has no end.
_TOKEN_TURNS = 1_000
# The solver forgets all of a match that these cannot read, so a new name needs a look at `exact/`.
_SOLVABLE = """track move move_by advance_to go_to swap draw spin roll if choice for go_again wait
    skip_turns shield max_shields app_effect move:rolled move:again roll:remember on_pass first
    if:has if:at if:rolled if:shows if:doubles if:from_round if:is wins_needed dice:count
    who:others who:everyone who:next who:leader who:chosen shuffle:each_draw chain chain:own
    overshoot:stay overshoot:bounce collision:bump collision:both_to_start collision:swap
    collision:return at_zero:out"""


class Options(NamedTuple):
    method: str = "auto"
    matches: int | None = None
    """None plays as many games as the budget allows, up to the default."""
    seed: int = 0
    work: float = DEFAULT_WORK
    keeps_games: bool = False
    """Whether a simulation keeps each game's figures, to pair them with another's."""
    takes: Takes = NO_STRATEGY.takes
    weighs_choices: bool = False


def analyze(game: Game, counts: range, options: Options, progress: Progress) -> list[Result]:
    """Return one result for each number of players. `progress` is told the share that is done."""
    budget = Budget(options.work * (1 if options.method == "exact" else _EXACT_SHARE))
    results = {} if options.method == "simulation" else _solve(game, counts, options, budget)
    rest = [players for players in counts if players not in results]
    if rest:
        from rulesc.analysis.simulation import simulate

        share = (options.work - min(budget.spent, budget.limit)) / len(rest)
        plan = plan_for(game, options, share)
        for index, players in enumerate(rest):
            result = simulate(game, players, plan, part_of(progress, index, len(rest)))
            results[players] = (
                _explained(game, result, options.takes, share / 8) if result.cut_off else result
            )
    return [results[players] for players in counts]


def plan_for(game: Game, options: Options, work: float) -> "Plan":
    from rulesc.analysis.simulation import Plan

    plan = Plan(options.matches, options.seed, work, options.keeps_games, Strategy(options.takes))
    if game.board.shape == "ring" and not game.play.rounds and not _can_end_early(game):
        return plan._replace(most_turns=_TOKEN_TURNS)
    return plan


def part_of(progress: Progress, index: int, parts: int) -> Progress:
    return lambda done: progress((index + done) / parts)


def _solve(game: Game, counts: range, options: Options, budget: Budget) -> dict[int, Result]:
    """Solve as many counts as fit. More players are never easier, so one failure ends it."""
    results: dict[int, Result] = {}
    why = _why_not_exact(game)
    if not why:
        from rulesc.analysis.exact import Solver
        from rulesc.analysis.exact.turns import EndlessTurnError

        solver = Solver(game, budget, options.takes)
        try:
            for players in counts:
                results[players] = solver.solve(players)
        except EndlessTurnError:
            why = f"with {counted(players, 'player')} a turn can go on for ever"
        except OverBudgetError:
            why = f"with {counted(players, 'player')} it is past the work budget"
    if options.method == "exact" and len(results) < len(counts):
        hint = "Leave out --method, and it is simulated instead."
        raise CannotRunError(f"This game cannot be solved exactly: {why}.", hint)
    return results


def _why_not_exact(game: Game) -> str | None:
    if game.coins or game.board.shape != "track":
        return "only a track without coins has few enough states"
    played = {name for name in game.requires if not name.startswith("app:")}
    if unknown := sorted(played.difference(_SOLVABLE.split())):
        return f"the solver does not know {listing(unknown)}"
    return None


def _explained(game: Game, result: Result, takes: Takes, work: float) -> Result:
    """Say why simulated games did not finish, where the board alone shows it."""
    from rulesc.analysis.exact.lone import lone_piece

    can_finish = game.play.rounds is not None
    if game.board.shape == "track":
        can_finish = True
        with suppress(OverBudgetError):
            stuck, can_finish = lone_piece(game, result.players, Budget(work), takes)
            result = result._replace(stuck=stuck)
    if can_finish or _can_end_early(game):
        return result
    certain = {name: Figure(0) for name in result.metrics if name.startswith(("wins", "seat"))}
    certain |= {name: ENDLESS for name in result.metrics if name.startswith("turns")}
    return result._replace(metrics={**result.metrics, **certain, "never_ends": Figure(1)})


def _can_end_early(game: Game) -> bool:
    takes_coins = any(form_of(effect).takes_coins for effect in game.all_effects())
    return bool(game.play.goal) or (game.play.at_zero == AtZero.OUT and takes_coins)
