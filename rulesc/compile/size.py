"""The limit on a bundle's size.

A few lines can ask for gigabytes, through aliases, placeholders, player counts and variants. So
rules that look large are compiled on trial, counting bytes, before anything else compiles them.
"""

import json
from collections.abc import Callable, Mapping
from typing import Any

from rulesc.compile import pieces
from rulesc.diagnostics import Diagnostic, Place
from rulesc.model.game import Json
from rulesc.model.language import Language, Phrase, Quantity, TextKind
from rulesc.model.written import KeyPath, players_of, spaces_of
from rulesc.words.placeholders import game_values, placeholders_in

MAX_BYTES = 128 * 1024 * 1024

_BYTES_PER_VALUE = 40
_NEVER_QUOTED = ("text", "note", "notes")


def size_faults(
    rules: Json, variants: Mapping[str, Json], place: Callable[[KeyPath], Place]
) -> list[Diagnostic]:
    """Refuse checked rules whose bundle is too large, at the part that weighs most."""
    estimates = _estimates(rules)
    players = max(len(players_of(each)) for each in (rules, *variants.values()))
    if sum(estimates.values()) * players * (len(variants) + 1) <= MAX_BYTES:
        return []
    size, at_fault = 0, max(estimates, key=estimates.__getitem__)
    encoder = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))
    try:
        for piece in pieces("", rules, variants, _CountingEnglish):
            for chunk in encoder.iterencode(piece):
                _check(size := size + len(chunk.encode()))
            at_fault = "variants"
    except _TooLargeError:
        return [too_large(place((at_fault,)))]
    return []


def too_large(place: Place) -> Diagnostic:
    message = "With its sentences, the bundle of these rules is over the limit of 128 MB."
    hint = (
        "Every text is stored once for each number of players, and again in each variant that "
        "changes it. Shorten the longest, or put a repeated tile under tiles and use its id."
    )
    return place.error("limit", message, hint)


def _estimates(rules: Json) -> dict[str, int]:
    """Guess high at each part's bytes: every value or placeholder may quote the longest name."""
    longest, counts = _BYTES_PER_VALUE, {}
    for part in rules.items():
        letters = values = 0
        found: list[tuple[str, Any]] = [part]
        for key, value in found:
            values += 1
            if isinstance(value, str):
                # A letter takes up to four bytes.
                size = len(value) * (1 if value.isascii() else 4)
                letters, values = letters + size, values + value.count("{")
                longest = longest if key in _NEVER_QUOTED else max(longest, size)
            elif isinstance(value, dict):
                found += value.items()
            elif isinstance(value, list):
                found += ((key, each) for each in value)
        counts[part[0]] = letters, values
    estimates = {key: letters + values * longest for key, (letters, values) in counts.items()}
    # A marker's sentence may list every space.
    markers = rules["board"].get("markers", ())
    estimates["board"] += len(markers) * len(spaces_of(rules)) * len("10,000, ")
    return estimates


class _TooLargeError(Exception):
    pass


def _check(size: int) -> None:
    if size > MAX_BYTES:
        raise _TooLargeError


class _CountingEnglish(Language):
    """Stops one game's sentences at the limit, even in the middle of a sentence."""

    def __init__(self, rules: Json) -> None:
        self._players = len(players_of(rules))
        self._values = game_values(rules, players_of(rules)[0])
        self._texts: dict[str, str] = {}
        self._size = 0
        # The sentence in hand: its size, and its clauses less a first letter that may be raised.
        self._pending = 0
        self._clauses: set[int] = set()

    def say(self, phrase: Phrase, n: Quantity = None, /, **values: object) -> str:
        said = super().say(phrase, n, **values)
        given = (value for value in values.values() if isinstance(value, str))
        self._pending += len(said) - sum(len(v) for v in given if hash(v[1:]) in self._clauses)
        self._clauses.add(hash(said[1:]))
        _check(self._size + self._pending)
        return said

    def written(self, kind: TextKind, text: str, n: Quantity = None) -> str:
        if kind.endswith(("-text", "-note")):
            quoted = (str(self._values.get(name or "", "")) for name in placeholders_in(text))
            _check(sum(map(len, quoted)) * self._players)
        return text

    def finished(self, text: str) -> str:
        text = super().finished(text)
        self._size, self._pending, self._clauses = self._size + len(text), 0, set()
        _check(self._size)
        # An alias repeats a text, and one copy of it is enough.
        return self._texts.setdefault(text, text)
