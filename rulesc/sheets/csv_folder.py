"""A book as a folder of CSV files, with the export's record in a file beside them."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from rulesc.diagnostics import Diagnostic, RulesError
from rulesc.sheets import csv_text, grid
from rulesc.sheets.table import EXPORT_AGAIN, MAX_BYTES, Book, Found, Layout, Other, unreadable
from rulesc.text import decoded, listing

RECORD = "rulesc-record.json"
_SUFFIXES = (".csv", ".tsv")


class Export(NamedTuple):
    files: list[str]
    record: str


def contents(book: Book) -> dict[str, bytes]:
    files = {f"{sheet.name}.csv": csv_text.written(sheet) for sheet in book.sheets}
    note = f"An apostrophe keeps a text such as '007 from becoming a number. Keep {RECORD}."
    files["Read me.txt"] = "\n\n".join([book.title, *book.instructions, f"{note}\n"]).encode()
    # The record comes last: beside older sheets, it would make their values look like edits.
    return files | {RECORD: json.dumps(Export(list(files), book.record)._asdict()).encode()}


def export_in(folder: Path) -> Export | None:
    path = folder / RECORD
    if not path.is_file():
        return None
    try:
        content = json.loads(decoded(_bytes(path)))
    except (ValueError, RecursionError):
        content = None
    match content:
        case {"files": list(files), "record": str(record)}:
            return Export([str(name) for name in files], record)
    raise unreadable(path, "this record of the export is damaged", EXPORT_AGAIN)


def read_folder(folder: Path, layouts: Sequence[Layout], encoding: str) -> Found:
    paths = [
        path
        for path in sorted(folder.iterdir())
        if path.suffix.lower() in _SUFFIXES and not path.name.startswith((".", "~"))
    ]
    texts = []
    for layout in layouts:
        exact = [path for path in paths if grid.folded(path.stem) == grid.folded(layout.name)]
        named = exact or [path for path in paths if _is_named(path, layout)]
        if len(named) > 1:
            message = f"{listing([path.name for path in named])} both hold the sheet {layout.name}"
            raise unreadable(folder, message, "Keep one of them.")
        if named:
            texts.append((layout, named[0], _text(named[0], encoding)))
    if not texts:
        names = listing([f"{layout.name}.csv" for layout in layouts], "or")
        raise unreadable(folder, f"this folder has no {names}")
    read = [path for _, path, _ in texts]
    return replace(_found(folder, texts), others=[_other(it) for it in paths if it not in read])


def _other(path: Path) -> Other:
    """A fault in a file of the designer's own must not stop the import."""
    try:
        # Only headings matter here, and they are the same in every code page.
        return Other(str(path), path.name, csv_text.top(_text(path, "latin-1")))
    except (RulesError, OSError):
        return Other(str(path), path.name, [])


def read_file(path: Path, layouts: Sequence[Layout], encoding: str) -> Found:
    text = _text(path, encoding)
    named = [layout for layout in layouts if _is_named(path, layout)]
    named = named or csv_text.fitting(text, layouts)
    if len(named) != 1:
        names = listing([f"{layout.name}.csv" for layout in named or layouts], "or")
        message = "neither its name nor its header says which sheet this file holds"
        raise unreadable(path, message, f"Name it {names}.")
    return replace(_found(path.parent, [(named[0], path, text)]), is_one_sheet=True)


def _is_named(path: Path, layout: Layout) -> bool:
    """Google Sheets saves "game - Tiles.csv", and LibreOffice "game-Tiles.csv"."""
    name = re.escape(grid.folded(layout.name))
    return bool(re.fullmatch(rf"(?:.*- ?)?{name}(?: \(\d+\))?", grid.folded(path.stem)))


def _found(folder: Path, texts: Sequence[tuple[Layout, Path, str]]) -> Found:
    export = export_in(folder)
    record = export.record if export else None
    tables, warnings = {}, list[Diagnostic]()
    for layout, path, text in texts:
        tables[layout.name], found = csv_text.table(str(path), text, layout, record or "")
        warnings += found
    return Found(tables, record, f"the file {RECORD}", warnings)


def _text(path: Path, encoding: str) -> str:
    return csv_text.text_of(str(path), _bytes(path), encoding)


def _bytes(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)
