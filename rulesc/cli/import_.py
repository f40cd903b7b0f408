import sys
from functools import partial
from pathlib import Path

import click

from rulesc.cli import options, output
from rulesc.text import listing, one_line, quoted


def _encoding(_context: click.Context, _option: click.Parameter, name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        message = f"{one_line(quoted(name))} is not an encoding. One is windows-1252."
        raise click.BadParameter(message) from None
    return name


@click.command("import")
@click.argument("path", type=options.PATH)
@click.option(
    "--into", metavar="VERSION", required=True, help="The draft, which is started if it is new."
)
@click.option("--dry-run", is_flag=True, help="Print what would change, and write nothing.")
@click.option(
    "--encoding", metavar="NAME", default="UTF-8", callback=_encoding,
    help="The code page of CSV files that have no byte order mark, such as windows-1250.",
)  # fmt: skip
@options.rules_dir
@options.game()
def import_(
    path: Path, into: str, dry_run: bool, encoding: str, rules_dir: Path, game: str | None
) -> None:
    """Write what was changed in spreadsheets into a draft, and print the diff.

    PATH is a workbook, a folder of CSV files, or one CSV file.

    \b
    Examples:
      rulesc import balance.xlsx --into 1.1.0 --dry-run
      rulesc import sheets/Cards.csv --into 1.2.0
    """
    from rulesc.model.review import Review
    from rulesc.project.project import Project
    from rulesc.report import diff_text
    from rulesc.workflows.import_ import import_sheets

    done = import_sheets(Project(rules_dir), game, path, into, dry_run, encoding)
    output.print_diagnostics(done.warnings)
    written, which = done.written, options.repeated(rules_dir, game)
    if not done.had_record:
        output.say("There is no record of an export here, so it was compared with the draft.")
    if not written.changed:
        output.result(f"No changes for {into}. Nothing was written.")
        return
    review = Review([done.comparison], [], [])
    output.result(diff_text.as_text(review, partial(output.styled, stream=sys.stdout)))
    if done.unlisted:
        output.result(one_line(f"Changed for the analysis: {listing(done.unlisted, most=20)}."))
    file = written.path.as_posix()
    if dry_run:
        output.say(f"Nothing was written. Without --dry-run, this goes into {file}.")
        return
    origin = f", starting from {written.started_from}" if written.started_from else ""
    output.say(f"Wrote {file}{origin}.")
    command = f"diff {into} --impact" if done.has_predecessor else f"analyze {into}"
    output.say(f"To see how it plays: rulesc {command}{which}")
    output.say("Then commit it, and open a pull request. For more changes, export it again.")
