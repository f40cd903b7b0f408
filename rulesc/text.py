"""Ways to show a user's text so that it stays text."""

import json
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

# Control characters, the marks that reverse the text around them, and what XML forbids.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\ud800-\udfff\ufffe\uffff]")
_MARKDOWN = re.compile(r"[\\`*_\[\]<>|~&$]|^[#+=-]|#$|(?<=^\d)[.)](?= )|(?<=^\d\d)[.)](?= )")
# Without the look behind, a long run of spaces is searched again from each of them.
_LINE_BREAK = re.compile(r"(?<![ \t])[ \t]*\n[ \t\n]*|\t")
# Unicode keeps these two for a program's own use. They never reach a page or a file.
ENGLISH_STARTS, ENGLISH_ENDS = "\ufdd0", "\ufdd1"
_MARKS = re.compile(f"[{ENGLISH_STARTS}{ENGLISH_ENDS}]")
_NESTED_MARK = re.compile(f"{ENGLISH_STARTS}[^{ENGLISH_ENDS}]*?{ENGLISH_STARTS}")
_WORDS_OF_LINE = re.compile(r"^( *+(?:- )?)(.+)", re.MULTILINE)
_LONGEST_QUOTE = 80
_MOST_COMPARED = 30


def decoded(content: bytes, unmarked: str = "utf-8") -> str:
    """Turn a user's bytes into text, or raise UnicodeDecodeError. A byte order mark decides."""
    marked = json.detect_encoding(content)
    return content.decode(unmarked if marked == "utf-8" else marked)


def visible(text: str) -> str:
    """Spell out the characters that a terminal or a parser would obey."""
    if text.replace("\n", "").isprintable():
        return text
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str) -> str:
    """Return `text` as a single line that is safe to print."""
    if text.isprintable():
        return text
    return visible(_LINE_BREAK.sub(" ", text.strip()))


def escape_markdown(text: str) -> str:
    """Return Markdown that shows `text` as it stands, on one line."""
    return _MARKDOWN.sub(r"\\\g<0>", one_line(text).strip())


def quoted(value: object) -> str:
    """Quote a value for a message, cutting it short if it is long."""
    text = str(value).replace("\n", "\\n")
    return f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"{text[:_LONGEST_QUOTE]}..."'


def listing(items: Sequence[object], last: str = "and", most: int | None = None) -> str:
    """Return "a", "a and b" or "a, b and c". Past `most` items, the rest are counted."""
    words = [str(item) for item in items[:most]]
    if len(items) > len(words):
        words.append(f"{len(items) - len(words):,} more")
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """Return "1 coin" or "2 coins"."""
    return f"{count} {noun}" if count == 1 else f"{count} {plural or noun + 's'}"


def sentence_case(text: str) -> str:
    """Capitalise the first letter and leave the rest alone."""
    first = len(text) - len(text.lstrip(ENGLISH_STARTS)) + 1
    return text[:first].upper() + text[first:]


def as_english(text: str) -> str:
    """Mark English that stands in for a missing translation, line by line.

    What starts a line of a list or of Markdown stays outside the marks.
    """
    return _WORDS_OF_LINE.sub(rf"\1{ENGLISH_STARTS}\2{ENGLISH_ENDS}", text)


def lacks_a_phrase(text: str) -> bool:
    """A phrase with no translation is marked twice. A name is marked once: it suits any words."""
    return ENGLISH_STARTS in text and bool(_NESTED_MARK.search(text))


def unmarked(text: str, starts: str = "", ends: str = "") -> str:
    """Replace the outermost marks of `as_english`, and drop those within them."""
    depth = 0

    def mark(found: re.Match[str]) -> str:
        nonlocal depth
        if found[0] == ENGLISH_STARTS:
            depth += 1
            return starts if depth == 1 else ""
        if depth:
            depth -= 1
            return "" if depth else ends
        return ""

    return _MARKS.sub(mark, text) + (ends if depth else "")


def closest(typed: str, known: Iterable[str]) -> str | None:
    """Return the known name that `typed` most likely stands for, if any is near."""
    import difflib

    names = {_bare(name): name for name in known}
    # difflib is slow, so it sees only the names whose pairs of letters differ least.
    pairs = _pairs(_bare(typed))
    likely = sorted(names, key=lambda name: len(pairs ^ _pairs(name)))[:_MOST_COMPARED]
    matches = difflib.get_close_matches(_bare(typed), likely, n=1, cutoff=0.7)
    return names[matches[0]] if matches else None


@lru_cache(maxsize=20_000)
def _bare(name: str) -> str:
    return re.sub(r"[\W_]", "", name[:100].lower())


@lru_cache(maxsize=20_000)
def _pairs(name: str) -> frozenset[str]:
    return frozenset(name[index : index + 2] for index in range(len(name)))


def inert_markdown(text: str) -> str:
    """Like `escape_markdown`, and on GitHub no "@name" notifies anyone."""
    return escape_markdown(text).replace("@", "@&#8203;")
