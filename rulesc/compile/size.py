"""The limit on a bundle's size, checked from the rules without building the bundle.

A few lines can ask for gigabytes, through aliases, placeholders, player counts and variants. What
is counted here is sure to be in the bundle, so one that is under the limit is never refused.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from rulesc.compile.reuse import Reuse
from rulesc.compile.structure import Compiler, name_of
from rulesc.diagnostics import Diagnostic, Place
from rulesc.model.bundle import same_json
from rulesc.model.forms import Form
from rulesc.model.game import Json
from rulesc.model.written import (
    KeyPath,
    board_of,
    players_of,
    spaces_of,
    tagged_of,
    tile_at,
    walk_effects,
)
from rulesc.text import escape_markdown
from rulesc.words.nouns import COIN
from rulesc.words.placeholders import fill, game_values, placeholders_in, shown
from rulesc.words.wording import PARTS

MAX_BYTES = 128 * 1024 * 1024

_EFFECT = len('{"type":""}')
_FIELD = len(',"":0')
_AMOUNT = len('{"listed":0,"pays":{}}') - len("0")
_PAYS = len('"2":0,')
_READS = len('"reads":{"en":{}}') - len(",")
_READ = len('"2":"",')
_SHORTEST_CLAUSE = len("lose 1 ")
_LONGEST_CLAUSE = 200
# For each of 16 numbers of players, in two places, with six bytes for a character.
_MOST_COPIES = 16 * 2 * 6
_HELD = {"decks": ("cards", "copies"), "wheels": ("wedges", "weight")}


def size_faults(
    rules: Json, variants: Mapping[str, Json], place: Callable[[KeyPath], Place]
) -> list[Diagnostic]:
    """Refuse checked rules whose bundle is sure to be too large, at the part that weighs most."""
    if _is_small(rules):
        return []
    sizes: Counter[KeyPath] = Counter()
    total = 0
    for path, size in least_sizes(rules, variants):
        sizes[path[:1]] += size
        if (total := total + size) > MAX_BYTES:
            return [too_large(place(max(sizes, key=sizes.__getitem__)))]
    return []


def _is_small(rules: Json) -> bool:
    """Spare most files the weighing. At worst, each value or placeholder is the longest text."""
    most = MAX_BYTES // (_MOST_COPIES * (len(rules.get("variants", ())) + 1))
    pieces, longest = 0, _LONGEST_CLAUSE
    values: list[Any] = [rules]
    for value in values:
        pieces += 1
        if isinstance(value, str):
            pieces, longest = pieces + value.count("{"), max(longest, len(value))
        elif isinstance(value, dict):
            values += (*value, *value.values())
        elif isinstance(value, list):
            values += value
        if pieces * longest > most:
            return False
    return True


def too_large(place: Place) -> Diagnostic:
    message = "With its sentences, the bundle of these rules is over the limit of 128 MB."
    hint = (
        "Every text is stored once for each number of players, and again in each variant that "
        "changes it. Shorten the longest, or put a repeated tile under tiles and use its id."
    )
    return place.error("limit", message, hint)


def least_sizes(rules: Json, variants: Mapping[str, Json]) -> Iterator[tuple[KeyPath, int]]:
    """Yield the bytes that each part of the bundle takes at least."""
    scales, reuse = _Scales(), Reuse(rules)
    yield from (((key,), scales.part(key, rules)) for key in (*PARTS, "page", "play"))
    for id, written in rules.get("variants", {}).items():
        varied = variants.get(id, rules)
        size = scales.prose(written.get("text", ""), varied)
        if id in variants:
            size += sum(scales.part(key, varied) for key in _overridden(rules, varied, reuse))
        yield ("variants", id), size


def _overridden(rules: Json, varied: Json, reuse: Reuse) -> Iterator[str]:
    """Yield the keys that a variant is sure to hold a copy of."""
    other_players = players_of(rules) != players_of(varied)
    for key in PARTS:
        if other_players:
            differs = any(isinstance(held, dict) for held in _pieces(key, rules).values())
        else:
            differs = reuse.values_differ(key, varied)
        if differs or _is_edited(key, rules, varied):
            yield key
    sections = [game.get("page", {}).get("sections", []) for game in (rules, varied)]
    texts = {section["text"] for section in sections[1] if "text" in section}
    names = {name for text in texts for name in placeholders_in(text) if name}
    before, after = (game_values(game, players_of(varied)[0]) for game in (rules, varied))
    is_filled_otherwise = any(before.get(name) != after.get(name) for name in names)
    if sections[0] != sections[1] or (texts and other_players) or is_filled_otherwise:
        yield "page"
    plays = [game.get("play", {}) for game in (rules, varied)]
    # The turn is copied with any setting, and its sentence with any setting that reads otherwise.
    if any(
        plays[0].get(key) != plays[1].get(key) for key in {*plays[0], *plays[1]} - {"turn", "first"}
    ):
        yield "play"


def _is_edited(key: str, rules: Json, varied: Json) -> bool:
    if rules.get(key) is varied.get(key):
        return False
    old, new = _pieces(key, rules), _pieces(key, varied)
    if old.keys() != new.keys() or (key == "board" and board_of(rules) != board_of(varied)):
        return True
    compilers = Compiler(rules), Compiler(varied)

    def compiled(id: tuple[str, ...], held: str | Json, compiler: Compiler) -> object:
        defaults = {"name": name_of(id[-1], {}), _HELD[key][1]: 1} if key in _HELD else {}
        return held if isinstance(held, str) else defaults | compiler.tile(held)

    return any(
        not same_json(compiled(id, old[id], compilers[0]), compiled(id, new[id], compilers[1]))
        for id in old
        if old[id] is not new[id]
    )


def _pieces(key: str, rules: Json) -> dict[tuple[str, ...], Any]:
    """Return the tiles, the spaces, the cards or the wedges. A space may hold only a tile's id."""
    if key in _HELD:
        holders, inner = rules.get(key, {}).items(), _HELD[key][0]
        return {(id, own): held for id, holder in holders for own, held in holder[inner].items()}
    written = spaces_of(rules) if key == "board" else rules.get("tiles", {})
    return {(id,): held for id, held in written.items() if held}


