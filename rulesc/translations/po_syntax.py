"""gettext's grammar, in which lines and spaces mean nothing.

The parsers of polib and Babel go line by line, and refuse or misread files that msgfmt takes.
"""

import re
from collections.abc import Iterator

import polib

from rulesc.text import decoded

MAX_FORMS = 10

# Before Python 3.11.5, a possessive repeat of a group is right only if the group is atomic.
_GAP = r"(?>\s|\\\n)*+"
_STRING = r'"(?>[^"\\\n]++|\\[ntrvbfa"\\0-7\n]|\\x[0-9A-Fa-f])*+"'
# A backslash joins a comment to the next line, unless that line means something by itself.
_COMMENT = r'#[^\n]*+(?>(?<=\\)\n(?![ \t]*+(?:[#"\n]|msg))[^\n]*+)*+'
_TOKEN = re.compile(
    rf"{_GAP}(?:(?P<string>{_STRING})"
    rf"|(?P<keyword>msg(?:ctxt|id_plural|id|str)|domain)\b"
    rf"(?:{_GAP}\[{_GAP}0*(?P<index>[0-9]{{1,9}}){_GAP}\])?"
    rf"|(?P<mark>(?>(?:#~\|?|#\|)[ \t]*+)++)|(?P<comment>{_COMMENT})|(?P<end>\Z)|(?P<stray>.))"
)
_ESCAPE = re.compile(r"\\(?:([0-7]{1,3})|x([0-9A-Fa-f]+)|(.))", re.DOTALL)
_ESCAPED = dict(zip('ntrvbfa"\\', '\n\t\r\v\b\f\a"\\', strict=True)) | {"\n": ""}
_ESCAPED_BYTE = re.compile("[\udc80-\udcff]")
_FLAG = re.compile(r"(?:range:\s*)?[^,\s]+")
_FOLLOWS = {
    "msgctxt": (None, "msgstr", "msgstr[]"),
    "msgid": (None, "msgstr", "msgstr[]", "msgctxt"),
    "msgid_plural": ("msgid",),
    "msgstr": ("msgid", "msgid_plural"),
    "msgstr[]": ("msgid", "msgid_plural", "msgstr[]"),
}
_ORDER = "An entry is a msgid and then its msgstr, each with text between quotes."


class PoSyntaxError(Exception):
    def __init__(self, line: int, message: str, hint: str | None = None) -> None:
        super().__init__(message)
        self.line, self.hint = line, hint


class PoEntry(polib.POEntry):
    lines: dict[str, int]
    """The line of each keyword that was read, such as `msgid` or `msgstr[1]`."""


class _Statement:
    """A keyword and its strings, with the comments before it."""

    def __init__(self, keyword: str, index: str | None, line: int, marks: str) -> None:
        self.keyword, self.index, self.line, self.marks = keyword, index, line, marks
        self.strings: list[str] = []
        self.comments: list[str] = []


