"""Plays a match, and records each turn: what was asked, what was answered, and what came of it."""

from collections.abc import Callable, Iterator, Mapping
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from rulesc import engine
from rulesc.engine import Ask, Ending, Event, Match, Program, Question, Rule, Start
from rulesc.replay.states import start_of

MOST_TOLD = 10_000
"""Past this many steps of a turn, only its answers are kept."""


class Answered(NamedTuple):
    asks: Ask
    open: tuple[int, ...]
    """The answers that a player could give, rising. Chance has none here."""
    answer: int


class Turn(NamedTuple):
    before: Start
    steps: list[tuple[Rule, Answered | Event]]
    after: Start
    ending: Ending

    @property
    def winners(self) -> list[int] | None:
        """None if the game is not over."""
        if self.ending == Ending.NONE or self.ending.is_cut_off:
            return None
        return [seat for seat, player in enumerate(self.after.players) if player.has_won]


def played(
    program: Program, start: Start | None, pick: Callable[[Question], int]
) -> Iterator[Turn]:
    """Yield each turn until the game is over or a turn is cut off, which may be never."""

    def record(match: Match, event: Event) -> None:
        if len(steps) < MOST_TOLD:
            steps.append((match.rule, event))

    match = engine.start(program, start, record)
    after = start_of(match.table)
    while engine.question(match):
        steps: list[tuple[Rule, Answered | Event]] = []
        engine.answer(match, 0)
        while (asked := engine.question(match)) and asked.rule:
            open, answer = () if asked.seat is None else tuple(asked.open), pick(asked)
            steps.append((asked.rule, Answered(asked.asks, open, answer)))
            engine.answer(match, answer)
        before, after = after, start_of(match.table)
        yield Turn(before, steps, after, match.table.ending)


def seeded(
    program: Program,
    seed: int,
    takes: Mapping[str, int] = MappingProxyType({}),
    decide: Callable[[Match], int] | None = None,
) -> Iterator[Turn]:
    """`takes` has, by a choice's path, the option that is taken whenever it is open.

    Without `decide`, players pick evenly everywhere else.
    """
    random = Random(seed)

    def pick(asked: Question) -> int:
        open = asked.open
        [drawn] = random.choices(list(open), list(open.values()))
        if asked.rule and takes.get(asked.rule.path) in open:
            return takes[asked.rule.path]
        return decide(asked.match) if decide and asked.seat is not None else drawn

    return played(program, None, pick)
