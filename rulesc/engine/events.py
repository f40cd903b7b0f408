"""What an observer is told: what happened, and why. `match.rule` is the effect that caused it."""

from enum import IntEnum
from typing import NamedTuple, TypeAlias

BANK, POT = -1, -2
"""In place of a seat, as a giver or a receiver."""


class Began(NamedTuple):
    """An effect is about to run, or to ask its question."""

    seat: int


class How(IntEnum):
    STEPPED = 0
    BOUNCED = 1
    STAYED = 2
    """The move would have passed the finish."""
    NO_PLACE = 3
    """There was no such place ahead, so the piece stayed."""
    JUMPED = 4
    SWAPPED = 5
    COLLIDED = 6


class Moved(NamedTuple):
    seat: int
    origin: int
    space: int
    how: How
    steps: int
    """Those that a move asked for. Along paths, a move is told in legs, and these are one leg's."""


class Passed(NamedTuple):
    """A move stepped over a space, whose `on_pass` now runs."""

    seat: int
    space: int


class Ignored(IntEnum):
    """Why a space does not take effect."""

    NO = 0
    UNCHAINED = 1
    IN_FOR = 2
    COLLISION = 3


class Arrived(NamedTuple):
    """It follows any collision or rescue there."""

    seat: int
    space: int
    ignored: Ignored


class Met(NamedTuple):
    """A tile, a card or a wedge has come up, for the player whose turn it is."""

    holder: int
    """Its place in the program's `holders`."""


class Transferred(NamedTuple):
    giver: int
    receiver: int
    thing: int
    """Its place in a player's holdings."""
    owed: int
    given: int
    """Nobody gives more than they have."""
    received: int
    """What a cap stopped is lost."""
    is_shielded: bool
    """Whether a shield went instead of all that was owed."""
    is_bonus: bool
    giver_has: int
    receiver_has: int


class Titled(NamedTuple):
    """A space's owner or level has been set, by an effect of `seat` or by their going out."""

    seat: int
    space: int
    owner: int
    """Negative for nobody."""
    level: int
    former_owner: int


class Relocated(NamedTuple):
    marker: int
    origin: int
    space: int


class Tested(NamedTuple):
    """One test of an `if`, or what a roll needs. The first that fails decides, or else the last."""

    seat: int
    number: int
    holds: bool
    decides: bool


class Note(IntEnum):
    WILL_SKIP = 0
    SKIPPED = 1
    WAITS = 2
    MISSED = 3
    """A waiting player missed a turn."""
    FREED = 4
    GOES_AGAIN = 5
    OUT = 6
    SHUFFLED = 7
    NO_ANSWER = 8
    """No option could be paid, there was nobody to pick, or a marker had nowhere to go."""
    RETIRED = 9
    ROUND_END = 10
    """`play.round_end` begins."""


class Noted(NamedTuple):
    seat: int
    note: Note
    turns: int
    """For `WILL_SKIP`, how many more."""


class RoundEnded(NamedTuple):
    round: int


Event: TypeAlias = (
    Began
    | Moved
    | Passed
    | Arrived
    | Met
    | Transferred
    | Tested
    | Noted
    | RoundEnded
    | Titled
    | Relocated
)
