"""Sets the figures of two versions side by side."""

import math

from rulesc.analysis.margins import widening
from rulesc.model.figures import Figure, Impact, Report, Shift, unknown

_EXACT_TO = 1e-9


def impact(old: Report, new: Report) -> Impact:
    """Compare at the player counts, and on the metrics, that both have."""
    before = {result.players: result.metrics for result in old.results}
    shared = [result for result in new.results if result.players in before]
    # Each seat at each count is one more chance of a false alarm about who wins, so their
    # margins are widened to hold together. With two players, one share fixes the other.
    seats = sum(result.players - (result.players <= 2) for result in shared)
    shifts = {
        result.players: {
            name: _shift(
                before[result.players][name], figure, seats if name.startswith("wins") else 1
            )
            for name, figure in result.metrics.items()
            if name in before[result.players]
        }
        for result in shared
    }
    return Impact(old, new, shifts)


def _shift(old: Figure, new: Figure, looks: int) -> Shift:
    if old.value is not None and new.value is not None:
        # The two sides are separate samples, so their errors add as squares.
        change, margin = new.value - old.value, math.hypot(old.margin, new.margin) * widening(looks)
        if abs(change) > margin + _EXACT_TO * max(1, abs(old.value)):
            return Shift(old, new, Figure(change, margin), "rises" if change > 0 else "falls")
        return Shift(old, new, Figure(change, margin), "unclear" if margin else "same")
    if old.magnitude is None or new.magnitude is None:
        return Shift(old, new, unknown("one side has no value"), "unknown")
    orders = new.magnitude - old.magnitude
    difference = unknown("too large for a double")
    if abs(orders) <= _EXACT_TO:
        return Shift(old, new, Figure(0), "same")
    return Shift(old, new, difference, "rises" if orders > 0 else "falls")
