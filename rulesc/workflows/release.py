"""Freeze a version, change its schedule, and withdraw or restore it."""

import hashlib
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from rulesc.diagnostics import CannotRunError, Diagnostic, RulesError, fails, raise_errors
from rulesc.drafts.lost import gaps
from rulesc.drafts.prose_faults import prose_faults
from rulesc.drafts.rules import Draft, Released, Rules, rules_of
from rulesc.model.bundle import FORMAT
from rulesc.model.game import Json
from rulesc.model.release import News, Release, Withdrawal
from rulesc.model.review import Outcome
from rulesc.model.schedule import Period, Schedule
from rulesc.model.versions import is_prerelease
from rulesc.project.files import read_text, source_sha256
from rulesc.project.game_folder import GameFolder
from rulesc.project.project import Project
from rulesc.project.records import TIME_FORMAT
from rulesc.releases.history import bases_of, history_faults
from rulesc.releases.offers import Offers, clock
from rulesc.releases.reverted import bring_back, past_records, refuse_used_number
from rulesc.releases.rollback import outcome_of
from rulesc.releases.schedule_input import Asked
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
    periods: Sequence[Period] = ()

    def as_json(self) -> Json:
        schedule = self.release.schedule
        return {
            "game": self.game,
            "version": self.release.version,
            "status": self.release.status,
            "schedule": schedule._asdict() if schedule else None,
            "changed": self.changed,
            "latest": self.latest.version if self.latest else None,
            "periods": [period.as_json() for period in self.periods],
            "warnings": [{"id": found.id, "message": found.message} for found in self.warnings],
        }


_NOTHING = Asked()


def release(
    project: Project,
    game_id: str | None,
    version: str,
    strict: bool = False,
    progress: Callable[[float], None] = lambda _: None,
    asked: Asked = _NOTHING,
) -> Receipt:
    """Releasing again changes nothing, so an interrupted release can simply be repeated."""
    with project.locked():
        folder = project.game(game_id)
        rules = rules_of(folder, folder.resolve(version))
        if isinstance(rules, Draft):
            refuse_used_number(folder, version)
        plan = _first_schedule(rules, version, asked)
        diagnostics = [*folder.releases.orphans(), *rules.diagnostics]
        if isinstance(rules, Draft) and not fails(diagnostics):
            diagnostics += [*_extends_draft(rules), *history_faults(rules, at_release=True)]
            diagnostics += prose_faults(rules)
            diagnostics += [] if plan else _extends_scheduled(rules, folder)
            diagnostics += [] if fails(diagnostics) else target_warnings(rules, progress)
        raise_errors(diagnostics, strict)
        bundle = rules.bundle()
        if isinstance(rules, Released):
            return _receipt(folder, rules.release, False, [])
        predecessor = folder.releases.predecessor(version)
        record = Release(
            version=version,
            date=_today(),
            bundle_format=FORMAT,
            sha256=hashlib.sha256(bundle).hexdigest(),
            digest_method=digest.METHOD,
            digest=digest.digest(rules.loaded.source.data),
            file_sha256=None if rules.loaded.extends else source_sha256(rules.path),
            log=(News(_now(folder), "scheduled" if plan else "released"),),
            predecessor=predecessor.version if predecessor else None,
            records_predecessor=True,
            text=read_text(rules.path),
            schedule=plan,
        )
        diagnostics += _surprises(folder, None, record)
        raise_errors(diagnostics, strict)
        folder.releases.add(record, bundle)
        diagnostics += _lacking(folder)
        return _receipt(folder, record, True, diagnostics)


