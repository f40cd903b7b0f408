"""How a good player decides, and learns from a game. This runs both plain and compiled."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from rulesc.analysis.simulation.glance import MARKS, Glance, look
from rulesc.analysis.simulation.luck import drawn, fraction
from rulesc.analysis.simulation.network import Activity, Network, appraise, correct
from rulesc.analysis.simulation.standings import score
from rulesc.engine.program import Ask, Index
from rulesc.engine.questions import answers, weight
from rulesc.engine.state import MOST_PLAYERS, Ending, Match, copy_state
from rulesc.engine.turns import play_on

MOST_DECISIONS = 2_000
"""Past this many in one game, players pick evenly, so that no habit of theirs keeps it going."""


@dataclass(slots=True)
class Decision:
    seat: Index
    best: float
    """What the best answer seemed worth."""
    is_best: bool
    """Whether it was given."""
    glance: Glance
    """At the table after the answer that was given."""


@dataclass(slots=True)
class Mind:
    """Each pair is for the follower, and then for the others."""

    is_good: Annotated[list[int], 2]
    networks: Annotated[list[Network], 2]
    rate: float
    """Of learning, by the follower's network, which all seats then use."""
    explores: float
    """The share of decisions that are made at random, to see what comes of them."""
    blur: float
    """Luck that is added to each appraisal, so that both sides of a close call are learned."""
    trace: float
    usual_turns: float
    usual_score: float
    glance: Glance
    activity: Activity
    decided: Index
    decisions: Annotated[list[Decision], MOST_DECISIONS]
    targets: Annotated[list[float], MOST_PLAYERS]


def decide(match: Match, trial: Match, mind: Mind, network: Network, bits: np.uint64) -> int:
    """Give each open answer on a copy, and return the one that leaves the best chance."""
    seat, decision = match.state.seat, mind.decisions[mind.decided]
    pick, appeal, picked, most = 0, -1.0, 0.0, -1.0
    blur = mind.blur if fraction(drawn(bits, 0)) >= mind.explores else 100.0
    for answer in range(answers(match)):
        if not weight(match, answer):
            continue
        copy_state(match.program, match.state, trial.state)
        play_on(trial, answer)
        look(trial, seat, network.things, mind.glance)
        if trial.state.asks == Ask.ENDED or trial.state.players[seat].is_out:
            worth = reward(trial, mind, seat)
        else:
            worth = appraise(network, mind.glance, mind.activity)
        blurred, most = worth + blur * fraction(drawn(bits, 1 + answer)), max(most, worth)
        if blurred > appeal:
            pick, appeal, picked = answer, blurred, worth
            if mind.explores:
                _remember(mind.glance, decision.glance)
    decision.seat, decision.best, decision.is_best = seat, most, picked == most
    mind.decided += 1
    return pick


def reward(match: Match, mind: Mind, seat: int) -> float:
    """Return a seat's share of the win. Alone, an early goal is best, and then a high score."""
    state, winners = match.state, 0
    if not state.players[seat].has_won:
        return 0.0
    if match.program.players == 1 and mind.usual_turns:
        if state.ending == Ending.ROUNDS:
            return 0.5 * score(match, seat) / (score(match, seat) + mind.usual_score)
        speed = mind.usual_turns / (mind.usual_turns + state.round)
        return 0.5 + 0.5 * speed if match.program.rounds else speed
    for other in range(match.program.players):
        winners += state.players[other].has_won
    return 1 / winners


def learn(match: Match, mind: Mind) -> None:
    """Go back through a game's decisions, and move each appraisal towards what followed it.

    That is TD(λ). What followed an answer that was not the best says nothing of earlier ones.
    """
    network = mind.networks[0]
    for seat in range(match.program.players):
        mind.targets[seat] = reward(match, mind, seat)
    for index in range(mind.decided - 1, -1, -1):
        decision = mind.decisions[index]
        target, seemed = (
            mind.targets[decision.seat],
            appraise(network, decision.glance, mind.activity),
        )
        correct(network, decision.glance, mind.activity, mind.rate * (target - seemed))
        trace = mind.trace * decision.is_best
        mind.targets[decision.seat] = trace * target + (1 - trace) * decision.best


def _remember(seen: Glance, kept: Glance) -> None:
    kept.count = seen.count
    for index in range(seen.count):
        kept.values[index] = seen.values[index]
    for mark in range(MARKS):
        kept.marks[mark] = seen.marks[mark]
