"""Rules as the sheets see them: where two spellings mean the same, they are equal here."""

from collections.abc import Iterable
from typing import Any

from rulesc.model.game import Json
from rulesc.model.written import copied, found_at, percent_of, spaces_of, tagged_of, walk_effects

TEXTS = ("name", "text", "note")
GROUPS = {"decks": "cards", "wheels": "wedges"}
SETS = ("needs", "rolled", "shows")
"""Lists whose order means nothing."""

FIXED = ("format", "version", "extends", "$schema")

_SAYS_NOTHING: Json = {"effects": [], "on_pass": [], "tags": [], "copies": 1, "weight": 1}
_SAYS_NOTHING |= dict.fromkeys(TEXTS, "")


def view(rules: Json) -> Json:
    """Return a copy of checked rules."""
    seen: Json = copied({key: value for key, value in rules.items() if key not in FIXED})
    seen["tiles"] = {id: holder(tile) for id, tile in seen.get("tiles", {}).items()}
    seen["board"]["spaces"] = {
        number: held if isinstance(held, str) else holder(held)
        for number, held in spaces_of(seen).items()
    }
    for part, members in GROUPS.items():
        for group in seen.setdefault(part, {}).values():
            group[members] = {id: holder(member) for id, member in group[members].items()}
    return seen


def holder(written: Json) -> Json:
    """Return a tile, card or wedge without what goes without saying."""
    seen: Json = written | {key: plain(written[key]) for key in (*TEXTS, "icon") if key in written}
    for part in ("effects", "on_pass"):
        _respell(seen.get(part, []))
    return {k: v for k, v in seen.items() if k not in _SAYS_NOTHING or v != _SAYS_NOTHING[k]}


def plain(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


def is_name(value: Any) -> bool:
    return isinstance(value, str) and value.startswith("$")


def in_order(numbers: Iterable[int | str]) -> list[int | str]:
    """Names come last."""
    return sorted(numbers, key=lambda number: (is_name(number), number))


def _respell(effects: list[Json]) -> None:
    for path, form, value in list(walk_effects(effects)):
        effect = found_at(effects, path[:-1])
        for field, held in list(form.written(value)):
            parent, key = (value, field.key) if field.key else (effect, form.key)
            if field.holds == "percent" and not is_name(held):
                parent[key] = f"{percent_of(held)}%"
            elif field.holds == "tagged" and tagged_of(held)["count"] == 1:
                parent[key] = tagged_of(held)["tag"]
            elif field.holds == "faces":
                held[:] = in_order(held)
            elif field.holds == "tests":
                held |= {test: in_order(held[test]) for test in SETS if test in held}
            elif field.holds == "effects" and not held and form.flow != "for":
                parent.pop(key, None)
