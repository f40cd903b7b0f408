"""Searches for a short turn that shows each part of a game, and each edge."""

from collections import deque
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache, partial
from random import Random
from typing import NamedTuple

from rulesc import engine
from rulesc.engine import Ask, Match, Player, Program, Question, Rule, Start, Table
from rulesc.model.conditions import Doubles
from rulesc.model.effects import If, MoveBy, Roll, RollOnly
from rulesc.model.game import Game
from rulesc.replay.edges import Edges, TooLongError
from rulesc.replay.ending_edges import turn_ended
from rulesc.replay.marks import Mark
from rulesc.replay.rolls import distinct_rolls
from rulesc.replay.states import start_of

# Effort is counted in effects and never in seconds, so that the result is always the same.
_EFFORT, _EFFORT_PER_PART = 1_000_000, 1_000
_EFFORT_ON_REPEATS = _EFFORT_ON_RUNAWAYS = 200_000
_EFFECTS_AMONG_RUNAWAYS = 100
_MOST_BRANCHED = 60
_TURNS_OF_A_MATCH = 100


class Attempt(NamedTuple):
    start: Start
    answers: Sequence[int]


class Sample(NamedTuple):
    start: Start
    turns: Sequence[Sequence[int]]
    """The answers of each."""
    marks: Sequence[Mark]


class Search:
    """Tries each answer once on each space that a piece reaches, and what `Edges` proposes."""

    def __init__(self, game: Game, program: Program) -> None:
        self._game, self._program = game, program
        self._rolls = cache(partial(distinct_rolls, game))
        self.edges = Edges(game, program.players)
        self.own_start = start_of(engine.start(program).table)
        self._random = Random(0)
        self._asked: set[Hashable] = set()
        self._spaces = {game.board.start}
        self._effort = self._wasted = 0
        tests = (test for each in game.every_effect if isinstance(each, If) for test in each.tests)
        self._most_doubles = max((t.count for t in tests if isinstance(t, Doubles)), default=0)
        # By promise: what is new; the turn from another space; a card or the like, elsewhere.
        self._queues: list[deque[Iterator[Attempt]]] = [deque(), deque(), deque()]

    def whole_match(self) -> Sample:
        """Play at random from the game's own start."""
        played: list[list[int]] = []
        marks: dict[Mark, None] = {}
        match = engine.start(self._program, None, self.edges)
        while engine.question(match) and len(played) < _TURNS_OF_A_MATCH:
            if not self._turn(match, Attempt(start_of(match.table), ()), explores=False):
                break
            played.append(self.edges.answers)
            marks |= self.edges.marks
        return Sample(self.own_start, played, list(marks))

    def shortest(self) -> dict[Mark, Sample]:
        best: dict[Mark, Sample] = {}
        edges = self.edges
        for attempt in self._attempts():
            match = engine.start(self._program, attempt.start, self.edges)
            if self._turn(match, attempt, explores=True):
                found = Sample(attempt.start, [edges.answers], list(edges.marks))
                for mark in found.marks:
                    if mark not in best or _length(found) < _length(best[mark]):
                        best[mark] = found
                edges.shown.update(found.marks)
                self._go_on_from(match.table)
            for start, option in edges.proposals:
                answers = [*edges.answers[: option[0]], option[1]] if option else edges.answers
                self._queues[0].append(iter([Attempt(start, answers)]))
        return best

    def _attempts(self) -> Iterator[Attempt]:
        game, repeats = self._game, 0
        parts = game.board.size + len(game.every_effect) + sum(1 for _ in game.holders())
        yield Attempt(self.own_start, ())
        while self._effort < _EFFORT + _EFFORT_PER_PART * parts:
            queues = self._queues if repeats < _EFFORT_ON_REPEATS else self._queues[:-1]
            if (queue := next(filter(None, queues), None)) is None:
                return
            if (attempt := next(queue[0], None)) is None:
                queue.popleft()
                continue
            before = self._effort
            yield attempt
            repeats += self._effort - before if queue is self._queues[-1] else 0

    def _go_on_from(self, table: Table) -> None:
        own = self.own_start
        for player in table.players:
            if player.space not in self._spaces and player.space != self._game.board.finish:
                self._spaces.add(player.space)
                mover = Player(own.players[0].holdings, player.space)
                start = own._replace(players=(mover, *own.players[1:]))
                self._queues[1].append(iter([Attempt(start, ())]))

    def _turn(self, match: Match, attempt: Attempt, explores: bool) -> bool:
        """Give the attempt's answers where they are open, and then any. Say if the turn ended."""
        edges = self.edges
        edges.begin(match, attempt.start)
        try:
            engine.answer(match, 0)
            while (asked := engine.question(match)) and asked.rule:
                answer = self._answer(asked, attempt.answers, len(edges.answers))
                if explores and not match.table.thrown and len(edges.answers) < _MOST_BRANCHED:
                    self._branch(asked, asked.rule, match.table, attempt.start)
                edges.answered(asked.rule, answer)
                engine.answer(match, answer)
            has_ended = not match.table.ending.is_cut_off
        except TooLongError:
            has_ended = False
        self._effort += edges.effects + len(edges.answers) + 10
        if has_ended:
            turn_ended(edges)
        else:
            self._wasted += edges.effects
            if self._wasted > _EFFORT_ON_RUNAWAYS:
                edges.most_effects = _EFFECTS_AMONG_RUNAWAYS
        return has_ended

    def _answer(self, asked: Question, given: Sequence[int], index: int) -> int:
        if index < len(given) and asked.weight(given[index]):
            return given[index]
        # Weights play no part: a rare way out of a loop is as good as any.
        answer = int(self._random.random() * len(asked.answers))
        while not asked.weight(answer):
            answer = (answer + 1) % len(asked.answers)
        return answer

    def _branch(self, asked: Question, rule: Rule, table: Table, start: Start) -> None:
        """Queue every answer to the open question, unless it was asked like this before."""
        player = table.players[table.seat]
        open = () if asked.seat is None else tuple(asked.open)
        steps = asked.match.steps_left if asked.asks == Ask.EXIT else 0
        question = (rule.path, open, player.skips > 0, steps)
        anywhere = (question, "doubles", min(table.doubles, self._most_doubles))
        here = (question, player.space)
        if anywhere not in self._asked:
            queue = self._queues[0]
        elif here not in self._asked:
            queue = self._queues[1 if rule.holder.kind == "turn" else 2]
        else:
            return
        self._asked |= {anywhere, here}
        before, effect = tuple(self.edges.answers), rule.effect
        if isinstance(effect, MoveBy | Roll | RollOnly):
            ways: Iterable[Sequence[int]] = self._rolls(self._game.dice[effect.die])
        else:
            ways = zip(open or asked.answers)
        queue.append(Attempt(start, (*before, *way)) for way in ways)


def _length(found: Sample) -> tuple[int, int]:
    return len(found.turns[0]), len(found.marks)
