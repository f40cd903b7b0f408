"""A book as an .xlsx file. XlsxWriter, unlike openpyxl, can store a formula's result."""

import io
from collections.abc import Sequence
from datetime import datetime
from functools import cache
from typing import Any, assert_never

from xlsxwriter import Workbook

from rulesc.diagnostics import CannotRunError
from rulesc.sheets import workbook_record
from rulesc.sheets.table import (
    FIRST_ROW,
    Book,
    Column,
    Formula,
    Listed,
    Percent,
    Sheet,
    Value,
    letters,
    plain,
)

_LISTS = "rulesc lists"
_ROWS_TO_COME = 1000
_WIDEST = 60
_PAGE_WIDTH = 110
# What Excel can hold.
_LONGEST_TEXT = 32_767
_LONGEST_FORMULA = 8_000
_LONGEST_TIP = 255
_LARGEST_NUMBER = 10**15

_FONT = {"font_name": "Arial", "font_size": 10}
_RULED = {"border": 1, "border_color": "#D4D4D4", "valign": "top"}
_LOOKS: dict[str, dict[str, object]] = {
    "plain": {},
    "title": {"bold": True, "font_size": 16},
    "editable": {**_RULED, "bg_color": "#FFFBE6"},
    "fixed": {**_RULED, "bg_color": "#F0F0F0", "font_color": "#555555"},
    "editable heading": {**_RULED, "bold": True, "bg_color": "#1F3A5F", "font_color": "#FFFFFF"},
    "fixed heading": {**_RULED, "bold": True, "bg_color": "#666666", "font_color": "#FFFFFF"},
}


def workbook(book: Book) -> bytes:
    content = io.BytesIO()
    with Workbook(content, {"in_memory": True, "default_format_properties": _FONT}) as file:
        # A fixed date, so that the same rules give the same bytes.
        file.set_properties({"title": book.title, "created": datetime(2000, 1, 1)})
        _BookWriter(file, book).write()
    return content.getvalue()


class _BookWriter:
    def __init__(self, file: Any, book: Book) -> None:
        self.file = file
        self.book = book
        self.lists: dict[tuple[str, ...], str] = {}
        self.style = cache(self._style)

    def _style(
        self, look: str, number: str = "General", align: str = "", wrap: bool = False
    ) -> Any:
        align = align or ("left" if number == "@" else "right")
        layout = {"align": align, "indent": 1, "text_wrap": wrap}
        return self.file.add_format({**_LOOKS[look], "num_format": number, **layout})

    def write(self) -> None:
        self.instructions()
        for sheet in self.book.sheets:
            self.sheet(sheet)
        self.hidden(_LISTS, list(self.lists))
        self.hidden(workbook_record.SHEET, [workbook_record.packed(self.book.record)])

    def instructions(self) -> None:
        page = self.page("Read me")
        page.hide_gridlines(2)
        page.set_column(0, 0, _PAGE_WIDTH)
        lines = [
            ("title", self.book.title),
            ("plain", ""),
            *(("plain", line) for line in self.book.instructions),
            ("plain", ""),
            ("editable", "Yellow cells are for you to change."),
            ("fixed", "Grey cells are only for reading."),
        ]
        for row, (look, line) in enumerate(lines):
            page.write_string(row, 0, line, self.style(look, "@", wrap=True))
            if look != "title":
                page.set_row(row, 5 + 13 * (1 + len(line) // _PAGE_WIDTH))

    def sheet(self, sheet: Sheet) -> None:
        page = self.page(sheet.name)
        page.freeze_panes(1, sheet.frozen_columns)
        page.repeat_rows(0)
        page.autofilter(0, 0, len(sheet.rows), len(sheet.columns) - 1)
        for index, column in enumerate(sheet.columns):
            values = [row[index] if index < len(row) else None for row in sheet.rows]
            width = column.width or _width(column, values)
            page.set_column(index, index, width, self.style("plain", _format(column)))
            heading = "editable heading" if column.editable else "fixed heading"
            page.write_string(0, index, column.name, self.style(heading, "@"))
            if column.help:
                tip = {"validate": "any", "input_message": column.help[:_LONGEST_TIP]}
                page.data_validation(0, index, 0, index, tip)
            if column.choices:
                last = len(values) + _ROWS_TO_COME
                page.data_validation(1, index, last, index, self.drop_down(column.choices))
            for row, value in enumerate(values, 1):
                self.cell(page, (row, index), value, column, width)

    def cell(
        self, page: Any, at: tuple[int, int], value: Value, column: Column, width: int
    ) -> None:
        look = "editable" if column.editable else "fixed"
        match value:
            case None:
                page.write_blank(*at, None, self.style(look, _format(column)))
            case Formula(text, result) if len(text) <= _LONGEST_FORMULA:
                page.write_formula(*at, f"={text}", self.style(look), result)
            case Formula(_, result):
                self.cell(page, at, result, column, width)
            case Percent(whole):
                page.write_number(*at, whole / 100, self.style(look, "0%"))
            case int() if abs(value) < _LARGEST_NUMBER:
                page.write_number(*at, value, self.style(look))
            case int() | str():
                text = str(value)
                if len(text) > _LONGEST_TEXT:
                    raise CannotRunError(
                        f"A {column.name} in {page.name} is longer than the "
                        f"{_LONGEST_TEXT:,} characters that a cell can hold.",
                        "Export to a folder of CSV files instead.",
                    )
                align = "right" if column.kind == "number" else ""
                wrap = len(text) > width or "\n" in text
                page.write_string(*at, text, self.style(look, "@", align, wrap))
            case _:
                assert_never(value)

    def drop_down(self, choices: Sequence[str] | Listed) -> dict[str, str]:
        if isinstance(choices, Listed):
            sheet = next(sheet for sheet in self.book.sheets if sheet.name == choices.sheet)
            letter = letters([column.name for column in sheet.columns].index(choices.column) + 1)
            last = len(sheet.rows) + _ROWS_TO_COME
            source = f"='{sheet.name}'!${letter}${FIRST_ROW}:${letter}${last}"
        else:
            letter = letters(len(self.lists) + 1)
            cells = f"='{_LISTS}'!${letter}$1:${letter}${len(choices)}"
            source = self.lists.setdefault(tuple(choices), cells)
        # Only a warning: a designer may put a tile on the board before adding it to its sheet.
        return {
            "validate": "list",
            "source": source,
            "error_type": "warning",
            "error_message": "That is not in the list. Keep it?",
        }

    def page(self, name: str) -> Any:
        page = self.file.add_worksheet(name)
        page.set_landscape()
        page.fit_to_pages(1, 0)
        page.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
        return page

    def hidden(self, name: str, columns: Sequence[Sequence[str]]) -> None:
        page = self.file.add_worksheet(name)
        page.hide()
        for column, texts in enumerate(columns):
            for row, text in enumerate(texts):
                page.write_string(row, column, text, self.style("plain", "@"))


def _format(column: Column) -> str:
    return "@" if column.kind == "text" else "General"


def _width(column: Column, values: Sequence[Value]) -> int:
    longest = max((len(plain(value)) for value in values), default=0)
    # A heading shares its cell with the filter's button.
    return min(max(longest + 3, len(column.name) + 6, 9), _WIDEST)
