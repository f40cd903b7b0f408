"""The public functions. Each imports its stages when called, so that the command starts fast."""

from os import PathLike
from pathlib import Path
from typing import Any

from rulesc.diagnostics import Diagnostic

StrPath = str | PathLike[str]


def check_rules(*, rules_dir: StrPath = "rules", game: str | None = None) -> list[Diagnostic]:
    """Return every error and warning in the project, or in one game of it."""
    from rulesc.project.project import Project
    from rulesc.workflows.check import check_project

    return check_project(Project(Path(rules_dir)), game).diagnostics


def load_bundle(
    rules: StrPath | None = None, *, rules_dir: StrPath = "rules", game: str | None = None
) -> dict[str, Any]:
    """Return the bundle of a version, of "latest" or of a rules file; by default, the highest."""
    import json

    from rulesc.project.project import Project
    from rulesc.workflows.rules import find_rules

    found = find_rules(Project(Path(rules_dir)), None if rules is None else str(rules), game)
    bundle: dict[str, Any] = json.loads(found.bundle())
    return bundle


def diff_rules(
    old: StrPath, new: StrPath, *, rules_dir: StrPath = "rules", game: str | None = None
) -> dict[str, Any]:
    """Return what `rulesc diff OLD NEW --format json` prints."""
    from rulesc.project.project import Project
    from rulesc.workflows.review import review_versions

    return review_versions(Project(Path(rules_dir)), str(old), str(new), game).as_json()


def build_site(
    out: StrPath | None = None, *, rules_dir: StrPath = "rules", drafts: bool = False
) -> list[str]:
    """Write the site, and return the paths in it that were written."""
    from rulesc.project.project import Project
    from rulesc.workflows.build import build

    folder = None if out is None else Path(out)
    return build(Project(Path(rules_dir)), folder, drafts=drafts).changes.written
