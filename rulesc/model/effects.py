"""The things that can happen to a player. `type` is the effect's name in a bundle."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import ClassVar, Literal, TypeAlias, assert_never

from rulesc.model.conditions import Condition
from rulesc.model.value import Value


class Amount(Value):
    """A listed amount, and what it pays with each number of players."""

    listed: int
    pays: Mapping[int, int]


Who: TypeAlias = Literal[
    "others", "everyone", "next", "richest", "poorest", "leader", "chosen", "owner"
]
Party: TypeAlias = Who | Literal["pot"]
"""The other side of a payment."""


class Counted(Value):
    """So many of one counter."""

    id: str
    count: int


class Tagged(Value):
    """The next space with a tag, or with a `count` of 2 the one after it."""

    tag: str
    count: int


class Transfer(Value):
    """Coins change hands. Its row in the table of forms says between whom."""

    type: str
    amount: Amount
    party: Party | None = None


class PercentTransfer(Value):
    verb: str
    percent: int
    party: Party | None = None

    @property
    def type(self) -> str:
        return f"{self.verb}_percent"


class CounterTransfer(Value):
    verb: str
    counter: Counted
    party: Who | None = None

    @property
    def type(self) -> str:
        return f"{self.verb}_counter"


Payment: TypeAlias = Transfer | PercentTransfer | CounterTransfer


class Factor(Value):
    """What an amount is multiplied by."""

    of: Literal["counter", "rolled", "round", "level", "owned"]
    id: str | None = None
    """The counter's."""


class Per(Value):
    """A payment whose amount is for each of something."""

    each: Transfer | CounterTransfer
    per: Factor

    @property
    def type(self) -> str:
        return f"{self.each.type}_per"

    @property
    def party(self) -> Party | None:
        return self.each.party


class Count(Value):
    type: Literal["shield", "go_again", "skip_turns"]
    count: int


class Move(Value):
    type: ClassVar[str] = "move"
    spaces: int


class MoveBy(Value):
    type: ClassVar[str] = "move_by"
    die: str


class GoTo(Value):
    type: ClassVar[str] = "go_to"
    space: int


class Draw(Value):
    type: ClassVar[str] = "draw"
    deck: str


class Choice(Value):
    type: ClassVar[str] = "choice"
    options: tuple["Effects", ...]


class Roll(Value):
    type: ClassVar[str] = "roll"
    die: str
    needs: tuple[int, ...]
    then: "Effects"
    otherwise: "Effects"


class RollOnly(Value):
    type: ClassVar[str] = "roll_remember"
    die: str


class MoveRolled(Value):
    type: ClassVar[str] = "move_rolled"


class MoveAgain(Value):
    type: ClassVar[str] = "move_again"


class AdvanceTo(Value):
    type: ClassVar[str] = "advance_to"
    space: int


class AdvanceToTag(Value):
    type: ClassVar[str] = "advance_to_tag"
    place: Tagged


class Swap(Value):
    type: ClassVar[str] = "swap"
    who: Who


class For(Value):
    type: ClassVar[str] = "for"
    who: Who
    do: "Effects"


class If(Value):
    type: ClassVar[str] = "if"
    tests: tuple[Condition, ...]
    then: "Effects"
    otherwise: "Effects"


class Spin(Value):
    type: ClassVar[str] = "spin"
    wheel: str


class Wait(Value):
    type: ClassVar[str] = "wait"


class AppEffect(Value):
    type: ClassVar[str] = "app_effect"
    id: str


class Claim(Value):
    type: ClassVar[str] = "claim"


class Upgrade(Value):
    type: ClassVar[str] = "upgrade"
    levels: int


class Free(Value):
    type: ClassVar[str] = "free"


class Relocate(Value):
    type: ClassVar[str] = "relocate"
    marker: str


class Compete(Value):
    type: ClassVar[str] = "contest"
    contest: str


class Win(Value):
    type: ClassVar[str] = "win"


class Retire(Value):
    type: ClassVar[str] = "retire"


Simple: TypeAlias = (
    Payment | Count | Move | MoveBy | MoveRolled | MoveAgain
    | GoTo | AdvanceTo | AdvanceToTag | Swap | RollOnly | Draw | Spin | Wait | AppEffect
    | Per | Claim | Upgrade | Free | Relocate | Compete | Win | Retire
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


def unmultiplied(effect: Effect) -> Effect:
    """Return the payment that a `Per` holds, or any other effect as it is."""
    return effect.each if isinstance(effect, Per) else effect


def costs(option: Effects, players: int) -> dict[str, int]:
    """Return the fixed part of what an option costs: `coins`, and counters by id."""
    total: Counter[str] = Counter()
    for effect in option:
        if isinstance(effect, Transfer) and effect.type == "spend":
            total["coins"] += effect.amount.pays[players]
        elif isinstance(effect, CounterTransfer) and effect.verb == "spend":
            total[effect.counter.id] += effect.counter.count
    return dict(total)
