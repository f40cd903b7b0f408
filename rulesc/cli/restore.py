from pathlib import Path

import click

from rulesc.cli import options, output
from rulesc.text import one_line


@click.command()
@click.argument("version")
@options.rules_dir
@options.game()
def restore(version: str, rules_dir: Path, game: str | None) -> None:
    """Undo an edit to a released file. The edited file becomes the next draft.

    \b
    Example:
      rulesc restore 1.0.0
    """
    from rulesc.project.project import Project
    from rulesc.releases import restore as workflow

    path, changed, draft = workflow.restore(Project(rules_dir), game, version)
    verb = "is again" if changed else "was already"
    output.result(one_line(f"{path.as_posix()} {verb} as it was released."))
    if draft:
        output.result(one_line(f"Your edit is kept in the draft {draft.as_posix()}."))
        output.say("So are any changes to comments, assume and targets since the release.")
        output.say("If you want none of that, delete the draft.")
