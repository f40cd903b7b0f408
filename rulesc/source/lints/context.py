"""The rules under inspection, with the look-ups that several lints share."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

from rulesc.model.forms import FORMS, Form, Holds
from rulesc.model.game import Json
from rulesc.model.written import (
    KeyPath,
    balance_of,
    board_of,
    players_of,
    spaces_of,
    tile_at,
    tiles_and_cards,
    walk_effects,
)


class LintContext:
    """`sound` rules fit the schema. Others have had their faulty values cut out."""

    def __init__(self, rules: Json, sound: bool) -> None:
        self.rules = rules
        self.sound = sound
        self.board = board_of(rules)
        self.balance = balance_of(rules)
        self.players = players_of(rules)
        self.play: Json = rules.get("play", {})
        self.tiles_and_cards = list(tiles_and_cards(rules))
        self.counters: Json = rules.get("counters", {})
        lists = [
            ((*path, key), tile[key])
            for path, tile in self.tiles_and_cards
            for key in ("effects", "on_pass")
            if key in tile
        ]
        self._effects: dict[Form, list[tuple[KeyPath, Any]]] = defaultdict(list)
        for path, effects in (*lists, (("play", "turn"), self.play.get("turn", []))):
            for here, form, value in walk_effects(effects, path):
                self._effects[form].append((here, value))
        self._forms = [form for form in FORMS if form in self._effects]

    def effects(self, wanted: Callable[[Form], object]) -> Iterator[tuple[KeyPath, Form, Any]]:
        """Yield the path, form and value of each effect whose form is wanted."""
        for form in filter(wanted, self._forms):
            for path, value in self._effects[form]:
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

    def tests(self, key: str) -> Iterator[tuple[KeyPath, Any]]:
        """Yield the path and value of each test of one kind."""
        return (((*path, key), tests[key]) for path, tests in self.holding("tests") if key in tests)

    def places(self) -> Iterator[tuple[KeyPath, int | str]]:
        """Yield each number, tag or `start` that an effect or a test names."""
        yield from self.holding("space")
        yield from self.tests("at")
        for path, place in self.holding("tagged"):
            yield (path, place) if isinstance(place, str) else ((*path, "tag"), place["tag"])

    def tags_named(self) -> Iterator[tuple[KeyPath, str]]:
        for path, place in self.places():
            if isinstance(place, str) and (place != "start" or path[-1] == "tag"):
                yield path, place

    def tags_given(self) -> Iterator[tuple[KeyPath, str]]:
        for path, tile in self.tiles_and_cards:
            for index, tag in enumerate(tile.get("tags", ())):
                yield (*path, "tags", index), tag

    @cached_property
    def tagged(self) -> dict[str, list[int]]:
        """The numbers of the spaces with each tag, rising."""
        numbers: dict[str, list[int]] = {}
        for number in sorted(map(int, spaces_of(self.rules))):
            for tag in set(tile_at(self.rules, number).get("tags", ())):
                numbers.setdefault(tag, []).append(number)
        return numbers

    def things_named(self) -> Iterator[tuple[KeyPath, str]]:
        """Yield each name that stands where a counter's id may."""
        goal = ("play", "goal"), self.play.get("goal", {})
        for path, counts in (*self.holding("counted"), *self.tests("has"), goal):
            yield from (((*path, id), id) for id in counts)
        for index, id in enumerate(self.play.get("ranking", ())):
            yield ("play", "ranking", index), id

    def pot_uses(self) -> Iterator[tuple[KeyPath, Form, Any]]:
        for path, form, value in self.effects(lambda form: "who" in form.holds):
            if form.held("who", value) == ["pot"]:
                yield path, form, value
