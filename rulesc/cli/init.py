from pathlib import Path

import click

from rulesc.cli import options, output
from rulesc.text import one_line


@click.command()
@click.argument("folder", type=options.PATH, default=".", metavar="[DIR]")
@click.option(
    "--draft", is_flag=True, help="Leave the game unreleased, ready to edit, and name it after DIR."
)
@click.option(
    "--action", metavar="OWNER/REPO@REF", help="Where the workflow finds rulesc on GitHub."
)
@click.option(
    "--rules", "rules_dir", type=options.PATH, default="rules", metavar="DIR", show_default=True,
    help="The folder for the games, inside the project.",
)  # fmt: skip
@options.game("The id of the first game, or of one to add.  [default: my-game, or DIR's name]")
def init(folder: Path, draft: bool, action: str | None, rules_dir: Path, game: str | None) -> None:
    """Start a project with a small working game, or add a game. No file is overwritten.

    \b
    Examples:
      rulesc init river-race --draft
      rulesc init --game second-game --draft
    """
    from rulesc.workflows import init as workflow

    report = workflow.init(folder, rules_dir, game, action, draft=draft)
    for path in report.written:
        output.result(one_line(f"wrote {path.as_posix()}"))
    for path in report.kept:
        output.result(one_line(f"kept  {path.as_posix()}, which was already there"))
    for note in report.notes:
        output.say(one_line(note))
    # One command to a line, as shells differ in how they join two.
    output.say("Next:")
    if folder != Path():
        typed = options.for_any_shell(folder)
        output.say(one_line(f"  cd {typed}" if typed else f"  go to the folder {folder}"))
    command = "rulesc serve --watch" if draft else "rulesc build"
    if rules_dir != Path("rules"):
        command += f" --rules {options.for_any_shell(rules_dir) or 'DIR'}"
    output.say(f"  {command}")
    if draft and report.game_file:
        file = (rules_dir / report.game_file.parent.name / report.game_file.name).as_posix()
        output.say(one_line(f"Then open the draft's address, edit {file}, and save."))
