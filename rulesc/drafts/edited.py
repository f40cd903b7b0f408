"""The error for a release whose file has been edited: where, what, and the way out."""

from collections.abc import Iterator
from typing import Any

from rulesc.diagnostics import Diagnostic, Place
from rulesc.diff import compare
from rulesc.drafts.lost import summary
from rulesc.model.bundle import same_json
from rulesc.model.forms import BY_TYPE
from rulesc.model.game import Game
from rulesc.model.release import Release
from rulesc.model.written import KeyPath
from rulesc.project.game_folder import GameFolder
from rulesc.project.loader import Loaded
from rulesc.source.digest import digest

_GENERATED = ("reads", "explanations", "requires", "pays", "game")
_UNSEEN = "It plays the same, so look for a default that was written out or taken away."


def edited_release(
    folder: GameFolder, release: Release, edited: Game | Diagnostic, loaded: Loaded
) -> Diagnostic:
    """`edited` is the game that the file now holds, or else its first error."""
    stored = folder.released_game(release)
    version, place = stored.version, loaded.document.place(("version",))
    if isinstance(edited, Diagnostic):
        what = f"It now has an error: {edited.message}"
        places = [Place(edited.file, edited.line, edited.column, edited.width, edited.source_line)]
    else:
        changes = [change.message for change in compare(stored, edited)]
        what = f"What differs from the release: {summary(changes)}" if changes else _UNSEEN
        paths = _differences(stored.bundle, edited.bundle, ())
        places = [loaded.source.place(path, on_key=True) for path in paths]
    base_is_edited = _is_edited(folder, loaded.extends)
    own = [found for found in places if found.file == place.file and not base_is_edited]
    where = f", here or in {loaded.extends}, which it extends" if loaded.extends and not own else ""
    message = f"Version {version} is released, and its rules have been edited{where}. {what}"
    new, which = f"rulesc new {folder.next_version()}", f"--game {folder.id}"
    hint = "A release never changes, because matches keep their rules. "
    if base_is_edited:
        hint += f"First undo the edit that changed {loaded.extends}."
    elif release.text is None:
        hint += f"Undo the edit, and make it in a new version: {new} {which}"
        hint += f" (For all that differs: rulesc diff {place.file})"
    else:
        hint += f"Undo the edit, and make it in a new version ({new} {which}). "
        hint += f"This does both for you: rulesc restore {version} {which}"
    return min(own, key=lambda found: found[:4], default=place).error(
        "release-changed", message, hint
    )


def _is_edited(folder: GameFolder, version: str | None) -> bool:
    release = folder.releases.get(version) if version else None
    if release is None:
        return False
    return digest(folder.loader.load(folder.file(release.version)).source.data) != release.digest


def _differences(old: Any, new: Any, path: KeyPath) -> Iterator[KeyPath]:
    """Yield the paths at which two bundles differ, as near as can be to those of the source."""
    before, after = _entries(old), _entries(new)
    if before is None or after is None:
        if not same_json(old, new):
            yield path
        return
    for key in before | after:
        inner = (key,) if isinstance(old, list) else _written_at(key, old, new, path)
        if inner is not None:
            yield from _differences(before.get(key), after.get(key), (*path, *inner))
    if isinstance(old, list) and before.keys() == after.keys() and list(before) != list(after):
        yield path


def _written_at(key: str, old: Any, new: Any, path: KeyPath) -> KeyPath | None:
    """Return where the source has this key of a bundle's map, or None if it is generated."""
    if key in _GENERATED or (key == "title" and not path and _is_name(old, new)):
        return None
    form = BY_TYPE.get(str(old.get("type"))) if old.get("type") == new.get("type") else None
    for field in form.fields if form else ():
        if form and field.name == key:
            return (form.key, *field.path)
    return {"tile": (), "overrides": ("set",)}.get(key, (key,))


def _is_name(*bundles: Any) -> bool:
    return all(bundle["title"] == bundle["name"] for bundle in bundles)


def _entries(value: Any) -> dict[Any, Any] | None:
    """A bundle has a list where the source has a map by id or by number."""
    if not isinstance(value, list):
        return value if isinstance(value, dict) else None
    return {
        str(entry.get("id", entry.get("number"))) if _is_named(entry) else index: entry
        for index, entry in enumerate(value)
    }


def _is_named(entry: Any) -> bool:
    return isinstance(entry, dict) and "type" not in entry and ("id" in entry or "number" in entry)
