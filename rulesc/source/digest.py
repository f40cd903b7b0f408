"""The fingerprint of a released source.

Records of past releases depend on every byte of this method. A different method needs a new
name, and the old one must stay.
"""

import hashlib
import json
from typing import Any

from rulesc.model.game import Json
from rulesc.model.written import entries_in

METHOD = "source-sha256-v1"


def digest(rules: Json) -> str:
    """Hash the rules after `extends`, so that comments and layout are free to change."""
    covered = _without(rules, "extends", "assume", "targets")
    variants = entries_in(rules.get("variants"))
    if variants:
        covered["variants"] = {id: _without_analysis(variant) for id, variant in variants.items()}
    sets = [entries_in(entries_in(variant).get("set")) for variant in variants.values()]
    parts = (rules, *sets)
    order = {"variants": list(variants), "decks": [_order(p, "decks", "cards") for p in parts]}
    # A file without these must keep the digest that it had before there were any.
    if any(part.get("wheels") for part in parts):
        order["wheels"] = [_order(part, "wheels", "wedges") for part in parts]
    if any(part.get("counters") for part in parts):
        order["counters"] = [list(entries_in(part.get("counters"))) for part in parts]
    text = json.dumps([covered, order], sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()


def _without(entries: Json, *keys: str) -> Json:
    return {key: value for key, value in entries.items() if key not in keys}


def _without_analysis(variant: Any) -> Any:
    if not entries_in(entries_in(variant).get("set")):
        return variant
    return variant | {"set": _without(variant["set"], "assume", "targets")}


def _order(rules: Json, part: str, inner: str) -> list[Any]:
    piles = entries_in(rules.get(part))
    return [[id, list(entries_in(entries_in(pile).get(inner)))] for id, pile in piles.items()]
