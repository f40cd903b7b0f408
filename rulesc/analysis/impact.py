"""Sets the figures of two versions side by side."""

import math

from rulesc.analysis.margins import Z, widening, with_unseen
from rulesc.model.figures import Figure, FlowShift, Impact, Report, Result, Shift, unknown
from rulesc.model.metrics import is_share

_EXACT_TO = 1e-9


def impact(old: Report, new: Report) -> Impact:
    """Compare at the player counts, and on the metrics, that both have."""
    before = {result.players: result for result in old.results}
    shared = [result for result in new.results if result.players in before]
    # Each seat at each count is one more chance of a false alarm about who wins, so their
    # margins are widened to hold together. With two players, one share fixes the other.
    seats = sum(result.players - (result.players <= 2) for result in shared)
    shifts = {result.players: _shifts(before[result.players], result, seats) for result in shared}
    flows = {result.players: _flows(before[result.players], result) for result in shared}
    return Impact(old, new, shifts, flows)


def _flows(old: Result, new: Result) -> list[FlowShift]:
    """These are not paired, and one side's missing source moved no coins there."""
    if not (old.per_game and new.per_game):
        return []
    before, after = ({(f.id, (f.coins.value or 0) > 0): f for f in r.flows} for r in (old, new))
    known, flows = before | after, []
    for key, flow in known.items():
        was, now = (side[key].coins if key in side else Figure(0) for side in (before, after))
        margin = math.hypot(was.margin, now.margin) * widening(len(known))
        flows.append(
            FlowShift(flow.source, *key, _shift(was, now, margin), before.get(key, flow).source)
        )
    return sorted(flows, key=lambda flow: -abs(flow.shift.difference.value or 0))


def _shifts(old: Result, new: Result, looks: int) -> dict[str, Shift]:
    margins = {name: _margin(old, new, name) for name in new.metrics if name in old.metrics}
    seats = [f"wins_seat_{seat}" for seat in range(1, new.players + 1)]
    for seat in seats:
        margins[seat] *= widening(looks)
    if old.per_game and new.per_game and new.players > 1:
        # Whichever seats come top and bottom, the gap moves no further than two of them do.
        margins["seat_gap"] = sum(sorted(margins[seat] for seat in seats)[-2:])
    return {name: _shift(old.metrics[name], new.metrics[name], m) for name, m in margins.items()}


def _margin(old: Result, new: Result, name: str) -> float:
    """Games with the same number had the same dice, so most of their luck cancels out."""
    apart = math.hypot(old.metrics[name].margin, new.metrics[name].margin)
    if not (apart and old.per_game and new.per_game and name in new.per_game):
        return apart
    sides = [side[name] - side[name].mean() for side in (old.per_game, new.per_game)]
    shorter, longer = sorted((side / (len(side) - 1) for side in sides), key=len)
    pairs = len(shorter)
    squares = ((longer[:pairs] - shorter) ** 2).sum() + (longer[pairs:] ** 2).sum()
    margin = Z * math.sqrt(squares)
    return with_unseen(margin, pairs) if is_share(name) else margin


def _shift(old: Figure, new: Figure, margin: float) -> Shift:
    if old.value is not None and new.value is not None:
        change = new.value - old.value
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
