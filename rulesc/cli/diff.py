import sys
from contextlib import nullcontext
from functools import partial
from pathlib import Path

import click

from rulesc.cli import options, output
from rulesc.cli.progress import progress_bar


@click.command()
@click.argument("old", required=False)
@click.argument("new", required=False)
@click.option("--base", metavar="REF", help="Report all that this branch changes since git's REF.")
@click.option("--impact", is_flag=True, help="Also analyse both sides, and compare the figures.")
@click.option("--exit-code", is_flag=True, help="Exit 1 if the rules differ.")
@options.output_format("text", "markdown", "json")
@options.out_file
@options.rules_dir
@options.game()
def diff(
    old: str | None,
    new: str | None,
    base: str | None,
    impact: bool,
    exit_code: bool,
    format: str,
    rules_dir: Path,
    game: str | None,
) -> None:
    """Say what players will notice, and how big a step the version number must take.

    OLD and NEW are each a version, "latest" or a rules file. One version is compared with its
    predecessor. With none, that is the highest draft.

    \b
    Examples:
      rulesc diff
      rulesc diff 1.0.0 1.1.0 --impact
      rulesc diff --base origin/main --format markdown
    """
    from rulesc.project.project import Project
    from rulesc.report import diff_text
    from rulesc.workflows.review import review_branch, review_versions

    with progress_bar() if impact else nullcontext() as progress:
        if base is not None and old is None:
            review = review_branch(Project(rules_dir), base, game, progress)
        elif base is None:
            old, new = (None, old) if new is None else (old, new)
            review = review_versions(Project(rules_dir), old, new, game, progress)
        else:
            raise click.UsageError("Give versions or --base REF, not both.")
    output.print_diagnostics(review.warnings)
    if not review.shares_history:
        output.say(diff_text.NO_HISTORY.format(ref=base))
    if format == "json":
        output.result_json(review.as_json())
    elif format == "markdown":
        output.result(diff_text.as_markdown(review))
    else:
        output.result(diff_text.as_text(review, partial(output.styled, stream=sys.stdout)))
    if exit_code and (review.required_bump != "none" or review.events):
        raise SystemExit(1)
