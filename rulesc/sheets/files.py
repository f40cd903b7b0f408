"""Tables to and from a workbook, a folder of CSV files, or one CSV file.

The libraries for workbooks are slow to load, so they are loaded only for a workbook.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from rulesc.diagnostics import CannotRunError
from rulesc.sheets import csv_folder
from rulesc.sheets.table import SAVE_AS, Book, Found, Layout, unreadable

_ELSEWHERE = "Move it away, or give --out another name."
_ZIP = b"PK\x03\x04"
# The container of Excel's old format, and of any workbook that has a password.
_COMPOUND = b"\xd0\xcf\x11\xe0"


class Contents(NamedTuple):
    files: dict[Path, bytes]
    left_over: list[Path]
    """An earlier export's other files, which would be imported as additions."""


def contents(path: Path, book: Book, guard: Callable[[], None]) -> Contents:
    """Return a workbook if the path ends in `.xlsx`, and otherwise a folder of CSV files.

    Only the files of an earlier export may be replaced. If they differ, `guard` may first object.
    """
    return (_workbook if path.suffix.lower() == ".xlsx" else _folder)(path, book, guard)


def read(path: Path, layouts: Sequence[Layout], encoding: str = "UTF-8") -> Found:
    """Read the sheets that the layouts name. A fault in the file raises `RulesError`."""
    try:
        if path.is_dir():
            return csv_folder.read_folder(path, layouts, encoding)
        with path.open("rb") as file:
            start = file.read(4)
        if not start:
            raise unreadable(path, "this file is empty", "Save or download it again.")
        if start == _COMPOUND:
            message = "this workbook has a password, or is in Excel's old .xls format"
            raise unreadable(path, message, "Save it as .xlsx, without a password.")
        if start == _ZIP:
            from rulesc.sheets import workbook_reader

            return workbook_reader.read(path, layouts)
        if path.suffix.lower() in (".xlsx", ".xlsm"):
            hint = "If it is a CSV file, end its name in .csv. Otherwise save it again."
            raise unreadable(path, "this file is damaged, or is not a workbook", hint)
        if path.suffix.lower() in (".xls", ".ods", ".fods"):
            raise unreadable(path, f"{path.suffix} files cannot be read", SAVE_AS)
        return csv_folder.read_file(path, layouts, encoding)
    except OSError as error:
        message = f"Cannot read {error.filename or path}: {error.strerror or error}."
        raise CannotRunError(message) from error


def _workbook(path: Path, book: Book, guard: Callable[[], None]) -> Contents:
    from rulesc.sheets import workbook_reader, workbook_writer

    content = workbook_writer.workbook(book)
    if path.exists() and not _holds(path, b"") and not _holds(path, content):
        if not path.is_file() or not workbook_reader.is_export(path):
            raise _in_the_way(path)
        guard()
    return Contents({path: content}, [])


def _folder(folder: Path, book: Book, guard: Callable[[], None]) -> Contents:
    if folder.exists() and not folder.is_dir():
        raise CannotRunError(f"{folder} is a file, and CSV files need a folder.", _ELSEWHERE)
    new = csv_folder.contents(book)
    earlier = csv_folder.export_in(folder)
    ours = [path for path in folder.iterdir() if path.name in earlier.files] if earlier else []
    for name, content in new.items():
        path = folder / name
        is_free = not path.exists() or path in ours or (earlier and name == csv_folder.RECORD)
        if not is_free and not _holds(path, content):
            raise _in_the_way(path)
    if not all(_holds(path, new.get(path.name, b"")) for path in ours):
        guard()
    left_over = [path for path in ours if path.name not in new]
    return Contents({folder / name: content for name, content in new.items()}, left_over)


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content


def _in_the_way(path: Path) -> CannotRunError:
    return CannotRunError(f"{path} is already there, and is not from an export.", _ELSEWHERE)
