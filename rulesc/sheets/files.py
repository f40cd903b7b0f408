"""Tables to and from a workbook, a folder of CSV files, or one CSV file."""

from collections.abc import Sequence
from pathlib import Path

from rulesc.sheets.table import Book, Found, Layout


def write(path: Path, book: Book) -> None:
    """Write a workbook if the path ends in `.xlsx`, and otherwise a folder of CSV files."""
    raise NotImplementedError


def read(path: Path, layouts: Sequence[Layout]) -> Found:
    """Read the sheets that the layouts name. A fault in the file raises `RulesError`."""
    raise NotImplementedError
