"""The tests of an `if`. `key` is a test's name in a rules file, and `type` in a bundle."""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias, get_args


@dataclass(frozen=True)
class Has:
    key: ClassVar[str] = "has"
    type: ClassVar[str] = "has"
    of: str
    """`coins`, `shields` or a counter's id."""
    count: int


@dataclass(frozen=True)
class At:
    key: ClassVar[str] = "at"
    type: ClassVar[str] = "at"
    space: int


@dataclass(frozen=True)
class AtTag:
    key: ClassVar[str] = "at"
    type: ClassVar[str] = "at_tag"
    tag: str


@dataclass(frozen=True)
class Rolled:
    key: ClassVar[str] = "rolled"
    type: ClassVar[str] = "rolled"
    totals: tuple[int, ...]


@dataclass(frozen=True)
class Shows:
    key: ClassVar[str] = "shows"
    type: ClassVar[str] = "shows"
    faces: tuple[int, ...]


@dataclass(frozen=True)
class Doubles:
    key: ClassVar[str] = "doubles"
    type: ClassVar[str] = "doubles"
    count: int


@dataclass(frozen=True)
class FromRound:
    key: ClassVar[str] = "from_round"
    type: ClassVar[str] = "from_round"
    round: int


@dataclass(frozen=True)
class Is:
    key: ClassVar[str] = "is"
    type: ClassVar[str] = "is"
    rank: Literal["richest", "poorest"]


Condition: TypeAlias = Has | At | AtTag | Rolled | Shows | Doubles | FromRound | Is

CONDITIONS: dict[str, type[Condition]] = {kind.type: kind for kind in get_args(Condition)}
TEST_KEYS = tuple(dict.fromkeys(kind.key for kind in CONDITIONS.values()))
