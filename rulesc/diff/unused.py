"""The decks, wheels and dice that no match can use. Players are not told of changes to them."""

from dataclasses import replace

from rulesc.model.bundle import with_variant
from rulesc.model.effects import Draw, Effects, MoveBy, Roll, RollOnly, Spin, walk
from rulesc.model.game import Game, Tile

Unused = frozenset[tuple[str, str]]
"""Each is "deck", "wheel" or "die", with an id."""


def unused(game: Game) -> Unused:
    """Return what neither the game nor any of its variants uses."""
    found = _unused(game)
    for variant in game.variants if found else ():
        if variant.overrides is None:
            return frozenset()
        found &= _unused(with_variant(game, variant))
    return found


def in_play(game: Game, spare: Unused) -> Game:
    """Return the game without the tiles on no space, and without its spare decks and wheels."""
    return replace(
        game,
        tiles={tile.id: tile for _, tile, _ in game.spaces.values() if tile and tile.id},
        decks={id: deck for id, deck in game.decks.items() if ("deck", id) not in spare},
        wheels={id: wheel for id, wheel in game.wheels.items() if ("wheel", id) not in spare},
    )


def _unused(game: Game) -> Unused:
    """The app's own turn, and a rule that stands only in words, may use anything."""
    sections = game.page.sections if game.page else None
    if not game.play.turn or any(section.text for section in sections or ()):
        return frozenset()
    held: dict[tuple[str, str], tuple[Tile, ...]] = {("die", id): () for id in game.dice}
    held |= {("deck", id): deck.cards for id, deck in game.decks.items()}
    held |= {("wheel", id): wheel.wedges for id, wheel in game.wheels.items()}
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

    use(game.play.turn)
    while waiting and held:
        tile = waiting.pop()
        if tile.is_unplayed:
            return frozenset()
        use(tile.effects + tile.on_pass)
    return frozenset(held)
