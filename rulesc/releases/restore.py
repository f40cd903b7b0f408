"""Put a release's file back as it was, and keep what was done to it as a draft."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rulesc.diagnostics import CannotRunError, RulesError
from rulesc.drafts.rules import Released
from rulesc.model.release import Release
from rulesc.project.files import read_text, write_atomically
from rulesc.project.game_folder import GameFolder
from rulesc.project.loader import files_of
from rulesc.project.project import Project
from rulesc.source.origin import with_origin

_EXTENDS = re.compile(r"^extends *:", re.MULTILINE)


class Restored(NamedTuple):
    path: Path
    changed: bool
    draft: Path | None = None


def restore(project: Project, game_id: str | None, version: str) -> Restored:
    with project.locked():
        folder = project.game(game_id)
        release = folder.releases.get(version := folder.resolve(version))
        if release is None:
            raise CannotRunError(f"{folder.id} {version} is a draft, so it may be edited freely.")
        if not Released(folder, release).diagnostics:
            return Restored(folder.file(version), changed=False)
        if release.text is None:
            message = f"The record of {version} holds no copy of its file."
            path = _file(folder, version).as_posix()
            hint = f"Take it from git or a backup. For what differs: rulesc diff {path}"
            raise CannotRunError(message, hint)
        restored = put_back(folder, release, release.text)
        if not restored.changed:
            message = f"{restored.path.as_posix()} is as it was released."
            raise CannotRunError(message, "Restore the version that it extends.")
        return restored


def put_back(folder: GameFolder, release: Release, text: str) -> Restored:
    """Make `text` the release's file, unless the file that is there holds the same rules."""
    path, draft = _file(folder, release.version), None
    if path.exists():
        with suppress(RulesError):
            if read_text(path) == text or not Released(folder, release).diagnostics:
                return Restored(path, changed=False)
        number = folder.next_version()
        draft = path.with_stem(number)
        write_atomically(draft, _renumbered(path, release.version, number))
    write_atomically(path, text.encode())
    folder.refresh()
    return Restored(path, True, draft)


def _file(folder: GameFolder, version: str) -> Path:
    exists = files_of(folder.path, version)
    return folder.file(version) if exists else folder.path / f"{version}.yaml"


def _renumbered(path: Path, old: str, new: str) -> bytes:
    """The file may not even be readable by now. Then it is kept as it is."""
    stated = re.compile(rf"""^([^#\n]*\bversion["']?\s*:\s*["']?){re.escape(old)}""", re.MULTILINE)
    try:
        text = stated.sub(rf"\g<1>{new}", read_text(path), count=1)
    except RulesError:
        return path.read_bytes()
    is_whole = path.suffix.lower() != ".json" and not _EXTENDS.search(text)
    return (with_origin(text, old) if is_whole else text).encode()
