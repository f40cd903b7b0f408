"""Replay files of a project's rules."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from rulesc.compile import compile_bundle
from rulesc.diagnostics import CannotRunError, raise_errors
from rulesc.drafts.prepare import playable, prepare
from rulesc.drafts.rules import Rules
from rulesc.model.bundle import read_game, same_json
from rulesc.model.game import Json
from rulesc.project.files import write_atomically
from rulesc.replay.covering import cover
from rulesc.replay.written import MAX_BYTES, compact
from rulesc.source.patch import Source, assumptions, with_set

_ASSUMABLE = ("dice", "wheels", "play")
_ROOM_FOR_GAPS = 10_000_000


def covering_file(rules: Rules) -> Json:
    head = replay_head(rules)
    game = read_game(head["bundle"])
    not_covered, replays = cover(game, MAX_BYTES - _ROOM_FOR_GAPS - len(compact(head)))
    if not replays and not game.play.turn:
        # This raises the error that says how to assume a turn.
        prepare(rules)
    return head | {"not_covered": not_covered, "replays": replays}


def replay_head(rules: Rules) -> Json:
    """Return a replay file's top: `format`, `game`, `version`, `sha256`, `assumed` and `bundle`."""
    raise_errors(rules.diagnostics)
    content, source = rules.bundle(), rules.loaded.source
    own = json.loads(content)
    bundle = _filled(rules, own, source)
    variants = [_filled_variant(rules, own, bundle, variant) for variant in own["variants"]]
    return {
        "format": 1,
        "game": own["game"],
        "version": own["version"],
        "sha256": hashlib.sha256(content).hexdigest(),
        "assumed": assumptions(source.data),
        "bundle": bundle | {"variants": variants},
    }


def _filled(rules: Rules, bundle: Json, source: Source) -> Json:
    """Only what is assumed is compiled, so that a release is played from its stored effects."""
    assumed = assumptions(source.data)
    if not assumed:
        return bundle
    _, whole = playable(rules, source)
    fresh = compile_bundle(bundle["game"], whole.data, {}, english="wheels" in assumed)
    added: Json = {key: fresh[key] | bundle[key] for key in ("dice", "play") if key in assumed}
    if "wheels" in assumed:
        wheels = [wheel for wheel in fresh["wheels"] if wheel["id"] in assumed["wheels"]]
        added["wheels"] = [*bundle.get("wheels", ()), *wheels]
    return bundle | added | {"requires": sorted({*bundle["requires"], *fresh["requires"]})}


def _filled_variant(rules: Rules, own: Json, filled: Json, variant: Json) -> Json:
    if "overrides" not in variant:
        return variant | {"requires": filled["requires"]}
    whole = own | variant["overrides"] | {"requires": variant["requires"]}
    stated = {key: value for key, value in whole.items() if value is not None}
    varied = _filled(rules, stated, with_set(rules.loaded.source, variant["id"]))
    overrides = variant["overrides"] | {
        key: varied.get(key)
        for key in _ASSUMABLE
        if key in variant["overrides"] or not same_json(varied.get(key), filled.get(key))
    }
    return variant | {"requires": varied["requires"], "overrides": overrides}


def save(path: Path, text: str) -> None:
    """Only an earlier file of replays is replaced."""
    if path.is_file() and path.stat().st_size and not _holds_replays(path):
        hint = "Move it away, or give --out another name."
        raise CannotRunError(f"{path} is already there, and holds no replays.", hint)
    write_atomically(path, text.encode())


def _holds_replays(path: Path) -> bool:
    with suppress(ValueError, RecursionError):
        match json.loads(path.read_bytes()):
            case {"replays": list()} | {"cases": list()}:
                return True
    return False
