from contextlib import suppress
from pathlib import Path

import click

from rulesc.cli import options, output
from rulesc.cli.schedule import print_offers
from rulesc.diagnostics import RulesError
from rulesc.text import one_line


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

    A release that was deleted, as by git revert, is first brought back from git's history.

    \b
    Examples:
      rulesc withdraw 1.1.0 --reason "The toll is too harsh."
      rulesc withdraw 1.1.0 --undo
    """
    from rulesc.project.project import Project
    from rulesc.report.diff_text import outcome_text
    from rulesc.workflows import release as workflow

    if undo and reason is not None:
        raise click.UsageError("Give --reason or --undo, not both.")
    project = Project(rules_dir)
    receipt = workflow.withdraw(project, game, version, reason, undo)
    output.print_diagnostics(receipt.warnings)
    state = receipt.release.standing
    verb = "is now" if receipt.changed else "was already"
    name = f"{receipt.game} {receipt.release.version}"
    output.result(f"{name} {verb} {state}.")
    print_offers(receipt)
    if receipt.outcome and (told := outcome_text(receipt.outcome)):
        output.result(f"\n{told}")
    if receipt.kept:
        output.say(one_line(f"Its file held other rules, which are now the draft {receipt.kept}."))
    if receipt.changed and reason:
        with suppress(RulesError):
            if project.settings.languages:
                which = options.repeated(rules_dir, game)
                output.say(f"Players read the reason, so translate it: rulesc translate{which}")
    if receipt.changed:
        output.say(f"Next: rulesc build{options.repeated(rules_dir)}, then commit and publish.")
