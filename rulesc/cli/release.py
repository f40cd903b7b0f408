from pathlib import Path

import click

from rulesc.cli import options, output


@click.command()
@click.argument("version")
@options.rules_dir
@options.game()
def release(version: str, rules_dir: Path, game: str | None) -> None:
    """Freeze a draft, so that the next build publishes it.

    A release never changes: matches keep the rules that they started with.

    \b
    Example:
      rulesc release 1.1.0
    """
    from rulesc.project.project import Project
    from rulesc.workflows import release as workflow

    outcome = workflow.release(Project(rules_dir), game, version)
    output.print_diagnostics(outcome.warnings)
    name = f"{outcome.game} {outcome.release.version}"
    if not outcome.changed:
        output.result(f"{name} was already released, on {outcome.release.date}.")
        return
    latest = outcome.latest.version if outcome.latest else "none"
    output.result(f"Released {name} (sha256 {outcome.release.sha256}).\nlatest: {latest}")
    output.say(
        f"Next: rulesc build{options.repeated(rules_dir)}, then commit the rules and the site."
    )
