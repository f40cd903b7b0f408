import sys
from pathlib import Path

import click

from rulesc.cli import options, output


@click.command()
@click.argument("file", type=options.PATH)
@click.argument("rules", required=False)
@options.rules_dir
def verify(file: Path, rules: str | None, rules_dir: Path) -> None:
    """Check that the matches in a replay file follow the rules.

    FILE names its own game and version. RULES is for a rules file outside the project.

    \b
    Examples:
      rulesc verify match.json
      rulesc verify match.json my-game.yaml
    """
    from rulesc.project.project import Project
    from rulesc.text import counted, one_line
    from rulesc.workflows import verify as workflow

    verdict = workflow.verify(Project(rules_dir), file, rules)
    for difference in verdict.differences:
        output.result(one_line(difference))
    if verdict.differences:
        sys.exit(1)
    played = f"{counted(verdict.replays, 'replay')}, {counted(verdict.turns, 'turn')}"
    output.result(f"No difference from {verdict.rules} in {played}.")
    trusted = " A start is taken on trust." if verdict.starts else ""
    output.result(f"Replays with a start of their own: {verdict.starts:,}.{trusted}")
