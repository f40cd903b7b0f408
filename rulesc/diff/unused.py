"""The decks, wheels, dice and contests that no match can use. Players hear nothing of them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulesc.model.bundle import with_variant
from rulesc.model.effects import (
    Compete,
    Draw,
    Effect,
    Effects,
    If,
    MoveBy,
    Per,
    Roll,
    RollOnly,
    Spin,
    walk,
)
from rulesc.model.forms import form_of
from rulesc.model.game import Game, Tile
from rulesc.model.play import AtZero

Unused = frozenset[tuple[str, str]]
"""Each is "deck", "wheel", "die" or "contest", with an id."""


def unused(game: Game) -> Unused:
    """Return what neither the game nor any of its variants uses."""
    found = _unused(game)
    for variant in game.variants if found else ():
        if variant.overrides is None:
            return frozenset()
        found &= _unused(with_variant(game, variant))
    return found


def in_play(game: Game, spare: Unused) -> Game:
    """Return the game without the tiles on no space, and without all that is spare."""
    played = replace(
        game,
        tiles={tile.id: tile for _, tile, _ in game.spaces.values() if tile and tile.id},
        decks={id: deck for id, deck in game.decks.items() if ("deck", id) not in spare},
        wheels={id: wheel for id, wheel in game.wheels.items() if ("wheel", id) not in spare},
        contests={id: each for id, each in game.contests.items() if ("contest", id) not in spare},
    )
    idle = {*_required(game.every_effect)}.difference(_required(played.all_effects()))
    return replace(played, requires=tuple(name for name in game.requires if name not in idle))


def _required(effects: Iterable[Effect]) -> Iterator[str]:
    """Yield the names in `requires` from which a page knows what it has to explain."""
    for effect in effects:
        yield form_of(effect).key
        yield f"who:{getattr(effect, 'who', None) or getattr(effect, 'party', None)}"
        if isinstance(effect, Per):
            yield f"per:{effect.per.of}"
        elif isinstance(effect, If):
            yield from (f"if:{test.key}" for test in effect.tests)


def has_an_end(game: Game) -> bool:
    """Say whether the rules that are in play state any end. Otherwise that is left to the app."""
    play = game.play
    if play.rounds or play.goal or play.at_zero == AtZero.OUT or game.board.finish:
        return True
    return not {"win", "retire"}.isdisjoint(in_play(game, _unused(game)).requires)


def _unused(game: Game) -> Unused:
    """The app's own turn, and a rule that stands only in words, may use anything."""
    sections = game.page.sections if game.page else None
    if not game.play.turn or any(section.text for section in sections or ()):
        return frozenset()
    held: dict[tuple[str, str], tuple[Tile, ...]] = {("die", id): () for id in game.dice}
    held |= {("deck", id): deck.cards for id, deck in game.decks.items()}
    held |= {("wheel", id): wheel.wedges for id, wheel in game.wheels.items()}
    held |= {("contest", id): () for id in game.contests}
    if game.play.first:
        del held["die", game.play.first.die]
    waiting = [space.tile for space in game.spaces.values() if space.tile]

    def use(effects: Effects) -> None:
        for effect in walk(effects):
            match effect:
                case Draw(id):
                    waiting.extend(held.pop(("deck", id), ()))
                case Spin(id):
                    waiting.extend(held.pop(("wheel", id), ()))
                case MoveBy(id) | Roll(id) | RollOnly(id):
                    held.pop(("die", id), None)
                case Compete(id):
                    held.pop(("contest", id), None)

    use(game.play.turn + game.play.round_end)
    while waiting and held:
        tile = waiting.pop()
        if tile.is_unplayed:
            return frozenset()
        use(tile.effects + tile.on_pass)
    return frozenset(held)
