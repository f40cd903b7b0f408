"""Warns of the sheets and columns that an import passes over, where edits may have been meant."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from rulesc.diagnostics import Diagnostic, Place
from rulesc.sheets import grid, pays
from rulesc.sheets.table import EXPORT_AGAIN, Found, Layout, Other, Table, unreadable
from rulesc.text import listing, quoted

_FOR_READING = ("meaning", "when exported")


def refuse_without_record(path: Path, found: Found, layouts: Sequence[Layout]) -> None:
    """Without its record, an export's old values would undo whatever was changed since."""
    for layout in layouts:
        table = found.tables.get(layout.name)
        if found.record is None and table and _was_exported(table, layout):
            message = (
                f"the sheet {layout.name} is from an export, but {found.keeper} is gone, so your "
                "edits cannot be told from values that others have changed since"
            )
            raise unreadable(path, message, f"{EXPORT_AGAIN} Or put the record back.")


def _was_exported(table: Table, layout: Layout) -> bool:
    """Nobody types the columns that are only for reading, nor every one that may be left out."""
    if any(name in _FOR_READING or pays.HEADING.fullmatch(name) for name in table.header):
        return True
    return bool(layout.optional) and all(name in table.header for name in layout.optional)


def passed_over(path: Path, found: Found, layouts: Sequence[Layout]) -> Iterator[Diagnostic]:
    """With a record, each sheet is expected, and each column but those on demand."""
    is_export = found.record is not None
    for layout in layouts:
        table = found.tables.get(layout.name)
        alike = [other for other in found.others if _looks_like(other, layout)]
        for other in alike:
            yield _second(other, layout, table)
        if is_export and table:
            yield from _columns(table, layout)
        elif is_export and not alike and not found.is_one_sheet:
            message = f"the exported sheet {layout.name} is missing, so that part is left alone"
            hint = f"If it was renamed, its edits were not read: name it {layout.name} again."
            yield Place(str(path)).warning("sheet-missing", message, hint)


def _looks_like(other: Other, layout: Layout) -> bool:
    """A sheet of notes may well have a few of the same headings, or a like name, but not both."""
    if grid.folded(layout.name) not in grid.folded(other.name):
        if not layout.optional:
            return False
        layout = layout._replace(required=(*layout.required, *layout.optional))
    return any(not grid.lacking(layout, row) for row in other.top)


def _second(other: Other, layout: Layout, table: Table | None) -> Diagnostic:
    message = f"{quoted(other.name)} looks like the sheet {layout.name}, but was not read"
    place = f"put it in the place of {layout.name}" if table else f"name it {layout.name}"
    return Place(other.file).warning("sheet-unread", message, f"To import its edits, {place}.")


def _columns(table: Table, layout: Layout) -> Iterator[Diagnostic]:
    missing = [quoted(name) for name in layout.optional if name not in table.header]
    if not missing:
        return
    message = f"no column is headed {listing(missing, 'or')} any more, so that part is left alone"
    others = [
        cell
        for name, cell in table.header.items()
        if name not in (*layout.columns, *_FOR_READING) and not pays.HEADING.fullmatch(name)
    ]
    if others:
        names = listing([quoted(cell.value) for cell in others], most=10)
        hint = "If a column was renamed, give it its old heading."
        yield others[0].warning("sheet-unread", f"{message}; nothing under {names} was read", hint)
    else:
        yield next(iter(table.header.values())).warning("sheet-missing", message)
