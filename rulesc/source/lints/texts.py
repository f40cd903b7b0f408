"""A designer's own words: their placeholders, and numbers that could drift from the effects."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from rulesc.model.conditions import TEST_KEYS
from rulesc.model.forms import Form
from rulesc.model.game import Json
from rulesc.model.written import KeyPath, percent_of, walk_effects
from rulesc.source.finding import Finding, owner, suggest
from rulesc.source.lints.survey import Survey
from rulesc.source.lints.typed_facts import effect_facts, game_facts, numbers_in
from rulesc.text import listing, quoted
from rulesc.words.placeholders import EVERY_PLACEHOLDER, effect_values, game_values, placeholders_in


def placeholders(survey: Survey) -> Iterator[Finding]:
    for path, tile in survey.tiles_and_cards:
        for key in ("text", "note"):
            if "{" in tile.get(key, ""):
                yield from _check(survey, tile[key], (*path, key), _tile_values(survey, tile))
    for index, section in enumerate(survey.rules.get("page", {}).get("sections", ())):
        yield from _check(survey, section.get("text", ""), ("page", "sections", index, "text"), {})


def lint_variant_texts(surveys: Mapping[str, Survey]) -> Iterator[Finding]:
    """Check each variant's text against its own rules. The key "" holds the base rules."""
    for id, variant in surveys[""].rules.get("variants", {}).items():
        path = ("variants", id, "text")
        yield from _check(surveys.get(id, surveys[""]), variant.get("text", ""), path, {})
        # Without a `set`, the text is the rule, and may well differ from the standard one.
        if id in surveys and surveys[id].sound:
            yield from _typed_facts(surveys[id], variant.get("text", ""), path)


def typed_numbers(survey: Survey) -> Iterator[Finding]:
    if not survey.sound:
        return
    for path, tile in survey.tiles_and_cards:
        if numbers_in(tile.get("text", "")):
            yield from _typed_text(survey, tile, (*path, "text"))
        if numbers_in(tile.get("note", "")):
            yield from _typed_note(survey, tile, (*path, "note"))
            yield from _typed_facts(survey, tile["note"], (*path, "note"))
    for index, section in enumerate(survey.rules.get("page", {}).get("sections", ())):
        path = ("page", "sections", index, "text")
        yield from _typed_facts(survey, section.get("text", ""), path)


def _typed_text(survey: Survey, tile: Json, path: KeyPath) -> Iterator[Finding]:
    """A text stands for the effects, so every number in it should be theirs."""
    values = [effect_values(tile, survey.balance, n) for n in survey.players]
    true = {value for by_name in values for found in by_name.values() for value in found}
    for _, form, written in walk_effects(_all_effects(tile)):
        if "app_id" in form.holds:
            # The text is all that is known of what the app does.
            return
        true.update(_unscaled(form, written))
    if wrong := [n for n in numbers_in(tile["text"]) if int(n.replace(",", "")) not in true]:
        yield _unmatched(path, wrong, next(iter(values), {}))


def _all_effects(tile: Json) -> list[Json]:
    return [*tile.get("effects", []), *tile.get("on_pass", [])]


def _unscaled(form: Form, written: Any) -> Iterator[int]:
    """Yield the numbers in an effect's tests, counters, percentages and places."""
    for field, held in form.written(written):
        if field.holds == "percent":
            yield percent_of(held)
        elif field.holds == "tests":
            yield from _integers([held[key] for key in TEST_KEYS if key in held])
        elif field.holds in ("faces", "counted", "tagged", "space"):
            yield from _integers(held)


def _integers(value: object) -> Iterator[int]:
    if isinstance(value, int):
        yield abs(value)
    elif isinstance(value, list | dict):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _integers(inner)


def _typed_note(survey: Survey, tile: Json, path: KeyPath) -> Iterator[Finding]:
    """A note may speak of other things, so only a number in the unit of an effect counts."""
    values = [effect_values(tile, survey.balance, n) for n in survey.players]
    with_unit = {form.key for _, form, _ in walk_effects(_all_effects(tile)) if form.unit}
    for keys, typed in effect_facts(tile["note"]).items():
        names = [key for key in keys if key in with_unit]
        true = {value for by_name in values for name in names for value in by_name.get(name, ())}
        if true and true.isdisjoint(typed):
            yield _unmatched(path, typed, {n: values[0][n] for n in names if n in values[0]})


def _unmatched(path: KeyPath, wrong: Sequence[object], own: Mapping[str, list[object]]) -> Finding:
    message = f"{owner(path)} says {listing(wrong, most=5)}, which matches none of its effects."
    fits = [f"{{{name}}} gives {values[0]}" for name, values in own.items()]
    hint = f"A placeholder cannot drift: {listing(fits)}." if fits else None
    return Finding("typed-number", path, message, hint, "warning")


def _typed_facts(survey: Survey, text: str, path: KeyPath) -> Iterator[Finding]:
    for name, typed in game_facts(text).items():
        values = game_values(survey.rules, 2)
        # People count Start and Finish among the spaces, or leave them out.
        true = {values.get(name), values.get("board.total") if name == "board.size" else None}
        if name in values and true.isdisjoint(typed):
            said = listing(typed, most=5)
            message = f"{owner(path)} says {said}, but the rules have {values[name]}."
            hint = f"A placeholder cannot drift: {{{name}}} gives {values[name]}."
            yield Finding("typed-number", path, message, hint, "warning")


@lru_cache(maxsize=256)
def _different_names(text: str) -> list[str | None]:
    """Aliases and variants repeat a text, so it is searched only once."""
    return list(dict.fromkeys(placeholders_in(text)))[:100]


def _tile_values(survey: Survey, tile: Json) -> dict[str, list[object]]:
    """Return each placeholder's values at the player count where they are most varied."""
    values: dict[str, list[object]] = {}
    for players in survey.players or [2]:
        for name, found in effect_values(tile, survey.balance, players).items():
            values[name] = max(values.get(name, []), found, key=len)
    return values


def _check(
    survey: Survey, text: str, path: KeyPath, own: Mapping[str, Collection[object]]
) -> Iterator[Finding]:
    if "{" not in text:
        return
    known = [*own, *game_values(survey.rules, 2)]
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
        elif name not in known and (survey.sound or name not in EVERY_PLACEHOLDER):
            message = f"{owner(path)} uses {quoted(f'{{{name}}}')}, which has no value there."
            hint_or_none = suggest(name, [f"{{{real}}}" for real in known], "placeholders")
            yield Finding("unknown-placeholder", path, message, hint_or_none)
