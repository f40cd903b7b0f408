"""Write what was changed in spreadsheets into a draft."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from rulesc.diagnostics import Diagnostic, Place, RulesError, raise_errors
from rulesc.diff import compare
from rulesc.model.game import Json
from rulesc.model.review import Comparison
from rulesc.model.versions import is_version, order
from rulesc.model.written import found_at
from rulesc.project import resources
from rulesc.project.game_folder import GameFolder
from rulesc.project.project import Project
from rulesc.sheets import files
from rulesc.sheets.assumed import displaced
from rulesc.sheets.mapping import LAYOUTS, layouts_of, rules_in
from rulesc.sheets.merge import ABSENT, Conflict, differences, merged
from rulesc.sheets.reading import Notes
from rulesc.sheets.record import Record, read_record
from rulesc.sheets.table import EXPORT_AGAIN, Found, unreadable
from rulesc.sheets.unread import passed_over, refuse_without_record
from rulesc.sheets.view import GROUPS, view
from rulesc.source.named import without_names
from rulesc.source.rewrite_data import Edit, Put, Remove, Reorder
from rulesc.source.schema_faults import schema_faults
from rulesc.text import quoted
from rulesc.workflows.edits import EditsError, Written, draft_of, write_edits
from rulesc.workflows.new import base_for

_ANALYSIS_ONLY = ("assume", "targets")
_IN_A_VARIANT = (
    "A variant does not follow a changed id or a removed row. "
    "Undo that in the sheet, or change the variant in the draft's rules file."
)


class Imported(NamedTuple):
    written: Written
    comparison: Comparison
    unlisted: list[str]
    """The keys of changed values that no diff speaks of, since players never meet them."""
    warnings: list[Diagnostic]
    had_record: bool
    has_predecessor: bool


def import_sheets(
    project: Project, game_id: str | None, path: Path, version: str, dry_run: bool, encoding: str
) -> Imported:
    found = files.read(path, LAYOUTS, encoding)
    refuse_without_record(path, found, LAYOUTS)
    # The edits are worked out against the draft, so it must not change until they are written.
    with project.locked():
        return _import(project, game_id, path, found, version, dry_run)


def _import(
    project: Project, game_id: str | None, path: Path, found: Found, version: str, dry_run: bool
) -> Imported:
    record = None if found.record is None else record_in(path, found.record)
    folder = project.game(game_id)
    if record and record.game != folder.id:
        message = f"this was exported from the game {quoted(record.game)}, not {quoted(folder.id)}"
        is_here = record.game in project.game_ids
        raise unreadable(path, message, f"Add --game {record.game}." if is_here else None)
    start = _start(folder, version, record)
    draft = draft_of(folder, version, start)
    raise_errors(draft.diagnostics)
    now = view(draft.loaded.source.data)
    base = record.rules if record else now

    notes = Notes([*found.warnings, *passed_over(path, found, layouts_of(base))])
    wanted = rules_in(found.tables, base, record is not None, notes)
    conflicts: list[Conflict] = []
    wanted = merged(base, now, wanted, conflicts)
    if conflicts:
        other = version if version in folder.versions() else base_for(folder, version, start)
        raise RulesError(_conflict(each, other, path, notes) for each in conflicts)
    edits = list(_edits(now, wanted))
    try:
        written = write_edits(project, folder.id, version, edits, dry_run, start, draft)
    except EditsError as error:
        # A sheet that was not read may be the cause.
        faults = [_at_cell(fault, notes) for fault in error.diagnostics]
        raise RulesError(notes.diagnostics + faults) from error

    before, after = written.before, written.after
    old = written.started_from or version
    comparison = Comparison(folder.id, old, version, compare(before, after), (before, after))
    if not comparison.bump_ok:
        fitting = folder.next_version(comparison.required_bump, comparison.old)
        comparison = comparison._replace(fitting=fitting)
    unlisted = [".".join(map(str, edit.path)) for edit in edits if edit.path[0] in _ANALYSIS_ONLY]
    warnings = notes.diagnostics + [_at_cell(fault, notes) for fault in written.warnings]
    warnings += displaced(now, wanted, str(path), notes)
    has_predecessor = any(order(other) < order(version) for other in folder.versions())
    return Imported(written, comparison, unlisted, warnings, record is not None, has_predecessor)


def record_in(path: Path, text: str) -> Record:
    record = read_record(text)
    if record is None or _is_faulty(record):
        message = "the record of the export is damaged, or from a newer rulesc"
        raise unreadable(path, message, EXPORT_AGAIN)
    return record._replace(rules=view(record.rules))


def _is_faulty(record: Record) -> bool:
    plain, _, unknown = without_names(record.rules | {"format": 1, "version": record.version})
    return bool(unknown or schema_faults(plain, resources.schema("rules")))


def _start(folder: GameFolder, version: str, record: Record | None) -> str | None:
    """A new draft follows an export that is not for everyone, unless there was a release since."""
    if record is None or not is_version(version) or record.version not in folder.versions():
        return None
    if folder.state(record.version) not in ("draft", "pre-release", "scheduled"):
        return None
    released = folder.releases.predecessor(version)
    is_current = released is None or order(released.version) < order(record.version)
    return record.version if is_current and order(record.version) < order(version) else None


def _edits(now: Json, wanted: Json) -> Iterator[Edit]:
    for path, value in differences(now, wanted):
        yield Remove(path) if value is ABSENT else Put(path, value)
    for part, within in GROUPS.items():
        for id in wanted[part]:
            old, new = (found_at(rules, (part, id, within)) or {} for rules in (now, wanted))
            # The check of the edited rules names whatever else a setting put here.
            if not isinstance(new, dict):
                continue
            if [key for key in old | new if key in new] != list(new):
                yield Reorder((part, id, within), tuple(new))


def _at_cell(found: Diagnostic, notes: Notes) -> Diagnostic:
    if found.id == "missing-key" and (deleted := _deleted_row(found, notes)):
        return deleted
    is_typed = notes.has_cell(found.path) or (found.path[4:] and notes.has_cell(found.path[:-1]))
    if found.path[:1] == ("variants",) and not is_typed:
        return replace(found, hint=f"{found.hint or ''} {_IN_A_VARIANT}".strip())
    # The one key that a tile must have has a cell, though an empty one.
    cell = notes.cell_of((*found.path, "name") if found.id == "missing-key" else found.path)
    if cell is None:
        return found
    message = f"{cell.address}: {found.message}"
    return cell.place.diagnostic(found.severity, found.id, message, found.hint)


def _deleted_row(found: Diagnostic, notes: Notes) -> Diagnostic | None:
    """A missing key has no cell, but the sheet may have had its row."""
    depth = len(found.path)
    for path, heading in notes.deleted.items():
        is_within = path[:depth] == tuple(map(str, found.path)) and len(path) > depth
        if is_within and f"missing {quoted(path[depth])}" in found.message:
            message = f"the row {'.'.join(path)} is gone, and the rules need it"
            return heading.error(found.id, message, "Put it back, with its value.")
    return None


def _conflict(conflict: Conflict, version: str, file: Path, notes: Notes) -> Diagnostic:
    def told(value: Any) -> str:
        if isinstance(value, dict | list):
            return "changed"
        return "removed" if value is ABSENT else f"set to {quoted(value)}"

    key = ".".join(map(str, conflict.path))
    message = (
        f"since the export, {key} was {told(conflict.sheet)} here, "
        f"but also {told(conflict.draft)} in {version}"
    )
    hint = f"Export {version} again, under another name, and make the change there."
    inner = (path for path, _ in differences(conflict.exported, conflict.sheet, conflict.path))
    if cell := notes.cell_of(next(inner, conflict.path)):
        return cell.error("sheet-conflict", message, hint)
    return Place(str(file)).error("sheet-conflict", message, hint)
