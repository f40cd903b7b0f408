"""Who plays the games of a simulation, and how many there are."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rulesc.engine import Program, Rule
from rulesc.model.figures import Learning

Takes = Mapping[str, int]
"""By a choice's path, the option that is taken whenever it is open."""

DECIDES = -1
MOST_TURNS = 100_000
DEFAULT_MATCHES = 100_000
LEARNERS = 8
"""Each learns alone and plays its share of the games, so that their luck can be measured."""


class Learned(NamedTuple):
    minds: Sequence[Mapping[str, Any]]
    """For each learner, the parts of a `Mind` that last."""
    learning: Learning


class Plan(NamedTuple):
    """One seat is the follower, and it moves on with each game."""

    matches: int | None
    """None plays `usual` games, or as many as `work` allows."""
    seed: int
    work: float
    usual: int = DEFAULT_MATCHES
    keeps_games: bool = False
    most_turns: int = MOST_TURNS
    takes: Mapping[str, int] = {}
    habit: Mapping[str, int] = {}
    """In place of `takes` at these choices: the follower's option. The others decide there."""
    follower: Sequence[Any] = ()
    """A `Mind` from each learner. Without them, the follower picks evenly."""
    others: Sequence[Any] = ()
    rotates: bool = False
    """Whether the follower has the same luck in each seat, so that most of it cancels out."""
    watches: Sequence[int] = ()
    """The holders to mute, in turn."""

    @property
    def groups(self) -> int:
        if self.watches:
            return LEARNERS
        return min(len(self.follower or self.others), self.matches or LEARNERS) or 1


def by_rule(program: Program, plan: Plan) -> tuple[list[int], list[int]]:
    """Return the option that the follower takes at each rule, and the one that the others take."""
    sides = {**plan.takes, **plan.habit}, {**plan.takes, **dict.fromkeys(plan.habit, DECIDES)}
    own, others = ([takes.get(rule.path, DECIDES) for rule in program.rules] for takes in sides)
    return own, others


def decisions_of(program: Program) -> list[list[Rule]]:
    """Return the rules that ask a player. Those that one holder has twice are one decision."""
    alike = defaultdict(list)
    for rule in sorted(program.decisions, key=lambda rule: rule.path):
        alike[rule.holder, repr(rule.effect)].append(rule)
    return list(alike.values())


def with_twins(program: Program, takes: Takes) -> dict[str, int]:
    """An option that is assumed for one use of a choice holds for those that name no other."""
    return {
        twin.path: takes[rule.path]
        for rules in decisions_of(program)
        for rule in rules
        if rule.path in takes
        for twin in rules
    } | dict(takes)


def is_left_to_players(program: Program, takes: Takes) -> bool:
    """In a game without costs, an assumed option is always open."""
    return any(rule.path not in takes for rule in program.decisions)
