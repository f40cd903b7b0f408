"""Where a project stands, and what to do next."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rulesc.diagnostics import CannotRunError, Diagnostic, RulesError, fails
from rulesc.diff import compare
from rulesc.drafts.lost import Gap, gaps
from rulesc.drafts.rules import Draft, rules_of
from rulesc.model.game import Json
from rulesc.model.schedule import ALL, Period, Schedule
from rulesc.model.versions import Bump, is_enough, largest, order
from rulesc.project import manifest
from rulesc.project.game_folder import GameFolder
from rulesc.project.project import Project
from rulesc.releases.offers import Offers, clock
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
    schedule: Schedule | None = None
    phase: str | None = None
    """Where its schedule stands by the clock."""

    def as_json(self) -> Json:
        return self._asdict() | {"schedule": self.schedule and self.schedule._asdict()}


class GameStatus(NamedTuple):
    id: str
    latest: str | None
    versions: list[VersionStatus]
    """Highest first."""
    lacks: list[Gap]
    periods: list[Period]
    hidden: list[str]
    """A sentence for each schedule that a higher release hides."""

    def as_json(self) -> Json:
        lacks = [{"version": gap.version, "changes": gap.changes} for gap in self.lacks]
        return self._asdict() | {
            "versions": [version.as_json() for version in self.versions],
            "lacks": lacks,
            "periods": [period.as_json() for period in self.periods],
        }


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

    def as_json(self, options: str) -> Json:
        """`options` are what the next command needs to find the project and the game."""
        return {
            "games": [game.as_json() for game in self.games],
            "site": {
                "path": self.site.as_posix(),
                "up_to_date": self.is_up_to_date,
                "previews": self.previews,
            },
            "next": {"why": self.next.why, "command": f"rulesc {self.next.command}{options}"},
        }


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
    periods, hidden = [], []
    with suppress(RulesError):
        offers = Offers.of(folder)
        periods, hidden = offers.periods(), [found.message for found in offers.hidden()]
    return GameStatus(folder.id, latest, versions, lacks, periods, hidden)


def _version(project: Project, folder: GameFolder, version: str) -> VersionStatus:
    try:
        rules = rules_of(folder, version)
        faults = check_files(project, [folder.file(version)]).diagnostics
        errors = sum(fault.severity == "error" for fault in faults)
        found = VersionStatus(version, folder.state(version), None, errors, len(faults) - errors)
        if not isinstance(rules, Draft):
            plan = rules.release.schedule
            phase = plan.phase(clock()) if plan else None
            return found._replace(date=rules.release.date, schedule=plan, phase=phase)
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
    steps = [
        step for find in (_due, _for_draft, _for_rollout) for game in games for step in find(game)
    ]
    step = steps[0] if steps else NextStep("Start a draft", "new", games[0].id)
    return step if len(project.game_ids) > 1 else step._replace(game=None)


def _due(game: GameStatus) -> Iterator[NextStep]:
    for found in reversed(game.versions):
        if found.state != "scheduled" or not found.schedule or found.phase == "over":
            continue
        version, plan = found.version, found.schedule
        if game.latest and order(version) < order(game.latest):
            yield NextStep(
                f"{game.latest} hides {version}, so retire it", f"withdraw {version}", game.id
            )
        elif found.phase == "on" and not plan.ends and plan.share == ALL:
            why = f"{version} is on for all players, so make it the latest"
            yield NextStep(why, f"schedule {version} --everyone", game.id)


def _for_rollout(game: GameStatus) -> Iterator[NextStep]:
    for found in reversed(game.versions):
        plan = found.schedule
        if found.state == "scheduled" and found.phase == "on" and plan and not plan.ends:
            wider = next((f"--share {n}%" for n in (10, 50) if n * 100 > plan.share), "--everyone")
            why = f"When {found.version} has proved itself"
            yield NextStep(why, f"schedule {found.version} {wider}", game.id)


def _for_draft(game: GameStatus) -> Iterator[NextStep]:
    # A draft that extends another waits for it, so the lowest comes first.
    for draft in (found for found in reversed(game.versions) if found.state == "draft"):
        if draft.bump_ok is False:
            yield NextStep(
                f"Give {draft.version} a bigger number", f"diff {draft.version}", game.id
            )
        elif draft.required_bump == "none":
            yield NextStep(f"Edit {draft.version}, and watch its page", "serve --watch")
        else:
            yield NextStep(f"When {draft.version} is ready", f"release {draft.version}", game.id)
