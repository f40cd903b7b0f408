"""A game's effects, arranged so that many games can run them at once.

Tiles and cards whose effects differ only in their numbers share a routine, with the numbers in
arrays. So a hundred different prizes cost no more than one.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple, assert_never

import numpy as np

from rulesc.analysis.arrays import Array
from rulesc.model.effects import (
    Choice,
    Count,
    Draw,
    Effect,
    Effects,
    GoTo,
    Move,
    MoveBy,
    Roll,
    Transfer,
    cost,
)
from rulesc.model.game import Game, Space
from rulesc.text import place_label

BONUS_FLOW = 0

_Holder = tuple[str, Effects]
"""The name of a tile or a card, and its effects."""


class Op(NamedTuple):
    """One effect of every holder that shares a routine. Most arrays are indexed by holder."""

    type: str
    numbers: Array
    """Amounts, counts, distances or targets; a die's faces; or the cost of each option."""
    flows: Array | None = None
    branches: tuple["Routine", ...] = ()
    deck: str = ""


Routine = tuple[Op, ...]


class Table(NamedTuple):
    """What runs for each entry: a position of the board, or a card of a deck with its copies."""

    routines: list[Routine]
    routine_of: Array
    """Routine 0 is empty."""
    holder_of: Array


class Program:
    def __init__(self, game: Game, players: int) -> None:
        self._game = game
        self._players = players
        self.flows: dict[tuple[str, int], int] = {("Start bonus", 1): BONUS_FLOW}
        """The row of each source and sign in the tally of coins given and taken."""
        self._places: dict[str | int, list[int]] = defaultdict(list)
        for number, space in game.spaces.items():
            self._places[_tile_key(space)].append(number)
        self.turn = self._routine([("The turn", game.play.turn)])
        self.spaces = self._table([self._on(n) for n in range(game.board.positions.stop)], 1)
        self.decks = {
            id: self._table(
                [
                    (f"{card.name} ({deck.name if len(game.decks) > 1 else 'card'})", card.effects)
                    for card in deck.cards
                ],
                [card.copies for card in deck.cards],
            )
            for id, deck in game.decks.items()
        }

    def _on(self, number: int) -> _Holder:
        space = self._game.spaces.get(number)
        if space is None or space.tile is None:
            return "", ()
        return place_label(space.tile.name, self._places[_tile_key(space)]), space.tile.effects

    def _table(self, holders: Sequence[_Holder], copies: int | list[int]) -> Table:
        alike: dict[Hashable, list[int]] = defaultdict(list, {(): []})
        for index, (_, effects) in enumerate(holders):
            alike[_shape(effects)].append(index)
        # NumPy sorts small integers in linear time.
        routine_of = np.zeros(len(holders), np.min_scalar_type(len(alike)))
        holder_of = np.zeros(len(holders), np.intp)
        for number, members in enumerate(alike.values()):
            routine_of[members], holder_of[members] = number, range(len(members))
        routines = [self._routine([holders[i] for i in members]) for members in alike.values()]
        return Table(routines, routine_of.repeat(copies), holder_of.repeat(copies))

    def _routine(self, holders: Sequence[_Holder]) -> Routine:
        names = [name for name, _ in holders]
        columns = zip(*(effects for _, effects in holders), strict=True)
        return tuple(self._op(names, column) for column in columns)

    def _op(self, names: list[str], alike: Sequence[Effect]) -> Op:
        effect = alike[0]
        numbers = np.array([self._number(each) for each in alike])
        ways = zip(*map(_branches, alike), strict=True)
        branches = tuple(self._routine(list(zip(names, way, strict=True))) for way in ways)
        match effect:
            case Transfer():
                sign = -1 if effect.type in ("lose", "spend") else 1
                rows = [self.flows.setdefault((name, sign), len(self.flows)) for name in names]
                return Op(effect.type, numbers.astype(float), flows=np.array(rows))
            case MoveBy(die):
                return Op(effect.type, np.array(self._game.dice[die]))
            case Roll(die, needs):
                return Op(effect.type, np.isin(self._game.dice[die], needs), branches=branches)
            case Draw(deck):
                return Op(effect.type, numbers, deck=deck)
            case Count() | Move() | GoTo() | Choice():
                return Op(effect.type, numbers, branches=branches)
        assert_never(effect)

    def _number(self, effect: Effect) -> int | list[int]:
        match effect:
            case Transfer(_, amount):
                return amount.pays[self._players]
            case Count(_, number) | Move(number) | GoTo(number):
                return number
            case Choice(options):
                return [cost(option, self._players) for option in options]
        return 0


def _tile_key(space: Space) -> str | int:
    return space.tile.id if space.tile and space.tile.id else space.number


def _branches(effect: Effect) -> tuple[Effects, ...]:
    if isinstance(effect, Roll):
        return effect.then, effect.otherwise
    return effect.options if isinstance(effect, Choice) else ()


def _shape(effects: Effects) -> Hashable:
    """Return all about the effects except the numbers that a routine keeps in arrays."""

    def detail(effect: Effect) -> Hashable:
        if isinstance(effect, Roll):
            return effect.die, effect.needs
        return effect if isinstance(effect, MoveBy | Draw) else None

    return tuple((e.type, detail(e), *map(_shape, _branches(e))) for e in effects)
