"""Saying and joining phrases in a game's language."""

from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import Concatenate, ParamSpec

from rulesc.model.game import Game, Noun
from rulesc.model.language import ENGLISH, Language, Phrase, Quantity
from rulesc.text import as_english, lacks_a_phrase
from rulesc.words.nouns import COIN
from rulesc.words.phrases import rules as ph

P = ParamSpec("P")


def say(
    game: Game, phrase: Phrase, n: Quantity = None, noun: Noun | None = None, /, **values: object
) -> str:
    """Fill in a phrase. Its {one} and {many} are the game's coins, unless `noun` is given."""
    one, many = noun or game.coin_noun or COIN
    return game.language.say(phrase, n, one=one, many=many, **values)


def whole(word: Callable[Concatenate[Game, P], str]) -> Callable[Concatenate[Game, P], str]:
    """Make a sentence of several phrases all English if one of them has no translation."""

    @wraps(word)
    def worded(game: Game, /, *args: P.args, **values: P.kwargs) -> str:
        said = word(game, *args, **values)
        if game.language.tag == ENGLISH.tag or not lacks_a_phrase(said):
            return said
        return as_english(word(game.in_english, *args, **values))

    return worded


def chained(
    language: Language, items: Sequence[str], between: Phrase, last: Phrase | None = None
) -> str:
    """Join items with phrases that each take a {first} and a {second}."""
    if len(items) < 2:
        return "".join(items)
    # Halving keeps a long list from being copied once for each item.
    cut = len(items) - 1 if last else len(items) // 2
    first, second = (chained(language, part, between) for part in (items[:cut], items[cut:]))
    return language.say(last or between, first=first, second=second)


def all_of(language: Language, items: Iterable[object], most: int | None = None) -> str:
    """Return "a, b and c". Past `most` items, the rest are counted."""
    words = [str(item) for item in items]
    if most is not None and len(words) > most:
        words[most:] = [language.say(ph.MORE, len(words) - most)]
    return chained(language, words, ph.COMMA, ph.AND)


def any_of(language: Language, items: Iterable[str]) -> str:
    return chained(language, list(items), ph.COMMA, ph.OR)


def with_commas(language: Language, items: Iterable[object]) -> str:
    return chained(language, [str(item) for item in items], ph.COMMA)


def sentences(language: Language, said: Iterable[str]) -> str:
    return chained(language, list(said), ph.NEXT_SENTENCE)
