"""What the players, places and things of a match are called."""

from dataclasses import replace

from rulesc.engine import Player
from rulesc.model.game import Game, Noun
from rulesc.model.language import ENGLISH
from rulesc.model.things import things_of
from rulesc.text import listing
from rulesc.words import names
from rulesc.words.dice import roll
from rulesc.words.names import deck_name, name_of, space_name
from rulesc.words.phrases.playtest import HELD_IN


def player_name(seat: int) -> str:
    return f"Player {seat + 1}"


def place(game: Game, number: int) -> str:
    name = space_name(game, number)
    if name and not 1 <= number <= game.board.size:
        return name
    return names.place(ENGLISH, name, [number]) if name else f"space {number}"


def wheel_name(game: Game, id: str) -> str:
    return game.language.written("wheel-name", game.wheels[id].name)


def unplayed(game: Game) -> list[str]:
    """Label the rules that stand only in words, or in the app, in the game's language."""
    language = game.language
    places: dict[tuple[str | int, str | None], list[int]] = {}
    for number, tile, _ in game.spaces.values():
        if tile and tile.is_unplayed:
            places.setdefault((tile.id or number, name_of(game, tile)), []).append(number)
    labels = [names.place(language, name, numbers) for (_, name), numbers in places.items()]
    for deck in game.decks.values():
        cards = (name_of(game, card, "card") for card in deck.cards if card.is_unplayed)
        labels += [language.say(HELD_IN, name=name, holder=deck_name(game, deck)) for name in cards]
    for id, wheel in game.wheels.items():
        wedges = (name_of(game, wedge, "wedge") for wedge in wheel.wedges if wedge.is_unplayed)
        labels += [language.say(HELD_IN, name=name, holder=wheel_name(game, id)) for name in wedges]
    return labels


def english_roll(game: Game, die: str) -> str:
    """Return how a die is rolled, for code that looks into the words."""
    return roll(replace(game, language=ENGLISH), die)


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
        for thing, count in zip(things_of(game), player.holdings, strict=True)
        if count or (thing == "coins" and game.coins)
    ]
    where = f"{'waiting on' if player.is_waiting else 'on'} {place(game, player.space)}"
    return f"{where}, with {listing(held)}" if held else where
