"""The sheet Board."""

from collections import defaultdict

from rulesc.model.game import Json
from rulesc.sheets import cells
from rulesc.sheets.holders import id_in, label
from rulesc.sheets.reading import Notes, agreed, fault
from rulesc.sheets.table import Cell, Column, Layout, Listed, Sheet, Table

LAYOUT = Layout("Board", ("space", "tile"))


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
    return Sheet(LAYOUT.name, columns, [[n, ids.get(str(n)), ids.get(str(n))] for n in numbers])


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


def size_of(ids: dict[int, str], size: int, had_every_row: bool) -> int:
    """Rows that carry on from the end lengthen the board, and deleting the last shortens it."""
    while size + 1 in ids:
        size += 1
    if had_every_row:
        return max((number for number in ids if 0 < number <= size), default=size)
    return size
