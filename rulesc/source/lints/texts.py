"""The placeholders in a designer's words."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache

from rulesc.model.language import ENGLISH
from rulesc.model.written import KeyPath
from rulesc.source.finding import Finding, owner, suggest
from rulesc.source.lints.context import LintContext
from rulesc.source.tree import Node
from rulesc.text import listing, quoted
from rulesc.words.placeholders import EVERY_PLACEHOLDER, effect_value, game_values, placeholders_in


def placeholders(context: LintContext) -> Iterator[Finding]:
    for path, tile, nodes in context.holders:
        for key, text in (("text", tile.text), ("note", tile.note)):
            if text and "{" in text:
                yield from _in_text(context, text, (*path, key), tile_values(context, nodes))
    for path, text in context.section_texts():
        yield from _in_text(context, text, path, {})


def variant_texts(context: LintContext) -> Iterator[Finding]:
    for id, path, text in context.variant_texts():
        yield from _in_text(context.variants.get(id, context), text, path, {})


@lru_cache(maxsize=256)
def _different_names(text: str) -> list[str | None]:
    """Aliases and variants repeat a text, so it is searched only once."""
    return list(dict.fromkeys(placeholders_in(text)))[:100]


def effect_values(nodes: Iterable[Node], players: int) -> dict[str, list[object]]:
    """Return the different values of each effect's placeholder. Two make it ambiguous."""
    values: dict[str, dict[object, None]] = {}
    for _, form, effect, written in nodes:
        if form.placeholder:
            value = effect_value(ENGLISH, effect, players, is_start=written == "start")
            values.setdefault(form.key, {})[value] = None
    return {name: list(found) for name, found in values.items()}


def tile_values(context: LintContext, nodes: list[Node]) -> dict[str, list[object]]:
    """Return each placeholder's values at the player count where they are most varied."""
    values: dict[str, list[object]] = {}
    for players in context.players or [2]:
        for name, found in effect_values(nodes, players).items():
            values[name] = max(values.get(name, []), found, key=len)
    return values


def _in_text(
    context: LintContext, text: str, path: KeyPath, own: Mapping[str, Collection[object]]
) -> Iterator[Finding]:
    if "{" not in text:
        return
    known = [*own, *game_values(context.written, 2)]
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
