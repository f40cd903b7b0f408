"""Releases and withdrawals that the default branch had, and that a revert or a deletion undid.

Apps that saw them would take the site for stale, and stay on the rules that were to be rolled back.
"""

from collections.abc import Iterator
from contextlib import suppress

from rulesc.diagnostics import CannotRunError, Diagnostic, Place, RulesError
from rulesc.model.release import Release
from rulesc.model.settings import Settings
from rulesc.model.versions import order
from rulesc.project import git
from rulesc.project.files import read_text
from rulesc.project.game_folder import GameFolder
from rulesc.project.git_history import RecordCommit
from rulesc.project.releases import RECORD
from rulesc.project.settings import SETTINGS_FILE
from rulesc.releases.restore import put_back


def reverted(folder: GameFolder, settings: Settings) -> Iterator[Diagnostic]:
    here, history = set(folder.releases.versions), folder.history.of(folder.id)
    # A record that was written once and is still here has lost nothing, and need not be read.
    doubtful = [v for v, entries in history.items() if v not in here or len(entries) > 1]
    for version, past in past_records(folder, sorted(doubtful, key=order)).items():
        if is_deleted_on_purpose(folder, settings, version):
            continue
        place = Place(folder.releases.path(version, RECORD).as_posix())
        name, command = f"{folder.id} {version}", f"rulesc withdraw {version} --game {folder.id}"
        if version not in here:
            commit = next(iter(past)).commit[:12]
            message = (
                f"The release {name} is in git's history ({commit}), and is gone. "
                "Apps that have it would keep playing it."
            )
            hint = (
                f'To roll it back, run "{command}". Only if no app has ever downloaded it, '
                f"add this to {SETTINGS_FILE} instead: deleted_releases: [{folder.id}/{version}]"
            )
            yield place.error("release-removed", message, hint)
            continue
        # A damaged record has its own error.
        with suppress(RulesError):
            release = folder.releases.get(version)
            if release and any(map(release.is_behind, past.values())):
                message = (
                    f"The record of {name} is older than one in git's history, as after a revert. "
                    f"Apps would not learn that it is {release.described}."
                )
                seen = max(past.values(), key=lambda record: record.status_changes)
                yield place.error("release-changed", message, how_to_renew(folder, release, seen))


def how_to_renew(folder: GameFolder, release: Release, seen: Release) -> str:
    """Name the command that gives apps, which have `seen`, what `release` says."""
    which = f"{release.version} --game {folder.id}"
    if release.withdrawn:
        return f"Run: rulesc withdraw {which}"
    if release.schedule and not seen.schedule:
        return (
            "A release for everyone cannot be scheduled again. To roll it back, run "
            f'"rulesc withdraw {which}". To keep it: rulesc schedule {which} --everyone'
        )
    if seen.withdrawn or release.schedule == seen.schedule:
        return f"Run: rulesc withdraw {which} --undo"
    return f"Run: rulesc schedule {which}{'' if release.schedule else ' --everyone'}"


def past_records(folder: GameFolder, versions: list[str]) -> dict[str, dict[RecordCommit, Release]]:
    """Return each version's records in the commits that this checkout builds on, newest first."""
    history, found = folder.history, dict[str, dict[RecordCommit, Release]]()
    entries = [entry for version in versions for entry in history.of(folder.id).get(version, ())]
    for entry, release in history.records(list(filter(history.is_merged, entries))).items():
        found.setdefault(entry.version, {})[entry] = release
    return found


def is_deleted_on_purpose(folder: GameFolder, settings: Settings, version: str) -> bool:
    listed, here = settings.deleted_releases, folder.releases.versions
    if folder.id in listed and not here:
        return True
    return f"{folder.id}/{version}" in listed and version not in here


def refuse_used_number(folder: GameFolder, version: str) -> None:
    if version in folder.history.of(folder.id):
        message = (
            f"The default branch has already released a {folder.id} {version}, "
            "and a number is never used again."
        )
        raise CannotRunError(message, f"The next free one is {folder.next_version()}.")


def bring_back(folder: GameFolder, entry: RecordCommit, release: Release) -> str | None:
    """Write a release's files again. Return the draft that keeps a file which was in the way."""
    folder.path.mkdir(exist_ok=True)
    with git.snapshot(folder.history.rules, entry.commit) as copy:
        then = GameFolder(copy / folder.id, folder.id)
        bundle = then.releases.bundle(release)
        text = release.text or read_text(then.file(release.version))
    folder.releases.add(release, bundle)
    draft = put_back(folder, release, text).draft
    return draft.as_posix() if draft else None
