"""The export's record, packed into cells of a hidden sheet, which every spreadsheet keeps."""

import base64
import zlib
from collections.abc import Iterable

from rulesc.sheets.table import MAX_BYTES
from rulesc.text import decoded

SHEET = "rulesc record"
_CELL = 30_000


def packed(record: str) -> list[str]:
    text = base64.b64encode(zlib.compress(record.encode())).decode()
    return [text[start : start + _CELL] for start in range(0, len(text), _CELL)]


def unpacked(cells: Iterable[object]) -> str | None:
    """Return None if it is damaged."""
    stream = zlib.decompressobj()
    try:
        content = stream.decompress(base64.b64decode("".join(map(str, cells))), MAX_BYTES)
        return decoded(content) if stream.eof else None
    except (ValueError, zlib.error):
        return None
