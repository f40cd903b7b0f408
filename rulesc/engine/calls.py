"""The five calls through which a match is played."""

from collections.abc import Sequence
from typing import NamedTuple

from rulesc.engine.program import Ask, Program, Rule, is_decision
from rulesc.engine.questions import answers, weight
from rulesc.engine.state import Ending, Match, Observer, Player, State, copy_state, seat_players
from rulesc.engine.turns import play_on


class Start(NamedTuple):
    """A match between two turns, with every deck full."""

    round: int
    seat: int
    pot: int
    players: Sequence[Player]
    lots: Sequence[tuple[int, int, int]] = ()
    """Each space that has an owner or a level, with those."""
    markers: Sequence[int] = ()
    """Left out, they are where they start."""


class Question(NamedTuple):
    """Its answers count from 0, and their weights hold until the match is answered."""

    asks: Ask
    seat: int | None
    """Who answers. None is chance."""
    rule: Rule | None
    """None between turns, where the one answer starts the next."""
    answers: range
    match: Match

    def weight(self, answer: int) -> int:
        """Return an answer's share of the chances. An open pick has 1, and a closed one 0."""
        if answer not in self.answers:
            return 0
        return weight(self.match, answer) if self.rule else 1

    @property
    def open(self) -> dict[int, int]:
        """The weight of each answer that can be given, rising."""
        return {answer: share for answer in self.answers if (share := self.weight(answer))}


def start(program: Program, at: Start | None = None, observer: Observer | None = None) -> Match:
    state = _blank(program)
    seat_players(program, state)
    if at:
        state.round, state.seat, state.pot = at.round, at.seat, at.pot
        state.players = [player.copy() for player in at.players]
        state.markers[: len(at.markers)] = at.markers
        for space, owner, level in at.lots:
            state.owners[space], state.levels[space] = owner, level
        for seat, player in enumerate(state.players if program.lots else ()):
            player.holdings[program.owned] = state.owners.count(seat)
    return Match(program, state, observer)


def question(match: Match) -> Question | None:
    """Return None once the game is over or cut off."""
    asks = match.state.asks
    if asks == Ask.ENDED:
        return None
    if asks == Ask.TURN:
        return Question(asks, None, None, range(1), match)
    seat = match.state.seat if is_decision(asks) else None
    return Question(asks, seat, match.rule, range(answers(match)), match)


def answer(match: Match, n: int) -> None:
    """Play on to the next question."""
    if not ((asked := question(match)) and asked.weight(n)):
        raise ValueError(f"{n} is no open answer.")
    play_on(match, n)


def copy(match: Match, observer: Observer | None = None) -> Match:
    """The copy tells only the observer that it is given."""
    state = _blank(match.program)
    copy_state(match.program, match.state, state)
    return Match(match.program, state, observer)


def result(match: Match) -> list[float] | None:
    """Return each seat's share of the win. None if the game is not over, or was cut off."""
    state = match.state
    if state.ending == Ending.NONE or state.ending.is_cut_off:
        return None
    winners = sum(player.has_won for player in state.players)
    return [1 / winners if player.has_won else 0 for player in state.players]


def _blank(program: Program) -> State:
    players = [Player([0] * program.kinds) for _ in range(program.players)]
    sizes = program.dice, program.cards, program.lots, program.lots, program.marks
    dice, drawn, owners, levels, markers = ([0] * size for size in sizes)
    return State(players, dice, drawn, owners, levels, markers)
