"""Freeze a version, and withdraw or restore it."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from rulesc.diagnostics import CannotRunError, Diagnostic, RulesError, fails, raise_errors
from rulesc.drafts.lost import gaps
from rulesc.drafts.prose_faults import prose_faults
from rulesc.drafts.rules import Draft, Released, rules_of
from rulesc.model.bundle import FORMAT
from rulesc.model.release import News, Release, Withdrawal
from rulesc.model.review import Outcome
from rulesc.project.files import read_text, source_sha256
from rulesc.project.game_folder import GameFolder
from rulesc.project.project import Project
from rulesc.project.records import TIME_FORMAT
from rulesc.releases.history import bases_of, history_faults
from rulesc.releases.reverted import bring_back, past_records, refuse_used_number
from rulesc.releases.rollback import outcome_of
from rulesc.source import digest
from rulesc.source.origin import place_of_base
from rulesc.workflows.targets import target_warnings


class Receipt(NamedTuple):
    game: str
    release: Release
    changed: bool
    latest: Release | None
    warnings: list[Diagnostic]
    outcome: Outcome | None = None
    """What a withdrawal, or the undoing of one, means for players."""
    kept: str | None = None
    """The draft that holds a file which lay where a release was brought back."""


def release(
    project: Project,
    game_id: str | None,
    version: str,
    strict: bool = False,
    progress: Callable[[float], None] = lambda _: None,
) -> Receipt:
    """Releasing again changes nothing, so an interrupted release can simply be repeated."""
    with project.locked():
        folder = project.game(game_id)
        rules = rules_of(folder, folder.resolve(version))
        if isinstance(rules, Draft):
            refuse_used_number(folder, version)
        diagnostics = [*folder.releases.orphans(), *rules.diagnostics]
        if isinstance(rules, Draft) and not fails(diagnostics):
            diagnostics += [*_extends_draft(rules), *history_faults(rules, at_release=True)]
            diagnostics += prose_faults(rules)
            diagnostics += [] if fails(diagnostics) else target_warnings(rules, progress)
        raise_errors(diagnostics, strict)
        bundle = rules.bundle()
        if isinstance(rules, Released):
            return Receipt(folder.id, rules.release, False, folder.releases.latest(), [])
        predecessor = folder.releases.predecessor(version)
        record = Release(
            version=version,
            date=_today(),
            bundle_format=FORMAT,
            sha256=hashlib.sha256(bundle).hexdigest(),
            digest_method=digest.METHOD,
            digest=digest.digest(rules.loaded.source.data),
            file_sha256=None if rules.loaded.extends else source_sha256(rules.path),
            log=(News(_now(folder), "released"),),
            predecessor=predecessor.version if predecessor else None,
            records_predecessor=True,
            text=read_text(rules.path),
        )
        folder.releases.add(record, bundle)
        diagnostics += _lacking(folder)
        return Receipt(folder.id, record, True, folder.releases.latest(), diagnostics)


def withdraw(
    project: Project, game_id: str | None, version: str, reason: str | None, undo: bool
) -> Receipt:
    """Nothing else is checked, so that a fault elsewhere cannot hold up a rollback."""
    with project.locked():
        folder = _game_even_if_deleted(project, game_id)
        past = past_records(folder, [version]).get(version, {})
        gone = None
        if past and not folder.releases.get(version):
            gone, before = next(iter(past.items()))
        elif found := folder.releases.get(folder.resolve(version)):
            before = found
        else:
            message = f"{folder.id} {version} is a draft, and only a release can be withdrawn."
            raise CannotRunError(message, "To drop a draft, delete its file.")
        was_reverted = bool(gone) or any(map(before.is_behind, past.values()))
        # Apps go by the record with the most changes that they have seen.
        known = (before, *past.values()) if was_reverted else (before,)
        seen = max(known, key=lambda record: record.status_changes)
        withdrawal = before.withdrawn or seen.withdrawn or Withdrawal(_today(), "")
        if reason is not None:
            withdrawal = withdrawal._replace(reason=reason)
        after = before._replace(withdrawn=None if undo else withdrawal)
        if after == before and not was_reverted:
            return Receipt(folder.id, after, False, folder.releases.latest(), [])
        if was_reverted or after.status != before.status:
            after = after._replace(status_changes=seen.status_changes + 1)
        after = after._replace(log=(*seen.news, News(_now(folder, seen), after.status)))
        kept = None
        if gone:
            kept = bring_back(folder, gone, after)
        else:
            folder.releases.update(after)
        warnings = _lacking(folder) if undo else _still_played(folder, after)
        outcome = None
        with suppress(RulesError):
            outcome = outcome_of(folder, after) if seen.status != after.status else None
        return Receipt(folder.id, after, True, folder.releases.latest(), warnings, outcome, kept)


def _game_even_if_deleted(project: Project, game_id: str | None) -> GameFolder:
    if game_id and game_id not in project.game_ids:
        folder = GameFolder(project.rules / game_id, game_id)
        if folder.history.of(game_id):
            return folder
    return project.game(game_id)


def _extends_draft(draft: Draft) -> list[Diagnostic]:
    base = draft.loaded.extends
    if base is None or draft.folder is None:
        return []
    if isinstance(extended := rules_of(draft.folder, base), Released):
        return extended.diagnostics
    message = f"This version extends {base}, which is a draft and could still change."
    hint = f"Release {base} first, or extend a released version."
    return [draft.loaded.document.place(("extends",)).error("extends-draft", message, hint)]


def _lacking(folder: GameFolder) -> list[Diagnostic]:
    """The deed is done by now, so damage to another release is left for `check` to report."""
    with suppress(RulesError):
        return [gap.warning(folder) for gap in gaps(folder)]
    return []


def _still_played(folder: GameFolder, withdrawn: Release) -> list[Diagnostic]:
    with suppress(RulesError):
        latest = folder.releases.latest()
        if latest and withdrawn.version in bases_of(folder, latest.version):
            message = (
                f"The latest version, {latest.version}, builds on {withdrawn.version}, "
                "so new matches still get the changes that it kept."
            )
            hint = f"To roll those back, withdraw {latest.version} too."
            place = place_of_base(rules_of(folder, latest.version).loaded.document)
            return [place.warning("extends-withdrawn", message, hint)]
    return []


def _today() -> str:
    return datetime.now(UTC).date().isoformat()


def _now(folder: GameFolder, *others: Release) -> str:
    """Return a moment of today after all of the game's news, so that its feed only moves forward.

    The seconds count the day's news and tell no time, so a repeated run gives the same bytes.
    """
    known = list(others)
    for version in folder.releases.versions:
        with suppress(RulesError):
            known += filter(None, [folder.releases.get(version)])
    last = max([f"{_today()}T00:00:00Z", *(release.updated for release in known)])
    return (datetime.fromisoformat(last) + timedelta(seconds=1)).strftime(TIME_FORMAT)
