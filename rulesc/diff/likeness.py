"""What shows two things to be one, whatever their ids."""

from collections import defaultdict
from collections.abc import Hashable

from rulesc.diff.effects import as_listed
from rulesc.model.effects import CounterTransfer, unmultiplied, walk
from rulesc.model.game import Counter, Deck, Game, Tile, Wheel


def look(tile: Tile) -> Hashable:
    """Return all that players can tell of a tile, a card or a wedge."""
    words = tile.text, tile.note, tile.tags
    return _name_and_rule(tile), words, tile.chain, tile.copies, tile.weight


def holder_look(holder: Deck | Wheel) -> Hashable:
    held = holder.cards if isinstance(holder, Deck) else holder.wedges
    return holder.name, frozenset(map(_name_and_rule, held))


def counter_look(counter: Counter) -> Hashable:
    return counter.noun, counter.starting, counter.max


def counter_uses(game: Game) -> dict[str, list[Hashable]]:
    """Return where each counter changes hands, and how."""
    uses: dict[str, list[Hashable]] = defaultdict(list)
    rules = [(tile.name, tile.effects + tile.on_pass) for tile in game.holders()]
    prizes = [(contest.name, contest.prizes) for contest in game.contests.values()]
    for name, effects in (*rules, (None, game.play.turn + game.play.round_end), *prizes):
        for effect in map(unmultiplied, walk(effects)):
            if isinstance(effect, CounterTransfer):
                uses[effect.counter.id].append((name, effect.verb))
    return dict(uses)


def _name_and_rule(tile: Tile) -> Hashable:
    return tile.name, as_listed(tile.effects), as_listed(tile.on_pass)


SAME_TILE = (look, _name_and_rule)
LIKE_TILE = (
    lambda tile: tile.name,
    lambda tile: repr((tile.effects, tile.on_pass)) if tile.effects or tile.on_pass else tile.text,
)
LIKE_COUNTER = (
    lambda counter: counter.noun,
    lambda counter: counter.noun.one,
    lambda counter: counter.noun.many,
)
