"""What the players, places and things of a match are called."""

from rulesc.engine.assemble import things_of
from rulesc.engine.state import Player
from rulesc.model.game import Game, Noun
from rulesc.text import listing, place_label
from rulesc.words.names import space_name


def player_name(seat: int) -> str:
    return f"Player {seat + 1}"


def place(game: Game, number: int) -> str:
    name = space_name(game, number)
    if name and not 1 <= number <= game.board.size:
        return name
    return place_label(name, [number]) if name else f"space {number}"


def noun(game: Game, thing: str) -> Noun:
    """`thing` is `coins`, `shields` or a counter's id."""
    if thing == "coins":
        return game.coin_noun or Noun("coin", "coins")
    return Noun("shield", "shields") if thing == "shields" else game.counters[thing].noun


def amount(game: Game, thing: str, count: int) -> str:
    return so_many(count, *noun(game, thing))


def so_many(count: int, one: str, many: str) -> str:
    return f"{count:,} {one if count == 1 else many}"


def standing(game: Game, player: Player) -> str:
    """Return "on Tax (15), with 40 coins and 1 shield"."""
    if player.is_out:
        return "out"
    held = [
        amount(game, thing, count)
        for thing, count in zip(things_of(game), player.holds, strict=True)
        if count or (thing == "coins" and game.coins)
    ]
    where = f"{'waiting on' if player.is_waiting else 'on'} {place(game, player.space)}"
    return f"{where}, with {listing(held)}" if held else where
