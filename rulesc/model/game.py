"""A compiled game, as every stage after the compiler sees it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from rulesc.model.board import Board
from rulesc.model.effects import Amount, Effect, Effects, Transfer, walk
from rulesc.model.forms import form_of
from rulesc.model.scaling import Balance
from rulesc.text import place_label

Json: TypeAlias = dict[str, Any]
Reads: TypeAlias = Mapping[int, str]
"""Finished English, by number of players."""

DEFAULT_TAKE_TURN = "roll"


class Tile(NamedTuple):
    """A tile or a card. One written in place on the board has no id, and may have no name."""

    id: str | None
    name: str | None
    effects: Effects
    text: str | None
    note: str | None
    app: Json | None
    reads: Reads
    copies: int


class Space(NamedTuple):
    number: int
    tile: Tile | None
    reads: Reads


class Deck(NamedTuple):
    id: str
    name: str
    card_name: str
    cards: tuple[Tile, ...]


class Coins(NamedTuple):
    starting: int
    start_bonus: Amount


class FirstRoll(NamedTuple):
    die: str
    needs: tuple[int, ...]


class Play(NamedTuple):
    """The play settings, with a default for each that the rules leave unsaid."""

    turn: Effects = ()
    first: FirstRoll | None = None
    rounds: int | None = None
    chain: bool = False
    collision: str = "share"
    overshoot: str = "finish"
    at_zero: str = "stay"
    wins_needed: int = 1


class Section(NamedTuple):
    heading: str
    show: str | None
    text: str | None = None
    reads: Reads | None = None


class Page(NamedTuple):
    contents: bool
    sections: tuple[Section, ...] | None


class Variant(NamedTuple):
    """An optional way to play. A rule that only people apply has no `overrides`."""

    id: str
    name: str
    text: str | None
    reads: Reads
    requires: tuple[str, ...]
    overrides: Json | None


@dataclass(frozen=True)
class Game:
    id: str
    version: str
    requires: tuple[str, ...]
    min_app_version: str | None
    notes: str | None
    name: str
    title: str
    players: range
    session_minutes: int | None
    coins: Coins | None
    balance: Balance
    take_turn: str
    dice: Mapping[str, tuple[int, ...]]
    tiles: Mapping[str, Tile]
    board: Board
    spaces: Mapping[int, Space]
    decks: Mapping[str, Deck]
    play: Play
    stated_play: frozenset[str]
    explanations: Mapping[str, tuple[Reads, ...]]
    page: Page | None
    variants: tuple[Variant, ...]
    bundle: Json

    def effects_at(self, number: int) -> Effects:
        space = self.spaces.get(number)
        return space.tile.effects if space and space.tile else ()

    def space_name(self, number: int) -> str | None:
        space = self.spaces.get(number)
        if space and space.tile and space.tile.name:
            return space.tile.name
        if number == self.board.start:
            return "Start"
        return "Finish" if number == self.board.finish else None

    def all_effects(self) -> Iterator[Effect]:
        """Yield every effect that the rules hold, wherever it stands."""
        in_place = [s.tile for s in self.spaces.values() if s.tile and s.tile.id is None]
        cards = [card for deck in self.decks.values() for card in deck.cards]
        for tile in (*self.tiles.values(), *in_place, *cards):
            yield from walk(tile.effects)
        yield from walk(self.play.turn)

    def unplayed_texts(self) -> list[str]:
        """Label each space and card whose rule is only in words, which no analysis can play."""

        def is_words(tile: Tile) -> bool:
            return not tile.effects and bool(tile.text or tile.note)

        places: dict[tuple[str | int, str | None], list[int]] = defaultdict(list)
        for number, tile, _ in self.spaces.values():
            if tile and is_words(tile):
                places[tile.id or number, tile.name].append(number)
        labels = [place_label(name, numbers) for (_, name), numbers in places.items()]
        for deck in self.decks.values():
            labels += [f"{card.name} ({deck.name})" for card in deck.cards if is_words(card)]
        return labels

    @cached_property
    def amounts(self) -> Mapping[tuple[str, int], Amount]:
        """The different amounts of the effects, by effect and listed value."""
        pays = (effect for effect in self.all_effects() if isinstance(effect, Transfer))
        return {(pay.type, pay.amount.listed): pay.amount for pay in pays}

    @cached_property
    def deck_namesakes(self) -> Mapping[tuple[str, str | None], int]:
        """How many decks share a `card_name` and a `name`. A name of None stands for any."""
        return Counter((d.card_name, name) for d in self.decks.values() for name in (d.name, None))

    @cached_property
    def take_turn_fits(self) -> bool:
        """Whether `take_turn` is true of a turn. The default is not, if nothing is rolled."""
        if self.take_turn != DEFAULT_TAKE_TURN:
            return True
        if not self.play.turn:
            return bool(self.dice)
        return any("die" in form_of(effect).holds for effect in walk(self.play.turn))
