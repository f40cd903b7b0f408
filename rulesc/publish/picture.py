"""What the picture of a board shows. The template board.html draws it."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

from rulesc.model.board import Board
from rulesc.model.effects import Effects, For, GoTo, lists_in
from rulesc.model.forms import FORMS
from rulesc.model.game import Game
from rulesc.model.language import Language
from rulesc.publish.layout import Layout, arc_between, layout
from rulesc.publish.network import Grid
from rulesc.publish.symbols import legend, space_kind
from rulesc.publish.tile_look import Look, look_of
from rulesc.words.grammar import say
from rulesc.words.names import marker_name, space_name
from rulesc.words.phrases import page as ph


class Spot(NamedTuple):
    """A space that is not blank."""

    number: int
    kind: str
    label: str
    has_rule: bool
    """Whether the page has an entry to link to. If not, the spot itself is the anchor."""
    targets: tuple[int, ...]
    look: Look | None
    name: str | None


class Pin(NamedTuple):
    """A marker, where it starts."""

    id: str
    name: str
    space: int
    letter: str
    """Tells it from the others, if there are any."""


class Picture(NamedTuple):
    board: Board
    spots: tuple[Spot, ...]
    names: tuple[tuple[str, str], ...]
    """Each kind of space, and what the legend calls it."""
    language: Language
    grid: Grid | None
    pins: tuple[Pin, ...]
    marks: tuple[tuple[int, str], ...] = ()
    """For a review: the spaces that differ, and how."""

    @property
    def layout(self) -> Layout:
        return layout(self.board, self.grid)

    @property
    def blanks(self) -> list[int]:
        taken = {spot.number for spot in self.spots}
        return [number for number in self.board.positions if number not in taken]

    @property
    def jumps(self) -> list[tuple[str, str]]:
        """The kind and the SVG path of each."""
        plan = self.layout
        return [
            (
                "jump-forward" if target > spot.number else "jump-back",
                arc_between(plan.points[spot.number], plan.points[target], plan.width),
            )
            for spot in self.spots
            for target in spot.targets
        ]

    @property
    def legend(self) -> dict[str, str]:
        kinds = {spot.kind for spot in self.spots if not spot.look}
        return {kind: name for kind, name in self.names if kind in kinds}

    @property
    def looks(self) -> list[tuple[str, Look, str]]:
        """For the legend: each look of the designer's, named by its spaces if they agree."""
        names: dict[tuple[str, Look], set[str | None]] = {}
        for spot in self.spots:
            if spot.look:
                names.setdefault((spot.kind, spot.look), set()).add(spot.name)
        kinds = dict(self.names)
        return [
            (kind, look, (len(named) == 1 and named.pop()) or kinds[kind])
            for (kind, look), named in names.items()
        ]


def picture(game: Game, has_rules: bool) -> Picture:
    """`has_rules` says whether the page lists the spaces."""
    board, names, spots = game.board, legend(game), []
    can_jump = any(form.flow == "jump" and form.key in game.requires for form in FORMS)
    listed = {*game.spaces, *board.paths, *(marker.starts for marker in game.markers.values())}
    for number in sorted({board.start, board.finish or board.start, *listed}):
        space = game.spaces.get(number)
        kind = space_kind(board, number, space.tile if space else None)
        label, name = names[kind], space_name(game, number)
        if number in listed:
            label = say(game, ph.SPACE, number=number, name=name or label)
        targets = _targets(game, number) if can_jump else ()
        look = look_of(space.tile if space else None)
        has_rule = has_rules and number in listed
        spots.append(Spot(number, kind, label, has_rule, targets, look, name))
    pins = tuple(
        Pin(id, marker_name(game, id), marker.starts, letter if len(game.markers) > 1 else "")
        for (id, marker), letter in zip(game.markers.items(), ascii_uppercase, strict=False)
    )
    return Picture(board, tuple(spots), tuple(names.items()), game.language, game.grid, pins)


def _targets(game: Game, number: int) -> tuple[int, ...]:
    return tuple(sorted(set(_own_jumps(game.effects_at(number))) - {number}))


def _own_jumps(effects: Effects) -> Iterator[int]:
    """A jump inside `for` starts wherever each piece stands, so it has no arrow."""
    for effect in effects:
        if isinstance(effect, GoTo):
            yield effect.space
        elif not isinstance(effect, For):
            for inner in lists_in(effect):
                yield from _own_jumps(inner)
