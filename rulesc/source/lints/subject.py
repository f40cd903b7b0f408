"""The rules under inspection, with the look-ups that several lints share."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from rulesc.model.game import Json
from rulesc.model.written import (
    KeyPath,
    balance_of,
    board_of,
    player_counts,
    tiles_and_cards,
    walk_effects,
)


class Subject:
    """`sound` rules fit the schema. Others have had their faulty values cut out."""

    def __init__(self, rules: Json, sound: bool, only_turn: bool = False) -> None:
        self.rules = rules
        self.sound = sound
        self.board = board_of(rules)
        self.balance = balance_of(rules)
        self.players = player_counts(rules)
        self.play: Json = rules.get("play", {})
        self.tiles_and_cards = [] if only_turn else list(tiles_and_cards(rules))
        lists = [((*path, "effects"), t.get("effects", [])) for path, t in self.tiles_and_cards]
        self._effects: dict[str, list[tuple[KeyPath, Any]]] = defaultdict(list)
        for path, effects in (*lists, (("play", "turn"), self.play.get("turn", []))):
            for here, name, value in walk_effects(effects, path):
                self._effects[name].append((here, value))

    def effects(self, *names: str) -> list[tuple[KeyPath, Any]]:
        """Return the path and value of each effect with one of these names."""
        return [found for name in names for found in self._effects.get(name, ())]

    def rolls(self) -> Iterator[tuple[KeyPath, Json]]:
        """Yield everything that has a `die` and its `needs`."""
        yield from self.effects("roll")
        if "die" in self.play.get("first", {}):
            yield ("play", "first"), self.play["first"]

    def dice_named(self) -> Iterator[tuple[KeyPath, str]]:
        yield from self.effects("move_by")
        yield from (((*path, "die"), roll["die"]) for path, roll in self.rolls())
