"""A compiled game, as every stage after the compiler sees it."""

import collections
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

from rulesc.model.board import Board, Marker
from rulesc.model.effects import (
    Amount,
    AppEffect,
    CounterTransfer,
    Effect,
    Effects,
    Spin,
    Transfer,
    unmultiplied,
    walk,
)
from rulesc.model.forms import can_chain, form_of
from rulesc.model.language import ENGLISH, Language
from rulesc.model.play import Play
from rulesc.model.scaling import Balance

Json: TypeAlias = dict[str, Any]
Reads: TypeAlias = Mapping[int, str]
"""Finished sentences, by number of players."""

DEFAULT_TAKE_TURN = "roll"


class Tile(NamedTuple):
    """A tile, a card or a wedge. A tile written in place has no id, and may have no name."""

    id: str | None
    name: str | None
    effects: Effects
    text: str | None
    note: str | None
    app: Json | None
    reads: Reads
    copies: int
    weight: int = 1
    tags: tuple[str, ...] = ()
    on_pass: Effects = ()
    chain: bool | None = None
    colour: str | None = None
    icon: str | None = None

    @property
    def is_unplayed(self) -> bool:
        """Whether its rule stands only in words, or in the app."""
        effects = self.effects + self.on_pass
        if any(isinstance(effect, AppEffect) for effect in walk(effects)):
            return True
        return not effects and bool(self.text or self.note)


class Space(NamedTuple):
    number: int
    tile: Tile | None
    reads: Reads


class Deck(NamedTuple):
    id: str
    name: str
    card_name: str
    cards: tuple[Tile, ...]
    shuffle: Literal["each_draw", "when_empty"] | None = None
    chain: bool | None = None

    @property
    def inheriting(self) -> list[Tile]:
        """The cards that follow the deck's `chain`."""
        return [card for card in self.cards if card.chain is None]


class Wheel(NamedTuple):
    id: str
    name: str
    wedges: tuple[Tile, ...]


class Contest(NamedTuple):
    id: str
    name: str
    prizes: tuple[Transfer | CounterTransfer, ...]
    """Each is a `gain`, from first place down."""


class Die(NamedTuple):
    faces: tuple[int, ...]
    dice: int = 1
    """How many are rolled together."""


class Noun(NamedTuple):
    one: str
    many: str


class Counter(NamedTuple):
    id: str
    noun: Noun
    starting: int
    max: int | None


class Coins(NamedTuple):
    starting: int
    start_bonus: Amount
    pot: int | None = None
    """What the pot starts with, if there is one."""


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


class Parts:
    """What can be asked both of a compiled game and of rules that are still being checked."""

    spaces: Mapping[int, Space]
    wheels: Mapping[str, Wheel]

    def effects_at(self, number: int) -> Effects:
        space = self.spaces.get(number)
        return space.tile.effects if space and space.tile else ()

    def own_a_move(
        self, holders: Iterable[Tile], moves: Callable[[Effect], bool] = can_chain
    ) -> bool:
        """Say whether any of these tiles or cards makes a move that can chain.

        The moves of a wheel belong to whatever spun it, but a card keeps its own.
        """
        waiting, spun = list(holders), set()
        while waiting:
            effects = waiting.pop().effects
            if any(map(moves, effects)):
                return True
            for effect in walk(effects):
                if isinstance(effect, Spin) and effect.wheel not in spun:
                    spun.add(effect.wheel)
                    waiting += self.wheels[effect.wheel].wedges
        return False

    @cached_property
    def tagged(self) -> Mapping[str, list[int]]:
        """The numbers of the spaces with each tag, rising."""
        numbers: dict[str, list[int]] = {}
        for number, tile, _ in self.spaces.values():
            for tag in dict.fromkeys(tile.tags) if tile else ():
                numbers.setdefault(tag, []).append(number)
        return numbers


