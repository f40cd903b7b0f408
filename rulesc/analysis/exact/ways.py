"""Asks the engine where each answer to a question leads."""

from typing import NamedTuple

from rulesc.analysis.budget import Budget
from rulesc.analysis.exact.answers import Answer, distinct_answers
from rulesc.analysis.exact.reads import acts_from_afar, uses
from rulesc.analysis.exact.snapshots import WON, Restorer, Snapshot
from rulesc.engine.events import Arrived, Event, Ignored
from rulesc.engine.program import Ask, Op, Program
from rulesc.engine.state import Match
from rulesc.engine.turns import play_on

Way = tuple[float, Snapshot, list[int]]
"""A chance, the next snapshot, and the column of each arrival on the way there."""

_ANSWER_WORK = 4
_SHORTCUT_WORK = 3.5
_ONE_ANSWER = {Ask.TURN, Ask.ENDED}


class _Apart(NamedTuple):
    """What an answer did with the other pieces off the board."""

    answer: Answer
    way: Way
    visited: set[int]
    others_at: int | None
    """Where the next snapshot lists them. None if the game ended, or something happened to them."""


class Ways:
    """Arrivals have two columns a position: first all that take effect, and then all that don't."""

    def __init__(self, program: Program, budget: Budget) -> None:
        self._budget = budget
        self._restorer = Restorer(program, self._observe)
        self._arrivals: list[int] = []
        self._answers: dict[int, list[tuple[Answer, float]]] = {}
        self._off_board = tuple(range(-1, -program.players, -1))
        self._plays_apart = program.players > 1 and not acts_from_afar(program)
        self._apart: dict[Snapshot, list[_Apart]] = {}
        self.columns = 2 * len(program.spaces)
        self.opening = self._restorer.snapshot()
        self.wins = WON[: program.players if uses(program, Op.FOR) else 1]

    def _observe(self, match: Match, event: Event) -> None:
        if type(event) is Arrived:
            self._arrivals.append(event.space + (event.ignored != Ignored.NO) * self.columns // 2)

    def after(self, snapshot: Snapshot) -> list[Way]:
        """Most answers meet no other piece, and so go as they did with the others off the board."""
        asks, pieces, skips, again, todo, memory = snapshot
        others, ways = pieces[1:], []
        if not self._plays_apart:
            return [
                self._play(snapshot, n, chance) for n, chance in self._distinct_answers(snapshot)
            ]
        apart = Snapshot(asks, pieces[:1] + self._off_board, skips, again, todo, memory)
        if apart not in self._apart:
            answers = self._distinct_answers(apart)
            self._apart[apart] = [self._play_apart(apart, n, chance) for n, chance in answers]
        self._budget.spend(_SHORTCUT_WORK * len(self._apart[apart]))
        for n, (chance, to, arrivals), visited, at in self._apart[apart]:
            if at is None or not visited.isdisjoint(others):
                ways.append(self._play(snapshot, n, chance))
            else:
                placed = to.pieces[:at] + others + to.pieces[at + len(others) :]
                ways.append(
                    (
                        chance,
                        Snapshot(to.asks, placed, to.skips, to.again, to.todo, to.memory),
                        arrivals,
                    )
                )
        return ways

    def _play(self, snapshot: Snapshot, n: Answer, chance: float) -> Way:
        restorer = self._restorer
        restorer.restore(snapshot)
        self._arrivals = []
        for part in n:
            play_on(restorer.match, part)
        steps, depth = restorer.match.state.steps, len(snapshot.todo)
        # `_ANSWER_WORK` allows for the usual two steps and two frames. Each further one costs more.
        self._budget.spend(_ANSWER_WORK + max(steps, 4 * steps - 6) + max(0, depth - 2) / 2)
        return chance, restorer.snapshot(), self._arrivals

    def _play_apart(self, snapshot: Snapshot, n: Answer, chance: float) -> _Apart:
        _, to, arrivals = way = self._play(snapshot, n, chance)
        visited = {column % (self.columns // 2) for column in arrivals}
        at = 0 if to.asks == Ask.TURN else 1
        others = slice(at, at + len(self._off_board))
        are_alike = (to.pieces[others], to.skips[others]) == (self._off_board, snapshot.skips[1:])
        return _Apart(n, way, visited, at if are_alike else None)

    def _distinct_answers(self, snapshot: Snapshot) -> list[tuple[Answer, float]]:
        """Without coins, an instruction's answers always have the same chances."""
        if snapshot.asks in _ONE_ANSWER:
            return [((0,), 1.0)]
        at = self._restorer.frames[snapshot.todo[-1]][0]
        if at not in self._answers:
            self._restorer.restore(snapshot)
            self._answers[at] = distinct_answers(
                self._restorer.match, self._restorer.reads, self._budget
            )
        return self._answers[at]
