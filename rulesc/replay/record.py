"""One turn of a match, as data: what was asked, what was answered, and what came of it."""

from typing import NamedTuple

from rulesc.engine.assemble import Origin
from rulesc.engine.program import Ask, Instruction
from rulesc.engine.state import Event, Limit, Player

MOST_TOLD = 10_000
"""Past this many steps of a turn, only its questions are kept."""


class Question(NamedTuple):
    asks: Ask
    origin: Origin
    open: tuple[int, ...]
    """The answers that a player could give, rising. Chance has none here."""
    answer: int


class Happening(NamedTuple):
    """What the engine told its witness."""

    event: Event
    seat: int
    n: int
    player: Player
    """A copy of that seat's player, at that moment."""
    pot: int
    instruction: Instruction
    """The one that ran last."""
    origin: Origin
    in_for: bool


class Turn(NamedTuple):
    round: int
    seat: int
    before: tuple[Player, ...]
    steps: tuple[Question | Happening, ...]
    after: tuple[Player, ...]
    pot: int
    """What the pot holds afterwards."""
    then: Ask
    """The next turn, the end of the game, or that this turn was cut off."""
    limit: Limit

    @property
    def winners(self) -> list[int]:
        return [seat for seat, player in enumerate(self.after) if player.has_won]
