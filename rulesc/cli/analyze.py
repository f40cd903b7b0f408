from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulesc.cli import options, output
from rulesc.cli.progress import progress_bar

if TYPE_CHECKING:
    from rulesc.model.figures import Report, Skill, Sweep
    from rulesc.model.game import Game
    from rulesc.project.project import Project


class _WithLogs(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """`--logs` takes every path up to the next option, as a shell gives them for `logs/*`."""
        spread: list[str] = []
        for arg in args:
            follows_a_log = spread[-2:-1] == ["--logs"] and not arg.startswith("-")
            spread += ["--logs", arg] if follows_a_log and not _names_rules(arg) else [arg]
        return super().parse_args(ctx, spread)


def _names_rules(arg: str) -> bool:
    """A folder of logs may be named after its version."""
    from rulesc.model.versions import is_version

    is_a_version = (arg == "latest" or is_version(arg)) and not Path(arg).exists()
    return is_a_version or arg.endswith((".yaml", ".yml"))


@click.command(cls=_WithLogs)
@click.argument("rules", required=False)
@click.option("--players", type=int, metavar="N", help="Only this number of players.")
@options.variant
@click.option(
    "--set", "edits", multiple=True, metavar="PATH=VALUE", help="Try an edit. May be repeated."
)
@click.option(
    "--sweep",
    "sweeps",
    multiple=True,
    metavar="PATH=VALUES",
    help="Try each value of a range, FROM:TO:STEP, or of a list, A,B,C.",
)
@click.option(
    "--logs",
    multiple=True,
    type=options.PATH,
    metavar="PATH...",
    help="Set the matches that apps logged beside the prediction.",
)
@click.option("--choices", is_flag=True, help="Work out which option of each choice wins most.")
@click.option(
    "--matches",
    type=click.IntRange(1, 10**12),
    metavar="N",
    help="Matches to simulate.  [default: 100000, or what the work budget allows]",
)
@click.option(
    "--seed",
    type=click.IntRange(0),
    default=0,
    metavar="N",
    help="The same seed gives the same report.",
)
@options.skill
@click.option(
    "--method",
    type=click.Choice(["auto", "exact", "simulation"]),
    default="auto",
    show_default=True,
)
@options.output_format("text", "markdown", "json", "html")
@options.out_file
@options.rules_dir
@options.game()
def analyze(
    rules: str | None,
    players: int | None,
    variant: str | None,
    edits: tuple[str, ...],
    sweeps: tuple[str, ...],
    logs: tuple[Path, ...],
    choices: bool,
    matches: int | None,
    seed: int,
    skill: "Skill | None",
    method: str,
    format: str,
    rules_dir: Path,
    game: str | None,
) -> None:
    """Work out how a game plays, and what to change in it.

    RULES is a version, "latest" or a rules file. Left out, it is the highest version.
    A missed target exits 1.

    \b
    Examples:
      rulesc analyze 1.0.0 --players 4 --set balance.penalty_percent=150
      rulesc analyze --sweep balance.reward_percent=30:60:10
      rulesc analyze --choices
      rulesc analyze 1.0.0 --logs logs/
      rulesc analyze --out analysis.html
    """
    from rulesc.analysis import Options
    from rulesc.drafts.find import find_rules, warnings_of
    from rulesc.drafts.prepare import prepare
    from rulesc.project.project import Project
    from rulesc.workflows import analyze as workflow
    from rulesc.workflows.sweep import sweep

    if len(sweeps) > 1:
        raise click.UsageError("Sweep one path at a time. Fix the others with --set.")
    if logs and (sweeps or edits):
        raise click.UsageError("Logs were played on the rules as they are: no --set or --sweep.")
    project = Project(rules_dir)
    how = Options(
        method, matches, seed, skill=skill, weighs_meetings=not sweeps, weighs_choices=choices
    )
    found = find_rules(project, rules, game)
    prepared = prepare(found, variant, edits)
    output.print_diagnostics(warnings_of(found))
    if sweeps:
        with progress_bar() as progress:
            swept = sweep(found, prepared, sweeps[0], players, how, progress)
        _print(swept, format, project, prepared.game)
        return
    with progress_bar() as progress:
        if logs:
            from rulesc.workflows.observe import observe

            report = observe(found, prepared, logs, players, how, progress)
        else:
            report = workflow.analyze(prepared, players, how, progress)
    _print(report, format, project, prepared.game)
    if missed := workflow.missed_targets(prepared, report):
        output.print_diagnostics(missed)
        raise SystemExit(1)


def _print(report: "Report | Sweep", format: str, project: "Project", game: "Game") -> None:
    from rulesc.model.figures import Sweep
    from rulesc.report import analysis_text, blocks, sweep_text

    if format == "json":
        output.result_json(report.as_json())
    elif format == "html":
        from rulesc.project.themes import theme_of
        from rulesc.report.analysis_page import report_page, sweep_page

        theme = theme_of(project, project.settings)
        output.result(
            sweep_page(theme, report)
            if isinstance(report, Sweep)
            else report_page(theme, report, game)
        )
    else:
        parts = (
            sweep_text.sweep_blocks(report)
            if isinstance(report, Sweep)
            else analysis_text.report_blocks(report)
        )
        output.result(blocks.render(parts, markdown=format == "markdown"))
