"""Cuts the faulty values out of rules, so that the lints can still report on the rest."""

from collections.abc import Iterable

from rulesc.model.game import Json
from rulesc.model.written import KeyPath, copied, found_at
from rulesc.source.finding import Finding
from rulesc.source.patch import has_path
from rulesc.source.scalars import is_count_map, is_id_map, lists_prizes
from rulesc.source.schema_words import is_effect

GAP = {"move": 0}
"""What stands in for a faulty effect."""


def recover(rules: Json, faults: Iterable[Finding]) -> Json:
    """Return a copy in which every value that is left has the right type, at its old path."""
    recovered: Json = copied(rules)
    for fault in faults:
        path = _part_to_cut(fault.path)
        if not has_path(recovered, path):
            continue
        parent = found_at(recovered, path[:-1])
        if is_effect(path):
            parent[path[-1]] = dict(GAP)
        elif is_id_map(path[:-1]) and not is_count_map(path[:-1]):
            parent[path[-1]] = {}
        else:
            del parent[path[-1]]
    return recovered


def _part_to_cut(path: KeyPath) -> KeyPath:
    """Return the innermost effect around `path`, or else the innermost key."""
    for end in range(len(path), 0, -1):
        if is_effect(path[:end]):
            return path[:end]
        if lists_prizes(path[: end - 1]):
            return path[: end - 1]
    while isinstance(path[-1], int):
        path = path[:-1]
    return path
