from pathlib import Path

import click

from rulesc.cli import options, output


@click.command()
@click.argument("rules", required=False)
@click.option("--suite", is_flag=True, help="Write a small game for each rule of play.")
@click.option(
    "--out", type=options.PATH, metavar="FILE", help="Write to this file.  [default: print it]"
)
@options.rules_dir
@options.game()
def replays(
    rules: str | None, suite: bool, out: Path | None, rules_dir: Path, game: str | None
) -> None:
    """Write matches for an app's tests to replay, covering every rule.

    RULES is a version, "latest" or a rules file. Left out, it is the highest version.

    \b
    Examples:
      rulesc replays latest --out replays.json
      rulesc replays --suite --out suite.json
    """
    from rulesc.drafts.find import find_rules, warnings_of
    from rulesc.project.project import Project
    from rulesc.replay.written import file_text
    from rulesc.text import counted, listing
    from rulesc.workflows.replays import covering_file, save
    from rulesc.workflows.suite import suite as whole_suite

    if suite and rules:
        raise click.UsageError("The suite has games of its own, so it takes no RULES.")
    if suite:
        file = whole_suite()
    else:
        found = find_rules(Project(rules_dir), rules, game)
        file = covering_file(found)
        output.print_diagnostics(warnings_of(found))
        if file["not_covered"]:
            output.say(f"Not covered: {listing(file['not_covered'], most=5)}.")
            output.say(
                "These rules may never meet those cases. The suite has them: rulesc replays --suite"
            )
    text = file_text(file)
    if out is None:
        output.result(text, "json")
        return
    save(out, text)
    count = (
        counted(len(file["cases"]), "case") if suite else counted(len(file["replays"]), "replay")
    )
    output.say(f"Wrote {count} to {out.as_posix()}.")
