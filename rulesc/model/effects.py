"""The things that can happen to a player. `type` is the effect's name in a bundle."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias, assert_never

from rulesc.model.conditions import Condition


@dataclass(frozen=True)
class Amount:
    """A listed amount, and what it pays with each number of players."""

    listed: int
    pays: Mapping[int, int]


Who: TypeAlias = Literal["others", "everyone", "next", "richest", "poorest", "leader", "chosen"]
Party: TypeAlias = Who | Literal["pot"]
"""The other side of a `take` or a `pay`."""


@dataclass(frozen=True)
class Counted:
    """So many of one counter."""

    id: str
    count: int


@dataclass(frozen=True)
class Tagged:
    """The next space with a tag, or with a `count` of 2 the one after it."""

    tag: str
    count: int


@dataclass(frozen=True)
class Transfer:
    type: Literal["gain", "everyone_gains", "lose", "spend", "take", "pay"]
    amount: Amount
    party: Party | None = None


@dataclass(frozen=True)
class PercentTransfer:
    verb: Literal["gain", "lose", "take", "pay"]
    percent: int
    party: Party | None = None

    @property
    def type(self) -> str:
        return f"{self.verb}_percent"


@dataclass(frozen=True)
class CounterTransfer:
    verb: Literal["gain", "lose", "spend", "take", "pay"]
    counter: Counted
    party: Who | None = None

    @property
    def type(self) -> str:
        return f"{self.verb}_counter"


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


@dataclass(frozen=True)
class RollOnly:
    type: ClassVar[str] = "roll_remember"
    die: str


@dataclass(frozen=True)
class MoveRolled:
    type: ClassVar[str] = "move_rolled"


@dataclass(frozen=True)
class MoveAgain:
    type: ClassVar[str] = "move_again"


@dataclass(frozen=True)
class AdvanceTo:
    type: ClassVar[str] = "advance_to"
    space: int


@dataclass(frozen=True)
class AdvanceToTag:
    type: ClassVar[str] = "advance_to_tag"
    place: Tagged


@dataclass(frozen=True)
class Swap:
    type: ClassVar[str] = "swap"
    who: Who


@dataclass(frozen=True)
class For:
    type: ClassVar[str] = "for"
    who: Who
    do: "Effects"


@dataclass(frozen=True)
class If:
    type: ClassVar[str] = "if"
    tests: tuple[Condition, ...]
    then: "Effects"
    otherwise: "Effects"


@dataclass(frozen=True)
class Spin:
    type: ClassVar[str] = "spin"
    wheel: str


@dataclass(frozen=True)
class Wait:
    type: ClassVar[str] = "wait"


@dataclass(frozen=True)
class AppEffect:
    type: ClassVar[str] = "app_effect"
    id: str


Simple: TypeAlias = (
    Transfer | PercentTransfer | CounterTransfer | Count | Move | MoveBy | MoveRolled | MoveAgain
    | GoTo | AdvanceTo | AdvanceToTag | Swap | RollOnly | Draw | Spin | Wait | AppEffect
)  # fmt: skip
"""The effects that hold no others."""

Effect: TypeAlias = Simple | Choice | Roll | If | For
Effects: TypeAlias = tuple[Effect, ...]


def lists_in(effect: Effect) -> tuple[Effects, ...]:
    if isinstance(effect, Simple):
        return ()
    match effect:
        case Choice(options):
            return options
        case Roll() | If():
            return effect.then, effect.otherwise
        case For(_, do):
            return (do,)
    assert_never(effect)


def walk(effects: Effects) -> Iterator[Effect]:
    """Yield every effect in order, those inside others included."""
    for effect in effects:
        yield effect
        for inner in lists_in(effect):
            yield from walk(inner)


def costs(option: Effects, players: int) -> dict[str, int]:
    """Return what a player must hold to pick this option: `coins`, and counters by id."""
    total: Counter[str] = Counter()
    for effect in option:
        if isinstance(effect, Transfer) and effect.type == "spend":
            total["coins"] += effect.amount.pays[players]
        elif isinstance(effect, CounterTransfer) and effect.verb == "spend":
            total[effect.counter.id] += effect.counter.count
    return dict(total)
