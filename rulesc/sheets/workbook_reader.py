"""An .xlsx file as tables."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetTypeEnum

from rulesc.diagnostics import Diagnostic, RulesError
from rulesc.sheets import cells, grid, workbook_record
from rulesc.sheets.table import (
    EXPORT_AGAIN,
    MAX_BYTES,
    TOP_ROWS,
    Cell,
    Found,
    Layout,
    Other,
    too_large,
    unreadable,
)
from rulesc.sheets.workbook_marks import PLAIN, Marks
from rulesc.text import listing, quoted


def read(path: Path, layouts: Sequence[Layout]) -> Found:
    with _opened(path) as book:
        tables, notes = {}, list[Diagnostic]()
        for layout in layouts:
            named = [it for it in book.titles if grid.folded(it) == grid.folded(layout.name)]
            if len(named) > 1:
                titles = listing([quoted(title) for title in named])
                raise unreadable(path, f"the sheets {titles} have the same name", "Rename one.")
            if named:
                rows, merged = book.sheet(named[0], layout.name)
                tables[layout.name], found = grid.table(str(path), layout, rows, merged)
                notes += found
        if not tables:
            wanted = listing([layout.name for layout in layouts], "or")
            hint = "Start from a workbook that `rulesc export` wrote."
            raise unreadable(path, f"this workbook has no sheet named {wanted}", hint)
        known = {grid.folded(name) for name in tables}
        others = [book.other(title) for title in book.titles if grid.folded(title) not in known]
        keeper = f"the hidden sheet {quoted(workbook_record.SHEET)}"
        return Found(tables, book.record(), keeper, notes, others)


def is_export(path: Path) -> bool:
    with suppress(RulesError), _opened(path) as book:
        return workbook_record.SHEET in book.titles
    return False


class _Workbook:
    def __init__(self, file: str, marks: Marks, values: CalamineWorkbook) -> None:
        self._file, self._marks, self._values = file, marks, values
        self.titles = [
            it.name for it in values.sheets_metadata if it.typ == SheetTypeEnum.WorkSheet
        ]

    def sheet(
        self, title: str, name: str, most: int | None = None
    ) -> tuple[Sequence[grid.Row], list[grid.Merged]]:
        with _parsing(self._file):
            marks = self._marks.of(title)
            page = self._values.get_sheet_by_name(title)
            lines = page.to_python(skip_empty_area=False, nrows=most)
            areas = page.merged_cell_ranges or ()
        mark = cells.decimal_mark(it for line in lines for it in line if it and isinstance(it, str))
        filled = {
            (row, column): value
            for row, line in enumerate(lines, 1)
            for column, value in enumerate(line, 1)
            if value != ""
        }
        rows: dict[int, dict[int, Cell]] = {}
        for at in sorted([*filled, *(at for at in marks if at not in filled)]):
            percent, formula, fault = marks.get(at, PLAIN)
            value = filled.get(at)
            if isinstance(value, str):
                value = value.replace("\r\n", "\n")
            elif fault or not isinstance(value, int | float | None):
                value, fault = None, fault or cells.DATE
            cell = Cell(self._file, name, *at, value, percent, formula, fault, mark)
            if not cell.empty:
                rows.setdefault(cell.row, {})[cell.column] = cell
        merged = [grid.Merged(x + 1, y + 1, x2 + 1, y2 + 1) for (y, x), (y2, x2) in areas]
        return list(rows.values())[:most], merged

    def other(self, title: str) -> Other:
        """A fault in a sheet of the designer's own must not stop the import."""
        rows: Sequence[grid.Row] = []
        with suppress(RulesError):
            rows, _ = self.sheet(title, title, TOP_ROWS)
        return Other(self._file, title, [[cell.value for cell in row.values()] for row in rows])

    def record(self) -> str | None:
        title = workbook_record.SHEET
        if title not in self.titles:
            return None
        rows, _ = self.sheet(title, title)
        record = workbook_record.unpacked(row[1].value for row in rows if 1 in row)
        if record is None:
            message = f"the hidden sheet {quoted(title)} has been changed"
            raise unreadable(self._file, message, EXPORT_AGAIN)
        return record


@contextmanager
def _opened(path: Path) -> Iterator[_Workbook]:
    if path.stat().st_size > MAX_BYTES:
        raise too_large(path, "this workbook")
    with path.open("rb") as file:
        with _parsing(path):
            marks = Marks(str(path), ZipFile(file))
            file.seek(0)
            values = CalamineWorkbook.from_filelike(file)
        yield _Workbook(str(path), marks, values)


@contextmanager
def _parsing(file: object) -> Iterator[None]:
    """The readers of zip files, XML and workbooks have no one class for bad input."""
    try:
        yield
    except RulesError:
        raise
    except Exception as error:
        hint = "Save or download it again."
        raise unreadable(file, "this workbook is cut short or damaged", hint) from error
