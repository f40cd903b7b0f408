"""Find every fault in a project, or in some of its files. Nothing is written."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from rulesc.diagnostics import Diagnostic, RulesError
from rulesc.drafts.find import rules_in
from rulesc.drafts.prose_faults import prose_faults
from rulesc.drafts.rules import Released, Rules, rules_of
from rulesc.project.game_folder import GameFolder
from rulesc.project.git_history import GitHistory
from rulesc.project.project import Project
from rulesc.project.settings import SETTINGS_FILE
from rulesc.releases.history import history_faults
from rulesc.releases.reverted import reverted


@dataclass
class CheckReport:
    drafts: list[tuple[str, str]] = field(default_factory=list)
    """The game and version of each draft in the project that was checked."""
    files: int = 0
    _found: dict[Diagnostic, None] = field(default_factory=dict)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """Each fault once, however many versions inherit it, in order within each file."""
        files = {file: rank for rank, file in enumerate(dict.fromkeys(d.file for d in self._found))}
        return sorted(self._found, key=lambda d: (files[d.file], d.line, d.column))

    def add(self, diagnostics: Iterable[Diagnostic]) -> None:
        self._found.update(dict.fromkeys(diagnostics))

    @contextmanager
    def collecting(self) -> Iterator[None]:
        try:
            yield
        except RulesError as error:
            self.add(error.diagnostics)


def check_project(project: Project, game_id: str | None, all_releases: bool = False) -> CheckReport:
    """Check one game or all. With `all_releases`, other games' releases are verified too."""
    report = CheckReport()
    report.add(project.strays())
    _check_settings(project, report)
    with report.collecting():
        history = GitHistory(project.rules)
        for id in history.games:
            if all_releases or game_id in (None, id):
                folder = GameFolder(project.rules / id, id, history)
                report.add(reverted(folder, project.settings))
    if not project.game_ids and not report.diagnostics:
        raise project.no_games()
    chosen = project.games() if game_id is None else [project.game(game_id)]
    for folder in project.games() if all_releases else chosen:
        _check_game(folder, report, with_drafts=folder in chosen)
        with report.collecting():
            report.add(project.translation_faults(folder))
    return report


def check_files(project: Project, files: Sequence[Path]) -> CheckReport:
    report = CheckReport()
    for path in files:
        with report.collecting():
            if path.name == SETTINGS_FILE and path.is_file():
                _check_settings(Project(path.parent), report)
            elif path.suffix == ".po" and path.is_file():
                _check_translation(path, report)
            else:
                _check_rules(rules_in(project, path), report)
    return report


def _check_settings(project: Project, report: CheckReport) -> None:
    with report.collecting():
        _ = project.settings


def _check_translation(path: Path, report: CheckReport) -> None:
    from rulesc.project.translations import TranslationFile

    report.files += 1
    report.add(TranslationFile(path, path.stem.replace("_", "-")).checked.diagnostics)


def _check_game(folder: GameFolder, report: CheckReport, with_drafts: bool) -> None:
    report.add((*folder.strays(), *folder.releases.orphans()))
    for version in folder.versions():
        with report.collecting():
            if folder.releases.get(version) is None:
                if not with_drafts:
                    continue
                report.drafts.append((folder.id, version))
            _check_rules(rules_of(folder, version), report)


def _check_rules(rules: Rules, report: CheckReport) -> None:
    report.files += 1
    report.add(rules.diagnostics)
    if isinstance(rules, Released):
        rules.bundle()
    elif not rules.errors:
        report.add((*history_faults(rules), *prose_faults(rules)))
