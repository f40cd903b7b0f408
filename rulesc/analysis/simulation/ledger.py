"""What the simulation notes of a match. Like the engine, this runs both plain and compiled."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from rulesc.engine.endings import placed
from rulesc.engine.events import BANK, Arrived, Event, Ignored, RoundEnded, Transferred
from rulesc.engine.program import Ask, Index
from rulesc.engine.state import MOST_PLAYERS, Match
from rulesc.model.things import COINS

CHARTED_ROUNDS = 200
STREAMS = len(Ask)


@dataclass(slots=True)
class RoundSums:
    """The games that were still running after one round, and their mean purses."""

    games: int = 0
    total: float = 0
    squares: float = 0


@dataclass(slots=True)
class Ledger:
    """Each row counts something in a game: landings, other arrivals, or coins given or taken."""

    most_turns: int
    rows: Index
    stops: Index
    """The first row of the arrivals that set nothing off. Landings start at row 0."""
    bonus: Index
    gives: list[Index]
    """The row of what each instruction gives. What it takes is in the next.

    Those that move no coins share two rows that nobody reads.
    """
    game: list[float]
    totals: list[float]
    squares: list[float]
    by_round: Annotated[list[RoundSums], CHARTED_ROUNDS]
    broke: Annotated[list[int], MOST_PLAYERS]
    asked: Annotated[list[int], STREAMS]
    """How many questions of each kind this turn has had."""
    takes: list[int]
    """The option that is taken at each instruction whenever it is open. Negative for none."""
    is_alone: bool
    """Whether only the `follower` does so."""
    half_time: int
    decisive: Index
    """The thing in which the winner's margin is counted."""
    follower: Index = 0
    last_at_half: int = 0
    """A bit for each seat."""
    used_chance: bool = False
    work: int = 0

    def __call__(self, match: Match, event: Event) -> None:
        if note := NOTES.get(type(event)):
            note(self, match, event)


def _arrival(ledger: Ledger, match: Match, event: Arrived) -> None:
    ledger.game[event.space if event.ignored == Ignored.NO else ledger.stops + event.space] += 1


def _transfer(ledger: Ledger, match: Match, event: Transferred) -> None:
    row = ledger.bonus if event.is_bonus else ledger.gives[match.state.at]
    if event.receiver > BANK:
        ledger.game[row] += event.received
    if event.giver > BANK and not event.is_shielded:
        ledger.game[row + 1] -= event.given
        if event.giver_has == 0 and event.owed and event.thing == COINS:
            ledger.broke[event.giver] = 1


def _round(ledger: Ledger, match: Match, event: RoundEnded) -> None:
    if event.round == ledger.half_time:
        ledger.last_at_half = placed(match, -1)
    if event.round <= CHARTED_ROUNDS:
        purse, sums = mean_held(match, COINS), ledger.by_round[event.round - 1]
        sums.games += 1
        sums.total += purse
        sums.squares += purse * purse


NOTES: dict[type, Callable[[Ledger, Match, Any], None]] = {
    Arrived: _arrival,
    Transferred: _transfer,
    RoundEnded: _round,
}


def mean_held(match: Match, of: int) -> float:
    total = 0
    for seat in range(match.program.players):
        total += match.state.players[seat].holdings[of]
    return total / match.program.players


def close_game(ledger: Ledger) -> None:
    """Add this game to the sums, whose first rows count all arrivals, and the next the landings."""
    for row in range(ledger.stops):
        landed, stopped = ledger.game[row], ledger.game[ledger.stops + row]
        ledger.game[row], ledger.game[ledger.stops + row] = landed + stopped, landed
    for row in range(ledger.rows):
        value, ledger.game[row] = ledger.game[row], 0
        ledger.totals[row] += value
        ledger.squares[row] += value * value
