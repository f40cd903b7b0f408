"""The fingerprint of a released source.

Records of past releases depend on every byte of this method. A different method needs a new
name, and the old one must stay.
"""

import hashlib
import json
from typing import Any

from rulesc.model.game import Json

METHOD = "source-sha256-v1"


def digest(rules: Json) -> str:
    """Hash the rules after `extends`, so that comments and layout are free to change."""
    covered = _without(rules, "extends", "assume", "targets")
    variants = _entries(rules.get("variants"))
    if variants:
        covered["variants"] = {id: _without_analysis(variant) for id, variant in variants.items()}
    sets = [_entries(_entries(variant).get("set")) for variant in variants.values()]
    order = {"variants": list(variants), "decks": [_deck_order(part) for part in (rules, *sets)]}
    text = json.dumps([covered, order], sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()


def _entries(value: Any) -> Json:
    """An edited source is hashed before it is validated, so it may hold anything."""
    return value if isinstance(value, dict) else {}


def _without(entries: Json, *keys: str) -> Json:
    return {key: value for key, value in entries.items() if key not in keys}


def _without_analysis(variant: Any) -> Any:
    if not _entries(_entries(variant).get("set")):
        return variant
    return variant | {"set": _without(variant["set"], "assume", "targets")}


def _deck_order(rules: Json) -> list[Any]:
    decks = _entries(rules.get("decks"))
    return [[id, list(_entries(_entries(deck).get("cards")))] for id, deck in decks.items()]
