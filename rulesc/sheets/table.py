"""The plain values that pass between the rules and the files that hold their tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, assert_never

from rulesc.diagnostics import Diagnostic, Place, RulesError

# A sheet is written with its header in row 1.
FIRST_ROW = 2
# How far down a sheet that is not read is searched for a header.
TOP_ROWS = 20
MAX_BYTES = 50_000_000
# A rules file holds no more values than this, so no export has more rows.
MAX_ROWS = 200_000
MAX_CELLS = 3_000_000
EXPORT_AGAIN = "Export again, under another name, and copy your changes into the new file."
SAVE_AS = "Save it as an Excel workbook (.xlsx), and import that."


def letters(column: int) -> str:
    """Name a column, counted from 1, as a spreadsheet does."""
    rest, last = divmod(column - 1, 26)
    return (letters(rest) if rest else "") + chr(ord("A") + last)


class Formula(NamedTuple):
    """A formula in A1 notation, without its `=`. A CSV file holds the result alone."""

    text: str
    result: int | str


class Percent(NamedTuple):
    """38 is stored as 0.38 and shown as 38%, which is what typing `38%` gives."""

    whole: int


Value = int | str | Formula | Percent | None


def plain(value: Value) -> str:
    """What a cell shows."""
    match value:
        case None:
            return ""
        case Formula(_, shown):
            return plain(shown)
        case Percent(whole):
            return f"{whole}%"
        case int() | str():
            return str(value)
        case _:
            assert_never(value)


class Listed(NamedTuple):
    """A drop-down of whatever another column holds, added rows included."""

    sheet: str
    column: str


@dataclass(frozen=True)
class Column:
    """A text is always formatted as text. `kind` formats the empty cells and the rows to come."""

    name: str
    kind: Literal["text", "number"] = "text"
    editable: bool = True
    width: int | None = None
    choices: Sequence[str] | Listed = ()
    help: str = ""


@dataclass(frozen=True)
class Sheet:
    name: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Value]]
    frozen_columns: int = 1


@dataclass(frozen=True)
class Book:
    """What is written. The record is any text, and comes back as it went."""

    title: str
    instructions: Sequence[str]
    sheets: Sequence[Sheet]
    record: str


class Layout(NamedTuple):
    """A sheet to look for, and the columns without which it cannot be read."""

    name: str
    required: Sequence[str]
    optional: Sequence[str] = ()
    on_demand: Sequence[str] = ()
    """Optional too, and exported only if the rules have something to put there."""

    @property
    def columns(self) -> tuple[str, ...]:
        return (*self.required, *self.optional, *self.on_demand)


class Cell(NamedTuple):
    """A cell as it was read. The functions in `cells.py` say what it means.

    `fault` says why it has no value, as of a date. That matters only if the cell is used.
    `decimal` is the file's decimal mark, where its habits settle that.
    """

    file: str
    sheet: str
    row: int
    column: int
    value: str | int | float | bool | None = None
    percent: bool = False
    formula: bool = False
    fault: str | None = None
    decimal: str | None = None

    @property
    def address(self) -> str:
        return f"{self.sheet}!{letters(self.column)}{self.row}"

    @property
    def empty(self) -> bool:
        blank = self.value is None or (isinstance(self.value, str) and not self.value.strip())
        return blank and self.fault is None

    @property
    def place(self) -> Place:
        return Place(self.file, self.row, self.column)

    def error(self, id: str, message: str, hint: str | None = None) -> Diagnostic:
        return self.place.error(id, f"{self.address}: {message}", hint)

    def warning(self, id: str, message: str, hint: str | None = None) -> Diagnostic:
        return self.place.warning(id, f"{self.address}: {message}", hint)


@dataclass(frozen=True)
class Table:
    """A sheet as it was read, without its empty rows.

    Every row has a cell for each column of `header`. A column of the layout has the layout's
    spelling. Any other has its heading in lower case, with single spaces.
    """

    name: str
    header: Mapping[str, Cell]
    rows: Sequence[Mapping[str, Cell]]


class Other(NamedTuple):
    """A sheet or a file that was not read, with the rows that may be its header."""

    file: str
    name: str
    top: Sequence[Sequence[object]]


@dataclass(frozen=True)
class Found:
    """What was read: the sheets that are there, by their layouts' names, and any record."""

    tables: Mapping[str, Table]
    record: str | None
    keeper: str
    """Where an export keeps its record, in words."""
    warnings: Sequence[Diagnostic] = field(default=())
    others: Sequence[Other] = ()
    is_one_sheet: bool = False
    """Whether one file was asked for, which says nothing of the other sheets."""


def unreadable(file: object, message: str, hint: str | None = None) -> RulesError:
    """A fault in a file as a whole."""
    return RulesError([Place(str(file)).error("sheet-file", message, hint)])


def too_large(file: object, what: str, limit: int = MAX_BYTES) -> RulesError:
    message = f"{what} is over the limit of {limit // 10**6} MB"
    return unreadable(file, message, "Delete what the rules do not need.")


def check_extent(file: str, sheet: str, rows: int, columns: int) -> None:
    """Refuse a sheet whose values reach too far from A1."""
    if rows > MAX_ROWS or rows * columns > MAX_CELLS:
        limit = f"{MAX_ROWS:,} rows" if rows > MAX_ROWS else f"{MAX_CELLS:,} cells"
        message = (
            f"the sheet {sheet} reaches row {rows:,} and column {letters(columns)}, "
            f"which is over the limit of {limit}"
        )
        raise unreadable(file, message, "Delete the rows and columns that the rules do not need.")
