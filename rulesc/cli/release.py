from pathlib import Path

import click

from rulesc.cli import options, output
from rulesc.cli.progress import progress_bar
from rulesc.cli.schedule import print_offers, print_what_is_public


@click.command()
@click.argument("version")
@options.schedule
@options.strict
@options.rules_dir
@options.game()
def release(
    version: str,
    starts: str | None,
    ends: str | None,
    share: str | None,
    strict: bool,
    rules_dir: Path,
    game: str | None,
) -> None:
    """Freeze a draft, so that the next build publishes it.

    A release never changes: matches keep the rules that they started with.
    With a start, an end or a share it is scheduled, and does not become the latest.

    \b
    Examples:
      rulesc release 1.1.0
      rulesc release 1.3.0 --starts 2027-01-08T17:00Z --ends 2027-01-11T00:00Z
      rulesc release 1.4.0 --share 10%
    """
    from rulesc.project.project import Project
    from rulesc.releases.schedule_input import Asked
    from rulesc.workflows import release as workflow

    asked = Asked(starts, ends, share)
    with progress_bar() as progress:
        receipt = workflow.release(Project(rules_dir), game, version, strict, progress, asked)
    output.print_diagnostics(receipt.warnings)
    name = f"{receipt.game} {receipt.release.version}"
    plan = f" It is scheduled {receipt.release.schedule}." if receipt.release.schedule else ""
    if not receipt.changed:
        output.result(f"{name} was already released, on {receipt.release.date}.{plan}")
        return
    output.result(f"Released {name} (sha256 {receipt.release.sha256}).{plan}")
    print_offers(receipt)
    print_what_is_public(receipt)
    output.say(
        f"Next: rulesc build{options.repeated(rules_dir)}, then commit the rules and the site."
    )
