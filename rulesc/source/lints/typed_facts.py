"""Numbers in prose that plainly state a fact of the rules. Any other number is left alone."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from rulesc.model.forms import FORMS
from rulesc.words.placeholders import without_placeholders

NUMBER = r"(?<![\w.])(?:[0-9]{1,3}(?:,[0-9]{3}){1,5}|[0-9]{1,18})(?!\w)"

# How each placeholder's value is usually typed out. "#" is the number, and "N" any other.
_GAME_FACTS = {
    "coins.starting": (
        "(?:starts?|begins?)(?: the game| the match| out| off)? with # coins?",
        "starting coins(?: are|:)? #",
        "# starting coins",
    ),
    "coins.start_bonus": (
        "start bonus(?: is| of| pays|:)? #",
        "pass(?:es|ing)? (?:the )?start,? (?:you )?(?:gives|grants|pays|earns|gain|collect) #",
        "# coins? (?:for passing|(?:when|whenever|each time) you pass) (?:the )?start",
    ),
    "play.rounds": (
        "(?:game|match) (?:lasts|has|ends after|is over after|is played over) # rounds?",
    ),
    "play.wins_needed": ("first (?:player )?to win # games?", "first wins # games?"),
    "board.size": ("(?:board|ring|track) (?:has|of|is) # spaces?",),
    "session_minutes": ("session (?:is|lasts|takes) # minutes?",),
    "players.min": ("(?:game|is) for # ?(?:to|-|\u2013) ?N players",),
    "players.max": ("(?:game|is) for (?:up to |N ?(?:to|-|\u2013) ?)# players",),
}
# The effects that a number with this unit, on a tile or card, would be about.
_UNITS = {
    form.unit: tuple(other.key for other in FORMS if other.unit == form.unit)
    for form in FORMS
    if form.unit
}
_EFFECT_FACTS = {unit: (f"# {unit}s?",) for unit in _UNITS}


@lru_cache(maxsize=256)
def game_facts(text: str) -> Mapping[str, list[int]]:
    """Return the numbers that `text` gives, by the placeholder that could stand for them."""
    return dict(_typed(text, _GAME_FACTS))


@lru_cache(maxsize=256)
def effect_facts(text: str) -> Mapping[tuple[str, ...], list[int]]:
    """Return the numbers that `text` gives with a unit, by the effects that have that unit."""
    return {_UNITS[unit]: numbers for unit, numbers in _typed(text, _EFFECT_FACTS)}


@lru_cache(maxsize=256)
def numbers_in(text: str) -> list[str]:
    return list(dict.fromkeys(re.findall(NUMBER, without_placeholders(text))))


def _typed(text: str, facts: Mapping[str, tuple[str, ...]]) -> Iterator[tuple[str, list[int]]]:
    if not numbers_in(text):
        return
    plain = " ".join(re.sub("[*_]", "", without_placeholders(text)).lower().split())
    for name, phrases in facts.items():
        patterns = (p.replace("N", "[0-9]+").replace("#", f"({NUMBER})") for p in phrases)
        found = [n for pattern in patterns for n in re.findall(rf"\b{pattern}\b", plain)]
        if found:
            yield name, list(dict.fromkeys(int(n.replace(",", "")) for n in found))
