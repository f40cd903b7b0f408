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
from rulesc.engine.turns import play_on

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
    decided: Index
    lessons: Annotated[list[Lesson], MOST_DECISIONS]
    targets: Annotated[list[float], MOST_PLAYERS]


def decide(
    match: Match, trial: Match, mind: Mind, network: Network, blur: float, bits: np.uint64
) -> int:
    """Give each open answer on a copy, and return the one that leaves the best chance."""
    seat, lesson = match.state.seat, mind.lessons[mind.decided]
    pick, appeal, picked, best, second = 0, -1.0, 0.0, -1.0, -1.0
    for answer in range(answers(match)):
        # Where it leads straight to a pick of a player, it is worth what the best pick is.
        worth, luck, then, thens = -1.0, blur + _TIE, 0, weight(match, answer)
        luck *= fraction(drawn(bits, answer))
        while then < thens:
            thens, is_open = try_answer(match, trial, answer, then)
            then += 1
            if not is_open:
                continue
            is_final = trial.state.asks == Ask.ENDED or not is_left(trial.state.players[seat])
            if is_final:
                seems = reward(trial, mind, seat)
            else:
                look(trial, seat, network.things, mind.glance)
                seems = appraise(network, mind.glance, mind.activity)
            worth, liked = max(worth, seems), seems + luck + _pride(trial, mind, seat)
            if liked > appeal:
                pick, appeal, picked, lesson.is_final = answer, liked, seems, is_final
                if blur:
                    _remember(mind.glance, lesson.glance)
        best, second = max(best, worth), max(second, min(best, worth))
    lesson.seat, lesson.best, lesson.lead, lesson.regret = seat, best, best - second, best - picked
    mind.decided += 1
    return pick


def try_answer(match: Match, trial: Match, answer: int, then: int) -> tuple[int, bool]:
    """Give an answer on the trial, and `then` to a pick of a player that follows at once.

    Return how many answers that pick has, or else 1, and whether `then` is open.
    """
    copy_state(match.program, match.state, trial.state)
    thens = 1
    # Each call of `play_on` is compiled anew, so there is one.
    for step in range(2):
        play_on(trial, then if step else answer)
        if step or trial.state.asks != Ask.PLAYER or trial.state.seat != match.state.seat:
            break
        thens = answers(trial)
        if not weight(trial, then):
            return thens, False
    return thens, True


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
