"""Asks the engine where each answer to a question leads."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from rulesc.analysis.budget import Budget
from rulesc.analysis.exact.moments import Moment, restore, snapshot
from rulesc.engine import questions
from rulesc.engine.program import Ask, Entry, Program
from rulesc.engine.state import Event, Match, new_match
from rulesc.engine.turns import answer

Way = tuple[float, Moment, list[int]]
"""A chance, the next moment, and the column of each arrival on the way there."""

_ANSWER_WORK = 4
_SHORTCUT_WORK = 3.5
_ONE_ANSWER = {Ask.TURN, Ask.CUT_OFF}


class _Apart(NamedTuple):
    """What an answer did with the other pieces off the board."""

    answer: int
    way: Way
    visited: set[int]
    others_at: int | None
    """Where the next moment lists them. None if the game ended, or something happened to them."""


class Ways:
    """Arrivals have two columns a position: first all that take effect, and then all that don't."""

    def __init__(self, program: Program, budget: Budget) -> None:
        self._budget = budget
        self._match = new_match(program, self)
        self._first_column = {Event.LANDED: 0, Event.STOPPED: len(program.spaces)}
        self._arrivals: list[int] = []
        self._answers: dict[int, list[tuple[int, float]]] = {}
        self._off_board = tuple(range(-1, -program.players, -1))
        self._apart: dict[Moment, list[_Apart]] = {}
        self.columns = 2 * len(program.spaces)
        self.opening = snapshot(self._match)

    def saw(self, match: Match, event: Event, seat: int, n: int) -> None:
        if event in self._first_column:
            self._arrivals.append(self._first_column[event] + n)

    def after(self, moment: Moment) -> list[Way]:
        """Most answers meet no other piece, and so go as they did with the others off the board."""
        asks, pieces, skips, again, todo = moment
        others, ways = pieces[1:], []
        if not others:
            return [self._play(moment, n, chance) for n, chance in self._distinct_answers(moment)]
        apart = Moment(asks, pieces[:1] + self._off_board, skips, again, todo)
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
                    (chance, Moment(to.asks, placed, to.skips, to.again, to.todo), arrivals)
                )
        return ways

    def _play(self, moment: Moment, n: int, chance: float) -> Way:
        restore(self._match, moment)
        self._arrivals = []
        answer(self._match, n)
        self._budget.spend(_ANSWER_WORK + self._match.steps)
        return chance, snapshot(self._match), self._arrivals

    def _play_apart(self, moment: Moment, n: int, chance: float) -> _Apart:
        _, to, arrivals = way = self._play(moment, n, chance)
        visited = {column % (self.columns // 2) for column in arrivals}
        at = 0 if to.asks == Ask.TURN else 1
        others = slice(at, at + len(self._off_board))
        are_alike = (to.pieces[others], to.skips[others]) == (self._off_board, moment.skips[1:])
        return _Apart(n, way, visited, at if are_alike else None)

    def _distinct_answers(self, moment: Moment) -> list[tuple[int, float]]:
        """Without coins, an instruction's answers always have the same chances."""
        if moment.asks in _ONE_ANSWER:
            return [(0, 1.0)]
        at = moment.todo[-1][0]
        if at not in self._answers:
            restore(self._match, moment)
            self._answers[at] = _merged_answers(self._match)
        return self._answers[at]


def _merged_answers(match: Match) -> list[tuple[int, float]]:
    first, total = match.program.code[match.at].first, questions.total_weight(match)
    alike: dict[tuple[int, int], int] = {}
    weights: Counter[int] = Counter()
    for n in range(questions.answers(match)):
        entry = match.program.entries[first + n]
        weights[alike.setdefault((entry.value, entry.effects), n)] += questions.weight(match, n)
    return [(n, weight / total) for n, weight in weights.items() if weight]


def coins_no_object(program: Program) -> Program:
    """Open every option. Where all of them cost coins, a player may also pass them all by."""
    code, entries = list(program.code), list(program.entries)
    for at, choice in enumerate(program.code):
        if choice.asks == Ask.OPTION:
            options = program.entries[choice.first : choice.first + choice.count]
            free = [replace(option, count=0) for option in options]
            if all(_costs(program, option) for option in options):
                free.append(Entry(effects=choice.next))
            code[at] = replace(choice, first=len(entries), count=len(free))
            entries += free
    return replace(program, code=code, entries=entries, out_at_zero=False)


def _costs(program: Program, option: Entry) -> bool:
    return any(cost.value for cost in program.entries[option.first : option.first + option.count])
