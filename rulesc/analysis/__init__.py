"""From a bundle to figures: exact where the states fit the budget, and simulated otherwise."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from threading import Lock
from typing import NamedTuple

from rulesc.analysis.budget import DEFAULT_WORK, Budget, OverBudgetError
from rulesc.analysis.strategy import Learned, Plan, Takes, is_left_to_players
from rulesc.diagnostics import CannotRunError
from rulesc.engine import Match, assemble
from rulesc.model.figures import ENDLESS, Figure, Result, Skill
from rulesc.model.forms import form_of
from rulesc.model.game import Game
from rulesc.model.metrics import METRICS
from rulesc.model.play import AtZero
from rulesc.text import counted, listing

Progress = Callable[[float], None]

_EXACT_SHARE = 0.8
# Enough to show a few unfinished games of one that plainly has no end.
_TOKEN_TURNS = 1_000
SIMULATED_ONLY = ("lead_changes", "ties")
# The solver forgets all of a match that these cannot read, so a new name needs a look at `exact/`.
_SOLVABLE = """track move move_by advance_to go_to swap draw spin roll if choice for go_again wait
    skip_turns shield max_shields app_effect move:rolled move:again roll:remember on_pass first
    if:has if:at if:rolled if:shows if:doubles if:from_round if:is wins_needed dice:count
    who:others who:everyone who:next who:leader who:chosen shuffle:each_draw chain chain:own
    overshoot:stay overshoot:bounce collision:bump collision:both_to_start collision:swap
    collision:return at_zero:out"""
_KNOWN_TO_A_LONE_PIECE = frozenset(
    f"""{_SOLVABLE} gain everyone_gains lose spend take pay percent pot counters goal ranking
    who:richest who:poorest shuffle:when_empty""".split()
)


class Options(NamedTuple):
    method: str = "auto"
    matches: int | None = None
    """None plays as many games as the budget allows, up to the default."""
    seed: int = 0
    work: float = DEFAULT_WORK
    keeps_games: bool = False
    """Whether a simulation keeps each game's figures, to pair them with another's."""
    takes: Mapping[str, int] = {}
    skill: Skill | None = None
    """None is what the rules assume, which a workflow fills in."""
    needs: Collection[str] = METRICS
    """Metrics that take games of their own are measured only if they are listed."""
    weighs_meetings: bool = False
    weighs_choices: bool = False
    borrowed: Mapping[int, Learned] = {}
    """By number of players, those of similar rules, who stand in for thorough learning."""


def analyze(game: Game, counts: range, options: Options, progress: Progress) -> list[Result]:
    """Return one result for each number of players. `progress` is told the share that is done.

    The solver knows only random players, so asking for it asks for them.
    """
    if options.method == "exact":
        options = options._replace(skill="random")
    progress = _rising(progress)
    budget = Budget(options.work * (1 if options.method == "exact" else _EXACT_SHARE))
    results = {} if options.method == "simulation" else _solve(game, counts, options, budget)
    share = (options.work - min(budget.spent, budget.limit)) / (len(counts) - len(results) or 1)
    for index, players in enumerate(counts):
        part = part_of(progress, index, len(counts))
        if exact := results.get(players):
            results[players] = _completed(game, exact, options, options.work / len(counts), part)
            continue
        result = _simulated(game, players, options, share, part)
        is_lost = result.cut_off
        results[players] = _explained(game, result, options.takes, share / 8) if is_lost else result
    return [results[players] for players in counts]


def good_player(
    game: Game, players: int, options: Options, progress: Progress
) -> Callable[[Match], int] | None:
    """Return what gives a good player's answer, or None if there is never anything to decide."""
    from rulesc.analysis.simulation.player import learned_player

    plan = _plan(game, options, options.work)
    return learned_player(game, players, plan, _rising(progress))


def _simulated(
    game: Game, players: int, options: Options, work: float, progress: Progress
) -> Result:
    from rulesc.analysis.simulation.study import study

    return study(game, players, _plan(game, options, work), options, progress)


def _plan(game: Game, options: Options, work: float) -> Plan:
    plan = Plan(options.matches, options.seed, work, takes=options.takes)
    if game.board.shape == "ring" and not game.play.rounds and not _can_end_early(game):
        return plan._replace(most_turns=_TOKEN_TURNS)
    return plan


def part_of(progress: Progress, index: int, parts: int) -> Progress:
    return lambda done: progress((index + done) / parts)


def _rising(progress: Progress) -> Progress:
    """Work that turns out to need more games holds the bar still, and does not set it back."""
    most, lock = 0.0, Lock()

    def tell(done: float) -> None:
        nonlocal most
        with lock:
            progress(most := max(most, min(1, done)))

    return tell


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
                decides = is_left_to_players(assemble(game, players), options.takes)
                if decides and options.skill != "random":
                    break
                skill: Skill | None = "random" if decides else None
                results[players] = solver.solve(players)._replace(skill=skill)
        except EndlessTurnError:
            why = f"with {counted(players, 'player')} a turn can go on for ever"
        except OverBudgetError:
            why = f"with {counted(players, 'player')} it is past the work budget"
    if options.method == "exact" and len(results) < len(counts):
        hint = "Leave out --method, and it is simulated instead."
        raise CannotRunError(f"This game cannot be solved exactly: {why}.", hint)
    return results


def _completed(
    game: Game, exact: Result, options: Options, work: float, progress: Progress
) -> Result:
    """Simulate what the solver does not work out, if that is wanted and games are short enough."""
    lacking = [name for name in SIMULATED_ONLY if name in options.needs and exact.players > 1]
    is_short = (exact.metrics["turns"].value or _TOKEN_TURNS) < _TOKEN_TURNS
    is_wanted = options.weighs_meetings or lacking
    if not options.weighs_choices and not (is_wanted and is_short and options.method != "exact"):
        return exact
    result = _simulated(game, exact.players, options._replace(keeps_games=False), work, progress)
    metrics = {name: result.metrics[name] for name in lacking}
    return exact._replace(
        metrics={**exact.metrics, **metrics}, meetings=result.meetings, choices=result.choices
    )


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
            if _KNOWN_TO_A_LONE_PIECE.issuperset(n for n in game.requires if n[:4] != "app:"):
                stuck, can_finish = lone_piece(game, result.players, Budget(work), takes)
                result = result._replace(stuck=stuck)
    if can_finish or _can_end_early(game):
        return result
    certain = {name: Figure(0) for name in result.metrics if name.startswith(("wins", "seat"))}
    certain |= {name: ENDLESS for name in result.metrics if name.startswith("turns")}
    return result._replace(metrics={**result.metrics, **certain, "never_ends": Figure(1)})


def _can_end_early(game: Game) -> bool:
    takes_coins = any(form_of(effect).takes_coins for effect in game.all_effects())
    ends = bool(game.play.goal) or "win" in game.requires or game.has_retiring
    return ends or (game.play.at_zero == AtZero.OUT and takes_coins)
