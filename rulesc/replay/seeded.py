"""Plays a match with random answers, and records it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from rulesc.engine import questions, turns
from rulesc.engine.assemble import Origin, assemble
from rulesc.engine.program import Ask
from rulesc.engine.state import Event, Match, Player, new_match
from rulesc.model.game import Game
from rulesc.replay.record import Happening, Question, Turn


def play(game: Game, players: int, seed: int) -> Iterator[Turn]:
    """Yield each turn until the game is over or a turn is cut off, which may be never."""
    program, origins = assemble(game, players)
    recorder, random = _Recorder(origins), Random(seed)
    match = new_match(program, recorder)
    while match.asks == Ask.TURN:
        round, seat, before = match.round, match.seat, _players(match)
        recorder.steps = []
        turns.answer(match, 0)
        while match.asks not in (Ask.TURN, Ask.OVER, Ask.CUT_OFF):
            question = _answered(match, origins[match.at], random)
            recorder.steps.append(question)
            turns.answer(match, question.answer)
        steps = tuple(recorder.steps)
        yield Turn(round, seat, before, steps, _players(match), match.pot, match.asks, match.limit)


class _Recorder:
    def __init__(self, origins: Sequence[Origin]) -> None:
        self._origins = origins
        self.steps: list[Question | Happening] = []

    def saw(self, match: Match, event: Event, seat: int, n: int) -> None:
        instruction, origin = match.program.code[match.at], self._origins[match.at]
        player = _copy(match.players[seat])
        in_for = match.height > 0 and match.stack[match.height - 1].in_for
        self.steps.append(Happening(event, seat, n, player, match.pot, instruction, origin, in_for))


def _answered(match: Match, origin: Origin, random: Random) -> Question:
    weights = [questions.weight(match, answer) for answer in range(questions.answers(match))]
    open = tuple(answer for answer, weight in enumerate(weights) if weight)
    [answer] = random.choices(open, [weights[answer] for answer in open])
    return Question(match.asks, origin, open, answer)


def _players(match: Match) -> tuple[Player, ...]:
    return tuple(map(_copy, match.players))


def _copy(player: Player) -> Player:
    return replace(player, holds=list(player.holds))
