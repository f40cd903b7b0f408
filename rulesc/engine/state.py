"""A match in progress."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated, NamedTuple, TypeAlias

from rulesc.engine.events import Event, Met
from rulesc.engine.program import END, MOST_MARKERS, Ask, Index, Program, Rule
from rulesc.model.movement import NOWHERE
from rulesc.model.things import MOST_THINGS

NOBODY = -3
MOST_PLAYERS = 16
MOST_DICE = 10
MOST_GOES = 10_000
MOST_LINKS = 1_000
MOST_PASSES = 10_000
MOST_EFFECTS = 1_000_000
# On top of the spaces and cards may lie a move, an `on_pass`, each player's `for` and its move.
_TALLEST_STACK = MOST_LINKS + MOST_PLAYERS + 6


class Ending(IntEnum):
    NONE = 0
    FINISH = 1
    GOAL = 2
    LAST_LEFT = 3
    NONE_LEFT = 4
    ROUNDS = 5
    ALL_WAITING = 6
    WON = 7
    ALL_RETIRED = 8
    TOO_MANY_GOES = 9
    TOO_MANY_LINKS = 10
    TOO_MANY_EFFECTS = 11
    TOO_MANY_PASSES = 12

    @property
    def is_cut_off(self) -> bool:
        return self in LIMITS


LIMITS = {
    Ending.TOO_MANY_GOES: f"{MOST_GOES:,} goes",
    Ending.TOO_MANY_LINKS: f"{MOST_LINKS:,} spaces, cards and wedges that each set off the next",
    Ending.TOO_MANY_EFFECTS: f"{MOST_EFFECTS:,} effects",
    Ending.TOO_MANY_PASSES: f"{MOST_PASSES:,} runs of on_pass",
}
"""What a turn that was cut off had had."""


@dataclass(slots=True)
class Player:
    holdings: Annotated[list[int], MOST_THINGS]
    """As `things_of` lists them."""
    space: int = 0
    skips: int = 0
    is_waiting: bool = False
    is_out: bool = False
    has_won: bool = False
    is_retired: bool = False
    """Such a player `is_out` too, but is still ranked."""

    def copy(self) -> "Player":
        flags = self.is_waiting, self.is_out, self.has_won, self.is_retired
        return Player(self.holdings[:], self.space, self.skips, *flags)


@dataclass(slots=True)
class Table:
    """What everyone at the table can see."""

    players: Annotated[list[Player], MOST_PLAYERS]
    faces: Annotated[list[int], MOST_DICE]
    """Those of the last roll, rising."""
    drawn: list[int]
    """For each card of a deck that runs down, the copies that are set aside."""
    owners: list[int]
    """For each space, a seat or `NOBODY`."""
    levels: list[int]
    markers: Annotated[list[int], MOST_MARKERS]
    pot: int = 0
    round: int = 1
    seat: Index = 0
    """Whose turn it is, or between turns, whose is next."""
    ending: Ending = Ending.NONE
    dice: int = 0
    """How many dice this turn's last roll had, or 0 before its first."""
    rolled: int = 0
    doubles: int = 0
    """How many of this turn's last rolls were doubles."""
    thrown: int = 0
    """The dice that have fallen so far, in the middle of a roll."""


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
    links: int = 0
    """How many spaces, cards and wedges, each set off by the one before, led to it."""
    place: int = 0
    left: int = 0
    """While a move's path is walked: the last space looked at, and the steps still to go."""
    route: Index = 0
    """For an advance along paths, where its table of distances starts."""
    passing: int = NOWHERE
    """The space whose `on_pass` this is, or is part of."""


@dataclass(slots=True)
class State(Table):
    stack: Annotated[list[Frame], _TALLEST_STACK] = field(default_factory=list)
    height: Index = 0
    """The frames in use. The highest runs first."""
    asks: Ask = Ask.TURN
    at: Index = END
    """The instruction that is running, or that asks the open question."""
    last_move: int = 0
    origin: int = 0
    """Where the mover stood when this go began."""
    again: int = 0
    """The goes that this turn still owes."""
    goes: int = 0
    passes: int = 0
    effects: int = 0
    steps: int = 0
    """The instructions that this turn has run, as a measure of work."""
    placed: int = 0
    """A bit for each seat that has a place in the contest that is under way."""
    is_round_end: bool = False
    muted: Index = 0
    """A holder that does nothing for now, to see what it is worth. A copy does not know."""


Observer: TypeAlias = Callable[["Match", Event], None]


