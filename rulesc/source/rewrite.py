"""Makes a file say something else, and leaves every character that need not change."""

import codecs
import json
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Any, NamedTuple

from rulesc.model.game import Json
from rulesc.model.written import KeyPath
from rulesc.source.decode import characters
from rulesc.source.rewrite_data import same
from rulesc.source.rewrite_nodes import LINE_END, Item, TextNode, nodes_of
from rulesc.source.rewrite_values import after_colon, double_quoted, inline, key_of
from rulesc.source.scalars import is_by_space, space_number

_KINDS = {"map": dict, "list": list}


class Rewritten(NamedTuple):
    content: bytes
    split: dict[KeyPath, str]
    """The places that followed an anchor and no longer do, each with the anchor's name."""


def rewritten(file: str, content: bytes, old: Json, new: Json) -> Rewritten:
    """Change the content of a file that holds `old` to hold `new`, in its own encoding."""
    text = characters(file, content)
    top = nodes_of(file, text)
    writer = _Rewriter(text, is_json=file.lower().endswith(".json"))
    text = f"{text[: top.start]}{writer.kept(top, old, new, ())}{text[top.end :]}"
    encoding: str = json.detect_encoding(content)
    if encoding in ("utf-16", "utf-32"):
        # These write the machine's byte order, which may not be the file's.
        order = "le" if content.startswith(codecs.BOM_LE) else "be"
        text, encoding = f"\ufeff{text}", f"{encoding}-{order}"
    return Rewritten(text.encode(encoding), writer.split)


class _Entry(NamedTuple):
    """An entry of the new map or list, and the index of the item that it is written over."""

    key: str | int
    was: int | None
    old: Any
    new: Any


