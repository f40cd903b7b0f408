"""Written rules as the model's typed values, each with the path at which it was written.

The rules need not be valid. Any key may be missing and any name undefined, but each effect and
each value that is there fits the schema.
"""

from collections import defaultdict
from collections.abc import Callable
from copy import copy
from typing import Any, Literal, NamedTuple, Self, TypeVar, assert_never, get_args

from rulesc.model.bundle import read_play
from rulesc.model.conditions import CONDITIONS, TEST_KEYS, At, AtTag, Condition, Has
from rulesc.model.effects import Amount, Counted, Effect, Effects, Factor, Payment, Per, Tagged
from rulesc.model.forms import Form, Holds, written_form
from rulesc.model.game import Coins, Counter, Deck, Die, Json, Noun, Parts, Space, Tile, Wheel
from rulesc.model.play import FirstRoll, Play, settings_of
from rulesc.model.scaling import START_BONUS, Scaling
from rulesc.model.value import Value
from rulesc.model.written import (
    KeyPath,
    balance_of,
    board_of,
    factor_of,
    percent_of,
    players_of,
    spaces_of,
)

V = TypeVar("V", bound=Value)

Named = Literal[
    "tile", "die", "deck", "wheel", "app_id", "who", "tag", "thing", "marker", "contest", "factor"
]
"""What a name in the rules can stand for. A thing is coins, shields or a counter."""


class Node(NamedTuple):
    path: KeyPath
    form: Form
    effect: Effect
    written: Any
    """Its value as it was typed, for the lints that compare it with a designer's words."""


class TileNode(NamedTuple):
    """A tile, a card or a wedge, with all its effects, those inside others included."""

    path: KeyPath
    tile: Tile
    nodes: list[Node]


