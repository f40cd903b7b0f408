"""Plays a match with random answers, and records it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from types import MappingProxyType

from rulesc.engine import questions, turns
from rulesc.engine.assemble import Assembled, Origin, assemble
from rulesc.engine.program import Ask
from rulesc.engine.state import Event, Match, Player, new_match
from rulesc.model.game import Game
from rulesc.replay.record import MOST_TOLD, Happening, Question, Turn
from rulesc.replay.states import copy_of

_DECISIONS = (Ask.OPTION, Ask.PLAYER)


def play(
    game: Game, players: int, seed: int, takes: Mapping[str, int] = MappingProxyType({})
) -> Iterator[Turn]:
    """Yield each turn until the game is over or a turn is cut off, which may be never.

    `takes` has, by a choice's path, the option that is taken whenever it is open.
    """
    assembled, random = assemble(game, players), Random(seed)
    table = Table(assembled)

    def pick(match: Match) -> int:
        weights = [questions.weight(match, n) for n in range(questions.answers(match))]
        drawn = random.choices(range(len(weights)), weights)[0]
        wanted = takes.get(assembled.origins[match.at].path, drawn)
        return wanted if weights[wanted] else drawn

    while table.match.asks == Ask.TURN:
        yield table.turn(pick)


class Table:
    """A match whose turns are recorded."""

    def __init__(self, assembled: Assembled) -> None:
        self._origins, self._recorder = assembled.origins, _Recorder(assembled.origins)
        self.match = new_match(assembled.program, self._recorder)

    def turn(self, pick: Callable[[Match], int]) -> Turn:
        match, recorder = self.match, self._recorder
        round, seat, before = match.round, match.seat, _players(match)
        recorder.steps = []
        turns.answer(match, 0)
        while match.asks not in (Ask.TURN, Ask.OVER, Ask.CUT_OFF):
            offered = range(questions.answers(match) if match.asks in _DECISIONS else 0)
            open, answer = tuple(n for n in offered if questions.weight(match, n)), pick(match)
            recorder.steps.append(Question(match.asks, self._origins[match.at], open, answer))
            turns.answer(match, answer)
        steps = tuple(recorder.steps)
        return Turn(round, seat, before, steps, _players(match), match.pot, match.asks, match.limit)

    def turn_of(self, answers: Sequence[int]) -> Turn:
        given = iter(answers)
        return self.turn(lambda *_: next(given))


class _Recorder:
    def __init__(self, origins: Sequence[Origin]) -> None:
        self._origins = origins
        self.steps: list[Question | Happening] = []

    def saw(self, match: Match, event: Event, seat: int, n: int) -> None:
        if len(self.steps) >= MOST_TOLD:
            return
        instruction, origin = match.program.code[match.at], self._origins[match.at]
        player = copy_of(match.players[seat])
        in_for = match.height > 0 and match.stack[match.height - 1].in_for
        self.steps.append(Happening(event, seat, n, player, match.pot, instruction, origin, in_for))


def _players(match: Match) -> tuple[Player, ...]:
    return tuple(map(copy_of, match.players))
