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
_FAR = 4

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
    paces: Annotated[list[Single], 1 + MARKS]
    bends: Units
    """Each unit's slope below 0. At 1, it passes its sum straight on."""


@dataclass(slots=True)
class Activity:
    """What one appraisal leaves behind for learning."""

    inputs: Annotated[list[Single], MOST_VALUES]
    units: Units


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
    odds = total(times(times(units, _slopes(network, units)), load(network.outputs)))
    power = 1 + min(abs(odds), 40.0) / 64
    for _ in range(6):
        power *= power
    return (power if odds > 0 else 1.0) / (1 + power)


def correct(network: Network, glance: Glance, activity: Activity, by: float) -> None:
    """Take one step of gradient descent on the appraisal that was made last."""
    units = load(activity.units)
    slopes = times(_slopes(network, units), filled(by))
    step = times(slopes, load(network.outputs))
    _add(network.outputs, times(slopes, units), network.paces[0])
    _add(network.weights[BIAS], step, 1.0)
    for index in range(glance.count):
        _add(network.weights[index], step, activity.inputs[index])
    for mark in range(MARKS):
        _add(network.weights[_row(glance, mark)], step, network.paces[1 + mark])


def _slopes(network: Network, units: Lanes) -> Lanes:
    return where_positive(units, filled(1.0), load(network.bends))


def _add(row: Units, lanes: Lanes, factor: float) -> None:
    store(row, plus(load(row), times(lanes, filled(factor))))


def _row(glance: Glance, mark: int) -> int:
    return MOST_VALUES + mark * KINDS_OF_MARK + glance.marks[mark]
