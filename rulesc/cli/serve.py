from contextlib import nullcontext
from functools import partial
from pathlib import Path

import click

from rulesc.cli import options, output
from rulesc.diagnostics import CannotRunError, RulesError
from rulesc.text import counted


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="0 takes any free port.",
)
@click.option("--watch", is_flag=True, help="Rebuild on save, with drafts, and reload the browser.")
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
    from rulesc.project.project import Project
    from rulesc.serve import server
    from rulesc.serve.app import create_app
    from rulesc.serve.live import Live

    project, live = Project(rules_dir), None
    site = out or project.site
    if watch:
        project.require_folder()
        rebuild = partial(_rebuild, rules_dir, site, game)
        live = Live([project.rules, project.templates], rebuild)
    elif not (site / "index.json").is_file():
        hint = "Run rulesc build first, or use rulesc serve --watch."
        raise CannotRunError(f"There is no built site in {site.as_posix()}.", hint)
    with server.listen(host, port) as listener, live.running() if live else nullcontext():
        output.say(f"Serving {site.as_posix()} at {server.address_of(listener)} (Ctrl-C stops it)")
        server.run(create_app(site, live), listener)


def _rebuild(rules_dir: Path, site: Path, game: str | None) -> str | None:
    from rulesc.project.project import Project
    from rulesc.workflows.build import build

    try:
        report = build(Project(rules_dir), site, game_id=game, drafts=True)
    except RulesError as error:
        output.print_diagnostics(error.diagnostics)
        return "\n".join(output.describe(found, colour=False) for found in error.diagnostics)
    except (CannotRunError, OSError) as error:
        output.print_failure(str(error), getattr(error, "hint", None))
        return str(error)
    output.print_diagnostics(report.warnings)
    output.say(f"Built: {counted(len(report.changes.written), 'file')} changed.")
    for id, version in report.drafts[-5:]:
        output.say(f"  draft at /{id}/drafts/{version}/")
    return None
