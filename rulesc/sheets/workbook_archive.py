"""The zip file around a workbook: what kind of file it is, and the limit on its size."""

import io
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO
from zipfile import BadZipFile, ZipFile

from rulesc.diagnostics import RulesError
from rulesc.sheets.table import MAX_BYTES, SAVE_AS, unreadable

ZIP = b"PK\x03\x04"
# The container of Excel's old format, and of any workbook that has a password.
COMPOUND = b"\xd0\xcf\x11\xe0"

# Formatting a million empty rows takes about 150 MB, which are skipped and do not count.
_MOST_SKIMMED = 250_000_000
_MOST_PARTS = 10_000
_CHUNK = 65_536
_ROW = b'<row r="'


def unpacked(path: Path) -> io.BytesIO:
    """Return the workbook as an uncompressed zip file, without its long runs of empty rows."""
    if path.stat().st_size > MAX_BYTES:
        raise _too_large(path)
    with path.open("rb") as file:
        if file.read(4) == COMPOUND:
            if "EncryptedPackage".encode("utf-16-le") in file.read():
                raise unreadable(path, "this workbook has a password", "Save a copy without one.")
            raise unreadable(path, "this is a workbook in Excel's old .xls format", SAVE_AS)
    try:
        with ZipFile(path) as archive:
            _refuse_other_kinds(path, archive)
            return _copy(path, archive)
    except (BadZipFile, EOFError, zlib.error, NotImplementedError, ValueError, OSError) as error:
        raise damaged(path) from error


def damaged(path: Path) -> RulesError:
    hint = "Save or download it again."
    return unreadable(path, "this workbook is cut short or damaged", hint)


def _refuse_other_kinds(path: Path, archive: ZipFile) -> None:
    names = archive.namelist()
    if any(part.flag_bits & 1 for part in archive.infolist()):
        raise unreadable(path, "this file has a password", "Save a copy without one.")
    if "mimetype" in names:
        raise unreadable(path, "this is an OpenDocument (.ods) file", SAVE_AS)
    if "xl/workbook.bin" in names:
        raise unreadable(path, "this is a workbook in Excel's binary .xlsb format", SAVE_AS)
    if any(name.endswith(".iwa") for name in names):
        raise unreadable(path, "this is a Numbers file", SAVE_AS)
    if not any(name.startswith("xl/") for name in names):
        hint = "If it holds CSV files, unpack it and import the folder."
        raise unreadable(path, "this is a zip file, but not a workbook", hint)


def _copy(path: Path, archive: ZipFile) -> io.BytesIO:
    parts = {part.filename: part for part in archive.infolist()}
    if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts.values()) > _MOST_SKIMMED:
        raise _too_large(path)
    content = io.BytesIO()
    with ZipFile(content, "w") as copy:
        for name, part in parts.items():
            with archive.open(part) as source, copy.open(name, "w") as target:
                for piece in _pieces(source):
                    target.write(piece)
                    if content.tell() > MAX_BYTES:
                        raise _too_large(path)
    return content


def _pieces(source: IO[bytes]) -> Iterator[bytes]:
    """Cut a part between rows, and leave out the pieces that hold only empty ones."""
    rest = b""
    while chunk := source.read(_CHUNK):
        text = rest + chunk
        cut = text.rfind(_ROW)
        if cut <= 0:
            piece, rest = text, b""
        else:
            piece, rest = text[:cut], text[cut:]
        whole_rows = cut > 0 and piece.startswith(_ROW)
        if not whole_rows or any(tag in piece for tag in (b"<v", b"<is", b"<f")):
            yield piece
    yield rest


def _too_large(path: Path) -> RulesError:
    message = f"this workbook is over the limit of {MAX_BYTES // 10**6} MB unpacked"
    return unreadable(path, message, "Delete the pictures and sheets that the rules do not need.")
