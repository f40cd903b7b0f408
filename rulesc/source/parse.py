"""From YAML or JSON text to plain data.

PyYAML supplies only the events. Its own loader follows YAML 1.1, where `No` is false and 010
is eight, and it drops a repeated key in silence.
"""

import re
import unicodedata
from functools import cached_property
from typing import Any, NamedTuple, NoReturn

import yaml
from yaml import AliasEvent, MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent

from rulesc.diagnostics import Diagnostic, Place, RulesError
from rulesc.model.game import Json
from rulesc.model.written import KeyPath
from rulesc.source import syntax
from rulesc.source.json_slips import json_slip
from rulesc.source.lookalikes import false_punctuation
from rulesc.source.scalars import (
    MAY_TAKE_TEXT,
    NULLS,
    fits_json,
    in_app,
    is_by_space,
    is_payment,
    is_space_map,
    lists_text,
    looks_like_a_code,
    looks_like_thousands,
    space_number,
    takes_text,
    typed,
)
from rulesc.source.syntax import MAX_DEPTH, MAX_VALUES, OVER_LIMIT

_MAX_FAULTS = 100
_MERGE_KEY = ("tag:yaml.org,2002:merge", "<<")

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_GLUED_COMMENT = re.compile(r"[ \t]+(#[^\s#].*)")

Span = tuple[int, int, int | None]
"""A line and a column from 0, and the column where the value ends if that is on the same line."""


class _Anchor(NamedTuple):
    event: Any
    value: Any
    path: KeyPath
    values: int
    height: int


