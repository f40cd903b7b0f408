from pathlib import Path

import click

from rulesc.cli import options, output
from rulesc.text import one_line


@click.command()
@click.argument("rules", required=False)
@click.option(
    "--out", type=options.PATH, metavar="PATH", required=True,
    help="A workbook if it ends in .xlsx, and otherwise a folder of CSV files.",
)  # fmt: skip
@click.option("--force", is_flag=True, help="Replace an export whose edits were not imported.")
@options.rules_dir
@options.game()
def export(rules: str | None, out: Path, force: bool, rules_dir: Path, game: str | None) -> None:
    """Write the rules as spreadsheets, to edit and then import.

    RULES is a version, "latest" or a rules file. Left out, it is the highest version.

    \b
    Examples:
      rulesc export --out balance.xlsx
      rulesc export latest --out sheets
    """
    from rulesc.drafts.find import find_rules
    from rulesc.project.project import Project
    from rulesc.workflows import export as workflow

    found = find_rules(Project(rules_dir), rules, game)
    record = workflow.export(found, out, force)
    output.result(one_line(f"Wrote {out.as_posix()}, from {record.game} {record.version}."))
    if into := workflow.version_to_import_into(found):
        path, which = options.for_any_shell(out) or "PATH", options.repeated(rules_dir, game)
        output.say(f"Edit and save it, then: rulesc import {path} --into {into}{which}")
