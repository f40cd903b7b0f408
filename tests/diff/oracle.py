"""All that decides play, worked out from a bundle's JSON without the diff's own code."""

import json
import re
from fractions import Fraction

from rulesc.model.bundle import with_variant


def in_order(effects):
    """A lone free option always happens, and going again comes last. Like counts add up."""
    flat = []
    for effect in effects:
        first, *others = effect.get("options", [None, None])
        is_forced = not others and not any(e["type"].startswith("spend") for e in first)
        flat += in_order(first) if is_forced else [effect]
    told = []
    for effect in sorted(flat, key=lambda effect: effect["type"] == "go_again"):
        if "count" in effect and told and told[-1]["type"] == effect["type"]:
            told[-1] = effect | {"count": told[-1]["count"] + effect["count"]}
        else:
            told.append(effect)
        if effect["type"] in ("wait", "win", "retire"):
            break
    return told


def forms(effects):
    return [*map(form, in_order(effects))]


def form(effect):
    effect = dict(effect)
    if "amount" in effect:
        effect["amount"] = effect["amount"]["pays"]
    if "options" in effect:
        effect["options"] = sorted(repr(forms(option)) for option in effect["options"])
    for key in effect.keys() & {"then", "else", "do"}:
        effect[key] = forms(effect[key])
    for key in effect.keys() & {"needs", "totals"}:
        effect[key] = sorted(set(effect[key]))
    if "faces" in effect:
        effect["faces"] = sorted(effect["faces"])
    if "tests" in effect:
        effect["tests"] = [*map(form, effect["tests"])]
    return sorted(effect.items())


def moves(bundle, effects, spun):
    for effect in effects:
        inner = [*effect.get("options", []), effect.get("then", []), effect.get("else", [])]
        if effect["type"] == "spin" and effect["wheel"] not in spun:
            spun.add(effect["wheel"])
            [wheel] = (w for w in bundle["wheels"] if w["id"] == effect["wheel"])
            inner += [wedge["effects"] for wedge in wheel["wedges"]]
        is_move = effect["type"].startswith(("move", "go_to", "advance_to"))
        if (is_move and effect.get("spaces") != 0) or any(moves(bundle, e, spun) for e in inner):
            return True
    return False


def in_use(bundle, tiles):
    """Return, as text, the board and the play settings, and all that they lead to."""
    used, held = json.dumps([tiles, bundle["play"]]), [*bundle["decks"], *bundle.get("wheels", [])]
    for _ in held:
        used += json.dumps([each for each in held if f'": "{each["id"]}"' in used])
    return used


def spots(marker, tiles):
    among = {n for n, tile in tiles.items() if marker.get("among") in tile.get("tags", [])}
    return among if among - {marker["starts"]} else set()


def play_of(game):
    bundle = game.bundle

    def rule(tile, chain=game.play.chain):
        lists = [forms(tile.get(key, [])) for key in ("effects", "on_pass")]
        chains = moves(bundle, tile["effects"], set()) and tile.get("chain", chain)
        return (lists, chains) if any(lists) else None

    tiles = {s["number"]: s.get("tile", {"effects": []}) for s in bundle["board"]["spaces"]}
    tiles = {n: bundle["tiles"][t] if isinstance(t, str) else t for n, t in tiles.items()}
    used = in_use(bundle, tiles)
    sought, named = (set(re.findall(f'"{k}": "([^"]*)"', used)) for k in ("tag", "(?:die|id)"))
    decks = [deck for deck in bundle["decks"] if deck["id"] in named]
    bonus = game.coins and game.board.shape == "ring" and set(game.coins.start_bonus.pays.values())
    return (
        (game.players, game.play._replace(turn=(), round_end=(), chain=False)),
        (game.board.shape, game.board.size, game.board.finish, bool(game.board.paths)),
        [game.board.exits(space) for space in game.board.positions],
        forms(bundle["play"].get("round_end", [])),
        {
            marker["id"]: (marker["starts"], spots(marker, tiles))
            for marker in bundle["board"].get("markers", [])
        },
        {
            contest["id"]: forms(contest["prizes"])
            for contest in bundle.get("contests", [])
            if f'"contest": "{contest["id"]}"' in used
        },
        game.coins and (game.coins.starting, bonus, game.coins.pot),
        {id: (counter.starting, counter.max) for id, counter in game.counters.items()},
        {id: (sorted(faces), count) for id, (faces, count) in game.dice.items() if id in named},
        forms(bundle["play"].get("turn", [])),
        {n: rule(tile) for n, tile in tiles.items() if rule(tile)},
        {(n, tag) for n, tile in tiles.items() for tag in tile.get("tags", []) if tag in sought},
        {deck["id"] for deck in decks if deck.get("shuffle") == "when_empty"},
        {
            (deck["id"], card["id"]): (
                card["copies"],
                rule(card, deck.get("chain", game.play.chain)),
            )
            for deck in decks
            for card in deck["cards"]
        },
        {
            (wheel["id"], wedge["id"]): (
                Fraction(wedge["weight"], sum(each["weight"] for each in wheel["wedges"])),
                forms(wedge["effects"]),
            )
            for wheel in bundle.get("wheels", [])
            for wedge in wheel["wedges"]
            if wheel["id"] in named
        },
    )


def every_play_of(game):
    return play_of(game), {v.id: play_of(with_variant(game, v)) for v in game.variants}
