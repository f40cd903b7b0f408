"""Two games, with each old tile, space and named thing matched to its new self."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from rulesc.diff.effects import Pairs, Renaming, paired
from rulesc.diff.later import named, said, space_label, written
from rulesc.diff.pairing import Pairing, align, pair_up
from rulesc.model.change import Later, Words
from rulesc.model.conditions import AtTag
from rulesc.model.effects import AdvanceToTag, GoTo, If, walk
from rulesc.model.game import Deck, Game, Tile, Wheel
from rulesc.words.names import KINDS, Holder, place
from rulesc.words.phrases import changes as ph

BLANK = Tile(None, None, (), None, None, None, {}, 1)


D = TypeVar("D", Deck, Wheel)


class Twins(NamedTuple):
    """A tile, a card, a wedge, the turn or an `on_pass`, before and after."""

    label: Words
    old: Tile
    new: Tile
    holder: Holder = "tile"
    deck_chain: bool | None = None


class Matched(Generic[D]):
    """The decks or the wheels of two games, and the cards or wedges of those in both."""

    def __init__(self, old: Mapping[str, D], new: Mapping[str, D]) -> None:
        self.old: Mapping[str, D] = old
        self.new: Mapping[str, D] = new
        self.own: Pairing[str] = pair_up(
            old, new, lambda each: tuple(contents(each)), lambda each: each.name
        )
        self.inner = {
            a: pair_up(contents(old[a]), contents(new[b]), *_TILE_LIKENESSES)
            for a, b in self.own.kept.items()
        }

    def twins(self) -> Iterator[Twins]:
        for id, new_id in self.own.kept.items():
            holder = self.new[new_id]
            before, after = contents(self.old[id]), contents(holder)
            # A wedge's name is often a bare number, which says nothing alone.
            is_deck = isinstance(holder, Deck)
            within = written("deck-name" if is_deck else "wheel-name", holder.name)
            held: Holder = "card" if is_deck else "wedge"
            chain = holder.chain if isinstance(holder, Deck) else None
            for a, b in self.inner[id].kept.items():
                label = written(KINDS[held]["name"], str(after[b].name))
                if not is_deck or len(self.new) > 1:
                    label = said(ph.WITHIN, name=label, holder=within)
                yield Twins(label, before[a], after[b], held, chain)


class Matching:
    def __init__(self, old: Game, new: Game) -> None:
        self.old = old
        self.new = new
        self.tiles = pair_up(old.tiles, new.tiles, *_TILE_LIKENESSES)
        self.dice = pair_up(old.dice, new.dice, lambda die: die)
        self.counters = pair_up(old.counters, new.counters, *_COUNTER_LIKENESSES)
        self.decks = Matched(old.decks, new.decks)
        self.wheels = Matched(old.wheels, new.wheels)
        self._old_keys = _space_keys(old, self.tiles.kept)
        self._new_keys = _space_keys(new, {id: id for id in new.tiles})
        keys = self._old_keys, self._new_keys
        # Names that shift while no rule does are only renamed.
        if self._old_keys != self._new_keys:
            keys = _with_landmarks(old, self._old_keys), _with_landmarks(new, self._new_keys)
        self.spaces = align(*keys)
        self._places: dict[str | None, list[int]] = defaultdict(list)
        for number, space in new.spaces.items():
            self._places[space.tile.id if space.tile else None].append(number)

    @cached_property
    def unequal(self) -> list[tuple[int | None, int | None]]:
        """The lined-up spaces that do not hold the same tile."""
        return [
            (a, b)
            for a, b in self.spaces
            if a is None or b is None or self._old_keys[a - 1] != self._new_keys[b - 1]
        ]

    @cached_property
    def moved(self) -> dict[int, int]:
        """The tiles that left one space and turned up on another."""
        left = {-a: self._old_keys[a - 1] for a, _ in self.unequal if a}
        came = {b: self._new_keys[b - 1] for _, b in self.unequal if b}
        return {-a: b for a, b in pair_up(left, came, lambda key: key).kept.items()}

    @cached_property
    def renumbered(self) -> dict[int, int | None]:
        """The new number of each old position, or None for a space that is gone."""
        return {a: b for a, b in self.spaces if a}

    @cached_property
    def in_place(self) -> list[tuple[int, int]]:
        """The spaces whose tile has no id on either side, and so is compared where it stands."""
        arrivals = set(self.moved.values())
        pairs = [
            (a, b)
            for a, b in self.spaces
            if a and b and a not in self.moved and b not in arrivals
            if a in self.old.spaces or b in self.new.spaces
        ]
        return [
            (a, b)
            for a, b in (*pairs, *self.moved.items())
            if _is_edit(tile_on(self.old, a), tile_on(self.new, b))
        ]

    @cached_property
    def replaced(self) -> set[int]:
        """The old spaces that now hold another tile, rather than an edited one."""
        return {a for a, _ in set(self.unequal) - set(self.in_place) if a}

    @cached_property
    def twins(self) -> list[Twins]:
        """All that holds effects in both games and may differ, in the order of the page."""
        old, new = self.old, self.new
        placed = [
            (
                min(self._places[to], default=new.board.size + 1),
                Twins(self.tile_label(to), old.tiles[id], new.tiles[to]),
            )
            for id, to in self.tiles.kept.items()
            if self._may_differ(old.tiles[id], new.tiles[to])
        ]
        placed += [
            (b, Twins(space_label(new, b), tile_on(old, a), tile_on(new, b)))
            for a, b in self.in_place
            if self._may_differ(tile_on(old, a), tile_on(new, b))
        ]
        twins = []
        for _, pair in sorted(placed, key=lambda entry: entry[0]):
            twins.append(pair)
            if pair.old.on_pass or pair.new.on_pass:
                passing = (BLANK._replace(effects=tile.on_pass) for tile in (pair.old, pair.new))
                twins.append(Twins(said(ph.PASSING, tile=pair.label), next(passing), next(passing)))
        held = (*self.decks.twins(), *self.wheels.twins())
        twins += [pair for pair in held if self._may_differ(pair.old, pair.new)]
        if old.play.turn and new.play.turn:
            turns = (BLANK._replace(effects=game.play.turn) for game in (old, new))
            twins.append(Twins(said(ph.THE_TURN), next(turns), next(turns)))
        return twins

    @cached_property
    def renaming(self) -> Renaming:
        return Renaming(
            self.dice.kept,
            self.decks.own.kept,
            self.wheels.own.kept,
            self.counters.kept,
            self.new_target,
        )

    @cached_property
    def side_by_side(self) -> list[tuple[Twins, Pairs | None]]:
        """All twins, with their effects paired where those differ only in amounts and jumps."""
        return [(t, paired(self.renaming, t.old.effects, t.new.effects)) for t in self.twins]

    @cached_property
    def tags_in_use(self) -> set[str]:
        """The tags that an effect of either game looks for."""
        tags = set()
        for effect in (*self.old.all_effects(), *self.new.all_effects()):
            if isinstance(effect, AdvanceToTag):
                tags.add(effect.place.tag)
            elif isinstance(effect, If):
                tags.update(test.tag for test in effect.tests if isinstance(test, AtTag))
        return tags

    def new_target(self, space: int) -> int | None:
        """Return the number that an old jump would need, to reach the same place."""
        if space == self.old.board.start and self.old.board.shape != self.new.board.shape:
            return self.new.board.start
        return self.moved.get(space) or self.renumbered.get(space, space)

    @cached_property
    def _is_rearranged(self) -> bool:
        boards_differ = self.unequal or self.old.board != self.new.board
        with_ids = (self.dice, self.counters, self.decks.own, self.wheels.own)
        return bool(boards_differ or any(map(renamed, with_ids)))

    def _may_differ(self, old: Tile, new: Tile) -> bool:
        """With nothing renumbered or renamed around them, equal tiles have nothing to report."""
        return old != new or bool(new.app) or self._is_rearranged

    def tile_label(self, id: str) -> Words:
        return Later(place, named(self.new.tiles[id]), self._places[id])

    def holds_the_same(self, number: int) -> bool:
        """Say whether the space of this number has the same tile in both games."""
        return self._old_keys[number - 1 : number] == self._new_keys[number - 1 : number]

    def is_placed(self, id: str) -> bool:
        return bool(self._places[id])


def contents(holder: Deck | Wheel) -> dict[str, Tile]:
    """Return the cards or the wedges, by id."""
    held = holder.cards if isinstance(holder, Deck) else holder.wedges
    return {str(each.id): each for each in held}


def tile_on(game: Game, number: int) -> Tile:
    space = game.spaces.get(number)
    return space.tile if space and space.tile else BLANK


def renamed(pairing: Pairing[str]) -> list[tuple[str, str]]:
    return [(old, new) for old, new in pairing.kept.items() if old != new]


def has_rule(tile: Tile) -> bool:
    """A text with no effects is a rule too: one that people apply."""
    return bool(tile.effects or tile.on_pass or tile.text)


def _is_edit(old: Tile, new: Tile) -> bool:
    """Naming a blank space is an edit. Giving it a rule puts a new tile there."""
    fills_or_clears = (old is BLANK or new is BLANK) and (has_rule(old) or has_rule(new))
    return old.id is None and new.id is None and not fills_or_clears


def _space_keys(game: Game, ids: dict[str, str]) -> list[Hashable]:
    """Return what tells each space from others. It is None where nothing ever happens."""

    def key(number: int) -> Hashable:
        tile = tile_on(game, number)
        if tile.id:
            return ids.get(tile.id, (tile.id,))
        # A jump's number shifts with the board, but its direction stays.
        effects = [e.space > number if isinstance(e, GoTo) else e.type for e in walk(tile.effects)]
        effects += [e.type for e in walk(tile.on_pass)]
        return (tile.name, *effects) if has_rule(tile) else None

    keys: list[Hashable] = [None] * game.board.size
    for number in game.spaces:
        keys[number - 1] = key(number)
    return keys


def _with_landmarks(game: Game, keys: list[Hashable]) -> list[Hashable]:
    """A space without a rule still shows a shift, if it has a name or a tag."""
    marked = list(keys)
    for number in game.spaces:
        tile = tile_on(game, number)
        if keys[number - 1] is None and (tile.name or tile.tags):
            marked[number - 1] = tile.name, tile.tags
    return marked


_TILE_LIKENESSES = (
    lambda tile: (tile.name, repr((tile.effects, tile.on_pass))),
    lambda tile: tile.name,
    lambda tile: repr((tile.effects, tile.on_pass)) if tile.effects or tile.on_pass else tile.text,
)
_COUNTER_LIKENESSES = (
    lambda counter: counter.noun,
    lambda counter: counter.noun.one,
    lambda counter: counter.noun.many,
)