class PoParser:
    def __init__(self, text: str, charset: str) -> None:
        self._text, self._charset = text, charset
        self.closing_comments: list[str] = []
        """Once every entry is read, these are the comments after the last."""

    def entries(self) -> Iterator[PoEntry]:
        entry, last, line = _blank(), None, 1
        for statement in self._statements():
            keyword, index, text = statement.keyword, statement.index, self._joined(statement)
            is_previous = "|" in statement.marks
            if last in ("msgstr", "msgstr[]") and (is_previous or keyword != "msgstr"):
                yield entry
                entry, last = _blank(), None
            _add_comments(entry, statement.comments)
            if is_previous and keyword in ("msgctxt", "msgid", "msgid_plural"):
                setattr(entry, f"previous_{keyword}", text)
            elif keyword != "domain":
                kind = keyword if index is None else f"{keyword}[]"
                name = keyword if index is None else f"{keyword}[{index}]"
                if last not in _FOLLOWS.get(kind, ()) or name in entry.lines:
                    raise PoSyntaxError(statement.line, f"This {name} is out of place.", _ORDER)
                last, line = kind, statement.line
                entry.lines[name] = line
                if index is None:
                    setattr(entry, keyword, text)
                elif int(index) < MAX_FORMS:
                    entry.msgstr_plural[int(index)] = text
                else:
                    raise PoSyntaxError(line, f"An entry may have up to {MAX_FORMS} plural forms.")
                if keyword == "msgid":
                    entry.obsolete = "~" in statement.marks
        if last in ("msgstr", "msgstr[]"):
            yield entry
        elif last:
            raise PoSyntaxError(line, "The file ends before this entry's msgstr.")
        elif entry.tcomment:
            self.closing_comments[:0] = [f"# {each}" for each in entry.tcomment.split("\n")]

    def _statements(self) -> Iterator[_Statement]:
        statement, line, counted, marks = None, 1, 0, ""
        comments: list[str] = []
        for token in _TOKEN.finditer(self._text):
            kind = "keyword" if token["keyword"] else str(token.lastgroup)
            start = token.start(kind)
            if breaks := self._text.count("\n", counted, start):
                line, marks = line + breaks, ""
            counted = start
            if kind == "mark":
                marks = "".join(mark for mark in "~|" if mark in marks or mark in token[kind])
            elif kind == "comment":
                comments.append(token[kind].replace("\\\n", "").rstrip())
            elif kind == "string" and statement and _continues(statement, marks):
                statement.strings.append(token[kind][1:-1])
            elif kind in ("keyword", "end"):
                if statement:
                    yield statement
                if kind == "end":
                    break
                statement = _Statement(token[kind], token["index"], line, marks)
                statement.comments, comments = comments, []
            else:
                raise _stray(line, self._text[start : start + 4])
        self.closing_comments = comments

    def _joined(self, statement: _Statement) -> str:
        if not statement.strings:
            raise _stray(statement.line, "")
        text = "".join(_ESCAPE.sub(_unescaped, s) if "\\" in s else s for s in statement.strings)
        if not _ESCAPED_BYTE.search(text):
            return text
        try:
            return decoded(text.encode(self._charset, "surrogateescape"), self._charset)
        except UnicodeError:
            message = f"The escapes in this text are no letters of {self._charset}."
            raise PoSyntaxError(statement.line, message, "Type the letters instead.") from None


def _blank() -> PoEntry:
    entry = PoEntry()
    entry.lines = {}
    return entry


def _continues(statement: _Statement, marks: str) -> bool:
    return ("|" in marks) == ("|" in statement.marks)


def _unescaped(found: re.Match[str]) -> str:
    """A number is one byte of the file's charset, which may be only part of a letter."""
    octal, hexadecimal, letter = found.groups()
    if letter:
        return _ESCAPED[letter]
    byte = int(octal, 8) % 256 if octal else int(hexadecimal[-2:], 16)
    return chr(byte if byte < 128 else 0xDC00 + byte)


def _add_comments(entry: PoEntry, comments: list[str]) -> None:
    if not comments:
        return
    own, generated = ([text] if text else [] for text in (entry.tcomment, entry.comment))
    for comment in comments:
        if comment.startswith(("#,", "#!")):
            entry.flags += _FLAG.findall(comment, 2)
        elif comment.startswith("#:"):
            entry.occurrences.append((comment[2:].strip(), ""))
        elif comment.startswith("#."):
            generated.append(comment[2:].strip())
        else:
            own.append(comment[1:].removeprefix(" "))
    entry.tcomment, entry.comment = "\n".join(own), "\n".join(generated)


def _stray(line: int, start: str) -> PoSyntaxError:
    hint = 'Text stands between quotes. Within it, write a quote as \\", and \\ as \\\\.'
    if start in ("<<<<", "====", ">>>>"):
        hint = "This is left from a merge conflict. Keep one side, and delete the marks."
    return PoSyntaxError(line, "This line is not in gettext's format.", hint)
