"""Typed edits, and the least that a file must say for its rules to come out as edited."""

from collections.abc import Iterable
from typing import Any, NamedTuple, assert_never

from rulesc.diagnostics import CannotRunError
from rulesc.model.game import Json
from rulesc.model.written import KeyPath, copied, entries_in, found_at
from rulesc.source.patch import GOALS, NOT_INHERITED, has_path
from rulesc.source.scalars import is_space_map
from rulesc.text import quoted


class Put(NamedTuple):
    """Give `path` this whole value. Missing maps are made, and one past a list's end appends."""

    path: KeyPath
    value: Any


class Remove(NamedTuple):
    """What is not there is left so. In a list, the later entries move up."""

    path: KeyPath


class Reorder(NamedTuple):
    """Put these keys of a map first, in this order."""

    path: KeyPath
    keys: tuple[str, ...]


Edit = Put | Remove | Reorder


def edited(rules: Json, edits: Iterable[Edit]) -> Json:
    """Apply each edit in turn to a copy of the rules as they are after `extends`."""
    result: Json = copied(rules)
    for edit in edits:
        holder: Any = result
        for step in edit.path[:-1]:
            key = _key(holder, step, edit.path)
            if isinstance(edit, Put) and isinstance(holder, dict):
                holder.setdefault(key, {})
            holder = holder[key] if has_path(holder, (key,)) else None
            if holder is None and not isinstance(edit, Put):
                break
        else:
            _apply(edit, holder, _key(holder, edit.path[-1], edit.path))
    return result


def _apply(edit: Edit, holder: Any, key: Any) -> None:
    is_there = has_path(holder, (key,))
    match edit:
        case Put() if isinstance(holder, list) and not is_there:
            holder.append(copied(edit.value))
        case Put():
            holder[key] = copied(edit.value)
        case Remove():
            if is_there:
                del holder[key]
        case Reorder():
            if is_there:
                holder[key] = _ordered(holder[key], edit.keys)
        case _:
            assert_never(edit)


def _key(holder: Any, step: str | int, path: KeyPath) -> str | int:
    if isinstance(holder, dict):
        return str(step)
    if isinstance(holder, list) and str(step).isdecimal() and int(step) <= len(holder):
        return int(step)
    raise CannotRunError(f"These rules have no place for {quoted('.'.join(map(str, path)))}.")


def _ordered(entries: Json, keys: Iterable[str]) -> Json:
    return {key: entries[key] for key in keys if key in entries} | entries


def same(one: Any, other: Any) -> bool:
    """Compare values, whatever the order of their keys. To Python, true equals 1."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(same(one[key], other[key]) for key in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same, one, other))
    return bool(one == other) and isinstance(one, bool) == isinstance(other, bool)


def restated(own: Json, base: Json, now: Json, wanted: Json, ordered: Iterable[KeyPath]) -> Json:
    """Return what a file must hold to give `wanted`, where `own` on top of `base` gives `now`.

    The maps at the `ordered` paths take the wanted order, as far as the file has a say in it.
    """
    base = {key: value for key, value in base.items() if key not in NOT_INHERITED}
    stated = _patch(own, base, now, wanted, ())
    for path in ordered:
        if isinstance(entries := found_at(stated, path), dict):
            stated = edited(stated, [Put(path, _ordered(entries, found_at(wanted, path) or ()))])
    return stated


def _patch(own: Json, base: Json, now: Json, wanted: Json, path: KeyPath) -> Json:
    if path == ("board",) and isinstance(own.get("spaces"), list):
        return _listed_board(own, base, now, wanted)
    patch = dict(own)
    for key in now | wanted:
        here, inherited, value = (*path, key), base.get(key), wanted.get(key)
        if key in now and key in wanted and same(now[key], value):
            continue
        if (key in base) == (key in wanted) and same(inherited, value):
            patch.pop(key, None)
        elif isinstance(value, dict) and not _is_replaced_whole(here):
            mine, theirs, before = (entries_in(side.get(key)) for side in (own, base, now))
            if key not in now:
                mine, before = {}, theirs
            patch[key] = _patch(mine, theirs, before, value, here)
        else:
            patch[key] = value
    if is_space_map(path) and _rises(own) and all(key.isdecimal() for key in patch):
        return _ordered(patch, sorted(patch, key=int))
    return patch


def _listed_board(own: Json, base: Json, now: Json, wanted: Json) -> Json:
    """A list of spaces stays one while it can. It gives the size, and inherits no space."""
    spaces, apart = entries_in(wanted.get("spaces")), ("spaces", "size")
    # A list may have blank spaces, but is not padded with more.
    length = len(own["spaces"]) if wanted.get("size") == len(own["spaces"]) else len(spaces)
    numbers = [str(number) for number in range(1, length + 1)]
    unlisted, theirs, before, after = (
        {key: value for key, value in side.items() if key not in apart}
        for side in (own, base, now, wanted)
    )
    if wanted.get("size") == length and spaces.keys() <= set(numbers):
        size = {"size": len(numbers)} if "size" in own else {}
        listed = {"spaces": [spaces.get(number) for number in numbers]}
        return _patch(own, theirs, before, after, ()) | size | listed
    before |= {key: base[key] for key in apart if key in base}
    return _ordered(_patch(unlisted, base, before, wanted, ("board",)), own)


def _is_replaced_whole(path: KeyPath) -> bool:
    is_set = len(path) == 3 and path[0] == "variants" and path[2] == "set"
    return is_set or is_space_map(path[:-1]) or path in GOALS


def _rises(spaces: Json) -> bool:
    return all(map(str.isdecimal, spaces)) and list(spaces) == sorted(spaces, key=int)
