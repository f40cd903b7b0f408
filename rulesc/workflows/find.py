"""Finds the rules that a user names: by a version, "latest" or a path."""

from dataclasses import replace
from pathlib import Path

from rulesc.diagnostics import CannotRunError, Diagnostic
from rulesc.model.versions import is_version
from rulesc.project.loader import SUFFIXES
from rulesc.project.project import Project
from rulesc.text import quoted
from rulesc.workflows.rules import Draft, Released, Rules, rules_of


def rules_in(project: Project, path: Path, game_id: str | None = None) -> Rules:
    if path.is_dir():
        message = f"{quoted(path.as_posix())} is a folder, not a rules file."
        raise CannotRunError(
            message, "For a folder of games, pass --rules DIR. For one game, --game ID."
        )
    if not path.exists():
        raise CannotRunError(f"There is no file {quoted(path.as_posix())}.")
    folder = project.game_of(path)
    if folder and is_version(path.stem) and path.suffix.lower() in SUFFIXES:
        return rules_of(folder, path.stem)
    return Draft(path, folder, game_id)


def find_rules(project: Project, name: str | None, game_id: str | None) -> Rules:
    """Return the rules of a version, of "latest" or of a path; by default, the highest."""
    if name and is_path(name):
        rules = rules_in(project, Path(name), game_id)
        # A path means the file as it stands, even where that should not have been edited.
        is_edited = isinstance(rules, Released) and any(
            found.id == "release-changed" for found in rules.diagnostics
        )
        return Draft(Path(name), rules.folder) if is_edited else rules
    folder = project.game(game_id)
    return rules_of(folder, folder.resolve(name))


def is_path(name: str) -> bool:
    if name.lower().endswith(SUFFIXES):
        return True
    return (
        not is_version(name)
        and name != "latest"
        and (Path(name).name != name or Path(name).is_file())
    )


def warnings_of(rules: Rules) -> list[Diagnostic]:
    """Return what to mention when rules are only read. An edited release still has its bundle."""
    found = rules.diagnostics
    if isinstance(rules, Draft) and rules.folder and rules.folder.releases.get(rules.path.stem):
        found = [*rules_of(rules.folder, rules.path.stem).diagnostics, *found]
    return [replace(each, severity="warning") for each in found]
