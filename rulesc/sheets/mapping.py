"""Rules to sheets, and sheets back to rules. Both are as `view` gives them."""

from collections.abc import Mapping
from contextlib import suppress

from rulesc.model.game import Json
from rulesc.model.written import copied
from rulesc.sheets import board, holders, settings
from rulesc.sheets.holders import CARDS, TILES, WEDGES, Key, is_label
from rulesc.sheets.pays import basis_of
from rulesc.sheets.reading import Notes, Row, fault
from rulesc.sheets.record import Record
from rulesc.sheets.table import Book, Layout, Table
from rulesc.text import quoted

_KINDS = (TILES, CARDS, WEDGES)
LAYOUTS = (settings.LAYOUT, board.LAYOUT, *(kind.layout for kind in _KINDS))

_INSTRUCTIONS = (
    'Change any yellow cell. The "pays with" columns show what players really get.',
    "Tiles, Cards and Wedges have a row for each effect. Add a row to add one, or delete it.",
    "A new id makes a new tile, card or wedge. Put a tile on a space in Board.",
    'Sort and filter as you like: "step" and "order" keep things in their places.',
    "Then save, and run: rulesc import FILE --into VERSION",
    "Only what you changed is imported. Export again before the next round of changes.",
)


def layouts_of(rules: Json) -> list[Layout]:
    """Return the layouts of an export of these rules, which has the columns that they demand."""
    demanded = {kind.sheet: kind.demanded(rules) for kind in _KINDS}
    demanded[board.LAYOUT.name] = board.demanded(rules)
    return [it._replace(optional=(*it.optional, *demanded.get(it.name, ()))) for it in LAYOUTS]


def book_of(record: Record) -> Book:
    rules = record.rules
    sheets = [settings.sheet(rules), board.sheet(rules)]
    sheets += [holders.sheet(kind, rules) for kind in _KINDS]
    return Book(f"{rules['name']} {record.version}", _INSTRUCTIONS, sheets, record.text())


def rules_in(tables: Mapping[str, Table], base: Json, exported: bool, notes: Notes) -> Json:
    """Return `base` with what the sheets say. Unless it was `exported`, they may be partial."""
    rules: Json = copied(base)
    rows = {
        kind: holders.rows_by_key(kind, tables[kind.sheet], base, notes)
        for kind in _KINDS
        if kind.sheet in tables
    }
    on_board = tables.get(board.LAYOUT.name)
    ids = board.read(on_board, notes) if on_board else None
    placed = board.tile_ids(base) if ids is None else {str(n): id for n, id in ids.items() if id}
    _place_tiles(rows.get(TILES), placed, base, rules, notes)
    for kind in (CARDS, WEDGES):
        if kind in rows:
            rules[kind.part] = holders.read_groups(kind, rows[kind], base, notes)
    if ids is not None:
        rules["board"]["size"] = board.size_of(ids, base["board"]["size"], exported)
    if on_board and "exits" in on_board.header:
        board.read_paths(on_board, base, rules, notes)
    if listed := tables.get(settings.LAYOUT.name):
        settings.apply(listed, base, rules, exported, notes)
    if on_board and "exits" in on_board.header:
        board.keep_rows(base, rules)
    notes.stop_at_errors()

    bases = [basis_of(base)]
    # A faulty balance is for the check of the rules to name.
    with suppress(TypeError):
        bases += [new for new in [basis_of(rules)] if new.balance.round_penalties_to]
    for kind, its in rows.items():
        holders.check_pays(kind, its, base, bases, notes)
    if listed:
        settings.check_pays(listed, base, bases, notes)
    return rules


def _place_tiles(
    rows: Mapping[Key, list[Row]] | None,
    placed: dict[str, str],
    base: Json,
    rules: Json,
    notes: Notes,
) -> None:
    before = {id: tile for (_, id), tile in TILES.members(base).items()}
    tiles = before
    if rows is not None:
        tiles, homes = {}, {id: number for number, id in placed.items()}
        for (_, id), its in rows.items():
            path = ("board", "spaces", homes.get(id, id)) if is_label(id) else ("tiles", id)
            tiles[id] = {}
            with notes.going_on():
                tiles[id] = holders.member_of(TILES, its, before.get(id, {}), path, notes)
                if is_label(id) and id not in homes and tiles[id] != before.get(id):
                    hint = "Pick it for a space in Board, or delete its rows."
                    raise fault(its[0]["id"], f"{quoted(id)} is on no space of the board", hint)
        rules["tiles"] = {id: tile for id, tile in tiles.items() if not is_label(id)}
    # Deleting the rows of a tile that was written in place leaves its space blank.
    rules["board"]["spaces"] = {
        number: copied(tiles.get(id, id)) if is_label(id) else id
        for number, id in placed.items()
        if not is_label(id) or id in tiles or id not in before
    }
