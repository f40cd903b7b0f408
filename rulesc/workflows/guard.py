"""Holds a branch to the releases of its base, which a local check alone cannot do."""

from collections.abc import Iterator
from pathlib import Path

from rulesc.diagnostics import Diagnostic, Place
from rulesc.model.release import Release
from rulesc.project import git
from rulesc.project.project import Project
from rulesc.project.releases import RECORD, Releases, decode_record


def altered_releases(project: Project, ref: str, game_id: str | None) -> Iterator[Diagnostic]:
    project.require_folder()
    base = git.find_base(project.rules, ref)
    inherited = _records(project, base.fork or base.tip)
    # What the base has released since this branch left it may be missing, but may not differ.
    newer = _records(project, base.tip) if base.fork not in (None, base.tip) else {}
    for (game, version), release in (newer | inherited).items():
        if game_id not in (None, game):
            continue
        path = Releases(project.rules / game / "released", game).path(version, RECORD)
        place, name = Place(path.as_posix()), f"{game} {version}"
        if not path.exists():
            if (game, version) in inherited:
                message = f"{ref} has the release {name}, and this branch deletes it."
                hint = f"Restore it, and to retire it run: rulesc withdraw {version} --game {game}"
                shallow = f" If {ref} has only moved on, fetch the history. {git.FETCH_HINT}"
                yield place.error("release-removed", message, hint + shallow * (not base.fork))
        elif _frozen_part(path) != release:
            message = (
                f"The release {name} is not the same as in {ref}, and a release never changes."
            )
            hint = f"Take its files from {ref}, and put your change in a new version."
            yield place.error("release-changed", message, hint)


def _records(project: Project, commit: str) -> dict[tuple[str, str], Release]:
    with git.snapshot(project.rules, commit) as rules:
        paths = sorted(rules.glob(f"*/released/*{RECORD}"))
        return {(p.parent.parent.name, r.version): r for p in paths if (r := _frozen_part(p))}


def _frozen_part(path: Path) -> Release | None:
    try:
        return decode_record(path.read_bytes())[1]._replace(withdrawn=None)
    except ValueError:
        return None
