"""A schema's complaints as findings, without those that only follow from others."""

from rulesc.model.game import Json
from rulesc.model.written import KeyPath
from rulesc.source.finding import Finding
from rulesc.source.scalars import is_space_map
from rulesc.source.schema import Schema
from rulesc.source.schema_words import explain
from rulesc.text import closest


def schema_faults(data: Json, schema: Schema) -> list[Finding]:
    """Return one finding for each faulty value."""
    faults: dict[KeyPath, Finding] = {}
    for error in schema.errors(data):
        for fault in explain(error):
            faults.setdefault(fault.path, fault)
    if newer := [fault for fault in faults.values() if fault.id == "newer-format"]:
        return newer
    for path, fault in list(faults.items()):
        # A list of spaces gives the size, so too many of them is one fault.
        if fault.id == "limit" and is_space_map(path):
            faults.pop((*path[:-1], "size"), None)
    misspelt = [path for path, fault in faults.items() if fault.id == "unknown-key"]
    return [
        fault
        for path, fault in faults.items()
        if fault.id != "missing-key"
        or not any(p[:-1] == path[:-1] and means(p, path[-1]) for p in misspelt)
    ]


def means(path: KeyPath, key: str | int) -> bool:
    """Say whether the last key of `path` is `key`, or a slip for it."""
    return closest(str(path[-1]), [str(key)]) is not None
