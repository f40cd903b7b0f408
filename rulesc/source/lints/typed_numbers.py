"""Numbers typed into a designer's words, which the rules contradict."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rulesc.model import effects as e
from rulesc.model.conditions import TEST_KEYS, Has
from rulesc.model.forms import Form
from rulesc.model.written import KeyPath, percent_of
from rulesc.source.finding import Finding, owner
from rulesc.source.lints.context import LintContext
from rulesc.source.lints.texts import effect_values, tile_values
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
from rulesc.source.tree import Node
from rulesc.text import counted, listing
from rulesc.words.placeholders import game_values


class _Amount(NamedTuple):
    """The number of one effect."""

    key: str
    unit: str
    by_players: dict[int, object]


def typed_numbers(context: LintContext) -> Iterator[Finding]:
    for path, tile, nodes in context.holders:
        if tile.text and numbers_in(tile.text):
            yield from _typed_text(context, nodes, tile.text, (*path, "text"))
        if tile.note and numbers_in(tile.note):
            yield from _typed_note(context, nodes, tile.note, (*path, "note"))
            yield from _typed_facts(context, tile.note, (*path, "note"))
    for path, text in context.section_texts():
        yield from _typed_facts(context, text, path)


def variant_texts(context: LintContext) -> Iterator[Finding]:
    for id, path, text in context.variant_texts():
        # Without a `set`, the text is the rule, and may well differ from the standard one.
        if id in context.variants and context.variants[id].sound:
            yield from _typed_facts(context.variants[id], text, path)


def _typed_text(
    context: LintContext, nodes: list[Node], text: str, path: KeyPath
) -> Iterator[Finding]:
    """A text stands for the effects, so every number in it should be theirs."""
    if any(isinstance(node.effect, e.AppEffect) for node in nodes):
        # The text is all that is known of what the app does.
        return
    true = {number for node in nodes for number in _unscaled(node.form, node.written)}
    typed = [n for n in numbers_in(text) if n not in true and not _follows(context, nodes, n)]
    values = [effect_values(nodes, n) for n in context.players]
    paid = {value for by_name in values for found in by_name.values() for value in found}
    if wrong := [n for n in typed if n not in paid]:
        yield _unmatched(path, wrong, _placeholder_hint(context, nodes))
    elif not admits_to_varying(text):
        yield from _true_for_some(context, nodes, path, typed, list(_amounts(context, nodes)))


def _follows(context: LintContext, nodes: list[Node], number: int) -> bool:
    """Say whether a number is a contest's prize, or what an amount with a `per` may come to."""

    def pays(payment: e.Effect) -> Collection[int]:
        if isinstance(payment, e.CounterTransfer):
            return [payment.counter.count]
        return payment.amount.pays.values() if isinstance(payment, e.Transfer) else ()

    for _, _, effect, _ in nodes:
        if isinstance(effect, e.Compete):
            prizes = context.contests.get(effect.contest, ())
            if any(number in pays(prize) for prize in prizes):
                return True
        elif isinstance(effect, e.Per):
            each = pays(effect.each)
            if number not in each and any(n and number % n == 0 for n in each):
                return True
    return False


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


def _amounts(context: LintContext, nodes: list[Node]) -> Iterator[_Amount]:
    for node in nodes:
        key, unit, effect = node.form.key, node.form.unit, node.effect
        effect = effect.each if isinstance(effect, e.Per) else effect
        if unit:
            yield _Amount(key, unit, {n: effect_values([node], n)[key][0] for n in context.players})
        elif isinstance(effect, e.PercentTransfer):
            yield _Amount(key, PERCENT, dict.fromkeys(context.players, effect.percent))
        elif isinstance(effect, e.CounterTransfer):
            id, count = effect.counter.id, effect.counter.count
            yield _Amount(key, counter_unit(id), dict.fromkeys(context.players, count))


