"""Plays one point on as few games as it takes to judge it.

Every point is screened on the same dice, so that neighbours differ by their rules and not by
luck. Only a confirmation, on other games and with players who learned that very point in full, can
make it the answer.
"""

import math
from collections.abc import Callable, Container, Sequence
from typing import NamedTuple, TypeAlias

from rulesc.analysis import Options, analyze
from rulesc.analysis.margins import Z
from rulesc.analysis.strategy import DEFAULT_MATCHES, Learned
from rulesc.analysis.targets import verdicts
from rulesc.model.figures import Result, Verdict
from rulesc.model.game import Game, Json
from rulesc.model.metrics import is_share
from rulesc.model.tuning import Dial, Point

# Each screening plays this share of a confirmation's games.
_SCREENINGS = (0.02, 0.15)
_FEWEST_GAMES = 200
_SCREENING_SEED = 1 << 64
# A screening decides only at this many margins from a bound: about three standard errors.
_SURE = 1.5
# In confirmations of one number of players: what it costs to compile a point and set it up.
_OVERHEAD = 0.03
# Learning settles early in a confirmation, but uses all of its share in a screening.
_WITH_LEARNING = 1.6


Bound: TypeAlias = tuple[str, str, float, int]


class Trial(NamedTuple):
    results: Sequence[Result]
    verdicts: Sequence[Verdict]
    passes: bool
    is_confirmed: bool
    is_close: bool = False
    """Whether a confirmation could well say otherwise."""

    @property
    def reached(self) -> set[Bound]:
        """The bounds that its figures are inside of, whatever their margins."""
        return {_bound(verdict) for verdict in self.verdicts if not _shortfall(verdict)}

    def miss(self, reached: Container[Bound]) -> tuple[float, float]:
        """Return how far the figures are from their bounds, each as a share of the bound.

        What luck can explain, of a bound that some point has reached, only breaks a tie.
        """
        missed = [verdict for verdict in self.verdicts if not verdict.met]
        sure = (v for v in missed if _bound(v) not in reached or _is_clear_miss(v))
        return sum(map(_shortfall, sure)), sum(map(_shortfall, missed))


class Trials:
    def __init__(
        self,
        dials: Sequence[Dial],
        today: Game,
        game_at: Callable[[Point], Game | None],
        targets: Json,
        counts: Sequence[int],
        options: Options,
    ) -> None:
        self._steps = [dial.steps.step for dial in dials]
        self._game_at = game_at
        self._targets = targets
        self._counts = counts
        self._options = options._replace(work=options.work / len(counts), needs=targets)
        self.spent = 0.0
        """Counted in confirmations of one number of players, and never timed."""
        self.tried: dict[Point, Trial | None] = {}
        """None for a point that does not compile."""
        self._learned: dict[Point, dict[int, Learned]] = {}
        self.today = self._confirmed(tuple(dial.today for dial in dials), today)
        self._today_game = today
        self._games = max(result.matches for result in self.today.results)
        if any(result.cut_off for result in self.today.results):
            self._games = options.matches or DEFAULT_MATCHES

    def screen(self, point: Point) -> None:
        game = self._game_at(point)
        self.tried[point] = self._screened(point, game) if game else None
        self.spent += 0 if game else _OVERHEAD

    def confirm(self, point: Point) -> None:
        game = self._game_at(point)
        assert game
        self.tried[point] = self.today if game == self._today_game else self._confirmed(point, game)

    def _screened(self, point: Point, game: Game) -> Trial:
        if game == self._today_game:
            return self.today
        trial, options = None, self._options._replace(borrowed=self._nearest_players(point))
        for share in _SCREENINGS:
            games = max(_FEWEST_GAMES, round(self._games * share))
            if games >= self._games or (trial and not trial.is_close):
                break
            seed, work = self._options.seed + _SCREENING_SEED, self._options.work * share
            screening = options._replace(method="simulation", matches=games, seed=seed, work=work)
            results, judged = self._play(game, screening, share)
            results = [result._replace(minds=None) for result in results]
            at_worst, as_seen, at_best = (
                all(self._would_meet(verdict, games, luck) for verdict in judged)
                for luck in (-_SURE, 0, _SURE)
            )
            trial = Trial(results, judged, as_seen, False, is_close=at_best and not at_worst)
        return trial or self._confirmed(point, game)

    def _nearest_players(self, point: Point) -> dict[int, Learned]:
        def steps(other: Point) -> float:
            return sum(abs(a - b) / n for a, b, n in zip(point, other, self._steps, strict=True))

        return self._learned[min(self._learned, key=steps)]

    def _confirmed(self, point: Point, game: Game) -> Trial:
        results, judged = self._play(game, self._options, share=1)
        self._learned[point] = {result.players: result.minds for result in results}
        return Trial(results, judged, all(verdict.met for verdict in judged), is_confirmed=True)

    def _play(
        self, game: Game, options: Options, share: float
    ) -> tuple[list[Result], list[Verdict]]:
        results = [analyze(game, range(n, n + 1), options, lambda _: None)[0] for n in self._counts]
        for result in results:
            cost = _OVERHEAD + (share if result.matches else 0)
            self.spent += cost * (_WITH_LEARNING if result.learning and share < 1 else 1)
        judged = verdicts(self._targets, results, game.players[-1], with_margin=True)
        return results, [v._replace(met=True) if _is_at_its_end(v) else v for v in judged]

    def _would_meet(self, verdict: Verdict, games: int, luck: float) -> bool:
        """Say whether a confirmation would meet the bound, if it came out `luck` margins better."""
        value, margin = verdict.figure.value, verdict.figure.margin
        if value is None or _is_at_its_end(verdict) or (verdict.met and luck >= 0):
            return verdict.met
        hoped = max(0, value + luck * margin * (1 if verdict.bound == "min" else -1))
        # The part of a share's margin that stands for the unseen shrinks far faster.
        seen = max(0, margin - Z * Z / games) if is_share(verdict.metric) else margin
        is_exact = any(r.players == verdict.players and not r.matches for r in self.today.results)
        return room(verdict, hoped) >= (0 if is_exact else seen * math.sqrt(games / self._games))


def room(verdict: Verdict, value: float) -> float:
    """Return how far inside the bound a value is."""
    return value - verdict.limit if verdict.bound == "min" else verdict.limit - value


def _bound(verdict: Verdict) -> Bound:
    return verdict.metric, verdict.bound, verdict.limit, verdict.players


def _is_clear_miss(verdict: Verdict) -> bool:
    value, margin = verdict.figure.value, verdict.figure.margin
    return value is None or room(verdict, value) < -_SURE * margin


def _is_at_its_end(verdict: Verdict) -> bool:
    """No number of games puts a margin inside "never" or "always". Not one exception will do."""
    end = 0 if verdict.bound == "max" else 1
    return is_share(verdict.metric) and verdict.limit == end == verdict.figure.value


def _shortfall(verdict: Verdict) -> float:
    if verdict.figure.value is None:
        return math.inf
    return max(0, -room(verdict, verdict.figure.value)) / (verdict.limit or 0.01)
