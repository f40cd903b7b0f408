"""The things that can happen to a player. `type` is the effect's name in a bundle."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias, assert_never


@dataclass(frozen=True)
class Amount:
    """A listed amount, and what it pays with each number of players."""

    listed: int
    pays: Mapping[int, int]


@dataclass(frozen=True)
class Transfer:
    type: Literal["gain", "everyone_gains", "lose", "spend"]
    amount: Amount


@dataclass(frozen=True)
class Count:
    type: Literal["shield", "go_again", "skip_turns"]
    count: int


@dataclass(frozen=True)
class Move:
    type: ClassVar[str] = "move"
    spaces: int


@dataclass(frozen=True)
class MoveBy:
    type: ClassVar[str] = "move_by"
    die: str


@dataclass(frozen=True)
class GoTo:
    type: ClassVar[str] = "go_to"
    space: int


@dataclass(frozen=True)
class Draw:
    type: ClassVar[str] = "draw"
    deck: str


@dataclass(frozen=True)
class Choice:
    type: ClassVar[str] = "choice"
    options: tuple["Effects", ...]


@dataclass(frozen=True)
class Roll:
    type: ClassVar[str] = "roll"
    die: str
    needs: tuple[int, ...]
    then: "Effects"
    otherwise: "Effects"


Effect: TypeAlias = Transfer | Count | Move | MoveBy | GoTo | Draw | Choice | Roll
Effects: TypeAlias = tuple[Effect, ...]

_HOLD_NO_EFFECTS = (Transfer, Count, Move, MoveBy, GoTo, Draw)


def walk(effects: Effects) -> Iterator[Effect]:
    """Yield every effect in order, those inside choices and rolls included."""
    for effect in effects:
        yield effect
        if isinstance(effect, _HOLD_NO_EFFECTS):
            continue
        if isinstance(effect, Choice):
            for option in effect.options:
                yield from walk(option)
        elif isinstance(effect, Roll):
            yield from walk(effect.then + effect.otherwise)
        else:
            assert_never(effect)


def cost(option: Effects, players: int) -> int:
    """Return the coins that a player must hold to pick this option of a choice."""
    return sum(
        e.amount.pays[players] for e in option if isinstance(e, Transfer) and e.type == "spend"
    )
