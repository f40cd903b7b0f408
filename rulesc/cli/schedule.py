from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulesc.cli import options, output
from rulesc.model.versions import is_prerelease

if TYPE_CHECKING:
    from rulesc.workflows.release import Receipt


@click.command()
@click.argument("version")
@options.schedule
@click.option("--everyone", is_flag=True, help="Make it an ordinary release, for good.")
@options.rules_dir
@options.game()
def schedule(
    version: str,
    starts: str | None,
    ends: str | None,
    share: str | None,
    everyone: bool,
    rules_dir: Path,
    game: str | None,
) -> None:
    """Change when a scheduled release is on offer, and to how many players.

    What you leave out stays as it is, and "none" takes it away.

    \b
    Examples:
      rulesc schedule 1.4.0 --share 50%
      rulesc schedule 1.3.0 --ends none
      rulesc schedule 1.4.0 --everyone
    """
    from rulesc.project.project import Project
    from rulesc.releases.schedule_input import Asked
    from rulesc.workflows import release as workflow

    asked = Asked(starts, ends, share)
    receipt = workflow.schedule(Project(rules_dir), game, version, asked, everyone)
    output.print_diagnostics(receipt.warnings)
    release = receipt.release
    state = f"scheduled {release.schedule}" if release.schedule else "an ordinary release"
    verb = "is now" if receipt.changed else "is" if asked.is_empty else "was already"
    aside = ", but withdrawn" if release.withdrawn else ""
    output.result(f"{receipt.game} {release.version} {verb} {state}{aside}.")
    print_offers(receipt)
    if receipt.changed:
        print_what_is_public(receipt)
        output.say(f"Next: rulesc build{options.repeated(rules_dir)}, then commit and publish.")


def print_offers(receipt: "Receipt") -> None:
    from rulesc.report.schedule_text import periods_text

    latest = receipt.latest.version if receipt.latest else None
    output.result(
        "\n".join([f"latest: {latest or 'none'}", *periods_text(receipt.periods, latest)])
    )


def print_what_is_public(receipt: "Receipt") -> None:
    if receipt.release.schedule:
        if is_prerelease(receipt.release.version):
            output.result("Only apps that ask for pre-releases get it.")
        output.result(
            "Its bundle and its page are public from the next deploy, whatever its schedule."
        )
