"""One sheet to and from the bytes of a CSV file."""

import csv
import io
import json
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, islice
from operator import itemgetter

from rulesc.diagnostics import Diagnostic, Place, RulesError
from rulesc.sheets import cells, grid
from rulesc.sheets.table import (
    MAX_BYTES,
    MAX_CELLS,
    SAVE_AS,
    TOP_ROWS,
    Cell,
    Column,
    Layout,
    Percent,
    Sheet,
    Table,
    Value,
    check_extent,
    plain,
    too_large,
    unreadable,
)
from rulesc.text import decoded

# Each separator, with the decimal mark of the spreadsheets that choose it.
_SEPARATORS = {",": ".", ";": ",", "\t": None, "|": None}
_DECLARED = re.compile(r'"?sep=([^"\r\n])"?[,;\t]*[\r\n]', re.IGNORECASE)
_HEADER_WITHIN = 100_000
# As long as a whole rules file.
_LONGEST_CELL = 2 * 1024 * 1024
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
# Each language has its own words for a failed formula, but they share their shapes:
# #REF!, #¡DIV/0!, #NV and #名前?; LibreOffice's Err:502 and Fehler:502; ### for what does not fit.
_ERROR_WORD = re.compile(r"#[^\d\s#](?:[^\d#]|(?<=/)0){1,30}")
_ERROR_CODE = re.compile(r"[^\d\s:]{1,15} ?[:\uff1a] ?5(?!00)[0-4]\d|Err:\d{3}|#{3,}")
_COLOUR = re.compile(r"#(?:[A-F0-9]{3}){1,2}")
# What a spreadsheet would run, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(r"\s*(?:[-=+@].*|[\d(.$][\d\s.,:/%()e+-]*|true|false)", re.I | re.DOTALL)
# With a digit, these words and signs may make a date, a time or a price: "Jan 1", "5 PM", "5 €".
_CALENDAR = re.compile(
    r"jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t(?:ember)?)?|oct(?:ober)?|(?:nov|dec)(?:ember)?"
    r"|(?:mon|fri|sun)(?:day)?|tue(?:sday)?|wed(?:nesday)?|thu(?:rsday)?|sat(?:urday)?|[ap]m",
    re.IGNORECASE,
)
_FIGURES = re.compile(r"(?=\D*\d)[\d\s.,:/$€£¥-]+")
_AMOUNT = re.compile(r"-?(?:0|[1-9]\d*)%?")
# As a number, this is still saved as it was spelled.
_COUNT = re.compile(r"0|[1-9][0-9]{0,8}")
_TEXT_FORMULA = re.compile(r'="([^"]*)"')


def written(sheet: Sheet) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(column.name for column in sheet.columns)
    for row in sheet.rows:
        padded = (*row, *[None] * (len(sheet.columns) - len(row)))
        writer.writerow(map(_field, padded, sheet.columns))
    # Without the mark, Excel takes UTF-8 for the local code page.
    return text.getvalue().encode("utf-8-sig")


def _field(value: Value, column: Column) -> str:
    text = plain(value)
    numeric = column.kind == "number" or isinstance(value, int | Percent)
    if _COUNT.fullmatch(text) or (numeric and _AMOUNT.fullmatch(text)):
        return text
    return f"'{text}" if _needs_apostrophe(text) else text


def _needs_apostrophe(text: str) -> bool:
    bare = text.lstrip("'")
    if _FIGURES.fullmatch(_CALENDAR.sub("", bare)):
        return True
    return _is_error(bare) or any(it.fullmatch(bare) for it in (_NOT_TEXT, cells.WRITTEN_DATE))


def _is_error(text: str) -> bool:
    if not _ERROR_WORD.fullmatch(text):
        return bool(_ERROR_CODE.fullmatch(text))
    # Some scripts have no capitals.
    return text.isupper() or (
        text == text.upper() and any(map(text.count, "/!?\u061f\uff01\uff1f"))
    )


def text_of(file: str, content: bytes, encoding: str) -> str:
    """`encoding` is that of a file without a byte order mark."""
    if len(content) > MAX_BYTES:
        raise too_large(file, "this file")
    try:
        text = decoded(content, encoding)
    except UnicodeError as error:
        start = error.start if isinstance(error, UnicodeDecodeError) else 0
        message = (
            f"this line is not {encoding}, so the file was probably saved in another code page"
        )
        hint = (
            'Save it as "CSV UTF-8", or name its code page, such as --encoding windows-1252 '
            "(Western), windows-1250 (Central European) or mac-roman."
        )
        place = Place(file, len(content[: start + 1].splitlines()))
        raise RulesError([place.error("encoding", message, hint)]) from None
    if "\0" in text:
        raise unreadable(file, "this is neither a workbook nor text", SAVE_AS)
    return text.rstrip("\x1a")


def fitting(text: str, layouts: Sequence[Layout]) -> list[Layout]:
    """The layouts that the header fits best."""
    scores = {}
    for _, fields in _first_rows(text):
        for index, layout in enumerate(layouts):
            if not grid.lacking(layout, fields):
                scores[index] = len(layout.required)
        if scores:
            break
    return [layouts[index] for index, score in scores.items() if score == max(scores.values())]


