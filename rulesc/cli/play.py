from pathlib import Path

import click

from rulesc.cli import options, output


@click.command()
@click.argument("rules", required=False)
@click.option("--players", type=int, metavar="N", help="How many play.  [default: the fewest]")
@options.variant
@click.option(
    "--seed",
    type=click.IntRange(0),
    metavar="N",
    help="The same seed gives the same match.  [default: 0; on a page, any]",
)
@click.option(
    "--turns",
    type=click.IntRange(1, 10**9),
    metavar="N",
    help="Stop after N turns.  [default: all the rounds, or else 200]",
)
@options.language
@options.output_format("text", "json", "html")
@options.out_file
@options.rules_dir
@options.game()
def play(
    rules: str | None,
    players: int | None,
    variant: str | None,
    seed: int | None,
    turns: int | None,
    language: str | None,
    format: str,
    rules_dir: Path,
    game: str | None,
) -> None:
    """Watch the rules run: one match, turn by turn.

    RULES is a version, "latest" or a rules file. Left out, it is the highest version.

    \b
    Examples:
      rulesc play --players 3
      rulesc play 1.0.0 --seed 7 --turns 10
      rulesc play --out match.json
      rulesc play --out playtest.html
    """
    from rulesc.drafts.find import find_rules, language_of, warnings_of
    from rulesc.drafts.prepare import prepare
    from rulesc.project.project import Project
    from rulesc.replay.written import file_text
    from rulesc.report.blocks import render
    from rulesc.text import unmarked
    from rulesc.workflows import play as workflow

    project = Project(rules_dir)
    found = find_rules(project, rules, game)
    prepared = prepare(found, variant)
    spoken = language_of(project, found, language)
    output.print_diagnostics(warnings_of(found))
    if format == "html":
        from rulesc.workflows.playtest import playtest_page

        output.result(playtest_page(project, found, players, variant, seed, spoken))
        return
    if format == "json":
        output.result(
            file_text(workflow.match_file(found, variant, players, seed or 0, turns, output.say))
        )
        return
    gap = ""
    for block in workflow.play(prepared, players, seed or 0, turns, spoken):
        output.result(gap + unmarked(render([block], markdown=False)))
        gap = "\n"
