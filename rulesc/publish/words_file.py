"""The file from which an app takes one version's names and sentences in one language."""

import json

from rulesc.model.bundle import with_variant
from rulesc.model.game import DEFAULT_TAKE_TURN, Game, Json, Reads, Tile, Variant
from rulesc.text import ENGLISH_STARTS, unmarked
from rulesc.words.grammar import say
from rulesc.words.names import Holder, deck_name, game_name, game_title, name_of, space_name
from rulesc.words.nouns import noun_of
from rulesc.words.patterns import counted_forms, things_in
from rulesc.words.phrases import effects, playtest

FORMAT = 1


def words_file(game: Game) -> bytes:
    """`game` is translated. schemas/words.schema.json describes the result."""
    language, words = game.language, _words(game)
    head = {"format": FORMAT, "game": game.id, "version": game.version, "language": language.tag}
    head |= {"language_name": language.name, "direction": language.direction}
    variants = {variant.id: _variant(game, variant, words) for variant in game.variants}
    whole = head | words | {"variants": variants}
    return json.dumps(whole, ensure_ascii=False, sort_keys=True, separators=(",", ":")).encode()


def _words(game: Game) -> Json:
    written = game.language.written
    has_own_turn = game.take_turn != DEFAULT_TAKE_TURN
    sections = game.page.sections if game.page else None
    numbers = {game.board.start, game.board.finish or game.board.start, *game.spaces}
    return (
        _entry(
            name=game_name(game),
            title=game_title(game),
            notes=game.notes and written("release-notes", game.notes),
            take_turn=say(game, effects.TAKE_TURN, take_turn=game.take_turn)
            if has_own_turn
            else None,
        )
        | _markers_and_contests(game)
        | {
            "amounts": {of: _amount(game, of) for of in things_in(game)},
            "tiles": {id: _held(game, tile, "tile") for id, tile in game.tiles.items()},
            "spaces": {str(number): _space(game, number) for number in numbers},
            "decks": {
                id: _entry(name=deck_name(game, deck))
                | {"cards": {card.id: _held(game, card, "card") for card in deck.cards}}
                for id, deck in game.decks.items()
            },
            "wheels": {
                id: _entry(name=written("wheel-name", wheel.name))
                | {"wedges": {wedge.id: _held(game, wedge, "wedge") for wedge in wheel.wedges}}
                for id, wheel in game.wheels.items()
            },
            "explanations": {
                topic: [_entry(reads=line) for line in lines]
                for topic, lines in game.explanations.items()
            },
            "sections": [
                _entry(heading=written("section-heading", section.heading), reads=section.reads)
                for section in sections or ()
            ],
        }
    )


def _markers_and_contests(game: Game) -> Json:
    written = game.language.written
    named = {
        "markers": {id: written("marker-name", m.name) for id, m in game.markers.items()},
        "contests": {id: written("contest-name", c.name) for id, c in game.contests.items()},
    }
    return {
        key: {id: _entry(name=name) for id, name in names.items()}
        for key, names in named.items()
        if names
    }


def _variant(game: Game, variant: Variant, standard: Json) -> Json:
    entry = _entry(name=game.language.written("variant-name", variant.name), reads=variant.reads)
    if variant.overrides is not None:
        varied = _words(with_variant(game, variant))
        keys = (key for key in standard | varied if standard.get(key) != varied.get(key))
        entry["overrides"] = {key: varied.get(key) for key in keys}
    return entry


def _held(game: Game, tile: Tile, holder: Holder) -> Json:
    return _entry(name=name_of(game, tile, holder), reads=tile.reads)


def _space(game: Game, number: int) -> Json:
    space = game.spaces.get(number)
    return _entry(name=space_name(game, number), reads=space.reads if space else None)


def _amount(game: Game, of: str) -> Json:
    counted = counted_forms(game.language, playtest.AMOUNT, noun_of(game, of))
    is_english = any(ENGLISH_STARTS in form for form in counted["forms"])
    counted["forms"] = list(map(unmarked, counted["forms"]))
    return counted | ({"english": ["forms"]} if is_english else {})


def _entry(**texts: str | Reads | None) -> Json:
    """Return the texts that there are. `english` names those that are not wholly translated."""
    entry: Json = {}
    for key, text in texts.items():
        if not text:
            continue
        if isinstance(text, str):
            entry[key], marked = unmarked(text), [text]
        else:
            entry[key] = {str(players): unmarked(each) for players, each in text.items()}
            marked = list(text.values())
        if any(ENGLISH_STARTS in each for each in marked):
            entry.setdefault("english", []).append(key)
    return entry
