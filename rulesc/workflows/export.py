"""Write rules as spreadsheets."""

from pathlib import Path

from rulesc.diagnostics import CannotRunError, RulesError, fails
from rulesc.sheets import files
from rulesc.sheets.mapping import LAYOUTS, book_of, rules_in
from rulesc.sheets.merge import Conflict, merged
from rulesc.sheets.reading import Notes
from rulesc.sheets.record import Record
from rulesc.sheets.view import view
from rulesc.workflows.import_ import record_in
from rulesc.workflows.rules import Released, Rules

_WAYS_ON = "Import it first, give --out another name, or add --force to replace it."


def export(rules: Rules, path: Path, force: bool) -> Record:
    if fails(rules.diagnostics):
        raise RulesError(rules.diagnostics)
    data = rules.loaded.source.data
    record = Record(rules.game_id, data["version"], view(data))

    def guard() -> None:
        if not force and _has_edits(path, record):
            message = f"{path} has been edited, and {record.version} lacks some of the changes."
            raise CannotRunError(message, _WAYS_ON)

    files.write(path, book_of(record), guard)
    return record


def _has_edits(path: Path, new: Record) -> bool:
    """Say whether importing an earlier export would change the new one's rules, or fail."""
    conflicts: list[Conflict] = []
    try:
        found = files.read(path, LAYOUTS)
        base = record_in(path, found.record or "").rules
        wanted = merged(base, new.rules, rules_in(found.tables, base, True, Notes()), conflicts)
    except RulesError:
        return True
    # As text, so that the order of cards counts.
    return bool(conflicts) or new._replace(rules=wanted).text() != new.text()


def version_to_import_into(rules: Rules) -> str | None:
    """Return the exported draft, or the next free version. A loose file has neither."""
    if rules.folder is None:
        return None
    if isinstance(rules, Released) or rules.folder.releases.get(rules.path.stem):
        return rules.folder.next_version()
    return rules.path.stem
