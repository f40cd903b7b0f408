"""Options that several commands share."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar

import click

from rulesc.cli import output
from rulesc.diagnostics import CannotRunError

F = TypeVar("F", bound=Callable[..., Any])

PATH = click.Path(path_type=Path, readable=False)

_GAME_HERE = "rulesc.game"
_FORMATS = {".html": "html", ".md": "markdown", ".json": "json"}


def _nearest_rules() -> Path:
    """Return `rules`, or from a subfolder of a project, the way up to it."""
    from rulesc.project.project import Project

    ways_up = (Path(*[".."] * steps, "rules") for steps in range(1, len(Path.cwd().parts)))
    if not Path("rules").is_dir():
        for rules in filter(os.path.isdir, ways_up):
            with suppress(OSError):
                if Project(rules).game_ids:
                    return rules
    return Path("rules")


def _rules_or_nearest(ctx: click.Context, _: click.Parameter, given: Path | None) -> Path:
    rules = given or _nearest_rules()
    if given is None and Path.cwd().is_relative_to(rules.resolve()):
        ctx.meta[_GAME_HERE] = next(iter(Path.cwd().relative_to(rules.resolve()).parts), None)
    return rules


rules_dir = click.option(
    "--rules", "rules_dir", type=PATH, metavar="DIR", callback=_rules_or_nearest, is_eager=True,
    help="The folder that holds the games.  [default: rules, here or in a folder above]",
)  # fmt: skip
out = click.option(
    "--out", type=PATH, metavar="DIR", help="The site's folder.  [default: site, beside the rules]"
)
strict = click.option("--strict", is_flag=True, help="Fail on warnings too.")
variant = click.option("--variant", metavar="ID", help="Apply this variant.")
skill = click.option(
    "--skill", type=click.Choice(["good", "random"]),
    help="Players who try to win, or who pick evenly.  [default: assume.skill, or good]",
)  # fmt: skip
language = click.option("--language", metavar="CODE", help="Use this language, such as de.")


def game(help: str | None = None) -> Callable[[F], F]:
    """Without `help`, the command is about one game: inside a game's folder, that one."""
    if help:
        return click.option("--game", metavar="ID", help=help)
    return click.option(
        "--game", metavar="ID", help="The game.  [default: default_game, or the only one]",
        callback=lambda ctx, _, given: ctx.meta.get(_GAME_HERE) if given is None else given,
    )  # fmt: skip


def schedule(command: F) -> F:
    for name, metavar, help in (
        ("--share", "PERCENT", "Offer it to this share of the players, such as 10%."),
        ("--ends", "TIME", "Stop offering it at this time."),
        ("--starts", "TIME", "Offer it from this time, such as 2027-01-08T17:00Z."),
    ):
        command = click.option(name, metavar=metavar, help=help)(command)
    return command


def output_format(*choices: str) -> Callable[[F], F]:
    return click.option("--format", type=click.Choice(choices), default="text", show_default=True)


def out_file(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command `--out FILE`, since PowerShell 5 garbles what goes through `>`."""

    @wraps(command)
    def run(out: Path | None, **given: Any) -> None:
        if out is None:
            return command(**given)
        ctx = click.get_current_context()
        refuse_rules(out, given)
        implied = _FORMATS.get(out.suffix.lower())
        offered = (getattr(each.type, "choices", ()) for each in ctx.command.params)
        is_open = ctx.get_parameter_source("format") is click.core.ParameterSource.DEFAULT
        if is_open and any(implied in choices for choices in offered):
            given["format"] = implied
        with output.results_to(out):
            return command(**given)

    help = "Write to this file, in the format that its name implies.  [default: print it]"
    return click.option("--out", type=PATH, metavar="FILE", help=help)(run)


def refuse_rules(out: Path, given: dict[str, Any]) -> None:
    real = Path(os.path.realpath(out))
    is_input = any(isinstance(each, str) and Path(each) == out for each in given.values())
    is_rules = real.suffix in (".yaml", ".yml") or real.is_relative_to(given["rules_dir"].resolve())
    if (is_input or is_rules) and out.is_file():
        message = f"{out.as_posix()} is among the rules, and would be lost."
        raise CannotRunError(message, "Give the file another name.")


def repeated(rules_dir: Path, game: str | None = None) -> str:
    """Return the options that a suggested command needs, so that it can be pasted."""
    words = [] if rules_dir == _nearest_rules() else ["--rules", for_any_shell(rules_dir) or "DIR"]
    words += ["--game", game] if game else []
    return "".join(f" {word}" for word in words)


def for_any_shell(path: Path) -> str | None:
    """Return a path as sh, cmd and PowerShell all read it, if there is such a way."""
    text = path.as_posix()
    if text.startswith(("-", "~")):
        text = f"./{text}"
    if re.fullmatch(r"[\w./:-]+", text):
        return text
    return f'"{text}"' if text.isprintable() and not re.search(r'["$`%!\\\[\]]', text) else None
