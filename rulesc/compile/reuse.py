"""Which of a game's tiles, board and decks a variant leaves alone, so that it can share them."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from rulesc.compile.structure import PARTS
from rulesc.model.bundle import same_json
from rulesc.model.game import Json
from rulesc.model.scaling import SCALED_BY
from rulesc.model.written import (
    balance_of,
    board_of,
    player_counts,
    tile_at,
    tiles_and_cards,
    walk_effects,
)
from rulesc.words.placeholders import game_values, names_in


class Mentions(NamedTuple):
    """What the tiles or cards of one part take from the rest of the rules."""

    effects: set[str]
    amounts: set[tuple[str, int]]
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
            # A dict's order is not compared, and that of decks and cards counts.
            is_same = is_same and (key != "decks" or self._rules.get(key) is varied.get(key))
            if not is_same or self._context(key, varied) != self._contexts[key]:
                yield key

    def values_differ(self, key: str, varied: Json) -> bool:
        """Say whether a part's amounts or placeholders come out otherwise, for the same players."""
        old, new = balance_of(self._rules), balance_of(varied)
        if old != new and any(
            old.pays(*amount, n) != new.pays(*amount, n)
            for amount in self.mentions[key].amounts
            for n in player_counts(varied)
        ):
            return True
        return self._placeholders(key, self._rules) != self._placeholders(key, varied)

    def _placeholders(self, key: str, rules: Json) -> list[object]:
        names = self.mentions[key].placeholders
        by_count = [game_values(rules, n) for n in player_counts(rules)] if names else []
        return [values.get(name) for values in by_count for name in names]

    @cached_property
    def mentions(self) -> dict[str, Mentions]:
        found = {key: Mentions(set(), set(), set(), set()) for key in PARTS}
        texts: dict[str, set[str]] = {key: set() for key in PARTS}
        for path, tile in tiles_and_cards(self._rules):
            key = str(path[0])
            texts[key].update(tile[own] for own in ("text", "note") if own in tile)
            for _, name, value in walk_effects(tile.get("effects", [])):
                found[key].effects.add(name)
                if name in SCALED_BY:
                    found[key].amounts.add((name, value))
                elif name == "go_to" and value != "start":
                    found[key].targets.add(value)
        for key in PARTS:
            found[key].placeholders.update(n for text in texts[key] for n in names_in(text) if n)
        return found

    def _context(self, key: str, rules: Json) -> list[object]:
        """Return all outside a part that its bundle and its sentences depend on."""
        mentions, board = self.mentions[key], board_of(rules)
        assert board is not None
        context: list[object] = [player_counts(rules), board.shape, self._placeholders(key, rules)]
        context += [(tile_at(rules, n).get("name"), n == board.finish) for n in mentions.targets]
        context += [_mentioned(name, rules) for name in mentions.effects]
        if key == "board":
            # Start and the finish quote their tile, wherever that is written.
            for tile in (tile_at(rules, board.start), tile_at(rules, board.finish or board.start)):
                context += [tile, *_quoted(tile, rules)]
            bonus = rules.get("coins", {}).get("start_bonus", 0)
            pays = [balance_of(rules).pays("gain", bonus, n) for n in player_counts(rules)]
            context += [bool(bonus), pays]
        return context


def _quoted(tile: Json, rules: Json) -> Iterator[object]:
    for text in (tile.get("text", ""), tile.get("note", "")):
        for n in player_counts(rules) if "{" in text else ():
            values = game_values(rules, n)
            yield [values.get(name) for name in names_in(text) if name]
    for _, name, value in walk_effects(tile.get("effects", [])):
        yield _mentioned(name, rules)
        if name == "go_to" and value != "start":
            yield tile_at(rules, value).get("name")


def _mentioned(effect: str, rules: Json) -> Any:
    """Return the rules that the sentence of an effect draws on."""
    match effect:
        case "gain" | "everyone_gains" | "lose" | "spend":
            return [getattr(balance_of(rules), key) for key in SCALED_BY[effect]]
        case "shield" | "skip_turns" | "move" | "go_to" | "choice":
            return None
        case "move_by" | "roll":
            return rules.get("dice"), rules.get("words")
        case "go_again":
            return rules.get("dice"), rules.get("words"), rules.get("play", {}).get("turn")
        case "draw":
            decks = rules.get("decks", {})
            return {id: (deck.get("name"), deck.get("card_name")) for id, deck in decks.items()}
    raise ValueError(f"unknown effect {effect!r}")
