"""Effects as rows. A row's step, such as `1 > option 2 > 1`, says where it stands in any order."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias, assert_never

from rulesc.model.conditions import TEST_KEYS
from rulesc.model.forms import BY_KEY, FORMS, IDS, written_form
from rulesc.model.game import Json
from rulesc.model.written import KeyPath, tagged_of
from rulesc.sheets import cells
from rulesc.sheets.reading import (
    Notes,
    Row,
    agreed,
    fault,
    filled,
    number_or_name,
    number_or_word,
    text_in,
)
from rulesc.sheets.table import Cell
from rulesc.sheets.view import SETS, in_order, is_name
from rulesc.source.finding import suggest
from rulesc.source.syntax import MAX_DEPTH
from rulesc.text import quoted

# An effect with several numbers takes several rows with one step.
_DETAILS = ("roll needs", "advance_to count", *(f"if {test}" for test in TEST_KEYS))
EFFECTS = tuple(sorted((*BY_KEY, *_DETAILS)))

_BY_SPELLING = {re.sub("[^a-z]", "", name): name for name in EFFECTS}
_PARTIES = {form.key: form.party for form in FORMS if form.party}
_BRANCHES = {
    "choice": ("option",),
    "roll": ("then", "else"),
    "if": ("then", "else"),
    "for": ("do",),
}
_WORDS = {"if is", "if owner", "if marker"} | {
    key for key, forms in BY_KEY.items() if forms[0].holds - {"effects"} <= {*IDS, "who"}
} - {"move"}
_NUMBERS_OR_WORDS = ("move", "go_to", "advance_to", "if at")
_COUNTED = {"if has"} | {
    key for key, forms in BY_KEY.items() if any("counted" in form.holds for form in forms)
}
_MULTIPLIED = {form.key for form in FORMS if "factor" in form.holds}
_NUMBER = r"[0-9]{1,9}(?:[.,][0-9]{1,9})?"
_STEP = re.compile(rf"(?:pass )?{_NUMBER}(?: (?:then|else|do|option {_NUMBER}) {_NUMBER})*")

Step: TypeAlias = tuple[str | float, ...]


class Line(NamedTuple):
    """A row as it is exported."""

    step: str
    effect: str = ""
    value: int | str | None = None
    counter: str = ""
    who: str = ""
    per: str = ""


class ReadLine(NamedTuple):
    """A row as it is read."""

    step: Step
    effect: str
    counter: str
    who: str
    per: str
    row: Row


def lines_of(holder: Json) -> list[Line]:
    return [*_lines(holder.get("effects", []), ""), *_lines(holder.get("on_pass", []), "pass > ")]


def _lines(effects: list[Json], within: str) -> Iterator[Line]:
    for number, effect in enumerate(effects, 1):
        [(key, value)] = effect.items()
        form, step = written_form(key, _unnamed(value)), f"{within}{number}"
        line = Line(step, key, None if form.fields else value)
        more: list[Line] = []
        for field, held in form.written(value):
            match field.holds:
                case "who" if key in _PARTIES:
                    line = line._replace(who=held)
                case (
                    "amount" | "percent" | "count" | "steps" | "space" | "who"
                    | "die" | "deck" | "wheel" | "app_id" | "marker" | "contest"
                ):  # fmt: skip
                    line = line._replace(value=held)
                case "factor":
                    line = line._replace(per=held)
                case "counted":
                    [(counter, count)] = held.items()
                    line = line._replace(value=count, counter=counter)
                case "tagged":
                    line = line._replace(value=tagged_of(held)["tag"])
                    if (count := tagged_of(held)["count"]) != 1:
                        more.append(Line(step, f"{key} count", count))
                case "faces":
                    more += [Line(step, f"{key} {field.key}", face) for face in held]
                case "tests":
                    line, *more = list(_tests(step, held)) or [line]
                case "effects":
                    more += _lines(held, f"{step} > {field.key} > ")
                case "options":
                    for index, option in enumerate(held, 1):
                        inside = f"{step} > option {index} > "
                        more += list(_lines(option, inside)) or [Line(f"{inside}1")]
                case _:
                    assert_never(field.holds)
        yield line
        yield from more


def _unnamed(value: Any) -> Any:
    """An effect's form follows from its value, where a name counts as a number."""
    if isinstance(value, dict) and is_name(value.get("amount")):
        return value | {"amount": 1}
    return 1 if is_name(value) else value


def _tests(step: str, tests: Json) -> Iterator[Line]:
    for test in filter(tests.__contains__, TEST_KEYS):
        held = tests[test]
        if isinstance(held, dict):
            yield from (Line(step, f"if {test}", count, of) for of, count in held.items())
        else:
            yield from (Line(step, f"if {test}", n) for n in (held if test in SETS else [held]))


