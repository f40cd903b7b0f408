"""A small network that turns a glance into a chance of winning. It runs plain and compiled.

Its sums are in a fixed order and use no library's `exp`, so every machine learns the same.
"""

import math
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from rulesc.analysis.simulation.glance import KINDS_OF_MARK, MARKS, MOST_VALUES, Glance
from rulesc.analysis.simulation.lanes import (
    WIDTH,
    Lanes,
    filled,
    load,
    plus,
    store,
    times,
    total,
    where_positive,
)
from rulesc.analysis.simulation.records import Single

BIAS = MOST_VALUES + MARKS * KINDS_OF_MARK
BLOCKS = -(-MOST_VALUES // WIDTH)
_FAR = 8
_BEND = 0.1
"""A unit's slope below 0."""
_OUTPUT_PACE = 0.25
_MARK_PACES = (0.5, 0.5, 2.0, 0.5)
"""The rule that is under way says most."""
_UNUSUAL = 200

Units: TypeAlias = Annotated[list[Single], WIDTH]


@dataclass(slots=True)
class Network:
    things: int
    """A bit for each thing that it looks at."""
    centres: Annotated[list[Single], MOST_VALUES]
    scales: Annotated[list[Single], MOST_VALUES]
    weights: Annotated[list[Units], BIAS + 1]
    """A row for each value, each kind of each mark, and the bias."""
    outputs: Units


@dataclass(slots=True)
class Activity:
    """What one appraisal leaves behind for learning."""

    inputs: Annotated[list[Single], MOST_VALUES]
    units: Units
    paces: Annotated[list[Units], BLOCKS]
    """How far each value's weights move."""


Whitening: TypeAlias = Annotated[list[Annotated[list[Units], BLOCKS]], MOST_VALUES]
"""The inverse of the values' covariance. Without it, values that go together are learned slowly."""


def appraise(network: Network, glance: Glance, activity: Activity) -> float:
    units = load(network.weights[BIAS])
    for index in range(glance.count):
        value = (float(glance.values[index]) - float(network.centres[index])) * float(
            network.scales[index]
        )
        if abs(value) > _FAR:
            value = math.copysign(_FAR - 2 + 2 * math.sqrt(abs(value) - _FAR + 1), value)
        activity.inputs[index] = value
        units = plus(units, times(load(network.weights[index]), filled(value)))
    for mark in range(MARKS):
        units = plus(units, load(network.weights[_row(glance, mark)]))
    store(activity.units, units)
    odds = total(times(times(units, _slopes(units)), load(network.outputs)))
    power = 1 + min(abs(odds), 40.0) / 64
    for _ in range(6):
        power *= power
    return (power if odds > 0 else 1.0) / (1 + power)


def correct(
    network: Network, glance: Glance, activity: Activity, whitening: Whitening, by: float
) -> None:
    """Take one step of gradient descent on the appraisal that was made last."""
    for block in range((glance.count + WIDTH - 1) // WIDTH):
        paces = filled(0.0)
        for index in range(glance.count):
            row = load(whitening[index][block])
            paces = plus(paces, times(row, filled(activity.inputs[index])))
        store(activity.paces[block], paces)
    oddity = 0.0
    for index in range(glance.count):
        oddity += float(activity.inputs[index]) * float(_pace(activity, index))
    units = load(activity.units)
    # A full step on a table unlike any other would throw the network off.
    slopes = times(_slopes(units), filled(by / max(1.0, oddity / _UNUSUAL)))
    step = times(slopes, load(network.outputs))
    _add(network.outputs, times(slopes, units), _OUTPUT_PACE)
    _add(network.weights[BIAS], step, 1.0)
    for index in range(glance.count):
        _add(network.weights[index], step, _pace(activity, index))
    for mark in range(MARKS):
        _add(network.weights[_row(glance, mark)], step, _MARK_PACES[mark])


def _pace(activity: Activity, index: int) -> float:
    return activity.paces[index // WIDTH][index % WIDTH]


def _slopes(units: Lanes) -> Lanes:
    return where_positive(units, filled(1.0), filled(_BEND))


def _add(row: Units, lanes: Lanes, factor: float) -> None:
    store(row, plus(load(row), times(lanes, filled(factor))))


def _row(glance: Glance, mark: int) -> int:
    return MOST_VALUES + mark * KINDS_OF_MARK + glance.marks[mark]
