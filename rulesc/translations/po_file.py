"""A PO file's bytes to its header and entries, within the limits."""

import codecs
import re
from contextlib import suppress
from functools import cached_property

import polib

from rulesc.diagnostics import Place, RulesError
from rulesc.text import decoded, quoted
from rulesc.translations.po_syntax import PoEntry, PoParser, PoSyntaxError
from rulesc.words.translation import Key

MAX_BYTES = 10 * 1024 * 1024
MAX_LINES = 500_000
MAX_ENTRIES = 100_000
CHARSET = re.compile(r"charset=([^\s;]*)", re.IGNORECASE)

_LONGEST_SHOWN = 500
_MSGID = re.compile(r"msgid\b")
_PLAIN = r'msgid "\u0041+-"'


class PoFile:
    def __init__(self, name: str, content: bytes) -> None:
        self.name = name
        check_size(name, len(content))
        self._text, charset = _text_of(name, content)
        parser = PoParser(self._text, charset)
        try:
            self.entries = list(parser.entries())
        except PoSyntaxError as error:
            fault = self._place(error.line).error("po-syntax", str(error), error.hint)
            raise RulesError([fault]) from None
        self.closing_comments = parser.closing_comments
        self.live = self._live()
        self.header = self.live.pop((None, ""), None)
        self.entries = [entry for entry in self.entries if entry is not self.header]

    def place_of(self, entry: PoEntry, keyword: str) -> Place:
        """Of several plural forms, `msgstr` is the first."""
        found = (line for name, line in entry.lines.items() if name.startswith(keyword))
        return self._place(next(found))

    def place_in_header(self, word: str) -> Place:
        first = self.header.lines["msgid"] if self.header else 1
        numbers = range(first, len(self._lines) + 1)
        return self._place(next((n for n in numbers if word in self._lines[n - 1]), first))

    def _live(self) -> dict[Key, PoEntry]:
        exact: dict[Key, PoEntry] = {}
        for entry in self.entries:
            key = entry.msgctxt, entry.msgid
            if not entry.obsolete and exact.setdefault(key, entry) is not entry:
                message = f"{quoted(entry.msgid)} stands twice in this file."
                hint = "Delete one of the two entries."
                raise RulesError([self.place_of(entry, "msgid").error("po-syntax", message, hint)])
        # An empty context stands for none, unless the file has both.
        return {key_of(entry): exact.get(key_of(entry), entry) for entry in exact.values()}

    @cached_property
    def _lines(self) -> list[str]:
        return self._text.split("\n")

    def _place(self, number: int) -> Place:
        line = self._lines[number - 1][:_LONGEST_SHOWN]
        return Place(self.name, number, 1, max(len(line), 1), line)


def key_of(entry: polib.POEntry) -> Key:
    return entry.msgctxt or None, entry.msgid


def forms_of(entry: polib.POEntry) -> tuple[str, ...]:
    if entry.msgstr_plural:
        return tuple(text for _, text in sorted(entry.msgstr_plural.items()))
    return (entry.msgstr,)


def is_finished(entry: polib.POEntry) -> bool:
    return not entry.fuzzy and all(form.strip() for form in forms_of(entry))


def check_size(name: str, size: int, text: str = "", verb: str = "is") -> None:
    if size > MAX_BYTES:
        limit = "10 MB"
    elif max(text.count("\n"), text.count('"') // 2, text.count("\\")) > MAX_LINES:
        limit = f"{MAX_LINES:,} lines, strings or escapes"
    elif sum(1 for _ in _MSGID.finditer(text)) > MAX_ENTRIES:
        limit = f"{MAX_ENTRIES:,} entries"
    else:
        return
    message = f"This translation file {verb} over the limit of {limit}."
    hint = "Delete the obsolete entries (#~) that you no longer need."
    raise RulesError([Place(name).error("limit", message, hint)])


def _text_of(name: str, content: bytes) -> tuple[str, str]:
    """Return the text and its charset. Read as Latin-1, any file shows its header."""
    charset = "UTF-8"
    try:
        sketch = _with_line_feeds(decoded(content, "latin-1"))
        check_size(name, len(content), sketch)
        charset = _declared(sketch) or charset
        return _with_line_feeds(decoded(content, charset)), charset
    except UnicodeError as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        message = f"This line is not in {charset}, in which the file is read."
        hint = "Save the file as UTF-8, with charset=UTF-8 in its header."
        raise RulesError([Place(name, line).error("encoding", message, hint)]) from None


def _declared(sketch: str) -> str | None:
    """A template's CHARSET names none. Nor does one in which this header could not be written."""
    with suppress(PoSyntaxError, LookupError, ValueError):
        entries = PoParser(sketch, "latin-1").entries()
        header = next((e for e in entries if key_of(e) == (None, "") and not e.obsolete), None)
        if header and (found := CHARSET.search(header.msgstr)):
            is_ascii = codecs.lookup(found[1]).name == "ascii"
            if not is_ascii and decoded(_PLAIN.encode(), found[1]) == _PLAIN:
                return found[1]
    return None


def _with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n") if "\n" in text else text.replace("\r", "\n")
