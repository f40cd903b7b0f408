"""The sheet Settings: every value that has no other sheet, by its key as in `--set`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import partial
from typing import Any

from rulesc.model.forms import BY_KEY, IDS, keys_holding
from rulesc.model.game import Json
from rulesc.model.play import settings_of
from rulesc.model.scaling import START_BONUS, Scaling
from rulesc.model.written import balance_of, entries_in, found_at
from rulesc.sheets import cells, view
from rulesc.sheets.pays import SCALINGS, Basis, Pays, warn_if_edited
from rulesc.sheets.reading import Notes, agreed, fault, number_or_word
from rulesc.sheets.table import FIRST_ROW, Cell, Column, Layout, Sheet, Table, Value
from rulesc.source.edits import keys_of
from rulesc.source.scalars import is_count_map, is_id_map, is_payment, is_space_map
from rulesc.source.syntax import MAX_DEPTH
from rulesc.text import quoted

LAYOUT = Layout("Settings", ("key", "value"))

Path = tuple[str, ...]

_REQUIRED = (("name",), ("players", "min"), ("players", "max"), ("board", "shape"))
_ELSEWHERE = ("tiles", "notes", "page", "targets")
_TEXTS = {*view.TEXTS, *keys_holding(*IDS), "title", "notes", "one", "many", "take_turn", "tag"}
_TEXTS |= {"card_name", "min_app_version", "per", "among", "colour", "icon", "marker"}
_FLAGS = (*settings_of("flag"), "finish_on_last", "contents")
_PERCENTAGES = ("reward_percent", "penalty_percent", "penalty_step", "cost_percent")
_LISTS = {*keys_holding("effects", "options"), *view.SETS, "faces", "tags"}
_LISTS |= {"effects", "on_pass", "prizes", *settings_of("effects", "ids")}
_LISTS_OF_IDS = [(key,) for key in ("tags", *settings_of("ids"))]
_MEANINGS = {
    "coins.starting": "The coins that each player starts with.",
    "coins.start_bonus": "The listed reward for reaching or passing Start.",
    "balance.reward_percent": "Rewards pay this percentage of what is listed. Type 40, not 40%.",
    "balance.penalty_percent": "Penalties cost this percentage, with one or two players.",
    "balance.penalty_step": "Each further player takes this much off that percentage.",
    "balance.cost_percent": "Costs are this percentage of what is listed.",
    "balance.round_penalties_to": "Penalties are rounded to a multiple of this.",
    "board.size": "The number of spaces. Adding rows to the end of Board raises it too.",
}


def shown(rules: Json) -> dict[Path, Any]:
    """Return the settings that an export lists. The formulas need all of `balance`."""
    first: Json = {key: rules[key] for key in ("name", "players", "coins") if key in rules}
    if "coins" in rules:
        first["balance"] = asdict(balance_of(rules))
    rest = {key: value for key, value in rules.items() if key not in (*first, *_ELSEWHERE)}
    return dict(_leaves(first | rest, ()))


def _leaves(value: Any, path: Path) -> Iterator[tuple[Path, Any]]:
    match path:
        case ("board", "spaces" | "paths" | "grid") | ("variants", _, "set", "board", "grid"):
            return
        case ("decks", _, "cards") | ("wheels", _, "wedges"):
            return
        case (*parent, "app") if not is_id_map(tuple(parent)):
            return
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(inner, (*path, str(key)))
    elif path[0] != "variants" or _is_variants_number(path, value):
        yield path, view.plain(value) if isinstance(value, str) else value


def _is_variants_number(path: Path, value: Any) -> bool:
    is_named = path[2:-1] == ("set", "values") and value is not None
    is_number = type(value) is int or (view.is_name(value) and not _is_text(path))
    return is_named or (is_number and "targets" not in path[2:4])


def _scaling_of(path: Path, rules: Json) -> Scaling | None:
    match path:
        case ("coins", "start_bonus"):
            return START_BONUS
        case ("contests", _, "prizes", _):
            return "reward"
        case ("play" | "assume", _, *_, position, key) if position.isdigit():
            return SCALINGS.get(key)
        # Alone, `amount` is a counter's id.
        case ("play" | "assume", _, *_, position, key, "amount") if position.isdigit():
            return SCALINGS.get(key) if len(found_at(rules, path[:-1])) > 1 else None
    return None


def _meaning(path: Path) -> str | None:
    if path[0] == "values":
        return f"Effects and tests name this as ${path[1]}."
    return (
        "A guess, for the analysis alone." if path[0] == "assume" else _MEANINGS.get(".".join(path))
    )


def sheet(rules: Json) -> Sheet:
    pays = Pays(rules)
    rows: list[list[Value]] = []
    for at, (path, value) in enumerate(shown(rules).items(), FIRST_ROW):
        key, scaling = ".".join(path), _scaling_of(path, rules)
        paid = pays.formulas(scaling, value, f"$B{at}") if scaling else pays.blank
        if isinstance(value, bool):
            value = "yes" if value else "no"
        rows.append([key, value, *paid, _meaning(path)])
    columns = [Column("key"), Column("value", "number"), *pays.columns]
    return Sheet(LAYOUT.name, [*columns, Column("meaning", editable=False)], rows)


def apply(table: Table, base: Json, rules: Json, exported: bool, notes: Notes) -> None:
    """Put what the sheet changes from `base` into `rules`, which the other sheets have made."""
    before = shown(base)
    given: dict[Path, list[Cell]] = defaultdict(list)
    for row in table.rows:
        if not (row["key"].empty and row["value"].empty):
            with notes.going_on():
                given[_path(row["key"])].append(row["value"])
    # A sheet that was typed for a few settings does not mean to remove all the others.
    is_whole = (any if exported else all)(path in given for path in _REQUIRED)
    for path in before if is_whole else ():
        if path not in given:
            _remove(rules, path)
            notes.deleted[path] = table.header["key"]
    # As `view` gives them, rules have these even when they are empty.
    for part in view.GROUPS:
        rules.setdefault(part, {})
    for path, its in given.items():
        with notes.going_on():
            old = before[path] if path in before else found_at(base, path)
            value, cell = agreed(its, partial(_value, path, old), ".".join(path))
            notes.mark(path, cell)
            if value == old:
                continue
            if path not in before and found_at(rules, path) not in (old, value, None):
                raise fault(cell, "another sheet gives this value differently", "Delete this row.")
            _put(rules, path, value, cell)
            for end in range(1, len(path)):
                notes.mark(path[:end], cell)
    for path in notes.deleted:
        _prune(rules, path)
    rules |= _closed(rules)


def check_pays(table: Table, base: Json, bases: Sequence[Basis], notes: Notes) -> None:
    before = shown(base)
    for row in table.rows:
        path = tuple(cells.text(row["key"]).split("."))
        if path in before and (scaling := _scaling_of(path, base)):
            warn_if_edited(row, scaling, before[path], bases, notes)


def _path(cell: Cell) -> Path:
    keys = keys_of(cells.text(cell).lower())
    if keys[0] == "variants" and keys[2:3] == ("set",) and keys[3:]:
        keys = keys[:3] + keys_of(".".join(keys[3:]))
    path = tuple(key.strip() for key in keys)
    if not all(path) or len(path) > MAX_DEPTH:
        message = f"{quoted(cells.text(cell))} is not a key" if any(path) else "this row has no key"
        raise fault(cell, message, "A key looks like balance.reward_percent.")
    if path[0] in view.FIXED:
        raise fault(cell, f"{quoted(path[0])} cannot be set here", "Delete this row.")
    return path


def _value(path: Path, old: Any, cell: Cell) -> Any:
    if cell.empty and old != "":
        hint = "Type a value. To remove the setting, delete its row."
        raise fault(cell, f"{'.'.join(path)} has no value", hint)
    if path[-2:-1] == ("balance",) and not is_id_map(path[:-2]):
        return cells.percentage(cell) if path[-1] in _PERCENTAGES else cells.whole(cell)
    if path[0] == "targets" and isinstance(cell.value, float | str):
        typed = cells.text(cell)
        if re.fullmatch(r"[0-9]{1,9}\.[0-9]{1,20}", typed):
            return float(typed)
        return typed if typed.endswith("%") else cells.whole(cell)
    # A counter may have any id, so the value that was there says more than its key.
    if type(old) is not int and path[-1] in _FLAGS and not _counts(path):
        return cells.flag(cell)
    if type(old) is not int and _is_text(path) and not (path[-1] == "per" and view.is_name(old)):
        return view.plain(cells.text(cell))
    return old if isinstance(old, str) and cells.text(cell) == old else number_or_word(cell)


def _counts(path: Path) -> bool:
    """Say whether the last key is the id of a value or a counter."""
    parent = tuple(int(key) if key.isdecimal() and len(key) < 10 else key for key in path[:-1])
    return is_count_map(parent) and not (path[-1] == "per" and is_payment(parent))


def _is_text(path: Path) -> bool:
    is_listed = path[-2:-1] in _LISTS_OF_IDS and not is_id_map(path[:-2])
    return (path[-1] in _TEXTS or is_listed or is_space_map(path[:-1])) and not _counts(path)


class _Opened(dict[str, Any]):
    """A list by position, so that removing one entry does not renumber the others."""


def _opened(value: Any) -> Any:
    return _Opened((str(n), it) for n, it in enumerate(value)) if isinstance(value, list) else value


def _remove(parent: Json, path: Path) -> None:
    key, rest = path[0], path[1:]
    if rest and isinstance(parent.get(key), dict | list):
        parent[key] = _opened(parent[key])
        _remove(parent[key], rest)
        is_option = isinstance(parent, _Opened) and isinstance(parent[key], _Opened)
        if not parent[key] and not is_option:
            del parent[key]
    elif not rest:
        parent.pop(key, None)


def _prune(parent: Any, path: Path) -> None:
    """An empty list has no row, so it goes with the last row of the effect that holds it."""
    for key in path:
        if not isinstance(parent, dict) or key not in parent:
            return
        is_effect = isinstance(parent, _Opened) and not isinstance(parent[key], list | _Opened)
        if (is_effect or key in BY_KEY or key in _LISTS) and _is_bare(parent[key]):
            del parent[key]
        parent = parent.get(key)


def _is_bare(value: Any) -> bool:
    inner = value.values() if isinstance(value, dict) else value
    return isinstance(value, dict | list) and all(map(_is_bare, inner))


def _put(parent: Any, path: Path, value: Any, cell: Cell) -> None:
    for end, key in enumerate(path, 1):
        where = ".".join(path[: end - 1])
        if not isinstance(parent, dict):
            raise fault(cell, f"{where} is {quoted(parent)}, which has no {quoted(key)} in it")
        if isinstance(parent, _Opened) and not re.fullmatch("0|[1-9][0-9]{0,8}", key):
            raise fault(cell, f"{where} is a list, whose entries count from 0, as in {where}.0")
        if end < len(path):
            is_list = key in _LISTS and not is_id_map(path[: end - 1])
            is_list = is_list or path[: end - 1][-2:] == ("board", "paths")
            is_option = isinstance(parent, _Opened) and path[end - 2] == "choice"
            parent[key] = _opened(parent.get(key, [] if is_list or is_option else {}))
            parent = parent[key]
    if isinstance(parent.get(path[-1]), dict | list):
        hint = "Each has a row of its own, with a longer key."
        raise fault(cell, f"{'.'.join(path)} holds several values", hint)
    parent[path[-1]] = value


def _closed(value: Any) -> Any:
    if isinstance(value, _Opened):
        entries = [_closed(value[key]) for key in sorted(value, key=int)]
        for entry in entries:
            # An empty list has no row.
            if "who" in entries_in(entries_in(entry).get("for")):
                entry["for"].setdefault("do", [])
        return entries
    return {key: _closed(it) for key, it in value.items()} if isinstance(value, dict) else value