def schedule(
    project: Project, game_id: str | None, version: str, asked: Asked, everyone: bool
) -> Receipt:
    """With nothing asked, this only makes a reverted record new again."""
    if everyone and not asked.is_empty:
        raise CannotRunError("A release for everyone has no start, end or share: give it none.")
    with project.locked():
        folder = project.game(game_id)
        before = folder.releases.get(version := folder.resolve(version))
        name = f"{folder.id} {version}"
        if before is None:
            hint = f"Give --starts, --ends or --share to: rulesc release {version}"
            raise CannotRunError(f"{name} is a draft, and only a release has a schedule.", hint)
        past = past_records(folder, [version]).get(version, {}).values()
        current = _schedule_left(before, past)
        if everyone:
            if current and before.withdrawn:
                hint = f"First run: rulesc withdraw {version} --undo"
                raise CannotRunError(f"{name} is withdrawn, so it cannot be for everyone.", hint)
            after = before._replace(schedule=None)
        elif current:
            after = before._replace(schedule=asked.applied_to(current, clock()))
        else:
            raise _unschedulable(folder.id, version)
        is_reverted = any(map(before.is_behind, past))
        if after == before and not is_reverted:
            return _receipt(folder, after, False, [])
        seen = _most_changed(before, past if is_reverted else ())
        after = _logged(folder, after._replace(status_changes=seen.status_changes + 1), seen)
        warnings = _surprises(folder, seen, after)
        folder.releases.update(after)
        return _receipt(folder, after, True, warnings + (_lacking(folder) if everyone else []))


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
        seen = _most_changed(before, past.values() if was_reverted else ())
        withdrawal = before.withdrawn or seen.withdrawn or Withdrawal(_today(), "")
        if reason is not None:
            withdrawal = withdrawal._replace(reason=reason)
        after = before._replace(withdrawn=None if undo else withdrawal)
        after = after._replace(schedule=_schedule_left(before, past.values()))
        if after == before and not was_reverted:
            return _receipt(folder, after, False, [])
        if was_reverted or after.status != before.status:
            after = after._replace(status_changes=seen.status_changes + 1)
        after = _logged(folder, after, seen)
        kept = None
        if gone:
            kept = bring_back(folder, gone, after)
        else:
            folder.releases.update(after)
        warnings = _lacking(folder) if undo else _still_played(folder, after)
        warnings += _surprises(folder, seen, after)
        outcome = None
        with suppress(RulesError):
            outcome = outcome_of(folder, after) if seen.status != after.status else None
        return _receipt(folder, after, True, warnings)._replace(outcome=outcome, kept=kept)


def _receipt(
    folder: GameFolder, record: Release, changed: bool, warnings: list[Diagnostic]
) -> Receipt:
    receipt = Receipt(folder.id, record, changed, folder.releases.latest(), warnings)
    with suppress(RulesError):
        return receipt._replace(periods=Offers.of(folder).periods())
    return receipt


def _first_schedule(rules: Rules, version: str, asked: Asked) -> Schedule | None:
    if asked.is_empty:
        return None
    before = rules.release.schedule if isinstance(rules, Released) else Schedule()
    if before is None:
        raise _unschedulable(rules.game_id, version)
    plan = asked.applied_to(before, clock())
    if isinstance(rules, Released) and plan != before:
        message = f"{rules.game_id} {version} is already released, {before}."
        raise CannotRunError(message, f"To change that, use: rulesc schedule {version}")
    return plan


def _unschedulable(game: str, version: str) -> CannotRunError:
    message = f"{game} {version} is an ordinary release, and it is too late to schedule it."
    hint = f"Withdraw it, and schedule a copy from: rulesc new --from {version} --full"
    return CannotRunError(message, hint)


def _schedule_left(record: Release, past: Collection[Release]) -> Schedule | None:
    """A revert cannot bring a schedule back once every app may have seen the release."""
    same = (other for other in past if other.frozen_part() == record.frozen_part())
    return record.schedule if all(other.schedule for other in same) else None


def _most_changed(record: Release, past: Collection[Release]) -> Release:
    """Apps go by the record with the most changes that they have seen."""
    return max((record, *past), key=lambda each: each.status_changes)


def _logged(folder: GameFolder, record: Release, seen: Release) -> Release:
    return record._replace(log=(*seen.news, News(_now(folder, seen), record.standing)))


def _surprises(folder: GameFolder, before: Release | None, after: Release) -> list[Diagnostic]:
    """Damage to another release is left for `check` to report."""
    with suppress(RulesError):
        return list(Offers.of(folder, after).surprises(before, after))
    return []


def _extends_scheduled(draft: Draft, folder: GameFolder) -> Iterator[Diagnostic]:
    version = draft.path.stem
    # A fault in a version that this one builds on has its own report.
    with suppress(RulesError):
        for base in () if is_prerelease(version) else bases_of(folder, version):
            if (state := folder.state(base)) == "scheduled":
                message = f"This version builds on the scheduled {base}, and gives it to everyone."
                hint = "Unless you mean that, build on the latest, or give this a schedule too."
                place = place_of_base(draft.loaded.document)
                yield place.warning("extends-scheduled", message, hint)
            if state in ("scheduled", "released"):
                return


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
