"""From a sheet's filled cells to a table: find the header, and name the columns."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from rulesc.diagnostics import Diagnostic, RulesError, raise_errors
from rulesc.sheets.table import Cell, Layout, Table, letters
from rulesc.text import listing, quoted

# A row's filled cells, by column.
Row = Mapping[int, Cell]


class Merged(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


def folded(name: object) -> str:
    """A heading or a sheet's name, without the differences that people do not see as any."""
    text = unicodedata.normalize("NFKC", str(name)).replace("\ufeff", "").replace("\u200b", "")
    return " ".join(text.replace("_", " ").lower().split())


def lacking(layout: Layout, headings: Iterable[object]) -> list[str]:
    there = {folded(heading) for heading in headings}
    return [name for name in layout.required if folded(name) not in there]


def table(
    file: str, layout: Layout, rows: Sequence[Row], merged: Sequence[Merged] = ()
) -> tuple[Table, list[Diagnostic]]:
    """Return the table and any warnings. No row may be empty."""
    if rows:
        _refuse_scrambled(_first(rows[0]), layout)
    start = _header_row(file, layout, rows, merged)
    header = _header(layout, rows[start])
    known = {header[name].column for name in layout.columns if name in header}
    top = _first(rows[start]).row
    _refuse_merged(file, layout, merged, top, known)
    body = []
    for row in rows[start + 1 :]:
        if not known.isdisjoint(row):
            number = _first(row).row
            body.append(
                {
                    name: row.get(heading.column) or Cell(file, layout.name, number, heading.column)
                    for name, heading in header.items()
                }
            )
    warnings = []
    above = rows[start - 1] if start else {}
    if all(header[name].column in above for name in layout.required):
        message = "this row is above the header, so it is not read"
        hint = "If sorting moved the header, put it back on top."
        warnings.append(_first(above).warning("sheet-layout", message, hint))
    return Table(layout.name, header, body), warnings


def _refuse_scrambled(cell: Cell, layout: Layout) -> None:
    """An export's byte order mark, taken for a code page, is three letters before its heading."""
    headings = "|".join(layout.columns)
    if re.fullmatch(rf"[^\0-\x7f]{{3}}(?:{headings})", str(cell.value)):
        message = "a spreadsheet opened this file in the wrong encoding, and scrambled its letters"
        hint = "Export again, and choose UTF-8 when opening it."
        raise RulesError([cell.error("encoding", message, hint)])


def _header_row(file: str, layout: Layout, rows: Sequence[Row], merged: Sequence[Merged]) -> int:
    nearest, missing = Cell(file, layout.name, 1, 1), layout.required
    for index, row in enumerate(rows):
        lacks = lacking(layout, (cell.value for cell in row.values()))
        if not lacks:
            return index
        if len(lacks) < len(missing):
            nearest, missing = _first(row), lacks
    # Merging two headings wipes one out.
    across = [area for area in merged if area.top == nearest.row]
    _refuse_merged(file, layout, across, nearest.row, {area.left for area in across})
    message = f"no column is headed {listing([quoted(name) for name in missing], 'or')}"
    hint = f"One row must hold the headings {listing(layout.required)}."
    raise RulesError([nearest.error("sheet-layout", message, hint)])


def _header(layout: Layout, row: Row) -> dict[str, Cell]:
    spellings = {folded(name): name for name in layout.columns}
    header: dict[str, Cell] = {}
    for cell in row.values():
        name = spellings.get(folded(cell.value))
        if name in header:
            message = f"column {letters(header[name].column)} is also headed {quoted(name)}"
            raise RulesError([cell.error("sheet-layout", message, "Rename or delete one.")])
        header.setdefault(name or " ".join(str(cell.value).lower().split()), cell)
    return header


def _refuse_merged(
    file: str, layout: Layout, merged: Sequence[Merged], top: int, columns: set[int]
) -> None:
    faults = [
        Cell(file, layout.name, area.top, area.left).error(
            "sheet-layout",
            f"the cells {letters(area.left)}{area.top}:{letters(area.right)}{area.bottom} "
            "are merged",
            "Unmerge them, and give each its own value.",
        )
        for area in merged
        if area.bottom >= top and any(area.left <= column <= area.right for column in columns)
    ]
    raise_errors(faults)


def _first(row: Row) -> Cell:
    return next(iter(row.values()))