def top(text: str) -> list[list[str]]:
    """The first rows, under each separator that the file may have."""
    readings = groupby(_first_rows(text), itemgetter(0))
    return [fields for _, rows in readings for _, fields in islice(rows, TOP_ROWS)]


def table(file: str, text: str, layout: Layout, record: str) -> tuple[Table, list[Diagnostic]]:
    separator = _separator(text, layout)
    text = _without_empty_end(text, separator)
    _check_size(file, layout.name, text, separator)
    lines = _lines(file, text, separator)
    mark = cells.decimal_mark(field for line in lines for field in line)
    mark = mark or _SEPARATORS.get(separator)
    rows = []
    for number, line in enumerate(lines, 1):
        row = {}
        for column, field in enumerate(line, 1):
            if field.strip():
                value, fault = _content(field, record)
                row[column] = Cell(
                    file, layout.name, number, column, value, fault=fault, decimal=mark
                )
        if row:
            rows.append(row)
    found, warnings = grid.table(file, layout, rows)
    _check_lengths(found, lines, ended=text.endswith(("\n", "\r")))
    return found, warnings


def _content(field: str, record: str) -> tuple[str | None, str | None]:
    """A field's value, or why it has none."""
    text = field.replace("\r\n", "\n").strip()
    if text.startswith("'") and _needs_apostrophe(text):
        return text[1:], None
    if formula := _TEXT_FORMULA.fullmatch(text):
        return formula[1], None
    # What was exported is a name, even without its apostrophe.
    if _is_error(text) and not _COLOUR.fullmatch(text) and json.dumps(text) not in _strings(record):
        return None, f"{cells.broken_formula(text)} (a text like this needs ' before it)"
    if cells.WRITTEN_DATE.fullmatch(text):
        return None, cells.DATE
    return text, None


@lru_cache(maxsize=1)
def _strings(record: str) -> set[str]:
    return set(re.findall(r'"(?>[^"\\]|\\.)*+"', record))


def _without_empty_end(text: str, separator: str) -> str:
    """Excel writes out a million empty rows if they were formatted."""
    last = _LINE.match(text, len(text.rstrip(f"{separator}\r\n")))
    return text[: last.end()] if last else text


def _check_size(file: str, sheet: str, text: str, separator: str) -> None:
    # One row is held whole while it is read, so its length must be known before.
    if text.count(separator) > MAX_CELLS:
        message = f"the sheet {sheet} is over the limit of {MAX_CELLS:,} cells"
        raise unreadable(file, message, "Delete the rows and columns that the rules do not need.")
    number, width = 0, 1
    try:
        for number, line in enumerate(_reader(text, separator, _LONGEST_CELL), 1):
            width = max(width, len(line))
            check_extent(file, sheet, number, width)
    except csv.Error:
        message = "a cell of this row is over the limit of 2 MB, or its quote is never closed"
        raise RulesError([Place(file, number + 1).error("sheet-file", message)]) from None


def _reader(text: str, separator: str, longest: int = MAX_BYTES) -> Iterator[list[str]]:
    csv.field_size_limit(longest)
    lines = (line[0] for line in _LINE.finditer(text))
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _first_rows(text: str) -> Iterator[tuple[str, list[str]]]:
    """The rows that may be the header, under each separator that the file may have."""
    declared = _DECLARED.match(text)
    for separator in [declared[1]] if declared and declared[1] != " " else _SEPARATORS:
        for fields in _reader(text[:_HEADER_WITHIN], separator):
            yield separator, fields


def _separator(text: str, layout: Layout) -> str:
    best, fewest = ",", len(layout.required)
    for separator, fields in _first_rows(text):
        if (lacks := len(grid.lacking(layout, fields))) < fewest:
            best, fewest = separator, lacks
        if not fewest:
            break
    return best


def _lines(file: str, text: str, separator: str) -> list[list[str]]:
    # A quote that is never closed swallows this last line, as it does all the others.
    *lines, last = _reader(f"{text}\n\0", separator)
    if last != ["\0"]:
        message = f"a quotation mark in row {len(lines) + 1} is never closed"
        hint = "Close it. If the file is cut short, save it again."
        raise RulesError([Place(file, len(lines) + 1).error("sheet-file", message, hint)])
    return lines


def _check_lengths(table: Table, lines: Sequence[Sequence[str]], ended: bool) -> None:
    """Refuse the rows whose values would land in the wrong columns, or in none."""
    width = len(lines[next(iter(table.header.values())).row - 1])
    starts = [next(iter(row.values())) for row in table.rows]
    alike = len({len(lines[cell.row - 1]) for cell in starts}) == 1
    for cell in starts:
        line = lines[cell.row - 1]
        if len(line) > width and (any(line[width:]) or not alike):
            message = f"this row has {len(line)} cells, and the header has {width}"
            hint = "Put quotation marks around a value that holds the separator."
            raise RulesError([cell.error("sheet-layout", message, hint)])
        if len(line) < width and cell.row == len(lines) and not ended:
            message = "the file is cut short in this row"
            hint = "Save it again. If the row is whole, end it with a line break."
            raise RulesError([cell.error("sheet-file", message, hint)])
