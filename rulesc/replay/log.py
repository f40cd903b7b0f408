"""Reads a replay file that anyone may have written."""

import json
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from rulesc.diagnostics import CannotRunError
from rulesc.model.game import Game, Json
from rulesc.model.things import MOST_HELD
from rulesc.text import listing, quoted

if TYPE_CHECKING:
    from jsonschema import ValidationError

HINT = "schemas/replay.schema.json describes the format."

_TYPES = {
    "object": "an object",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "boolean": "true or false",
    "null": "null",
}
_BOUNDS = {
    "const": "must be {}",
    "minimum": "must be at least {:,}",
    "maximum": "must be at most {:,}",
    "minItems": "must not be empty",
    "minLength": "must not be empty",
    "maxItems": "may have at most {} entries",
    "maxProperties": "may have at most {} entries",
    "maxLength": "may have at most {} characters",
}


def parse(name: str, content: bytes, is_line: bool = False) -> Any:
    try:
        return json.loads(content, parse_float=_number, parse_constant=_no_constant)
    except json.JSONDecodeError as error:
        at = error.pos + 1 if is_line else f"{error.lineno}:{error.colno}"
        message = f"{name}:{at}: This is not JSON: {error.msg.removesuffix(' at')}."
    except UnicodeDecodeError as error:
        message = f"{name}: Byte {error.start + 1:,} is not UTF-8."
    except RecursionError:
        message = f"{name}: Its lists or objects are nested too deeply."
    except MemoryError:
        message = f"{name}: It holds more lists and objects than fit in memory."
    except ValueError:
        message = f"{name}: It holds NaN, Infinity or a number that is far too long."
    raise CannotRunError(message, HINT)


def misshapen(name: str, error: "ValidationError") -> CannotRunError:
    schema: Any = error.schema
    wanted: Any = error.validator_value
    given: Any = error.instance
    if error.validator == "type":
        types = [wanted] if isinstance(wanted, str) else wanted
        fault = f"must be {listing([_TYPES[name] for name in types], 'or')}"
    elif error.validator == "required":
        fault = f"lacks {listing([quoted(key) for key in wanted if key not in given])}"
    elif error.validator == "additionalProperties":
        fault = f"cannot hold {quoted(next(k for k in given if k not in schema['properties']))}"
    elif error.validator == "not":
        fault = f"needs {schema['description']}"
    else:
        fault = _BOUNDS[str(error.validator)].format(wanted)
    return CannotRunError(f"{name}: {_place(error.absolute_path)} {fault}.", HINT)


def start_faults(game: Game, players: int, start: Json) -> Iterator[str]:
    """Say why no match of this game could be in that state. Each begins with its key."""
    seats, play = start["players"], game.play
    if len(seats) != players:
        yield f"players must have {players} entries"
    if start["seat"] >= len(seats) or seats[start["seat"]]["out"]:
        yield "seat must be that of a player who is not out"
    elif seats[start["seat"]].get("retired"):
        yield "seat must be that of a player who has not retired"
    if players > 1 and sum(not player["out"] for player in seats) < 2:
        yield "players must have two who are not out"
    if play.rounds and start["round"] > play.rounds:
        yield f"round must be at most {play.rounds}"
    caps = {"shields": play.max_shields} | {id: each.max for id, each in game.counters.items()}
    if play.goal:
        caps[play.goal.of] = min(play.goal.amount - 1, caps.get(play.goal.of) or MOST_HELD)
    for seat, player in enumerate(seats):
        at, space = f"players[{seat}]", player["space"]
        yield from _key_faults(f"{at}.retired", "retired" in player, game.has_retiring)
        gone = "is out" if player["out"] else "has retired" if player.get("retired") else None
        if player["out"] and player.get("retired"):
            yield f"{at} has retired, so out must be false"
        if gone and (space is not None or player["waiting"]):
            yield f"{at} {gone}, so its space must be null and waiting false"
        if not gone and not _is_standing_place(game, space):
            yield f"{at}.space must be on the board, short of any finish"
        if player["counters"].keys() != game.counters.keys():
            yield f"{at}.counters must hold {listing([*map(quoted, game.counters)]) or 'nothing'}"
        held = player["counters"] | {"coins": player["coins"], "shields": player["shields"]}
        for thing, most in caps.items():
            if most is not None and held.get(thing, 0) > most:
                yield f"{at} may hold at most {most:,} {thing}"
    yield from _key_faults("spaces", "spaces" in start, game.has_owners)
    yield from _lot_faults(game, seats, start.get("spaces", []))
    yield from _marker_faults(game, start.get("markers", {}))


def _key_faults(key: str, is_given: bool, is_due: bool) -> Iterator[str]:
    if is_given != is_due:
        yield f"{key} must be {'given' if is_due else 'left out'} in this game"


def _is_standing_place(game: Game, space: int | None) -> bool:
    return space in game.board.positions and space != game.board.finish


def _lot_faults(game: Game, seats: list[Json], lots: list[Json]) -> Iterator[str]:
    for index, lot in enumerate(lots):
        at, owner = f"spaces[{index}]", lot["owner"]
        if not _is_standing_place(game, lot["space"]):
            yield f"{at}.space must be on the board, short of any finish"
        if index and lot["space"] <= lots[index - 1]["space"]:
            yield f"{at}.space must be higher than the one before it"
        if owner is None and not lot["level"]:
            yield f"{at} has no owner and no level, so it must be left out"
        if owner is not None and "claim" not in game.requires:
            yield f"{at}.owner must be null, because nothing claims a space"
        if owner is not None and (owner >= len(seats) or seats[owner]["out"]):
            yield f"{at}.owner must be the seat of a player who is not out"
        if lot["level"] and "upgrade" not in game.requires:
            yield f"{at}.level must be 0, because nothing upgrades a space"


def _marker_faults(game: Game, spaces: Json) -> Iterator[str]:
    if spaces.keys() != game.markers.keys():
        yield f"markers must hold {listing([*map(quoted, game.markers)]) or 'nothing'}"
        return
    for id, marker in game.markers.items():
        if spaces[id] != marker.starts and spaces[id] not in game.spots_of(id):
            yield f"markers.{id} must be where it starts, or on a space that it moves between"


def _place(path: Iterable[str | int]) -> str:
    steps = (f"[{key}]" if isinstance(key, int) else f".{key[:80]}" for key in path)
    return "".join(steps).removeprefix(".") or "The file"


def _number(text: str) -> int | float:
    """Some languages write every number with a point."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _no_constant(text: str) -> None:
    raise ValueError(text)
