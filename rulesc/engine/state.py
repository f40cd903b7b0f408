"""A match in progress."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated, Protocol

from rulesc.engine.program import END, MOST_THINGS, Ask, Index, Program

MOST_PLAYERS = 16
MOST_DICE = 10
MOST_GOES = 10_000
MOST_NESTED = 1_000
MOST_PASSES = 10_000
MOST_STEPS = 1_000_000
"""The most effects in a turn."""
# On top of the spaces and cards may lie a move, an `on_pass`, and a `for` for every player.
_TALLEST_STACK = MOST_NESTED + MOST_PLAYERS + 4


class Limit(IntEnum):
    """Why a turn was cut off."""

    NONE = 0
    GOES = 1
    NESTED = 2
    STEPS = 3
    PASSES = 4


class Event(IntEnum):
    """What a witness is told, with the seat that it concerns and one number."""

    EFFECT = 0
    """An instruction, `match.at`, is about to run. The number is the answer to its question."""
    LANDED = 1
    """A piece arrived on this space, and the space takes effect."""
    STOPPED = 2
    """A piece arrived on this space, and the space does not take effect."""
    STAYED = 3
    """A move of this many steps would have passed the finish."""
    SENT = 4
    """A collision or a swap put the piece on this space."""
    BONUS = 5
    RECEIVED = 6
    """The player got this many of the instruction's thing, after any cap."""
    GAVE = 7
    SHIELDED = 8
    """A shield went instead of a penalty of this much."""
    BROKE = 9
    OUT = 10
    NO_ANSWER = 11
    """A question had no answer: no option could be paid, or there was nobody to pick."""
    SKIPPED = 12
    AGAIN = 13
    ROUND_OVER = 14
    MOVES = 15
    """A move of this many steps begins."""
    PASSED = 16
    """A move stepped over this space, whose `on_pass` now runs."""
    TESTED = 17
    """The instruction's test held (1) or did not (0)."""
    SHUFFLED = 18
    MISSED = 19
    """A waiting player missed a turn."""
    FREED = 20
    STALLED = 21
    """All who are left are waiting, so play stops."""


class Witness(Protocol):
    def saw(self, match: "Match", event: Event, seat: int, n: int) -> None: ...


@dataclass(slots=True)
class Player:
    holds: Annotated[list[int], MOST_THINGS]
    """Coins, shields, and then each counter."""
    space: Index = 0
    skips: int = 0
    is_waiting: bool = False
    is_out: bool = False
    has_won: bool = False


@dataclass(slots=True)
class Frame:
    """A list of effects that is under way."""

    at: Index = END
    """Its next instruction."""
    seat: Index = 0
    """Whose effects they are. Only in a `for` is that anyone but the player whose turn it is."""
    chains: bool = False
    """Whether the space where one of its moves ends takes effect."""
    in_for: bool = False
    depth: int = 0
    """How many spaces, cards and wedges, each set off by the one before, led to it."""
    place: int = 0
    left: int = 0
    """While a move's path is walked: the last space looked at, and the steps still to go."""


@dataclass(slots=True)
class Match:
    program: Program
    witness: Witness
    players: Annotated[list[Player], MOST_PLAYERS]
    stack: Annotated[list[Frame], _TALLEST_STACK] = field(repr=False)
    drawn: list[int]
    """For each card of a deck that runs down, the copies that are set aside."""
    faces: Annotated[list[int], MOST_DICE]
    """Those of the last roll, rising."""
    height: Index = 0
    """The frames in use. The highest runs first."""
    asks: Ask = Ask.TURN
    limit: Limit = Limit.NONE
    pot: int = 0
    round: int = 1
    seat: Index = 0
    """Whose turn it is, or between turns, whose is next."""
    at: Index = END
    """The instruction that is running, or that asks the open question."""
    dice: int = 0
    """How many dice this turn's last roll had, or 0 before its first."""
    rolled: int = 0
    doubles: int = 0
    """How many of this turn's last rolls were doubles."""
    thrown: int = 0
    """The dice that have fallen so far, in the middle of a roll."""
    last_move: int = 0
    origin: Index = 0
    """Where the mover stood when this go began."""
    again: int = 0
    """The goes that this turn still owes."""
    goes: int = 0
    passes: int = 0
    steps: int = 0
    """The instructions that this turn has run, as a measure of work."""
    effects: int = 0
    """The effects that this turn has begun. One may take several instructions."""


def new_match(program: Program, witness: Witness) -> Match:
    players = [Player([0] * program.kinds) for _ in range(program.players)]
    stack = [Frame() for _ in range(_TALLEST_STACK)]
    match = Match(program, witness, players, stack, [0] * program.cards, [0] * MOST_DICE)
    restart(match)
    return match


def restart(match: Match) -> None:
    for card in range(match.program.cards):
        match.drawn[card] = 0
    restart_but_for_decks(match)


def restart_but_for_decks(match: Match) -> None:
    program = match.program
    for seat in range(program.players):
        player = match.players[seat]
        for of in range(program.kinds):
            player.holds[of] = program.things[of].starting
        player.space, player.skips = program.start, 0
        player.is_waiting = player.is_out = player.has_won = False
    match.asks, match.limit = Ask.TURN, Limit.NONE
    match.pot, match.round = program.pot, 1
    match.seat = match.height = match.thrown = match.steps = 0


def tell(match: Match, event: Event, seat: int, n: int) -> None:
    match.witness.saw(match, event, seat, n)


def push(match: Match, first: int, chains: bool, depth: int) -> Frame:
    """Run a list of effects before all that is pending, as the player whose turn it is."""
    # A list that is done gives up its frame, so that a loop does not pile them up.
    if match.height == 0 or match.stack[match.height - 1].at != END:
        match.height += 1
    frame = match.stack[match.height - 1]
    frame.at, frame.seat, frame.in_for = first, match.seat, False
    frame.chains, frame.depth = chains, depth
    if depth > MOST_NESTED and first != END:
        cut_off(match, Limit.NESTED)
    return frame


def drop_turn(match: Match) -> None:
    """End the turn early: nothing that is pending runs, and nobody goes again."""
    match.height = match.again = 0


def cut_off(match: Match, limit: Limit) -> None:
    match.asks = Ask.CUT_OFF
    match.limit = limit
