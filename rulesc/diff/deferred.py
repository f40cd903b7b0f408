"""The arguments of a change. Each is worded once a language is known."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from rulesc.model.change import Deferred, Words, worded
from rulesc.model.game import Game, Tile
from rulesc.model.language import Language, Phrase, Quantity, TextKind
from rulesc.words.names import KINDS, Holder, place, space_name
from rulesc.words.phrases import changes as ph


def said(phrase: Phrase, n: Quantity = None, /, **values: object) -> Deferred[str]:
    return Deferred(_say, phrase, n, **values)


def _say(language: Language, phrase: Phrase, n: Quantity, /, **values: object) -> str:
    return language.say(phrase, n, **values)


def number(n: int) -> Deferred[str]:
    return Deferred(lambda language: language.number(n))


def written(kind: TextKind, text: str) -> Deferred[str]:
    return Deferred(lambda language: language.written(kind, text))


def quoted(kind: TextKind, text: str) -> Deferred[str]:
    return said(ph.QUOTED, text=written(kind, text.strip()))


def named(tile: Tile, holder: Holder = "tile") -> Deferred[str] | None:
    return written(KINDS[holder]["name"], tile.name) if tile.name else None


def listed(join: Callable[[Language, list[str]], str], items: Iterable[Words]) -> Deferred[str]:
    """`join` is such as `grammar.all_of`."""
    held = tuple(items)
    return Deferred(lambda language: join(language, [worded(item, language) for item in held]))


def of_game(word: Callable[..., str], game: Game, *args: object) -> Deferred[str]:
    """`word` takes a game, and makes new sentences in that game's language."""
    return Deferred(lambda language: word(speaking(game, language), *args))


def speaking(game: Game, language: Language) -> Game:
    """Its stored sentences stay as they are, since no change reads them."""
    return game if game.language is language else replace(game, language=language)


def space_label(game: Game, space: int) -> Deferred[str]:
    return of_game(lambda game: place(game.language, space_name(game, space), [space]), game)
