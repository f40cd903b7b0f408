"""Two games, with each old tile, space and named thing matched to its new self."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from rulesc.diff.deferred import named, said, space_label, written
from rulesc.diff.effects import Pairs, Renaming, as_listed, paired, tags_sought
from rulesc.diff.likeness import (
    LIKE_COUNTER,
    LIKE_TILE,
    SAME_TILE,
    counter_look,
    counter_uses,
    holder_look,
    look,
)
from rulesc.diff.pairing import Pairing, align, pair_up
from rulesc.diff.unused import Unused
from rulesc.model.board import Marker
from rulesc.model.change import Deferred, Words
from rulesc.model.effects import GoTo, walk
from rulesc.model.game import Contest, Deck, Game, Tile, Wheel
from rulesc.model.play import settings_of
from rulesc.words.names import KINDS, Holder, place
from rulesc.words.phrases import changes as ph

BLANK = Tile(None, None, (), None, None, None, {}, 1)


D = TypeVar("D", Deck, Wheel)
N = TypeVar("N", Marker, Contest)


class Twins(NamedTuple):
    """A tile, a card, a wedge, the turn or the end of a round, before and after."""

    label: Words
    old: Tile
    new: Tile
    holder: Holder = "tile"
    is_in_play: bool = True
    """False for a tile that is on no space in one game or both, and in an unused deck or wheel."""
    has_namesake: bool = False
    """Whether the label fits another card or wedge too."""
    within: tuple[Deck | Wheel, Deck | Wheel] | None = None
    is_round_end: bool = False

    @property
    def with_chains(self) -> tuple[Tile, Tile]:
        """The two, each with the `chain` of its deck."""
        old, new = self.within or (None, None)
        return as_held(self.old, old), as_held(self.new, new)


class Matched(Generic[D]):
    """The decks or the wheels of two games, and the cards or wedges of those in both."""

    def __init__(self, old: Mapping[str, D], new: Mapping[str, D], unused: set[str]) -> None:
        self.unused: set[str] = unused
        """Those of the new game that no match can use."""
        self.old: Mapping[str, D] = old
        self.new: Mapping[str, D] = new
        self.own: Pairing[str] = pair_up(
            old, new, lambda each: tuple(contents(each)), lambda each: each.name, same=[holder_look]
        )
        self.inner: dict[str, Pairing[str]] = {
            a: pair_up(contents(old[a]), contents(new[b]), *LIKE_TILE, same=SAME_TILE)
            for a, b in self.own.kept.items()
        }

    def twins(self) -> Iterator[Twins]:
        for id in self.own.kept:
            yield from self.twins_in(id)

    def twins_in(self, id: str) -> Iterator[Twins]:
        holder = self.new[self.own.kept[id]]
        before, after = contents(self.old[id]), contents(holder)
        # A wedge's name is often a bare number, which says nothing alone.
        is_deck = isinstance(holder, Deck)
        within = written("deck-name" if is_deck else "wheel-name", holder.name)
        held: Holder = "card" if is_deck else "wedge"
        names = Counter(each.name for each in after.values())
        is_in_play = holder.id not in self.unused
        for a, b in self.inner[id].kept.items():
            label = written(KINDS[held]["name"], str(after[b].name))
            if not is_deck or len(self.new) > 1:
                label = said(ph.WITHIN, name=label, holder=within)
            yield Twins(
                label,
                before[a],
                after[b],
                held,
                is_in_play,
                names[after[b].name] > 1,
                (self.old[id], holder),
            )


class Matching:
    def __init__(
        self, old: Game, new: Game, was_unused: Unused = frozenset(), unused: Unused = frozenset()
    ) -> None:
        self.old: Game = old
        self.new: Game = new
        self.was_unused: Unused = was_unused
        self.unused: Unused = unused
        self._old_places, self._places = _places(old), _places(new)
        self.tiles = self._pair_tiles()
        self.dice = pair_up(old.dice, new.dice, lambda die: die)
        self.counters = self._pair_counters()
        self.markers = _pair_named(old.markers, new.markers, lambda each: (each.starts, each.among))
        self.contests = _pair_named(old.contests, new.contests, lambda each: as_listed(each.prizes))
        self.decks = Matched(old.decks, new.decks, {id for of, id in unused if of == "deck"})
        self.wheels = Matched(old.wheels, new.wheels, {id for of, id in unused if of == "wheel"})
        codes: dict[Hashable, int] = {}
        gone, now = (
            {id: codes.setdefault(look(game.tiles[id]), len(codes) + 1) for id in ids}
            for game, ids in ((old, self.tiles.removed), (new, list(new.tiles)))
        )
        became = {a: now[b] for a, b in self.tiles.kept.items()}
        self._old_keys = _space_keys(old, gone | became, codes)
        self._new_keys = _space_keys(new, now, codes)
        keys = self._old_keys, self._new_keys
        # Names that shift while no rule does are only renamed.
        if self._old_keys != self._new_keys:
            keys = _with_landmarks(old, self._old_keys), _with_landmarks(new, self._new_keys)
        self.spaces = align(*keys)

    def _pair_counters(self) -> Pairing[str]:
        """An id that keeps its uses is one counter, though another may now have its words."""
        old, new = self.old.counters, self.new.counters
        before, after = map(counter_uses, (self.old, self.new)) if old != new else ({}, {})
        stayed = [id for id in old if id in before and before[id] == after.get(id)]
        return pair_up(old, new, *LIKE_COUNTER, same=[counter_look], settled=stayed)

    def _pair_tiles(self) -> Pairing[str]:
        old, new = self.old.tiles, self.new.tiles
        # An id that keeps its spaces is one tile, though another may now be what it was.
        stayed = {id for id, places in self._old_places.items() if self._places.get(id) == places}
        tiles = pair_up(old, new, *LIKE_TILE, same=SAME_TILE, settled=stayed)
        doubtful = {
            a: b for a, b in tiles.kept.items() if a not in stayed and old[a].name != new[b].name
        }
        if not doubtful:
            return tiles
        # Nothing is renamed if either tile is on both boards, as one written in place may be.
        before, after = ({look(tile_on(g, n)) for n in g.spaces} for g in (self.old, self.new))
        return tiles.without(
            [a for a, b in doubtful.items() if look(old[a]) in after or look(new[b]) in before]
        )

    @cached_property
    def unequal(self) -> list[tuple[int | None, int | None]]:
        """The lined-up spaces that do not hold the same tile, nor one just like it."""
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
        """The spaces whose two tiles no id pairs, and which are compared where they stand."""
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
            if self._is_edit(tile_on(self.old, a), tile_on(self.new, b))
        ]

    def _is_edit(self, old: Tile, new: Tile) -> bool:
        """Naming a blank space is an edit. Giving it a rule puts a new tile there."""
        if old.id and new.id and self.tiles.kept.get(old.id) == new.id:
            return False
        if old.id or new.id:
            # Players know a tile by its name.
            return old.name == new.name
        return not ((old is BLANK or new is BLANK) and (has_rule(old) or has_rule(new)))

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
                min(self._places.get(to, [new.board.size + 1])),
                Twins(
                    self.tile_label(to),
                    old.tiles[id],
                    new.tiles[to],
                    is_in_play=id in self._old_places and self.is_placed(to),
                ),
            )
            for id, to in self.tiles.kept.items()
            if self._may_differ(old.tiles[id], new.tiles[to])
        ]
        placed += [
            (b, Twins(space_label(new, b), tile_on(old, a), tile_on(new, b)))
            for a, b in self.in_place
            if self._may_differ(tile_on(old, a), tile_on(new, b))
        ]
        twins = [pair for _, pair in sorted(placed, key=lambda entry: entry[0])]
        held = (*self.decks.twins(), *self.wheels.twins())
        twins += [pair for pair in held if self._may_differ(pair.old, pair.new)]
        for key in settings_of("effects"):
            was, now = (BLANK._replace(effects=getattr(game.play, key)) for game in (old, new))
            if was.effects and now.effects:
                twins.append(
                    Twins(said(ph.MOMENTS[key]), was, now, is_round_end=key == "round_end")
                )
        return twins

    @property
    def renaming(self) -> Renaming:
        """Cached, its bound method would make a cycle, which keeps both games in memory."""
        return Renaming(
            self.dice.kept,
            self.decks.own.kept,
            self.wheels.own.kept,
            self.counters.kept,
            self.markers.kept,
            self.contests.kept,
            self._new_tags,
            self.new_target,
        )

    @cached_property
    def side_by_side(self) -> list[tuple[Twins, Pairs | None]]:
        """All twins, with their effects paired where those differ only in amounts and jumps."""
        return [(t, paired(self.renaming, t.old, t.new)) for t in self.twins]

    @cached_property
    def tags_in_use(self) -> set[str]:
        """The tags that an effect or a marker of either game looks for."""
        markers = (*self.old.markers.values(), *self.new.markers.values())
        sought = tags_sought((*self.old.every_effect, *self.new.every_effect))
        return {*sought, *(marker.among for marker in markers if marker.among)}

    @cached_property
    def _new_tags(self) -> dict[str, str]:
        """The tags that gave way to another on the same spaces, in every rule that sought them."""
        before, after = (tags_sought(game.every_effect) for game in (self.old, self.new))
        old = {tag: frozenset(map(self.new_number, on)) for tag, on in self.old.tagged.items()}
        new: dict[str, frozenset[int | None]] = {
            tag: frozenset(on) for tag, on in self.new.tagged.items()
        }
        became = pair_up(old, new, same=[lambda spaces: spaces]).kept
        if [became.get(tag, tag) for tag in before] == after:
            return became
        left = {*new, *after}
        return {a: b for a, b in became.items() if a not in left and b not in old}

    def new_number(self, space: int) -> int | None:
        """Return where the tile of an old space now is."""
        return self.moved.get(space) or self.renumbered.get(space, space)

    def new_target(self, space: int) -> int | None:
        """Return the number that an old jump would need. Start is Start, whatever stands on it."""
        return self.new.board.start if space == self.old.board.start else self.new_number(space)

    @cached_property
    def _is_rearranged(self) -> bool:
        boards_differ = self.unequal or self.old.board != self.new.board
        with_ids = (self.dice, self.counters, self.decks.own, self.wheels.own)
        return bool(boards_differ or any(map(renamed, (*with_ids, self.markers, self.contests))))

    def _may_differ(self, old: Tile, new: Tile) -> bool:
        """With nothing renumbered or renamed around them, equal tiles have nothing to report."""
        return old != new or bool(new.app) or self._is_rearranged

    def tile_label(self, id: str) -> Words:
        return Deferred(place, named(self.new.tiles[id]), self._places.get(id, []))

    def holds_the_same(self, number: int) -> bool:
        """Say whether the space of this number has the same tile in both games."""
        return self._old_keys[number - 1 : number] == self._new_keys[number - 1 : number]

    def is_placed(self, id: str) -> bool:
        return id in self._places


def contents(holder: Deck | Wheel) -> dict[str, Tile]:
    """Return the cards or the wedges, by id."""
    held = holder.cards if isinstance(holder, Deck) else holder.wedges
    return {str(each.id): each for each in held}


def as_held(tile: Tile, holder: Deck | Wheel | None) -> Tile:
    """Return a card with the `chain` that it has from its deck."""
    if isinstance(holder, Deck) and tile.chain is None:
        return tile._replace(chain=holder.chain)
    return tile


def tile_on(game: Game, number: int) -> Tile:
    space = game.spaces.get(number)
    return space.tile if space and space.tile else BLANK


def renamed(pairing: Pairing[str]) -> list[tuple[str, str]]:
    return [(old, new) for old, new in pairing.kept.items() if old != new]


def has_rule(tile: Tile) -> bool:
    """A text with no effects is a rule too: one that people apply."""
    return bool(tile.effects or tile.on_pass or tile.text)


def _pair_named(
    old: Mapping[str, N], new: Mapping[str, N], rule: Callable[[N], Hashable]
) -> Pairing[str]:
    return pair_up(old, new, lambda each: each.name, rule, same=[lambda e: (e.name, rule(e))])


def _places(game: Game) -> dict[str, list[int]]:
    places = defaultdict(list)
    for number, tile, _ in game.spaces.values():
        if tile and tile.id:
            places[tile.id].append(number)
    return dict(places)


def _space_keys(
    game: Game, keys_by_id: Mapping[str, int], codes: Mapping[Hashable, int]
) -> list[Hashable]:
    """Return what tells each space from others. It is None where nothing ever happens.

    `codes` has a number for each look of the tiles with an id, as they have become.
    """

    def key(number: int) -> Hashable:
        tile = tile_on(game, number)
        if tile.id:
            return keys_by_id[tile.id]
        if alike := codes.get(look(tile)):
            return alike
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
