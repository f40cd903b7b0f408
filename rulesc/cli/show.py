from pathlib import Path

import click

from rulesc.cli import options, output


@click.command()
@click.argument("rules", required=False)
@click.option("--players", type=int, metavar="N", help="Show the amounts for N players.")
@options.variant
@options.language
@options.output_format("text", "markdown", "json")
@options.out_file
@options.rules_dir
@options.game()
def show(
    rules: str | None,
    players: int | None,
    variant: str | None,
    language: str | None,
    format: str,
    rules_dir: Path,
    game: str | None,
) -> None:
    """Print the rules page, or with --format json the bundle.

    RULES is a version, "latest" or a rules file. Left out, it is the highest version.
    With --language, the JSON is the words file, since a bundle is never translated.

    \b
    Examples:
      rulesc show 1.0.0 --players 4
      rulesc show latest --language de
      rulesc show latest --format json
    """
    from rulesc.drafts.find import find_rules, language_of, warnings_of
    from rulesc.project.project import Project
    from rulesc.publish.words_file import words_file
    from rulesc.words.translated import translated
    from rulesc.workflows import show as workflow

    project = Project(rules_dir)
    found = find_rules(project, rules, game)
    english = found.game()
    shown = translated(english, language_of(project, found, language))
    page = workflow.show(shown, players, variant, markdown=format == "markdown")
    output.print_diagnostics(warnings_of(found))
    if format == "json":
        # The exact bytes, so that their hash is the published one.
        output.result_exactly(found.bundle() if shown is english else words_file(shown))
    else:
        output.result(page)
