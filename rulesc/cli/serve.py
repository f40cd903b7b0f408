from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulesc.cli import options, output
from rulesc.cli.build import left_previews
from rulesc.cli.progress import logging_to
from rulesc.diagnostics import CannotRunError, RulesError

if TYPE_CHECKING:
    from rulesc.serve.live import Built
    from rulesc.serve.reports import Job, Outcome
    from rulesc.workflows.preview import Previewer


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="0 takes any free port.",
)
@click.option("--watch", is_flag=True, help="Preview the drafts, and reload the browser on save.")
@options.out
@options.rules_dir
@options.game("With --watch, look only at this game's drafts.")
def serve(
    host: str, port: int, watch: bool, out: Path | None, rules_dir: Path, game: str | None
) -> None:
    """Serve the built site: the pages, and the endpoint that apps download from.

    \b
    Examples:
      rulesc serve --watch
      rulesc serve --host 0.0.0.0 --port 8080
    """
    from rulesc.project import manifest
    from rulesc.project.project import Project
    from rulesc.serve import server
    from rulesc.serve.app import create_app
    from rulesc.serve.live import Live
    from rulesc.serve.reports import Reports

    project = Project(rules_dir)
    site = out or project.site
    if watch:
        project.require_folder()
    elif not (site / "index.json").is_file():
        hint = "Run rulesc build first, or use rulesc serve --watch."
        raise CannotRunError(f"There is no built site in {site.as_posix()}.", hint)
    with server.listen(host, port) as listener:
        address, live = server.address_of(listener), None
        if watch:
            from rulesc.workflows.preview import Previewer

            rebuild = partial(_rebuild, Previewer(rules_dir, game), address)
            inputs = partial(_inputs, project.rules, project.templates)
            live = Live(inputs, rebuild, _explain, Reports(partial(_report, rules_dir)))
        with live.running() if live else nullcontext():
            what = "previews" if watch else site.as_posix()
            output.say(f"Serving {what} at {address} (Ctrl-C stops it)")
            for line in [] if watch else left_previews(manifest.previews(site)):
                output.say(line)
            server.run(create_app(site, live), listener)


def _inputs(rules: Path, templates: Path) -> list[Path]:
    """Return all that a build reads. The logo may lie elsewhere, or not be there yet."""
    from rulesc.project.files import read_document
    from rulesc.project.settings import SETTINGS_FILE

    with suppress(RulesError, OSError):
        match read_document(rules / SETTINGS_FILE).data:
            case {"logo": str(logo)} if (rules / logo).suffix:
                return [rules, templates, rules / logo.replace("\\", "/")]
    return [rules, templates]


def _rebuild(previewer: "Previewer", address: str) -> "Built":
    from rulesc.publish.site import playtest_path
    from rulesc.serve.live import Built

    files, report = previewer.build()
    output.print_diagnostics(report.diagnostics)
    output.say("Built the preview.")
    for id, version in report.drafts:
        output.say(f"  draft at {address}{id}/drafts/{version}/")
        if (page := playtest_path(id, version)) in files:
            output.say(f"    play it at {address}{page.removesuffix('index.html')}")
    return Built(files, report.drafts)


def _report(
    rules: Path, job: "Job", progress: Callable[[float], None], say: Callable[[str], None]
) -> "Outcome":
    from rulesc.serve.reports import Outcome
    from rulesc.workflows.draft_reports import draft_report

    try:
        with logging_to(say):
            return Outcome(draft_report(rules, *job, progress).encode())
    except Exception as error:  # Whatever went wrong, the next save may mend it.
        command = "diff --impact" if job.kind == "review" else "analyze"
        return Outcome(None, _described(error, command))


def _explain(error: Exception) -> str:
    """Print why a build failed, and return the same for the browser."""
    if isinstance(error, RulesError):
        output.print_diagnostics(error.diagnostics)
    else:
        output.print_failure(*_failure(error, "build --drafts"))
    return _described(error, "build --drafts")


def _described(error: Exception, command: str) -> str:
    if isinstance(error, RulesError):
        return "\n".join(output.describe(found, colour=False) for found in error.diagnostics)
    message, hint = _failure(error, command)
    return f"{message}\n  hint: {hint}" if hint else message


def _failure(error: Exception, command: str) -> tuple[str, str | None]:
    if isinstance(error, CannotRunError | OSError):
        return str(error), error.hint if isinstance(error, CannotRunError) else None
    hint = f"That is a bug in rulesc, and rulesc {command} shows where. Still watching."
    return f"rulesc itself failed: {error!r}", hint
