from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulesc.cli import options, output
from rulesc.cli.build import left_previews
from rulesc.text import counted, one_line

if TYPE_CHECKING:
    from rulesc.workflows.status import VersionStatus

_SITE = {True: "is up to date", False: "is out of date", None: "cannot be built"}
_PHASES = {"waiting": "not begun", "on": "on now", "over": "over"}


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
    from rulesc.report.schedule_text import periods_text
    from rulesc.workflows import status as workflow

    found = workflow.status(Project(rules_dir), game, out)
    games, site, is_up_to_date, step, previews = found
    which = options.repeated(rules_dir, step.game)
    if format == "json":
        output.result_json(found.as_json(which))
        return
    lines = []
    for each in games:
        width = max((len(v.version) for v in each.versions), default=0)
        lines.append(each.id)
        lines += [f"  {v.version:{width}}  {_described(v, each.latest)}" for v in each.versions]
        said = [*(gap.message for gap in each.lacks), *each.hidden]
        lines += [*(f"  {line}" for line in said + periods_text(each.periods, each.latest)), ""]
    lines += [
        f"The site, in {site.as_posix()}, {_SITE[is_up_to_date]}.",
        *left_previews(previews),
        f"Next step. {step.why}: rulesc {step.command}{which}",
    ]
    output.result("\n".join(map(one_line, lines)))


def _described(found: "VersionStatus", latest: str | None) -> str:
    parts = [found.state]
    if found.schedule and found.state != "withdrawn":
        parts = [f"{found.state} {found.schedule}", _PHASES[str(found.phase)]]
    if found.version == latest:
        parts.append("latest")
    if found.required_bump == "none":
        parts.append(f"the same as {found.predecessor} so far")
    elif found.required_bump:
        verdict = "and has it" if found.bump_ok else "and its number is too small"
        parts.append(f"needs a {found.required_bump} bump from {found.predecessor} {verdict}")
    faults = (("error", found.errors), ("warning", found.warnings))
    return ", ".join([*parts, *(counted(count, noun) for noun, count in faults if count)])
