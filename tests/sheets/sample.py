"""A small book, and ways to see what was read."""

import pytest

from rulesc.diagnostics import RulesError
from rulesc.sheets import cells, files
from rulesc.sheets.table import Book, Column, Formula, Layout, Listed, Percent, Sheet

NAMES = ["=1+1", "-2 spaces", "@home", "007", "1-6", 'Café, "Zoë"', "'007", "'Tis", "TRUE", "#REF!"]
NAMES += ["2024-01-06", "a\nb", "+1", "1e3", "東京"]
NAMES += [
    "Jan 1",
    "March 2026",
    "1 May 2026",
    "Sept 3, 2026",
    "Friday Dec 25",
    "5 PM",
    "5 €",
    "May",
]
LAYOUTS = [
    Layout("Tiles", ["id", "value"], ["name", "doubled"]),
    Layout("Board", ["space", "tile"]),
]
TILES = [("share", "Share", "38%"), *((f"t{n}", name, n - 1) for n, name in enumerate(NAMES))]
BOOK = Book(
    "Sample 1.0.0",
    ["Change a cell."],
    [
        Sheet(
            "Tiles",
            [
                Column("id", choices=["share", "a,b"]),
                Column("name"),
                Column("value", "number", help="Coins."),
                Column("doubled", "number", editable=False),
            ],
            [
                ("share", "Share", Percent(38)),
                *(
                    (*tile, Formula(f"C{row}*2", tile[2] * 2))
                    for row, tile in enumerate(TILES[1:], 3)
                ),
            ],
        ),
        Sheet(
            "Board",
            [Column("space", "number"), Column("tile", choices=Listed("Tiles", "id"))],
            [(1, "share")],
        ),
    ],
    "".join(f"{n**3}é\n" for n in range(30_000)),
)


def tiles(path):
    return [
        (cells.text(row["id"]), cells.text(row["name"]), cells.amount(row["value"]))
        for row in files.read(path, LAYOUTS).tables["Tiles"].rows
    ]


def refusal(path):
    with pytest.raises(RulesError) as caught:
        tiles(path)
    return str(caught.value)
