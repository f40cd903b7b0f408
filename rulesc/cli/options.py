"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])

PATH = click.Path(path_type=Path, readable=False)

rules_dir = click.option(
    "--rules", "rules_dir", type=PATH, default="rules", metavar="DIR", show_default=True,
    help="The folder that holds the games.",
)  # fmt: skip
out = click.option(
    "--out", type=PATH, metavar="DIR", help="The site's folder.  [default: site, beside the rules]"
)
strict = click.option("--strict", is_flag=True, help="Fail on warnings too.")
variant = click.option("--variant", metavar="ID", help="Apply this variant.")


def game(help: str = "The game.  [default: default_game, or the only one]") -> Callable[[F], F]:
    return click.option("--game", metavar="ID", help=help)


def output_format(*choices: str) -> Callable[[F], F]:
    return click.option("--format", type=click.Choice(choices), default="text", show_default=True)


def repeated(rules_dir: Path, game: str | None = None) -> str:
    """Return the options that a suggested command needs, so that it can be pasted."""
    import shlex

    words = ["--rules", str(rules_dir)] if rules_dir != Path("rules") else []
    words += ["--game", game] if game else []
    return "".join(f" {shlex.quote(word)}" for word in words)