class Match(NamedTuple):
    program: Program
    state: State
    observer: Observer | None

    @property
    def table(self) -> Table:
        return self.state

    @property
    def rule(self) -> Rule:
        """The effect that is running, or that ran last."""
        return self.program.rules[self.state.at]

    @property
    def here(self) -> int:
        """The space that is "here" to the effect that is running."""
        return here(self.state, running(self.state))

    @property
    def steps_left(self) -> int:
        """Those still to go, at a junction or after a leg."""
        return running(self.state).left


def tell(match: Match, event: Event) -> None:
    if match.observer:
        match.observer(match, event)


def make_room(state: State, height: int) -> None:
    """Compiled code has its whole stack from the start."""
    while len(state.stack) < height:
        state.stack.append(Frame())


def seat_players(program: Program, state: State) -> None:
    for seat in range(program.players):
        player = state.players[seat]
        for of in range(program.kinds):
            player.holdings[of] = program.things[of].starting
        player.space, player.skips = program.routes.start, 0
        player.is_waiting = player.is_out = player.has_won = player.is_retired = False
    for space in range(program.lots):
        state.owners[space], state.levels[space] = NOBODY, 0
    for marker in range(program.marks):
        state.markers[marker] = program.markers[marker]
    state.pot = program.pot


def restart(program: Program, state: State) -> None:
    seat_players(program, state)
    for card in range(program.cards):
        state.drawn[card] = 0
    state.asks, state.ending, state.round = Ask.TURN, Ending.NONE, 1
    state.seat = state.height = state.thrown = state.steps = 0
    state.is_round_end = False


def copy_state(program: Program, old: State, new: State) -> None:
    """Copy only what this game, and this turn, use."""
    for seat in range(program.players):
        was, player = old.players[seat], new.players[seat]
        for of in range(program.kinds):
            player.holdings[of] = was.holdings[of]
        player.space, player.skips, player.is_waiting = was.space, was.skips, was.is_waiting
        player.is_out, player.has_won = was.is_out, was.has_won
        player.is_retired = was.is_retired
    for space in range(program.lots):
        new.owners[space], new.levels[space] = old.owners[space], old.levels[space]
    for marker in range(program.marks):
        new.markers[marker] = old.markers[marker]
    for die in range(program.dice):
        new.faces[die] = old.faces[die]
    for card in range(program.cards):
        new.drawn[card] = old.drawn[card]
    make_room(new, old.height)
    for height in range(old.height):
        pending, frame = old.stack[height], new.stack[height]
        frame.at, frame.seat, frame.links = pending.at, pending.seat, pending.links
        frame.chains, frame.in_for = pending.chains, pending.in_for
        frame.place, frame.left = pending.place, pending.left
        frame.route, frame.passing = pending.route, pending.passing
    new.placed, new.is_round_end = old.placed, old.is_round_end
    new.pot, new.round, new.seat, new.ending = old.pot, old.round, old.seat, old.ending
    new.dice, new.rolled, new.doubles, new.thrown = old.dice, old.rolled, old.doubles, old.thrown
    new.height, new.asks, new.at = old.height, old.asks, old.at
    new.last_move, new.origin, new.again = old.last_move, old.origin, old.again
    new.goes, new.passes, new.effects, new.steps = old.goes, old.passes, old.effects, old.steps


def push(state: State, first: int, chains: bool, links: int) -> Frame:
    """Run a list of effects before all that is pending, as the player whose turn it is."""
    # A list that is done gives up its frame, so that a loop does not pile them up.
    if state.height == 0 or state.stack[state.height - 1].at != END:
        state.height += 1
        make_room(state, state.height)
    frame = state.stack[state.height - 1]
    frame.at, frame.seat, frame.in_for = first, state.seat, False
    frame.chains, frame.links, frame.passing = chains, links, NOWHERE
    if links > MOST_LINKS and first != END:
        end(state, Ending.TOO_MANY_LINKS)
    return frame


def meet(match: Match, holder: int, first: int, chains: bool, links: int) -> Frame:
    """Run the effects of a tile, a card or a wedge."""
    tell(match, Met(holder))
    return push(match.state, END if holder == match.state.muted else first, chains, links)


def here(state: State, frame: Frame) -> int:
    return state.players[frame.seat].space if frame.passing == NOWHERE else frame.passing


def running(state: State) -> Frame:
    return state.stack[state.height - 1]


def drop_turn(state: State) -> None:
    """End the turn early: nothing that is pending runs, and nobody goes again."""
    state.height = state.again = 0


def end(state: State, ending: Ending) -> None:
    state.asks, state.ending = Ask.ENDED, ending
