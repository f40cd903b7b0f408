"""Start a draft."""

from pathlib import Path
from typing import NamedTuple

from rulesc.diagnostics import CannotRunError, RulesError, fails
from rulesc.model.versions import is_version, order
from rulesc.project.files import write_atomically
from rulesc.project.game_folder import GameFolder
from rulesc.project.project import Project
from rulesc.source.dump import dump
from rulesc.source.schema_words import version_hint
from rulesc.text import quoted
from rulesc.workflows.rules import rules_of

_SCHEMA_LINE = "# yaml-language-server: $schema=../../schemas/rules.schema.json\n"
_PATCH = """format: 1
version: {version}
extends: {base}

# Write only what changes from {base}; null removes a key. For example:
#
# notes: Prizes are a little bigger.
# balance:
#   reward_percent: 110
"""


class NewDraft(NamedTuple):
    game: str
    path: Path
    base: str


def new(
    project: Project, game_id: str | None, version: str, start: str | None, full: bool
) -> NewDraft:
    if not is_version(version):
        message = f"{quoted(version)} is not a version: a version has three numbers, such as 1.2.0."
        raise CannotRunError(message, version_hint(version))
    with project.locked():
        folder = project.game(game_id)
        # On macOS and Windows, names that differ only in case are one file.
        if version.lower() in map(str.lower, folder.versions()):
            hint = f"The highest version is {folder.versions()[-1]}."
            raise CannotRunError(f"{folder.id} already has a version {version}.", hint)
        base = folder.resolve(start) if start else _natural_base(folder, version)
        if not full and order(base) >= order(version):
            message = f"{version} can only extend a lower version, not {base}."
            raise CannotRunError(message, "To copy that version instead, add --full.")
        text = _whole(folder, base, version) if full else _PATCH.format(version=version, base=base)
        path = folder.path / f"{version}.yaml"
        write_atomically(path, (_SCHEMA_LINE + text).encode())
    return NewDraft(folder.id, path, base)


def _natural_base(folder: GameFolder, version: str) -> str:
    """Return the predecessor, or before there is one, the highest draft below."""
    if predecessor := folder.releases.predecessor(version):
        return predecessor.version
    if lower := [other for other in folder.versions() if order(other) < order(version)]:
        return lower[-1]
    hint = "To copy a higher one, add --from VERSION --full."
    raise CannotRunError(f"{folder.id} has no version below {version} to start from.", hint)


def _whole(folder: GameFolder, base: str, version: str) -> str:
    rules = rules_of(folder, base)
    if fails(rules.diagnostics):
        raise RulesError(rules.diagnostics)
    own = ("format", "version", "extends", "notes")
    inherited = {key: value for key, value in rules.loaded.source.data.items() if key not in own}
    return dump({"format": 1, "version": version, **inherited})
