"""Asks the engine where each answer to a question leads."""

from typing import NamedTuple

from rulesc.analysis.budget import Budget
from rulesc.analysis.exact.answers import Answer, distinct_answers
from rulesc.analysis.exact.moments import WON, Moment, Table
from rulesc.analysis.exact.reads import acts_from_afar, uses
from rulesc.engine.program import Ask, Op, Program
from rulesc.engine.state import Event, Match
from rulesc.engine.turns import answer

Way = tuple[float, Moment, list[int]]
"""A chance, the next moment, and the column of each arrival on the way there."""

_ANSWER_WORK = 4
_SHORTCUT_WORK = 3.5
_ONE_ANSWER = {Ask.TURN, Ask.CUT_OFF}


class _Apart(NamedTuple):
    """What an answer did with the other pieces off the board."""

    answer: Answer
    way: Way
    visited: set[int]
    others_at: int | None
    """Where the next moment lists them. None if the game ended, or something happened to them."""


class Ways:
    """Arrivals have two columns a position: first all that take effect, and then all that don't."""

    def __init__(self, program: Program, budget: Budget) -> None:
        self._budget = budget
        self._table = Table(program, self)
        self._first_column = {Event.LANDED: 0, Event.STOPPED: len(program.spaces)}
        self._arrivals: list[int] = []
        self._answers: dict[int, list[tuple[Answer, float]]] = {}
        self._off_board = tuple(range(-1, -program.players, -1))
        self._plays_apart = program.players > 1 and not acts_from_afar(program)
        self._apart: dict[Moment, list[_Apart]] = {}
        self.columns = 2 * len(program.spaces)
        self.opening = self._table.snapshot()
        self.wins = WON[: program.players if uses(program, Op.FOR) else 1]

    def saw(self, match: Match, event: Event, seat: int, n: int) -> None:
        if event in self._first_column:
            self._arrivals.append(self._first_column[event] + n)

    def after(self, moment: Moment) -> list[Way]:
        """Most answers meet no other piece, and so go as they did with the others off the board."""
        asks, pieces, skips, again, todo, memory = moment
        others, ways = pieces[1:], []
        if not self._plays_apart:
            return [self._play(moment, n, chance) for n, chance in self._distinct_answers(moment)]
        apart = Moment(asks, pieces[:1] + self._off_board, skips, again, todo, memory)
        if apart not in self._apart:
            answers = self._distinct_answers(apart)
            self._apart[apart] = [self._play_apart(apart, n, chance) for n, chance in answers]
        self._budget.spend(_SHORTCUT_WORK * len(self._apart[apart]))
        for n, (chance, to, arrivals), visited, at in self._apart[apart]:
            if at is None or not visited.isdisjoint(others):
                ways.append(self._play(moment, n, chance))
            else:
                placed = to.pieces[:at] + others + to.pieces[at + len(others) :]
                ways.append(
                    (
                        chance,
                        Moment(to.asks, placed, to.skips, to.again, to.todo, to.memory),
                        arrivals,
                    )
                )
        return ways

    def _play(self, moment: Moment, n: Answer, chance: float) -> Way:
        table = self._table
        table.restore(moment)
        self._arrivals = []
        for part in n:
            answer(table.match, part)
        steps, depth = table.match.steps, len(moment.todo)
        # `_ANSWER_WORK` allows for the usual two steps and two frames. Each further one costs more.
        self._budget.spend(_ANSWER_WORK + max(steps, 4 * steps - 6) + max(0, depth - 2) / 2)
        return chance, table.snapshot(), self._arrivals

    def _play_apart(self, moment: Moment, n: Answer, chance: float) -> _Apart:
        _, to, arrivals = way = self._play(moment, n, chance)
        visited = {column % (self.columns // 2) for column in arrivals}
        at = 0 if to.asks == Ask.TURN else 1
        others = slice(at, at + len(self._off_board))
        are_alike = (to.pieces[others], to.skips[others]) == (self._off_board, moment.skips[1:])
        return _Apart(n, way, visited, at if are_alike else None)

    def _distinct_answers(self, moment: Moment) -> list[tuple[Answer, float]]:
        """Without coins, an instruction's answers always have the same chances."""
        if moment.asks in _ONE_ANSWER:
            return [((0,), 1.0)]
        at = self._table.frames[moment.todo[-1]][0]
        if at not in self._answers:
            self._table.restore(moment)
            self._answers[at] = distinct_answers(self._table.match, self._table.reads, self._budget)
        return self._answers[at]
