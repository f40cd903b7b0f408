from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulesc.cli import options, output
from rulesc.cli.progress import progress_bar

if TYPE_CHECKING:
    from rulesc.model.figures import Skill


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
@click.option(
    "--matches",
    type=click.IntRange(1, 10**9),
    default=1,
    metavar="N",
    help="With --format json: this many matches, each with the next seed.",
)
@click.option(
    "--skill",
    type=click.Choice(["good", "random"]),
    help="Players who try to win, or who pick evenly.  [default: random; on a page, good]",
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
    matches: int,
    skill: "Skill | None",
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
      rulesc play --skill good --matches 100 --out matches.json
      rulesc play --out playtest.html
    """
    from rulesc.drafts.find import find_rules, language_of, warnings_of
    from rulesc.drafts.prepare import prepare
    from rulesc.project.project import Project
    from rulesc.report.blocks import render
    from rulesc.text import unmarked
    from rulesc.workflows import play as workflow

    if matches > 1 and format != "json":
        raise click.UsageError("--matches writes replays, so it needs --format json.")
    project = Project(rules_dir)
    found = find_rules(project, rules, game)
    prepared = prepare(found, variant)
    spoken = language_of(project, found, language)
    output.print_diagnostics(warnings_of(found))
    if format == "html":
        from rulesc.workflows.playtest import playtest_page

        output.result(playtest_page(project, found, players, variant, seed, spoken, skill))
        return
    with progress_bar("Learning") as progress:
        table, first = workflow.seating(prepared, players, turns, skill, progress), seed or 0
    if format == "json":
        seeds = range(first, first + matches)
        output.result(workflow.match_file(found, variant, table, seeds, output.say))
        return
    gap = ""
    for block in workflow.play(prepared, table, first, spoken):
        output.result(gap + unmarked(render([block], markdown=False)))
        gap = "\n"
