import sys
from pathlib import Path

import click

from rulesc.cli import options, output
from rulesc.cli.progress import progress_bar


@click.command()
@click.argument("given", nargs=-1, required=True, metavar="LOG... [RULES]")
@options.output_format("text", "json")
@options.rules_dir
def verify(given: tuple[str, ...], format: str, rules_dir: Path) -> None:
    """Check that logged matches follow the rules.

    A LOG is a file of replays, JSON Lines with such a file on each line, or a folder of those.
    Each names its own game and version. RULES is for a rules file outside the project.

    \b
    Examples:
      rulesc verify match.json
      rulesc verify logs/ --format json
      rulesc verify match.json my-game.yaml
    """
    from rulesc.project.logs import entries
    from rulesc.project.project import Project
    from rulesc.text import counted, listing, one_line
    from rulesc.workflows import verify as workflow

    logs, rules = workflow.logs_and_rules(given)
    with progress_bar("Verifying") as progress:
        done = workflow.verify(Project(rules_dir), entries(logs, progress), rules)
    played = f"{counted(done.replays, 'replay')}, {counted(done.turns, 'turn')}"
    lines = [*done.sentences(), *(str(error) for _, error in done.faults)]
    if done.differing and done.entries > 1:
        lines.append(f"Replays that differ: {done.differing:,}, in {played}.")
    elif done.replays and not done.differing:
        trusted = " A start is taken on trust." if done.starts else ""
        lines.append(f"No difference from {listing(list(done.rules))} in {played}.")
        lines.append(f"Replays with a start of their own: {done.starts:,}.{trusted}")
    if done.broken:
        lines.append(f"Broken files and lines, passed over: {done.broken:,}.")
    if format == "json":
        output.result_json(done.as_json())
    else:
        output.result("\n".join(map(one_line, lines)))
    if done.differing or done.broken:
        sys.exit(1 if done.differing else 2)
