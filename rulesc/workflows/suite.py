"""The suite: for each rule of play, a replay file of a small game that pins it down."""

import hashlib
import json
from collections.abc import Iterator
from importlib.resources import files

import yaml

from rulesc.compile import compile_bundle
from rulesc.diagnostics import raise_errors
from rulesc.model.bundle import canonical
from rulesc.model.game import Json
from rulesc.project import resources
from rulesc.replay.notation import Case, expand
from rulesc.source.document import Document
from rulesc.source.patch import extend
from rulesc.source.validate import validate


def suite() -> Json:
    return {"format": 1, "cases": [replay_file(id, case) for id, case in cases()]}


def cases() -> Iterator[tuple[str, Case]]:
    """Yield each case with its game's id, which is its topic and its number there."""
    for file in sorted(files("rulesc.replay").joinpath("cases").iterdir(), key=lambda f: f.name):
        if file.name.endswith(".yaml"):
            for number, (name, written) in enumerate(yaml.safe_load(file.read_bytes()).items(), 1):
                yield f"{file.name.removesuffix('.yaml')}-{number}", expand(name, written)


def replay_file(id: str, case: Case) -> Json:
    document = Document(f"{id}.json", json.dumps(case.rules, indent=1).encode())
    checked = validate(extend(None, document), resources.schema("rules"))
    raise_errors(checked.diagnostics)
    bundle = compile_bundle(id, checked.source.data, {})
    requires = bundle["requires"]
    if any(turn["after"] is None for turn in case.replay["turns"]):
        # A test runner that expects a state after every turn then skips the case.
        requires = sorted([*requires, "cut_off"])
    return {
        "format": 1,
        "game": id,
        "version": bundle["version"],
        "sha256": hashlib.sha256(canonical(bundle)).hexdigest(),
        "requires": requires,
        "assumed": {},
        "bundle": bundle | {"requires": requires},
        "not_covered": [],
        "replays": [case.replay],
    }
