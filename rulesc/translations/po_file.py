"""A PO file's text to its entries, with the line of each."""

import codecs
import re
from collections.abc import Iterator

import polib

from rulesc.diagnostics import Place, RulesError
from rulesc.text import quoted
from rulesc.words.translation import Key

MAX_BYTES = 10 * 1024 * 1024

# polib takes a line whose closing quote is missing, and drops its last letter.
_LINE = re.compile(
    r'(?:msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)?\s*"(?:[^"\\]|\\[ntrvbf"\\])*+"'
)
_CHARSET = re.compile(rb"Content-Type:[^\n]*?charset=([\w.-]+)")
_TIGHT_COMMENT = re.compile(r"^#(?=[^\s.,:|~])|^#[.,:](?=\S)|^msg[a-z_]+(?:\[\d\])?(?=\")")


class _Lines(str):
    def splitlines(self, keepends: bool = False) -> list[str]:
        """polib asks for these. To gettext, a Unicode line separator is only a character."""
        return self.split("\n")


class PoFile:
    def __init__(self, name: str, content: bytes) -> None:
        self.name = name
        if len(content) > MAX_BYTES:
            message = "This translation file is over the limit of 10 MB."
            raise RulesError([Place(name).error("limit", message)])
        self._lines = re.split(r"\r\n|\r|\n", _decoded(name, content))
        self._check_lines()
        self.po = self._parsed()
        self.live: dict[Key, polib.POEntry] = {}
        for entry in self.po:
            if not entry.obsolete and self.live.setdefault(key_of(entry), entry) is not entry:
                message = f"{quoted(entry.msgid)} stands twice in this file."
                hint = "Delete one of the two entries."
                raise RulesError([self.place_of(entry, "msgid").error("po-syntax", message, hint)])

    @property
    def closing_comments(self) -> list[str]:
        """Those after the last entry, which polib drops."""
        found = []
        for line in filter(str.strip, reversed(self._lines)):
            if not line.startswith("#") or line.startswith("#~"):
                break
            found.append(line)
        return found[::-1] if self.po or self.po.metadata else []

    def place_of(self, entry: polib.POEntry, keyword: str) -> Place:
        return self.place_with(keyword, entry.linenum or 1)

    def place_with(self, start: str, first: int = 1) -> Place:
        """Return the first line from `first` on that starts so."""
        numbers = range(first, len(self._lines) + 1)
        found = (n for n in numbers if self._lines[n - 1].lstrip().startswith(start))
        return self._place(next(found, first))

    def _place(self, number: int) -> Place:
        line = self._lines[min(number, len(self._lines)) - 1]
        return Place(self.name, number, 1, max(len(line), 1), line)

    def _check_lines(self) -> None:
        has_translation, last = True, 1
        for number, line in self._statements():
            if not _LINE.fullmatch(line):
                hint = (
                    'Text stands between quotes. Within it, write a quote as \\", and \\ as \\\\.'
                )
                if line.startswith(("<<<<", "====", ">>>>")):
                    hint = (
                        "This is left from a merge conflict. Keep one side, and delete the marks."
                    )
                raise self._syntax(number, "This line is not in gettext's format.", hint)
            if line.startswith("msgstr"):
                has_translation = True
            elif line.startswith("msg"):
                has_translation, last = False, number
        if not has_translation:
            raise self._syntax(last, "The file ends before this entry's msgstr.", None)

    def _statements(self) -> Iterator[tuple[int, str]]:
        for number, line in enumerate(map(str.strip, self._lines), 1):
            if line and not line.startswith("#"):
                yield number, line

    def _parsed(self) -> polib.POFile:
        spaced = (_TIGHT_COMMENT.sub(r"\g<0> ", line.strip()) for line in self._lines)
        try:
            # The closing line break keeps polib from taking the text for a file's name.
            return polib.pofile(_Lines("\n".join(spaced) + "\n"), encoding="utf-8", wrapwidth=0)
        except (OSError, ValueError) as error:
            line = re.search(r"\(line (\d+)\)", str(error))
            hint = "An entry is a msgid and then its msgstr, each with text between quotes."
            message = "This line is out of place, or not in gettext's format."
            raise self._syntax(int(line[1]) if line else 1, message, hint) from None

    def _syntax(self, line: int, message: str, hint: str | None) -> RulesError:
        return RulesError([self._place(line).error("po-syntax", message, hint)])


def key_of(entry: polib.POEntry) -> Key:
    return entry.msgctxt or None, entry.msgid


def forms_of(entry: polib.POEntry) -> tuple[str, ...]:
    if entry.msgstr_plural:
        return tuple(text for _, text in sorted(entry.msgstr_plural.items()))
    return (entry.msgstr,)


def is_finished(entry: polib.POEntry) -> bool:
    return not entry.fuzzy and all(form.strip() for form in forms_of(entry))


def _decoded(name: str, content: bytes) -> str:
    stated = _CHARSET.search(content[:10_000])
    encodings = ["utf-8-sig", *([stated[1].decode()] if stated else [])]
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    line = 1
    for encoding in encodings:
        try:
            return content.decode(encoding)
        except UnicodeDecodeError as error:
            line = content.count(b"\n", 0, error.start) + 1
        except (LookupError, UnicodeError):
            break
    message = "This line is not in UTF-8, nor in the charset that the file's header names."
    raise RulesError([Place(name, line).error("encoding", message, "Save the file as UTF-8.")])
