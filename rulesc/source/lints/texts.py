"""A designer's own words: their placeholders, and numbers that could drift from the effects."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from rulesc.model.conditions import TEST_KEYS
from rulesc.model.forms import Form
from rulesc.model.game import Json
from rulesc.model.written import KeyPath, percent_of, walk_effects
from rulesc.source.finding import Finding, owner, suggest
from rulesc.source.lints.survey import Survey
from rulesc.source.lints.typed_facts import (
    COIN,
    PERCENT,
    Fact,
    admits_to_varying,
    amounts_in,
    counter_unit,
    game_facts,
    nouns_of,
    numbers_in,
)
from rulesc.text import counted, listing, quoted
from rulesc.words.placeholders import EVERY_PLACEHOLDER, effect_values, game_values, placeholders_in


class _Amount(NamedTuple):
    """The number of one effect."""

    key: str
    unit: str
    by_players: dict[int, object]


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
    true: set[int] = set()
    for _, form, written in walk_effects(_all_effects(tile)):
        if "app_id" in form.holds:
            # The text is all that is known of what the app does.
            return
        true.update(_unscaled(form, written))
    typed = [n for n in numbers_in(tile["text"]) if n not in true]
    values = [effect_values(tile, survey.balance, n) for n in survey.players]
    paid = {value for by_name in values for found in by_name.values() for value in found}
    if wrong := [n for n in typed if n not in paid]:
        yield _unmatched(path, wrong, _placeholder_hint(survey, tile))
    elif not admits_to_varying(tile["text"]):
        yield from _true_for_some(survey, tile, path, typed, list(_amounts(survey, tile)))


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


def _amounts(survey: Survey, tile: Json) -> Iterator[_Amount]:
    for _, form, written in walk_effects(_all_effects(tile)):
        if form.unit:
            alone = {"effects": [{form.key: written}]}
            paid = {n: effect_values(alone, survey.balance, n)[form.key][0] for n in survey.players}
            yield _Amount(form.key, form.unit, paid)
        for percent in form.held("percent", written):
            yield _Amount(form.key, PERCENT, dict.fromkeys(survey.players, percent_of(percent)))
        for counts in form.held("counted", written):
            for id, count in counts.items():
                yield _Amount(form.key, counter_unit(id), dict.fromkeys(survey.players, count))


def _typed_note(survey: Survey, tile: Json, path: KeyPath) -> Iterator[Finding]:
    """A note may speak of other things, so only a number in the unit of an effect counts."""
    note, nouns, every = tile["note"], nouns_of(survey.rules), list(_amounts(survey, tile))
    spoken_for: set[tuple[str | None, int]] = set(_thresholds(survey, tile))
    spoken_for |= {(fact.unit, n) for fact, said in game_facts(note, nouns).items() for n in said}
    for unit, numbers in amounts_in(note, nouns).items():
        amounts = [amount for amount in every if amount.unit == unit]
        paid = {value for amount in amounts for value in amount.by_players.values()}
        typed = [n for n in numbers if (unit, n) not in spoken_for]
        if paid and typed and paid.isdisjoint(numbers):
            yield _unmatched(path, typed, _placeholder_hint(survey, tile, amounts))
        elif not admits_to_varying(note) and len(paid.intersection(numbers_in(note))) == 1:
            yield from _true_for_some(survey, tile, path, typed, amounts)


def _thresholds(survey: Survey, tile: Json) -> Iterator[tuple[str, int]]:
    """Yield the unit and number of what a player must hold, or may hold at most."""
    wanted = [survey.play.get("goal", {})]
    wanted += [{id: counter["max"]} for id, counter in survey.counters.items() if "max" in counter]
    for _, form, written in walk_effects(_all_effects(tile)):
        wanted += [tests.get("has", {}) for tests in form.held("tests", written)]
    return ((counter_unit(id), count) for counts in wanted for id, count in counts.items())


def _true_for_some(
    survey: Survey, tile: Json, path: KeyPath, typed: Sequence[int], amounts: Sequence[_Amount]
) -> Iterator[Finding]:
    """Find a number that stands alone for an amount which varies with the players."""
    for number in typed:
        meant = [amount for amount in amounts if number in amount.by_players.values()]
        false_for = [n for n in survey.players if all(a.by_players[n] != number for a in meant)]
        others = {amount.by_players[n] for amount in meant for n in false_for}
        if others and others.isdisjoint(typed):
            players = false_for[-1]
            instead = f"{meant[0].by_players[players]} with {counted(players, 'player')}"
            message = f"{owner(path)} says {number}, but the amount is {instead}."
            hint = _placeholder_hint(survey, tile, meant)
            yield Finding("typed-number", path, message, hint, "warning")


def _unmatched(path: KeyPath, wrong: Sequence[int], hint: str | None) -> Finding:
    message = f"{owner(path)} says {listing(wrong, most=5)}, which matches none of its effects."
    return Finding("typed-number", path, message, hint, "warning")


def _placeholder_hint(survey: Survey, tile: Json, meant: Sequence[_Amount] = ()) -> str | None:
    """Offer the placeholders of the amounts meant, or else all, unless they are ambiguous."""
    by_count = [effect_values(tile, survey.balance, n) for n in survey.players]
    fits = []
    for name, values in _tile_values(survey, tile).items():
        if len(values) == 1 and (not meant or any(amount.key == name for amount in meant)):
            each = [str(found[name][0]) for found in by_count] or [str(values[0])]
            fits.append(f"{{{name}}} gives {' / '.join(each) if len(set(each)) > 1 else each[0]}")
    return f"A placeholder cannot drift: {listing(fits)}." if fits else None


def _typed_facts(survey: Survey, text: str, path: KeyPath) -> Iterator[Finding]:
    if not numbers_in(text):
        return
    values, known = game_values(survey.rules, 2), _known_facts(survey)
    for fact, typed in game_facts(text, nouns_of(survey.rules)).items():
        if fact not in known:
            continue
        value, placeholder = known[fact]
        # People count Start and Finish among the spaces, or leave them out.
        true = {value, values.get("board.total") if fact.name == "board.size" else None}
        if true.isdisjoint(typed):
            message = f"{owner(path)} says {listing(typed, most=5)}, but the rules have {value}."
            hint = placeholder and f"A placeholder cannot drift: {{{placeholder}}} gives {value}."
            yield Finding("typed-number", path, message, hint, "warning")


def _known_facts(survey: Survey) -> dict[Fact, tuple[object, str | None]]:
    """Return each fact's value, and its placeholder if it has one."""
    values = game_values(survey.rules, 2)
    names = {Fact(name): name for name in values}
    names[Fact("starting", COIN)] = "coins.starting"
    names[Fact("coins.start_bonus", COIN)] = "coins.start_bonus"
    names |= {Fact("goal", counter_unit(id)): "play.goal" for id in survey.play.get("goal", {})}
    known: dict[Fact, tuple[object, str | None]] = {
        fact: (values[name], name) for fact, name in names.items() if name in values
    }
    for id, counter in survey.counters.items():
        known[Fact("starting", counter_unit(id))] = counter.get("starting", 0), None
    return known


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
