import sys
from pathlib import Path

import click

from rulesc.cli import options, output


@click.command()
@click.argument("rules", required=False)
@click.option("--players", type=int, metavar="N", help="Show the amounts for N players.")
@options.variant
@options.output_format("text", "markdown", "json")
@options.rules_dir
@options.game()
def show(
    rules: str | None,
    players: int | None,
    variant: str | None,
    format: str,
    rules_dir: Path,
    game: str | None,
) -> None:
    """Print the rules page, or with --format json the bundle.

    RULES is a version, "latest" or a rules file. Left out, it is the highest version.

    \b
    Examples:
      rulesc show 1.0.0 --players 4
      rulesc show latest --format json
    """
    from rulesc.project.project import Project
    from rulesc.workflows import show as workflow
    from rulesc.workflows.find import find_rules, warnings_of

    found = find_rules(Project(rules_dir), rules, game)
    page = workflow.show(found.game(), players, variant, markdown=format == "markdown")
    output.print_diagnostics(warnings_of(found))
    if format == "json":
        # The exact bytes, so that their hash is the published one.
        sys.stdout.buffer.write(found.bundle() + (b"\n" if sys.stdout.isatty() else b""))
        sys.stdout.flush()
    else:
        output.result(page)
