"""A fault in the rules that does not yet know its file and line."""

from collections.abc import Iterable
from typing import NamedTuple

from rulesc.diagnostics import Severity
from rulesc.model.written import KeyPath
from rulesc.text import closest, listing, quoted


class Finding(NamedTuple):
    id: str
    path: KeyPath
    message: str
    hint: str | None = None
    severity: Severity = "error"
    on_key: bool = False


def suggest(typed: str, known: Iterable[str], plural: str) -> str | None:
    """Return "Did you mean ...?", or else a hint that lists what there is."""
    names = list(known)
    if near := closest(typed, names):
        return f"Did you mean {quoted(near)}?"
    return f"The {plural} are: {listing(names, most=35)}." if names else None


def owner(path: KeyPath) -> str:
    """Name the tile, card, space or other part that `path` lies in, to start a sentence."""
    match path:
        case ("tiles", id, *_):
            return f"The tile {quoted(id)}"
        case ("decks", _, "cards", id, *_):
            return f"The card {quoted(id)}"
        case ("decks", id, *_):
            return f"The deck {quoted(id)}"
        case ("wheels", _, "wedges", id, *_) | ("assume", "wheels", _, "wedges", id, *_):
            return f"The wedge {quoted(id)}"
        case ("wheels", id, *_) | ("assume", "wheels", id, *_):
            return f"The wheel {quoted(id)}"
        case ("counters", id, *_):
            return f"The counter {quoted(id)}"
        case ("contests", id, *_):
            return f"The contest {quoted(id)}"
        case ("board", "markers", id, *_):
            return f"The marker {quoted(id)}"
        case ("values", id, *_):
            return f"The value {quoted(id)}"
        case ("play", "round_end", *_):
            return "The end of a round"
        case ("play", "goal" | "ranking" as key, *_):
            return f"The {key}"
        case ("words", "coins", *_):
            return "The word for coins"
        case ("dice", id, *_) | ("assume", "dice", id, *_):
            return f"The die {quoted(id)}"
        case ("board", "spaces", number, *_):
            return f"Space {str(number)[:20]}"
        case ("variants", id, *_):
            return f"The variant {quoted(id)}"
        case ("page", "sections", int(index), *_):
            return f"Section {index + 1} of the page"
        case ("play", "turn", *_):
            return "The turn"
        case ("play", "first", *_):
            return "The roll for first player"
        case (key, *_):
            return quoted(key)
    return "This file"
