"""The `rulesc` command. Each subcommand reads options, calls one workflow, and prints."""

import gc
import io
import keyword
import os
import sys
from importlib import import_module
from typing import Any

import click

from rulesc import __version__
from rulesc.cli import output
from rulesc.diagnostics import CannotRunError, RulesError
from rulesc.text import closest, one_line, quoted

# Each is a function in the module of its own name, which is imported only when it is needed.
COMMANDS = (
    "init",
    "status",
    "check",
    "show",
    "build",
    "diff",
    "new",
    "release",
    "schedule",
    "withdraw",
    "restore",
    "serve",
    "play",
    "analyze",
    "tune",
    "replays",
    "verify",
    "sdk",
    "export",
    "import",
    "translate",
)
_WRITERS = ("build", "release", "new", "import", "translate")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        name = f"{cmd_name}_" if keyword.iskeyword(cmd_name) else cmd_name
        command: click.Command = getattr(import_module(f"{__name__}.{name}"), name)
        return command

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            near = closest(args[0], COMMANDS)
            hint = f" Did you mean {quoted(near)}?" if near else ""
            ctx.fail(f"No such command {one_line(quoted(args[0]))}.{hint}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        """Turn every way of failing into a message and an exit status."""
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except RulesError as error:
            output.print_diagnostics(error.diagnostics)
            note = " Nothing was written." if ctx.invoked_subcommand in _WRITERS else ""
            output.say(f"Stopped by {output.tally(error.diagnostics)}.{note}")
            ctx.exit(1)
        except CannotRunError as error:
            output.print_failure(str(error), error.hint)
            ctx.exit(2)
        except BrokenPipeError:
            # Python flushes again on exit, and would complain of the same closed pipe.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(141)
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            output.print_failure(f"{where}{error.strerror or error}.", None)
            ctx.exit(2)
        except KeyboardInterrupt:
            ctx.exit(130)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="rulesc", message="%(prog)s %(version)s")
def main() -> None:
    """Compile a board game's rules into the bundle for its app and the page for its players.

    \b
    Example:
      rulesc init my-game --draft
      cd my-game
      rulesc serve --watch

    Exit status: 0 fine, 1 the rules have a fault, 2 the command could not run.
    """


def run() -> None:
    """Run as a whole process, which need not tidy its memory as often, nor at all at its end."""
    gc.set_threshold(50_000)
    # Idle threads of NumPy's matrix library cost every analysis more than they save a rare one.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        main(prog_name="rulesc")
    finally:
        gc.freeze()
