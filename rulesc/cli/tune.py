from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulesc.cli import options, output
from rulesc.cli.progress import progress_bar
from rulesc.text import listing

if TYPE_CHECKING:
    from rulesc.model.figures import Skill


@click.command()
@click.argument("rules", required=False)
@click.option(
    "--vary",
    "ranges",
    multiple=True,
    required=True,
    metavar="PATH=FROM:TO:STEP",
    help="A value that may change. Give up to six.",
)
@click.option(
    "--target",
    "targets",
    multiple=True,
    metavar="METRIC=MIN:MAX[@N]",
    help="A target, in place of the file's for that metric. @N is for N players alone.",
)
@click.option("--players", type=int, metavar="N", help="Only this number of players.")
@options.variant
@click.option(
    "--set", "edits", multiple=True, metavar="PATH=VALUE", help="Try an edit. May be repeated."
)
@click.option("--write", is_flag=True, help="Put the values in the draft.")
@click.option(
    "--matches",
    type=click.IntRange(2, 10**12),
    metavar="N",
    help="Matches that confirm an answer.  [default: 100000, or what the work budget allows]",
)
@click.option(
    "--seed",
    type=click.IntRange(0),
    default=0,
    metavar="N",
    help="The same seed gives the same answer.",
)
@options.skill
@options.output_format("text", "markdown", "json")
@options.out_file
@options.rules_dir
@options.game()
def tune(
    rules: str | None,
    ranges: tuple[str, ...],
    targets: tuple[str, ...],
    players: int | None,
    variant: str | None,
    edits: tuple[str, ...],
    write: bool,
    matches: int | None,
    seed: int,
    skill: "Skill | None",
    format: str,
    rules_dir: Path,
    game: str | None,
) -> None:
    """Find the smallest change of values that meets every target.

    RULES is a version, "latest" or a rules file. Left out, it is the highest version.
    If no values meet the targets, it shows the nearest miss and exits 1.

    \b
    Examples:
      rulesc tune --target broke=1%:3%@4 --vary balance.penalty_percent=100:200:10
      rulesc tune --vary coins.starting=80:150:5 --vary coins.start_bonus=10:30:5 --write
    """
    from rulesc.analysis import Options
    from rulesc.drafts.find import find_rules, warnings_of
    from rulesc.drafts.prepare import prepare
    from rulesc.project.project import Project
    from rulesc.report.blocks import render
    from rulesc.report.tune_text import tuning_blocks
    from rulesc.workflows import tune as workflow

    found = find_rules(Project(rules_dir), rules, game)
    draft = workflow.writable(found, edits) if write else None
    prepared = prepare(found, variant, [*edits, *workflow.target_edits(targets)])
    output.print_diagnostics(warnings_of(found))
    workflow.refuse_untested(targets, prepared.game, players)
    with progress_bar("Tuning") as progress:
        how = Options(matches=matches, seed=seed, skill=skill)
        tuning = workflow.tune(found, prepared, ranges, players, how, progress)
    if format == "json":
        output.result_json(tuning.as_json())
    else:
        output.result(render(tuning_blocks(tuning), markdown=format == "markdown"))
    written, followed = workflow.write(draft, tuning) if draft and tuning.found else (None, [])
    if written and written.changed:
        output.print_diagnostics(written.warnings)
        if followed:
            output.say(f"Through an alias, this also changes {listing(followed, most=8)}.")
        output.say(f"Wrote {written.path.as_posix()}.")
    elif draft:
        output.say("Nothing was written.")
    if not tuning.found:
        raise SystemExit(1)
