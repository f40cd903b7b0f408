"""The bundle's rules: defaults filled in, amounts scaled, and order made explicit."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, fields
from typing import Any, NamedTuple, assert_never

from rulesc.model.bundle import FORMAT, read_play
from rulesc.model.conditions import CONDITIONS, TEST_KEYS
from rulesc.model.forms import Form, Holds, written_form
from rulesc.model.game import DEFAULT_TAKE_TURN, Json
from rulesc.model.play import DEFAULTS, Word, settings_of
from rulesc.model.scaling import START_BONUS, Scaling
from rulesc.model.written import (
    balance_of,
    board_of,
    factor_of,
    number_of,
    percent_of,
    players_of,
    spaces_of,
    tagged_of,
)
from rulesc.text import sentence_case


class CompiledPart(NamedTuple):
    value: Any
    requires: frozenset[str]


def structure(game_id: str, rules: Json, compiled: Mapping[str, CompiledPart]) -> Json:
    """Return a bundle around its compiled parts. It still lacks its sentences and its variants."""
    parts = Compiler(rules)
    bundle = {
        "format": FORMAT,
        "game": game_id,
        **_pick(rules, ("version", "min_app_version", "notes", "name", "session_minutes")),
        "title": rules.get("title", rules["name"]),
        "players": rules["players"],
        "balance": asdict(parts.balance),
        "words": {"take_turn": DEFAULT_TAKE_TURN} | rules.get("words", {}),
        "dice": rules.get("dice", {}),
        **{key: part.value for key, part in compiled.items()},
        "play": parts.play(),
        "variants": [],
    }
    if coins := rules.get("coins"):
        bonus = parts.amount(START_BONUS, coins.get("start_bonus", 0))
        bundle["coins"] = {"starting": coins["starting"], "start_bonus": bonus}
        bundle["coins"] |= _pick(coins, ["pot"])
    if counters := rules.get("counters"):
        bundle["counters"] = [{"id": id, "starting": 0} | own for id, own in counters.items()]
    if contests := rules.get("contests"):
        bundle["contests"] = [parts.contest(id, contests[id]) for id in sorted(contests)]
    if not bundle["wheels"]:
        del bundle["wheels"]
    page = {"contents": False} | rules.get("page", {})
    if page != {"contents": False}:
        bundle["page"] = page
    settings = _unusual_settings(rules, bundle["play"])
    used = parts.requires.union(*(part.requires for part in compiled.values()))
    bundle["requires"] = sorted({*used, parts.board.shape, *settings})
    return bundle


def compile_part(key: str, rules: Json) -> CompiledPart:
    compiler = Compiler(rules)
    compile = {
        "tiles": compiler.tiles,
        "board": compiler.whole_board,
        "decks": compiler.decks,
        "wheels": compiler.wheels,
    }
    return CompiledPart(compile[key](), frozenset(compiler.requires))


def name_of(id: str, written: Json) -> str:
    name: str = written.get("name", sentence_case(id.replace("-", " ")))
    return name


def _pick(written: Json, keys: Iterable[str]) -> Json:
    return {key: written[key] for key in keys if key in written}


def _unusual_settings(rules: Json, play: Json) -> Iterator[str]:
    """Name the settings that differ from the default. The turn is known by its effects."""
    for key, value in read_play(play | {"turn": []})._asdict().items():
        if value != getattr(DEFAULTS, key):
            yield f"{key}:{value.word}" if isinstance(value, Word) else key
    if "owned" in play.get("ranking", ()) and "owned" not in rules.get("counters", {}):
        yield "ranking:owned"
    if "pot" in rules.get("coins", {}):
        yield "pot"
    if rules.get("counters"):
        yield "counters"
    if any(die.get("count", 1) > 1 for die in rules.get("dice", {}).values()):
        yield "dice:count"


class Compiler:
    """Compiles the parts of one game, noting what their effects require of an app."""

    def __init__(self, rules: Json) -> None:
        board = board_of(rules)
        assert board is not None
        self.rules = rules
        self.board = board
        self.balance = balance_of(rules)
        self.players = players_of(rules)
        self.requires: set[str] = set()

    def amount(self, scaling: Scaling | None, listed: int) -> Json:
        pays = {str(n): self.balance.pays(scaling, listed, n) for n in self.players}
        return {"listed": listed, "pays": pays}

    def effects(self, written: list[Json]) -> list[Json]:
        return [self.effect(effect) for effect in written]

    def effect(self, written: Json) -> Json:
        [(key, value)] = written.items()
        form = written_form(key, value)
        self.requires.update(form.requires)
        compiled: Json = {"type": form.type}
        for field, held in form.written(value):
            compiled[field.name] = self._field(form, field.holds, held)
        if form.flow == "for" and any("if" in inner for inner in value["do"]):
            self.requires.add("for:if")
        return compiled

    def _field(self, form: Form, holds: Holds, value: Any) -> object:
        match holds:
            case "amount":
                return self.amount(form.scaling, value)
            case "count" | "steps" | "faces" | "die" | "deck" | "wheel" | "marker" | "contest":
                return value
            case "factor":
                factor = factor_of(value, self.rules)
                self.requires.add(f"per:{factor['of']}")
                return factor
            case "percent":
                return percent_of(value)
            case "counted":
                [(id, count)] = value.items()
                return {"id": id, "count": count}
            case "space":
                return self._space(value)
            case "tagged":
                return tagged_of(value)
            case "who":
                self.requires.add("pot" if value == "pot" else f"who:{value}")
                return value
            case "app_id":
                self.requires.add(f"app:{value}")
                return value
            case "tests":
                keys = [key for key in TEST_KEYS if key in value]
                self.requires.update(f"if:{key}" for key in keys)
                return [test for key in keys for test in self._tests(key, value[key])]
            case "effects":
                return self.effects(value)
            case "options":
                return [self.effects(option) for option in value]
        assert_never(holds)

    def _space(self, written: int | str) -> int | str:
        return self.board.start if written == "start" else written

    def _tests(self, key: str, value: Any) -> list[Json]:
        if key == "has":
            return [{"type": key, "of": of, "count": count} for of, count in sorted(value.items())]
        if key == "at" and isinstance(self._space(value), str):
            return [{"type": "at_tag", "tag": value}]
        [field] = fields(CONDITIONS[key])
        return [{"type": key, field.name: self._space(value) if key == "at" else value}]

    def tile(self, written: Json) -> Json:
        tile = written | {"effects": self.effects(written.get("effects", []))}
        if written.get("on_pass"):
            tile["on_pass"] = self.effects(written["on_pass"])
            self.requires.add("on_pass")
        if "chain" in written:
            self.requires.add("chain:own")
        return tile

    def tiles(self) -> Json:
        return {id: self.tile(tile) for id, tile in self.rules.get("tiles", {}).items()}

    def whole_board(self) -> Json:
        board, written = self.board, self.rules["board"]
        compiled = asdict(board) | {"spaces": self.spaces()} | _pick(written, ["grid"])
        compiled["paths"] = [{"space": n, "exits": list(to)} for n, to in board.paths.items()]
        compiled["markers"] = [
            own | {"id": id, "name": name_of(id, own), "starts": number_of(own["starts"], board)}
            for id, own in sorted(written.get("markers", {}).items())
        ]
        for key in ("paths", "markers"):
            if compiled[key]:
                self.requires.add(key)
            else:
                del compiled[key]
        return compiled

    def contest(self, id: str, written: Json) -> Json:
        prizes = self.effects([{"gain": prize} for prize in written["prizes"]])
        return {"id": id, "name": name_of(id, written), "prizes": prizes}

    def decks(self) -> list[Json]:
        return [self.deck(id, deck) for id, deck in self.rules.get("decks", {}).items()]

    def wheels(self) -> list[Json]:
        return [self.wheel(id, wheel) for id, wheel in self.rules.get("wheels", {}).items()]

    def spaces(self) -> list[Json]:
        spaces: dict[int, Json] = {
            int(number): {"tile": held if isinstance(held, str) else self.tile(held)}
            for number, held in spaces_of(self.rules).items()
            if held
        }
        # These have a rule of their own even when they are blank.
        if self.board.shape == "ring" or self.board.finish_on_last:
            spaces.setdefault(self.board.finish or self.board.start, {})
        return [{"number": number} | spaces[number] for number in sorted(spaces)]

    def deck(self, id: str, written: Json) -> Json:
        cards = [
            {"id": card_id, "name": name_of(card_id, card), "copies": 1} | self.tile(card)
            for card_id, card in written["cards"].items()
        ]
        if "shuffle" in written:
            self.requires.add(f"shuffle:{written['shuffle']}")
        if "chain" in written:
            self.requires.add("chain:own")
        names = {"name": name_of(id, written), "card_name": written.get("card_name", "card")}
        return {"id": id, **names, "cards": cards} | _pick(written, ("shuffle", "chain"))

    def wheel(self, id: str, written: Json) -> Json:
        wedges = [
            {"id": wedge_id, "name": name_of(wedge_id, wedge), "weight": 1} | self.tile(wedge)
            for wedge_id, wedge in written["wedges"].items()
        ]
        return {"id": id, "name": name_of(id, written), "wedges": wedges}

    def play(self) -> Json:
        play: Json = self.rules.get("play", {})
        return play | {key: self.effects(play[key]) for key in _pick(play, settings_of("effects"))}