def entries_of(rows: Sequence[Row], exported: Sequence[Line]) -> list[ReadLine]:
    """Read one tile's rows. What the sheet has no column for stays as it was `exported`."""
    named = [(row, _effect(row)) for row in rows]
    named = [(row, effect) for row, effect in named if effect or filled(row, "step")]
    if "step" in rows[0]:
        given = [_step(row["step"]) if filled(row, "step") else None for row, _ in named]
    else:
        given = _steps_as_before(named, exported)
    last = max((step[0] for step in given if step and isinstance(step[0], float)), default=0.0)
    before = {(parsed(line.step), line.effect): line for line in exported}
    entries = []
    for (row, effect), step in zip(named, given, strict=True):
        if step is None:
            last += 1
            step = (last,)
        old = before.get((step, effect), Line(""))
        counter = text_in(row, "counter") if "counter" in row else old.counter
        who = text_in(row, "who").lower() if "who" in row else old.who
        per = text_in(row, "per").lower() if "per" in row else old.per
        entries.append(ReadLine(step, effect, counter, who, per, row))
    if "step" not in rows[0] and len(given) != given.count(None):
        blanks = [parsed(line.step) for line in exported if not line.effect]
        entries += [ReadLine(step, "", "", "", "", rows[0]) for step in blanks]
    return entries


def _steps_as_before(named: list[tuple[Row, str]], exported: Sequence[Line]) -> list[Step | None]:
    """Without steps, rows are known by their order, as long as they begin as they did."""
    lines = [line for line in exported if line.effect]
    if [effect for _, effect in named[: len(lines)]] == [line.effect for line in lines]:
        return [*(parsed(line.step) for line in lines), *[None] * (len(named) - len(lines))]
    for row, effect in named:
        if effect in ("choice", "for", "if", *_DETAILS):
            message = f'{quoted(effect)} needs a "step" column, to say which rows belong to it'
            raise fault(row["effect"], message, "An exported sheet has that column.")
    return [None] * len(named)


def _effect(row: Row) -> str:
    typed = cells.text(row["effect"])
    if not typed and filled(row, "value"):
        hint = "Pick an effect. To remove the effect, delete the row, or empty its value too."
        raise fault(row["effect"], "this row has a value, but no effect", hint)
    if typed and (known := _BY_SPELLING.get(re.sub(r"[\s_-]", "", typed.lower()))):
        return known
    if typed:
        near = suggest(typed, EFFECTS, "effects")
        raise fault(row["effect"], f"there is no effect {quoted(typed)}", near)
    return ""


def parsed(step: str) -> Step:
    words = step.replace(">", " ").replace(",", ".").split()
    return tuple(word if word.isalpha() else float(word) for word in words)


def _step(cell: Cell) -> Step:
    words = " ".join(cells.text(cell).lower().replace(">", " ").split())
    if not _STEP.fullmatch(words) or words.count(" ") > 2 * MAX_DEPTH:
        hint = 'Write 2, or "2 > then > 1", "2 > option 1 > 1" or "pass > 1".'
        raise fault(cell, f"{quoted(cells.text(cell))} is not a step", hint)
    return parsed(words)


def effects_of(entries: Sequence[ReadLine], path: KeyPath, notes: Notes) -> Json:
    """Return the `effects` and `on_pass` of the tile at `path`."""
    passing = [entry for entry in entries if entry.step[0] == "pass"]
    landing = [entry for entry in entries if entry.step[0] != "pass"]
    return {
        "effects": _effects(landing, 0, (*path, "effects"), notes),
        "on_pass": _effects(passing, 1, (*path, "on_pass"), notes),
    }


def _grouped(entries: Sequence[ReadLine], depth: int) -> list[list[ReadLine]]:
    groups: dict[Any, list[ReadLine]] = defaultdict(list)
    for entry in entries:
        groups[entry.step[depth]].append(entry)
    return [groups[key] for key in sorted(groups)]


def _effects(entries: Sequence[ReadLine], depth: int, path: KeyPath, notes: Notes) -> list[Json]:
    effects: list[Json] = []
    for group in _grouped(entries, depth):
        own = [entry for entry in group if len(entry.step) == depth + 1 and entry.effect]
        inner = [entry for entry in group if len(entry.step) > depth + 1]
        key = _key(own, inner, depth)
        if key is None:
            continue
        here = (*path, len(effects), key)
        notes.mark(here[:-1], own[0].row["effect"])
        value = _written(key, own, here, notes)
        if key == "choice":
            options = enumerate(_grouped(inner, depth + 2))
            value = [_effects(option, depth + 3, (*here, n), notes) for n, option in options]
        elif isinstance(value, dict):
            for branch in _BRANCHES.get(key, ()):
                held = [entry for entry in inner if entry.step[depth + 1] == branch]
                value[branch] = _effects(held, depth + 2, (*here, branch), notes)
        elif inner:
            hint = 'Add a row with the same step and the effect "roll needs", for each total.'
            raise fault(own[0].row["effect"], "this roll does not say what it needs", hint)
        effects.append({key: value})
    return effects


