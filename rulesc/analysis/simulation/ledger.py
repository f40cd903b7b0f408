"""What the simulation notes of a match. Like the engine, this runs both plain and compiled."""

from dataclasses import dataclass
from typing import Annotated

from rulesc.analysis.simulation.standings import last_placed
from rulesc.engine.program import COINS, Index
from rulesc.engine.state import MOST_PLAYERS, Event, Match

CHARTED_ROUNDS = 200
STREAMS = 8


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
    stalled: bool = False
    used_chance: bool = False
    work: int = 0

    def saw(self, match: Match, event: Event, seat: int, n: int) -> None:
        note(self, match, event, seat, n)


def note(ledger: Ledger, match: Match, event: Event, seat: int, n: int) -> None:
    if event == Event.LANDED:
        ledger.game[n] += 1
    elif event == Event.STOPPED:
        ledger.game[ledger.stops + n] += 1
    elif event == Event.RECEIVED:
        ledger.game[ledger.gives[match.at]] += n
    elif event == Event.GAVE:
        ledger.game[ledger.gives[match.at] + 1] -= n
    elif event == Event.STALLED:
        ledger.stalled = True
    elif event == Event.BONUS:
        ledger.game[ledger.bonus] += n
    elif event == Event.BROKE:
        ledger.broke[seat] = 1
    elif event == Event.ROUND_OVER:
        if n == ledger.half_time:
            ledger.last_at_half = last_placed(match)
        if n <= CHARTED_ROUNDS:
            purse, sums = mean_held(match, COINS), ledger.by_round[n - 1]
            sums.games += 1
            sums.total += purse
            sums.squares += purse * purse


def mean_held(match: Match, of: int) -> float:
    total = 0
    for seat in range(match.program.players):
        total += match.players[seat].holds[of]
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
