"""Faults that show only in a file as it was typed, because patching would hide them."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from rulesc.model.game import Json
from rulesc.model.written import KeyPath
from rulesc.source.document import Document
from rulesc.source.finding import Finding, suggest
from rulesc.source.patch import Source, has_path
from rulesc.source.scalars import in_app, is_by_space, is_id_map, is_space_map, space_number
from rulesc.source.schema import Schema
from rulesc.source.schema_faults import schema_faults
from rulesc.text import quoted


def missing_format(document: Document, source: Source, _: Schema) -> Iterator[Finding]:
    if source.base and "format" not in document.data:
        hint = "Start the file with format: 1"
        yield Finding("missing-key", (), 'This file is missing "format".', hint)


def size_beside_list(document: Document, *_: object) -> Iterator[Finding]:
    variants = _entries(document.data, ("variants",))
    for path in (("board",), *(("variants", id, "set", "board") for id in variants)):
        board = _entries(document.data, path)
        spaces, size = board.get("spaces"), board.get("size")
        if isinstance(spaces, list) and size is not None and size != len(spaces):
            message = f"The size is {quoted(size)}, but the list has {len(spaces)} spaces."
            hint = "Leave the size out when spaces is a list."
            yield Finding("wrong-value", (*path, "size"), message, hint)


def nulls(document: Document, source: Source, schema: Schema) -> Iterator[Finding]:
    @cache
    def required() -> set[KeyPath]:
        whole = {key: value for key, value in source.data.items() if key != "extends"}
        return {fault.path for fault in schema_faults(whole, schema) if fault.id == "missing-key"}

    for path, left_empty in document.nulls.items():
        if in_app(path[:-1]) or any(isinstance(key, int) or key == "<<" for key in path):
            continue
        if path[:1] == ("variants",) and path[2:3] == ("set",) and len(path) > 3:
            yield from _removal(path, path[3:], source.data, left_empty, schema)
        elif (left_empty or not source.base) and not is_space_map(path[:-1]) and path in required():
            message = f"{quoted(path[-1])} has no value."
            yield Finding(
                "empty-value", path, message, "Give it one: the rules need it.", on_key=True
            )
        elif source.base:
            yield from _removal(path, path, source.base.data, left_empty, schema)
        elif not is_space_map(path[:-1]):
            hint = "Give it a value, or delete it."
            yield Finding(
                "empty-value", path, f"{quoted(path[-1])} has no value.", hint, on_key=True
            )


def _entries(data: Any, path: KeyPath) -> Json:
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    return data if isinstance(data, dict) else {}


def _removal(
    path: KeyPath, target: KeyPath, base: Json, left_empty: bool, schema: Schema
) -> Iterator[Finding]:
    key, parent = str(path[-1]), target[:-1]
    if has_path(base, target):
        if left_empty:
            message = f"{quoted(key)} has no value, which removes it from the rules."
            hint = "If you mean that, write null. Otherwise give it a value, or delete it."
            yield Finding("empty-value", path, message, hint, "warning", on_key=True)
        return
    if is_by_space(parent) and (number := space_number(key)) != key:
        message = f"{quoted(key)} removes nothing, because of its leading zero."
        hint = f"To leave space {number} blank, write {number}: null"
        hint = hint if is_space_map(parent) else f"Write {number}: null"
        yield Finding("no-effect", path, message, hint, "warning", on_key=True)
        return
    hint_or_none = suggest(key, _entries(base, parent), "keys there")
    if not (
        key in schema.keys or is_id_map(parent) or is_by_space(parent) or parent == ("targets",)
    ):
        message = f"{quoted(key)} is not a known key here."
        yield Finding("unknown-key", path, message, hint_or_none, on_key=True)
    elif left_empty or is_id_map(parent) or parent == ("board", "paths"):
        message = f"{quoted(key)} has no value, and there is nothing of that name to remove."
        yield Finding("empty-value", path, message, hint_or_none, "warning", on_key=True)
