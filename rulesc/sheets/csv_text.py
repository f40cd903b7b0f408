"""One sheet to and from the bytes of a CSV file."""

import codecs
import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, islice
from operator import itemgetter
from typing import NamedTuple

from rulesc.diagnostics import Diagnostic, Place, RulesError
from rulesc.sheets import cells, grid
from rulesc.sheets.table import (
    MAX_BYTES,
    SAVE_AS,
    TOP_ROWS,
    Cell,
    Column,
    Layout,
    Percent,
    Sheet,
    Table,
    Value,
    plain,
    unreadable,
)

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# Each separator, with the decimal mark of the spreadsheets that choose it.
_SEPARATORS = {",": ".", ";": ",", "\t": None, "|": None}
_DECLARED = re.compile(r'"?sep=([^"\r\n])"?[,;\t]*[\r\n]', re.IGNORECASE)
_HEADER_WITHIN = 100_000
_ERROR = re.compile(r"#(?:REF!|NAME\?|VALUE!|DIV/0!|N/A|NUM!|NULL!|SPILL!|ERROR!)|Err:\d{3}")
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


class Decoded(NamedTuple):
    text: str
    is_guess: bool
    """Nearly any bytes can be read as Windows-1252, so that they can proves nothing."""


def written(sheet: Sheet) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(column.name for column in sheet.columns)
    for row in sheet.rows:
        padded = (*row, *[None] * (len(sheet.columns) - len(row)))
        writer.writerow(map(_field, padded, sheet.columns))
    # Without the mark, Excel takes UTF-8 for the local code page.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")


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
    return any(kind.fullmatch(bare) for kind in (_NOT_TEXT, _ERROR, cells.WRITTEN_DATE))


def decoded(file: str, content: bytes) -> Decoded:
    if len(content) > MAX_BYTES:
        raise unreadable(file, f"this file is over the limit of {MAX_BYTES // 10**6} MB")
    for encoding in _encodings(content):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return Decoded(_unscrambled(file, text).rstrip("\x1a"), encoding == "cp1252")
    message = "this is neither a workbook nor text in UTF-8, UTF-16 or Windows-1252"
    raise unreadable(file, message, SAVE_AS)


def _unscrambled(file: str, text: str) -> str:
    """Undo a spreadsheet's taking UTF-8 for a code page, which shows in what became of the mark."""
    if codecs.BOM_UTF8.decode("latin-1") in text[:4]:
        # LibreOffice keeps the five bytes that Windows-1252 lacks at U+F100 and up.
        high = {
            bytes([byte]).decode("cp1252", "ignore") or chr(0xF100 + byte): byte
            for byte in range(0x80, 0xA0)
        }
        with suppress(UnicodeError):
            content = text.translate(str.maketrans(high)).encode("latin-1")
            return content.decode().replace("\ufeff", "", 1)
        message = "a spreadsheet opened this file in the wrong encoding, and scrambled its letters"
        raise unreadable(file, message, "Export again, and choose UTF-8 when opening it.")
    return text


def _encodings(content: bytes) -> list[str]:
    if marked := [encoding for mark, encoding in _MARKS if content.startswith(mark)]:
        return marked[:1]
    if b"\0" in content[:2]:
        return ["utf-16-be" if content[0] == 0 else "utf-16-le"]
    return ["utf-8", "cp1252"]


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


def table(file: str, text: str, layout: Layout) -> tuple[Table, list[Diagnostic]]:
    separator = _separator(text, layout)
    lines = _lines(file, text, separator)
    mark = cells.decimal_mark(field for line in lines for field in line)
    mark = mark or _SEPARATORS.get(separator)
    rows = []
    for number, line in enumerate(lines, 1):
        row = {}
        for column, field in enumerate(line, 1):
            if field.strip():
                value, fault = _content(field)
                row[column] = Cell(
                    file, layout.name, number, column, value, fault=fault, decimal=mark
                )
        if row:
            rows.append(row)
    found, warnings = grid.table(file, layout, rows)
    _check_lengths(found, lines, ended=text.endswith(("\n", "\r")))
    return found, warnings


def _content(field: str) -> tuple[str | None, str | None]:
    """A field's value, or why it has none."""
    text = field.replace("\r\n", "\n").strip()
    if text.startswith("'") and _needs_apostrophe(text):
        return text[1:], None
    if formula := _TEXT_FORMULA.fullmatch(text):
        return formula[1], None
    if _ERROR.fullmatch(text):
        return None, cells.broken_formula(text)
    if cells.WRITTEN_DATE.fullmatch(text):
        return None, cells.DATE
    return text, None


def _reader(text: str, separator: str) -> Iterator[list[str]]:
    csv.field_size_limit(MAX_BYTES)
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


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
