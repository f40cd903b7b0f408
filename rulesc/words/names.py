"""What a game's tiles, decks and spaces are called, in its language."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from rulesc.model.board import Marker
from rulesc.model.game import Contest, Deck, Game, Tile
from rulesc.model.language import Language, Phrase, TextKind
from rulesc.text import ENGLISH_STARTS
from rulesc.words.grammar import all_of, say, with_commas
from rulesc.words.phrases import rules as ph
from rulesc.words.phrases.playtest import HELD_IN

Holder: TypeAlias = Literal["tile", "card", "wedge"]

KINDS: dict[Holder, dict[str, TextKind]] = {
    "tile": {"name": "tile-name", "text": "tile-text", "note": "tile-note"},
    "card": {"name": "card-name", "text": "card-text", "note": "card-note"},
    "wedge": {"name": "wedge-name", "text": "wedge-text", "note": "wedge-note"},
}

# A longer name would bury the rule that mentions it.
_LONGEST_NAME = 60
_MOST_PLACES = 8


def name_of(game: Game, tile: Tile, holder: Holder = "tile") -> str | None:
    return tile.name and game.language.written(KINDS[holder]["name"], tile.name)


def deck_name(game: Game, deck: Deck) -> str:
    return game.language.written("deck-name", deck.name)


def marker_name(game: Game, id: str) -> str:
    return _told_apart(game, "marker-name", id, game.markers)


def marker_in_a_clause(game: Game, id: str) -> str:
    return re.sub(f"^({ENGLISH_STARTS}?)The ", r"\1the ", marker_name(game, id))


def contest_name(game: Game, id: str) -> str:
    return _told_apart(game, "contest-name", id, game.contests)


def _told_apart(game: Game, kind: TextKind, id: str, among: Mapping[str, Marker | Contest]) -> str:
    name = game.language.written(kind, among[id].name)
    is_unique = sum(other.name == among[id].name for other in among.values()) == 1
    return name if is_unique else say(game, HELD_IN, name=name, holder=id)


def game_name(game: Game) -> str:
    return game.language.written("game-name", game.name)


def game_title(game: Game) -> str:
    if game.title == game.name:
        return game_name(game)
    return game.language.written("game-title", game.title)


def space_name(game: Game, number: int) -> str | None:
    space = game.spaces.get(number)
    if space and space.tile and space.tile.name:
        return name_of(game, space.tile)
    if number == game.board.start:
        return say(game, ph.START_NAME)
    return say(game, ph.FINISH_NAME) if number == game.board.finish else None


def at_space(game: Game, space: int, start: Phrase, named: Phrase, numbered: Phrase) -> str:
    """Fill in whichever of three phrases fits a space."""
    if space == game.board.start:
        return say(game, start)
    name = space_name(game, space)
    return say(
        game, named if name and len(name) <= _LONGEST_NAME else numbered, number=space, name=name
    )


def place(
    language: Language, name: str | None, spaces: Sequence[int], most: int = _MOST_PLACES
) -> str:
    """Name a tile as designers do: "Prize (7, 25)", or without a name, "Space 7"."""
    few = len(spaces) <= most
    numbers = with_commas(language, spaces) if few else all_of(language, spaces, most)
    phrase = ph.UNNAMED_PLACE if not name else ph.PLACE if spaces else ph.NO_PLACE
    return language.say(phrase, name=name, numbers=numbers)


def unplayed_texts(game: Game) -> list[str]:
    """Label what no analysis can play: rules that stand only in words, or in the app."""
    language = game.language
    places: dict[tuple[str | int, str | None], list[int]] = defaultdict(list)
    for number, tile, _ in game.spaces.values():
        if tile and tile.is_unplayed:
            places[tile.id or number, name_of(game, tile)].append(number)
    labels = [place(language, name, numbers) for (_, name), numbers in places.items()]
    for deck in game.decks.values():
        cards = (name_of(game, card, "card") for card in deck.cards if card.is_unplayed)
        labels += [language.say(HELD_IN, name=name, holder=deck_name(game, deck)) for name in cards]
    for wheel in game.wheels.values():
        holder = language.written("wheel-name", wheel.name)
        wedges = (name_of(game, wedge, "wedge") for wedge in wheel.wedges if wedge.is_unplayed)
        labels += [language.say(HELD_IN, name=name, holder=holder) for name in wedges]
    return labels
