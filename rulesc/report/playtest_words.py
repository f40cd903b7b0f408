"""What the playtest page says of a game, in the sentences of its rules."""

from collections.abc import Callable, Iterator

from rulesc.model.effects import Choice, Effect, Effects, If, lists_in
from rulesc.model.forms import form_of
from rulesc.model.game import Game, Json, Tile
from rulesc.publish.symbols import tile_kind
from rulesc.report.telling import Narrator, is_only_words
from rulesc.text import visible
from rulesc.words import dice
from rulesc.words.conditions import all_hold, opposite
from rulesc.words.effects import Speaker
from rulesc.words.explanations import setting_sentence
from rulesc.words.names import Holder, contest_name, deck_name, marker_name, name_of, space_name
from rulesc.words.nouns import wheel_noun
from rulesc.words.phrases import effects as ph

_Path = tuple[str | int, ...]


def game_words(game: Game) -> Json:
    """Each `rule` is a list with a text for each player count, or with one for them all."""
    voice = Speaker(game, game.players)
    numbers = {game.board.start, *game.spaces, game.board.finish or game.board.start}
    return {
        "nothingHappens": visible(voice.sentences(())),
        "spaces": {n: _space(game, n) for n in numbers},
        "dice": {id: {"action": _label(game, dice.roll(game, id))} for id in game.dice},
        "decks": {
            id: {
                "name": visible(deck_name(game, deck)),
                "action": _label(game, voice.draw(id, 1)),
                "cards": {card.id: _held(game, card, "card") for card in deck.cards},
            }
            for id, deck in game.decks.items()
        },
        "wheels": {
            id: {
                "action": _label(game, voice.say(ph.SPIN, wheel=wheel_noun(game, id))),
                "wedges": {wedge.id: _held(game, wedge, "wedge") for wedge in wheel.wedges},
            }
            for id, wheel in game.wheels.items()
        },
        "markers": {id: _marker(game, id) for id in game.markers},
        "contests": {id: visible(contest_name(game, id)) for id in game.contests},
        "retiredRule": _retired_rule(game),
        "effects": [
            {"path": path, **words}
            for path, effect in _every_effect(game)
            if (words := _effect_words(game, effect))
        ],
    }


def _marker(game: Game, id: str) -> Json:
    """`moves` is a line, in the parts that lie around the place."""
    say, name = Narrator(game, game.players[0]).say, marker_name(game, id)
    moves = game.language.capitalised(say("relocated", name=visible(name), place="\0"))
    return {
        "name": visible(name),
        "moves": list(map(visible, moves.split("\0"))),
        "stays": _label(game, say("marker_stays", name=name)),
    }


def _retired_rule(game: Game) -> str | None:
    if not game.has_retiring:
        return None
    return visible(setting_sentence(game, "ranking", game.players[0]))


def _label(game: Game, clause: str) -> str:
    return visible(game.language.capitalised(clause))


def _by_count(game: Game, say: Callable[..., str | None], *about: object) -> list[str] | None:
    texts = [visible(say(Narrator(game, players), *about) or "") for players in game.players]
    return (texts if len(set(texts)) > 1 else texts[:1]) if any(texts) else None


def _held(game: Game, tile: Tile, holder: Holder) -> Json:
    return {
        "name": visible(name_of(game, tile, holder) or ""),
        "kind": tile_kind(tile),
        "rule": _by_count(game, Narrator.held_rule, tile, holder),
        "isOnlyWords": is_only_words(tile),
    }


def _space(game: Game, number: int) -> Json:
    """The log has a `line` of its own for a rule that is a list."""
    rule = _by_count(game, Narrator.space_rule, number)
    is_list = any("\n" in text for text in rule or ())
    tile = game.spaces[number].tile if number in game.spaces else None
    is_passed = tile and tile.on_pass
    return {
        "name": visible(space_name(game, number) or ""),
        "rule": rule,
        **({"line": _by_count(game, Narrator.space_line, number)} if is_list else {}),
        **({"passing": _by_count(game, Narrator.passing_line, number)} if is_passed else {}),
        "acts": bool(game.effects_at(number)),
        "isOnlyWords": number in game.spaces and is_only_words(game.spaces[number].tile),
    }


def _effect_words(game: Game, effect: Effect) -> Json | None:
    if isinstance(effect, Choice):
        return {"options": [_by_count(game, Narrator.option, each) for each in effect.options]}
    if isinstance(effect, If):
        instead = opposite(game, effect.tests)
        return {
            "tests": visible(all_hold(game, effect.tests)),
            **({"opposite": visible(instead)} if instead else {}),
        }
    if "chosen" in (getattr(effect, "who", None), getattr(effect, "party", None)):
        return {"rule": _by_count(game, Narrator.sentences, (effect,))}
    return None


def _every_effect(game: Game) -> Iterator[tuple[_Path, Effect]]:
    """Yield each effect with its place in the bundle, by which the script knows it."""
    holders: list[tuple[_Path, Tile]] = [(("tiles", id), tile) for id, tile in game.tiles.items()]
    for index, (_, tile, _) in enumerate(game.spaces.values()):
        if tile and tile.id is None:
            holders.append((("board", "spaces", index, "tile"), tile))
    for index, deck in enumerate(game.decks.values()):
        holders += [(("decks", index, "cards", n), card) for n, card in enumerate(deck.cards)]
    for index, wheel in enumerate(game.wheels.values()):
        holders += [(("wheels", index, "wedges", n), w) for n, w in enumerate(wheel.wedges)]
    for path, tile in holders:
        yield from _walk((*path, "effects"), tile.effects)
        yield from _walk((*path, "on_pass"), tile.on_pass)
    yield from _walk(("play", "turn"), game.play.turn)
    yield from _walk(("play", "round_end"), game.play.round_end)


def _walk(path: _Path, effects: Effects) -> Iterator[tuple[_Path, Effect]]:
    for index, effect in enumerate(effects):
        yield (*path, index), effect
        inner = lists_in(effect)
        keys: list[_Path] = []
        for field in form_of(effect).fields:
            if field.holds == "effects":
                keys.append((field.name,))
            elif field.holds == "options":
                keys += [(field.name, n) for n in range(len(inner))]
        for key, held in zip(keys, inner, strict=True):
            yield from _walk((*path, index, *key), held)
