"""Finding things in rules as a designer writes them, before they are typed or compiled.

Any key may be missing, since what is left of a faulty file is read too.
"""

from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

from rulesc.model.board import Board
from rulesc.model.forms import Form, written_form
from rulesc.model.game import Json
from rulesc.model.scaling import Balance

KeyPath: TypeAlias = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""

FACTORS = ("rolled", "round", "level", "owned")


def players_of(rules: Json) -> range:
    players = rules.get("players", {})
    return range(players.get("min", 1), players.get("max", 0) + 1)


def balance_of(rules: Json) -> Balance:
    return Balance(**rules.get("balance", {}))


def board_of(rules: Json) -> Board | None:
    board = rules.get("board", {})
    if "shape" not in board or "size" not in board:
        return None
    on_last = board["shape"] == "track" and board.get("finish_on_last", False)
    plain = Board(board["shape"], board["size"], on_last)
    paths = {
        number_of(space, plain): tuple(number_of(exit, plain) for exit in exits)
        for space, exits in board.get("paths", {}).items()
    }
    return Board(plain.shape, plain.size, on_last, dict(sorted(paths.items()))) if paths else plain


def number_of(space: int | str, board: Board) -> int:
    """A ring has no finish, and -1 is off every board."""
    if space == "start":
        return board.start
    return board.finish or -1 if space == "finish" else int(space)


def factor_of(written: str, rules: Json) -> Json:
    """A counter hides a word of the same name."""
    is_word = written in FACTORS and written not in rules.get("counters", {})
    return {"of": written} if is_word else {"of": "counter", "id": written}


def spaces_of(rules: Json) -> dict[str, str | Json]:
    spaces: dict[str, str | Json] = rules.get("board", {}).get("spaces", {})
    return spaces


def tiles_and_cards(rules: Json) -> Iterator[tuple[KeyPath, Json]]:
    """Yield every tile, card and wedge."""
    for id, tile in rules.get("tiles", {}).items():
        yield ("tiles", id), tile
    for number, held in spaces_of(rules).items():
        if isinstance(held, dict):
            yield ("board", "spaces", number), held
    for deck_id, deck in rules.get("decks", {}).items():
        for id, card in deck.get("cards", {}).items():
            yield ("decks", deck_id, "cards", id), card
    for wheel_id, wheel in rules.get("wheels", {}).items():
        for id, wedge in wheel.get("wedges", {}).items():
            yield ("wheels", wheel_id, "wedges", id), wedge


def percent_of(written: str) -> int:
    return int(written.rstrip(" %"))


def tagged_of(written: str | Json) -> Json:
    """Return the place of an `advance_to` in full."""
    return {"tag": written, "count": 1} if isinstance(written, str) else {"count": 1} | written


def walk_effects(effects: list[Json], path: KeyPath = ()) -> Iterator[tuple[KeyPath, Form, Any]]:
    """Yield the path, form and value of each effect, those inside others included."""
    for index, effect in enumerate(effects):
        for key, value in effect.items():
            here, form = (*path, index, key), written_form(key, value)
            yield here, form, value
            for field, held in form.written(value) if form.nests else ():
                if field.holds == "effects":
                    yield from walk_effects(held, (*here, *field.path))
                elif field.holds == "options":
                    for number, option in enumerate(held):
                        yield from walk_effects(option, (*here, *field.path, number))


def copied(value: Any) -> Any:
    """Unlike `deepcopy`, this parts what a YAML alias shares. Every key becomes text."""
    if isinstance(value, dict):
        return {str(key): copied(inner) for key, inner in value.items()}
    return [copied(inner) for inner in value] if isinstance(value, list | tuple) else value


def entries_in(value: Any) -> Json:
    """Rules that are not yet validated may hold anything where a map belongs."""
    return value if isinstance(value, dict) else {}


def found_at(value: Any, path: Iterable[str | int]) -> Any:
    """Return None where there is nothing. A position in a list may be text, as in a dotted key."""
    for key in path:
        if isinstance(value, list):
            value, key = {str(index): entry for index, entry in enumerate(value)}, str(key)
        value = value.get(key) if isinstance(value, dict) else None
    return value
