"""Reading a bundle. Keys that this rulesc does not know are ignored."""

import json
from collections.abc import Mapping
from dataclasses import fields
from typing import Any, assert_never

from rulesc.model.board import Board, Marker
from rulesc.model.conditions import CONDITIONS, Condition
from rulesc.model.effects import (
    Amount,
    Counted,
    Effect,
    Effects,
    Factor,
    Tagged,
)
from rulesc.model.forms import BY_TYPE, Holds
from rulesc.model.game import (
    Coins,
    Contest,
    Counter,
    Deck,
    Die,
    Game,
    Json,
    Noun,
    Page,
    Reads,
    Section,
    Space,
    Tile,
    Variant,
    Wheel,
)
from rulesc.model.language import ENGLISH, Language
from rulesc.model.play import SETTINGS, FirstRoll, Goal, Play, Setting
from rulesc.model.scaling import Balance

FORMAT = 1
_SENTENCES = ("reads", "explanations")
_BY_ID = ("tiles", "dice", "goal")


def read_game(bundle: Json, like: Game | None = None, language: Language = ENGLISH) -> Game:
    """Return the game in a bundle, which may still lack its sentences.

    Parts that the bundle shares with the game `like` are not read again.
    """

    def shares(*keys: str) -> bool:
        return like is not None and all(bundle[key] is like.bundle[key] for key in keys)

    board, coins, words = bundle["board"], bundle.get("coins"), bundle["words"]
    if like and shares("tiles"):
        tiles = like.tiles
    else:
        tiles = {id: _tile(tile, id) for id, tile in sorted(bundle["tiles"].items())}
    if like and shares("tiles", "board"):
        spaces = like.spaces
    else:
        spaces = {space["number"]: _space(space, tiles) for space in board["spaces"]}
    decks = like.decks if like and shares("decks") else {d["id"]: _deck(d) for d in bundle["decks"]}
    paths = {path["space"]: tuple(path["exits"]) for path in board.get("paths", ())}
    return Game(
        id=bundle["game"],
        version=bundle["version"],
        requires=tuple(bundle["requires"]),
        min_app_version=bundle.get("min_app_version"),
        notes=bundle.get("notes"),
        name=bundle["name"],
        title=bundle["title"],
        players=range(bundle["players"]["min"], bundle["players"]["max"] + 1),
        session_minutes=bundle.get("session_minutes"),
        coins=_coins(coins) if coins else None,
        balance=Balance(*(bundle["balance"][field.name] for field in fields(Balance))),
        take_turn=words["take_turn"],
        coin_noun=_noun(words["coins"]) if "coins" in words else None,
        counters={counter["id"]: _counter(counter) for counter in bundle.get("counters", ())},
        dice={id: _die(die) for id, die in sorted(bundle["dice"].items())},
        wheels={wheel["id"]: _wheel(wheel) for wheel in bundle.get("wheels", ())},
        tiles=tiles,
        board=Board(board["shape"], board["size"], board["finish_on_last"], paths),
        spaces=spaces,
        markers={
            each["id"]: Marker(each["id"], each["name"], each["starts"], each.get("among"))
            for each in board.get("markers", ())
        },
        grid=tuple(map(tuple, board["grid"])) if "grid" in board else None,
        contests={each["id"]: _contest(each) for each in bundle.get("contests", ())},
        decks=decks,
        play=read_play(bundle["play"]),
        stated_play=frozenset(bundle["play"]),
        explanations={
            topic: tuple(map(_reads, lines))
            for topic, lines in bundle.get("explanations", {}).items()
        },
        page=_page(bundle["page"]) if bundle.get("page") else None,
        variants=tuple(map(_variant, bundle["variants"])),
        bundle=bundle,
        language=language,
    )


def with_variant(game: Game, variant: Variant) -> Game:
    """Return the game as it is played with `variant`."""
    bundle = game.bundle | (variant.overrides or {}) | {"requires": list(variant.requires)}
    stated = {key: value for key, value in bundle.items() if value is not None}
    return read_game(stated, game, game.language)


def canonical(bundle: Json) -> bytes:
    """Return the bundle's bytes: canonical JSON, as in RFC 8785."""
    import rfc8785

    return rfc8785.dumps(bundle)


def same_json(one: object, other: object) -> bool:
    """Compare as JSON does. To Python alone, true equals 1."""
    if one is other:
        return True
    return one == other and json.dumps(one, sort_keys=True) == json.dumps(other, sort_keys=True)


def without_sentences(part: object, under: str | None = None) -> object:
    """Leave out what another rulesc may word otherwise. An id or the app's own key always stays."""
    if isinstance(part, list):
        return list(map(without_sentences, part))
    if not isinstance(part, dict) or under == "app":
        return part
    if under in _BY_ID:
        return {id: without_sentences(each) for id, each in part.items()}
    return {
        key: without_sentences(each, key) for key, each in part.items() if key not in _SENTENCES
    }


