"""Write rules as spreadsheets."""

from collections.abc import Callable
from pathlib import Path

from rulesc.diagnostics import CannotRunError, RulesError, raise_errors
from rulesc.drafts.rules import Released, Rules
from rulesc.project.files import write_together, writing
from rulesc.sheets import files
from rulesc.sheets.mapping import LAYOUTS, book_of, layouts_of, rules_in
from rulesc.sheets.merge import Conflict, merged
from rulesc.sheets.reading import Notes
from rulesc.sheets.record import Record
from rulesc.sheets.table import Book
from rulesc.sheets.unread import passed_over
from rulesc.sheets.view import view
from rulesc.workflows.import_ import record_in

_ELSEWHERE = "Give --out another name, or add --force to replace it."
_WAYS_ON = "Import it first, give --out another name, or add --force to replace it."


def export(rules: Rules, path: Path, force: bool) -> Record:
    raise_errors(rules.diagnostics)
    data = rules.loaded.source.data
    record = Record(rules.game_id, data["version"], view(data))

    def guard() -> None:
        if not force:
            _keep_edits(path, record)

    write(path, book_of(record), guard)
    return record


def write(path: Path, book: Book, guard: Callable[[], None] = lambda: None) -> None:
    with writing(path):
        contents, left_over = files.contents(path, book, guard)
        write_together(contents)
        for file in left_over:
            file.unlink()


def _keep_edits(path: Path, new: Record) -> None:
    """Refuse to replace an earlier export that cannot be imported, or has edits to import."""
    conflicts: list[Conflict] = []
    try:
        found = files.read(path, LAYOUTS)
        base = record_in(path, found.record or "").rules
        wanted = merged(base, new.rules, rules_in(found.tables, base, True, Notes()), conflicts)
    except RulesError as error:
        message = f"{path} may have edits, but cannot be read: {error.diagnostics[0].message}."
        raise CannotRunError(message, _ELSEWHERE) from error
    # As text, so that the order of cards counts.
    if conflicts or new._replace(rules=wanted).text() != new.text():
        message = f"{path} has been edited, and {new.version} lacks some of the changes."
        raise CannotRunError(message, _WAYS_ON)
    # The other files of a folder stay.
    replaced = {cell.file for table in found.tables.values() for cell in table.header.values()}
    for warning in passed_over(path, found, layouts_of(base)):
        if warning.id == "sheet-unread" and warning.file in replaced:
            message = f"{path} may have edits that no import reads: {warning.message}."
            raise CannotRunError(message, _ELSEWHERE)


def version_to_import_into(rules: Rules) -> str | None:
    """Return the exported draft, or the next free version. A loose file has neither."""
    if rules.folder is None:
        return None
    if isinstance(rules, Released) or rules.folder.releases.get(rules.path.stem):
        return rules.folder.next_version()
    return rules.path.stem
