"""What the picture of a board shows. The template board.html draws it."""

from collections.abc import Container
from typing import NamedTuple

from rulesc.model.effects import GoTo, walk
from rulesc.model.game import Game
from rulesc.publish.layout import Layout, arc_between, layout
from rulesc.publish.symbols import LEGEND, space_kind


class Spot(NamedTuple):
    number: int
    x: int
    y: int
    kind: str = "blank"
    label: str = ""
    has_rule: bool = False
    """Whether the page has an entry to link to. If not, the spot itself is the anchor."""


class Picture(NamedTuple):
    layout: Layout
    blanks: list[Spot]
    spots: list[Spot]
    jumps: list[tuple[str, str]]
    """The kind and the SVG path of each."""
    legend: dict[str, str]


def picture(game: Game, explained: Container[int] = ()) -> Picture:
    board, plan = game.board, layout(game.board)
    blanks, spots, jumps = [], [], []
    for number, (x, y) in plan.points.items():
        space, name = game.spaces.get(number), game.space_name(number)
        if space is None and name is None:
            blanks.append(Spot(number, x, y))
            continue
        kind = space_kind(board, number, space.tile if space else None)
        label = f"{number}. {name or LEGEND[kind]}" if space else LEGEND[kind]
        spots.append(Spot(number, x, y, kind, label, number in explained))
        targets = {e.space for e in walk(game.effects_at(number)) if isinstance(e, GoTo)} - {number}
        for target in sorted(targets):
            path = arc_between((x, y), plan.points[target], plan.width)
            jumps.append(("jump-forward" if target > number else "jump-back", path))
    kinds = {spot.kind for spot in spots}
    return Picture(
        plan, blanks, spots, jumps, {k: name for k, name in LEGEND.items() if k in kinds}
    )
