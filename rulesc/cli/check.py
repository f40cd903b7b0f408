import os
from pathlib import Path

import click

from rulesc.cli import options, output
from rulesc.diagnostics import Diagnostic, fails
from rulesc.text import counted, one_line, visible

_JSON_KEYS = ("severity", "id", "file", "line", "column", "message", "hint")


@click.command()
@click.argument("files", nargs=-1, type=options.PATH, metavar="[FILE]...")
@options.strict
@click.option(
    "--base", metavar="REF", help="Also fail if a release in git's REF was altered or removed."
)
@options.output_format("text", "json", "github")
@options.rules_dir
@options.game("Check only this game.")
def check(
    files: tuple[Path, ...],
    strict: bool,
    base: str | None,
    format: str,
    rules_dir: Path,
    game: str | None,
) -> None:
    """Find the faults in rules files. Nothing is written.

    \b
    Examples:
      rulesc check
      rulesc check --base origin/main
      rulesc check --strict rules/my-game/1.1.0.yaml
    """
    from rulesc.project.project import Project
    from rulesc.workflows.check import check_files, check_project

    project = Project(rules_dir)
    altered: list[Diagnostic] = []
    if base is not None:
        from rulesc.workflows.guard import guard

        altered, remarks = guard(project, base, game)
        for remark in remarks:
            output.say(remark)
    # A branch that deletes every game has a fault, rather than nothing to check.
    if files or (altered and not project.game_ids):
        report = check_files(project, files)
    else:
        report = check_project(project, game)
    # The history of the default branch may have shown the same loss.
    known = {(found.id, found.file) for found in report.diagnostics if found.severity == "error"}
    report.add(found for found in altered if (found.id, found.file) not in known)
    diagnostics = report.diagnostics
    if format == "json":
        entries = [{key: getattr(found, key) for key in _JSON_KEYS} for found in diagnostics]
        output.result_json({"diagnostics": entries})
    elif format == "github":
        for found in diagnostics:
            output.result(_annotation(found))
    else:
        output.print_diagnostics(diagnostics)
    output.say(f"Checked {counted(report.files, 'rules file')}: {output.tally(diagnostics)}.")
    if fails(diagnostics, strict):
        raise SystemExit(1)


def _annotation(found: Diagnostic) -> str:
    """Return a workflow command, which GitHub shows on the faulty line of a pull request."""

    from rulesc.project.git import relative

    def data(text: str) -> str:
        return visible(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))

    def value(text: str) -> str:
        return data(text).replace(":", "%3A").replace(",", "%2C")

    file = found.file
    if workspace := os.environ.get("GITHUB_WORKSPACE"):
        file = relative(os.path.realpath(file), Path(workspace).resolve()).as_posix()
    message = "\n".join(one_line(part) for part in (found.message, found.hint) if part)
    where = f"file={value(file)},line={found.line},col={found.column},title={value(found.id)}"
    return f"::{found.severity} {where}::{data(message)}"
