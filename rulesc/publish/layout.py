"""Where each space of a board lies in its picture.

Without a grid, a picture is at most eleven spaces wide, so that it stays readable on a phone. A
bigger board grows downward.
"""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from rulesc.model.board import Board
from rulesc.publish import network
from rulesc.publish.network import Grid, Point, Sign
from rulesc.publish.plot import STEP

PITCH = 44
"""The distance between neighbouring spaces."""

_MARGIN = 26
_LONGEST_LOOP = 52
_MOST_ROWS = 16
_LOOP_WIDTH = 8 * PITCH
_WIDEST_UNSCROLLED = 640
_MOST_SPACES_RETRIED = 300


class Layout(NamedTuple):
    width: int
    height: int
    points: Mapping[int, Point]
    road: str
    """An SVG path through every space, or of the straight roads between them."""
    bends: tuple[str, ...] = ()
    arrows: str = ""
    signs: tuple[Sign, ...] = ()
    is_loop: bool = False
    scrolls: bool = False

    @property
    def is_wide(self) -> bool:
        return self.width > _WIDEST_UNSCROLLED


@lru_cache(maxsize=8)
def layout(board: Board, grid: Grid | None = None) -> Layout:
    if grid is None and not board.paths:
        is_loop = board.shape == "ring" and board.size <= _LONGEST_LOOP
        return _loop(board.size, max(board.size, 14) * PITCH) if is_loop else _winding(board)
    drawn = network.on_grid(board, grid) if grid else _branching(board)
    scrolls = drawn.height > _MOST_ROWS * STEP or drawn.width > _WIDEST_UNSCROLLED
    return Layout(*drawn, scrolls=scrolls)


def _branching(board: Board) -> network.Network:
    """Lay the main route round a loop, whose hollow has room for the side paths.

    A track leaves the loop open. The loop is stretched until every exit has a road.
    """
    route, tried = network.main_route(board), []
    places = len(route) + (board.finish is not None)
    for room in (1, 1.25, 1.6) if board.size <= _MOST_SPACES_RETRIED else (1,):
        points = _loop(places, max(places, 12) * STEP * room).points
        tried.append(network.around(board, dict(zip(route, points.values(), strict=False))))
        if not tried[-1].signs:
            break
    return min(tried, key=lambda drawn: len(drawn.signs))


def _loop(size: int, length: float) -> Layout:
    """Space a ring evenly, clockwise from the top, round a circle or a rounded oblong."""
    radius = length / math.tau if length / math.pi <= _LOOP_WIDTH else 2.5 * PITCH
    straights = max(0.0, (length - math.tau * radius) / 2)
    across = min(_LOOP_WIDTH - 2 * radius, straights / 2)
    down = straights - across
    left = top = _MARGIN + radius
    corners = [(left + across, top), (left + across, top + down), (left, top + down), (left, top)]

    def point(distance: float) -> Point:
        for side, (x, y) in enumerate(corners):
            straight, arc = (down if side % 2 else across), math.pi / 2 * radius
            if distance <= straight + arc:
                # Run straight up to the corner's centre, and then turn round it.
                short, turned = max(0, straight - distance), max(0, distance - straight) / radius
                heading = side * math.pi / 2
                return (
                    round(x - short * math.cos(heading) + radius * math.sin(heading + turned)),
                    round(y - short * math.sin(heading) - radius * math.cos(heading + turned)),
                )
            distance -= straight + arc
        return round(left), _MARGIN

    points = {n + 1: point(n * length / size) for n in range(size)}
    r, w, h = round(radius), round(across), round(down)
    bend = f"a{r} {r} 0 0 1"
    road = (
        f"M{round(left)} {_MARGIN}h{w}{bend} {r} {r}v{h}{bend} {-r} {r}"
        f"h{-w}{bend} {-r} {-r}v{-h}{bend} {r} {-r}z"
    )
    return Layout(2 * (_MARGIN + r) + w, 2 * (_MARGIN + r) + h, points, road, is_loop=True)


def _winding(board: Board) -> Layout:
    """Lay the spaces in rows that turn at each end. A track's Start has a row to itself."""
    columns = 10 if board.size > 48 else 8 if board.size > 24 else 6
    is_ring = board.shape == "ring"
    left, row_height = _MARGIN + (16 if is_ring else 0), PITCH + 8
    rows = (board.positions[-1] - 1) // columns + 1
    # A track climbs, so that ladders go up, unless that would put Start out of sight.
    climbs = not is_ring and rows <= _MOST_ROWS
    points = {}
    for number in board.positions:
        row, column = divmod(number - 1, columns)
        column = columns - 1 - column if row % 2 else column
        from_top = rows - 1 - row if climbs else row + (not is_ring)
        points[number] = (left + column * PITCH, _MARGIN + from_top * row_height)
    path = list(points.values())
    bends = [p for a, p, b in zip(path, path[1:], path[2:], strict=False) if a[1] != b[1]]
    corners = [path[0], *bends, path[-1]]
    bottom = max(path[0][1], path[-1][1])
    if is_ring:
        bottom += PITCH * 3 // 4
        corners += [(path[-1][0], bottom), (8, bottom), (8, _MARGIN), path[0]]
    road = "M" + "L".join(f"{x} {y}" for x, y in corners)
    width = left + (columns - 1) * PITCH + _MARGIN
    return Layout(width, bottom + _MARGIN, points, road, scrolls=rows > _MOST_ROWS)


def arc_between(start: Point, end: Point, width: int) -> str:
    """Return a gentle curve from the edge of one space to the edge of another."""
    (x1, y1), (x2, y2) = start, end
    distance = math.dist(start, end)
    bow = min(distance * 0.2, PITCH) / distance
    middle = (x1 + x2) / 2 + (y2 - y1) * bow, (y1 + y2) / 2 - (x2 - x1) * bow
    control = min(max(middle[0], 0), width), middle[1]

    def toward_control(point: Point, by: float) -> str:
        share = by / max(math.dist(point, control), by)
        return " ".join(
            str(round(a + (b - a) * share)) for a, b in zip(point, control, strict=True)
        )

    bend = f"{round(control[0])} {round(control[1])}"
    return f"M{toward_control(start, 14)}Q{bend} {toward_control(end, 19)}"