class Tree(Parts):
    """Visits the rules once, and files each effect, test and name under its kind."""

    def __init__(self, rules: Json) -> None:
        self.written = self._whole = rules
        self.board = board_of(rules)
        self.balance = balance_of(rules)
        self.players = players_of(rules)
        self.nodes: list[Node] = []
        self.holders: list[TileNode] = []
        self.names: defaultdict[Named, dict[KeyPath, str]] = defaultdict(dict)
        self.places: dict[KeyPath, int] = {}
        """The spaces that effects and tests name."""
        self._values: defaultdict[type, list[tuple[KeyPath, Any]]] = defaultdict(list)
        self._amounts: dict[tuple[Scaling | None, int], Amount] = {}
        self._forms: defaultdict[Form, list[Node]] = defaultdict(list)

        self.coins = self._coins(rules["coins"]) if "coins" in rules else None
        self.coin_noun = _noun(rules.get("words", {}).get("coins", {}))
        self.counters = {
            id: Counter(id, _noun(own), own.get("starting", 0), own.get("max"))
            for id, own in rules.get("counters", {}).items()
        }
        self.tiles = {id: self._tile(("tiles", id), t) for id, t in rules.get("tiles", {}).items()}
        spaces = (self._space(number, held) for number, held in spaces_of(rules).items())
        self.spaces = dict(sorted((space.number, space) for space in spaces))
        self.decks = {id: self._deck(id, deck) for id, deck in rules.get("decks", {}).items()}
        self.values: Json = rules.get("values", {})
        self.markers: Json = rules.get("board", {}).get("markers", {})
        for id, marker in self.markers.items():
            if "among" in marker:
                self._tag(("board", "markers", id, "among"), marker["among"])
        self.contests = {
            id: self._effects(
                ("contests", id, "prizes"), [{"gain": n} for n in own.get("prizes", ())]
            )
            for id, own in rules.get("contests", {}).items()
        }
        """The prizes of each."""
        self.dice: dict[str, Die] = {}
        self.wheels, self.play, self.stated_play = {}, Play(), frozenset[str]()
        self.goals: dict[str, int] = {}
        """Valid rules have at most one."""
        self._add(rules)

    def assuming(self, assumed: Json) -> Self:
        """Return a copy with more dice, wheels and settings, without reading the rest again."""
        tree = copy(self)
        tree.nodes, tree.holders, tree.places = [*self.nodes], [*self.holders], dict(self.places)
        tree.names, tree._values, tree._forms = (
            _apart(self.names),
            _apart(self._values),
            _apart(self._forms),
        )
        tree._add(assumed)
        return tree

    def find(self, *kinds: type[V]) -> list[tuple[KeyPath, V]]:
        """Return the effects, the tests or the counts of these classes, with their paths.

        A payment is found whether or not it has a `per`.
        """
        return [found for kind in kinds for found in self._values[kind]]

    def payments(self) -> list[tuple[KeyPath, Payment]]:
        return [found for kind in get_args(Payment) for found in self._values[kind]]

    def where(self, wanted: Callable[[Form], object]) -> list[Node]:
        """Return the effects whose row in the table is wanted."""
        return [node for form, nodes in self._forms.items() if wanted(form) for node in nodes]

    def _coins(self, coins: Json) -> Coins:
        bonus = self._amount(START_BONUS, coins.get("start_bonus", 0))
        return Coins(coins.get("starting", 0), bonus, coins.get("pot"))

    def _amount(self, scaling: Scaling | None, listed: int) -> Amount:
        if (scaling, listed) not in self._amounts:
            pays = {n: self.balance.pays(scaling, listed, n) for n in self.players or [2]}
            self._amounts[scaling, listed] = Amount(listed, pays)
        return self._amounts[scaling, listed]

    def _add(self, rules: Json) -> None:
        """Read the parts that can also be assumed."""
        self.dice = self.dice | {
            id: Die(tuple(die.get("faces", ())), die.get("count", 1))
            for id, die in rules.get("dice", {}).items()
        }
        self.wheels = dict(self.wheels) | {
            id: Wheel(id, id, self._members(("wheels", id, "wedges"), wheel.get("wedges", {})))
            for id, wheel in rules.get("wheels", {}).items()
        }
        play = rules.get("play", {})
        plain = {key: play[key] for key in play if key not in ("first", *settings_of("effects"))}
        settings = {key: value for key, value in read_play(plain)._asdict().items() if key in plain}
        for key in filter(play.__contains__, settings_of("effects")):
            settings[key] = self._effects(("play", key), play[key])
        if "die" in (first := play.get("first", {})):
            settings["first"] = FirstRoll(first["die"], tuple(first.get("needs", ())))
            self.names["die"]["play", "first", "die"] = first["die"]
        self.play = self.play._replace(**settings)
        self.stated_play |= frozenset(play)
        self.goals = play.get("goal", self.goals)
        self.names["thing"] |= {("play", "goal", id): id for id in self.goals}
        for index, id in enumerate(play.get("ranking", ())):
            if id != "owned" or id in self.counters:
                self.names["thing"]["play", "ranking", index] = id

    def _space(self, number: str, held: str | Json) -> Space:
        path = ("board", "spaces", number)
        if not isinstance(held, str):
            return Space(int(number), self._tile(path, held), {})
        self.names["tile"][path] = held
        return Space(int(number), self.tiles.get(held), {})

    def _deck(self, id: str, deck: Json) -> Deck:
        cards = self._members(("decks", id, "cards"), deck.get("cards", {}))
        return Deck(id, id, "card", cards, chain=deck.get("chain"))

    def _members(self, path: KeyPath, members: Json) -> tuple[Tile, ...]:
        return tuple(self._tile((*path, id), member) for id, member in members.items())

    def _tile(self, path: KeyPath, written: Json) -> Tile:
        get, first = written.get, len(self.nodes)
        effects = self._effects((*path, "effects"), written["effects"]) if get("effects") else ()
        on_pass = self._effects((*path, "on_pass"), written["on_pass"]) if get("on_pass") else ()
        id = None if path[0] == "board" else str(path[-1])
        tile = Tile(
            id, get("name"), effects, get("text"), get("note"), get("app"), {}, get("copies", 1),
            get("weight", 1), tuple(get("tags", ())), on_pass, get("chain"),
        )  # fmt: skip
        self.holders.append(TileNode(path, tile, self.nodes[first:]))
        return tile

    def _effects(self, path: KeyPath, written: list[Json]) -> Effects:
        effects = []
        for index, entry in enumerate(written):
            [(key, value)] = entry.items()
            here, form, before_inner = (
                (*path, index, key),
                written_form(key, value),
                len(self.nodes),
            )
            values = [self._field(here + f.path, form, f.holds, v) for f, v in form.written(value)]
            effects.append(effect := form.make(*values))
            self.nodes.insert(before_inner, node := Node(here, form, effect, value))
            self._forms[form].append(node)
            self._values[type(effect)].append((here, effect))
            if isinstance(effect, Per):
                self._values[type(effect.each)].append((here, effect.each))
        return tuple(effects)

    def _field(self, path: KeyPath, form: Form, holds: Holds, value: Any) -> object:
        match holds:
            case "amount":
                return self._amount(form.scaling, value)
            case "count" | "steps":
                return value
            case "factor":
                self.names[holds][path] = value
                return Factor(**factor_of(value, self._whole))
            case "die" | "deck" | "wheel" | "app_id" | "who" | "marker" | "contest":
                self.names[holds][path] = value
                return value
            case "percent":
                return percent_of(value)
            case "counted":
                [(id, count)] = value.items()
                self.names["thing"][*path, id] = id
                return Counted(id, count)
            case "faces":
                return tuple(value)
            case "space":
                return self._place(path, value)
            case "tagged":
                if isinstance(value, str):
                    return Tagged(self._tag(path, value), 1)
                return Tagged(self._tag((*path, "tag"), value["tag"]), value.get("count", 1))
            case "tests":
                keys = (key for key in TEST_KEYS if key in value)
                tests = [test for key in keys for test in self._tests((*path, key), value[key])]
                for at, test in tests:
                    self._values[type(test)].append((at, test))
                return tuple(test for _, test in tests)
            case "effects":
                return self._effects(path, value)
            case "options":
                return tuple(self._effects((*path, n), option) for n, option in enumerate(value))
        assert_never(holds)

    def _tests(self, path: KeyPath, value: Any) -> list[tuple[KeyPath, Condition]]:
        if path[-1] == "has":
            self.names["thing"] |= {(*path, id): id for id in value}
            return [((*path, id), Has(id, count)) for id, count in sorted(value.items())]
        if path[-1] == "at":
            is_tag = isinstance(value, str) and value != "start"
            return [
                (path, AtTag(self._tag(path, value)) if is_tag else At(self._place(path, value)))
            ]
        if path[-1] == "marker":
            self.names["marker"][path] = value
        kind: Any = CONDITIONS[str(path[-1])]
        return [(path, kind(tuple(value) if isinstance(value, list) else value))]

    def _place(self, path: KeyPath, value: int | Literal["start"]) -> int:
        if value == "start":
            value = self.board.start if self.board else 0
        self.places[path] = value
        return value

    def _tag(self, path: KeyPath, tag: str) -> str:
        self.names["tag"][path] = tag
        return tag


def _noun(written: Json) -> Noun:
    return Noun(written.get("one", ""), written.get("many", ""))


def _apart(index: defaultdict[Any, Any]) -> defaultdict[Any, Any]:
    return defaultdict(index.default_factory, {key: each.copy() for key, each in index.items()})
