"""An .xlsx file as tables."""

import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils import range_boundaries
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from rulesc.diagnostics import Diagnostic, RulesError
from rulesc.sheets import cells, grid, workbook_archive, workbook_record
from rulesc.sheets.table import TOP_ROWS, Cell, Found, Layout, Other, unreadable
from rulesc.text import listing, quoted

_UNSAVED = "this formula has no stored result; open the workbook in a spreadsheet and save it"
# In a number format, a quoted or escaped % is only a label, and multiplies nothing.
_LABELS = re.compile(r'"[^"]*"|[\\_*].')


def read(path: Path, layouts: Sequence[Layout]) -> Found:
    pages = _pages(path)
    tables, notes = {}, list[Diagnostic]()
    names = {grid.folded(layout.name) for layout in layouts}
    others = [_other(path, page) for page in pages if grid.folded(page.title) not in names]
    for layout in layouts:
        named = [page for page in pages if grid.folded(page.title) == grid.folded(layout.name)]
        if len(named) > 1:
            titles = listing([quoted(page.title) for page in named])
            raise unreadable(path, f"the sheets {titles} have the same name", "Rename one.")
        if named:
            rows, merged = _grid(path, named[0], layout.name)
            tables[layout.name], found = grid.table(str(path), layout, rows, merged)
            notes += found
    if not tables:
        wanted = listing([layout.name for layout in layouts], "or")
        hint = "Start from a workbook that `rulesc export` wrote."
        raise unreadable(path, f"this workbook has no sheet named {wanted}", hint)
    return Found(tables, _record(path, pages), notes, others)


def _other(path: Path, page: Any) -> Other:
    """A fault in a sheet of the designer's own must not stop the import."""
    rows: list[grid.Row] = []
    with suppress(RulesError):
        rows, _ = _grid(path, page, page.title, TOP_ROWS)
    return Other(str(path), page.title, [[cell.value for cell in row.values()] for row in rows])


def is_export(path: Path) -> bool:
    try:
        return any(page.title == workbook_record.SHEET for page in _pages(path))
    except RulesError:
        return False


def _pages(path: Path) -> list[Any]:
    content = workbook_archive.unpacked(path)
    with _parsing(path):
        return list(load_workbook(content, read_only=True, keep_links=False).worksheets)


@contextmanager
def _parsing(path: Path) -> Iterator[None]:
    """openpyxl warns of features that it would not save, and has no one class for bad input."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Exception as error:
        raise workbook_archive.damaged(path) from error


class _Parser(WorkSheetParser):
    """openpyxl's public readers give a formula or its result, and merged cells or speed."""

    def parse_cell(self, element: Any) -> Any:
        return {**super().parse_cell(element), "formula": element.find(FORMULA_TAG) is not None}


def _grid(
    path: Path, page: Any, name: str, most: int | None = None
) -> tuple[list[grid.Row], list[grid.Merged]]:
    @cache
    def is_percent(style: int) -> bool:
        shown = ReadOnlyCell(page, 1, 1, None, style_id=style).number_format
        return "%" in _LABELS.sub("", shown or "")

    file = str(path)
    rows = []
    with _parsing(path), page._get_source() as source:
        dates = page.parent._date_formats
        parser: Any = _Parser(source, page._shared_strings, data_only=True, date_formats=dates)
        for number, written in islice(parser.parse(), most):
            row = {}
            for raw in written:
                if raw["value"] is not None or raw["formula"]:
                    value, fault = _content(raw, dates)
                    percent = is_percent(raw["style_id"] or 0)
                    column, formula = raw["column"], raw["formula"]
                    cell = Cell(file, name, number, column, value, percent, formula, fault)
                    if not cell.empty:
                        row[column] = cell
            if row:
                rows.append(row)
        areas = parser.merged_cells.mergeCell if parser.merged_cells else ()
        merged = [
            grid.Merged(*(edge or 1 for edge in range_boundaries(area.ref))) for area in areas
        ]
    return _with_decimal_mark(rows), merged


def _content(raw: dict[str, Any], dates: set[int]) -> tuple[Any, str | None]:
    """A cell's value, or why it has none."""
    value, kind = raw["value"], raw["data_type"]
    if value is None:
        return None, None if kind in ("str", "inlineStr") else _UNSAVED
    if kind == "d" or (kind == "e" and raw["style_id"] in dates and not raw["formula"]):
        return None, cells.DATE
    if kind == "e":
        return None, cells.broken_formula(value)
    if isinstance(value, str):
        return value.replace("_x000D_", "\r").replace("\r\n", "\n"), None
    return value, None


def _with_decimal_mark(rows: Sequence[grid.Row]) -> list[grid.Row]:
    values = (cell.value for row in rows for cell in row.values())
    mark = cells.decimal_mark(value for value in values if isinstance(value, str))
    if mark is None:
        return list(rows)
    return [{at: cell._replace(decimal=mark) for at, cell in row.items()} for row in rows]


def _record(path: Path, pages: Sequence[Any]) -> str | None:
    page = next((page for page in pages if page.title == workbook_record.SHEET), None)
    if page is None:
        return None
    rows, _ = _grid(path, page, page.title)
    record = workbook_record.unpacked(row[1].value for row in rows if 1 in row)
    if record is None:
        message = f"the hidden sheet {quoted(page.title)} has been changed"
        hint = "Export again; or delete that sheet, and every cell is compared with the draft."
        raise unreadable(path, message, hint)
    return record