def _reads(reads: Json | None) -> Reads:
    """A stored bundle has English. The copy that `translated` words has one other language."""
    if not reads:
        return {}
    texts = reads["en"] if "en" in reads else next(iter(reads.values()))
    return {int(players): text for players, text in texts.items()}


def _amount(amount: Json) -> Amount:
    pays = amount["pays"]
    return Amount(amount["listed"], dict(sorted(zip(map(int, pays), pays.values(), strict=True))))


def _effects(effects: list[Json]) -> Effects:
    return tuple(map(_effect, effects))


def _effect(effect: Json) -> Effect:
    if (form := BY_TYPE.get(effect["type"])) is None:
        raise ValueError(f"unknown effect {effect['type']!r}")
    return form.make(*[_field(field.holds, effect[field.name]) for field in form.fields])


def _field(holds: Holds, value: Any) -> object:
    match holds:
        case "amount":
            return _amount(value)
        case "percent" | "count" | "steps" | "space" | "who" | "die" | "deck" | "wheel" | "app_id":
            return value
        case "marker" | "contest":
            return value
        case "factor":
            return Factor(value["of"], value.get("id"))
        case "counted":
            return Counted(value["id"], value["count"])
        case "tagged":
            return Tagged(value["tag"], value["count"])
        case "tests":
            return tuple(map(_condition, value))
        case "faces":
            return tuple(value)
        case "effects":
            return _effects(value)
        case "options":
            return tuple(map(_effects, value))
    assert_never(holds)


def _condition(test: Json) -> Condition:
    kind = CONDITIONS[test["type"]]
    values = (test[field.name] for field in fields(kind))
    frozen: list[Any] = [tuple(value) if isinstance(value, list) else value for value in values]
    return kind(*frozen)


def _coins(coins: Json) -> Coins:
    return Coins(coins["starting"], _amount(coins["start_bonus"]), coins.get("pot"))


def _contest(contest: Json) -> Contest:
    prizes: Any = _effects(contest["prizes"])
    return Contest(contest["id"], contest["name"], prizes)


def _noun(noun: Json) -> Noun:
    return Noun(noun["one"], noun["many"])


def _counter(counter: Json) -> Counter:
    return Counter(counter["id"], _noun(counter), counter["starting"], counter.get("max"))


def _die(die: Json) -> Die:
    return Die(tuple(die["faces"]), die.get("count", 1))


def _tile(tile: Json, id: str | None) -> Tile:
    get = tile.get
    return Tile(
        id=id,
        name=get("name"),
        effects=_effects(tile["effects"]),
        text=get("text"),
        note=get("note"),
        app=get("app"),
        reads=_reads(get("reads")),
        copies=get("copies", 1),
        weight=get("weight", 1),
        tags=tuple(get("tags", ())),
        on_pass=_effects(get("on_pass", ())),
        chain=get("chain"),
        colour=get("colour"),
        icon=get("icon"),
    )


def _wheel(wheel: Json) -> Wheel:
    return Wheel(wheel["id"], wheel["name"], tuple(_tile(w, w["id"]) for w in wheel["wedges"]))


def _space(space: Json, tiles: Mapping[str, Tile]) -> Space:
    held = space.get("tile")
    tile = None if held is None else tiles[held] if isinstance(held, str) else _tile(held, None)
    return Space(space["number"], tile, _reads(space.get("reads")) or (tile.reads if tile else {}))


def _deck(deck: Json) -> Deck:
    cards = tuple(_tile(card, card["id"]) for card in deck["cards"])
    return Deck(
        deck["id"], deck["name"], deck["card_name"], cards, deck.get("shuffle"), deck.get("chain")
    )


def read_play(play: Json) -> Play:
    return Play(**{key: _setting(row, play[key]) for key, row in SETTINGS.items() if key in play})


def _setting(setting: Setting, value: Any) -> Any:
    match kind := setting.kind:
        case "count" | "limit" | "flag":
            return value
        case "effects":
            return _effects(value)
        case "roll":
            return FirstRoll(value["die"], tuple(value["needs"]))
        case "goal":
            return next((Goal(*entry) for entry in value.items()), None)
        case "ids":
            return tuple(value)
    return kind[value.upper()]


def _page(page: Json) -> Page:
    if "sections" not in page:
        return Page(page["contents"], None)
    sections = tuple(
        Section(s["heading"], s.get("show"), s.get("text"), _reads(s.get("reads")))
        for s in page["sections"]
    )
    return Page(page["contents"], sections)


def _variant(variant: Json) -> Variant:
    return Variant(
        id=variant["id"],
        name=variant["name"],
        text=variant.get("text"),
        reads=_reads(variant.get("reads")),
        requires=tuple(variant["requires"]),
        overrides=variant.get("overrides"),
    )
