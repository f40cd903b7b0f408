"""The `{placeholders}` in a designer's own text. They are names, never expressions."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict
from typing import Any, assert_never

from rulesc.model import effects as e
from rulesc.model.effects import Effect, Effects, walk
from rulesc.model.forms import FORMS, Form, Holds, form_of
from rulesc.model.game import Game, Json
from rulesc.model.scaling import START_BONUS, Balance
from rulesc.model.written import balance_of, board_of, percent_of, walk_effects
from rulesc.words import english as en

EVERY_PLACEHOLDER = (
    *("name", "version", "session_minutes", "players.min", "players.max"),
    *("board.size", "board.total", "coins.starting", "coins.start_bonus", "coins.pot"),
    *(f"balance.{key}" for key in asdict(Balance())),
    *("play.wins_needed", "play.rounds", "play.first.needs", "play.goal"),
    *dict.fromkeys(form.key for form in FORMS if form.placeholder),
)

_PART = re.compile(r"\{\{|\}\}|\{([^{}\n]*)\}|\{")


def placeholders_in(text: str) -> Iterator[str | None]:
    """Yield each placeholder's name, and None for a brace that is never closed."""
    for found in _PART.finditer(text):
        if found[0] not in ("{{", "}}"):
            yield found[1]


def fill(text: str, values: Mapping[str, object], escape: Callable[[str], str] = str) -> str:
    """Replace the placeholders of a text that has been checked."""
    return _PART.sub(
        lambda found: found[0][0] if found[1] is None else escape(shown(values[found[1]])), text
    )


def shown(value: object) -> str:
    return en.number(value) if isinstance(value, int) else str(value)


def without_placeholders(text: str) -> str:
    return _PART.sub(" ", text)


def game_values(rules: Json, players: int) -> dict[str, object]:
    """Return the values that any text may name."""
    values: dict[str, object] = {
        key: rules[key] for key in ("name", "version", "session_minutes") if key in rules
    }
    values |= {f"players.{key}": count for key, count in rules.get("players", {}).items()}
    if board := board_of(rules):
        values |= {"board.size": board.size, "board.total": len(board.positions)}
    if (coins := rules.get("coins")) is not None:
        balance = balance_of(rules)
        values["coins.starting"] = coins.get("starting")
        values["coins.start_bonus"] = balance.pays(
            START_BONUS, coins.get("start_bonus", 0), players
        )
        if "pot" in coins:
            values["coins.pot"] = coins["pot"]
        values |= {f"balance.{key}": value for key, value in asdict(balance).items()}
    play = rules.get("play", {})
    values["play.wins_needed"] = play.get("wins_needed", 1)
    if "rounds" in play:
        values["play.rounds"] = play["rounds"]
    for amount in play.get("goal", {}).values():
        values["play.goal"] = amount
    if "first" in play:
        values["play.first.needs"] = en.any_face(play["first"].get("needs", ()))
    return values


def compiled_values(game: Game, effects: Effects, players: int) -> dict[str, object]:
    """Return the values that the text of a compiled tile or card may name."""
    rules = game.bundle | {"balance": asdict(game.balance)}
    if game.coins:
        bonus = game.coins.start_bonus.listed
        rules["coins"] = rules["coins"] | {"start_bonus": bonus}
    values = game_values(rules, players)
    for effect in walk(effects):
        if (form := form_of(effect)).placeholder:
            values[form.key] = _compiled_value(game, effect, players)
    return values


def _compiled_value(game: Game, effect: Effect, players: int) -> object:
    match effect:
        case e.Transfer(_, amount):
            return amount.pays[players]
        case e.PercentTransfer(_, percent):
            return en.PERCENT.format(n=percent)
        case e.CounterTransfer(_, counter):
            return counter.count
        case e.Count(_, number) | e.Move(number):
            return abs(number)
        case e.GoTo(space):
            return "Start" if space == game.board.start else space
    raise ValueError(f"{effect.type} has no value to show")


def effect_values(tile: Json, balance: Balance, players: int) -> dict[str, list[object]]:
    """Return the different values of each effect on a tile or card. Two make it ambiguous."""
    values: dict[str, dict[object, None]] = {}
    for _, form, value in walk_effects([*tile.get("effects", []), *tile.get("on_pass", [])]):
        for field, held in form.written(value):
            if field.name == form.placeholder:
                found = _written_value(form, field.holds, held, balance, players)
                values.setdefault(form.key, {})[found] = None
    return {name: list(found) for name, found in values.items()}


def _written_value(form: Form, holds: Holds, value: Any, balance: Balance, players: int) -> object:
    match holds:
        case "amount":
            return balance.pays(form.scaling, value, players)
        case "count" | "steps":
            return abs(value)
        case "space":
            return "Start" if value == "start" else value
        case "percent":
            return en.PERCENT.format(n=percent_of(value))
        case "counted":
            return next(iter(value.values()), 0)
        case (
            "faces"
            | "die"
            | "deck"
            | "wheel"
            | "app_id"
            | "tagged"
            | "who"
            | "tests"
            | "effects"
            | "options"
        ):
            raise ValueError(f"{form.type} has no value to show")
    assert_never(holds)