@dataclass(frozen=True)
class Game(Parts):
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
    coin_noun: Noun | None
    """The game's own word for its coins."""
    counters: Mapping[str, Counter]
    dice: Mapping[str, Die]
    wheels: Mapping[str, Wheel]
    tiles: Mapping[str, Tile]
    board: Board
    spaces: Mapping[int, Space]
    markers: Mapping[str, Marker]
    grid: tuple[tuple[int | None, ...], ...] | None
    contests: Mapping[str, Contest]
    decks: Mapping[str, Deck]
    play: Play
    stated_play: frozenset[str]
    explanations: Mapping[str, tuple[Reads, ...]]
    page: Page | None
    variants: tuple[Variant, ...]
    bundle: Json
    language: Language = ENGLISH
    """That of its sentences. Its names and the designer's texts are as they were written."""

    @cached_property
    def in_english(self) -> "Game":
        """The same game, for making new sentences. Those that it holds stay as they are."""
        return replace(self, language=ENGLISH)

    def holders(self) -> Iterator[Tile]:
        """Yield every tile, card and wedge."""
        yield from self.tiles.values()
        yield from (s.tile for s in self.spaces.values() if s.tile and s.tile.id is None)
        yield from (card for deck in self.decks.values() for card in deck.cards)
        yield from (wedge for wheel in self.wheels.values() for wedge in wheel.wedges)

    def all_effects(self) -> Iterator[Effect]:
        """Yield every effect that the rules hold, wherever it stands."""
        for tile in self.holders():
            yield from walk(tile.effects + tile.on_pass)
        yield from walk(self.play.turn + self.play.round_end)
        yield from (prize for contest in self.contests.values() for prize in contest.prizes)

    def spots_of(self, marker: str) -> list[int]:
        """Return the spaces that a marker moves between, rising."""
        return self.tagged.get(self.markers[marker].among or "", [])

    @property
    def has_owners(self) -> bool:
        """Whether a space can have an owner or a level."""
        return "claim" in self.requires or "upgrade" in self.requires

    @property
    def has_retiring(self) -> bool:
        return "retire" in self.requires or "at_finish:retire" in self.requires

    @cached_property
    def every_effect(self) -> tuple[Effect, ...]:
        return tuple(self.all_effects())

    def own_chain(self, holder: Tile | Deck) -> bool | None:
        """Return the `chain` that a tile, a card or a deck states, if any move follows it."""
        if holder.chain is None:
            return None
        movers = holder.inheriting if isinstance(holder, Deck) else [holder]
        return holder.chain if self.own_a_move(movers) else None

    @cached_property
    def has_own_chains(self) -> bool:
        holders: list[Tile | Deck] = [*self.holders(), *self.decks.values()]
        return any(self.own_chain(holder) is not None for holder in holders)

    @cached_property
    def tiles_or_cards_move(self) -> bool:
        """Whether a space or a card can move a piece: by a move of its own, or through a `for`."""
        held = [space.tile for space in self.spaces.values() if space.tile]
        held += [card for deck in self.decks.values() for card in deck.cards]
        nested = (effect for tile in held for effect in walk(tile.effects))
        return self.own_a_move(held) or any(map(can_chain, nested))

    @cached_property
    def amounts(self) -> Mapping[tuple[str, int], Amount]:
        """The different amounts of the effects, by effect and listed value."""
        pays = (pay for pay in map(unmultiplied, self.all_effects()) if isinstance(pay, Transfer))
        return {(pay.type, pay.amount.listed): pay.amount for pay in pays}

    @cached_property
    def deck_namesakes(self) -> Mapping[tuple[str, str | None], int]:
        """How many decks share a `card_name` and a `name`. A name of None stands for any."""
        return collections.Counter(
            (d.card_name, name) for d in self.decks.values() for name in (d.name, None)
        )

    @cached_property
    def wheel_namesakes(self) -> Mapping[str, int]:
        """How many wheels have each name."""
        return collections.Counter(wheel.name for wheel in self.wheels.values())

    @cached_property
    def take_turn_fits(self) -> bool:
        """Whether `take_turn` is true of a turn. The default is not, if nothing is rolled."""
        if self.take_turn != DEFAULT_TAKE_TURN:
            return True
        if not self.play.turn:
            return bool(self.dice)
        return any("die" in form_of(effect).holds for effect in walk(self.play.turn))
