import shlex
from pathlib import Path

import click

from rulesc.cli import options, output
from rulesc.text import one_line


@click.command()
@click.argument("folder", type=options.PATH, default=".", metavar="[DIR]")
@click.option(
    "--action", metavar="OWNER/REPO@REF", help="Where the workflow finds rulesc on GitHub."
)
@options.rules_dir
@options.game("The id of the first game.  [default: my-game]")
def init(folder: Path, action: str | None, rules_dir: Path, game: str | None) -> None:
    """Start a project with a small working game. No file is overwritten.

    \b
    Example:
      rulesc init my-project --game river-race
    """
    from rulesc.workflows import init as workflow

    report = workflow.init(folder, rules_dir, game or "my-game", action)
    for path in report.written:
        output.result(one_line(f"wrote {path.as_posix()}"))
    for path in report.kept:
        output.result(one_line(f"kept  {path.as_posix()}, which was already there"))
    for task in report.to_do:
        output.say(task)
    enter = "" if folder == Path() else f"cd {shlex.quote(str(folder))} && "
    output.say(f"Next: {enter}rulesc build{options.repeated(rules_dir)}")
