"""Warns of a CSV file that was read as Windows-1252, and seems to be in another code page."""

import json
import re
from collections.abc import Iterator, Sequence

from rulesc.diagnostics import Diagnostic
from rulesc.model.game import Json
from rulesc.sheets.table import Found, Layout
from rulesc.text import quoted

_WORD = re.compile(r"[^\W\d_]+")


def garbled(found: Found, layouts: Sequence[Layout], rules: Json) -> Iterator[Diagnostic]:
    """Name the first such cell of each file. The words that the rules already have are right."""
    for layout in layouts:
        table = found.tables.get(layout.name)
        if table is None or not table.is_encoding_guessed:
            continue
        known = set(_WORD.findall(json.dumps(rules, ensure_ascii=False).replace("\\n", " ")))
        columns = [name for name in (*layout.required, *layout.optional) if name in table.header]
        cells = (row[name] for row in table.rows for name in columns)
        if cell := next((it for it in cells if _is_unlikely(str(it.value), known)), None):
            message = (
                f"{quoted(cell.value)} looks scrambled: this file is not UTF-8, "
                "so it was read as Windows-1252"
            )
            yield cell.warning("sheet-encoding", message, "If so, save it as CSV UTF-8.")


def _is_unlikely(text: str, known: set[str]) -> bool:
    """Western languages have only very short words with an accent on every letter."""
    words = _WORD.findall(text)
    accented = [w for w in words if w not in known and not any(map(str.isascii, w))]
    is_all = accented == words and len("".join(words)) >= 3
    return is_all or any(len(word) >= 4 for word in accented)
