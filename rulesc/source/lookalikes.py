"""Characters that word processors and other keyboards put in place of YAML's own."""

import re

from rulesc.diagnostics import Diagnostic, Place
from rulesc.source.decode import character_name

_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\uff0d"
_BULLETS = "\u2022\u25e6\u00b7"
_FULL_WIDTH = {code + 0xFEE0: chr(code) for code in range(ord("!"), ord("~") + 1)}
_PLAIN = _FULL_WIDTH | dict.fromkeys(map(ord, _DASHES), "-")
_PUNCTUATION = re.compile(
    rf"(?P<dash>[{_DASHES}{_BULLETS}])(?=\s*[a-z{{\[])"
    r"|\w[\w-]*(?:(?P<colon>[\uff1a\ufe55\ua789])|:(?P<space>[^\S \t\n]))"
)
_AFTER_HYPHEN = re.compile(r"(?: *- )* *-(?P<gap>[^\S \t\n]|[\u200b-\u200d\u2060\ufeff])")
_MESSAGES = {
    "gap": ("This hyphen is followed by {}.", "Type an ordinary space there."),
    "dash": ("This entry starts with {}, not a hyphen.", 'Type "-" and a space there.'),
    "colon": ("This key ends in {}, not an ordinary colon.", 'Type ":" and a space there.'),
    "space": ("This colon is followed by {}.", "Type an ordinary space there."),
}


def named(character: str) -> str:
    name = character_name(character)
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"


def as_ascii(text: str) -> str:
    """Return `text` with ordinary hyphens, spaces and digits for those that only look so."""
    return re.sub(r"\s", " ", text.translate(_PLAIN)).strip()


def false_punctuation(place: Place) -> Diagnostic | None:
    """Look for a false dash, colon or space in the key or entry that starts at `place`."""
    found = _AFTER_HYPHEN.match(place.source_line)
    # A text that began above may go on with a hyphen, before the key in question.
    if not found or found.end() < place.column:
        found = _PUNCTUATION.match(place.source_line, place.column - 1)
    if not found or not (kind := found.lastgroup):
        return None
    message, hint = _MESSAGES[kind]
    place = place._replace(column=found.start(kind) + 1, width=1)
    return place.error("character", message.format(named(found[kind])), hint)
