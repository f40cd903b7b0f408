"""Tables to and from a workbook, a folder of CSV files, or one CSV file.

The libraries for workbooks are slow to load, so they are loaded only for a workbook.
"""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from rulesc.diagnostics import CannotRunError
from rulesc.sheets import csv_folder, workbook_archive
from rulesc.sheets.table import SAVE_AS, Book, Found, Layout, unreadable

_ELSEWHERE = "Move it away, or give --out another name."


def write(path: Path, book: Book, guard: Callable[[], None] = lambda: None) -> None:
    """Write a workbook if the path ends in `.xlsx`, and otherwise a folder of CSV files.

    Only the files of an earlier export are replaced. If they differ, `guard` may first object.
    """
    try:
        if path.suffix.lower() == ".xlsx":
            _write_workbook(path, book, guard)
        else:
            _write_folder(path, book, guard)
    except OSError as error:
        hint = "If a spreadsheet has it open, close it." if path.exists() else None
        raise CannotRunError(f"Cannot write {path}: {error.strerror or error}.", hint) from error


def read(path: Path, layouts: Sequence[Layout]) -> Found:
    """Read the sheets that the layouts name. A fault in the file raises `RulesError`."""
    try:
        if path.is_dir():
            return csv_folder.read_folder(path, layouts)
        with path.open("rb") as file:
            start = file.read(4)
        if not start:
            raise unreadable(path, "this file is empty", "Save or download it again.")
        if start in (workbook_archive.ZIP, workbook_archive.COMPOUND):
            from rulesc.sheets import workbook_reader

            return workbook_reader.read(path, layouts)
        if path.suffix.lower() in (".xlsx", ".xlsm"):
            hint = "If it is a CSV file, end its name in .csv. Otherwise save it again."
            raise unreadable(path, "this file is damaged, or is not a workbook", hint)
        if path.suffix.lower() in (".xls", ".ods", ".fods"):
            raise unreadable(path, f"{path.suffix} files cannot be read", SAVE_AS)
        return csv_folder.read_file(path, layouts)
    except OSError as error:
        message = f"Cannot read {error.filename or path}: {error.strerror or error}."
        raise CannotRunError(message) from error


def _write_workbook(path: Path, book: Book, guard: Callable[[], None]) -> None:
    from rulesc.sheets import workbook_reader, workbook_writer

    content = workbook_writer.workbook(book)
    if path.exists() and not _holds(path, b"") and not _holds(path, content):
        if not path.is_file() or not workbook_reader.is_export(path):
            raise _in_the_way(path)
        guard()
    _replace(path.parent, {path.name: content})


def _write_folder(folder: Path, book: Book, guard: Callable[[], None]) -> None:
    if folder.exists() and not folder.is_dir():
        raise CannotRunError(f"{folder} is a file, and CSV files need a folder.", _ELSEWHERE)
    contents = csv_folder.contents(book)
    earlier = csv_folder.export_in(folder)
    ours = {csv_folder.RECORD, *earlier.files} if earlier else set()
    for name in contents:
        if name not in ours and (folder / name).exists():
            raise _in_the_way(folder / name)
    there = (name for name in ours - {csv_folder.RECORD} if (folder / name).is_file())
    if not all(_holds(folder / name, contents.get(name, b"")) for name in there):
        guard()
    _replace(folder, contents)
    # A sheet that this game lacks would be imported as an addition.
    for path in list(folder.iterdir()):
        if path.name in ours and path.name not in contents:
            path.unlink()


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content


def _replace(folder: Path, contents: Mapping[str, bytes]) -> None:
    """Write every file in full before any takes its name."""
    folder.mkdir(parents=True, exist_ok=True)
    partials = {name: folder / f".{name}.{os.getpid()}.partial" for name in contents}
    try:
        for name, partial in partials.items():
            with partial.open("wb") as file:
                file.write(contents[name])
                file.flush()
                os.fsync(file.fileno())
        for name, partial in partials.items():
            partial.replace(folder / name)
    finally:
        for partial in partials.values():
            partial.unlink(missing_ok=True)


def _in_the_way(path: Path) -> CannotRunError:
    return CannotRunError(f"{path} is already there, and is not from an export.", _ELSEWHERE)
