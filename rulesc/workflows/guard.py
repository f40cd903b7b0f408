"""Holds a branch to the releases of its base, which a local check alone cannot do."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rulesc.diagnostics import Diagnostic, Place, RulesError
from rulesc.model.release import Release
from rulesc.model.settings import Settings
from rulesc.project import git
from rulesc.project.game_folder import GameFolder
from rulesc.project.project import Project
from rulesc.project.records import decode_record
from rulesc.project.releases import RECORD
from rulesc.releases.branch import branch_games
from rulesc.releases.reverted import is_deleted_on_purpose
from rulesc.workflows.targets import target_warnings


class Guarded(NamedTuple):
    diagnostics: list[Diagnostic]
    remarks: list[str]
    """What a reviewer should know, although the branch is not at fault."""


def guard(project: Project, ref: str, game_id: str | None) -> Guarded:
    project.require_folder()
    base, found, settings = git.find_base(project.rules, ref), Guarded([], []), Settings()
    # Faulty settings, and a damaged release, have their own errors.
    with suppress(RulesError):
        settings = project.settings
    with branch_games(project, base, game_id) as games:
        for game in games:
            now, then, newest = game
            inherited = {
                version: release
                for version, release in _records(then).items()
                if not is_deleted_on_purpose(now, settings, version)
            }
            found.diagnostics.extend(_altered(now, inherited, _records(newest), base))
            if not newest.releases.versions and not then.releases.versions:
                found.remarks.append(f"{ref} has no releases in {now.path.as_posix()} to compare.")
            with suppress(RulesError):
                old, new = game.gaps()
                found.remarks.extend(gap.message for gap in old)
                found.diagnostics.extend(gap.warning(now) for gap in new)
            for rules in game.touched():
                found.diagnostics.extend(target_warnings(rules))
    return found


def _altered(
    folder: GameFolder, inherited: dict[str, Release], newer: dict[str, Release], base: git.Base
) -> Iterator[Diagnostic]:
    """What the base has released since this branch left it may be missing, but may not differ."""
    ref, game = base.ref, folder.id
    fetch = "" if base.fork else f" If {ref} has only moved on, fetch the history. {git.FETCH_HINT}"
    for version, release in (newer | inherited).items():
        path = folder.releases.path(version, RECORD)
        place, name = Place(path.as_posix()), f"{game} {version}"
        if not path.exists():
            if version in inherited:
                message = f"{ref} has the release {name}, and this branch deletes it."
                hint = f"Restore it, and to retire it run: rulesc withdraw {version} --game {game}"
                yield place.error("release-removed", message, hint + fetch)
        elif (here := _record(path)) is None or here.frozen_part() != release.frozen_part():
            message = (
                f"The release {name} is not the same as in {ref}, and a release never changes."
            )
            hint = f"Take its files from {ref}, and put your change in a new version."
            yield place.error("release-changed", message, hint)
        elif ahead := _status_ahead(here, inherited.get(version), newer.get(version)):
            message = (
                f"{name} is {here.described} with status_changes {here.status_changes} here, and "
                f"{ahead.described} with {ahead.status_changes} in {ref}. The count must never "
                "fall, and must rise with each change, or apps ignore the new index."
            )
            undo = "" if here.withdrawn else " --undo"
            then = f", and then run: rulesc withdraw {version} --game {game}{undo}"
            if here.status == ahead.status:
                again = f", and make your change with: rulesc schedule {version} --game {game}"
                then = again if ahead.schedule and ahead.schedule != here.schedule else "."
            hint = f"Take this file from {ref}{then}"
            yield place.error("release-changed", message, hint + fetch)


def _status_ahead(here: Release, forked: Release | None, tip: Release | None) -> Release | None:
    """Return the base's record, if an app that has seen it would not take `here` for newer."""
    if forked and (here.terms, here.status_changes) == (forked.terms, forked.status_changes):
        # The branch left the status alone, so a merge keeps whatever the base did since.
        return None
    return next(filter(here.is_behind, filter(None, (tip, forked))), None)


def _records(folder: GameFolder) -> dict[str, Release]:
    paths = (folder.releases.path(version, RECORD) for version in folder.releases.versions)
    return {release.version: release for release in map(_record, paths) if release}


def _record(path: Path) -> Release | None:
    try:
        return decode_record(path.read_bytes())[1]
    except ValueError:
        return None
