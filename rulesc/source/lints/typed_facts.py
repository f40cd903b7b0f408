"""Numbers in prose that plainly state a fact of the rules. Any other number is left alone."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from rulesc.model.forms import FORMS
from rulesc.source.tree import Tree
from rulesc.words.placeholders import without_placeholders

NUMBER = r"(?<![\w.])(?:[0-9]{1,3}(?:,[0-9]{3}){1,5}|[0-9]{1,18})(?!\w)"
COIN = "coin"
PERCENT = "%"

Nouns = tuple[tuple[str, str], ...]
"""Each word that may follow a number in one game, with the unit that it stands for."""


class Fact(NamedTuple):
    name: str
    unit: str | None = None


_START = "(?:starts?|begins?)(?: the game| the match| out| off)? with"
_REACH = "(?:have|has|holds?|reach(?:es)?|collects?|gets?|gains?|earns?)(?: at least)?"
# How each fact is usually typed out. "#" is the number, "N" any other, and "@" a noun.
_GAME_FACTS = {
    "starting": (
        # One for each place in a list, such as "30 coins, 2 keys and 1 star".
        *(rf"{_START}(?: (?:N )?\w+(?:,|,? and)){{{before}}} # @" for before in range(3)),
        "starting @(?: are|:)? #",
        "# starting @",
    ),
    "goal": (
        rf"(?:first (?:player )?to|whoever(?: first)?) (?:{_REACH} )?# @(?: first)? wins"
        r"(?: the game| the match| at once)?(?! ?\w)",
        rf"{_REACH} # @ to win(?: the game| the match)?(?! ?\w)",
        f"goal is (?:to {_REACH} )?# @",
    ),
    "coins.start_bonus": (
        "start bonus(?: is| of| pays|:)? #",
        "pass(?:es|ing)? (?:the )?start,? (?:you )?(?:gives|grants|pays|earns|gain|collect) #"
        "(?: @)?",
        "# @ (?:for passing|(?:when|whenever|each time) you pass) (?:the )?start",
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
_AMOUNTS = {
    "amount": ("# @",),
    # A bare percentage is as often a chance.
    "share": (
        r"# ?(?:%|per ?cent) of (?:\S+ ){0,3}@",
        r"(?:costs?|loses?|pays?|gains?|takes?|wins?|gets?)(?: you)? # ?(?:%|per ?cent)(?! ?\w)",
    ),
}
_ADMITS_TO_VARYING = re.compile(
    r"\b(?:up to|at most|at least|about|(?:[0-9]+|one|two|three|four|five|six|more)[ -]players?)\b"
)


def counter_unit(id: str) -> str:
    """Return the unit of a counter, or of the coins, as a `goal` or a `has` names them."""
    return {"coins": COIN, "shields": "shield"}.get(id, f"counters.{id}")


def nouns_of(rules: Tree) -> Nouns:
    units = {form.unit + s: form.unit for form in FORMS if form.unit for s in ("", "s")}
    own = {"coins": rules.coin_noun} | {id: each.noun for id, each in rules.counters.items()}
    units |= {_plain(word): counter_unit(id) for id, noun in own.items() for word in noun}
    units.pop("", None)
    # "Gold bars" must be tried before "gold".
    return tuple(sorted(units.items(), key=lambda noun: -len(noun[0])))


@lru_cache(maxsize=256)
def game_facts(text: str, nouns: Nouns) -> Mapping[Fact, list[int]]:
    """Return the numbers that `text` gives for the game as a whole."""
    return _typed(text, _GAME_FACTS, nouns)


@lru_cache(maxsize=256)
def amounts_in(text: str, nouns: Nouns) -> Mapping[str, list[int]]:
    """Return the numbers that `text` gives with a unit, by that unit."""
    amounts: dict[str, list[int]] = {}
    for (name, unit), numbers in _typed(text, _AMOUNTS, nouns).items():
        if name == "amount" and unit:
            amounts[unit] = numbers
        elif unit in (COIN, None):
            amounts[PERCENT] = list(dict.fromkeys([*amounts.get(PERCENT, ()), *numbers]))
    return amounts


@lru_cache(maxsize=256)
def numbers_in(text: str) -> list[int]:
    return list(dict.fromkeys(map(_value, re.findall(NUMBER, without_placeholders(text)))))


def admits_to_varying(text: str) -> bool:
    """Say whether `text` limits its numbers, as "up to" and "with two players" do."""
    return _ADMITS_TO_VARYING.search(_plain(text)) is not None


def _value(number: str) -> int:
    return int(number.replace(",", ""))


def _plain(text: str) -> str:
    return " ".join(re.sub("[*_]", "", without_placeholders(text)).lower().split())


def _typed(text: str, facts: Mapping[str, tuple[str, ...]], nouns: Nouns) -> dict[Fact, list[int]]:
    plain, units = _plain(text), dict(nouns)
    noun = f"(?P<noun>{'|'.join(map(re.escape, units))})"
    typed: dict[Fact, dict[int, None]] = {}
    for name, phrases in facts.items():
        for phrase in phrases:
            pattern = phrase.replace("N", "[0-9]+").replace("#", f"(?P<number>{NUMBER})")
            for found in re.finditer(rf"\b{pattern.replace('@', noun)}(?!\w)", plain):
                fact = Fact(name, units.get(found.groupdict().get("noun", "")))
                typed.setdefault(fact, {})[_value(found["number"])] = None
    return {fact: list(numbers) for fact, numbers in typed.items()}
