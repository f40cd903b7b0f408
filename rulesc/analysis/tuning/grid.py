"""The points that may be tried, and how far each is from today's values."""

import math
from collections.abc import Iterable, Sequence
from itertools import product

import numpy as np

from rulesc.analysis.arrays import Array
from rulesc.model.tuning import Dial, Point

_LARGEST_POOL = 12_000


class Grid:
    def __init__(self, dials: Sequence[Dial]) -> None:
        self._values = [dial.values for dial in dials]
        self._today = np.array([dial.today for dial in dials], float)
        self._steps = np.array([dial.steps.step for dial in dials], float)
        self._random = np.random.default_rng(0)
        self.size = math.prod(map(len, self._values))
        self.is_sampled = self.size > _LARGEST_POOL
        self.nearest: Point = tuple(
            min((abs(value - dial.today), value) for value in dial.values)[1] for dial in dials
        )

    def distances(self, points: Sequence[Point]) -> Array:
        """Count steps. A tie goes to fewer changed values, and then to the smaller proportion."""
        moves = abs(np.array(points, float) - self._today)
        proportions = moves / (moves + abs(self._today) + 1)
        distances: Array = (moves / self._steps + 1e-5 * (moves > 0) + 1e-6 * proportions).sum(1)
        return distances

    def spread(self, count: int) -> list[Point]:
        """Return points all over the grid, its two far corners among them."""
        sizes = [len(values) for values in self._values]
        columns = [self._random.permutation(np.linspace(0, n - 1, count).round()) for n in sizes]
        return self._at([[0] * len(sizes), [n - 1 for n in sizes], *np.array(columns, int).T])

    def pool(self, centre: Point, known: Iterable[Point]) -> list[Point]:
        """Return every point, nearest first. Of too many, take most from around `centre`."""
        points = self._sample(centre) if self.is_sampled else product(*self._values)
        pool = list(dict.fromkeys([*known, *points]))
        return [pool[index] for index in self.distances(pool).argsort(kind="stable")]

    def _sample(self, centre: Point) -> list[Point]:
        sizes = np.array([len(values) for values in self._values])
        shape = (_LARGEST_POOL // 4, len(sizes))
        here, home = (
            np.array([values.index(n) for values, n in zip(self._values, point, strict=True)])
            for point in (centre, self.nearest)
        )
        anywhere = self._random.integers(sizes, size=shape)
        # The smallest change tends to leave most values alone.
        sparse = np.where(self._random.random(shape) < 0.6, home, anywhere)
        reach = sizes ** self._random.random((shape[0], 1)) / 2
        around = np.rint(here + self._random.normal(size=shape) * reach).astype(int)
        homeward = np.where(self._random.random(shape) < 0.4, home, around)
        beside = here + np.array(list(product((-1, 0, 1), repeat=len(sizes))))
        return self._at(np.vstack([anywhere, sparse, around, homeward, beside]).clip(0, sizes - 1))

    def _at(self, rows: Iterable[Iterable[int]]) -> list[Point]:
        return [tuple(v[n] for v, n in zip(self._values, row, strict=True)) for row in rows]
