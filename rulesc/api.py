"""The public functions. Each imports its stages when called, so that the command starts fast."""

from collections.abc import Sequence
from datetime import datetime
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from rulesc.diagnostics import CannotRunError, Diagnostic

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

    from rulesc.drafts.find import find_rules
    from rulesc.project.project import Project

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


def analyze_rules(
    rules: StrPath | None = None,
    *,
    rules_dir: StrPath = "rules",
    game: str | None = None,
    players: int | None = None,
    variant: str | None = None,
    matches: int | None = None,
    seed: int = 0,
    choices: bool = False,
    skill: Literal["good", "random"] | None = None,
    logs: Sequence[StrPath] = (),
) -> dict[str, Any]:
    """Return what `rulesc analyze --format json` prints. A missed target raises nothing."""
    from rulesc.analysis import Options
    from rulesc.drafts.find import find_rules
    from rulesc.drafts.prepare import prepare
    from rulesc.project.project import Project
    from rulesc.workflows.analyze import analyze

    if seed < 0 or (matches is not None and matches < 1):
        raise CannotRunError("matches must be at least 1, and seed at least 0.")
    if skill not in (None, "good", "random"):
        raise CannotRunError(f'skill is "good" or "random", not {skill!r}.')
    found = find_rules(Project(Path(rules_dir)), None if rules is None else str(rules), game)
    options = Options(
        "auto", matches, seed, skill=skill, weighs_meetings=True, weighs_choices=choices
    )
    if logs:
        from rulesc.workflows.observe import observe

        prepared = prepare(found, variant)
        return observe(found, prepared, _paths(logs), players, options, lambda _: None).as_json()
    return analyze(prepare(found, variant), players, options, lambda _: None).as_json()


def make_replays(
    rules: StrPath | None = None, *, rules_dir: StrPath = "rules", game: str | None = None
) -> dict[str, Any]:
    """Return what `rulesc replays` prints."""
    from rulesc.drafts.find import find_rules
    from rulesc.project.project import Project
    from rulesc.workflows.replays import covering_file

    found = find_rules(Project(Path(rules_dir)), None if rules is None else str(rules), game)
    return covering_file(found)


def replay_suite() -> dict[str, Any]:
    """Return what `rulesc replays --suite` prints."""
    from rulesc.workflows.suite import suite

    return suite()


def write_sdk(out: StrPath) -> list[str]:
    """Write the npm package as `rulesc sdk` does, and return the paths in it."""
    from rulesc.workflows.sdk import write_package

    return write_package(Path(out))


def verify_replays(
    file: StrPath | dict[str, Any], rules: StrPath | None = None, *, rules_dir: StrPath = "rules"
) -> list[str]:
    """Play a replay file, or its data, and return how it differs from the rules, if at all."""
    from rulesc.project.logs import entries
    from rulesc.project.project import Project
    from rulesc.workflows.verify import as_entry, verify

    log = [as_entry(file)] if isinstance(file, dict) else entries([Path(file)], lambda _: None)
    done = verify(Project(Path(rules_dir)), log, None if rules is None else str(rules))
    return [*done.sentences(), *(str(error) for _, error in done.faults)]


def verify_logs(
    logs: Sequence[StrPath], rules: StrPath | None = None, *, rules_dir: StrPath = "rules"
) -> dict[str, Any]:
    """Return what `rulesc verify --format json` prints."""
    from rulesc.project.logs import entries
    from rulesc.project.project import Project
    from rulesc.workflows.verify import verify

    log = entries(_paths(logs), lambda _: None)
    return verify(Project(Path(rules_dir)), log, None if rules is None else str(rules)).as_json()


def _paths(given: StrPath | Sequence[StrPath]) -> list[Path]:
    return [Path(given)] if isinstance(given, str | PathLike) else list(map(Path, given))


def release_version(
    version: str,
    *,
    rules_dir: StrPath = "rules",
    game: str | None = None,
    starts: str | datetime | None = None,
    ends: str | datetime | None = None,
    share: str | None = None,
    strict: bool = False,
) -> dict[str, Any]:
    """Do what `rulesc release` does, and return who gets what."""
    from rulesc.project.project import Project
    from rulesc.releases.schedule_input import Asked
    from rulesc.workflows.release import release

    asked = Asked(*_texts(starts, ends, share))
    return release(Project(Path(rules_dir)), game, version, strict, asked=asked).as_json()


def schedule_release(
    version: str,
    *,
    rules_dir: StrPath = "rules",
    game: str | None = None,
    starts: str | datetime | None = None,
    ends: str | datetime | None = None,
    share: str | None = None,
    everyone: bool = False,
) -> dict[str, Any]:
    """Do what `rulesc schedule` does. None leaves a part as it is, and "none" takes it away."""
    from rulesc.project.project import Project
    from rulesc.releases.schedule_input import Asked
    from rulesc.workflows.release import schedule

    asked = Asked(*_texts(starts, ends, share))
    return schedule(Project(Path(rules_dir)), game, version, asked, everyone).as_json()


def withdraw_release(
    version: str,
    *,
    rules_dir: StrPath = "rules",
    game: str | None = None,
    reason: str | None = None,
    undo: bool = False,
) -> dict[str, Any]:
    """Do what `rulesc withdraw` does, and return who gets what."""
    from rulesc.project.project import Project
    from rulesc.workflows.release import withdraw

    if undo and reason is not None:
        raise CannotRunError("Give reason or undo, not both.")
    return withdraw(Project(Path(rules_dir)), game, version, reason, undo).as_json()


def _texts(*given: object) -> list[str | None]:
    return [None if each is None else str(each) for each in given]


def project_status(*, rules_dir: StrPath = "rules", game: str | None = None) -> dict[str, Any]:
    """Return what `rulesc status --format json` prints in the project's own folder."""
    from rulesc.project.project import Project
    from rulesc.workflows.status import status

    found = status(Project(Path(rules_dir)), game, None)
    return found.as_json(f" --game {found.next.game}" if found.next.game else "")


def build_site(
    out: StrPath | None = None, *, rules_dir: StrPath = "rules", drafts: bool = False
) -> list[str]:
    """Write the site, and return the paths in it that were written."""
    from rulesc.project.project import Project
    from rulesc.workflows.build import build

    folder = None if out is None else Path(out)
    return build(Project(Path(rules_dir)), folder, drafts=drafts).changes.written
