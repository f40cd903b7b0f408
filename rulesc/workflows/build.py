"""Check a project and write its site."""

from pathlib import Path
from typing import NamedTuple

from rulesc.diagnostics import CannotRunError, Diagnostic, raise_errors
from rulesc.project import manifest, resources
from rulesc.project.project import Project
from rulesc.project.site_writer import SiteChanges, write_site
from rulesc.project.themes import theme_of
from rulesc.publish.site import site_files
from rulesc.workflows.check import CheckReport, check_project
from rulesc.workflows.publication import publications


class BuildReport(NamedTuple):
    site: Path
    changes: SiteChanges
    warnings: list[Diagnostic]
    latest: dict[str, str | None]
    drafts: list[tuple[str, str]]


def build(
    project: Project,
    out: Path | None = None,
    *,
    game_id: str | None = None,
    drafts: bool = False,
    strict: bool = False,
    dry_run: bool = False,
) -> BuildReport:
    """Write nothing unless all is sound. `game_id` narrows the drafts; no release is left out."""
    site = out or project.site
    _refuse_own_folders(project, site)
    with project.locked():
        report = checked(project, game_id, strict)
        # The project's own site is committed, so nothing there may depend on its previews.
        is_elsewhere = site.resolve() != project.site.resolve()
        games = publications(project, report.drafts if drafts else [], report.diagnostics)
        theme = theme_of(project, project.settings)
        files = site_files(games, theme, resources.schema_files(), link_drafts=is_elsewhere)
        changes = write_site(site, files, dry_run)
    if dry_run and not drafts:
        # Previews are not committed, so those left from --drafts do not make a site out of date.
        changes = changes._replace(
            removed=[path for path in changes.removed if not manifest.drafts_folder(path)]
        )
    latest = {game.id: game.releases.latest() for game in project.games()}
    versions = {id: release.version if release else None for id, release in latest.items()}
    return BuildReport(site, changes, report.diagnostics, versions, report.drafts)


def checked(project: Project, game_id: str | None, strict: bool = False) -> CheckReport:
    report = check_project(project, game_id, all_releases=True)
    raise_errors(report.diagnostics, strict)
    return report


def _refuse_own_folders(project: Project, site: Path) -> None:
    target, rules = site.resolve(), project.rules.resolve()
    inputs = (rules, project.templates.resolve(), (project.root / ".git").resolve())
    if rules.is_relative_to(target) or any(map(target.is_relative_to, inputs)):
        message = f"The site cannot go in {site.as_posix()}, among the project's own files."
        raise CannotRunError(message, "Give it a folder of its own, such as --out site")
    if site.exists() and not site.is_dir():
        raise CannotRunError(f"{site.as_posix()} is a file, and the site needs a folder.")
