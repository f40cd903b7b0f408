"""The list of rulesc's own messages, which each language that it ships must hold."""

import importlib
import pkgutil
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product
from typing import NamedTuple

from rulesc.model.effects import CounterTransfer, For, Per, walk
from rulesc.model.game import Game
from rulesc.model.language import Phrase
from rulesc.words import phrases
from rulesc.words.effects import Speaker
from rulesc.words.grammar import say
from rulesc.words.phrases import changes, rules
from rulesc.words.tiles import tile_rule
from rulesc.words.translation import Key, Message, message_of, slots_of


class Own(NamedTuple):
    message: Message
    phrase: Phrase


@cache
def every_phrase() -> Mapping[Phrase, str]:
    """Return each phrase, with what its module says of where it is used."""
    found: dict[Phrase, str] = {}
    for listed in pkgutil.iter_modules(phrases.__path__):
        module = importlib.import_module(f"{phrases.__name__}.{listed.name}")
        usage = (module.__doc__ or "").split("\n")[0]
        for value in vars(module).values():
            for phrase in _phrases_in(value):
                found.setdefault(phrase, usage)
    return found


@cache
def own_messages() -> Mapping[Key, Own]:
    """Return the messages of a game that names nothing itself."""
    found: dict[Key, Own] = {}
    for phrase in every_phrase():
        for nouns in _usual_nouns(phrase):
            for is_one in (True, False):
                message = message_of(phrase, nouns, is_one)
                found.setdefault(message.key, Own(message, phrase))
    return found


def comments(phrase: Phrase) -> list[str]:
    """Return what a translator is told of a phrase."""
    return [every_phrase()[phrase], *filter(None, [phrase.note])]


def text_comments(message: Message) -> list[str]:
    """Return what a translator is told of a designer's words, beyond their kind."""
    said = []
    if message.context in ("section-text", "release-notes"):
        said.append("Markdown: keep its marks, and the addresses of its links.")
    if message.plural:
        said.append("The amount in braces decides the plural form.")
    return said


def say_rebalanced(game: Game) -> None:
    """Say what another balance could add to a game, so that it needs no new translation."""
    if game.coins:
        for phrase in (rules.PENALTY_PAYS, rules.BONUS_IS, rules.NEVER_SCALED):
            say(game, phrase, 2, amounts="")
        say(game, changes.STARTING, 2, old="")
        if game.coins.pot is not None:
            say(game, changes.POT, 2, old="")
    for counter in game.counters.values():
        say(game, changes.STARTING, 2, counter.noun, old="")
        if counter.max is not None:
            say(game, changes.NEW_CAP, 2, counter.noun, old="")
    _say_hidden_amounts(game)


def _say_hidden_amounts(game: Game) -> None:
    """A page shows a designer's `text`, where patch notes may need the generated words."""
    cards = {id(card) for deck in game.decks.values() for card in deck.cards}
    for tile in (tile for tile in game.holders() if tile.text):
        speaker = Speaker(game, game.players, id(tile) in cards)
        for effect in walk(tile.effects + tile.on_pass):
            if isinstance(effect, For):
                tile_rule(speaker, tile)
            elif isinstance(effect, CounterTransfer | Per):
                speaker.plain(effect)


def _phrases_in(value: object) -> Iterator[Phrase]:
    if isinstance(value, Phrase):
        yield value
    elif isinstance(value, dict | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            if isinstance(inner, Phrase | tuple | dict):
                yield from _phrases_in(inner)


def _usual_nouns(phrase: Phrase) -> Iterator[tuple[str, ...]]:
    slots = slots_of(phrase)
    if phrase.nouns is not None:
        yield from (tuple(nouns[slot] for slot in slots) for nouns in phrase.nouns)
    else:
        yield from product(*([nouns[slot] for nouns in phrases.NOUNS[slot]] for slot in slots))
