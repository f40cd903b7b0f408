"""Reading a bundle. Keys that this rulesc does not know are ignored."""

import json
from collections.abc import Mapping
from dataclasses import fields
from typing import Any, assert_never

from rulesc.model.board import Board
from rulesc.model.effects import (
    Amount,
    Effect,
    Effects,
)
from rulesc.model.forms import BY_TYPE, Holds
from rulesc.model.game import (
    Coins,
    Deck,
    FirstRoll,
    Game,
    Json,
    Page,
    Play,
    Reads,
    Section,
    Space,
    Tile,
    Variant,
)
from rulesc.model.scaling import Balance

FORMAT = 1


def read_game(bundle: Json, like: Game | None = None) -> Game:
    """Return the game in a bundle, which may still lack its generated English.

    Parts that the bundle shares with the game `like` are not read again.
    """

    def shares(*keys: str) -> bool:
        return like is not None and all(bundle[key] is like.bundle[key] for key in keys)

    board, coins = bundle["board"], bundle.get("coins")
    if like and shares("tiles"):
        tiles = like.tiles
    else:
        tiles = {id: _tile(tile, id) for id, tile in sorted(bundle["tiles"].items())}
    if like and shares("tiles", "board"):
        spaces = like.spaces
    else:
        spaces = {space["number"]: _space(space, tiles) for space in board["spaces"]}
    decks = like.decks if like and shares("decks") else {d["id"]: _deck(d) for d in bundle["decks"]}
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
        coins=Coins(coins["starting"], _amount(coins["start_bonus"])) if coins else None,
        balance=Balance(*(bundle["balance"][field.name] for field in fields(Balance))),
        take_turn=bundle["words"]["take_turn"],
        dice={id: tuple(die["faces"]) for id, die in sorted(bundle["dice"].items())},
        tiles=tiles,
        board=Board(board["shape"], board["size"], board["finish_on_last"]),
        spaces=spaces,
        decks=decks,
        play=_play(bundle["play"]),
        stated_play=frozenset(bundle["play"]),
        explanations={
            topic: tuple(map(_reads, lines))
            for topic, lines in bundle.get("explanations", {}).items()
        },
        page=_page(bundle["page"]) if bundle.get("page") else None,
        variants=tuple(map(_variant, bundle["variants"])),
        bundle=bundle,
    )


def with_variant(game: Game, variant: Variant) -> Game:
    """Return the game as it is played with `variant`."""
    bundle = game.bundle | (variant.overrides or {}) | {"requires": list(variant.requires)}
    return read_game({key: value for key, value in bundle.items() if value is not None}, game)


def canonical(bundle: Json) -> bytes:
    """Return the bundle's bytes: canonical JSON, as in RFC 8785."""
    import rfc8785

    return rfc8785.dumps(bundle)


def same_json(one: object, other: object) -> bool:
    """Compare as JSON does. To Python alone, true equals 1."""
    if one is other:
        return True
    return one == other and json.dumps(one, sort_keys=True) == json.dumps(other, sort_keys=True)


def _reads(reads: Json | None) -> Reads:
    return {int(players): text for players, text in reads["en"].items()} if reads else {}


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
        case "count" | "steps" | "space" | "die" | "deck":
            return value
        case "faces":
            return tuple(value)
        case "effects":
            return _effects(value)
        case "options":
            return tuple(map(_effects, value))
    assert_never(holds)


def _tile(tile: Json, id: str | None) -> Tile:
    get, effects, reads = tile.get, _effects(tile["effects"]), _reads(tile.get("reads"))
    return Tile(
        id, get("name"), effects, get("text"), get("note"), get("app"), reads, get("copies", 1)
    )


def _space(space: Json, tiles: Mapping[str, Tile]) -> Space:
    held = space.get("tile")
    tile = None if held is None else tiles[held] if isinstance(held, str) else _tile(held, None)
    return Space(space["number"], tile, _reads(space.get("reads")) or (tile.reads if tile else {}))


def _deck(deck: Json) -> Deck:
    cards = tuple(_tile(card, card["id"]) for card in deck["cards"])
    return Deck(deck["id"], deck["name"], deck["card_name"], cards)


def _play(play: Json) -> Play:
    settings = {key: play[key] for key in Play._fields if key in play}
    settings["turn"] = _effects(play.get("turn", []))
    if first := play.get("first"):
        settings["first"] = FirstRoll(first["die"], tuple(first["needs"]))
    return Play(**settings)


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
