"""Which decks and wheels there are, which cards and wedges they hold, and how likely each is."""

from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import chain
from typing import NamedTuple

from rulesc.diff.deferred import (
    named,
    of_game,
    quoted,
    said,
    written,
)
from rulesc.diff.describe import labelled_rule, nested, rule
from rulesc.diff.kind import Kind, announced_if
from rulesc.diff.matching import D, Matched, Matching, as_held, contents, renamed
from rulesc.diff.pairing import Pairing
from rulesc.model.change import Change, Consequence, Deferred
from rulesc.model.game import Deck, Game, Wheel
from rulesc.model.language import Language, TextKind
from rulesc.words.chances import chances, odds, percent
from rulesc.words.names import Holder
from rulesc.words.phrases import changes as ph
from rulesc.words.phrases.variants import CARD_COPIES
from rulesc.words.terms import shuffle_sentence


class Kinds(NamedTuple):
    """The changes that decks and wheels have in common."""

    noun: str
    name_kind: TextKind
    holds: Holder
    added: Kind
    removed: Kind
    new_id: Kind
    renamed: Kind
    order: Kind
    one_added: Kind
    one_removed: Kind
    one_new_id: Kind
    inner_order: Kind


DECKS = Kinds(
    "deck",
    "deck-name",
    "card",
    Kind("deck-added", "minor", ph.DECK_ADDED),
    Kind("deck-removed", "minor", ph.DECK_REMOVED),
    Kind("deck-id", "minor", 'The deck {name} has the id "{new}" (was "{old}").'),
    Kind("deck-renamed", "patch", ph.DECK_RENAMED),
    Kind("deck-order", "patch", "The decks are listed in another order."),
    Kind("card-added", "minor", ph.CARD_ADDED),
    Kind("card-removed", "minor", ph.CARD_REMOVED),
    Kind("card-id", "minor", 'The card {name} has the id "{new}" (was "{old}").'),
    Kind("card-order", "patch", "{holder}: the cards are listed in another order."),
)
WHEELS = Kinds(
    "wheel",
    "wheel-name",
    "wedge",
    Kind("wheel-added", "minor", ph.WHEEL_ADDED),
    Kind("wheel-removed", "minor", ph.WHEEL_REMOVED),
    Kind("wheel-id", "minor", 'The wheel {name} has the id "{new}" (was "{old}").'),
    Kind("wheel-renamed", "patch", ph.RENAMED),
    Kind("wheel-order", "patch", "The wheels are listed in another order."),
    Kind("wedge-added", "minor", ph.WEDGE_ADDED),
    Kind("wedge-removed", "minor", ph.WEDGE_REMOVED),
    Kind("wedge-id", "minor", 'The wedge {name} has the id "{new}" (was "{old}").'),
    Kind("wedge-order", "patch", "{holder}: the wedges are in another order."),
)
CARD_NAME = Kind("card-name", "patch", ph.CARD_NAME)
COPIES = Kind("card-copies", "minor", ph.COPIES)
RUNS_DOWN = Kind("deck-shuffle", "minor", ph.RUNS_DOWN)
STAYS_FULL = RUNS_DOWN._replace(wording=ph.STAYS_FULL)
SHUFFLE_STATED = Kind(
    "deck-shuffle-stated", "patch", "{deck}: shuffle is written differently, but is the same."
)
CHANCES = Kind("wedge-chances", "minor", ph.CHANCES)
WEIGHTS = Kind("wedge-weights", "patch", "{holder} has other weights, but the same chances.")


State = Callable[[str], Consequence]
"""States a card or a wedge, given its id."""
Rules = Callable[[Game, D], State]
Which = Callable[[str], list[Consequence]]


def changes(matching: Matching) -> Iterator[Change]:
    yield from _holders(matching, DECKS, matching.decks, _card_rules, _deck)
    yield from _holders(matching, WHEELS, matching.wheels, _wedge_rules, _chances)


def _holders(
    matching: Matching,
    kinds: Kinds,
    matched: Matched[D],
    rules: Rules[D],
    edits: Callable[[D, D, Pairing[str], Which], Iterator[Change]],
) -> Iterator[Change]:
    old, new, own = matched.old, matched.new, matched.own
    for id in own.added:
        holder: D = new[id]
        held = map(rules(matching.new, holder), contents(holder))
        stated = chain(held, _shuffling(matching.new, holder))
        added = kinds.added(stated, name=written(kinds.name_kind, new[id].name))
        yield from announced_if(id not in matched.unused, [added])
    for id in own.removed:
        removed = kinds.removed(name=written(kinds.name_kind, old[id].name))
        yield from announced_if((kinds.noun, id) not in matching.was_unused, [removed])
    yield from (kinds.new_id(name=new[b].name, old=a, new=b) for a, b in renamed(own))
    if own.is_reordered(new):
        yield kinds.order()
    for a, b in own.kept.items():
        both = old[a], new[b], matched.inner[a]
        which = _among_namesakes(matching.new, new[b], rules)
        found = chain(_held(matching, kinds, *both, rules), edits(*both, which))
        yield from announced_if(b not in matched.unused, found)


