"""A game's rules for one number of players, as tables of whole numbers."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated, TypeAlias

from rulesc.engine.geometry import Overshoot

Index: TypeAlias = Annotated[int, "never negative"]
"""A place in a list. Compiled code is quicker for knowing that it does not count from the end."""

END = 0
"""Where the last instruction of a list leads. Instruction 0 never runs."""


class Op(IntEnum):
    MOVE_BY = 0
    MOVE = 1
    GO_TO = 2
    ROLL = 3
    IF_ROLLED = 4
    GAIN = 5
    EVERYONE_GAINS = 6
    LOSE = 7
    SPEND = 8
    SHIELD = 9
    DRAW = 10
    CHOICE = 11
    GO_AGAIN = 12
    SKIP_TURNS = 13


class Ask(IntEnum):
    """What a match waits for."""

    NOTHING = 0
    TURN = 1
    """Only the word to start the next turn."""
    FACE = 2
    CARD = 3
    OPTION = 4
    OVER = 5
    CUT_OFF = 6


class Collision(IntEnum):
    SHARE = 0
    BUMP = 1
    BOTH_TO_START = 2


@dataclass(slots=True)
class Instruction:
    op: Op
    next: Index
    n: int = 0
    """An amount, a count, a distance or a space."""
    otherwise: Index = END
    """Where a test leads that does not hold."""
    asks: Ask = Ask.NOTHING
    first: Index = 0
    count: int = 0
    """It has `count` of the program's entries, from `first`."""
    is_even: bool = False
    """Whether every answer to its question is always as likely as any other."""


@dataclass(slots=True)
class Entry:
    """A face, a card, an option, or a number that a test looks for."""

    value: int = 0
    """The number, or an option's cost."""
    weight: int = 1
    effects: Index = END


@dataclass(slots=True)
class Program:
    players: int
    size: int
    start: int
    finish: int
    starting_coins: int
    start_bonus: int
    turn: Index
    rounds: int
    """0 for no limit."""
    chain: bool
    collision: Collision
    overshoot: Overshoot
    out_at_zero: bool
    spaces: list[Index]
    """The first instruction of each position."""
    code: list[Instruction]
    entries: list[Entry]
