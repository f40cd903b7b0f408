"""What calamine does not tell of a workbook.

It gives 100% as 1, and a failed or uncomputed formula as an empty cell. It also makes room for
every cell up to a sheet's last, and ends the process if there is none. So a sheet's tags are
looked over first. Every value still comes from calamine.
"""

import posixpath
import re
from collections.abc import Iterator
from functools import cache
from itertools import chain, pairwise
from typing import NamedTuple
from xml.parsers import expat
from zipfile import ZipFile

from rulesc.sheets import cells
from rulesc.sheets.table import MAX_BYTES, SAVE_AS, check_extent, too_large, unreadable

# Formatting a million empty rows takes about 150 MB.
_MOST_UNPACKED = 250_000_000
_CHUNK = 65_536
_ADDRESS = re.compile(rb'<c r="([A-Z]{1,3})([0-9]{1,9})"')
# In a number format, a quoted or escaped % is only a label, and multiplies nothing.
_LABELS = re.compile(r'"[^"]*"|[\\_*].')
# Built-in formats have only a number. Those from 67 on are Thai, which calamine does not know.
_PERCENTAGES = ("9", "10", "67", "68")
_THAI_DATES = tuple(map(str, range(71, 82)))
_UNSAVED = "this formula has no stored result; open the workbook in a spreadsheet and save it"


class CellMark(NamedTuple):
    """As in `Cell`."""

    percent: bool = False
    formula: bool = False
    fault: str | None = None


PLAIN = CellMark()
_Element = tuple[str, dict[str, str], list[str]]