def _among_namesakes(game: Game, holder: D, rules: Rules[D]) -> Which:
    """Only its rule tells a card or a wedge from another of its name."""
    held = contents(holder)
    names = Counter(each.name for each in held.values())
    state = rules(game, holder) if len(names) < len(held) else None
    return lambda id: [state(id)] if state and names[held[id].name] > 1 else []


def _shuffling(game: Game, holder: Deck | Wheel) -> list[Consequence]:
    if isinstance(holder, Deck) and holder.shuffle:
        return [of_game(shuffle_sentence, game, holder)]
    return []


def _held(
    matching: Matching, kinds: Kinds, old: D, new: D, inner: Pairing[str], rules: Rules[D]
) -> Iterator[Change]:
    holder, before, after = written(kinds.name_kind, new.name), contents(old), contents(new)
    was, now = rules(matching.old, old), rules(matching.new, new)
    if old.name != new.name:
        yield kinds.renamed(old=quoted(kinds.name_kind, old.name), name=holder)
    for one in inner.added:
        yield kinds.one_added([now(one)], holder=holder, name=named(after[one], kinds.holds))
    names = {each.name for each in after.values()}
    for one in inner.removed:
        # Only its rule tells it from a namesake that stays.
        which = [was(one)] if before[one].name in names else []
        yield kinds.one_removed(which, holder=holder, name=named(before[one], kinds.holds))
    yield from (kinds.one_new_id(name=after[b].name, old=a, new=b) for a, b in renamed(inner))
    if inner.is_reordered(after):
        yield kinds.inner_order(holder=holder)


def _deck(old: Deck, new: Deck, cards: Pairing[str], which: Which) -> Iterator[Change]:
    deck = written("deck-name", new.name)
    if old.card_name != new.card_name:
        yield CARD_NAME(deck=deck, old_noun=old.card_name, new_noun=new.card_name)
    before, after = contents(old), contents(new)
    for a, b in cards.kept.items():
        if before[a].copies != after[b].copies:
            name = named(after[b], "card")
            yield COPIES(which(b), deck=deck, name=name, old=before[a].copies, n=after[b].copies)
    if old.shuffle != new.shuffle:
        if "when_empty" in (old.shuffle, new.shuffle):
            yield (RUNS_DOWN if new.shuffle == "when_empty" else STAYS_FULL)(deck=deck)
        else:
            yield SHUFFLE_STATED(deck=deck)


def _chances(old: Wheel, new: Wheel, wedges: Pairing[str], which: Which) -> Iterator[Change]:
    before, after, was, now = contents(old), contents(new), chances(old), chances(new)
    kept, holder = wedges.kept.items(), written("wheel-name", new.name)
    lines = []
    for a, b in kept:
        if was[a] != now[b]:
            change = Deferred(_chance, was[a], now[b])
            line = said(ph.LABELLED, label=named(after[b], "wedge"), change=change)
            lines.append(nested(line, which(b)))
    if lines:
        yield CHANCES(lines, holder=holder)
    elif any(before[a].weight != after[b].weight for a, b in kept):
        yield WEIGHTS(holder=holder)


def _chance(language: Language, old: Fraction, new: Fraction) -> str:
    shown = odds if percent(old) == percent(new) else percent
    return language.say(ph.WITH_OLD, old=shown(old, language), new=shown(new, language))


def _card_rules(game: Game, deck: Deck) -> State:
    cards = contents(deck)

    def state(id: str) -> Consequence:
        card, name = cards[id], named(cards[id], "card")
        label = said(CARD_COPIES, card.copies, name=name) if card.copies > 1 else name
        return labelled_rule(label, of_game(rule, game, as_held(card, deck), "card"))

    return state


def _wedge_rules(game: Game, wheel: Wheel) -> State:
    wedges, chance = contents(wheel), chances(wheel)

    def state(id: str) -> Consequence:
        share = Deferred(lambda language: percent(chance[id], language))
        label = said(ph.WEDGE, name=named(wedges[id], "wedge"), chance=share)
        return labelled_rule(label, of_game(rule, game, wedges[id], "wedge"))

    return state
