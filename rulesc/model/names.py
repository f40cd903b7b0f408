"""Fills in what only a rules file names: `$values`, and the tag of a `go_to`.

This comes after all patches, and before any check, so the rules may hold anything.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from rulesc.model.game import Json
from rulesc.model.play import settings_of
from rulesc.model.written import KeyPath, entries_in

_LISTS = frozenset({"effects", "on_pass", "prizes", *settings_of("effects")})
_HOLDERS = frozenset({"tiles", "board", "decks", "wheels", "contests", "play", "assume"})
_TAG = re.compile(r"(?!start$|[0-9-]+$)[a-z0-9]+(-[a-z0-9]+)*")
_PERCENT = re.compile(r"(100|[1-9][0-9]?) ?%")


class Use(NamedTuple):
    path: KeyPath
    name: str
    """A value's id with its `$`, or a tag."""
    meanings: list[Any]
    """Sound rules give it just one."""


def filled(rules: Json, note: Callable[[Use], None] = lambda _: None) -> Json:
    """Whatever holds no name stays the very same object.

    A name in doubt becomes 1, and so does a value that is faulty itself.
    """
    values, tagged = entries_in(rules.get("values")), cache(lambda: _tagged(rules))

    def meaning(path: KeyPath, name: str) -> Any:
        if name.startswith("$"):
            meanings = [values[name[1:]]] if name[1:] in values else []
        elif path[-1] == "go_to" and _TAG.fullmatch(name):
            meanings = tagged()[name]
        else:
            return name
        note(Use(path, name, meanings))
        return meanings[0] if meanings and _is_a_value(meanings[0]) else 1

    def fill(value: Any, path: KeyPath, in_effects: bool) -> Any:
        if isinstance(value, str):
            return meaning(path, value) if in_effects else value
        new = value
        for key, old in enumerate(value) if isinstance(value, list) else value.items():
            if isinstance(old, dict):
                # The app's own data is none of ours.
                if key == "app" and not in_effects and not _holds_ids(path):
                    continue
                inner = fill(old, (*path, key), in_effects)
            elif isinstance(old, list | str) and (
                in_effects or (key in _LISTS and type(old) is list)
            ):
                inner = fill(old, (*path, key), True)
            elif key == "spaces" and isinstance(old, list):
                inner = fill(old, (*path, key), False)
            else:
                continue
            if inner is not old:
                new = value.copy() if new is value else new
                new[key] = inner
        return new

    parts = {key: part for key, part in rules.items() if key in _HOLDERS and isinstance(part, dict)}
    changed = {
        key: new for key, part in parts.items() if (new := fill(part, (key,), False)) is not part
    }
    return rules | changed if changed else rules


def _is_a_value(value: object) -> bool:
    return type(value) is int or (isinstance(value, str) and bool(_PERCENT.fullmatch(value)))


def _holds_ids(path: KeyPath) -> bool:
    own = path[1:] if path[0] == "assume" else path
    return len(own) == 1 or (len(own) == 3 and own[0] in ("decks", "wheels"))


def _tagged(rules: Json) -> dict[str, list[int]]:
    numbers, tiles = defaultdict(list), entries_in(rules.get("tiles"))
    for number, held in entries_in(entries_in(rules.get("board")).get("spaces")).items():
        tags = entries_in(tiles.get(held) if isinstance(held, str) else held).get("tags")
        if isinstance(tags, list) and number.isdecimal() and len(number) <= 10:
            for tag in set(map(str, tags)):
                numbers[tag].append(int(number))
    return numbers
