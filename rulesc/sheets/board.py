"""The sheet Board."""

import re
from collections import defaultdict

from rulesc.model.game import Json
from rulesc.model.written import board_of, entries_in, number_of
from rulesc.sheets import cells
from rulesc.sheets.holders import id_in, label
from rulesc.sheets.reading import Notes, agreed, fault
from rulesc.sheets.table import Cell, Column, Layout, Listed, Sheet, Table, Value
from rulesc.text import quoted

LAYOUT = Layout("Board", ("space", "tile"), on_demand=("exits",))

Exits = list[int | str]

_EXITS = Column("exits", help='Where it leads, such as "6 or 25". Empty for the next space.')


def demanded(rules: Json) -> list[str]:
    return ["exits"] if rules["board"].get("paths") else []


def tile_ids(rules: Json) -> dict[str, str]:
    spaces = rules["board"]["spaces"].items()
    return {number: held if isinstance(held, str) else label(number) for number, held in spaces}


def sheet(rules: Json) -> Sheet:
    ids = tile_ids(rules)
    columns = [
        Column("space", "number"),
        Column("tile", width=24, choices=Listed("Tiles", "id"), help="Empty for a blank space."),
        Column("when exported", editable=False, width=24, help="The tile that was here."),
    ]
    numbers = sorted({*range(1, rules["board"]["size"] + 1), *map(int, ids)})
    if not demanded(rules):
        return Sheet(LAYOUT.name, columns, [[n, ids.get(str(n)), ids.get(str(n))] for n in numbers])
    # A spreadsheet would take "6,25" for a number.
    paths = rules["board"]["paths"]
    exits = {n: " or ".join(map(str, paths[key])) for n, key in _path_keys(rules).items()}
    start = [0] if rules["board"]["shape"] == "track" else []
    rows: list[list[Value]] = [
        [n, ids.get(str(n)), ids.get(str(n)), exits.get(n)] for n in sorted({*start, *numbers})
    ]
    return Sheet(LAYOUT.name, [*columns, _EXITS], rows)


def _path_keys(rules: Json) -> dict[int, str]:
    """Return the keys of `paths` by their numbers, for one may be spelled `start`."""
    board = board_of(rules)
    assert board
    return {number_of(key, board): key for key in rules["board"].get("paths", {})}


def read(table: Table, notes: Notes) -> dict[int, str]:
    """Return the id on each space that has a row: "" for a blank one."""
    given: dict[int, list[Cell]] = defaultdict(list)
    for row in table.rows:
        if not (row["space"].empty and row["tile"].empty):
            with notes.going_on():
                if row["space"].empty:
                    hint = (
                        "Type the number of its space. For a blank space, empty the tile instead."
                    )
                    raise fault(row["space"], "this row has a tile, but no space", hint)
                given[cells.whole(row["space"])].append(row["tile"])
    ids = {}
    for number in sorted(given):
        with notes.going_on():
            ids[number], cell = agreed(given[number], id_in, f"the tile on space {number}")
            notes.mark(("board", "spaces", number), cell)
    return ids


def read_paths(table: Table, base: Json, rules: Json, notes: Notes) -> None:
    """Put the column `exits` into `rules`."""
    given: dict[int, list[Cell]] = defaultdict(list)
    for row in table.rows:
        if not row["exits"].empty:
            with notes.going_on():
                if row["space"].empty:
                    raise fault(row["space"], "this row has exits, but no space")
                given[cells.whole(row["space"])].append(row["exits"])
    keys, paths = _path_keys(base), {}
    for number in sorted(given):
        with notes.going_on():
            key = keys.get(number, str(number))
            paths[key], cell = agreed(given[number], _exits, f"the way on from space {number}")
            notes.mark(("board", "paths", key), cell)
    if paths:
        rules["board"]["paths"] = paths
    elif keys:
        del rules["board"]["paths"]


def keep_rows(base: Json, rules: Json) -> None:
    """Exits stay with their row, though on a board of another shape `start` is another space."""
    paths = entries_in(rules["board"].get("paths"))
    if "start" in paths and rules["board"].get("shape") != base["board"]["shape"]:
        paths["1" if base["board"]["shape"] == "ring" else "0"] = paths.pop("start")


def _exits(cell: Cell) -> Exits:
    typed = cells.text(cell)
    words = re.findall(r"[^\s,;/\[\]]+", re.sub(r"\b(?:or|and)\b", " ", typed.lower()))
    if not words or not all(re.fullmatch("[0-9]{1,9}|start|finish", word) for word in words):
        hint = 'Write 6, or "6 or 25" for a junction. start and finish are spaces too.'
        raise fault(cell, f"{quoted(typed)} is not a list of spaces", hint)
    return [int(word) if word.isdecimal() else word for word in words]


def size_of(ids: dict[int, str], size: int, had_every_row: bool) -> int:
    """Rows that carry on from the end lengthen the board, and deleting the last shortens it."""
    while size + 1 in ids:
        size += 1
    if had_every_row:
        return max((number for number in ids if 0 < number <= size), default=size)
    return size
