"""A designer's own words: their placeholders, and numbers that could drift from the effects."""

import re
from collections.abc import Collection, Iterator, Mapping

from rulesc.model.game import Json
from rulesc.model.written import KeyPath, walk_effects
from rulesc.source.finding import Finding, owner, suggest
from rulesc.source.lints.subject import Subject
from rulesc.text import listing, quoted
from rulesc.words.placeholders import (
    EVERY_PLACEHOLDER,
    effect_values,
    game_values,
    names_in,
    without_placeholders,
)

_NUMBER = re.compile(r"(?<![\w.])(?:[0-9]{1,3}(?:,[0-9]{3}){1,5}|[0-9]{1,18})(?!\w)")


def placeholders(subject: Subject) -> Iterator[Finding]:
    for path, tile in subject.tiles_and_cards:
        for key in ("text", "note"):
            if "{" in tile.get(key, ""):
                yield from _check(subject, tile[key], (*path, key), _tile_values(subject, tile))
    for index, section in enumerate(subject.rules.get("page", {}).get("sections", ())):
        yield from _check(subject, section.get("text", ""), ("page", "sections", index, "text"), {})


def lint_variant_texts(subjects: Mapping[str, Subject]) -> Iterator[Finding]:
    """Check each variant's text against its own rules. The key "" holds the base rules."""
    for id, variant in subjects[""].rules.get("variants", {}).items():
        path = ("variants", id, "text")
        yield from _check(subjects.get(id, subjects[""]), variant.get("text", ""), path, {})


def typed_numbers(subject: Subject) -> Iterator[Finding]:
    if not subject.sound:
        return
    for path, tile in subject.tiles_and_cards:
        if "text" not in tile:
            continue
        values = [effect_values(tile, subject.balance, n) for n in subject.players]
        true = {value for by_name in values for found in by_name.values() for value in found}
        for _, name, roll in walk_effects(tile.get("effects", [])):
            true.update(map(abs, roll["needs"]) if name == "roll" else ())
        typed = dict.fromkeys(_NUMBER.findall(without_placeholders(tile["text"])))
        if wrong := [number for number in typed if int(number.replace(",", "")) not in true]:
            message = (
                f"{owner(path)} says {listing(wrong, most=5)}, which matches none of its effects."
            )
            fits = [f"{{{name}}} gives {v[0]}" for name, v in next(iter(values), {}).items()]
            hint = f"A placeholder cannot drift: {listing(fits)}." if fits else None
            yield Finding("typed-number", (*path, "text"), message, hint, "warning")


def _tile_values(subject: Subject, tile: Json) -> dict[str, list[object]]:
    """Return each placeholder's values at the player count where they are most varied."""
    values: dict[str, list[object]] = {}
    for players in subject.players or [2]:
        for name, found in effect_values(tile, subject.balance, players).items():
            values[name] = max(values.get(name, []), found, key=len)
    return values


def _check(
    subject: Subject, text: str, path: KeyPath, own: Mapping[str, Collection[object]]
) -> Iterator[Finding]:
    if "{" not in text:
        return
    known = [*own, *game_values(subject.rules, 2)]
    for name in list(dict.fromkeys(names_in(text)))[:100]:
        if name is None:
            message = f'{owner(path)} has a "{{" that is never closed.'
            yield Finding("unknown-placeholder", path, message, "For a plain brace, write {{.")
        elif len(own.get(name, ())) > 1:
            choices = listing(list(own[name]), "or", most=5)
            message = f"{owner(path)} uses {{{name}}}, which could mean {choices}."
            hint = 'Leave out "text" to have the sentence written for you.'
            yield Finding("ambiguous-placeholder", path, message, hint)
        # In a faulty file, a real placeholder may lack its value only because that was cut out.
        elif name not in known and (subject.sound or name not in EVERY_PLACEHOLDER):
            message = f"{owner(path)} uses {quoted(f'{{{name}}}')}, which has no value there."
            hint_or_none = suggest(name, [f"{{{real}}}" for real in known], "placeholders")
            yield Finding("unknown-placeholder", path, message, hint_or_none)
