"""What the readers of all the sheets share."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeAlias, TypeVar

from rulesc.diagnostics import Diagnostic, RulesError, fails
from rulesc.model.written import KeyPath
from rulesc.sheets import cells
from rulesc.sheets.table import Cell
from rulesc.sheets.view import is_name
from rulesc.text import quoted

T = TypeVar("T")
Row: TypeAlias = Mapping[str, Cell]

_MOST_FAULTS = 50
_DOLLARS = re.compile(r"([-+]?)\$\s*([-\d][\d\s.,]*)")


@dataclass
class Notes:
    """The faults found so far, and the cell that each value of the rules came from."""

    diagnostics: list[Diagnostic] = field(default_factory=list)
    deleted: dict[tuple[str, ...], Cell] = field(default_factory=dict)
    """The settings whose rows are gone, each with the heading that it stood under."""
    _cells: dict[tuple[str, ...], Cell] = field(default_factory=dict)
    _errors: int = 0

    def mark(self, path: KeyPath, cell: Cell) -> None:
        self._cells.setdefault(tuple(map(str, path)), cell)

    def has_cell(self, path: KeyPath) -> bool:
        return tuple(map(str, path)) in self._cells

    def cell_of(self, path: KeyPath) -> Cell | None:
        """Return the cell of a value, or of the nearest thing that holds it."""
        keys = tuple(map(str, path))
        known = (self._cells.get(keys[:end]) for end in range(len(keys), 0, -1))
        return next((cell for cell in known if cell is not None), None)

    @contextmanager
    def going_on(self) -> Iterator[None]:
        """Note a fault and go on, so that one run names many."""
        try:
            yield
        except RulesError as error:
            self.diagnostics += error.diagnostics
            self._errors += 1
            if self._errors >= _MOST_FAULTS:
                self.stop_at_errors()

    def stop_at_errors(self) -> None:
        if fails(self.diagnostics):
            raise RulesError(dict.fromkeys(self.diagnostics))


def fault(cell: Cell, message: str, hint: str | None = None) -> RulesError:
    return RulesError([cell.error("sheet-row", message, hint)])


def filled(row: Row, column: str) -> Cell | None:
    cell = row.get(column)
    return None if cell is None or cell.empty else cell


def text_in(row: Row, column: str) -> str:
    return cells.text(row[column]) if column in row else ""


def agreed(given: Iterable[Cell], read: Callable[[Cell], T], what: str) -> tuple[T, Cell]:
    """Return the one value that one or more cells give, and the first of them."""
    first, *others = given
    value = read(first)
    for other in others:
        if read(other) != value:
            message = (
                f"{what} is {quoted(cells.text(other))} here, "
                f"but {quoted(cells.text(first))} in {first.address}"
            )
            raise RulesError([other.error("sheet-disagrees", message, "Make the two the same.")])
    return value, first


def number_or_name(cell: Cell, read: Callable[[Cell], int | str] = cells.amount) -> int | str:
    """`$price` names a value. `$30` is 30, as it is to a spreadsheet: a name holds a letter."""
    typed = cells.text(cell)
    if dollars := _DOLLARS.fullmatch(typed):
        return read(cell._replace(value="".join(dollars.groups())))
    return f"${typed[1:].lstrip().lower()}" if is_name(typed) else read(cell)


def number_or_word(cell: Cell) -> int | str:
    """Read a cell that may also hold `start`, `rolled` or a tag."""
    is_word = isinstance(cell.value, str) and any(map(str.isalpha, cell.value))
    return cells.text(cell) if is_word and not is_name(cells.text(cell)) else number_or_name(cell)
