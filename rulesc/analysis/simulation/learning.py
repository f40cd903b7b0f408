"""Learns good players from the rules alone, by self-play."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from rulesc.analysis.arrays import Array
from rulesc.analysis.margins import ratio_of
from rulesc.analysis.simulation import STEPS_PER_WORK, tallied
from rulesc.analysis.simulation.batches import Batches, key_of, on_all_cores
from rulesc.analysis.simulation.games import FOLLOWER, TURNS, WINS
from rulesc.analysis.simulation.glance import MOST_VALUES
from rulesc.analysis.simulation.lanes import WIDTH
from rulesc.analysis.simulation.mattering import what_matters
from rulesc.analysis.simulation.minds import Mind
from rulesc.analysis.simulation.network import BIAS
from rulesc.analysis.simulation.records import blank_record, copy_record
from rulesc.analysis.simulation.rows import Rows
from rulesc.analysis.strategy import LEARNERS, Learned, Plan
from rulesc.engine.program import Program
from rulesc.model.figures import Learning

FOR_LEARNING = 3
"""Times the work of the games that the figures come from."""

_PILOT_GAMES = 300
_LONGEST_GAME = 5_000
_FIRST_STAGE = 4_000
_FOR_A_CLOSE_LOOK = 20_000
_LESSONS_PER_STAGE = 32
_RATE, _BLUR = 0.025, 0.8
_FALL = 0.25
_RIDGE = 0.02
_DONE, _SETTLED = 0.004, 0.006
"""Shares of wins that the last doubling of games gained. Learning stops when that is surely below
the first. If the budget stops it sooner, it has still settled where that seems below the second.
"""
_OWN_LUCK = 1 << 70


def learn(rows: Rows, plan: Plan, progress: Callable[[float], None]) -> Learned | None:
    """Return None if players never have anything to decide. No figure rests on these games."""
    plan = plan._replace(seed=plan.seed + _OWN_LUCK, most_turns=min(plan.most_turns, _LONGEST_GAME))
    allowed = int(plan.work * STEPS_PER_WORK)
    batches = Batches(rows, plan)
    if not rows.decisions or not (pilot := _pilot(batches, rows.program, allowed // 10)):
        return None
    learners = [_Learner(batches, pilot, plan, n) for n in range(LEARNERS)]
    minds, games, work, stage = [learner.kept() for learner in learners], 0, 0, 0

    def tell() -> None:
        progress(sum(each.work for each in learners) / allowed)

    # Whoever asks for few games wants a quick look, and its margins hide the finer points of play.
    rough = math.sqrt(_FOR_A_CLOSE_LOOK / min(plan.matches or math.inf, _FOR_A_CLOSE_LOOK))
    first = _LESSONS_PER_STAGE * max(16, round(_FIRST_STAGE / _LESSONS_PER_STAGE / rough**2))
    while True:
        size, limit = max(first, games), (allowed - work) // LEARNERS
        lessons = partial(_Learner.study, games=range(games, games + size), limit=limit, tell=tell)
        before, minds = minds, list(on_all_cores(lessons, learners))
        games, work, stage = games + size, sum(each.work for each in learners), stage + 1
        test = plan._replace(seed=plan.seed + stage, matches=None, usual=LEARNERS * size // 2)
        gain, margin = _gain(rows, test, minds, before) if stage > 1 else (1, 0)
        if gain + margin < _DONE * rough or 2 * work > allowed:
            is_settled = gain < _SETTLED * rough
            return Learned(minds, Learning(sum(each.games for each in learners), is_settled))


class _Pilot(NamedTuple):
    mind: Array
    spread: Array
    """Turns the values into ones that vary alike, and each on its own."""


class _Learner:
    def __init__(self, batches: Batches, pilot: _Pilot, plan: Plan, number: int) -> None:
        self._batches, self._number, self._mind = batches, number, copy_record(pilot.mind)
        self.games = self.work = 0
        random = np.random.default_rng(key_of(plan.seed, 0, number))
        self._network = network = self._mind["networks"][0, :1]
        count = len(pilot.spread)
        directions = 0.6 * (random.random((count, WIDTH)) - 0.5)
        network["weights"][0, :count] = np.einsum("ij,jk->ik", pilot.spread, directions)
        network["weights"][0, BIAS] = random.random(WIDTH) - 0.5
        network["outputs"] = np.resize([0.3, -0.3], WIDTH)
        self._average = network.copy()

    def study(
        self, stop: Array, games: range, limit: int, tell: Callable[[], None]
    ) -> dict[str, Any]:
        """The rate falls from stage to stage, and the mean of a stage's networks is steadier."""
        slower = min(1, _FIRST_STAGE / games.stop) ** _FALL
        self._mind["rate"], self._mind["blur"] = _RATE * slower, _BLUR * slower
        size, limit, seen = len(games) // _LESSONS_PER_STAGE, self.work + limit, []
        for first in games[::size]:
            lesson = range(first, first + size)
            batch = self._batches.batch(self._number, self._mind, lesson, limit - self.work, stop)
            self.games += len(batch.games)
            self.work += int(batch.ledger["work"])
            seen.append(self._network.copy())
            if not batch.is_whole or stop[0]:
                break
            tell()
        for name in ("weights", "outputs"):
            later = [network[name] for network in seen[len(seen) // 2 :]]
            self._average[name] = sum(later) / len(later)
        return self.kept()

    def kept(self) -> dict[str, Any]:
        usual = {name: self._mind[name][0] for name in ("usual_turns", "usual_score")}
        return usual | {"networks": self._average.copy()[0]}


def _pilot(batches: Batches, program: Program, limit: int) -> _Pilot | None:
    """Play at random, to see what amounts are usual."""
    mind, seen, games = blank_record(Mind), [], []
    mind["is_good"], mind["blur"] = True, 1e9
    network = mind["networks"][0, :1]
    network["things"] = sum(1 << of for of in what_matters(program))
    decided = 0
    for game in range(_PILOT_GAMES):
        batch = batches.batch(LEARNERS, mind, range(game, game + 1), limit, np.zeros(1, int))
        lessons = mind["lessons"][0, : mind["decided"][0]]
        glances = lessons["glance"][~lessons["is_final"]]
        seen.append(glances["values"][:: 1 + len(glances) // 50].astype(float))
        decided += len(lessons)
        games.append(batch.games[0])
        limit -= int(batch.ledger["work"])
        if limit <= 0:
            break
    if not decided:
        return None
    values, table = np.concatenate(seen), np.array(games)
    count = mind["glance"]["count"][0]
    values = values[:, :count] if len(values) else np.zeros((1, count))
    centres = values.mean(axis=0)
    scales = 1 / np.maximum(values.std(axis=0), 0.3)
    network["centres"][0, :count], network["scales"][0, :count] = centres, scales
    values = (values - centres) * scales
    sizes, axes = np.linalg.eigh(np.einsum("ni,nj->ij", values, values) / len(values))
    # Rounding hides the last bits, in which machines differ.
    spread, inverse = (((axes / (sizes + _RIDGE) ** n) @ axes.T).round(3) for n in (0.5, 1))
    mind["whitening"][0].reshape(MOST_VALUES, -1)[:count, :count] = inverse
    held = table[:, WINS + program.players * (1 + program.decisive)].mean()
    mind["usual_turns"] = table[:, TURNS].mean()
    mind["usual_score"] = 1 + max(held, program.routes.finish)
    return _Pilot(mind, spread)


def _gain(rows: Rows, plan: Plan, new: Sequence[Any], old: Sequence[Any]) -> tuple[float, float]:
    """Return how much more often the new players win than the old, and the margin of that."""

    def wins(follower: Sequence[Any], others: Sequence[Any]) -> Array:
        duel = plan._replace(follower=follower, others=others, rotates=True)
        tally = tallied(rows, duel, lambda _: None)
        return np.array([tally.sums["columns"][:, FOLLOWER], tally.games])

    won, games = wins(new, old)
    usual = games / players if (players := rows.program.players) > 1 else wins(old, ())[0]
    gain = ratio_of(won - usual, games)
    return gain.value or 0, gain.margin
