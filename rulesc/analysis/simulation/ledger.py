"""What the simulation notes of a match. Like the engine, this runs both plain and compiled."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

import numpy as np

from rulesc.analysis.simulation.luck import drawn, fraction
from rulesc.analysis.simulation.standings import leaders, progress, rival_of
from rulesc.engine.endings import placed
from rulesc.engine.events import BANK, Arrived, Event, Ignored, Met, RoundEnded, Transferred
from rulesc.engine.program import Ask, Index
from rulesc.engine.questions import answers, weight
from rulesc.engine.state import Match
from rulesc.model.things import COINS, MOST_THINGS, SHIELDS

CHARTED_ROUNDS = 200
STREAMS = len(Ask)
SITUATIONS = 6
"""Each third of a game, for a player who is behind and for one who leads."""


@dataclass(slots=True)
class RoundSums:
    """The games that were still running after one round, and the mean holdings in them."""

    games: int
    totals: Annotated[list[float], MOST_THINGS]
    squares: Annotated[list[float], MOST_THINGS]


@dataclass(slots=True)
class Ledger:
    """Each row counts something in a game: arrivals, meetings, or what a rule gives or takes."""

    most_turns: int
    upkeep: int
    """The work of closing a game."""
    rows: Index
    stops: Index
    """The first row of the arrivals that set nothing off. Landings start at row 0."""
    met: Index
    """The first row of the holders."""
    bonus: Index
    gives: list[Index]
    """The row of what each instruction gives. What it takes is in the next.

    Those that move nothing share two rows that nobody reads.
    """
    game: list[float]
    totals: list[float]
    squares: list[float]
    by_round: Annotated[list[RoundSums], CHARTED_ROUNDS]
    asked: Annotated[list[int], STREAMS]
    """How many questions of each kind this turn has had."""
    follower_takes: list[int]
    others_take: list[int]
    """The option that is taken at each instruction whenever it is open. Negative for none."""
    options: list[Index]
    """For each instruction, where its options start in `offered` and `taken`, by situation."""
    offered: list[int]
    taken: list[int]
    half_time: int
    repeats: int
    """How many games in a row have the same luck."""
    watches: list[Index]
    watching: int
    """If not 0, each second game is the first again, but one meeting with a holder does nothing."""
    watched: Index = 0
    meetings: int = 0
    """The turns in which the watched holder came up. `met_turn` is any one of them."""
    met_turn: int = 0
    last_met: int = 0
    luck: int = 0
    follower: Index = 0
    turns: int = 0
    broke: int = 0
    first_at_half: int = 0
    last_at_half: int = 0
    leader: int = 0
    """These four have a bit for each seat."""
    lead_changes: int = 0
    next_turn: int = 0
    next_input: int = 0
    """These two are places in a `Script`."""
    used_chance: bool = False
    work: int = 0

    def __call__(self, match: Match, event: Event) -> None:
        if note := NOTES.get(type(event)):
            note(self, match, event)


def open_game(ledger: Ledger, players: int, number: int, key: np.uint64) -> tuple[int, int]:
    """Return the holder to mute, and in which turn. That is -1 if there is nothing to play."""
    ledger.turns = ledger.broke = ledger.leader = ledger.lead_changes = 0
    ledger.first_at_half = ledger.last_at_half = 0
    if ledger.watching and number % 2:
        muted, ledger.watched = int(ledger.watched), 0
        return muted, ledger.met_turn if ledger.meetings else -1
    ledger.follower = number % players
    if ledger.watching:
        ledger.watched = ledger.watches[number // 2 % ledger.watching]
        ledger.meetings, ledger.last_met, ledger.luck = 0, 0, int(np.int64(key >> np.uint64(1)))
    return 0, 0


def _arrival(ledger: Ledger, match: Match, event: Arrived) -> None:
    ledger.game[event.space if event.ignored == Ignored.NO else ledger.stops + event.space] += 1


def _meeting(ledger: Ledger, match: Match, event: Met) -> None:
    ledger.game[ledger.met + event.holder] += 1
    if event.holder == ledger.watched and ledger.last_met != ledger.turns:
        ledger.meetings, ledger.last_met = ledger.meetings + 1, ledger.turns
        if fraction(drawn(np.uint64(ledger.luck), ledger.meetings)) * ledger.meetings < 1:
            ledger.met_turn, ledger.follower = ledger.turns, match.state.seat


def _transfer(ledger: Ledger, match: Match, event: Transferred) -> None:
    row = ledger.bonus if event.is_bonus else ledger.gives[match.state.at]
    if event.receiver > BANK:
        ledger.game[row] += event.received
    if event.giver > BANK and not event.is_shielded:
        ledger.game[row + 1] -= event.given
        if event.giver_has == 0 and event.owed and event.thing == COINS:
            is_broke = match.program.code[match.state.at].is_penalty or match.program.out_at_zero
            ledger.broke |= int(is_broke) << event.giver


def _round(ledger: Ledger, match: Match, event: RoundEnded) -> None:
    first = leaders(match)
    if event.round == ledger.half_time:
        ledger.first_at_half, ledger.last_at_half = first, placed(match, -1)
    is_sole = first & (first - 1) == 0
    ledger.lead_changes += is_sole & (ledger.leader != 0) & (ledger.leader != first)
    ledger.leader = first if is_sole else ledger.leader
    if event.round <= CHARTED_ROUNDS:
        sums = ledger.by_round[event.round - 1]
        sums.games += 1
        for of in range(match.program.kinds):
            if of == SHIELDS:
                continue
            total = 0
            for seat in range(match.program.players):
                total += match.state.players[seat].holdings[of]
            held = total / match.program.players
            sums.totals[of] += held
            sums.squares[of] += held * held


NOTES: dict[type, Callable[[Ledger, Match, Any], None]] = {
    Arrived: _arrival,
    Met: _meeting,
    Transferred: _transfer,
    RoundEnded: _round,
}


def note_decision(ledger: Ledger, match: Match, pick: int) -> None:
    """A pick of a player has two options: the best placed of the others, and any other."""
    seat = match.state.seat
    situation = 2 * int(3 * progress(match)) + (leaders(match) >> seat & 1)
    first = ledger.options[match.state.at] + situation
    is_player = match.state.asks == Ask.PLAYER
    for option in range(2 if is_player else answers(match)):
        ledger.offered[first + SITUATIONS * option] += is_player or weight(match, option) > 0
    ledger.taken[first + SITUATIONS * (pick != rival_of(match, seat) if is_player else pick)] += 1


def close_game(ledger: Ledger) -> None:
    """Add this game to the sums, whose first rows count all arrivals, and the next the landings."""
    for row in range(ledger.stops):
        landed, stopped = ledger.game[row], ledger.game[ledger.stops + row]
        ledger.game[row], ledger.game[ledger.stops + row] = landed + stopped, landed
    for row in range(ledger.rows):
        value, ledger.game[row] = ledger.game[row], 0
        ledger.totals[row] += value
        ledger.squares[row] += value * value
