"""Which decks there are, and which cards they hold."""

from collections.abc import Iterator

from rulesc.diff.describe import rule
from rulesc.diff.kind import Kind, in_quotes
from rulesc.diff.matching import Matching, cards_of, renamed
from rulesc.model.change import Change
from rulesc.model.game import Game, Tile

DECK_ADDED = Kind("deck-added", "minor", "There is a new deck, {name}.")
DECK_REMOVED = Kind("deck-removed", "minor", "The deck {name} is gone.")
DECK_ID = Kind("deck-id", "minor", 'The deck {name} has the id "{new}" (was "{old}").', False)
DECK_RENAMED = Kind("deck-renamed", "patch", "The deck {new} is renamed: it was {old}.")
CARD_NAME = Kind("card-name", "patch", "One card of {deck} is called {new} (was {old}).")
DECK_ORDER = Kind("deck-order", "patch", "The decks are listed in another order.", False)
ADDED = Kind("card-added", "minor", "{deck}: there is a new card, {name}.")
REMOVED = Kind("card-removed", "minor", "{deck}: the card {name} is gone.")
NEW_ID = Kind("card-id", "minor", 'The card {name} has the id "{new}" (was "{old}").', False)
COPIES = Kind("card-copies", "minor", "{deck}: the deck holds {new} of {name} (was {old}).")
ORDER = Kind("card-order", "patch", "{deck}: the cards are listed in another order.", False)


def changes(matching: Matching) -> Iterator[Change]:
    old, new, decks = matching.old, matching.new, matching.decks
    for id in decks.added:
        yield DECK_ADDED(
            (_rule_of(new, card) for card in new.decks[id].cards), name=new.decks[id].name
        )
    yield from (DECK_REMOVED(name=old.decks[id].name) for id in decks.removed)
    yield from (DECK_ID(name=new.decks[b].name, old=a, new=b) for a, b in renamed(decks))
    if decks.is_reordered(new.decks):
        yield DECK_ORDER()
    for id, new_id in decks.kept.items():
        before, after = old.decks[id], new.decks[new_id]
        if before.name != after.name:
            yield DECK_RENAMED(old=in_quotes(before.name), new=after.name)
        if before.card_name != after.card_name:
            yield CARD_NAME(
                deck=after.name, old=in_quotes(before.card_name), new=in_quotes(after.card_name)
            )
        yield from _cards(matching, id, new_id)


def _cards(matching: Matching, id: str, new_id: str) -> Iterator[Change]:
    old, new = cards_of(matching.old, id), cards_of(matching.new, new_id)
    cards, deck = matching.cards[id], matching.new.decks[new_id].name
    for card in cards.added:
        yield ADDED([_rule_of(matching.new, new[card])], deck=deck, name=new[card].name)
    yield from (REMOVED(deck=deck, name=old[card].name) for card in cards.removed)
    yield from (NEW_ID(name=new[b].name, old=a, new=b) for a, b in renamed(cards))
    for a, b in cards.kept.items():
        if old[a].copies != new[b].copies:
            yield COPIES(deck=deck, name=new[b].name, old=old[a].copies, new=new[b].copies)
    if cards.is_reordered(new):
        yield ORDER(deck=deck)


def _rule_of(game: Game, card: Tile) -> str:
    copies = f" ({card.copies} copies)" if card.copies > 1 else ""
    return f"{card.name}{copies}: {rule(game, card, on_card=True)}"
