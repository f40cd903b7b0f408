"""Freeze a version, and withdraw or restore it."""

import hashlib
from datetime import UTC, datetime
from typing import NamedTuple

from rulesc.diagnostics import CannotRunError, Diagnostic, RulesError, fails
from rulesc.model.bundle import FORMAT
from rulesc.model.release import Release, Withdrawal
from rulesc.project.files import source_sha256
from rulesc.project.project import Project
from rulesc.source import digest
from rulesc.workflows.history import history_faults
from rulesc.workflows.rules import Draft, Released, rules_of


class Outcome(NamedTuple):
    game: str
    release: Release
    changed: bool
    latest: Release | None
    warnings: list[Diagnostic]


def release(project: Project, game_id: str | None, version: str) -> Outcome:
    """Releasing again changes nothing, so an interrupted release can simply be repeated."""
    with project.locked():
        folder = project.game(game_id)
        rules = rules_of(folder, folder.resolve(version))
        diagnostics = [*folder.releases.orphans(), *rules.diagnostics]
        if isinstance(rules, Draft) and not fails(diagnostics):
            diagnostics += [*_extends_draft(rules), *history_faults(rules, small_bump="error")]
        if fails(diagnostics):
            raise RulesError(diagnostics)
        bundle = rules.bundle()
        if isinstance(rules, Released):
            return Outcome(folder.id, rules.release, False, folder.releases.latest(), [])
        sha256, source = hashlib.sha256(bundle).hexdigest(), digest.digest(rules.loaded.source.data)
        file = None if rules.loaded.extends else source_sha256(rules.path)
        record = Release(version, _today(), FORMAT, sha256, digest.METHOD, source, file)
        folder.releases.add(record, bundle)
        return Outcome(folder.id, record, True, folder.releases.latest(), diagnostics)


def withdraw(
    project: Project, game_id: str | None, version: str, reason: str | None, undo: bool
) -> Outcome:
    """Nothing else is checked, so that a fault elsewhere cannot hold up a rollback."""
    with project.locked():
        folder = project.game(game_id)
        before = folder.releases.get(folder.resolve(version))
        if before is None:
            message = f"{folder.id} {version} is a draft, and only a release can be withdrawn."
            raise CannotRunError(message, "To drop a draft, delete its file.")
        withdrawal = before.withdrawn or Withdrawal(_today(), "")
        if reason is not None:
            withdrawal = withdrawal._replace(reason=reason)
        after = before._replace(withdrawn=None if undo else withdrawal)
        if after != before:
            folder.releases.update(after)
        return Outcome(folder.id, after, after != before, folder.releases.latest(), [])


def _extends_draft(draft: Draft) -> list[Diagnostic]:
    base = draft.loaded.extends
    if base is None or draft.folder is None:
        return []
    if isinstance(extended := rules_of(draft.folder, base), Released):
        return extended.diagnostics
    message = f"This version extends {base}, which is a draft and could still change."
    hint = f"Release {base} first, or extend a released version."
    return [draft.loaded.document.place(("extends",)).error("extends-draft", message, hint)]


def _today() -> str:
    return datetime.now(UTC).date().isoformat()
