"""The rules under inspection, with the look-ups that several lints share."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

from rulesc.model.forms import FORMS, Form, Holds
from rulesc.model.game import Json
from rulesc.model.written import (
    KeyPath,
    balance_of,
    board_of,
    players_of,
    tiles_and_cards,
    walk_effects,
)


class Survey:
    """`sound` rules fit the schema. Others have had their faulty values cut out."""

    def __init__(self, rules: Json, sound: bool, only_turn: bool = False) -> None:
        self.rules = rules
        self.sound = sound
        self.board = board_of(rules)
        self.balance = balance_of(rules)
        self.players = players_of(rules)
        self.play: Json = rules.get("play", {})
        self.tiles_and_cards = [] if only_turn else list(tiles_and_cards(rules))
        lists = [((*path, "effects"), t.get("effects", [])) for path, t in self.tiles_and_cards]
        self._effects: dict[Form, list[tuple[KeyPath, Any]]] = defaultdict(list)
        for path, effects in (*lists, (("play", "turn"), self.play.get("turn", []))):
            for here, form, value in walk_effects(effects, path):
                self._effects[form].append((here, value))

    def effects(self, wanted: Callable[[Form], object]) -> Iterator[tuple[KeyPath, Form, Any]]:
        """Yield the path, form and value of each effect whose form is wanted."""
        for form in filter(wanted, FORMS):
            for path, value in self._effects.get(form, ()):
                yield path, form, value

    def holding(self, holds: Holds) -> Iterator[tuple[KeyPath, Any]]:
        """Yield the path and value of each field of one kind."""
        for path, form, value in self.effects(lambda form: holds in form.holds):
            for field, held in form.written(value):
                if field.holds == holds:
                    yield (*path, *field.path), held

    def rolls(self) -> Iterator[tuple[KeyPath, Json]]:
        """Yield everything that has a `die` and its `needs`."""
        for path, _, roll in self.effects(lambda form: {"die", "faces"} <= form.holds):
            yield path, roll
        if "die" in self.play.get("first", {}):
            yield ("play", "first"), self.play["first"]

    def dice_named(self) -> Iterator[tuple[KeyPath, str]]:
        yield from self.holding("die")
        if "die" in self.play.get("first", {}):
            yield ("play", "first", "die"), self.play["first"]["die"]