class _Rewriter:
    def __init__(self, text: str, is_json: bool) -> None:
        self._text = text
        self._is_json = is_json
        self._line_end = found[0] if (found := LINE_END.search(text)) else "\n"
        self._anchors: dict[str | None, Any] = {}
        """What each anchor that has been written so far now holds."""
        self.split: dict[KeyPath, str] = {}

    def kept(self, node: TextNode, old: Any, new: Any, path: KeyPath) -> str | None:
        """Return the node's text with `new` in it, or None if it must be written afresh."""
        if node.kind == "alias":
            holds = node.anchor in self._anchors and _identical(self._anchors[node.anchor], new)
            if not holds:
                self.split[path] = str(node.anchor)
            return self._text[node.start : node.end] if holds else None
        if node.kind == "scalar":
            body = self._scalar(node, old, new)
        elif not isinstance(new, _KINDS[node.kind]) or (bool(new) != bool(node.items)):
            body = None
        elif node.is_block:
            body = self._block(node, old, new, path)
        else:
            body = self._flow(node, old, new, path)
        if body is not None and node.anchor:
            self._anchors[node.anchor] = new
        elif node.anchor:
            self._anchors.pop(node.anchor, None)
        return None if body is None else self._text[node.start : node.body] + body

    def _scalar(self, node: TextNode, old: Any, new: Any) -> str | None:
        written = self._text[node.body : node.end]
        if same(old, new):
            return written
        if isinstance(new, dict | list) or node.is_block or not written:
            return None
        if isinstance(new, str) and written[0] == '"':
            return double_quoted(new)
        if isinstance(new, str) and written[0] == "'" and new.isprintable():
            return "'" + new.replace("'", "''") + "'"
        return inline(new, self._is_json)

    def _entries(self, node: TextNode, old: Any, new: Any, path: KeyPath) -> Iterator[_Entry]:
        if isinstance(new, list):
            yield from _aligned(old, new)
            return
        spelled = space_number if is_by_space(path) else str
        items = {
            item.key if item.key in old else spelled(item.key): index
            for index, item in enumerate(node.items)
        }
        keys, merged = list(new), self._merged(node, items, old, new)
        if merged is not None:
            # What a merge brings needs no line, and the lines that are there keep their order.
            added = [key for key in new if key not in merged or not same(merged[key], new[key])]
            keys = list(dict.fromkeys([*(k for k in items if k in new or k == "<<"), *added]))
        if "<<" in items and "<<" not in old:
            parted = [key for key in keys if key not in items and key in old]
            value = node.items[items["<<"]].value
            anchors = [
                each.anchor
                for each in (value, *(item.value for item in value.items))
                if each.kind == "alias"
            ]
            self.split |= {(*path, key): str(anchors[0]) for key in parted if anchors}
        if not path and "$schema" in items:
            keys.insert(items["$schema"], "$schema")
        for key in keys:
            yield _Entry(key, items.get(key), old.get(key), new.get(key))

    def _merged(self, node: TextNode, items: dict[str, int], old: Json, new: Json) -> Json | None:
        """Return what the map's `<<` brings, if that can stay."""
        if "<<" not in items or "<<" in old:
            return None
        value = node.items[items["<<"]].value
        merged: Json = {}
        for source in [item.value for item in value.items] if value.kind == "list" else [value]:
            brought = self._anchors.get(source.anchor) if source.kind == "alias" else None
            if not isinstance(brought, dict):
                return None
            merged |= {key: held for key, held in brought.items() if key not in merged}
        order = [
            k
            for key in items
            if key in new or key == "<<"
            for k in (merged if key == "<<" else [key])
        ]
        return merged if list(dict.fromkeys([*order, *new])) == list(new) else None

    def _item(self, node: TextNode, entry: _Entry, path: KeyPath) -> str:
        text, here, new = self._text, (*path, entry.key), entry.new
        item = None if entry.was is None else node.items[entry.was]
        is_map = node.kind == "map"
        if item and is_map and entry.old is None is new and item.key in ("<<", "$schema"):
            return text[item.start : item.end]
        tail = text[item.value.end : item.end] if item else ""
        if item and (value := self.kept(item.value, entry.old, new, here)) is not None:
            return text[item.start : item.value.start] + value + tail
        if not is_map:
            return ("- " if node.is_block else "") + inline(new, self._is_json, True) + tail
        key = text[item.start : item.key_end] if item else key_of(str(entry.key), self._is_json)
        if not node.is_block:
            return f"{key}: {inline(new, self._is_json)}"
        spelled = after_colon(new, here, self._new_line(node.body))
        first, line_end, rest = spelled.partition(self._line_end)
        return f"{key}:{first}{tail}{line_end}{rest}"

    def _block(self, node: TextNode, old: Any, new: Any, path: KeyPath) -> str:
        """The comments above an entry move with it, and stay if it is removed."""
        new_line = self._new_line(node.body)
        above = [new_line, *self._gaps(node.items)]
        entries = list(self._entries(node, old, new, path))
        staying, left, parts = {entry.was for entry in entries}, "", []
        for index, gap in enumerate(above):
            if index in staying:
                above[index], left = left + gap, ""
            elif "#" in gap:
                left += gap.rstrip()
        for entry in entries:
            apart = new_line if path else self._line_end + new_line
            parts += [apart if entry.was is None else above[entry.was]]
            parts += [self._item(node, entry, path)]
        return "".join([*parts, left]).lstrip()

    def _flow(self, node: TextNode, old: Any, new: Any, path: KeyPath) -> str:
        if not node.items:
            return self._text[node.body : node.end]
        opening = self._text[node.body : node.items[0].start]
        closing = self._text[node.items[-1].end : node.end]
        gaps = self._gaps(node.items)
        comma = "," + (self._new_line(node.items[0].start) if LINE_END.search(opening) else " ")
        entries, parts = list(self._entries(node, old, new, path)), []
        for entry in entries:
            after = comma if entry.was is None or entry.was == len(gaps) else gaps[entry.was]
            parts += [self._item(node, entry, path), after]
        if not opening and len(entries) > 1:
            opening, closing = "{", "}"
        return opening + "".join(parts[:-1]) + closing

    def _gaps(self, items: list[Item]) -> list[str]:
        return [self._text[one.end : other.start] for one, other in pairwise(items)]

    def _new_line(self, index: int) -> str:
        """Return what leads to the column of `index` on a new line."""
        start = index
        while start and self._text[start - 1] not in "\r\n":
            start -= 1
        before = self._text[start:index]
        return self._line_end + (before if before.isspace() else " " * len(before))


def _identical(one: Any, other: Any) -> bool:
    return repr(one) == repr(other)


def _aligned(old: list[Any], new: list[Any]) -> Iterator[_Entry]:
    """Pair each entry with the one that it was, so that its comments stay with it."""
    runs = [("replace", 0, len(old), 0, len(new))]
    if len(old) != len(new):
        runs = list(SequenceMatcher(None, list(map(repr, old)), list(map(repr, new))).get_opcodes())
    for _, start, stop, first, last in runs:
        for was, index in enumerate(range(first, last), start):
            if was < stop:
                yield _Entry(index, was, old[was], new[index])
            else:
                yield _Entry(index, None, None, new[index])
