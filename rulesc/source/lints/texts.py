"""The placeholders in a designer's words."""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

from rulesc.model.game import Json
from rulesc.model.written import KeyPath
from rulesc.source.finding import Finding, owner, suggest
from rulesc.source.lints.context import LintContext
from rulesc.text import listing, quoted
from rulesc.words.placeholders import EVERY_PLACEHOLDER, effect_values, game_values, placeholders_in


def placeholders(context: LintContext) -> Iterator[Finding]:
    for path, tile in context.tiles_and_cards:
        for key in ("text", "note"):
            if "{" in tile.get(key, ""):
                yield from in_text(context, tile[key], (*path, key), tile_values(context, tile))
    for index, section in enumerate(context.rules.get("page", {}).get("sections", ())):
        yield from in_text(
            context, section.get("text", ""), ("page", "sections", index, "text"), {}
        )


@lru_cache(maxsize=256)
def _different_names(text: str) -> list[str | None]:
    """Aliases and variants repeat a text, so it is searched only once."""
    return list(dict.fromkeys(placeholders_in(text)))[:100]


def tile_values(context: LintContext, tile: Json) -> dict[str, list[object]]:
    """Return each placeholder's values at the player count where they are most varied."""
    values: dict[str, list[object]] = {}
    for players in context.players or [2]:
        for name, found in effect_values(tile, context.balance, players).items():
            values[name] = max(values.get(name, []), found, key=len)
    return values


def in_text(
    context: LintContext, text: str, path: KeyPath, own: Mapping[str, Collection[object]]
) -> Iterator[Finding]:
    if "{" not in text:
        return
    known = [*own, *game_values(context.rules, 2)]
    for name in _different_names(text):
        if name is None:
            message = f'{owner(path)} has a "{{" that is never closed.'
            yield Finding("unknown-placeholder", path, message, "For a plain brace, write {{.")
        elif len(own.get(name, ())) > 1:
            choices = listing(list(own[name]), "or", most=5)
            message = f"{owner(path)} uses {{{name}}}, which could mean {choices}."
            hint = 'Leave out "text" to have the sentence written for you.'
            yield Finding("ambiguous-placeholder", path, message, hint)
        # In a faulty file, a real placeholder may lack its value only because that was cut out.
        elif name not in known and (context.sound or name not in EVERY_PLACEHOLDER):
            message = f"{owner(path)} uses {quoted(f'{{{name}}}')}, which has no value there."
            hint_or_none = suggest(name, [f"{{{real}}}" for real in known], "placeholders")
            yield Finding("unknown-placeholder", path, message, hint_or_none)
