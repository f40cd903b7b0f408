"""The table of the play settings: each one's key, type, default and meaning.

The compiler, the bundle's reader, the diff, the words, the sheets and the schemas derive from it.
"""

from enum import IntEnum
from typing import Annotated, Literal, NamedTuple

from rulesc.model.effects import Effects


class Word(IntEnum):
    """One of a setting's values. The engine holds the number, and the rules write `word`."""

    @property
    def word(self) -> str:
        return self.name.lower()


class Collision(Word):
    SHARE = 0
    BUMP = 1
    BOTH_TO_START = 2
    SWAP = 3
    RETURN = 4


class Overshoot(Word):
    FINISH = 0
    STAY = 1
    BOUNCE = 2


class AtZero(Word):
    STAY = 0
    OUT = 1


class AtFinish(Word):
    WIN = 0
    RETIRE = 1


class FirstRoll(NamedTuple):
    die: str
    needs: tuple[int, ...]


class Goal(NamedTuple):
    of: str
    """`coins` or a counter's id."""
    amount: int


class Setting(NamedTuple):
    kind: Literal["effects", "roll", "count", "limit", "flag", "goal", "ids"] | type[Word]
    """A count starts from 1, and a limit from 0."""
    topic: str
    """Completes "The rule for ... changes."."""
    about: str
    """Its description in the schemas."""
    needs: Literal["track", "coins"] | None = None
    """Without this it does nothing."""


_TURN = Setting("effects", "a turn", "What a player does on a turn, such as [move_by: die].")
_FIRST = Setting(
    "roll", "who goes first", "The roll for first player: all roll until exactly one succeeds."
)
_ROUNDS = Setting(
    "count",
    "the number of rounds",
    "On a ring: the game ends after this many rounds, and the ranking decides who wins.",
)
_CHAIN = Setting(
    "flag",
    "moves made by tiles and cards",
    "true runs a space's effects after a tile or card moved the piece there. Default: false.",
)
_COLLISION = Setting(
    Collision,
    "pieces that meet",
    "When a piece arrives on another: share the space (default), bump the other to Start, send "
    "both to Start, swap the other to where the mover stood, or return the mover there.",
)
_OVERSHOOT = Setting(
    Overshoot,
    "passing the finish",
    "On a track, a move past the finish: finishes (default), is not made, or bounces back.",
    needs="track",
)
_AT_ZERO = Setting(
    AtZero,
    "running out of {many}",
    "A player left with no coins stays in (default) or is out.",
    needs="coins",
)
_WINS_NEEDED = Setting(
    "count", "winning a match", "The games that a player must win to take the match. Default: 1."
)
_GOAL = Setting(
    "goal",
    "winning at once",
    "Whoever reaches this wins at once: coins or one counter, such as {stars: 5}.",
)
_RANKING = Setting(
    "ids",
    "who wins after the last round",
    "What decides the winner after the last round, or when all have retired: the most of the "
    "first, then of the next. Each is coins, a counter, or owned for spaces. Default: [coins].",
)
_MAX_SHIELDS = Setting(
    "limit", "holding shields", "The most shields that a player can hold. Any more are lost."
)
_ROUND_END = Setting(
    "effects",
    "the end of a round",
    "What happens after the last turn of each round, such as [contest: minigame].",
)
_AT_FINISH = Setting(
    AtFinish,
    "reaching the finish",
    "Whoever reaches the finish wins (default), or retires and is ranked when all have.",
    needs="track",
)


class Play(NamedTuple):
    """The play settings, with a default for each that the rules leave unsaid."""

    turn: Annotated[Effects, _TURN] = ()
    first: Annotated[FirstRoll | None, _FIRST] = None
    rounds: Annotated[int | None, _ROUNDS] = None
    chain: Annotated[bool, _CHAIN] = False
    collision: Annotated[Collision, _COLLISION] = Collision.SHARE
    overshoot: Annotated[Overshoot, _OVERSHOOT] = Overshoot.FINISH
    at_zero: Annotated[AtZero, _AT_ZERO] = AtZero.STAY
    wins_needed: Annotated[int, _WINS_NEEDED] = 1
    goal: Annotated[Goal | None, _GOAL] = None
    ranking: Annotated[tuple[str, ...], _RANKING] = ("coins",)
    max_shields: Annotated[int | None, _MAX_SHIELDS] = None
    round_end: Annotated[Effects, _ROUND_END] = ()
    at_finish: Annotated[AtFinish, _AT_FINISH] = AtFinish.WIN


SETTINGS: dict[str, Setting] = {
    key: hint.__metadata__[0] for key, hint in Play.__annotations__.items()
}
DEFAULTS = Play()


def settings_of(*kinds: str) -> tuple[str, ...]:
    return tuple(key for key, setting in SETTINGS.items() if setting.kind in kinds)