def _key(own: list[ReadLine], inner: list[ReadLine], depth: int) -> str | None:
    """Return the one effect that stands at a step, if it can hold what stands inside it."""
    key = own[0].effect.split()[0] if own else None
    for entry in own:
        if entry.effect.split()[0] != key:
            first = own[0].row["effect"]
            message = (
                f"this step is {quoted(entry.effect)} here, but {quoted(key)} in {first.address}"
            )
            hint = "Give each effect a step of its own. 1.5 goes between 1 and 2."
            raise fault(entry.row["effect"], message, hint)
    for entry in inner:
        branch = entry.step[depth + 1]
        if branch not in _BRANCHES.get(key or "", ()) and (key or entry.effect):
            outer = f"{quoted(key)}, which has no {quoted(branch)}" if key else "a step with no row"
            cell = entry.row.get("step", entry.row["effect"])
            raise fault(cell, f"this row stands inside {outer}", "Delete it, or change its step.")
    return key


def _written(key: str, own: list[ReadLine], path: KeyPath, notes: Notes) -> Any:
    """Return an effect's value, without the effects inside it."""
    by_name: dict[str, list[ReadLine]] = defaultdict(list)
    for entry in own:
        _refuse_unused(entry)
        by_name[entry.effect].append(entry)
    main = by_name.pop(key, [])
    details: Json = {}
    for name, entries in by_name.items():
        detail = name.split()[1]
        if detail in SETS:
            notes.mark((*path, detail), entries[0].row["value"])
            numbers = [(number_or_name(it.row["value"], cells.whole), it) for it in entries]
            details[detail], giving = in_order(n for n, _ in numbers), dict(numbers)
            for index, number in enumerate(details[detail]):
                notes.mark((*path, detail, index), giving[number].row["value"])
        elif detail == "has":
            things: dict[str, list[ReadLine]] = defaultdict(list)
            for entry in entries:
                things[entry.counter or "coins"].append(entry)
            here = (*path, detail)
            details[detail] = {of: _value(its, (*here, of), notes) for of, its in things.items()}
        else:
            details[detail] = _value(entries, (*path, detail), notes)
    if key in ("choice", "if"):
        return details
    if not main:
        message = f"this needs a row with the same step and the effect {quoted(key)}"
        raise fault(own[0].row["effect"], message)
    value: Any = _value(main, path, notes)
    first = main[0]
    for entry in main:
        if (entry.counter, entry.who, entry.per) != (first.counter, first.who, first.per):
            row = first.row["effect"].row
            message = f'this step has another "counter", "who" or "per" in row {row}'
            raise fault(entry.row["effect"], message, "Give each effect a step of its own.")
    if first.counter:
        value = {first.counter: value}
    per = {"per": first.per} if first.per else {}
    if cell := filled(first.row, "per"):
        notes.mark((*path, "per"), cell)
    if key in _PARTIES:
        cell = first.row.get("who", first.row["effect"])
        if not first.who:
            raise fault(cell, f'{quoted(key)} needs a player, such as richest, in the column "who"')
        notes.mark((*path, _PARTIES[key]), cell)
        return {"amount": value, _PARTIES[key]: first.who, **per}
    if per:
        return {"amount": value, **per}
    if key == "for":
        return {"who": value}
    return {"die" if key == "roll" else "tag": value, **details} if details else value


def _refuse_unused(entry: ReadLine) -> None:
    used = {
        "value": entry.effect not in ("choice", "if"),
        "counter": entry.effect in _COUNTED,
        "who": entry.effect in _PARTIES,
        "per": entry.effect in _MULTIPLIED,
    }
    for column, is_used in used.items():
        if not is_used and (cell := filled(entry.row, column)):
            raise fault(
                cell, f"{quoted(entry.effect)} takes no {quoted(column)}", "Empty this cell."
            )


def _value(entries: list[ReadLine], path: KeyPath, notes: Notes) -> int | str:
    effect, given = entries[0].effect, [entry.row["value"] for entry in entries]

    def read(cell: Cell) -> int | str:
        if cell.empty:
            hint = "Type one. To remove the effect, delete the row, or empty its effect too."
            raise fault(cell, f"this cell is empty, and {quoted(effect)} needs a value", hint)
        if effect in _WORDS:
            return cells.text(cell)
        return number_or_word(cell) if effect in _NUMBERS_OR_WORDS else number_or_name(cell)

    value, cell = agreed(given, read, f"the value of this {quoted(effect)}")
    notes.mark(path, cell)
    return value
