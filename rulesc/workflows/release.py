"""Freeze a version, and withdraw or restore it."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from rulesc.diagnostics import CannotRunError, Diagnostic, RulesError, fails
from rulesc.model.bundle import FORMAT
from rulesc.model.release import News, Release, Withdrawal
from rulesc.project.files import read_text, source_sha256
from rulesc.project.game_folder import GameFolder
from rulesc.project.project import Project
from rulesc.project.records import MOMENT
from rulesc.source import digest
from rulesc.source.origin import place_of_base
from rulesc.workflows.history import bases_of, history_faults
from rulesc.workflows.lost import gaps
from rulesc.workflows.prose_faults import prose_faults
from rulesc.workflows.rules import Draft, Released, rules_of


class Receipt(NamedTuple):
    game: str
    release: Release
    changed: bool
    latest: Release | None
    warnings: list[Diagnostic]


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
        diagnostics = [*folder.releases.orphans(), *rules.diagnostics]
        if isinstance(rules, Draft) and not fails(diagnostics):
            diagnostics += [*_extends_draft(rules), *history_faults(rules, at_release=True)]
            diagnostics += prose_faults(rules)
            diagnostics += [] if fails(diagnostics) else _missed_targets(rules, progress)
        if fails(diagnostics, strict):
            raise RulesError(diagnostics)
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
        folder = project.game(game_id)
        before = folder.releases.get(folder.resolve(version))
        if before is None:
            message = f"{folder.id} {version} is a draft, and only a release can be withdrawn."
            raise CannotRunError(message, "To drop a draft, delete its file.")
        withdrawal = before.withdrawn or Withdrawal(_today(), "")
        if reason is not None:
            withdrawal = withdrawal._replace(reason=reason)
        after = before._replace(withdrawn=None if undo else withdrawal)
        if after == before:
            return Receipt(folder.id, after, False, folder.releases.latest(), [])
        if after.status != before.status:
            after = after._replace(status_changes=before.status_changes + 1)
        after = after._replace(log=(*before.news, News(_now(folder), after.status)))
        folder.releases.update(after)
        warnings = _lacking(folder) if undo else _still_played(folder, after)
        return Receipt(folder.id, after, True, folder.releases.latest(), warnings)


def _extends_draft(draft: Draft) -> list[Diagnostic]:
    base = draft.loaded.extends
    if base is None or draft.folder is None:
        return []
    if isinstance(extended := rules_of(draft.folder, base), Released):
        return extended.diagnostics
    message = f"This version extends {base}, which is a draft and could still change."
    hint = f"Release {base} first, or extend a released version."
    return [draft.loaded.document.place(("extends",)).error("extends-draft", message, hint)]


def _missed_targets(draft: Draft, progress: Callable[[float], None]) -> list[Diagnostic]:
    if not draft.loaded.source.data.get("targets"):
        return []
    from rulesc.workflows.targets import target_warnings

    return target_warnings(draft, progress)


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


def _now(folder: GameFolder) -> str:
    """Return a moment of today after all of the game's news, so that its feed only moves forward.

    The seconds count the day's news and tell no time, so a repeated run gives the same bytes.
    """
    moments = [datetime.fromisoformat(f"{_today()}T00:00:01Z")]
    for version in folder.releases.versions:
        with suppress(RulesError):
            if known := folder.releases.get(version):
                moments.append(datetime.fromisoformat(known.updated) + timedelta(seconds=1))
    return max(moments).strftime(MOMENT)
