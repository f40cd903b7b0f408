"""Turns `--set path=value` into a patch like any other."""

import re
from collections.abc import Sequence
from typing import Any

from rulesc.diagnostics import CannotRunError, Place, RulesError, fails
from rulesc.model.game import Json
from rulesc.model.names import Use, filled
from rulesc.model.written import KeyPath, entries_in
from rulesc.source.aliases import sharing
from rulesc.source.document import Document
from rulesc.source.finding import suggest
from rulesc.source.patch import Source, has_path
from rulesc.source.scalars import is_by_space, is_id_map, is_space_map, lists_text, space_number
from rulesc.source.syntax import MAX_DEPTH
from rulesc.text import quoted

_FIXED = ("format", "version", "extends", "variants")
_FORM = "Write path=value, as in balance.reward_percent=40 or tiles.prize.effects.0.gain=20"


def keys_of(path: str) -> tuple[str, ...]:
    """Split a dotted path. A key of `assume.choices` is such a path itself, and stays whole."""
    keys = path.split(".", 2 if path.startswith("assume.choices.") else -1)
    if is_by_space(tuple(keys[:2])) and keys[2:]:
        keys[2] = space_number(keys[2])
    return tuple(keys)


def with_edits(source: Source, edits: Sequence[str]) -> Source:
    """Apply edits as if they were typed into the file, where an alias follows its anchor.

    A place that has an edit of its own keeps that.
    """
    named = [keys_of(edit.partition("=")[0].strip()) for edit in edits]
    written = source
    for edit, keys in zip(edits, named, strict=True):
        others = [path for path in sharing(written, keys) if path not in named]
        source = with_edit(source, edit, [path for path in others if path[0] not in _FIXED])
    _refuse_unused_values(written.data, source.data)
    return source


def _refuse_unused_values(before: Json, after: Json) -> None:
    """A misspelt name would make a new value, and change nothing."""
    known = entries_in(before.get("values"))
    if added := [id for id in entries_in(after.get("values")) if id not in known]:
        uses: list[Use] = []
        filled(after, uses.append)
        if idle := [id for id in added if all(use.name != f"${id}" for use in uses)]:
            message = f"These rules have no value {quoted(idle[0])}."
            raise CannotRunError(message, suggest(idle[0], known, "values"))


def with_edit(source: Source, edit: str, also: Sequence[tuple[str, ...]] = ()) -> Source:
    path, equals, text = edit.partition("=")
    keys = keys_of(path.strip())
    if not equals or not text.strip() or not all(keys) or len(keys) > MAX_DEPTH:
        raise CannotRunError(f"{quoted(edit)} is not an edit.", _FORM)
    if keys[0] in _FIXED:
        hint = "Add --variant ID, and give the path as in the base rules."
        raise CannotRunError(f'"{keys[0]}" cannot be set.', hint if keys[0] == "variants" else None)
    _refuse_wrong_side(source.data, keys)
    place = Place("--set", 1, len(path) + 2, len(text), edit)

    def locate(_: KeyPath, on_key: bool) -> Place:
        return Place("--set", 1, 1, len(path), edit) if on_key else place

    # To remove one use of a value leaves the others.
    is_removal = _value(keys, text, place) is None
    for each in [keys] if is_removal else [keys, *also]:
        patch = _edited(source.data, each, _value(each, text, place), (), whole=False)
        source = source.patched(patch, locate)
    return source


def _refuse_wrong_side(rules: Json, keys: tuple[str, ...]) -> None:
    """Catch an edit to an assumption that the rules override, or inside what is only assumed."""
    if keys[0] == "assume" and len(keys) > 2 and has_path(rules, keys[1:3]):
        message = f"The rules state {'.'.join(keys[1:3])} themselves, so assuming it does nothing."
        raise CannotRunError(message, f"Set {'.'.join(keys[1:])} instead.")
    is_assumed = has_path(rules, ("assume", *keys[:2])) and not has_path(rules, keys[:2])
    is_part = (keys[0] == "wheels" and keys[2:]) or (keys[0] == "dice" and keys[2:] == ("count",))
    if is_assumed and (is_part or any(key.isdigit() for key in keys[2:])):
        message = f"{'.'.join(keys[:2])} is only assumed."
        raise CannotRunError(message, f"Set assume.{'.'.join(keys)} instead.")


def _value(keys: tuple[str, ...], text: str, place: Place) -> Any:
    """Read the value under its own key, which decides whether 1984 is text."""
    key, parent = re.sub(r"\W", "_", keys[-1]), keys[:-1]
    if is_id_map(parent):
        key = "id"
    elif lists_text(parent) and not is_id_map(parent[:-1]):
        key = "name"
    try:
        document = Document("--set", f"{key}: {text}".encode(errors="replace"))
        faults = document.diagnostics
    except RulesError as error:
        faults = list(error.diagnostics)
    if fails(faults):
        raise RulesError(place.error(fault.id, fault.message, fault.hint) for fault in faults)
    return document.data[key]


def _edited(data: Any, keys: tuple[str, ...], value: Any, path: KeyPath, whole: bool) -> Any:
    """Return a patch. Within a list or a space, which are replaced whole, it is a full copy."""
    if not keys:
        return value
    key, rest, where = keys[0], keys[1:], quoted(".".join(map(str, path)))
    if isinstance(data, list):
        if key not in map(str, range(len(data))):
            hint = "Entries of a list count from 0, as in effects.0.gain"
            raise CannotRunError(f"The list {where} has no entry {quoted(key)}.", hint)
        entry = _edited(data[int(key)], rest, value, (*path, key), whole=True)
        return [*data[: int(key)], *([] if entry is None else [entry]), *data[int(key) + 1 :]]
    if not isinstance(data, dict):
        raise CannotRunError(f"{where} is {quoted(data)}, which has no {quoted(key)} in it.")
    if value is None and key not in data:
        raise CannotRunError(f"There is no {quoted(key)} to remove.", suggest(key, data, "keys"))
    inner = _edited(data.get(key, {}), rest, value, (*path, key), whole or is_space_map(path))
    if not whole:
        return {key: inner}
    return {k: v for k, v in (data | {key: inner}).items() if v is not None}
