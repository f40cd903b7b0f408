"""Phrases for a program that counts at run time: their forms, and a table to choose among them."""

from functools import lru_cache

from rulesc.model.game import Game, Json, Noun
from rulesc.model.language import Language, Phrase

_TABLED = range(200)
"""A larger number takes the form of 100 plus its last two digits, unless it is whole millions."""


def things_in(game: Game) -> list[str]:
    """Return what players can hold: `coins`, `shields`, and the id of each counter."""
    has_shields = any(effect.type == "shield" for effect in game.every_effect)
    return [
        *(["coins"] if game.coins else []),
        *(["shields"] if has_shields else []),
        *game.counters,
    ]


def counted_forms(language: Language, phrase: Phrase, noun: Noun | None = None) -> Json:
    """Return `forms`, the index of the one for each number in `table`, and that for `millions`."""
    forms, table = _forms(language, phrase, noun)
    return {"forms": list(forms), "table": list(table[:-1]), "millions": table[-1]}


@lru_cache(maxsize=1024)
def _forms(
    language: Language, phrase: Phrase, noun: Noun | None
) -> tuple[tuple[str, ...], tuple[int, ...]]:
    nouns = noun._asdict() if noun else {}
    patterns = [language.pattern(phrase, n, **nouns) for n in (*_TABLED, 1_000_000)]
    forms = tuple(dict.fromkeys(patterns))
    return forms, tuple(map(forms.index, patterns))
