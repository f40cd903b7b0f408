"""A match in progress."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated, Protocol

from rulesc.engine.program import END, Ask, Index, Program

MOST_PLAYERS = 16
MOST_HELD = 10**15
MOST_GOES = 10_000
MOST_NESTED = 1_000
MOST_STEPS = 1_000_000
_TALLEST_STACK = MOST_NESTED + 2


class Limit(IntEnum):
    """Why a turn was cut off."""

    NONE = 0
    GOES = 1
    NESTED = 2
    STEPS = 3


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
    """A collision put the piece on this space."""
    BONUS = 5
    COINS = 6
    """An effect gave this many, or if it is negative took them."""
    SHIELDED = 7
    """A shield went instead of a penalty of this much."""
    BROKE = 8
    OUT = 9
    NO_OPTION = 10
    SKIPPED = 11
    AGAIN = 12
    ROUND_OVER = 13


class Witness(Protocol):
    def saw(self, match: "Match", event: Event, seat: int, n: int) -> None: ...


@dataclass(slots=True)
class Player:
    space: Index = 0
    coins: int = 0
    shields: int = 0
    skips: int = 0
    is_out: bool = False
    has_won: bool = False


@dataclass(slots=True)
class Frame:
    """A list of effects that is under way."""

    at: Index = END
    """Its next instruction."""
    chains: bool = False
    """Whether the space where one of its moves ends takes effect."""
    depth: int = 0
    """How many spaces and cards, each set off by the one before, led to it."""


@dataclass(slots=True)
class Match:
    program: Program
    witness: Witness
    players: Annotated[list[Player], MOST_PLAYERS]
    stack: Annotated[list[Frame], _TALLEST_STACK] = field(repr=False)
    height: Index = 0
    """The frames in use. The highest runs first."""
    asks: Ask = Ask.TURN
    limit: Limit = Limit.NONE
    round: int = 1
    seat: Index = 0
    """Whose turn it is, or between turns, whose is next."""
    at: Index = END
    """The instruction that is running, or that asks the open question."""
    rolled: int = 0
    again: int = 0
    """The goes that this turn still owes."""
    goes: int = 0
    steps: int = 0
    """The instructions that this turn has run."""


def new_match(program: Program, witness: Witness) -> Match:
    players = [Player() for _ in range(program.players)]
    match = Match(program, witness, players, [Frame() for _ in range(_TALLEST_STACK)])
    restart(match)
    return match


def restart(match: Match) -> None:
    for seat in range(match.program.players):
        player = match.players[seat]
        player.space = match.program.start
        player.coins = match.program.starting_coins
        player.shields = player.skips = 0
        player.is_out = player.has_won = False
    match.asks = Ask.TURN
    match.limit = Limit.NONE
    match.round = 1
    match.seat = match.height = match.steps = 0


def tell(match: Match, event: Event, seat: int, n: int) -> None:
    match.witness.saw(match, event, seat, n)


def push(match: Match, first: int, chains: bool, depth: int) -> None:
    """Run a list of effects before all that is pending."""
    if first == END:
        return
    # A list that is done gives up its frame, so that a loop does not pile them up.
    if match.height == 0 or match.stack[match.height - 1].at != END:
        match.height += 1
    frame = match.stack[match.height - 1]
    frame.at, frame.chains, frame.depth = first, chains, depth
    if depth > MOST_NESTED:
        cut_off(match, Limit.NESTED)


def drop_turn(match: Match) -> None:
    """End the turn early: nothing that is pending runs, and nobody goes again."""
    match.height = match.again = 0


def cut_off(match: Match, limit: Limit) -> None:
    match.asks = Ask.CUT_OFF
    match.limit = limit
