"""The sheets Tiles, Cards and Wedges."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rulesc.model.game import Json
from rulesc.model.written import KeyPath, copied, percent_of
from rulesc.sheets import cells, steps, view
from rulesc.sheets.pays import SCALINGS, Basis, Pays, is_scaled_as, warn_if_edited
from rulesc.sheets.reading import Notes, Row, agreed, fault, filled, text_in
from rulesc.sheets.table import (
    FIRST_ROW,
    Cell,
    Column,
    Layout,
    Percent,
    Sheet,
    Table,
    Value,
    letters,
)
from rulesc.text import quoted

Key = tuple[str, str]
"""A deck or wheel, or "" for a tile, and an id."""

_EFFECT_COLUMNS = (
    Column("step", help='The order of effects. "1 > option 2 > 1" stands inside step 1.'),
    Column("effect", choices=steps.EFFECTS),
    Column("value", "number", help="The listed amount, or the effect's number or word."),
)
_RARE_COLUMNS = (
    Column("counter", help="What is gained, lost or tested, if it is not coins."),
    Column(
        "who",
        choices=("others", "next", "richest", "poorest", "leader", "chosen", "owner", "pot"),
        help="The other side of a take or a pay.",
    ),
)
_PER_COLUMN = Column("per", help="The value is for each: a counter, rolled, round, level or owned.")
# Not plain "colour" and "icon", which may well head a designer's own columns.
_LOOKS = {"board colour": "colour", "board icon": "icon"}
_OWN_COLUMNS = {
    "copies": Column("copies", "number", help="How many of this card the deck holds."),
    "weight": Column("weight", "number", help="A wedge of weight 2 comes up twice as often."),
    "order": Column("order", "number", help="Its place in the list. 1.5 goes between 1 and 2."),
    "tags": Column("tags", help="With commas between them."),
    "chain": Column("chain", choices=("yes", "no"), help="Does the space that it moves to count?"),
    "text": Column("text", width=40, help="Your own words, in place of the generated ones."),
    "note": Column("note", width=40, help="Follows the generated words."),
    "board colour": Column("board colour", help="Such as #4c9be8."),
    "board icon": Column("board icon", help="An emoji, or a few letters."),
}
_READERS: dict[str, Callable[[Cell], Any]] = {
    **dict.fromkeys((*view.TEXTS, *_LOOKS), lambda cell: view.plain(cells.text(cell))),
    "copies": cells.whole,
    "weight": cells.whole,
    "tags": lambda cell: re.findall(r"[^\s,;]+", cells.text(cell)),
    "chain": cells.flag,
}
_LONGEST_ID = 100
_IN_PLACE = re.compile(r"space\s+(\S+)", re.IGNORECASE)


class SheetKind(NamedTuple):
    sheet: str
    noun: str
    part: str
    group: str | None
    own: tuple[str, ...]
    looks: tuple[str, ...] = ()

    @property
    def layout(self) -> Layout:
        others = ("name", "step", "counter", "who", *self.own)
        optional = (*filter(None, [self.group]), *others)
        return Layout(self.sheet, ("id", "effect", "value"), optional, ("per", *self.looks))

    def demanded(self, rules: Json) -> list[str]:
        """Return the columns on demand that an export of these rules has."""
        members = self.members(rules).values()
        multiplies = any(line.per for member in members for line in steps.lines_of(member))
        has_looks = any(key in member for member in members for key in _LOOKS.values())
        return [*(["per"] if multiplies else []), *(self.looks if has_looks else ())]

    def path(self, key: Key) -> KeyPath:
        group, id = key
        return (self.part, group, view.GROUPS[self.part], id) if self.group else (self.part, id)

    def members(self, rules: Json) -> dict[Key, Json]:
        """A tile written in place goes by a label, since it has no id."""
        if self.group:
            groups = rules[self.part].items()
            within = view.GROUPS[self.part]
            return {(of, id): it for of, group in groups for id, it in group[within].items()}
        spaces = rules["board"]["spaces"].items()
        in_place = {label(number): it for number, it in spaces if isinstance(it, dict)}
        return {("", id): tile for id, tile in (rules["tiles"] | in_place).items()}


TILES = SheetKind("Tiles", "tile", "tiles", None, ("tags", "chain", "text", "note"), (*_LOOKS,))
CARDS = SheetKind("Cards", "card", "decks", "deck", ("copies", "order", "chain", "text", "note"))
WEDGES = SheetKind("Wedges", "wedge", "wheels", "wheel", ("weight", "order", "text", "note"))


def label(number: str) -> str:
    return f"space {number}"


def is_label(id: str) -> bool:
    return id.startswith("space ")


def id_in(cell: Cell) -> str:
    typed = cells.text(cell)
    # The rules' own check would repeat it in the hint of every space that it leaves without a tile.
    if len(typed) > _LONGEST_ID:
        raise fault(cell, f"{quoted(typed)} is too long for an id")
    return label(match[1]) if (match := _IN_PLACE.fullmatch(typed)) else typed


def sheet(kind: SheetKind, rules: Json) -> Sheet:
    pays = Pays(rules)
    columns = [Column(kind.group)] if kind.group else []
    columns += [Column("id"), Column("name"), *_EFFECT_COLUMNS, *pays.columns, *_RARE_COLUMNS]
    demanded = kind.demanded(rules)
    own = [*kind.own, *(name for name in kind.looks if name in demanded)]
    columns += [_PER_COLUMN] if "per" in demanded else []
    columns += [_OWN_COLUMNS[name] for name in own]
    letter = {column.name: letters(n) for n, column in enumerate(columns, 1)}
    rows: list[list[Value]] = []
    for (group, id), member, order in _numbered(kind.members(rules)):
        start: list[Value] = [*filter(None, [group]), id, member.get("name")]
        shown = {"copies": 1, "weight": 1, **member, "order": order}
        shown["tags"] = ", ".join(member.get("tags", ())) or None
        shown["chain"] = {True: "yes", False: "no", None: None}[member.get("chain")]
        shown |= {column: member.get(key) for column, key in _LOOKS.items()}
        for line in steps.lines_of(member) or [steps.Line("")]:
            paid, value, at = pays.blank, line.value, len(rows) + FIRST_ROW
            if _is_scaled(line):
                scaling = SCALINGS[line.effect]
                tests = (
                    is_scaled_as(scaling, f"${letter['effect']}{at}"),
                    f'${letter["counter"]}{at}=""',
                )
                paid = pays.formulas(scaling, value, f"${letter['value']}{at}", *tests)
            is_percent = isinstance(value, str) and value.endswith("%")
            listed = Percent(percent_of(str(value))) if is_percent else value
            effect = [line.step or None, line.effect or None, listed]
            rare = [line.counter or None, line.who or None]
            rare += [line.per or None] if "per" in demanded else []
            rows.append([*start, *effect, *paid, *rare, *map(shown.get, own)])
    return Sheet(kind.sheet, columns, rows, frozen_columns=2 if kind.group else 1)


def _is_scaled(line: steps.Line) -> bool:
    return line.effect in SCALINGS and not line.counter


def _numbered(members: Mapping[Key, Json]) -> Iterator[tuple[Key, Json, int]]:
    counts: dict[str, int] = defaultdict(int)
    for key, member in members.items():
        counts[key[0]] += 1
        yield key, member, counts[key[0]]


def rows_by_key(kind: SheetKind, table: Table, base: Json, notes: Notes) -> dict[Key, list[Row]]:
    found: dict[Key, list[Row]] = defaultdict(list)
    columns = kind.layout.columns
    for row in table.rows:
        # A row may hold nothing but the designer's own notes, or a formula that is left over.
        if not any(filled(row, column) for column in columns):
            continue
        with notes.going_on():
            if not (id := id_in(row["id"])):
                hint = f"Each row needs the id of its {kind.noun}. To remove one, delete its rows."
                raise fault(row["id"], "this row has no id", hint)
            found[_group(kind, row, base), id].append(row)
    return found


def _group(kind: SheetKind, row: Row, base: Json) -> str:
    if kind.group is None:
        return ""
    if typed := text_in(row, kind.group):
        return typed
    if len(base[kind.part]) != 1:
        message = (
            f"this {kind.noun} needs the id of its {kind.group} in the column {quoted(kind.group)}"
        )
        raise fault(row.get(kind.group, row["id"]), message)
    return str(next(iter(base[kind.part])))


def member_of(kind: SheetKind, rows: Sequence[Row], old: Json, path: KeyPath, notes: Notes) -> Json:
    """Read one tile, card or wedge. What the sheet has no column for stays as in `old`."""
    notes.mark(path, rows[0]["id"])
    member: Json = {"name": ""} | copied(old)
    member |= steps.effects_of(steps.entries_of(rows, steps.lines_of(old)), path, notes)
    if "step" not in rows[0] and not member["on_pass"]:
        member["on_pass"] = copied(old.get("on_pass", []))
    for column in ("name", *kind.own, *kind.looks):
        key = _LOOKS.get(column, column)
        if column == "order" or column not in rows[0]:
            continue
        if given := [cell for row in rows if (cell := filled(row, column))]:
            what = f"the {quoted(column)} of {quoted(cells.text(rows[0]['id']))}"
            member[key], cell = agreed(given, _READERS[column], what)
        else:
            member.pop(key, None)
            cell = rows[0][column]
        notes.mark((*path, key), cell)
    return view.holder(member)


def read_groups(kind: SheetKind, rows: Mapping[Key, list[Row]], base: Json, notes: Notes) -> Json:
    """Return the decks, or the wheels. One without a row is gone."""
    within, before = view.GROUPS[kind.part], kind.members(base)
    places = {key: order for key, _, order in _numbered(before)}
    read: list[tuple[tuple[float, float], Key, Json]] = []
    for key, its in rows.items():
        with notes.going_on():
            notes.mark((kind.part, key[0]), its[0].get(kind.group or "", its[0]["id"]))
            member = member_of(kind, its, before.get(key, {}), kind.path(key), notes)
            order = was = places.get(key, float("inf"))
            if given := [cell for row in its if (cell := filled(row, "order"))]:
                order, _ = agreed(given, _order, f'the "order" of {quoted(key[1])}')
            # Of two with one number, the one that was moved there passes the other.
            passing = (order > was) - (order < was) if key in places else 1
            read.append(((order, passing), key, member))
    used = dict.fromkeys(group for group, _ in rows)
    ids = [id for id in base[kind.part] | used if id in used]
    groups = {id: copied(base[kind.part].get(id, {})) | {within: {}} for id in ids}
    for _, (group, id), member in sorted(read, key=lambda it: (it[0], _tie(it[0][0], it[1]))):
        groups[group][within][id] = member
    return groups


def _tie(order: float, key: Key) -> str:
    """Only those with no number at all keep the order of their rows."""
    return "" if order == float("inf") else key[1]


def _order(cell: Cell) -> float:
    typed = cells.text(cell).replace(",", ".")
    return float(typed) if re.fullmatch(r"[0-9]{1,9}\.[0-9]{1,9}", typed) else cells.whole(cell)


def check_pays(
    kind: SheetKind,
    rows: Mapping[Key, list[Row]],
    base: Json,
    bases: Sequence[Basis],
    notes: Notes,
) -> None:
    for key, member in kind.members(base).items():
        lines = {line.step: line for line in steps.lines_of(member) if _is_scaled(line)}
        for row in rows.get(key, ()) if lines else ():
            line = lines.get(text_in(row, "step"))
            if line and cells.text(row["effect"]) == line.effect:
                warn_if_edited(row, SCALINGS[line.effect], line.value, bases, notes)
