from pathlib import Path

import click

from rulesc.cli import options, output


@click.command()
@click.argument("version")
@click.option("--reason", metavar="TEXT", help="Why. Players see this on the version's page.")
@click.option("--undo", is_flag=True, help="Let new matches start on it again.")
@options.rules_dir
@options.game()
def withdraw(
    version: str, reason: str | None, undo: bool, rules_dir: Path, game: str | None
) -> None:
    """Stop new matches from starting on a release. Running matches can still download it.

    \b
    Examples:
      rulesc withdraw 1.1.0 --reason "The toll is too harsh."
      rulesc withdraw 1.1.0 --undo
    """
    from rulesc.project.project import Project
    from rulesc.workflows import release as workflow

    if undo and reason is not None:
        raise click.UsageError("Give --reason or --undo, not both.")
    receipt = workflow.withdraw(Project(rules_dir), game, version, reason, undo)
    output.print_diagnostics(receipt.warnings)
    state = "released" if undo else "withdrawn"
    verb = "is now" if receipt.changed else "was already"
    name = f"{receipt.game} {receipt.release.version}"
    output.result(f"{name} {verb} {state}.")
    output.result(f"latest: {receipt.latest.version if receipt.latest else 'none'}")
    if receipt.latest is None:
        output.say("No app can start a new match until a version is released or restored.")
    if receipt.changed:
        output.say(f"Next: rulesc build{options.repeated(rules_dir)}, then commit and publish.")
