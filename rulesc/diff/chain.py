"""The `chain` that applies to each tile and card: its own, its deck's, or that of `play`."""

from collections.abc import Iterator
from typing import NamedTuple

from rulesc.diff.deferred import written
from rulesc.diff.kind import Kind, announced_if
from rulesc.diff.matching import Matching, Twins, contents, tile_on
from rulesc.model.change import Change, Words
from rulesc.model.game import Deck, Game, Tile
from rulesc.words.phrases import changes as ph

CHAIN = {chains: Kind("own-chain", "minor", phrase) for chains, phrase in ph.CHAIN.items()}
STATED = Kind(
    "own-chain-stated", "patch", "{label}: chain is written differently, but is the same."
)
IDLE = Kind("own-chain-no-effect", "patch", "{label}: chain changes, but no move follows it.")


class _Chains(NamedTuple):
    """What applies before and after, and whether there is a move for it to apply to."""

    before: bool
    after: bool
    moved: bool
    moves: bool

    @property
    def flips(self) -> bool:
        return self.before != self.after and self.moved and self.moves


def changes(matching: Matching) -> Iterator[Change]:
    for twins in matching.twins:
        if twins.holder == "tile" and twins.old.chain != twins.new.chain:
            change = _change(twins.label, _chains(matching, twins))
            yield change if twins.is_in_play else change.unannounced()
    for a, b in matching.decks.own.kept.items():
        yield from announced_if(b not in matching.decks.unused, _deck(matching, a))


def default_is_felt(matching: Matching) -> bool:
    """Say whether a new `play.chain` applies to any move that went otherwise before."""
    old, new, decks = matching.old, matching.new, matching.decks
    sources = {matching.new_number(a): a for a in old.spaces}
    inheriting: list[tuple[Tile, Tile | None, Deck | None]] = [
        (tile_on(new, b), tile_on(old, sources[b]) if b in sources else None, None)
        for b in new.spaces
    ]
    earlier = {
        (new_id, decks.inner[id].kept.get(card_id)): (card, old.decks[id])
        for id, new_id in decks.own.kept.items()
        for card_id, card in contents(old.decks[id]).items()
    }
    for deck in new.decks.values():
        if deck.chain is None and deck.id not in decks.unused:
            for card in deck.cards:
                was, was_in = earlier.get((deck.id, card.id), (None, None))
                inheriting.append((card, was, was_in))
    return any(
        was is None or _applies(old, was, deck) != new.play.chain
        for tile, was, deck in inheriting
        if tile.chain is None and _may_move(new, tile)
    )


def _may_move(game: Game, tile: Tile) -> bool:
    """A rule that stands only in words, or in the app, may move a piece too."""
    return tile.is_unplayed or game.own_a_move([tile])


def _deck(matching: Matching, id: str) -> Iterator[Change]:
    """The deck speaks for its cards only where that is true of all that move."""
    old, new = matching.old.decks[id], matching.new.decks[matching.decks.own.kept[id]]
    if {old.chain, new.chain, *(card.chain for card in old.cards + new.cards)} == {None}:
        return
    cards = [(twins, _chains(matching, twins, old, new)) for twins in matching.decks.twins_in(id)]
    own = [(twins, chains) for twins, chains in cards if twins.old.chain != twins.new.chain]
    if old.chain != new.chain:
        label = written("deck-name", new.name)
        before, after = _applies(matching.old, old), _applies(matching.new, new)
        kept = [chains for _, chains in cards if chains.moved and chains.moves]
        movers = [card for card in new.cards if _may_move(matching.new, card)]
        is_uniform = all(_applies(matching.new, card, new) == after for card in movers)
        if before != after and is_uniform and all(chains.flips for chains in kept):
            yield _change(label, _Chains(before, after, bool(kept), bool(movers)))
            own = [(twins, chains) for twins, chains in own if not chains.flips]
        elif any(chains.flips for chains in kept):
            own = [(t, chains) for t, chains in cards if chains.flips or t.old.chain != t.new.chain]
        else:
            yield STATED(label=label)
    yield from (_change(twins.label, chains) for twins, chains in own)


def _change(label: Words, chains: _Chains) -> Change:
    if chains.before == chains.after:
        return STATED(label=label)
    if not chains.moves:
        return IDLE(label=label)
    change = CHAIN[chains.after](label=label)
    # A first move is announced as a new rule.
    return change if chains.moved else change.unannounced()


def _chains(
    matching: Matching, twins: Twins, old_deck: Deck | None = None, new_deck: Deck | None = None
) -> _Chains:
    old, new = matching.old, matching.new
    return _Chains(
        _applies(old, twins.old, old_deck),
        _applies(new, twins.new, new_deck),
        _may_move(old, twins.old),
        _may_move(new, twins.new),
    )


def _applies(game: Game, *nearest_first: Tile | Deck | None) -> bool:
    stated = (each.chain for each in nearest_first if each and each.chain is not None)
    return next(stated, game.play.chain)
