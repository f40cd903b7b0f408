from pathlib import Path

import click

from rulesc.cli import options, output
from rulesc.cli.progress import progress_bar


@click.command()
@click.argument("version")
@options.strict
@options.rules_dir
@options.game()
def release(version: str, strict: bool, rules_dir: Path, game: str | None) -> None:
    """Freeze a draft, so that the next build publishes it.

    A release never changes: matches keep the rules that they started with.

    \b
    Example:
      rulesc release 1.1.0
    """
    from rulesc.project.project import Project
    from rulesc.workflows import release as workflow

    with progress_bar() as progress:
        receipt = workflow.release(Project(rules_dir), game, version, strict, progress)
    output.print_diagnostics(receipt.warnings)
    name = f"{receipt.game} {receipt.release.version}"
    if not receipt.changed:
        output.result(f"{name} was already released, on {receipt.release.date}.")
        return
    latest = receipt.latest.version if receipt.latest else "none"
    output.result(f"Released {name} (sha256 {receipt.release.sha256}).\nlatest: {latest}")
    output.say(
        f"Next: rulesc build{options.repeated(rules_dir)}, then commit the rules and the site."
    )
