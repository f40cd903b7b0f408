import sys
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulesc.cli import options, output
from rulesc.cli.progress import progress_bar

if TYPE_CHECKING:
    from rulesc.model.figures import Skill
    from rulesc.model.review import Review
    from rulesc.project.project import Project


@click.command()
@click.argument("old", required=False)
@click.argument("new", required=False)
@click.option("--base", metavar="REF", help="Report all that this branch changes since git's REF.")
@click.option("--impact", is_flag=True, help="Also analyse both sides, and compare the figures.")
@click.option(
    "--players", type=int, metavar="N", help="With --impact, only this number of players."
)
@click.option(
    "--matches", type=click.IntRange(1, 10**12), metavar="N",
    help="With --impact, matches to simulate.  [default: 100000, or what the work budget allows]",
)  # fmt: skip
@click.option(
    "--seed", type=click.IntRange(0), metavar="N",
    help="With --impact, the same seed gives the same report.  [default: 0]",
)  # fmt: skip
@options.skill
@click.option("--exit-code", is_flag=True, help="Exit 1 if the rules differ.")
@options.output_format("text", "markdown", "json", "html")
@options.out_file
@click.option("--page", type=options.PATH, metavar="FILE", help="Also write it as HTML there.")
@options.rules_dir
@options.game()
def diff(
    old: str | None,
    new: str | None,
    base: str | None,
    impact: bool,
    players: int | None,
    matches: int | None,
    seed: int | None,
    skill: "Skill | None",
    exit_code: bool,
    format: str,
    page: Path | None,
    rules_dir: Path,
    game: str | None,
) -> None:
    """Say what players will notice, and how big a step the version number must take.

    OLD and NEW are each a version, "latest" or a rules file. One version is compared with its
    predecessor. With none, that is the highest draft.

    \b
    Examples:
      rulesc diff
      rulesc diff 1.0.0 1.1.0 --impact --players 4
      rulesc diff --impact --out review.html
      rulesc diff --base origin/main --format markdown
    """
    from rulesc.model.review import ImpactOptions
    from rulesc.project.project import Project
    from rulesc.report import diff_text
    from rulesc.workflows.review import review_branch, review_versions

    for name, value in {
        "players": players,
        "matches": matches,
        "seed": seed,
        "skill": skill,
    }.items():
        if value is not None and not impact:
            raise click.UsageError(f"--{name} is for the analysis, so add --impact.")
    if page:
        options.refuse_rules(page, click.get_current_context().params)
    project = Project(rules_dir)
    with progress_bar() if impact else nullcontext() as progress:
        how = ImpactOptions(progress, players, matches, seed or 0, skill) if progress else None
        if base is not None and old is None:
            review = review_branch(project, base, game, how)
        elif base is None:
            old, new = (None, old) if new is None else (old, new)
            review = review_versions(project, old, new, game, how)
        else:
            raise click.UsageError("Give versions or --base REF, not both.")
    output.print_diagnostics(review.warnings)
    if not review.shares_history:
        output.say(diff_text.NO_HISTORY.format(ref=base))
    if format == "json":
        output.result_json(review.as_json())
    elif format == "html":
        output.result(_page(project, review))
    elif format == "markdown":
        output.result(diff_text.as_markdown(review))
    else:
        output.result(diff_text.as_text(review, partial(output.styled, stream=sys.stdout)))
    if page:
        with output.results_to(page):
            output.result(_page(project, review), "html")
    if exit_code and (review.required_bump != "none" or review.events):
        raise SystemExit(1)


def _page(project: "Project", review: "Review") -> str:
    from rulesc.project.themes import theme_of
    from rulesc.report.review_page import review_page

    return review_page(theme_of(project, project.settings), review)
