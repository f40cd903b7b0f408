"""Guesses, from the points that were tried, how likely each other point is to meet every bound.

It is a Gaussian process for each bound, all with one kernel, updated one point at a time. It
decides only what is tried next.
"""

import math

import numpy as np

from rulesc.analysis.arrays import Array
from rulesc.analysis.tuning.trials import Trial, room
from rulesc.model.figures import Verdict
from rulesc.model.metrics import is_share

# Against a variance of 1 for the bends in a figure, across a range of length 1.
_LEVEL, _SLOPE, _NOISE, _REACH = 10, 2, 0.003, 1.0
# The logistic curve that is nearest to the normal one. Its tails forgive a wrong guess.
_STEEPNESS = 1.7


class _Process:
    def __init__(self, places: Array, outputs: int) -> None:
        self._places = places
        self._factor = np.empty((0, len(places)))
        self._seen = 0
        self._mean = np.zeros((outputs, len(places)))
        self._variance = _LEVEL + 1 + _SLOPE * np.einsum("pd,pd->p", places, places)
        self._surprise = np.full(outputs, 1e-12)

    def learn(self, index: int, values: list[float]) -> None:
        if self._seen == len(self._factor):
            self._factor = np.pad(self._factor, ((0, 64), (0, 0)))
        here, factor = self._places[index], self._factor[: self._seen]
        apart = np.linalg.norm(self._places - here, axis=1) * math.sqrt(3) / _REACH
        prior = _LEVEL + _SLOPE * np.einsum("pd,d->p", self._places, here)
        prior += (1 + apart) * np.exp(-apart)
        spread = math.sqrt(self._variance[index] + _NOISE)
        row = (prior - np.einsum("s,sp->p", factor[:, index], factor)) / spread
        surprise = (np.array(values) - self._mean[:, index]) / spread
        self._mean += np.outer(surprise, row)
        self._variance -= row**2
        self._surprise += surprise**2
        self._factor[self._seen] = row
        self._seen += 1

    def log_chances(self) -> Array:
        """Return, for each place, the logarithm of the chance that every output is above 0."""
        spread = np.sqrt(np.outer(self._surprise / max(1, self._seen), self._variance + _NOISE))
        chances: Array = -np.logaddexp(0, -_STEEPNESS * self._mean / spread).sum(axis=0)
        return chances


class Surrogate:
    def __init__(self, points: Array, bounds: int) -> None:
        low, high = points.min(axis=0), points.max(axis=0)
        places = (points - low) / np.maximum(1, high - low) - 0.5
        self._rooms, self._soundness = _Process(places, bounds), _Process(places, 1)
        self._waiting: list[tuple[int, float]] = []
        self._has_failed = False

    def learn(self, index: int, trial: Trial | None) -> None:
        rooms = [_room(verdict) for verdict in trial.verdicts] if trial else [math.nan]
        is_sound = all(map(math.isfinite, rooms))
        if is_sound:
            self._rooms.learn(index, rooms)
        # Most grids have no unsound point, and need not pay for a second process.
        self._waiting.append((index, 1 if is_sound else -1))
        self._has_failed |= not is_sound
        while self._has_failed and self._waiting:
            at, value = self._waiting.pop()
            self._soundness.learn(at, [value])

    def log_chances(self) -> Array:
        chances = self._rooms.log_chances()
        return chances + self._soundness.log_chances() if self._has_failed else chances


def _room(verdict: Verdict) -> float:
    """Measure on a scale where figures bend less, and have much the same noise everywhere."""
    value = verdict.figure.value
    if value is None:
        return math.nan
    scaled = math.sqrt if is_share(verdict.metric) else math.log1p
    inside = room(verdict._replace(limit=scaled(max(0, verdict.limit))), scaled(max(0, value)))
    # A figure that sits on its bound everywhere, as "never" does, is no coin toss.
    return inside or (1e-3 if verdict.met else 0)
