"""Places the spaces of a board that has a grid or side paths, and draws a road for each exit."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from rulesc.model.board import Board
from rulesc.publish.plot import RADIUS, STEP, Line, Plot

Point = tuple[int, int]
Grid = tuple[tuple[int | None, ...], ...]

_COLUMNS, _ROW = 7, STEP + 18
_WIDEST = 400
_MARGIN = 30
_TIGHT_STEP, _MOST_LOOSE_COLUMNS = 44, 8
_MOST_SIGNED = 3
_HEAD = (7, -6 + 5.5j, -2.5, -6 - 5.5j)


class Sign(NamedTuple):
    """Names the exits of a space for which no road fits."""

    space: int
    exits: tuple[int, ...]

    @property
    def text(self) -> str:
        more = "…" if len(self.exits) > _MOST_SIGNED else ""
        return "→" + " ".join(map(str, self.exits[:_MOST_SIGNED])) + more

    @property
    def width(self) -> int:
        return 7 * len(self.text) + 8


class Network(NamedTuple):
    width: int
    height: int
    points: Mapping[int, Point]
    road: str
    """An SVG path of the straight roads."""
    bends: tuple[str, ...]
    """One for each other road, since they may cross."""
    arrows: str
    signs: tuple[Sign, ...]


def on_grid(board: Board, grid: Grid) -> Network:
    columns = max(map(len, grid))
    # A wide board on which the numbers show the way does without arrowheads, to suit a phone.
    step = STEP if board.paths or columns <= _MOST_LOOSE_COLUMNS else _TIGHT_STEP
    plot = Plot(-STEP, (columns - 1) * step + STEP, board.size)
    for y, row in enumerate(grid):
        for x, number in enumerate(row):
            if number is not None:
                plot.put(number, complex(x, y) * step)
    return _finished(board, plot)


def around(board: Board, route: Mapping[int, Point]) -> Network:
    """Hang the side paths on a main route that has been placed."""
    middle = (min(x for x, _ in route.values()) + max(x for x, _ in route.values())) / 2
    plot = Plot(middle - _WIDEST / 2, middle + _WIDEST / 2, board.size)
    for number, point in route.items():
        plot.put(number, complex(*point))
    for origin, exit in pairwise([*route, board.start]):
        if exit in board.exits(origin):
            plot.join_straight(origin, exit)
    seen = set(route)
    for origin in (waiting := list(route)):
        for exit in board.exits(origin):
            if side := _follow(board, exit, seen):
                joins = [n for n in board.exits(side[-1]) if n in plot.places]
                if joins and plot.join(origin, joins[0], side):
                    waiting += side
    return _finished(board, plot)


def main_route(board: Board) -> list[int]:
    """Return the way from Start that keeps to the numbers, and on a ring comes back if it can."""
    route = _follow(board, board.start, set())
    closing = [n for n, space in enumerate(route) if board.start in board.exits(space)]
    return route[: closing[-1] + 1] if closing and board.finish is None else route


def _follow(board: Board, space: int, seen: set[int]) -> list[int]:
    """Return a run of spaces that were not yet seen, and note them."""
    run, ahead = [], [space] if space not in seen else []
    while ahead:
        space = space + 1 if space + 1 in ahead else ahead[0]
        seen.add(space)
        run.append(space)
        ahead = [exit for exit in board.exits(space) if exit not in seen]
    return run


def _finished(board: Board, plot: Plot) -> Network:
    """Spaces that have no place yet go in rows beneath the rest. Then every exit is shown."""
    low, high = _bounds(plot)
    left = (low.real + high.real - (_COLUMNS - 1) * STEP) // 2
    rest = [number for number in board.positions if number not in plot.places]
    for index, number in enumerate(rest):
        row, column = divmod(index, _COLUMNS)
        x = left + (_COLUMNS - 1 - column if row % 2 else column) * STEP
        plot.put(number, complex(x, high.imag + (row + 1) * _ROW))
    exits = [(space, exit) for space in board.positions for exit in board.exits(space)]
    # Neighbours come first, so that no long road takes the gap between them.
    exits.sort(key=lambda ends: round(abs(plot.places[ends[0]] - plot.places[ends[1]])))
    bent = [ends for ends in exits if ends not in plot.roads and not plot.join_straight(*ends)]
    signed: dict[int, list[int]] = {}
    for space, exit in bent:
        if not plot.join(space, exit):
            signed.setdefault(space, []).append(exit)
    return _drawn(plot, tuple(Sign(space, tuple(to)) for space, to in signed.items()))


def _bounds(plot: Plot) -> tuple[complex, complex]:
    marks = [*plot.places.values(), *(at for road in plot.roads.values() for at in road)]
    xs, ys = [at.real for at in marks], [at.imag for at in marks]
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))


def _drawn(plot: Plot, signs: tuple[Sign, ...]) -> Network:
    low, high = _bounds(plot)
    right = max([high.real + _MARGIN, *(plot.places[s.space].real + 12 + s.width for s in signs)])
    width = right - low.real + _MARGIN
    # The page stretches a picture to its width, so a small board is padded.
    padding = max(0, 5 * STEP - width)
    origin = low - complex(_MARGIN + padding // 2, _MARGIN)

    def point(at: complex) -> Point:
        return round(at.real - origin.real), round(at.imag - origin.imag)

    def path(line: Line) -> str:
        return "M" + "L".join("{} {}".format(*point(at)) for at in line)

    return Network(
        round(width + padding),
        round(high.imag - low.imag) + 2 * _MARGIN + (10 if signs else 0),
        {number: point(at) for number, at in sorted(plot.places.items())},
        "".join(path(road) for road in plot.roads.values() if len(road) == 2),
        tuple(path([*road[:-1:2], road[-1]]) for road in plot.roads.values() if len(road) > 2),
        "".join(f"{path(head)}Z" for head in _arrowheads(plot)),
        signs,
    )


def _arrowheads(plot: Plot) -> Iterator[Line]:
    """A long road has one at either end. A road that runs both ways has only its own end's."""
    for (origin, exit), road in plot.roads.items():
        start, end = road[0], road[-1]
        length = sum(abs(b - a) for a, b in pairwise(road))
        if length < 2 * RADIUS + 8:
            continue
        is_shared = len(road) == 2 == len(plot.roads.get((exit, origin), ()))
        if is_shared or length > 2 * STEP:
            distances = [length - RADIUS - (3 if length < 1.2 * STEP else 10)]
            distances += [] if is_shared else [RADIUS + 10]
        else:
            distances = [length / 2]
        for distance in distances:
            for start, end in pairwise(road):
                if distance < abs(end - start):
                    break
                distance -= abs(end - start)
            heading = (end - start) / abs(end - start)
            yield [start + heading * (distance + corner) for corner in _HEAD]
