"""A game's rules for one number of players, as tables of whole numbers."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated, TypeAlias

from rulesc.engine.geometry import Overshoot

Index: TypeAlias = Annotated[int, "never negative"]
"""A place in a list. Compiled code is quicker for knowing that it does not count from the end."""

END = 0
"""Where the last instruction of a list leads. Instruction 0 never runs."""
WALK = 1
"""Instruction 1 is always `Op.WALK`."""

COINS, SHIELDS = 0, 1
"""The first of the things that a player holds. The counters follow, in order."""
MOST_THINGS = 34
MOST_HELD = 10**15


class Op(IntEnum):
    MOVE_BY = 0
    MOVE = 1
    MOVE_ROLLED = 2
    MOVE_AGAIN = 3
    ADVANCE = 4
    GO_TO = 5
    WALK = 6
    """Goes on along a move's path, after a space's `on_pass`."""
    SWAP = 7
    ROLL = 8
    GAIN = 9
    EVERYONE_GAINS = 10
    LOSE = 11
    SPEND = 12
    TAKE = 13
    PAY = 14
    SHIELD = 15
    DRAW = 16
    SPIN = 17
    CHOICE = 18
    FOR = 19
    GO_AGAIN = 20
    SKIP_TURNS = 21
    WAIT = 22
    APP_EFFECT = 23
    IF = 24


class Test(IntEnum):
    HAS = 0
    AT = 1
    ROLLED = 2
    SHOWS = 3
    DOUBLES = 4
    FROM_ROUND = 5
    RICHEST = 6
    POOREST = 7


class Who(IntEnum):
    OTHERS = 0
    EVERYONE = 1
    NEXT = 2
    RICHEST = 3
    POOREST = 4
    LEADER = 5
    CHOSEN = 6
    POT = 7


class Ask(IntEnum):
    """What a match waits for."""

    NOTHING = 0
    TURN = 1
    """Only the word to start the next turn."""
    FACE = 2
    """Of one die. A roll of several asks once for each."""
    CARD = 3
    WEDGE = 4
    OPTION = 5
    PLAYER = 6
    OVER = 7
    CUT_OFF = 8


class Collision(IntEnum):
    SHARE = 0
    BUMP = 1
    BOTH_TO_START = 2
    SWAP = 3
    RETURN = 4


@dataclass(slots=True)
class Instruction:
    op: Op
    next: Index
    n: int = 0
    """An amount, a count, a distance, a space, or how many dice are rolled."""
    of: Index = COINS
    """The thing that it moves or tests."""
    is_percent: bool = False
    who: Who = Who.OTHERS
    test: Test = Test.HAS
    otherwise: Index = END
    """Where a test leads that does not hold; or the list that a `for` runs."""
    asks: Ask = Ask.NOTHING
    first: Index = 0
    count: int = 0
    """It has `count` of the program's entries, from `first`."""
    is_even: bool = False
    """Whether every answer to its question is always as likely as any other."""
    runs_down: bool = False
    """Whether its deck sets drawn cards aside."""
    begins_effect: bool = False
    """Whether it is the first instruction of an effect in the rules."""


@dataclass(slots=True)
class Entry:
    """A face, a card, a wedge, an option or one of its costs; or a number to look for."""

    value: int = 0
    of: Index = COINS
    weight: int = 1
    effects: Index = END
    chains: bool = False
    """Whether the space where a card's move ends takes effect."""
    first: Index = 0
    count: int = 0
    """An option's costs are `count` other entries, from `first`."""


@dataclass(slots=True)
class Space:
    effects: Index = END
    chains: bool = False
    on_pass: Index = END
    to_next: int = 1
    """The steps from here to the next space that does something to those who pass it."""


@dataclass(slots=True)
class Thing:
    """Coins, shields or a counter."""

    starting: int
    most: int
    goal: int
    """Whoever holds this many wins. Without a goal it is out of reach."""


@dataclass(slots=True)
class Program:
    players: int
    size: int
    start: int
    finish: int
    start_bonus: int
    pot: int
    turn: Index
    rounds: int
    """0 for no limit."""
    collision: Collision
    overshoot: Overshoot
    out_at_zero: bool
    has_passing: bool
    has_waiting: bool
    cards: int
    """The first entries are the cards of the decks that run down."""
    kinds: int
    things: Annotated[list[Thing], MOST_THINGS]
    ranks: int
    ranking: Annotated[list[Index], MOST_THINGS]
    spaces: list[Space]
    code: list[Instruction]
    entries: list[Entry]
