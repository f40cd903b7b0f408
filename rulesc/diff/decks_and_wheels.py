"""Which decks and wheels there are, which cards and wedges they hold, and how likely each is."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from rulesc.diff.chain import chain_changes
from rulesc.diff.describe import as_lines, rule
from rulesc.diff.kind import Kind, in_quotes
from rulesc.diff.matching import D, Matched, Matching, contents, renamed
from rulesc.diff.pairing import Pairing
from rulesc.model.change import Change
from rulesc.model.game import Deck, Game, Wheel
from rulesc.words.chances import chances, odds, percent


class Kinds(NamedTuple):
    """The changes that decks and wheels have in common."""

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
    Kind("deck-added", "minor", "There is a new deck, {name}."),
    Kind("deck-removed", "minor", "The deck {name} is gone."),
    Kind("deck-id", "minor", 'The deck {name} has the id "{new}" (was "{old}").', False),
    Kind("deck-renamed", "patch", "The deck {new} is renamed: it was {old}."),
    Kind("deck-order", "patch", "The decks are listed in another order.", False),
    Kind("card-added", "minor", "{within}: there is a new card, {name}."),
    Kind("card-removed", "minor", "{within}: the card {name} is gone."),
    Kind("card-id", "minor", 'The card {name} has the id "{new}" (was "{old}").', False),
    Kind("card-order", "patch", "{within}: the cards are listed in another order.", False),
)
WHEELS = Kinds(
    Kind("wheel-added", "minor", "There is a new wheel, {name}."),
    Kind("wheel-removed", "minor", "The wheel {name} is gone."),
    Kind("wheel-id", "minor", 'The wheel {name} has the id "{new}" (was "{old}").', False),
    Kind("wheel-renamed", "patch", "{new} is renamed: it was {old}."),
    Kind("wheel-order", "patch", "The wheels are listed in another order.", False),
    Kind("wedge-added", "minor", "{within}: there is a new wedge, {name}."),
    Kind("wedge-removed", "minor", "{within}: the wedge {name} is gone."),
    Kind("wedge-id", "minor", 'The wedge {name} has the id "{new}" (was "{old}").', False),
    Kind("wedge-order", "patch", "{within}: the wedges are in another order.", False),
)
CARD_NAME = Kind("card-name", "patch", "One card of {deck} is called {new} (was {old}).")
COPIES = Kind("card-copies", "minor", "{deck}: the deck holds {new} of {name} (was {old}).")
RUNS_DOWN = Kind("deck-shuffle", "minor", "{deck}: a drawn card now stays out until none is left.")
STAYS_FULL = RUNS_DOWN._replace(wording="{deck}: a drawn card no longer stays out of the deck.")
SHUFFLE_STATED = Kind(
    "deck-shuffle-stated",
    "patch",
    "{deck}: shuffle is written differently, but is the same.",
    False,
)
CHANCES = Kind("wedge-chances", "minor", "{wheel}: the chances change.")
WEIGHTS = Kind(
    "wedge-weights", "patch", "{wheel} has other weights, but the same chances.", for_players=False
)

_CARD = "{name}: {rule}"
_CARDS = "{name} ({copies} copies): {rule}"
_WEDGE = "{name} ({chance} chance): {rule}"
_CHANCE = "{name}: {new} (was {old})"


def changes(matching: Matching) -> Iterator[Change]:
    old, new, decks, wheels = matching.old, matching.new, matching.decks, matching.wheels
    yield from _in_common(DECKS, decks, lambda deck: _card_rules(new, deck))
    for a, b in decks.own.kept.items():
        yield from _deck(old.decks[a], new.decks[b], decks.inner[a])
        yield from chain_changes(
            new.decks[b].name, old.decks[a].chain, new.decks[b].chain, new.play.chain
        )
    yield from _in_common(WHEELS, wheels, lambda wheel: _wedge_rules(new, wheel))
    for a, b in wheels.own.kept.items():
        yield from _chances(old.wheels[a], new.wheels[b], wheels.inner[a])


def _in_common(
    kinds: Kinds, matched: Matched[D], rules: Callable[[D], Callable[[str], list[str]]]
) -> Iterator[Change]:
    """`rules` gives, for a deck or wheel, the way to state one of its cards or wedges."""
    old, new, own = matched.old, matched.new, matched.own
    for id in own.added:
        stated = map(rules(new[id]), contents(new[id]))
        yield kinds.added((line for lines in stated for line in lines), name=new[id].name)
    yield from (kinds.removed(name=old[id].name) for id in own.removed)
    yield from (kinds.new_id(name=new[b].name, old=a, new=b) for a, b in renamed(own))
    if own.is_reordered(new):
        yield kinds.order()
    for id, new_id in own.kept.items():
        within, inner, state = new[new_id].name, matched.inner[id], rules(new[new_id])
        before, after = contents(old[id]), contents(new[new_id])
        if old[id].name != within:
            yield kinds.renamed(old=in_quotes(old[id].name), new=within)
        for one in inner.added:
            yield kinds.one_added(state(one), within=within, name=after[one].name)
        for one in inner.removed:
            yield kinds.one_removed(within=within, name=before[one].name)
        yield from (kinds.one_new_id(name=after[b].name, old=a, new=b) for a, b in renamed(inner))
        if inner.is_reordered(after):
            yield kinds.inner_order(within=within)


def _deck(old: Deck, new: Deck, cards: Pairing[str]) -> Iterator[Change]:
    if old.card_name != new.card_name:
        yield CARD_NAME(deck=new.name, old=in_quotes(old.card_name), new=in_quotes(new.card_name))
    before, after = contents(old), contents(new)
    for a, b in cards.kept.items():
        if before[a].copies != after[b].copies:
            yield COPIES(
                deck=new.name, name=after[b].name, old=before[a].copies, new=after[b].copies
            )
    if old.shuffle != new.shuffle:
        if "when_empty" in (old.shuffle, new.shuffle):
            yield (RUNS_DOWN if new.shuffle == "when_empty" else STAYS_FULL)(deck=new.name)
        else:
            yield SHUFFLE_STATED(deck=new.name)


def _chances(old: Wheel, new: Wheel, wedges: Pairing[str]) -> Iterator[Change]:
    before, after, was, now = contents(old), contents(new), chances(old), chances(new)
    kept = wedges.kept.items()
    if lines := [_chance(after[b].name, was[a], now[b]) for a, b in kept if was[a] != now[b]]:
        yield CHANCES(lines, wheel=new.name)
    elif any(before[a].weight != after[b].weight for a, b in kept):
        yield WEIGHTS(wheel=new.name)


def _chance(name: str | None, old: Fraction, new: Fraction) -> str:
    shown = odds if percent(old) == percent(new) else percent
    return _CHANCE.format(name=name, old=shown(old), new=shown(new))


def _card_rules(game: Game, deck: Deck) -> Callable[[str], list[str]]:
    cards = contents(deck)

    def state(id: str) -> list[str]:
        card = cards[id]
        phrase = _CARDS if card.copies > 1 else _CARD
        said = rule(game, card, on_card=True)
        return as_lines(phrase.format(name=card.name, copies=card.copies, rule=said))

    return state


def _wedge_rules(game: Game, wheel: Wheel) -> Callable[[str], list[str]]:
    wedges, chance = contents(wheel), chances(wheel)

    def state(id: str) -> list[str]:
        said = rule(game, wedges[id])
        return as_lines(_WEDGE.format(name=wedges[id].name, chance=percent(chance[id]), rule=said))

    return state
