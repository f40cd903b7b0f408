"""Where a project stands, and what to do next."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rulesc.diagnostics import CannotRunError, Diagnostic, RulesError, fails
from rulesc.diff import compare
from rulesc.drafts.lost import Gap, gaps
from rulesc.drafts.rules import Draft, rules_of
from rulesc.model.game import Json
from rulesc.model.versions import Bump, is_enough, largest
from rulesc.project import manifest
from rulesc.project.game_folder import GameFolder
from rulesc.project.project import Project
from rulesc.workflows.build import build
from rulesc.workflows.check import check_files, check_project


class VersionStatus(NamedTuple):
    version: str
    state: str
    date: str | None = None
    errors: int = 0
    warnings: int = 0
    predecessor: str | None = None
    required_bump: Bump | None = None
    bump_ok: bool | None = None


class GameStatus(NamedTuple):
    id: str
    latest: str | None
    versions: list[VersionStatus]
    """Highest first."""
    lacks: list[Gap]

    def as_json(self) -> Json:
        lacks = [{"version": gap.version, "changes": gap.changes} for gap in self.lacks]
        return self._asdict() | {"versions": [v._asdict() for v in self.versions], "lacks": lacks}


class NextStep(NamedTuple):
    why: str
    command: str
    """The words after `rulesc`."""
    game: str | None = None


class Status(NamedTuple):
    games: list[GameStatus]
    site: Path
    is_up_to_date: bool | None
    """None if the site cannot be built."""
    next: NextStep
    previews: list[str]
    """The folders of drafts that are in the site, and would be uploaded with it."""


def status(project: Project, game_id: str | None, out: Path | None) -> Status:
    faults = check_project(project, game_id, all_releases=True).diagnostics
    folders = project.games() if game_id is None else [project.game(game_id)]
    games = [_game(project, folder) for folder in folders]
    is_up_to_date = None
    with suppress(RulesError, CannotRunError):
        changes = build(project, out, game_id=game_id, dry_run=True).changes
        is_up_to_date = not changes.written and not changes.removed
    step = _next(project, games, faults, is_up_to_date)
    site = out or project.site
    return Status(games, site, is_up_to_date, step, manifest.previews(site))


def _game(project: Project, folder: GameFolder) -> GameStatus:
    versions = [_version(project, folder, version) for version in reversed(folder.versions())]
    latest, lacks = next((v.version for v in versions if v.state == "released"), None), []
    with suppress(RulesError):
        lacks = list(gaps(folder))
    return GameStatus(folder.id, latest, versions, lacks)


def _version(project: Project, folder: GameFolder, version: str) -> VersionStatus:
    try:
        rules = rules_of(folder, version)
        faults = check_files(project, [folder.file(version)]).diagnostics
        errors = sum(fault.severity == "error" for fault in faults)
        found = VersionStatus(version, folder.state(version), None, errors, len(faults) - errors)
        if not isinstance(rules, Draft):
            return found._replace(date=rules.release.date)
        predecessor = folder.releases.predecessor(version)
        if errors or predecessor is None:
            return found
        changes = compare(folder.released_game(predecessor), rules.game(english=False))
    except RulesError as error:
        return VersionStatus(version, "damaged", errors=len(error.diagnostics))
    required = largest(change.bump for change in changes)
    is_ok = is_enough(predecessor.version, version, required)
    return found._replace(predecessor=predecessor.version, required_bump=required, bump_ok=is_ok)


def _next(
    project: Project, games: list[GameStatus], faults: list[Diagnostic], is_up_to_date: bool | None
) -> NextStep:
    if fails(faults):
        return NextStep("Mend the errors", "check")
    if is_up_to_date is None:
        return NextStep("See what stops the build", "build")
    if not is_up_to_date and any(v.state != "draft" for game in games for v in game.versions):
        return NextStep("Bring the site up to date", "build")
    for game in games:
        drafts = [v for v in game.versions if v.state == "draft"]
        which = game.id if len(project.game_ids) > 1 else None
        if not drafts:
            continue
        # A draft that extends another waits for it, so the lowest comes first.
        draft = drafts[-1]
        if draft.bump_ok is False:
            return NextStep(f"Give {draft.version} a bigger number", f"diff {draft.version}", which)
        if draft.required_bump == "none":
            return NextStep(f"Edit {draft.version}, and watch its page", "serve --watch")
        return NextStep(f"When {draft.version} is ready", f"release {draft.version}", which)
    return NextStep("Start a draft", "new", games[0].id if len(project.game_ids) > 1 else None)