class Marks:
    def __init__(self, file: str, archive: ZipFile) -> None:
        self._file, self._archive = file, archive
        self._parts = {it.filename.replace("\\", "/").lower(): it for it in archive.infolist()}
        if sum(part.file_size for part in self._parts.values()) > _MOST_UNPACKED:
            raise too_large(file, "this workbook, unpacked,", _MOST_UNPACKED)
        book = dict(self._links("").values()).get("officeDocument", "xl/workbook.xml")
        if book not in self._parts or not book.endswith(".xml"):
            message = (
                "this is not an .xlsx workbook; .ods, .xlsb, Numbers and zip files are not read"
            )
            raise unreadable(file, message, SAVE_AS)
        links = self._links(book)
        self._sheets = {
            given["name"]: links[id][1]
            for tag, given, _ in self._elements(book)
            for key, id in given.items()
            if tag == "sheet" and key.endswith(":id") and id in links
        }
        beside = dict(links.values())
        self._styles = self._read_styles(beside.get("styles", "xl/styles.xml"))
        self._lengths = self._read_lengths(beside.get("sharedStrings", "xl/sharedstrings.xml"))

    def of(self, sheet: str) -> dict[tuple[int, int], CellMark]:
        """Return the marks by row and column, or raise RulesError if the sheet is past a limit."""
        part = self._sheets[sheet]
        self._check_quickly(sheet, part)
        marks = {}
        row = column = height = width = letters = 0
        cell: dict[str, str] | None = None
        for tag, given, texts in self._elements(part):
            if tag == "row":
                row, column = int(given.get("r", row + 1)), 0
            elif tag == "c":
                cell, column = given, column + 1
                if address := cell.get("r"):
                    name = address.rstrip("0123456789")
                    row, column = int(address[len(name) :]), _column(name)
            elif tag == "extLst":
                # Drop-downs and sparklines have formulas too.
                cell = None
            elif cell is not None and tag in ("f", "v", "is"):
                kind = cell.get("t")
                if row > height or column > width:
                    height, width = max(height, row), max(width, column)
                    check_extent(self._file, sheet, height, width)
                mark = self._styles.get(cell.get("s", "0"), PLAIN) if kind in (None, "n") else PLAIN
                text = "".join(texts).strip()
                if tag == "f":
                    mark = CellMark(mark.percent, True, None if kind == "inlineStr" else _UNSAVED)
                elif kind == "e":
                    mark = CellMark(fault=cells.broken_formula(text))
                elif (row, column) in marks:
                    fault = mark.fault if text or kind in ("str", "inlineStr") else _UNSAVED
                    mark = CellMark(mark.percent, True, fault)
                elif not text:
                    continue
                elif kind == "s":
                    # calamine copies a shared text into each cell that shows it.
                    letters += self._lengths[int(text)]
                    if letters > MAX_BYTES:
                        raise too_large(self._file, f"the text of the sheet {sheet}")
                if mark is not PLAIN:
                    marks[row, column] = mark
        return marks

    def _check_quickly(self, sheet: str, part: str) -> None:
        """The last value of each chunk shows most sheets that are too large, without parsing."""
        for chunk in self._chunks(part):
            start = chunk.rfind(b"<c ", 0, max(chunk.rfind(b"</v>"), chunk.rfind(b"</is>"), 0))
            if start >= 0 and (found := _ADDRESS.match(chunk, start)):
                check_extent(self._file, sheet, int(found[2]), _column(found[1].decode()))

    def _read_styles(self, part: str) -> dict[str, CellMark]:
        formats = dict.fromkeys(_PERCENTAGES, CellMark(percent=True))
        formats |= dict.fromkeys(_THAI_DATES, CellMark(fault=cells.DATE))
        used, section = list[str](), ""
        for tag, given, _ in self._elements(part):
            if tag in ("numFmts", "cellStyleXfs", "cellXfs", "dxfs"):
                section = tag
            elif (section, tag) == ("numFmts", "numFmt"):
                is_percent = "%" in _LABELS.sub("", given.get("formatCode", ""))
                formats[given.get("numFmtId", "")] = CellMark(percent=True) if is_percent else PLAIN
            elif (section, tag) == ("cellXfs", "xf"):
                used.append(given.get("numFmtId", "0"))
        return {str(style): formats[id] for style, id in enumerate(used) if id in formats}

    def _read_lengths(self, part: str) -> list[int]:
        if part in self._parts and self._parts[part].file_size > MAX_BYTES:
            raise too_large(self._file, "the text of this workbook")
        lengths = []
        for tag, _, texts in self._elements(part):
            if tag == "si":
                lengths.append(0)
            elif tag == "t":
                lengths[-1] += sum(map(len, texts))
        return lengths

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """Return the kind and the name of each part that this one refers to, by id."""
        folder, name = posixpath.split(part)
        links = {}
        for tag, given, _ in self._elements(posixpath.join(folder, "_rels", f"{name}.rels")):
            if tag == "Relationship":
                target = posixpath.join("/", folder, given["Target"].replace("\\", "/").lower())
                kind = given.get("Type", "").rpartition("/")[2]
                links[given["Id"]] = kind, posixpath.normpath(target).lstrip("/")
        return links

    def _elements(self, part: str) -> Iterator[_Element]:
        """Yield each tag, with its attributes and the text that follows it. No tree is kept."""
        if part not in self._parts:
            return
        found: list[_Element] = []
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.CharacterDataHandler = lambda text: found[-1][2].append(text)

        def start(tag: str, given: dict[str, str]) -> None:
            found.append((_local(tag), given, []))

        for chunk, following in pairwise(chain(self._chunks(part), [b""])):
            is_idle = found and _only_empty_rows(chunk) and _only_empty_rows(following)
            parser.StartElementHandler = None if is_idle else start
            parser.Parse(chunk)
            # The text of the last may go on in the next chunk.
            yield from found[:-1]
            del found[:-1]
        parser.Parse(b"", True)
        yield from found

    def _chunks(self, part: str) -> Iterator[bytes]:
        with self._archive.open(self._parts[part]) as source:
            while chunk := source.read(_CHUNK):
                yield chunk


def _only_empty_rows(chunk: bytes) -> bool:
    return b'<row r="' in chunk and not any(tag in chunk for tag in (b"v>", b"is>", b"<f", b"f>"))


@cache
def _local(tag: str) -> str:
    return tag.rpartition(":")[2]


@cache
def _column(name: str) -> int:
    return _column(name[:-1]) * 26 + ord(name[-1].upper()) - ord("A") + 1 if name else 0