class Parser:
    """Reads one file. Places cost time, so they are kept only `with_spans`."""

    def __init__(self, file: str, text: str, with_spans: bool = False) -> None:
        self.file = file
        self.lines = text.split("\n")
        self.diagnostics: list[Diagnostic] = []
        self.nulls: dict[KeyPath, bool] = {}
        """The keys that hold null, and whether each was left empty rather than spelled out."""
        self.spans: dict[tuple[KeyPath, bool], Span] = {}
        self.aliases: dict[KeyPath, KeyPath] = {}
        self._with_spans = with_spans
        self._has_comments = re.search(r"#[^\s#]", text) is not None
        self._next = _Loader(text).get_event
        self._anchors: dict[str, _Anchor] = {}
        self._unused_anchors: dict[str, Any] = {}
        self._values = 0

    def parse(self) -> Json:
        """Return the file's top-level map, or raise RulesError if it cannot be read."""
        try:
            return self._document()
        except yaml.MarkedYAMLError as error:
            fault = self._json_slip or syntax.explain(error, self.file, self.lines)
            raise RulesError(
                [*(d for d in self.diagnostics if d.line < fault.line), fault]
            ) from None

    @cached_property
    def _json_slip(self) -> Diagnostic | None:
        return json_slip(self.file, "\n".join(self.lines))

    def _refuse_slips(self, event: Any) -> None:
        """Unquoted words, where no text belongs, are often punctuation that went wrong."""
        if not event.value.isascii() and (fault := false_punctuation(self._at(event))):
            raise RulesError([*self.diagnostics, fault])
        if (" " in event.value or "/" in event.value) and self._json_slip:
            raise RulesError([*self.diagnostics, self._json_slip])

    def place(self, span: Span) -> Place:
        line, column, end = span
        source = self.lines[min(line, len(self.lines) - 1)]
        width = (len(source) if end is None else end) - column
        return Place(self.file, line + 1, column + 1, max(1, width), source)

    def _at(self, event: Any) -> Place:
        return self.place(_span(event))

    def _report(self, diagnostic: Diagnostic) -> None:
        self.diagnostics.append(diagnostic)
        if len(self.diagnostics) > _MAX_FAULTS and diagnostic.severity == "error":
            raise RulesError(self.diagnostics)

    def _document(self) -> Json:
        self._next()
        event = self._next() if isinstance(self._next(), yaml.DocumentStartEvent) else None
        if event is None or (isinstance(event, ScalarEvent) and not event.value):
            raise RulesError([syntax.nothing_in(self.file, self.lines)])
        data = self._node(event, (), False)
        self._next()
        if isinstance(second := self._next(), yaml.DocumentStartEvent):
            raise RulesError([syntax.second_document(self._at(second))])
        if not isinstance(data, dict):
            raise RulesError([syntax.not_a_map(self._at(event), isinstance(data, list))])
        # It tells an editor where the schema is, and is no part of the rules.
        data.pop("$schema", None)
        self.diagnostics += [
            syntax.lost_anchor(self._at(e), e.anchor) for e in self._unused_anchors.values()
        ]
        return data

    def _node(self, event: Any, path: KeyPath, is_text: bool) -> Any:
        if self._with_spans:
            self.spans[path, False] = _span(event)
        kind = type(event)
        if kind is AliasEvent:
            return self._alias(event, path, is_text)
        if event.tag is not None:
            raise RulesError([syntax.tag(self._at(event), event.tag)])
        self._values += 1
        if self._values > MAX_VALUES or len(path) > MAX_DEPTH:
            self._refuse(event)
        if kind is ScalarEvent:
            value = self._scalar(event, path, is_text)
        elif kind is MappingStartEvent:
            value = self._map(event, path)
        else:
            value = self._list(path)
        if event.anchor:
            self._anchors[event.anchor] = _Anchor(event, value, path, *_size_and_height(value))
            if is_text and kind is ScalarEvent:
                self._unused_anchors[event.anchor] = event
        return value

    def _refuse(self, event: Any) -> NoReturn:
        limit = (
            f"{MAX_VALUES:,} values"
            if self._values > MAX_VALUES
            else f"{MAX_DEPTH} levels of nesting"
        )
        raise RulesError([self._at(event).error("limit", OVER_LIMIT.format(limit))])

    def _alias(self, event: Any, path: KeyPath, is_text: bool) -> Any:
        anchor = self._anchors.get(event.anchor)
        if anchor is None:
            raise RulesError([syntax.unknown_alias(self._at(event), event.anchor, self.lines)])
        self._unused_anchors.pop(event.anchor, None)
        self._values += anchor.values
        if self._values > MAX_VALUES or len(path) + anchor.height > MAX_DEPTH:
            self._refuse(event)
        # An anchor on a key has no path.
        if anchor.path not in ((), path):
            self.aliases[path] = anchor.path
        if isinstance(anchor.event, ScalarEvent):
            return self._scalar(anchor.event, path, is_text)
        return anchor.value

    def _scalar(self, event: Any, path: KeyPath, is_text: bool) -> Any:
        text = event.value
        if not text.isascii():
            text = unicodedata.normalize("NFC", text)
        if event.style:
            return text
        if "app" in path and in_app(path):
            return self._app_value(event, text)
        if not is_text:
            if isinstance(value := typed(text), str):
                self._refuse_slips(event)
            elif "." in text and looks_like_thousands(text):
                self._report(syntax.lost_thousands(self._at(event), text, value))
            return value
        self._warn_of_comment(event, text)
        return None if text in NULLS else text

    def _app_value(self, event: Any, text: str) -> Any:
        value = typed(text)
        if not fits_json(text):
            self._report(syntax.unfit_number(self._at(event), text))
        elif looks_like_a_code(text):
            self._report(syntax.lost_digits(self._at(event), text, value))
        elif not text or isinstance(value, str):
            self._warn_of_comment(event, text)
        return value

    def _warn_of_comment(self, event: Any, text: str) -> None:
        end = event.end_mark
        if self._has_comments and (found := _GLUED_COMMENT.match(self.lines[end.line], end.column)):
            self._report(syntax.lost_comment(self._at(event), text, found[1]))

    def _list(self, path: KeyPath) -> list[Any]:
        items: list[Any] = []
        is_text = lists_text(path)
        while type(event := self._next()) is not SequenceEndEvent:
            item = self._node(event, (*path, len(items)), is_text)
            if type(item) is int and items and self._splits_a_number(event, items[-1]):
                self._report(syntax.thousands(self._at(event)))
            else:
                items.append(item)
        return items

    def _splits_a_number(self, event: Any, previous: Any) -> bool:
        """Recognise the 000 of 1,000. In a list of numbers, 1,500 may well be meant as two."""
        digits = getattr(event, "value", "")
        if len(digits) != 3 or (isinstance(previous, int) and digits[0] != "0"):
            return False
        mark = event.start_mark
        return bool(re.fullmatch(r"\d,", self.lines[mark.line][mark.column - 2 : mark.column]))

    def _map(self, start: Any, path: KeyPath) -> Json:
        entries: Json = {}
        first_keys: Json = {}
        of_spaces, per = is_space_map(path), None
        while type(key_event := self._next()) is not MappingEndEvent:
            # Nearly every key is one plain word, which needs none of the checks.
            key = key_event.value if type(key_event) is ScalarEvent else " "
            if " " in key or "/" in key or not key.isascii() or key_event.tag or key_event.anchor:
                key = self._key(key_event)
                if type(key_event) is ScalarEvent and not key_event.style and not in_app(path):
                    self._refuse_slips(key_event)
            event = self._next()
            if key.startswith("0") and is_by_space(path) and not self._keeps_zeros(path, event):
                key = space_number(key)
            here = (*path, key)
            if self._with_spans:
                self.spans[here, True] = _span(key_event)
            is_text = of_spaces or (
                key in MAY_TAKE_TEXT and takes_text(path, key, self._scalar_text(event))
            )
            # What the map states itself is no longer what a merge brought.
            self.aliases.pop(here, None)
            value = self._node(event, here, is_text)
            if value is None and start.flow_style and not self._has_colon(key_event):
                self._report(syntax.no_colon(self._at(key_event), key, path))
            elif key in first_keys:
                first_line = first_keys[key].start_mark.line + 1
                self._report(syntax.duplicate(self._at(key_event), key, first_line, of_spaces))
            elif key == "<<" and not key_event.style:
                self._merge(entries, value, here, key_event)
            else:
                first_keys[key] = key_event
                entries[key] = value
                if value is None and not self._lost_colour(event, here, is_text):
                    self.nulls[here] = not getattr(event, "value", "")
                if key == "per" and isinstance(value, int | float):
                    per = self._scalar_text(event)
        # Alone, `per` is a counter's id and holds a number. Beside an `amount`, it holds an id.
        if per and "amount" in entries and is_payment(path) and not in_app(path):
            entries["per"] = per
        return entries

    def _lost_colour(self, event: Any, path: KeyPath, is_text: bool) -> bool:
        """A colour without quotes is a comment, and in a patch it would remove the old one."""
        if not is_text or path[-1] != "colour" or in_app(path) or self._scalar_text(event):
            return False
        if found := _GLUED_COMMENT.match(self.lines[event.end_mark.line], event.end_mark.column):
            # This takes the place of the warning of a lost text.
            self.diagnostics[-1:] = [syntax.lost_colour(self._at(event), found.start(1), found[1])]
        return found is not None

    def _scalar_text(self, event: Any) -> str:
        if type(event) is AliasEvent and event.anchor in self._anchors:
            event = self._anchors[event.anchor].event
        return getattr(event, "value", "")

    def _keeps_zeros(self, path: KeyPath, event: Any) -> bool:
        """Releases may hold 07 as an app's key, or as a null that removed nothing."""
        if type(event) is AliasEvent and event.anchor in self._anchors:
            event = self._anchors[event.anchor].event
        is_null = type(event) is ScalarEvent and not event.style and event.value in NULLS
        return in_app(path) or (is_null and path[0] != "variants")

    def _key(self, event: Any) -> str:
        if type(event) is AliasEvent and event.anchor in self._anchors:
            self._unused_anchors.pop(event.anchor, None)
            event = self._anchors[event.anchor].event
        if type(event) is not ScalarEvent:
            raise RulesError([syntax.not_a_key(self._at(event))])
        if event.tag is not None and (event.tag, event.value) != _MERGE_KEY:
            raise RulesError([syntax.tag(self._at(event), event.tag)])
        key: str = event.value
        if event.anchor:
            self._anchors[event.anchor] = _Anchor(event, key, (), 1, 0)
        return key if key.isascii() else unicodedata.normalize("NFC", key)

    def _has_colon(self, key_event: Any) -> bool:
        end = key_event.end_mark
        after: str = self.lines[end.line][end.column : end.column + 80]
        return after.lstrip().startswith(":")

    def _merge(self, entries: Json, value: Any, here: KeyPath, key_event: Any) -> None:
        """Apply a `<<` key: what the map states itself wins, and then the earlier source."""
        sources = (
            {(*here, i): v for i, v in enumerate(value)}
            if isinstance(value, list)
            else {here: value}
        )
        for source_path, source in sources.items():
            if not isinstance(source, dict):
                self._report(syntax.bad_merge(self._at(key_event)))
                continue
            for key in source:
                if key not in entries:
                    entries[key] = source[key]
                    self.aliases[*here[:-1], key] = (
                        *self.aliases.get(source_path, source_path),
                        key,
                    )


def _size_and_height(value: Any) -> tuple[int, int]:
    level, size, height = [value], 1, 0
    while level := [
        inner
        for outer in level
        if isinstance(outer, dict | list)
        for inner in (outer.values() if isinstance(outer, dict) else outer)
    ]:
        size, height = size + len(level), height + 1
    return size, height


def _span(event: Any) -> Span:
    start, end = event.start_mark, event.end_mark
    whole = type(event) in (ScalarEvent, AliasEvent) and start.line == end.line
    return start.line, start.column, end.column if whole else None
