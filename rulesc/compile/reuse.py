"""Which of a game's large parts a variant leaves alone, so that it can share them."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple, assert_never

from rulesc.model.bundle import same_json
from rulesc.model.forms import Form, Holds
from rulesc.model.game import Json
from rulesc.model.scaling import SCALED_BY, START_BONUS, Scaling
from rulesc.model.written import (
    KeyPath,
    balance_of,
    board_of,
    players_of,
    tile_at,
    tiles_and_cards,
    walk_effects,
)
from rulesc.words.placeholders import game_values, placeholders_in
from rulesc.words.wording import PARTS


class Mentions(NamedTuple):
    """What the tiles or cards of one part take from the rest of the rules."""

    forms: set[Form]
    amounts: set[tuple[Scaling | None, int]]
    targets: set[int]
    placeholders: set[str]


class Reuse:
    def __init__(self, rules: Json) -> None:
        self._rules = rules
        self._contexts: dict[str, list[object]] = {}

    def parts_to_compile(self, varied: Json) -> Iterator[str]:
        for key in PARTS:
            if key not in self._contexts:
                self._contexts[key] = self._context(key, self._rules)
            is_same = same_json(self._rules.get(key), varied.get(key))
            # A dict's order is not compared, and that of decks, cards, wheels and wedges counts.
            is_same = is_same and (
                key not in ("decks", "wheels") or self._rules.get(key) is varied.get(key)
            )
            if not is_same or self._context(key, varied) != self._contexts[key]:
                yield key

    def values_differ(self, key: str, varied: Json) -> bool:
        """Say whether a part's amounts or placeholders come out otherwise, for the same players."""
        old, new = balance_of(self._rules), balance_of(varied)
        if old != new and any(
            old.pays(*amount, n) != new.pays(*amount, n)
            for amount in self.mentions[key].amounts
            for n in players_of(varied)
        ):
            return True
        return self._placeholders(key, self._rules) != self._placeholders(key, varied)

    def _placeholders(self, key: str, rules: Json) -> list[object]:
        names = self.mentions[key].placeholders
        by_count = [game_values(rules, n) for n in players_of(rules)] if names else []
        return [values.get(name) for values in by_count for name in names]

    @cached_property
    def mentions(self) -> dict[str, Mentions]:
        found = {key: Mentions(set(), set(), set(), set()) for key in PARTS}
        texts: dict[str, set[str]] = {key: set() for key in PARTS}
        for path, tile in tiles_and_cards(self._rules):
            key = str(path[0])
            texts[key].update(tile[own] for own in ("text", "note") if own in tile)
            for _, form, value in _effects_of(tile):
                found[key].forms.add(form)
                found[key].amounts.update((form.scaling, n) for n in form.held("amount", value))
                found[key].targets.update(_targets(form, value))
        for key in PARTS:
            found[key].placeholders.update(
                n for text in texts[key] for n in placeholders_in(text) if n
            )
        return found

    def _context(self, key: str, rules: Json) -> list[object]:
        """Return all outside a part that its bundle and its sentences depend on."""
        mentions, board = self.mentions[key], board_of(rules)
        assert board is not None
        context: list[object] = [players_of(rules), board.shape, self._placeholders(key, rules)]
        context.append(_nouns(rules))
        context += [(tile_at(rules, n).get("name"), n == board.finish) for n in mentions.targets]
        context += [_mentioned(form, rules) for form in mentions.forms]
        if key == "board":
            # Start and the finish quote their tile, wherever that is written.
            for tile in (tile_at(rules, board.start), tile_at(rules, board.finish or board.start)):
                context += [tile, *_quoted(tile, rules)]
            bonus = rules.get("coins", {}).get("start_bonus", 0)
            pays = [balance_of(rules).pays(START_BONUS, bonus, n) for n in players_of(rules)]
            context += [bool(bonus), pays]
        return context


def _quoted(tile: Json, rules: Json) -> Iterator[object]:
    for text in (tile.get("text", ""), tile.get("note", "")):
        for n in players_of(rules) if "{" in text else ():
            values = game_values(rules, n)
            yield [values.get(name) for name in placeholders_in(text) if name]
    for _, form, value in _effects_of(tile):
        yield _mentioned(form, rules)
        yield from (tile_at(rules, number).get("name") for number in _targets(form, value))


def _effects_of(tile: Json) -> Iterator[tuple[KeyPath, Form, Any]]:
    return walk_effects([*tile.get("effects", []), *tile.get("on_pass", [])])


def _nouns(rules: Json) -> object:
    counters = {id: (own["one"], own["many"]) for id, own in rules.get("counters", {}).items()}
    return rules.get("words", {}).get("coins"), counters


def _targets(form: Form, value: Any) -> list[int]:
    """Return the spaces whose names an effect's sentence holds."""
    places = [*form.held("space", value), *(tests.get("at") for tests in form.held("tests", value))]
    return [place for place in places if isinstance(place, int)]


def _mentioned(form: Form, rules: Json) -> list[object]:
    """Return the rules that the sentence of an effect draws on."""
    found = [_named(field.holds, rules) for field in form.fields]
    if form.scaling:
        found += [getattr(balance_of(rules), key) for key in SCALED_BY[form.scaling]]
    if form.flow == "again":
        # The words for another go depend on whether the turn rolls.
        found += [_named("die", rules), rules.get("play", {}).get("turn")]
    return found


def _named(holds: Holds, rules: Json) -> object:
    match holds:
        case "amount" | "count" | "steps" | "space" | "faces" | "effects" | "options":
            return None
        case "percent" | "counted" | "tagged" | "who" | "tests" | "app_id":
            return None
        case "wheel":
            # Whether a tile's own chain is stated depends on the moves of what it spins.
            return rules.get("wheels")
        case "die":
            return rules.get("dice"), rules.get("words")
        case "deck":
            decks = rules.get("decks", {})
            return {id: (deck.get("name"), deck.get("card_name")) for id, deck in decks.items()}
    assert_never(holds)
