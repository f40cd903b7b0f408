from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulesc.cli import options, output
from rulesc.cli.build import left_previews
from rulesc.text import counted, one_line

if TYPE_CHECKING:
    from rulesc.workflows.status import VersionStatus

_SITE = {True: "is up to date", False: "is out of date", None: "cannot be built"}


@click.command()
@options.output_format("text", "json")
@options.out
@options.rules_dir
@options.game("List only this game.")
def status(format: str, out: Path | None, rules_dir: Path, game: str | None) -> None:
    """List the versions, say whether the site is up to date, and name the next step.

    \b
    Example:
      rulesc status
    """
    from rulesc.project.project import Project
    from rulesc.workflows import status as workflow

    games, site, is_up_to_date, step, previews = workflow.status(Project(rules_dir), game, out)
    command = f"rulesc {step.command}{options.repeated(rules_dir, step.game)}"
    if format == "json":
        output.result_json(
            {
                "games": [each.as_json() for each in games],
                "site": {
                    "path": site.as_posix(),
                    "up_to_date": is_up_to_date,
                    "previews": previews,
                },
                "next": {"why": step.why, "command": command},
            }
        )
        return
    lines = []
    for each in games:
        width = max((len(v.version) for v in each.versions), default=0)
        lines.append(each.id)
        lines += [f"  {v.version:{width}}  {_described(v, each.latest)}" for v in each.versions]
        lines += [*(f"  {gap.message}" for gap in each.lacks), ""]
    lines += [
        f"The site, in {site.as_posix()}, {_SITE[is_up_to_date]}.",
        *left_previews(previews),
        f"Next step. {step.why}: {command}",
    ]
    output.result("\n".join(map(one_line, lines)))


def _described(found: "VersionStatus", latest: str | None) -> str:
    parts = [found.state]
    if found.version == latest:
        parts.append("latest")
    if found.required_bump == "none":
        parts.append(f"the same as {found.predecessor} so far")
    elif found.required_bump:
        verdict = "and has it" if found.bump_ok else "and its number is too small"
        parts.append(f"needs a {found.required_bump} bump from {found.predecessor} {verdict}")
    faults = (("error", found.errors), ("warning", found.warnings))
    return ", ".join([*parts, *(counted(count, noun) for noun, count in faults if count)])
