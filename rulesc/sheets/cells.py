"""What a cell means. Each function raises `RulesError`, with the cell's place, if it cannot say."""

import math
import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from rulesc.diagnostics import RulesError
from rulesc.sheets.table import Cell
from rulesc.text import quoted

# Spreadsheets keep 15 digits, so a sum that should be whole may be off in the last of them.
_NEARLY = 1e-13
_PLAIN = re.compile(r"[0-9]{1,30}")
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]{1,15})?[eE][-+]?[0-9]{1,2}")
_EITHER = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_SPELLINGS = {
    mark: re.compile(
        rf"(?:[0-9]{{0,30}}|[1-9][0-9]{{0,2}}(?:[{groups} '\u2019][0-9]{{3}}){{1,9}})"
        rf"(?:[{mark}][0-9]{{1,30}})?"
    )
    for mark, groups in (".,", ",.")
}
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
# As spreadsheets write dates into CSV files. 1.2.10 is a version, so dots need a full year.
WRITTEN_DATE = re.compile(
    r"(?:\d{4}-\d\d-\d\d|\d{4}/\d\d?/\d\d?|\d\d?/\d\d?/\d{2,4}|\d\d?[-.]\d\d?[-.]\d{4})"
    rf"(?:[ T][\d:]+)?|\d\d?(?:-|\. ){_MONTH}(?:-\d{{2,4}})?|{_MONTH}-\d\d",
    re.IGNORECASE,
)
DATE = "the spreadsheet made a date of what was typed here; format the cell as text and retype it"


def text(cell: Cell) -> str:
    """The cell's text without the spaces around it, or "" if it is empty."""
    match value := _value(cell):
        case None:
            return ""
        case bool():
            return str(value).lower()
        case str():
            # As in a rules file, where an accent is one character with its letter.
            return unicodedata.normalize("NFC", value.strip())
    number = _rounded(value * 100 if cell.percent else value)
    return f"{number}%" if cell.percent else str(number)


def whole(cell: Cell) -> int:
    number, percent = _number(cell)
    if percent:
        raise _fault(cell, f"{number}% is a percentage, and a plain number is needed here")
    return number


def amount(cell: Cell) -> int | str:
    """A whole number, or a percentage as the rules write it: "38%"."""
    number, percent = _number(cell)
    return f"{number}%" if percent else number


def percentage(cell: Cell) -> int:
    """38, whether the cell shows 38 or 38%."""
    return _number(cell)[0]


def flag(cell: Cell) -> bool:
    word = text(cell).lower()
    if word not in ("true", "yes", "1", "false", "no", "0"):
        raise _fault(cell, f"{quoted(word)} is neither yes nor no")
    return word in ("true", "yes", "1")


def broken_formula(shown: object) -> str:
    return f"the formula here gives {shown}; mend it, or type the value"


def decimal_mark(texts: Iterable[str]) -> str | None:
    """The decimal mark that these texts use, if some show it and none disagrees."""
    marks = set[str]()
    for written in texts:
        if "." in written or "," in written:
            readings = _readings(_parts(written)[1])
            if len(readings) == 1:
                marks.update(readings)
    return marks.pop() if len(marks) == 1 else None


def _value(cell: Cell) -> str | int | float | bool | None:
    if cell.fault:
        raise _fault(cell, cell.fault)
    if isinstance(cell.value, float) and not math.isfinite(cell.value):
        raise _fault(cell, "this number is too large")
    return cell.value


def _number(cell: Cell) -> tuple[int, bool]:
    value = _value(cell)
    if value is None or cell.empty:
        raise _fault(cell, "this cell is empty, and needs a number")
    if isinstance(value, bool):
        raise _fault(cell, f"{str(value).upper()} is not a number")
    if isinstance(value, str):
        number, percent = _parsed(cell, value)
    else:
        number, percent = _rounded(value * 100 if cell.percent else value), cell.percent
    if isinstance(number, float):
        shown = f"{number}%" if percent else str(number)
        if cell.formula:
            message = f"the formula gives {shown}, which is not a whole number"
            raise _fault(cell, message, "Put ROUND(..., 0) around it.")
        hint = "A percentage needs its sign, as in 38%." if 0 < number < 1 and not percent else None
        raise _fault(cell, f"{shown} is not a whole number", hint)
    return number, percent


def _parsed(cell: Cell, written: str) -> tuple[int | float, bool]:
    sign, digits, percent = _parts(written)
    readings = _readings(digits)
    if not readings:
        raise _fault(cell, f"{quoted(written)} is not a number")
    # Where the mark is the file's decimal one, 1.000 is still more likely a slip than a 1.
    if _EITHER.fullmatch(digits):
        if cell.decimal in (None, digits[-4]):
            plain = digits[:-4] + digits[-3:]
            message = f"{quoted(written)} could be {plain} or {float(readings[digits[-4]]):g}"
            raise _fault(cell, message, "Type the number without a separator.")
        del readings[digits[-4]]
    number = sign * next(iter(readings.values()))
    return (int(number) if number == int(number) else _rounded(float(number))), percent


def _parts(written: str) -> tuple[int, str, bool]:
    plain = unicodedata.normalize("NFKC", written).strip()
    digits = plain.removesuffix("%").rstrip()
    negative = digits.startswith(("-", "\u2212", "\u2013"))
    if negative or digits.startswith("+"):
        digits = digits[1:].lstrip()
    return -1 if negative else 1, digits, plain.endswith("%")


def _readings(digits: str) -> dict[str, Decimal]:
    """The number under each decimal mark that its spelling allows."""
    if _PLAIN.fullmatch(digits) or _SCIENTIFIC.fullmatch(digits):
        return dict.fromkeys(".,", Decimal(digits.replace(",", ".")))
    return {
        mark: Decimal(re.sub(f"[^0-9{mark}]", "", digits).replace(mark, "."))
        for mark, spelling in _SPELLINGS.items()
        if digits and spelling.fullmatch(digits)
    }


def _rounded(number: int | float) -> int | float:
    if isinstance(number, int) or not math.isfinite(number):
        return number
    if math.isclose(number, round(number), rel_tol=_NEARLY, abs_tol=1e-9):
        return round(number)
    return float(f"{number:.15g}")


def _fault(cell: Cell, message: str, hint: str | None = None) -> RulesError:
    return RulesError([cell.error("sheet-cell", message, hint)])
