"""The board, coloured by how often each space takes effect."""

from itertools import pairwise
from typing import NamedTuple

from rulesc.model.figures import ENDLESS, Figure, Result
from rulesc.model.game import Game
from rulesc.publish.layout import Layout, layout
from rulesc.report.figures_words import shown
from rulesc.words.names import space_name

_SHADES = 5
# Exact figures that should be equal differ in their last bits.
_SAME = 1e-9


class Cell(NamedTuple):
    x: int
    y: int
    short: str
    name: str
    shade: str
    triggers: str
    landings: str
    own_name: str | None


class HeatMap(NamedTuple):
    layout: Layout
    cells: list[Cell]
    key: dict[str, str]
    """What each shade means. A shade is a class in analysis.css."""


def heat_map(game: Game, result: Result) -> HeatMap | None:
    triggers = result.triggers or {}
    sizes = [figure.magnitude for figure in triggers.values() if figure.magnitude is not None]
    if not sizes:
        return None
    # On a scale of ratios, so that one crowded space does not wash out all the others.
    least, span = min(sizes), max(sizes) - min(sizes)
    count = _SHADES if span > _SAME else 1
    bounds = [least + span * step / count for step in range(count + 1)]
    plan, cells = layout(game.board, game.grid), []
    for number, (x, y) in plan.points.items():
        figure, name = triggers[number], space_name(game, number)
        short = str(number) if 1 <= number <= game.board.size else str(name)[0]
        label = f"{name} ({number})" if name else f"Space {number}"
        figures = shown(figure), shown(result.landings[number])
        cells.append(Cell(x, y, short, label, _shade(figure, bounds), *figures, name))
    return HeatMap(plan, cells, _key(bounds, {cell.shade for cell in cells}))


def _shade(figure: Figure, bounds: list[float]) -> str:
    if (size := figure.magnitude) is not None:
        return f"heat-{sum(size >= bound for bound in bounds[1:-1])}"
    if figure.value == 0:
        return "never"
    return "endless" if figure == ENDLESS else "unknown"


def _key(bounds: list[float], used: set[str]) -> dict[str, str]:
    numbers = [_number(bound) for bound in bounds]
    key = {"never": "0"} if "never" in used else {}
    for step, (low, high) in enumerate(pairwise(numbers)):
        key[f"heat-{step}"] = low if low == high else f"{low} to {high}"
    others = {"endless": "infinite", "unknown": "unknown"}
    return key | {shade: meaning for shade, meaning in others.items() if shade in used}


def _number(magnitude: float) -> str:
    """Return three digits of a number, given its logarithm."""
    if -4 < magnitude < 6:
        return f"{float(f'{10**magnitude:.3g}'):,g}"
    return f"{10 ** (magnitude % 1):.2f}e{int(magnitude // 1)}"
