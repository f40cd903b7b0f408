"""Where a move leads. The engine, the lints and the replays all ask here.

The simulation compiles these functions too, except `routes_of`.
"""

from dataclasses import dataclass
from typing import NamedTuple

from rulesc.model.board import Board
from rulesc.model.play import Overshoot, Play

NOWHERE = -1
_NO_LAP = 1 << 60


@dataclass(slots=True)
class Links:
    """Where one step from a space leads, and for how many steps the numbers just count on."""

    exit: int
    back: int
    straight_ahead: int = 0
    straight_back: int = 0


@dataclass(slots=True)
class Routes:
    start: int
    finish: int
    lap: int
    """The steps from Start round to Start, where there is only one way round."""
    overshoot: Overshoot
    links: list[Links]


class Trip(NamedTuple):
    space: int
    steps: int
    """From the origin to there, along the way. Negative is backward."""
    laps: int
    """How often it reached or passed Start, going forward."""
    excess: int
    """The steps for which the board had no room."""
    stayed: bool
    """Whether the move was not made, because of that."""
    bounced: bool


def routes_of(board: Board, play: Play) -> Routes:
    links = [Links(NOWHERE, NOWHERE)] * board.positions.stop
    ways_back = board.ways_back()
    for space in board.positions:
        [exit, *_], back = board.exits(space) or [NOWHERE], ways_back.get(space)
        links[space] = Links(exit, NOWHERE if back is None else back)
        if back == space - 1:
            links[space].straight_back = links[back].straight_back + 1
    for space in reversed(board.positions):
        if links[space].exit == space + 1:
            links[space].straight_ahead = links[space + 1].straight_ahead + 1
    finish = NOWHERE if board.finish is None else board.finish
    lap = _NO_LAP if board.paths else len(board.positions)
    return Routes(board.start, finish, lap, play.overshoot, links)


def travel(routes: Routes, origin: int, steps: int) -> Trip:
    """Follow a move, with the game's rule for overshooting the finish."""
    if steps < 0:
        return backward(routes, origin, -steps)
    trip = forward(routes, origin, steps)
    if not trip.excess or routes.overshoot == Overshoot.FINISH:
        return trip
    if routes.overshoot == Overshoot.STAY:
        return Trip(origin, 0, 0, trip.excess, True, False)
    back = backward(routes, trip.space, trip.excess)
    return Trip(back.space, trip.steps + back.steps, 0, trip.excess, False, True)


def forward(routes: Routes, space: int, steps: int) -> Trip:
    """Take the first exit of every space."""
    left, laps = steps, 0
    while left > routes.links[space].straight_ahead:
        straight = routes.links[space].straight_ahead
        space, left = space + straight, left - straight
        if routes.links[space].exit == NOWHERE:
            return Trip(space, steps - left, laps, left, False, False)
        space, left = routes.links[space].exit, left - 1
        laps += space == routes.start and routes.finish == NOWHERE
        if space == routes.start and left >= routes.lap:
            laps, left = laps + left // routes.lap, left % routes.lap
    return Trip(space + left, steps, laps, 0, False, False)


def backward(routes: Routes, space: int, steps: int) -> Trip:
    left = steps
    while left > routes.links[space].straight_back:
        straight = routes.links[space].straight_back
        space, left = space - straight, left - straight
        if routes.links[space].back == NOWHERE:
            return Trip(space, left - steps, 0, left, False, False)
        space, left = routes.links[space].back, (left - 1) % routes.lap
    return Trip(space - left, -steps, 0, 0, False, False)


def steps_to(routes: Routes, origin: int, places: list[int], first: int, end: int, nth: int) -> int:
    """Return how far it is to the `nth` ahead of `places[first:end]`, which rise, or else 0."""
    ahead, behind = first, end
    while ahead < behind:
        middle = (ahead + behind) // 2
        ahead, behind = (middle + 1, behind) if places[middle] <= origin else (ahead, middle)
    if routes.finish == NOWHERE and first < end:
        laps, index = divmod(ahead - first + nth - 1, end - first)
        return places[first + index] + laps * routes.lap - origin
    return places[min(ahead + nth, end) - 1] - origin if ahead < end else 0