def _typed_note(
    context: LintContext, nodes: list[Node], note: str, path: KeyPath
) -> Iterator[Finding]:
    """A note may speak of other things, so only a number in the unit of an effect counts."""
    nouns, every = nouns_of(context), list(_amounts(context, nodes))
    spoken_for: set[tuple[str | None, int]] = set(_thresholds(context, nodes))
    spoken_for |= {(fact.unit, n) for fact, said in game_facts(note, nouns).items() for n in said}
    for unit, numbers in amounts_in(note, nouns).items():
        amounts = [amount for amount in every if amount.unit == unit]
        paid = {value for amount in amounts for value in amount.by_players.values()}
        typed = [
            n for n in numbers if (unit, n) not in spoken_for and not _follows(context, nodes, n)
        ]
        if paid and typed and paid.isdisjoint(numbers):
            yield _unmatched(path, typed, _placeholder_hint(context, nodes, amounts))
        elif not admits_to_varying(note) and len(paid.intersection(numbers_in(note))) == 1:
            yield from _true_for_some(context, nodes, path, typed, amounts)


def _thresholds(context: LintContext, nodes: list[Node]) -> Iterator[tuple[str, int]]:
    """Yield the unit and number of what a player must hold, or may hold at most."""
    tests = [test for node in nodes if isinstance(node.effect, e.If) for test in node.effect.tests]
    wanted = [*context.goals.items(), *((t.of, t.count) for t in tests if isinstance(t, Has))]
    wanted += [(id, most) for id, _, _, most in context.counters.values() if most is not None]
    return ((counter_unit(id), count) for id, count in wanted)


def _true_for_some(
    context: LintContext,
    nodes: list[Node],
    path: KeyPath,
    typed: Sequence[int],
    amounts: Sequence[_Amount],
) -> Iterator[Finding]:
    """Find a number that stands alone for an amount which varies with the players."""
    for number in typed:
        meant = [amount for amount in amounts if number in amount.by_players.values()]
        false_for = [n for n in context.players if all(a.by_players[n] != number for a in meant)]
        others = {amount.by_players[n] for amount in meant for n in false_for}
        if others and others.isdisjoint(typed):
            players = false_for[-1]
            instead = f"{meant[0].by_players[players]} with {counted(players, 'player')}"
            message = f"{owner(path)} says {number}, but the amount is {instead}."
            hint = _placeholder_hint(context, nodes, meant)
            yield Finding("typed-number", path, message, hint, "warning")


def _unmatched(path: KeyPath, wrong: Sequence[int], hint: str | None) -> Finding:
    message = f"{owner(path)} says {listing(wrong, most=5)}, which matches none of its effects."
    return Finding("typed-number", path, message, hint, "warning")


def _placeholder_hint(
    context: LintContext, nodes: list[Node], meant: Sequence[_Amount] = ()
) -> str | None:
    """Offer the placeholders of the amounts meant, or else all, unless they are ambiguous."""
    by_count = [effect_values(nodes, n) for n in context.players]
    fits = []
    for name, values in tile_values(context, nodes).items():
        if len(values) == 1 and (not meant or any(amount.key == name for amount in meant)):
            each = [str(found[name][0]) for found in by_count] or [str(values[0])]
            fits.append(f"{{{name}}} gives {' / '.join(each) if len(set(each)) > 1 else each[0]}")
    return f"A placeholder cannot drift: {listing(fits)}." if fits else None


def _typed_facts(context: LintContext, text: str, path: KeyPath) -> Iterator[Finding]:
    if not numbers_in(text):
        return
    values = game_values(context.written, 2)
    known = _known_facts(context, values)
    for fact, typed in game_facts(text, nouns_of(context)).items():
        if fact not in known:
            continue
        value, placeholder = known[fact]
        # People count Start and Finish among the spaces, or leave them out.
        true = {value, values.get("board.total") if fact.name == "board.size" else None}
        if true.isdisjoint(typed):
            message = f"{owner(path)} says {listing(typed, most=5)}, but the rules have {value}."
            hint = placeholder and f"A placeholder cannot drift: {{{placeholder}}} gives {value}."
            yield Finding("typed-number", path, message, hint, "warning")


def _known_facts(
    context: LintContext, values: Mapping[str, object]
) -> dict[Fact, tuple[object, str | None]]:
    """Return each fact's value, and its placeholder if it has one."""
    names = {Fact(name): name for name in values}
    names[Fact("starting", COIN)] = "coins.starting"
    names[Fact("coins.start_bonus", COIN)] = "coins.start_bonus"
    names |= {Fact("goal", counter_unit(id)): "play.goal" for id in context.goals}
    known: dict[Fact, tuple[object, str | None]] = {
        fact: (values[name], name) for fact, name in names.items() if name in values
    }
    for id, counter in context.counters.items():
        known[Fact("starting", counter_unit(id))] = counter.starting, None
    return known
