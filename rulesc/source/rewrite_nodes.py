"""Where each value stands in a file's text, to the character."""

import re
import unicodedata
from typing import Any, Literal, NamedTuple

import yaml

from rulesc.source.decode import decode

LINE_END = re.compile(r"\r\n|\r|\n")

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_GAP = re.compile(r"(?:\s|#[^\r\n]*)*")
_ANCHOR = re.compile(r"&[\w-]+")
_REST_OF_LINE = re.compile(r"[^\r\n]*")
# Decoding would write these at another length.
_JSON_ONLY = re.compile(r"(?<=\\u)[dD](?=[89a-fA-F])|[\x7f-\x9f\u2028\u2029\ufffe\uffff]")


class TextNode(NamedTuple):
    kind: Literal["scalar", "alias", "map", "list"]
    start: int
    body: int
    """Where the value itself starts, after any anchor."""
    end: int
    anchor: str | None
    is_block: bool
    items: list["Item"]


class Item(NamedTuple):
    """An entry of a map or a list. In a block, it runs to the end of its last line."""

    key: str
    start: int
    key_end: int
    value: TextNode
    end: int


def nodes_of(file: str, text: str) -> TextNode:
    """Return the top-level map of a text that is known to parse."""
    masked = _JSON_ONLY.sub("0", text) if file.lower().endswith(".json") else text
    events = yaml.parse(decode(file, masked.encode()), _Loader)
    lines = [0, *(found.end() for found in LINE_END.finditer(text)), len(text)]

    def at(mark: Any) -> int:
        return int(lines[mark.line] + mark.column)

    def past(pattern: re.Pattern[str], index: int) -> int:
        found = pattern.match(text, index)
        return found.end() if found else index

    def node(event: Any) -> TextNode:
        start, end = at(event.start_mark), at(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return TextNode("alias", start, start, end, event.anchor, False, [])
        body = past(_GAP, past(_ANCHOR, start)) if event.anchor else start
        if isinstance(event, yaml.ScalarEvent):
            if is_block := event.style in ("|", ">"):
                end = start + len(text[start:end].rstrip(" \t\r\n"))
            return TextNode("scalar", start, min(body, end), end, event.anchor, is_block, [])
        is_map, is_block = isinstance(event, yaml.MappingStartEvent), not event.flow_style
        items: list[Item] = []
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            first = node(inner)
            value = node(next(events)) if is_map else first
            key = unicodedata.normalize("NFC", getattr(inner, "value", "")) if is_map else ""
            begins, ends = first.start, value.end
            if is_block:
                begins = past(_GAP, items[-1].end) if items else body
                ends = past(_REST_OF_LINE, ends)
            items.append(Item(key, begins, first.end, value, ends))
        has_brackets = not is_block and (not items or items[0].start > body)
        end = at(inner.end_mark) if has_brackets else items[-1].end
        return TextNode(
            "map" if is_map else "list", start, body, end, event.anchor, is_block, items
        )

    return node(next(event for event in events if isinstance(event, yaml.NodeEvent)))
