"""One difference between two versions, which can be said in any language."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, TypeAlias, TypeVar

from rulesc.model.language import ENGLISH, Language
from rulesc.model.versions import Bump
from rulesc.text import as_english, lacks_a_phrase

CHILD = "  "

T_co = TypeVar("T_co", covariant=True)


class Deferred(Generic[T_co]):
    """A way to word something, with its arguments. It waits for a language."""

    __slots__ = ("_args", "_values", "_word")

    def __init__(self, word: Callable[..., T_co], /, *args: object, **values: object) -> None:
        self._word, self._args, self._values = word, args, values

    def __call__(self, language: Language) -> T_co:
        """`word` is given the language, and then its arguments, all worded."""
        args, values = list(self._args), self._values.copy()
        for index, arg in enumerate(args):
            if isinstance(arg, Deferred):
                args[index] = arg(language)
        for name, value in self._values.items():
            if isinstance(value, Deferred):
                values[name] = value(language)
        return self._word(language, *args, **values)


Words: TypeAlias = Deferred[str] | str
Consequence: TypeAlias = Words | Deferred[list[str]]
"""One line, or several that belong together."""


def worded(value: object, language: Language) -> Any:
    return value(language) if isinstance(value, Deferred) else value


def lines_of(consequence: Consequence, language: Language) -> list[str]:
    said = worded(consequence, language)
    return [said] if isinstance(said, str) else said


def _whole_lines(consequence: Consequence, language: Language) -> list[str]:
    """What lacks the translation of a phrase is in English throughout."""
    lines = lines_of(consequence, language)
    if language.tag == ENGLISH.tag or not any(map(lacks_a_phrase, lines)):
        return lines
    return list(map(as_english, lines_of(consequence, ENGLISH.for_players(language.players))))


@dataclass(eq=False, repr=False)
class Change:
    """A cause, with its consequences beneath it. Nothing is worded until it is read."""

    id: str
    bump: Bump
    cause: Words
    beneath: tuple[Consequence, ...] = ()
    public_cause: Words | None = None
    variant: str | None = None

    @cached_property
    def message(self) -> str:
        """For reviewers, in English."""
        return str(worded(self.cause, ENGLISH))

    @cached_property
    def consequences(self) -> tuple[str, ...]:
        """One belongs beneath the last that starts with CHILD fewer times."""
        return self.consequences_in(ENGLISH)

    @property
    def for_players(self) -> str | None:
        """The message in the English patch notes, or None if players have no use for it."""
        return self.for_players_in(ENGLISH)

    def unannounced(self) -> "Change":
        """Return the same change, for reviewers alone."""
        return replace(self, public_cause=None)

    def consequences_in(self, language: Language) -> tuple[str, ...]:
        return tuple(line for each in self.beneath for line in _whole_lines(each, language))

    def for_players_in(self, language: Language) -> str | None:
        if language is ENGLISH and self.public_cause is self.cause:
            return self.message
        return None if self.public_cause is None else _whole_lines(self.public_cause, language)[0]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Change) and self._in_english() == other._in_english()

    def __hash__(self) -> int:
        return hash(self._in_english())

    def __repr__(self) -> str:
        return f"Change{self._in_english()!r}"

    def _in_english(self) -> tuple[object, ...]:
        return self.id, self.bump, self.message, self.consequences, self.for_players, self.variant
