"""English that stands in for a missing translation, as a page shows it."""

import re

from rulesc.text import ENGLISH_ENDS, ENGLISH_STARTS, unmarked

IN_ENGLISH = 'lang="en" dir="ltr"'

# Users' text is escaped by now, so every "<" outside a script or a style starts a tag.
_PIECE = re.compile(
    r"<(script|style|title|textarea|option)\b.*?</\1>"
    r"|(?P<drawn><text\b[^>]*>[^<]*)|<[^>]*>|(?P<text>[^<]+)",
    re.DOTALL,
)
_ENGLISH_RUN = re.compile(f"{ENGLISH_STARTS}[^{ENGLISH_ENDS}]*{ENGLISH_ENDS}")
_SENTENCE = re.compile(rf"(?<!\S)<span(?= {IN_ENGLISH}>[^<]*[.:!?][\"')]?</span>(?!\S))")


def has_marks(text: str) -> bool:
    return ENGLISH_STARTS in text or ENGLISH_ENDS in text


def is_all_english(text: str) -> bool:
    """Say whether only the dashes of a list stand outside the marks."""
    outside = _ENGLISH_RUN.sub("", unmarked(text, ENGLISH_STARTS, ENGLISH_ENDS))
    return has_marks(text) and not outside.strip("- \n")


def tagged(html: str) -> str:
    """Turn the marks into elements, and drop those where no element may stand."""
    return _PIECE.sub(_tagged_piece, html) if has_marks(html) else html


def _tagged_piece(found: re.Match[str]) -> str:
    piece = found[0]
    if not has_marks(piece):
        return piece
    if found["text"]:
        spans = unmarked(piece, f"<span {IN_ENGLISH}>", "</span>")
        return _SENTENCE.sub('<span class="sentence"', spans)
    if found["drawn"]:
        tag, _, text = piece.partition(">")
        return f"{unmarked(tag)}>" + unmarked(text, '<tspan lang="en">', "</tspan>")
    return unmarked(piece)
