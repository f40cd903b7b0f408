"""Searches for a short turn that shows each part of a game, and each edge."""

from collections import deque
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache, partial
from random import Random
from typing import NamedTuple

from rulesc.engine import questions, turns
from rulesc.engine.assemble import Assembled
from rulesc.engine.program import Ask, Op, Test
from rulesc.engine.state import Player, new_match, restart
from rulesc.model.effects import MoveBy, Roll, RollOnly
from rulesc.model.game import Game
from rulesc.replay.edges import TooLongError, Watcher
from rulesc.replay.marks import Mark
from rulesc.replay.rolls import distinct_rolls
from rulesc.replay.states import Start, begin_at, start_of

# Effort is counted in instructions and never in seconds, so that the result is always the same.
_EFFORT, _EFFORT_PER_PART = 1_000_000, 1_000
_EFFORT_ON_REPEATS = _EFFORT_ON_RUNAWAYS = 200_000
_STEPS_AMONG_RUNAWAYS = 100
_MOST_BRANCHED = 60
_TURNS_OF_A_MATCH = 100


class Trial(NamedTuple):
    start: Start
    answers: Sequence[int]


class Found(NamedTuple):
    start: Start
    turns: Sequence[Sequence[int]]
    """The answers of each."""
    marks: Sequence[Mark]


class Search:
    """Tries each answer once on each space that a piece reaches, and what the watcher proposes."""

    def __init__(self, game: Game, assembled: Assembled) -> None:
        self._program = program = assembled.program
        self._game, self._origins = game, assembled.origins
        self._rolls = cache(partial(distinct_rolls, game))
        self.watcher = Watcher(game, assembled)
        self._match = new_match(program, self.watcher)
        self.own_start = start_of(self._match)
        self._random = Random(0)
        self._asked: set[Hashable] = set()
        self._spaces = {program.start}
        self._effort = self._wasted = 0
        tests = (each.n for each in program.code if each.op == Op.IF and each.test == Test.DOUBLES)
        self._most_doubles = max(tests, default=0)
        # By promise: what is new; the turn from another space; a card or the like, elsewhere.
        self._queues: list[deque[Iterator[Trial]]] = [deque(), deque(), deque()]

    def whole_match(self) -> Found:
        """Play at random from the game's own start."""
        played: list[list[int]] = []
        marks: dict[Mark, None] = {}
        restart(self._match)
        while self._match.asks == Ask.TURN and len(played) < _TURNS_OF_A_MATCH:
            if not self._turn(Trial(start_of(self._match), ()), explores=False):
                break
            played.append(self.watcher.answers)
            marks |= self.watcher.marks
        return Found(self.own_start, played, list(marks))

    def shortest(self) -> dict[Mark, Found]:
        best: dict[Mark, Found] = {}
        watcher = self.watcher
        for trial in self._trials():
            begin_at(self._match, trial.start)
            if self._turn(trial, explores=True):
                found = Found(trial.start, [watcher.answers], list(watcher.marks))
                for mark in found.marks:
                    if mark not in best or _length(found) < _length(best[mark]):
                        best[mark] = found
                watcher.shown.update(found.marks)
                self._go_on_from_here()
            for start, option in watcher.proposals:
                answers = [*watcher.answers[: option[0]], option[1]] if option else watcher.answers
                self._queues[0].append(iter([Trial(start, answers)]))
        return best

    def _trials(self) -> Iterator[Trial]:
        program, repeats = self._program, 0
        parts = len(program.spaces) + len(program.code) + len(program.entries)
        yield Trial(self.own_start, ())
        while self._effort < _EFFORT + _EFFORT_PER_PART * parts:
            queues = self._queues if repeats < _EFFORT_ON_REPEATS else self._queues[:-1]
            if (queue := next(filter(None, queues), None)) is None:
                return
            if (trial := next(queue[0], None)) is None:
                queue.popleft()
                continue
            before = self._effort
            yield trial
            repeats += self._effort - before if queue is self._queues[-1] else 0

    def _go_on_from_here(self) -> None:
        own = self.own_start
        for player in self._match.players:
            if player.space not in self._spaces and player.space != self._program.finish:
                self._spaces.add(player.space)
                mover = Player(own.players[0].holds, player.space)
                start = own._replace(players=(mover, *own.players[1:]))
                self._queues[1].append(iter([Trial(start, ())]))

    def _turn(self, trial: Trial, explores: bool) -> bool:
        """Give the trial's answers where they are open, and then any. Say if the turn ended."""
        match, watcher = self._match, self.watcher
        watcher.begin(trial.start)
        try:
            turns.answer(match, 0)
            while match.asks not in (Ask.TURN, Ask.OVER, Ask.CUT_OFF):
                watcher.asked(match)
                answer = self._answer(trial.answers, len(watcher.answers))
                if explores and not match.thrown and len(watcher.answers) < _MOST_BRANCHED:
                    self._branch(trial.start)
                watcher.answers.append(answer)
                turns.answer(match, answer)
        except TooLongError:
            match.asks = Ask.CUT_OFF
        self._effort += match.steps + 10
        if match.asks == Ask.CUT_OFF:
            self._wasted += match.steps
            if self._wasted > _EFFORT_ON_RUNAWAYS:
                watcher.most_steps = _STEPS_AMONG_RUNAWAYS
            return False
        watcher.ended(match)
        return True

    def _answer(self, given: Sequence[int], index: int) -> int:
        match, count = self._match, questions.answers(self._match)
        if index < len(given) and given[index] < count and questions.weight(match, given[index]):
            return given[index]
        # Weights play no part: a rare way out of a loop is as good as any.
        answer = int(self._random.random() * count)
        while not questions.weight(match, answer):
            answer = (answer + 1) % count
        return answer

    def _branch(self, start: Start) -> None:
        """Queue every answer to the open question, unless it was asked like this before."""
        match = self._match
        instruction, player = self._program.code[match.at], match.players[match.seat]
        open = self._open() if match.asks == Ask.OPTION else ()
        question = (match.at, open, player.skips > 0)
        anywhere = (question, "doubles", min(match.doubles, self._most_doubles))
        here = (question, player.space)
        if anywhere not in self._asked:
            queue = self._queues[0]
        elif here not in self._asked:
            is_turn = self._origins[match.at].holder.kind == "turn"
            queue = self._queues[1 if is_turn else 2]
        else:
            return
        self._asked |= {anywhere, here}
        before, effect = tuple(self.watcher.answers), self._origins[match.at].effect
        if isinstance(effect, MoveBy | Roll | RollOnly):
            ways: Iterable[Sequence[int]] = self._rolls(self._game.dice[effect.die])
        else:
            ways = zip(open or range(instruction.count))
        queue.append(Trial(start, (*before, *way)) for way in ways)

    def _open(self) -> tuple[int, ...]:
        answers = range(questions.answers(self._match))
        return tuple(answer for answer in answers if questions.weight(self._match, answer))


def _length(found: Found) -> tuple[int, int]:
    return len(found.turns[0]), len(found.marks)
