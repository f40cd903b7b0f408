from pathlib import Path

import click

from rulesc.cli import options, output
from rulesc.text import one_line


@click.command()
@click.argument("version", required=False)
@click.option("--from", "start", metavar="VERSION", help="Start from this, not the predecessor.")
@click.option("--full", is_flag=True, help="Write the rules out whole, instead of extending.")
@options.rules_dir
@options.game()
def new(
    version: str | None, start: str | None, full: bool, rules_dir: Path, game: str | None
) -> None:
    """Start a draft that extends the release before it.

    Left out, VERSION is the next minor one.

    \b
    Examples:
      rulesc new
      rulesc new 1.0.1
      rulesc new 2.0.0 --from 1.0.0 --full
    """
    from rulesc.project.project import Project
    from rulesc.workflows import new as workflow

    draft = workflow.new(Project(rules_dir), game, version, start, full)
    how = "a copy of" if full else "which extends"
    output.result(one_line(f"Wrote {draft.path.as_posix()}, {how} {draft.base}."))
    which = options.repeated(rules_dir, game)
    if draft.left_out:
        output.say(
            f"The changes of {draft.left_out} ({draft.left_out_state}) are left out. "
            "To keep them, delete the new file and run: "
            f"rulesc new {draft.version} --from {draft.left_out}{which}"
        )
    output.say(f"Edit it, then: rulesc diff {draft.base} {draft.version}{which}")
