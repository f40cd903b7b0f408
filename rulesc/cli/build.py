from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulesc.cli import options, output
from rulesc.text import counted, listing, one_line

if TYPE_CHECKING:
    from rulesc.workflows.build import BuildReport

_MOST_LISTED = 12


@click.command()
@options.out
@click.option("--drafts", is_flag=True, help="Also write a preview of each draft.")
@options.strict
@click.option("--check", is_flag=True, help="Write nothing; fail if the site is out of date.")
@options.rules_dir
@options.game("Look only at this game's drafts. Every release is always published.")
def build(
    out: Path | None, drafts: bool, strict: bool, check: bool, rules_dir: Path, game: str | None
) -> None:
    """Write the site: bundles for the app, and pages for players.

    \b
    Examples:
      rulesc build
      rulesc build --drafts --out preview
    """
    from rulesc.project import manifest
    from rulesc.project.project import Project
    from rulesc.workflows import build as workflow

    project = Project(rules_dir)
    report = workflow.build(project, out, game_id=game, drafts=drafts, strict=strict, dry_run=check)
    output.print_diagnostics(report.warnings)
    site, (written, removed, unchanged) = report.site.as_posix(), report.changes
    if not written and not removed:
        lines = [f"{site} is up to date ({counted(unchanged, 'file')})."]
    elif check:
        lines = [f"{site} is out of date. Run rulesc build, and commit the result."]
        lines += _listed("would write", written) + _listed("would remove", removed)
    else:
        lines = [f"Wrote {counted(len(written), 'file')} to {site} ({unchanged} unchanged)."]
        lines += _listed("wrote", written) + _listed("removed", removed)
    if not check:
        lines += _what_next(report, drafts, rules_dir)
    elif not drafts:
        lines += left_previews(manifest.previews(report.site))
    output.result("\n".join(map(one_line, lines)))
    if check and (written or removed):
        raise SystemExit(1)


def left_previews(folders: list[str]) -> list[str]:
    if not folders:
        return []
    where = listing(folders, most=5)
    return [f"It holds previews of drafts, in {where}. Before you upload it, run: rulesc build"]


def _listed(verb: str, paths: list[str]) -> list[str]:
    lines = [f"  {verb} {path}" for path in paths[:_MOST_LISTED]]
    more = len(paths) - len(lines)
    return [*lines, f"  and {more:,} more"] if more else lines


def _what_next(report: "BuildReport", previewed: bool, rules_dir: Path) -> list[str]:
    site = report.site
    lines = [
        f"{game} {version}: open {(site / game / 'index.html').as_posix()}"
        for game, version in report.latest.items()
        if version
    ]
    if not report.drafts:
        return lines
    if previewed:
        lines += [
            f"{game} {version}, a draft: open {site.as_posix()}/{game}/drafts/{version}/index.html"
            for game, version in report.drafts[-_MOST_LISTED:]
        ]
    else:
        names = listing([f"{game} {version}" for game, version in report.drafts], most=5)
        lines.append(f"Drafts, checked but not published: {names}.")
        lines.append(f"  To preview: rulesc build --drafts{options.repeated(rules_dir)}")
    game, version = report.drafts[-1]
    which = options.repeated(rules_dir, game if len(report.latest) > 1 else None)
    return [*lines, f"  To publish: rulesc release {version}{which}, then build again"]