def _least_bytes(form: Form) -> int:
    return _EFFECT + len(form.type) + sum(_FIELD + len(field.name) for field in form.fields)


def _quotes(form: Form, value: Any) -> Iterator[tuple[str, str]]:
    """Yield the designer's words that the clause of an effect repeats."""
    if value is None:
        return
    yield from (("deck", id) for id in form.held("deck", value))
    yield from (("wheel", id) for id in form.held("wheel", value))
    yield from (("tag", tagged_of(place)["tag"]) for place in form.held("tagged", value))
    yield from (("noun", id) for counted in form.held("counted", value) for id in counted)
    if form.holds & {"amount", "percent"}:
        yield "noun", "coins"


class _Weight(NamedTuple):
    """Bytes that stand once, bytes for each player count, and what is quoted for each count."""

    once: int
    each: int
    quotes: tuple[tuple[tuple[str, str], int], ...] = ()


class _Scales:
    """Weighs each text and tile once, however many aliases and variants repeat it."""

    def __init__(self) -> None:
        self._string = cache(lambda text: len(json.dumps(text, ensure_ascii=False).encode()) - 2)
        self._escaped = cache(escape_markdown)
        self._text = cache(self._weigh_text)
        # The rules outlive this object, so the id of one of their tiles is never another's.
        self._tiles: dict[int, _Weight] = {}

    def part(self, key: str, rules: Json) -> int:
        if key == "page":
            sections = rules.get("page", {}).get("sections", [])
            return sum(
                self._string(s["heading"]) + self.prose(s.get("text", ""), rules, self._escaped)
                for s in sections
            )
        if key == "play":
            turn = self._effects(rules.get("play", {}).get("turn", []))
            return self._total([turn], rules)
        weights = [self._tile(held) for held in _pieces(key, rules).values()]
        if key == "board":
            weights.append(_Weight(len(weights) * len('{"number":1,"tile":}'), 0))
            # Start says its tile's text again.
            board = board_of(rules)
            if board and board.shape == "ring" and (text := tile_at(rules, 1).get("text")):
                weights.append(self._text(text))
        return self._total(weights, rules)

    def prose(self, text: str, rules: Json, escape: Callable[[str], str] = str) -> int:
        return self._string(text) + self._total([self._text(text)], rules, escape)

    def _total(
        self, weights: list[_Weight], rules: Json, escape: Callable[[str], str] = str
    ) -> int:
        counts = players_of(rules)
        quotes: Counter[tuple[str, str]] = Counter()
        for weight in weights:
            for quote, times in weight.quotes:
                quotes[quote] += times
        each = sum(weight.each for weight in weights)
        values = game_values(rules, counts[0]) if quotes else {}
        for (kind, name), times in quotes.items():
            if kind == "deck":
                quoted = rules["decks"][name].get("card_name", "")
            elif kind == "wheel":
                quoted = rules["wheels"][name].get("name", "")
            elif kind == "noun":
                nouns = rules.get("counters", {}) | {"coins": rules.get("words", {}).get("coins")}
                noun = nouns[name] or COIN._asdict()
                quoted = min(noun["one"], noun["many"], key=self._string)
            elif kind == "tag":
                quoted = name
            elif kind == "words":
                quoted = rules.get("words", {}).get(name, "")
            else:
                quoted = escape(shown(values.get(name, 0)))
            each += times * self._string(quoted.strip())
        return sum(weight.once for weight in weights) + len(counts) * each

    def _tile(self, held: str | Json) -> _Weight:
        if isinstance(held, str):
            return _Weight(len(held), 0)
        if id(held) not in self._tiles:
            written = self._value(
                {key: held[key] for key in held if key not in ("effects", "on_pass")}
            )
            weights = [_Weight(written + len('"effects":[]') + _READS, _READ)]
            effects, on_pass = held.get("effects", []), held.get("on_pass", [])
            weights.append(self._effects(effects, is_worded="text" not in held))
            # One sentence serves for both landing and passing when they do the same.
            weights.append(self._effects(on_pass, is_worded="text" not in held and not effects))
            weights += [self._text(held[key]) for key in ("text", "note") if key in held]
            once, each, quotes = zip(*weights, strict=True)
            self._tiles[id(held)] = _Weight(sum(once), sum(each), sum(quotes, ()))
        return self._tiles[id(held)]

    def _effects(self, effects: list[Json], is_worded: bool = True) -> _Weight:
        found = [(form, value) for _, form, value in walk_effects(effects)]
        amounts = sum("amount" in form.holds for form, _ in found)
        once = sum(_least_bytes(form) for form, _ in found) + amounts * _AMOUNT
        if not is_worded:
            return _Weight(once, amounts * _PAYS)
        # Neighbours that are alike may share one clause, and so may all the extra goes.
        told = (
            (form, None if "count" in form.holds else value)
            for form, value in found
            if not form.nests and form.flow != "again" and "die" not in form.holds
        )
        clauses = [effect for effect, _ in groupby(told)]
        quotes = Counter(quote for form, value in clauses for quote in _quotes(form, value))
        if any(form.flow == "again" for form, _ in found):
            quotes["words", "take_turn"] = 1
        each = amounts * _PAYS + len(clauses) * _SHORTEST_CLAUSE
        return _Weight(once, each, tuple(quotes.items()))

    def _weigh_text(self, text: str) -> _Weight:
        names = Counter(filter(None, placeholders_in(text)))
        bare = fill(text, dict.fromkeys(names, "")).strip()
        return _Weight(0, self._string(bare), tuple((("value", n), c) for n, c in names.items()))

    def _value(self, value: object) -> int:
        if isinstance(value, str):
            return self._string(value) + 2
        if isinstance(value, dict):
            return sum(self._value(key) + self._value(held) + 2 for key, held in value.items())
        return sum(self._value(held) + 1 for held in value) if isinstance(value, list) else 1
