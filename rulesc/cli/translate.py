from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulesc.cli import options, output
from rulesc.text import one_line

if TYPE_CHECKING:
    from rulesc.workflows.translate import Progress


@click.command()
@click.option("--check", is_flag=True, help="Write nothing, and exit 1 if any is incomplete.")
@click.option("--all", "with_own", is_flag=True, help="Add rulesc's own phrases, to reword them.")
@click.option("--language", metavar="CODE", help="Only this language.")
@options.output_format("text", "json")
@options.rules_dir
@options.game("Only this game.")
@click.pass_context
def translate(
    ctx: click.Context,
    check: bool,
    with_own: bool,
    language: str | None,
    format: str,
    rules_dir: Path,
    game: str | None,
) -> None:
    """Write or update each game's translation files, and say how complete they are.

    There is one for each of the `languages` in rules/rulesc.yaml, and it serves all versions.

    \b
    Examples:
      rulesc translate
      rulesc translate --check
    """
    from rulesc.project.project import Project
    from rulesc.workflows import translate as workflow

    files, warnings = workflow.translate(
        Project(rules_dir), game, language, with_own=with_own, dry_run=check
    )
    output.print_diagnostics(warnings)
    is_complete = all(file.translated == file.total for file in files)
    if format == "json":
        output.result_json({"complete": is_complete, "files": [file.as_json() for file in files]})
    else:
        output.result("\n".join(one_line(_described(file, check)) for file in files))
        if not is_complete:
            output.say("Players read English for the rest. Open a file in a PO editor to go on.")
    if check and not is_complete:
        ctx.exit(1)


def _described(file: "Progress", check: bool) -> str:
    share = 100 * file.translated // file.total if file.total else 100
    said = f"{file.path.as_posix()}: {file.translated} of {file.total} translated ({share}%)"
    if file.fuzzy:
        said += f", {file.fuzzy} marked as needing work"
    if file.is_stale:
        said += ". To bring it up to date: rulesc translate" if check else ". Updated."
    return said
