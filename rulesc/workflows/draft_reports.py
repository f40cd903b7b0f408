"""The pages about a draft that take long to work out."""

from collections.abc import Callable
from pathlib import Path

from rulesc.analysis import Options, Progress
from rulesc.drafts.find import find_rules
from rulesc.drafts.prepare import prepare
from rulesc.model.review import ImpactOptions
from rulesc.project.project import Project
from rulesc.project.themes import theme_of
from rulesc.report.analysis_page import report_page
from rulesc.report.review_page import review_page
from rulesc.workflows.analyze import analyze
from rulesc.workflows.review import review_versions


def draft_report(rules: Path, game_id: str, version: str, kind: str, progress: Progress) -> str:
    """The project is not locked, since a rebuild would have to wait for that."""
    return _KINDS[kind](Project(rules), game_id, version, progress)


def _review(project: Project, game_id: str, version: str, progress: Progress) -> str:
    review = review_versions(project, None, version, game_id, ImpactOptions(progress), insist=False)
    return review_page(theme_of(project, project.settings), review)


def _analysis(project: Project, game_id: str, version: str, progress: Progress) -> str:
    prepared = prepare(find_rules(project, version, game_id))
    report = analyze(prepared, None, Options(weighs_meetings=True), progress)
    return report_page(theme_of(project, project.settings), report, prepared.game)


_KINDS: dict[str, Callable[[Project, str, str, Progress], str]] = {
    "review": _review,
    "analysis": _analysis,
}
