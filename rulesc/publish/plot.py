"""A sheet on which spaces are put, and roads are found between them.

Places are complex numbers here. Every search is local and bounded, so the work is linear.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product

STEP = 58
"""The distance between neighbouring spaces, with room for an arrowhead between them."""

RADIUS = 21
_APART, _BESIDE_ROAD, _ROADS_APART = STEP - 3, RADIUS + 6, 14
_SAMPLE = 8
_REACH = 14 * STEP
_BOWS = (0, 0.5, -0.5, 1, -1, 1.5, -1.5, 2.2, -2.2, 3.2, -3.2, 4.5, -4.5, 7, -7)
_SPREADS = (-1 / 3, 0, 1 / 3, 1)

Line = Sequence[complex]


class Plot:
    def __init__(self, left: float, right: float, size: int) -> None:
        """No road goes further left or right. The board's size limits the searches for curves."""
        self.places: dict[int, complex] = {}
        self.roads: dict[tuple[int, int], Line] = {}
        self._left, self._right, self._searches = left, right, 50 + size // 4
        self._spaces, self._paved = _Near(), _Near()

    def put(self, number: int, place: complex) -> None:
        self.places[number] = place
        self._spaces.add(place)

    def _is_free(self, place: complex) -> bool:
        return not self._spaces.within(place, _APART) and not self._paved.within(
            place, _BESIDE_ROAD
        )

    def join_straight(self, origin: int, exit: int) -> bool:
        """Lay a straight road, if the spaces are close and nothing lies between."""
        start, end = self.places[origin], self.places[exit]
        if not 0 < abs(end - start) <= _REACH:
            return False
        line = [start + at for at in _curve(end - start, 0, _SPREADS[0])]
        if not self._is_clear(line):
            return False
        if (exit, origin) not in self.roads and self._crossings(line):
            return False
        self._pave(line)
        self.roads[origin, exit] = (start, end)
        return True

    def join(self, origin: int, exit: int, through: Sequence[int] = ()) -> bool:
        """Lay a short curve that crosses few roads, if one fits, and put spaces along it."""
        start, end = self.places[origin], self.places[exit]
        if abs(end - start) > _REACH or not self._searches:
            return False
        self._searches -= 1
        found = []
        for curve in _curves(end - start):
            if len(curve) * _SAMPLE < (len(through) + 1) * _APART:
                continue
            line = [start + at for at in curve]
            if self._is_clear(line) and (stops := self._stops(line, len(through))):
                crossings = self._crossings(line)
                found.append((len(line) + 6 * crossings, stops, line))
                if not crossings:
                    break
        if not found:
            return False
        _, stops, line = min(found, key=lambda each: each[0])
        for number, stop in zip(through, stops[1:-1], strict=True):
            self.put(number, line[stop])
        for ends, (first, last) in zip(
            pairwise((origin, *through, exit)), pairwise(stops), strict=True
        ):
            self.roads[ends] = line[first : last + 1]
        self._pave(line)
        return True

    def _is_clear(self, line: Line) -> bool:
        start, end = line[0], line[-1]
        return all(
            self._left <= at.real <= self._right
            and not self._spaces.within(at, _BESIDE_ROAD, start, end)
            for at in line
        )

    def _crossings(self, line: Line) -> int:
        """Count the samples that touch another road, where no space hides them."""
        open_air = (at for at in line if min(abs(at - line[0]), abs(at - line[-1])) > RADIUS + 4)
        return sum(self._paved.within(at, _ROADS_APART) for at in open_air)

    def _stops(self, line: Line, count: int) -> list[int] | None:
        """Return where on a line its ends and so many evenly spread spaces lie."""
        free = [n for n, at in enumerate(line) if self._is_free(at)] if count else []
        if len(free) < count:
            return None
        # The free stretch begins one step from either end, so tight spaces must use all of it.
        for inset in (0.5, 0.25, 0) if count > 1 else (0.5,):
            shares = ((n + inset) / (count - 1 + 2 * inset) for n in range(count))
            stops = [free[round(share * (len(free) - 1))] for share in shares]
            taken = [line[stop] for stop in stops]
            if all(abs(a - b) >= _APART - 1 for n, a in enumerate(taken) for b in taken[:n]):
                return [0, *stops, len(line) - 1]
        return None

    def _pave(self, line: Line) -> None:
        for at in line:
            self._paved.add(at)


class _Near:
    """Points, filed so that those near a place are found at once."""

    def __init__(self) -> None:
        self._cells: dict[tuple[float, float], list[complex]] = defaultdict(list)

    def add(self, at: complex) -> None:
        for x, y in product((-STEP, STEP), repeat=2):
            self._cells[(at.real + x) // (2 * STEP), (at.imag + y) // (2 * STEP)].append(at)

    def within(self, at: complex, distance: int, *apart_from: complex) -> bool:
        near = self._cells.get((at.real // (2 * STEP), at.imag // (2 * STEP)), ())
        return any(abs(at - other) < distance and other not in apart_from for other in near)


@lru_cache(maxsize=256)
def _curves(end: complex) -> list[Line]:
    """Return curves from 0 to `end`, shortest first."""
    shapes = (shape for shape in product(_BOWS, _SPREADS) if shape[0] or shape[1] == _SPREADS[0])
    return sorted((_curve(end, *shape) for shape in shapes), key=len) if end else _loops()


def _loops() -> list[Line]:
    turns = [1j ** (n / 2) for n in range(8)]
    sizes = (bow * STEP for bow in _BOWS if bow > 1)
    return [
        _cubic(size * turn * (1 + 0.8j), size * turn * (1 - 0.8j), 0)
        for size, turn in product(sizes, turns)
    ]


@lru_cache(maxsize=256)
def _curve(end: complex, bow: float, spread: float) -> Line:
    aside = 1j * end / abs(end) * bow * STEP
    return _cubic(aside - spread * end, end + aside + spread * end, end)


def _cubic(first: complex, second: complex, end: complex) -> Line:
    """Return whole-numbered points, about evenly spaced, on a Bézier curve from 0."""
    count = int(abs(first) + abs(second - first) + abs(end - second)) // 2 + 1
    shares = (n / count for n in range(count))
    fine = (3 * t * (1 - t) * ((1 - t) * first + t * second) + t**3 * end for t in shares)
    return [*_thinned(fine), end]


def _thinned(points: Iterator[complex]) -> Iterator[complex]:
    yield (last := next(points))
    for at in points:
        if abs(at - last) > _SAMPLE - 0.9:
            last = at
            yield complex(round(at.real), round(at.imag))
