"""The tests of an `if`. `key` is a test's name in a rules file, and `type` in a bundle."""

from typing import ClassVar, Literal, TypeAlias, get_args

from rulesc.model.value import Value


class Has(Value):
    key: ClassVar[str] = "has"
    type: ClassVar[str] = "has"
    of: str
    """`coins`, `shields` or a counter's id."""
    count: int


class At(Value):
    key: ClassVar[str] = "at"
    type: ClassVar[str] = "at"
    space: int


class AtTag(Value):
    key: ClassVar[str] = "at"
    type: ClassVar[str] = "at_tag"
    tag: str


class Rolled(Value):
    key: ClassVar[str] = "rolled"
    type: ClassVar[str] = "rolled"
    totals: tuple[int, ...]


class Shows(Value):
    key: ClassVar[str] = "shows"
    type: ClassVar[str] = "shows"
    faces: tuple[int, ...]


class Doubles(Value):
    key: ClassVar[str] = "doubles"
    type: ClassVar[str] = "doubles"
    count: int


class FromRound(Value):
    key: ClassVar[str] = "from_round"
    type: ClassVar[str] = "from_round"
    round: int


class Is(Value):
    key: ClassVar[str] = "is"
    type: ClassVar[str] = "is"
    rank: Literal["richest", "poorest"]


class Owner(Value):
    key: ClassVar[str] = "owner"
    type: ClassVar[str] = "owner"
    who: Literal["nobody", "player", "other"]


class Level(Value):
    key: ClassVar[str] = "level"
    type: ClassVar[str] = "level"
    level: int


class Owned(Value):
    key: ClassVar[str] = "owned"
    type: ClassVar[str] = "owned"
    count: int


class MarkerHere(Value):
    key: ClassVar[str] = "marker"
    type: ClassVar[str] = "marker"
    marker: str


Condition: TypeAlias = (
    Has | At | AtTag | Rolled | Shows | Doubles | FromRound | Is
    | Owner | Level | Owned | MarkerHere
)  # fmt: skip

CONDITIONS: dict[str, type[Condition]] = {kind.type: kind for kind in get_args(Condition)}
TEST_KEYS = tuple(dict.fromkeys(kind.key for kind in CONDITIONS.values()))
