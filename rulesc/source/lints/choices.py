"""Each assumed option must be one of a choice that the game has."""

from collections.abc import Iterator

from rulesc.model.game import Json
from rulesc.source.finding import Finding, suggest
from rulesc.source.lints.context import LintContext
from rulesc.text import counted, quoted


def assumed_options(rules: Json, played: LintContext) -> Iterator[Finding]:
    sizes = {
        ".".join(map(str, path[:-1])): len(options) for path, options in played.holding("options")
    }
    for where, option in rules.get("assume", {}).get("choices", {}).items():
        path, size = ("assume", "choices", where), sizes.get(where.removeprefix("assume."))
        if size is None:
            hint = suggest(where, sizes, "choices") if sizes else "This game has no choices."
            message = f"There is no choice at {quoted(where)}."
            yield Finding("unknown-choice", path, message, hint, on_key=True)
        elif option >= size:
            message = f"This choice has {counted(size, 'option')}, so it has no option {option}."
            hint = f"Options count from 0, so the last is {size - 1}."
            yield Finding("wrong-value", path, message, hint)
