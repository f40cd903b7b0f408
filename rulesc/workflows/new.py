"""Start a draft."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rulesc.diagnostics import CannotRunError, RulesError, fails, raise_errors
from rulesc.drafts.rules import rules_of
from rulesc.model.versions import is_version, order
from rulesc.project.files import write_atomically
from rulesc.project.game_folder import GameFolder
from rulesc.project.project import Project
from rulesc.releases.reverted import refuse_used_number
from rulesc.source.dump import dump
from rulesc.source.origin import with_origin
from rulesc.source.value_hints import version_hint
from rulesc.text import quoted

SCHEMA_LINE = "# yaml-language-server: $schema=../../schemas/rules.schema.json\n"
_PATCH = """format: 1
version: {version}
extends: {base}

# Write only what changes from {base}; null removes a key. To try it, take away each "# " below.

# notes: What is new, in your own words.
{example}"""


class NewDraft(NamedTuple):
    version: str
    path: Path
    base: str
    left_out: str | None
    """The highest version that lies between the base and the draft, if nobody chose to skip it."""
    left_out_state: str


def new(
    project: Project, game_id: str | None, version: str | None, start: str | None, full: bool
) -> NewDraft:
    with project.locked():
        folder = project.game(game_id)
        folder.resolve(None)
        version = folder.next_version() if version is None else free_version(folder, version)
        refuse_used_number(folder, version)
        base = base_for(folder, version, start)
        if not full and order(base) >= order(version):
            message = f"{version} can only extend a lower version, not {base}."
            raise CannotRunError(message, "To copy that version instead, add --full.")
        if full:
            text = whole_copy(folder, base, version)
        else:
            text = _PATCH.format(version=version, base=base, example=_example(folder, base))
        between = [v for v in folder.versions() if order(base) < order(v) < order(version)]
        path = folder.path / f"{version}.yaml"
        write_atomically(path, (SCHEMA_LINE + text).encode())
    left_out = between[-1] if between and not start else None
    return NewDraft(version, path, base, left_out, folder.state(left_out) if left_out else "")


def free_version(folder: GameFolder, version: str) -> str:
    # On macOS and Windows, names that differ only in case are one file.
    taken = {other.lower() for other in folder.versions()}
    hint = f"The next free one is {folder.next_version()}."
    if version.lower() in taken:
        raise CannotRunError(f"{folder.id} already has a version {version}.", hint)
    if not is_version(version):
        message = f"{quoted(version)} is not a version: a version has three numbers, such as 1.2.0."
        meant = version_hint(version) or ""
        is_taken = meant.rpartition(" ")[2].removesuffix("?").lower() in taken
        raise CannotRunError(message, meant if meant and not is_taken else hint)
    return version


def _example(folder: GameFolder, base: str) -> str:
    """Return a small edit that suits this game, as a comment."""
    with suppress(RulesError):
        rules = rules_of(folder, base)
        tiles = {} if fails(rules.diagnostics) else rules.loaded.source.data.get("tiles", {})
        for id, tile in tiles.items():
            match tile.get("effects"):
                case [{"gain": int(listed)}]:
                    return (
                        f"# tiles:\n#   {id}: {{effects: [gain: {listed + 5}]}}  # was {listed}\n"
                    )
    return "# board:\n#   spaces:\n#     1: {name: First step, effects: [move: 1]}\n"


def base_for(folder: GameFolder, version: str, start: str | None) -> str:
    """Return `start`, or else the predecessor, or before there is one, the highest draft below."""
    if start:
        return folder.resolve(start)
    if predecessor := folder.releases.predecessor(version):
        return predecessor.version
    if lower := [other for other in folder.versions() if order(other) < order(version)]:
        return lower[-1]
    hint = "To copy a higher one, add --from VERSION --full."
    raise CannotRunError(f"{folder.id} has no version below {version} to start from.", hint)


def whole_copy(folder: GameFolder, base: str, version: str) -> str:
    rules = rules_of(folder, base)
    raise_errors(rules.diagnostics)
    own = ("format", "version", "extends", "notes")
    inherited = {key: value for key, value in rules.loaded.source.data.items() if key not in own}
    return with_origin(dump({"format": 1, "version": version, **inherited}), base)
