"""Writes typed edits into a draft: the step in which `import` and `tune` both end."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from rulesc.diagnostics import CannotRunError, Diagnostic, RulesError, fails, raise_errors
from rulesc.drafts.rules import Draft, rules_of
from rulesc.model.game import Game, Json
from rulesc.model.versions import order
from rulesc.model.written import KeyPath, found_at
from rulesc.project.files import locked, read_text, write_atomically
from rulesc.project.game_folder import GameFolder
from rulesc.project.project import Project
from rulesc.source.dump import dump
from rulesc.source.rewrite import rewritten
from rulesc.source.rewrite_data import Edit, Reorder, edited, restated, same
from rulesc.workflows.new import SCHEMA_LINE, base_for, free_version, whole_copy


class EditsError(RulesError):
    """The edited rules would have errors, so nothing was written."""


class Written(NamedTuple):
    path: Path
    before: Game
    after: Game
    changed: bool
    """Whether the file was written, or but for a dry run would have been."""
    started_from: str | None
    """The version that the draft starts from, if it was not there before."""
    warnings: list[Diagnostic]
    """Those that the edits brought."""


def draft_of(folder: GameFolder, version: str, start: str | None = None) -> Draft:
    """Return the draft that edits would go into. A new one follows `start`, or its predecessor."""
    if folder.releases.get(version):
        hint = f"Name a draft, or a new version such as {folder.next_version()}."
        raise CannotRunError(f"{version} is released, and a release never changes.", hint)
    if version in folder.versions():
        return Draft(folder.file(version), folder)
    base = base_for(folder, free_version(folder, version), start)
    raise_errors(rules_of(folder, base).diagnostics)
    if order(base) > order(version):
        return _started(folder, version, whole_copy(folder, base, version))
    return _started(folder, version, f"format: 1\nversion: {version}\nextends: {base}\n")


def write_edits(
    project: Project,
    game: str | None,
    version: str,
    edits: Sequence[Edit],
    dry_run: bool = False,
    start: str | None = None,
    seen: Draft | None = None,
) -> Written:
    """Paths are those of the rules after `extends`, where spaces are a map by number.

    Edits that change nothing write nothing, not even a new draft. A draft that the caller has
    `seen` is not parsed and checked again, unless its file has changed.
    """
    with project.locked():
        # What was read before the lock was taken may be out of date.
        known = project.game(game)
        folder = GameFolder(known.path, known.id)
        draft = draft_of(folder, version, start)
        base = base_for(folder, version, start) if draft.unsaved else None
        if seen and not base and read_text(draft.path) == seen.loaded.document.text:
            draft = seen
        return _write(draft, edits, dry_run, base)


def write_file_edits(draft: Draft, edits: Sequence[Edit]) -> Written:
    """Edit a draft that was read earlier, in a project or not, unless its rules have changed."""
    with locked(draft.path.parent.resolve().parent if draft.folder else draft.path.parent):
        folder = draft.folder and GameFolder(draft.folder.path, draft.folder.id)
        fresh = Draft(draft.path, folder, draft.game_id)
        is_released = folder and folder.releases.get(draft.path.stem)
        if is_released or not same(fresh.loaded.source.data, draft.loaded.source.data):
            message = f"{draft.path.as_posix()} was changed or released meanwhile."
            raise CannotRunError(message, "Nothing was written. Run it again.")
        return _write(fresh, edits, dry_run=False, base=None)


def _write(draft: Draft, edits: Sequence[Edit], dry_run: bool, base: str | None) -> Written:
    before, now = draft.game(english=False), draft.loaded.source.data
    wanted = edited(now, edits)
    ordered = [edit.path for edit in edits if isinstance(edit, Reorder)]
    if _agree(now, wanted, ordered):
        return Written(draft.path, before, before, False, base, [])
    result = _restated(draft, wanted, ordered)
    if base and draft.folder and result is None:
        # A patch cannot reorder what it inherits.
        version = draft.path.stem
        whole = _started(draft.folder, version, whole_copy(draft.folder, base, version))
        result = _restated(whole, edited(whole.loaded.source.data, edits), ordered)
    # A value that no text reads back as may be a fault of its own, which a whole file shows.
    trial, split = result or (_with(draft, dump(wanted | {"extends": None}).encode()), {})
    faults = [_in_old_text(draft, found) for found in trial.checked.diagnostics]
    if fails(faults):
        raise EditsError(found for found in faults if found.severity == "error")
    if result is None:
        raise _cannot_say(draft, bool(ordered))
    after = trial.game(english=False)
    if trial.unsaved and not dry_run:
        write_atomically(draft.path, trial.unsaved)
    old = {(found.id, found.message) for found in draft.diagnostics}
    new = [found for found in faults if (found.id, found.message) not in old]
    new += [_split(trial, path, anchor) for path, anchor in split.items()]
    return Written(draft.path, before, after, True, base, new)


def _in_old_text(draft: Draft, found: Diagnostic) -> Diagnostic:
    """The new text may never be saved, so its lines would tell nobody anything."""
    place = draft.loaded.source.place(found.path)._replace(path=found.path)
    return place.diagnostic(found.severity, found.id, found.message, found.hint)


def _split(draft: Draft, path: KeyPath, anchor: str) -> Diagnostic:
    where = ".".join(map(str, path))
    message = f"{where} shared the value &{anchor} in {draft.path.name}, and now has its own."
    hint = "If they are meant to stay the same, change both, and put the alias back."
    return draft.loaded.document.place(path).warning("alias-split", message, hint)


def _started(folder: GameFolder, version: str, text: str) -> Draft:
    return Draft(folder.path / f"{version}.yaml", folder, unsaved=(SCHEMA_LINE + text).encode())


def _with(draft: Draft, content: bytes) -> Draft:
    return Draft(draft.path, draft.folder, unsaved=content)


def _agree(rules: Json, wanted: Json, ordered: Sequence[KeyPath]) -> bool:
    return same(rules, wanted) and all(
        list(found_at(rules, path) or ()) == list(found_at(wanted, path) or ()) for path in ordered
    )


def _restated(
    draft: Draft, wanted: Json, ordered: Sequence[KeyPath]
) -> tuple[Draft, Mapping[KeyPath, str]] | None:
    """Return the rewritten draft and the aliases that it splits, if it reads back as wanted."""
    source, own = draft.loaded.source, draft.loaded.document.data
    stated = restated(own, source.base.data if source.base else {}, source.data, wanted, ordered)
    content = draft.unsaved or draft.path.read_bytes()
    try:
        content, split = rewritten(draft.path.name, content, own, stated)
        reads = (result := _with(draft, content)).loaded.source.data
    except RulesError as error:
        if any(found.id == "limit" for found in error.diagnostics):
            raise
        return None
    return (result, split) if _agree(reads, wanted, ordered) else None


def _cannot_say(draft: Draft, reorders: bool) -> CannotRunError:
    message = f"These changes cannot be written into {draft.path.as_posix()}. Nothing was written."
    hint = "Make them by hand, or in a new version."
    if reorders and draft.loaded.extends:
        hint = f"A file that extends another cannot reorder what it inherits. {hint}"
    return CannotRunError(message, hint)
