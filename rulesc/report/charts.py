"""The geometry of a chart. The template chart.html draws it."""

import math
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from rulesc.model.figures import Figure

_LEFT, _RIGHT, _TOP, _BOTTOM = 54, 404, 22, 196
_LETTER = 8
"""The width of a label's letter, at most."""


class Mark(NamedTuple):
    x: float
    y: float
    low: float
    high: float

    @property
    def has_stroke(self) -> bool:
        """A shorter one would hide in the mark."""
        return self.low - self.high > 4


class Chart(NamedTuple):
    title: str
    x_label: str
    marks: list[Mark]
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    bar_width: float
    """0 for a line."""
    lines: list[list[Mark]]
    """The runs of marks that no unknown figure interrupts."""
    limits: list[float]
    notes: list[str]
    today: float | None
    frame: tuple[int, int, int] = (_LEFT, _RIGHT, _BOTTOM)


def chart(
    title: str,
    x_label: str,
    points: Mapping[int, Figure],
    percent: bool = False,
    bars: bool = False,
    limits: Sequence[float] = (),
    names: Sequence[str] = (),
    today: int | None = None,
) -> Chart | None:
    """Plot each figure with its margin, from zero. A figure without a value leaves a gap."""
    scale, unit = (100, "%") if percent else (1, "")
    known = {
        x: (f.value * scale, f.margin * scale)
        for x, f in sorted(points.items())
        if f.value is not None
    }
    if not known:
        return None
    room = 0.6 if bars else 0
    first, last = min(points) - room, max(points) + room
    heights = [limit * scale for limit in limits if limit >= 0]
    top = max(*heights, *(value + margin for value, margin in known.values()), 0) or 1
    step = _round_step(top)
    levels = math.ceil(top / step - 1e-9)

    def across(x: float) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * (x - first) / ((last - first) or 1), 1)

    def up(y: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (max(0, y) / step / levels), 1)

    ticks = [(across(x), names[x] if names else f"{x:,}") for x in sorted(points)]
    if not bars and (len(ticks) > 8 or _apart(ticks) != ticks):
        stride = max(1, int(_round_step(last - first)))
        even = range(-(-min(points) // stride) * stride, max(points) + 1, stride)
        ticks = [(across(x), f"{x:,}") for x in even]
    marks = {
        x: Mark(across(x), up(y), up(y - margin), up(y + margin))
        for x, (y, margin) in known.items()
    }
    runs = groupby(sorted(points), marks.__contains__)
    notes = {
        "Each upright stroke is a 95% interval.": any(m.has_stroke for m in marks.values()),
        "A dashed line is a target.": bool(heights),
        "A gap is a figure that is unknown, or too large to draw.": len(known) < len(points),
    }
    return Chart(
        title,
        x_label,
        list(marks.values()),
        _apart(ticks),
        [(up(n * step), f"{n * step:g}{unit}") for n in range(levels + 1)],
        min(56, round((across(1) - across(0)) * 0.7)) if bars else 0,
        [[marks[x] for x in run] for is_known, run in runs if is_known],
        [up(height) for height in heights],
        [note for note, applies in notes.items() if applies],
        across(today) if today is not None and first <= today <= last else None,
    )


def _apart(ticks: list[tuple[float, str]]) -> list[tuple[float, str]]:
    """Leave out each label that would touch the one before it."""
    kept, end = [], -math.inf
    for x, label in ticks:
        half = _LETTER * (len(label) + 1) / 2
        if x - half >= end:
            kept.append((x, label))
            end = x + half
    return kept


def _round_step(span: float) -> float:
    """Return 1, 2 or 5 times a power of ten, so that `span` takes at most five steps."""
    power = 10.0 ** math.floor(math.log10(span / 5))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor * 5 >= span * 0.999999)
