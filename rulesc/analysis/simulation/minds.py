"""How a good player decides, and learns from a game. This runs both plain and compiled."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from rulesc.analysis.simulation.glance import MARKS, Glance, look
from rulesc.analysis.simulation.luck import drawn, fraction
from rulesc.analysis.simulation.network import Activity, Network, Whitening, appraise, correct
from rulesc.analysis.simulation.standings import is_ranked, rival_of, score
from rulesc.engine.endings import is_left
from rulesc.engine.program import Ask, Index
from rulesc.engine.questions import answers, weight
from rulesc.engine.state import MOST_PLAYERS, Ending, Match, copy_state

MOST_DECISIONS = 2_000
"""Past this many in one game, players pick evenly, so that no habit of theirs keeps it going."""

_TRACE, _PRIDE, _TIE = 0.3, 0.01, 1e-9
_CLOSE = 0.02
"""A decision counts for more the closer it was. This is the gap at which it counts as usual."""


@dataclass(slots=True)
class Lesson:
    """One decision of a game that is learned from."""

    seat: Index
    best: float
    """What the best answer seemed worth."""
    lead: float
    """Over the next best."""
    regret: float
    """What the answer that was given fell short by."""
    is_final: bool
    """Whether it ended the player's game, which leaves nothing to appraise."""
    glance: Glance
    """At the table after that answer."""


@dataclass(slots=True)
class Thought:
    """A decision that is under way."""

    blur: float
    luck: int
    answer: int
    """The one on trial, which is worth `worth` so far."""
    worth: float
    has_picked: bool
    then: int
    """The next player to pick after it, or -1."""
    pick: int
    """The most appealing so far, which is worth `picked`."""
    appeal: float
    picked: float
    best: float
    second: float


@dataclass(slots=True)
class Mind:
    """Each pair is for the follower, and then for the others."""

    is_good: Annotated[list[int], 2]
    networks: Annotated[list[Network], 2]
    rate: float
    """Of learning, by the follower's network, which all seats then use."""
    blur: float
    """While learning, the most luck that is added to an appraisal, so that all is tried."""
    usual_turns: float
    usual_score: float
    whitening: Whitening
    glance: Glance
    activity: Activity
    thought: Thought
    decided: Index
    lessons: Annotated[list[Lesson], MOST_DECISIONS]
    targets: Annotated[list[float], MOST_PLAYERS]


def begin_thought(mind: Mind, blur: float, bits: np.uint64) -> None:
    thought = mind.thought
    thought.blur, thought.luck, thought.answer = blur, int(np.int64(bits >> np.uint64(1))), -1
    thought.appeal = thought.best = thought.second = -1.0


def think(match: Match, trial: Match, mind: Mind, network: Network) -> int:
    """Return the next answer to give on the trial, or -1 once `mind.thought.pick` is the best.

    Each open answer is tried on a copy. Where it leads straight to a pick of a player, so is each
    of those. The caller plays, because Numba compiles the engine anew for every function above it.
    """
    thought, seat = mind.thought, match.state.seat
    if thought.answer >= 0:
        if not thought.has_picked and trial.state.asks == Ask.PLAYER and trial.state.seat == seat:
            then = _next_open(trial, thought.then)
            thought.has_picked, thought.then = True, _next_open(trial, then + 1)
            return then
        _weigh(trial, seat, mind, network)
    if thought.answer < 0 or not thought.has_picked or thought.then < 0:
        if thought.answer >= 0:
            thought.second = max(thought.second, min(thought.best, thought.worth))
            thought.best = max(thought.best, thought.worth)
        thought.answer, thought.then, thought.worth = _next_open(match, thought.answer + 1), 0, -1.0
    if thought.answer < 0:
        lesson = mind.lessons[mind.decided]
        lesson.seat, lesson.best, lesson.lead = seat, thought.best, thought.best - thought.second
        lesson.regret, mind.decided = thought.best - thought.picked, mind.decided + 1
    else:
        thought.has_picked = False
        copy_state(match.program, match.state, trial.state)
    return thought.answer


def _next_open(match: Match, first: int) -> int:
    for answer in range(first, answers(match)):
        if weight(match, answer):
            return answer
    return -1


def _weigh(trial: Match, seat: int, mind: Mind, network: Network) -> None:
    thought, lesson = mind.thought, mind.lessons[mind.decided]
    is_final = trial.state.asks == Ask.ENDED or not is_left(trial.state.players[seat])
    if is_final:
        seems = reward(trial, mind, seat)
    else:
        look(trial, seat, network.things, mind.glance)
        seems = appraise(network, mind.glance, mind.activity)
    luck = (thought.blur + _TIE) * fraction(drawn(np.uint64(thought.luck), thought.answer))
    thought.worth, liked = max(thought.worth, seems), seems + luck + _pride(trial, mind, seat)
    if liked > thought.appeal:
        thought.pick, thought.appeal, thought.picked = thought.answer, liked, seems
        lesson.is_final = is_final
        if thought.blur:
            _remember(mind.glance, lesson.glance)


def _pride(match: Match, mind: Mind, seat: int) -> float:
    """Once the game is as good as decided, a player still likes a larger lead."""
    rival = rival_of(match, seat)
    lead = score(match, seat) - (score(match, rival) if rival != seat else 0)
    return _PRIDE * lead / (abs(lead) + mind.usual_score)


def reward(match: Match, mind: Mind, seat: int) -> float:
    """Return a seat's share of the win. Alone, an early goal is best, and then a high score."""
    state, winners = match.state, 0
    if not state.players[seat].has_won:
        return 0.0
    if match.program.players == 1 and mind.usual_turns:
        if state.ending == Ending.ROUNDS or state.ending == Ending.ALL_RETIRED:
            return 0.5 * score(match, seat) / (score(match, seat) + mind.usual_score)
        speed = mind.usual_turns / (mind.usual_turns + state.round)
        return 0.5 + 0.5 * speed if is_ranked(match.program) else speed
    for other in range(match.program.players):
        winners += state.players[other].has_won
    return 1 / winners


def learn(match: Match, mind: Mind) -> None:
    """Go back through a game's decisions, and move each appraisal towards what followed it.

    That is TD(λ), with what each worse answer gave away put back, so that it learns best play.
    """
    network, players = mind.networks[0], match.program.players
    for seat in range(players):
        mind.targets[seat] = reward(match, mind, seat)
    for index in range(mind.decided - 1, -1, -1):
        lesson = mind.lessons[index]
        target = mind.targets[lesson.seat]
        if not lesson.is_final:
            error = target - appraise(network, lesson.glance, mind.activity)
            rate = mind.rate * (0.3 + 1.4 * _CLOSE / (_CLOSE + lesson.lead))
            correct(network, lesson.glance, mind.activity, mind.whitening, rate * error)
        for seat in range(players):
            mind.targets[seat] -= lesson.regret / max(1, players - 1)
        mind.targets[lesson.seat] = _TRACE * (target + lesson.regret) + (1 - _TRACE) * lesson.best


def _remember(seen: Glance, kept: Glance) -> None:
    kept.count = seen.count
    for index in range(seen.count):
        kept.values[index] = seen.values[index]
    for mark in range(MARKS):
        kept.marks[mark] = seen.marks[mark]
