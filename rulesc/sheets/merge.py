"""Joins what the sheets changed since their export with what the draft changed meanwhile."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from rulesc.model.game import Json
from rulesc.model.written import KeyPath
from rulesc.sheets.view import SETS
from rulesc.source.scalars import is_space_map

ABSENT: Any = object()


class Conflict(NamedTuple):
    path: KeyPath
    exported: Any
    draft: Any
    sheet: Any


def merged(base: Any, draft: Any, sheet: Any, conflicts: list[Conflict], path: KeyPath = ()) -> Any:
    if _same(sheet, base, path) or _same(sheet, draft, path):
        return draft
    if _same(draft, base, path):
        return sheet
    # A tile on a space may have come from another, so there the parts are not comparable.
    if not is_space_map(path[:-1]):
        if base is ABSENT and (len(path) == 1 or path == ("board", "paths")):
            base = {}
        if comparable(base, draft, path) and comparable(base, sheet, path):
            if isinstance(base, dict):
                return _maps(base, draft, sheet, conflicts, path)
            sides = enumerate(zip(base, draft, sheet, strict=True))
            return [merged(b, d, s, conflicts, (*path, n)) for n, (b, d, s) in sides]
    conflicts.append(Conflict(path, base, draft, sheet))
    return draft


def comparable(old: Any, new: Any, path: KeyPath) -> bool:
    """Say whether the parts of two values stand for the same things."""
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and path[-1] not in SETS
    if isinstance(old, dict) and isinstance(new, dict):
        is_effect = bool(path) and isinstance(path[-1], int)
        return not is_effect or old.keys() == new.keys()
    return False


def is_ordered(path: KeyPath) -> bool:
    return len(path) == 3 and path[::2] in (("decks", "cards"), ("wheels", "wedges"))


def _same(one: Any, other: Any, path: KeyPath) -> bool:
    """Python's maps are equal in any order, but decks and wheels are not."""
    if one != other or not isinstance(one, dict):
        return bool(one == other)
    if is_ordered(path):
        return list(one) == list(other)
    if len(path) < 3 and path[:1] in ((), ("decks",), ("wheels",)):
        return all(_same(one[key], other[key], (*path, key)) for key in one)
    return True


def _maps(base: Json, draft: Json, sheet: Json, conflicts: list[Conflict], path: KeyPath) -> Json:
    keys = _order(base, draft, sheet, conflicts, path) if is_ordered(path) else draft | sheet
    values = {
        key: merged(
            base.get(key, ABSENT), draft.get(key, ABSENT), sheet.get(key, ABSENT),
            conflicts, (*path, key),
        )
        for key in keys
    }  # fmt: skip
    return {key: value for key, value in values.items() if value is not ABSENT}


def _order(
    base: Json, draft: Json, sheet: Json, conflicts: list[Conflict], path: KeyPath
) -> list[str]:
    was, ours, theirs = (
        [key for key in side if key in base and key in draft and key in sheet]
        for side in (base, draft, sheet)
    )
    if was not in (ours, theirs) and ours != theirs:
        conflicts.append(Conflict(path, was, ours, theirs))
    leading, other = (draft, sheet) if theirs == was else (sheet, draft)
    # What only the other side has stays before whatever follows it there.
    before: dict[str, list[str]] = {}
    waiting: list[str] = []
    for key in other:
        if key in leading:
            before[key], waiting = waiting, []
        else:
            waiting.append(key)
    return [each for key in leading for each in (*before.get(key, ()), key)] + waiting


def differences(old: Any, new: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    """Yield the smallest values that differ. One that is gone is ABSENT."""
    if old == new:
        return
    if not comparable(old, new, path):
        yield path, new
    elif isinstance(old, list):
        for index, (was, now) in enumerate(zip(old, new, strict=True)):
            yield from differences(was, now, (*path, index))
    else:
        for key in old | new:
            yield from differences(old.get(key, ABSENT), new.get(key, ABSENT), (*path, key))
