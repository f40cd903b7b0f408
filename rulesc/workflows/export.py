"""Write rules as spreadsheets."""

from pathlib import Path

from rulesc.diagnostics import RulesError, fails
from rulesc.sheets import files
from rulesc.sheets.mapping import book_of
from rulesc.sheets.record import Record
from rulesc.sheets.view import view
from rulesc.workflows.rules import Released, Rules


def export(rules: Rules, path: Path) -> Record:
    if fails(rules.diagnostics):
        raise RulesError(rules.diagnostics)
    data = rules.loaded.source.data
    record = Record(rules.game_id, data["version"], view(data))
    files.write(path, book_of(record))
    return record


def version_to_import_into(rules: Rules) -> str | None:
    """Return the exported draft, or the next free version. A loose file has neither."""
    if rules.folder is None:
        return None
    if isinstance(rules, Released) or rules.folder.releases.get(rules.path.stem):
        return rules.folder.next_version()
    return rules.path.stem
