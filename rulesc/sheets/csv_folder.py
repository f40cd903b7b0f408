"""A book as a folder of CSV files, with the export's record in a file beside them."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from rulesc.diagnostics import Diagnostic, RulesError
from rulesc.sheets import csv_text, grid
from rulesc.sheets.table import MAX_BYTES, Book, Found, Layout, Other, unreadable
from rulesc.text import listing

RECORD = "rulesc-record.json"
_SUFFIXES = (".csv", ".tsv")


class Export(NamedTuple):
    files: list[str]
    record: str


def contents(book: Book) -> dict[str, bytes]:
    files = {f"{sheet.name}.csv": csv_text.written(sheet) for sheet in book.sheets}
    note = f"An apostrophe keeps a text such as '007 from becoming a number. Keep {RECORD}."
    files["Read me.txt"] = "\n\n".join([book.title, *book.instructions, f"{note}\n"]).encode()
    return files | {RECORD: json.dumps(Export(list(files), book.record)._asdict()).encode()}


def export_in(folder: Path) -> Export | None:
    path = folder / RECORD
    if not path.is_file():
        return None
    try:
        content = json.loads(_bytes(path))
    except (ValueError, RecursionError):
        content = None
    match content:
        case {"files": list(files), "record": str(record)}:
            return Export([str(name) for name in files], record)
    hint = "Delete it. An import then compares every cell with the draft."
    raise unreadable(path, "this record of the export is damaged", hint)


def read_folder(folder: Path, layouts: Sequence[Layout]) -> Found:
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
            texts.append((layout, named[0], _text(named[0])))
    if not texts:
        names = listing([f"{layout.name}.csv" for layout in layouts], "or")
        raise unreadable(folder, f"this folder has no {names}")
    read = [path for _, path, _ in texts]
    return replace(_found(folder, texts), others=[_other(it) for it in paths if it not in read])


def _other(path: Path) -> Other:
    """A fault in a file of the designer's own must not stop the import."""
    try:
        return Other(str(path), path.name, csv_text.top(_text(path).text))
    except (RulesError, OSError):
        return Other(str(path), path.name, [])


def read_file(path: Path, layouts: Sequence[Layout]) -> Found:
    decoded = _text(path)
    named = [layout for layout in layouts if _is_named(path, layout)]
    named = named or csv_text.fitting(decoded.text, layouts)
    if len(named) != 1:
        names = listing([f"{layout.name}.csv" for layout in named or layouts], "or")
        message = "neither its name nor its header says which sheet this file holds"
        raise unreadable(path, message, f"Name it {names}.")
    return replace(_found(path.parent, [(named[0], path, decoded)]), is_one_sheet=True)


def _is_named(path: Path, layout: Layout) -> bool:
    """Google Sheets saves "game - Tiles.csv", and LibreOffice "game-Tiles.csv"."""
    name = re.escape(grid.folded(layout.name))
    return bool(re.fullmatch(rf"(?:.*- ?)?{name}(?: \(\d+\))?", grid.folded(path.stem)))


def _found(folder: Path, texts: Sequence[tuple[Layout, Path, csv_text.Decoded]]) -> Found:
    tables, warnings = {}, list[Diagnostic]()
    for layout, path, decoded in texts:
        table, found = csv_text.table(str(path), decoded.text, layout)
        tables[layout.name] = replace(table, is_encoding_guessed=decoded.is_guess)
        warnings += found
    export = export_in(folder)
    return Found(tables, export.record if export else None, warnings)


def _text(path: Path) -> csv_text.Decoded:
    return csv_text.decoded(str(path), _bytes(path))


def _bytes(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)
