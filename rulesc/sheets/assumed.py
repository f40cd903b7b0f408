"""`assume.choices` knows an option by its number, which an edit may give to another."""

from collections.abc import Iterator
from typing import Any

from rulesc.diagnostics import Diagnostic, Place
from rulesc.model.game import Json
from rulesc.model.written import found_at
from rulesc.sheets.reading import Notes


def displaced(old: Json, new: Json, file: str, notes: Notes) -> Iterator[Diagnostic]:
    """Warn of each number that stayed while its option did not. Both rules must be valid."""
    for within in [(), *(("variants", id, "set") for id in new.get("variants", {}))]:
        for where, number in (found_at(new, (*within, "assume", "choices")) or {}).items():
            path = (*within, "assume", "choices", where)
            if number is None or found_at(old, path) != number:
                continue
            before, after = (_options(rules, within, where) for rules in (old, new))
            if number >= min(len(before), len(after)) or _stays(before, after, number):
                continue
            message = f"{'.'.join(path)} is still {number}, but that is now a different option"
            hint = "Check that it is the one to assume."
            if before[number] in after:
                hint = f"To assume the same one as before, set it to {after.index(before[number])}."
            at = notes.cell_of(path) or Place(file)
            yield at.warning("sheet-assumed", message, f"{hint} Here options count from 0.")


def _options(rules: Json, within: tuple[str, ...], where: str) -> list[Any]:
    """A variant's own choice comes first, and a stated one before an assumed one."""
    keys = (*where.removeprefix("assume.").split("."), "choice")
    roots = (within, (*within, "assume"), (), ("assume",))
    return next(filter(None, (found_at(rules, (*root, *keys)) for root in roots)), [])


def _stays(before: list[Any], after: list[Any], number: int) -> bool:
    """An option whose values alone were changed is still the same option."""
    was, now = before[number], after[number]
    has_same_effects = list(map(list, was)) == list(map(list, now))
    is_in_place = len(before) == len(after) and was not in after and now not in before
    return bool(was == now) or (has_same_effects and is_in_place)
