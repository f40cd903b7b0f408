"""Phrases, and the language in which they are said. This one is English."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, TypeAlias, get_args

from rulesc.text import sentence_case

Quantity: TypeAlias = int | Sequence[int] | None
"""What a phrase counts: a number, or one for each number of players."""

TextKind: TypeAlias = Literal[
    "game-name",
    "game-title",
    "site-title",
    "tile-name",
    "tile-text",
    "tile-note",
    "deck-name",
    "card-name",
    "card-text",
    "card-note",
    "wheel-name",
    "wedge-name",
    "wedge-text",
    "wedge-note",
    "marker-name",
    "contest-name",
    "tag",
    "variant-name",
    "variant-text",
    "section-heading",
    "section-text",
    "release-notes",
    "withdrawal-reason",
]
TEXT_KINDS: tuple[str, ...] = get_args(TextKind)

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


@dataclass(frozen=True, eq=False)
class Phrase:
    """A whole piece of English with named arguments, which a translation replaces.

    {n} is the number counted. English can also spell it as {word}, or as an {ordinal}.
    """

    text: str
    plural: str | None = None
    note: str | None = None
    """For translators, where the phrase is unclear alone."""
    context: str | None = None
    """Tells apart two phrases that only English words alike."""
    nouns: tuple[Mapping[str, str], ...] | None = None
    """The nouns with which rulesc's own catalogues hold it, if not the usual ones."""
    runs_on: str | None = None
    """The placeholder of a clause that another follows, for which a language may have a form."""


class Language:
    """English, in which phrases and rules are written. A translation overrides it."""

    tag = "en"
    name = "English"
    """As its own speakers write it."""
    direction: Literal["ltr", "rtl"] = "ltr"
    players: int | None = None
    """If set, a change is told for this number of players, and not as "20 / 20 / 19"."""

    def for_players(self, players: int | None) -> "Language":
        narrowed = copy(self)
        narrowed.players = players
        return narrowed

    def say(self, phrase: Phrase, n: Quantity = None, /, **values: object) -> str:
        if n is None:
            return phrase.text.format_map(values)
        if (one := only(n)) is None:
            values["n"] = values["word"] = self.count(n)
            return (phrase.plural or phrase.text).format_map(values)
        text = phrase.text if one == 1 else phrase.plural or phrase.text
        if "{ordinal}" in text:
            values["ordinal"] = ordinal(one)
        values["n"], values["word"] = self.number(one), spelled(one)
        return text.format_map(values)

    def pattern(self, phrase: Phrase, n: int | None = None, /, **nouns: str) -> str:
        """Return the form for `n` with only its nouns filled in. A real brace is doubled."""
        text = phrase.text if n in (None, 1) else phrase.plural or phrase.text
        known = {slot: re.sub("[{}]", r"\g<0>\g<0>", noun) for slot, noun in nouns.items()}
        return re.sub(r"\{(\w+)\}", lambda found: known.get(found[1], found[0]), text)

    def written(self, kind: TextKind, text: str, n: Quantity = None) -> str:
        """Return a designer's own words, with any placeholders still in them.

        `n` is given if they state one amount.
        """
        return text

    def capitalised(self, text: str) -> str:
        """Return `text` as it starts a sentence."""
        return sentence_case(text)

    def finished(self, text: str) -> str:
        """Return a rule as a bundle holds it. Normalised pieces may not be so once joined."""
        return unicodedata.normalize("NFC", text.strip())

    def number(self, n: int | Decimal) -> str:
        """Four digits are still read at a glance."""
        if isinstance(n, Decimal):
            return f"{n:f}"
        return f"{n:,}" if abs(n) >= 10_000 else str(n)

    def count(self, values: int | Sequence[object]) -> str:
        """Return "20 / 20 / 19", or one value if it holds for every number of players."""
        if isinstance(values, int):
            return self.number(values)
        shown = [self.number(value) if isinstance(value, int) else str(value) for value in values]
        return shown[0] if len(set(shown)) == 1 else " / ".join(shown)


ENGLISH = Language()


def only(n: int | Sequence[int]) -> int | None:
    """Return the number that holds for every number of players, if there is one."""
    if isinstance(n, int):
        return n
    return n[0] if len(set(n)) == 1 else None


def spelled(n: int) -> str:
    return _NUMBERS[n] if 0 <= n < len(_NUMBERS) else ENGLISH.number(n)


def ordinal(n: int) -> str:
    if 2 <= n <= 10:
        return _ORDINALS[n - 2]
    ending = "th" if 11 <= n % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(n % 10, "th")
    return ENGLISH.number(n) + ending
