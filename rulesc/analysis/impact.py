"""Sets the figures of two versions side by side."""

import math
import statistics

from rulesc.analysis.margins import Z, widening, with_unseen
from rulesc.analysis.strategy import LEARNERS
from rulesc.model.figures import Figure, Flow, Report, Result, unknown
from rulesc.model.metrics import is_share
from rulesc.model.shifts import FlowShift, Impact, Shift

_EXACT_TO = 1e-9
_Source = tuple[str, str, bool]
"""A thing, the path of what moves it, and whether that gives it."""


def impact(old: Report, new: Report, analyses: int = 1) -> Impact:
    """Compare at the player counts, and on the metrics, that both have.

    Each figure of each of the `analyses` is one more chance of a false alarm, so all margins are
    widened to hold together.
    """
    before = {result.players: result for result in old.results}
    pairs = [(before[r.players], r) for r in new.results if r.players in before]
    looks = analyses * sum(len(now.metrics) + len(_sources(was, now)) for was, now in pairs)
    shifts = {now.players: _shifts(was, now, looks) for was, now in pairs}
    return Impact(old, new, shifts, {now.players: _flows(was, now, looks) for was, now in pairs})


def _by_source(result: Result) -> dict[_Source, Flow]:
    return {
        (thing, flow.id, (flow.amount.value or 0) > 0): flow
        for thing, holding in result.holdings.items()
        for flow in holding.flows
    }


def _sources(old: Result, new: Result) -> dict[_Source, Flow]:
    return _by_source(old) | _by_source(new) if old.samples and new.samples else {}


def _flows(old: Result, new: Result, looks: int) -> list[FlowShift]:
    """These are paired only by learner, and one side's missing source moved nothing there."""
    before, after, flows = _by_source(old), _by_source(new), []
    for key, flow in _sources(old, new).items():
        was, now = (side[key].amount if key in side else Figure(0) for side in (before, after))
        margin = math.hypot(was.margin * _wider(old, looks), now.margin * _wider(new, looks))
        sides = [side[key].samples if key in side else () for side in (before, after)]
        if len(sides[0]) == len(sides[1]) > 1:
            spread = statistics.stdev(b - a for a, b in zip(*sides, strict=True))
            margin = Z * widening(looks, len(sides[0])) * spread / math.sqrt(len(sides[0]))
        shift, former = _shift(was, now, margin), before.get(key, flow).source
        flows.append(FlowShift(flow.source, *key, shift, former))
    return sorted(flows, key=lambda flow: -abs(flow.shift.difference.value or 0))


def _shifts(old: Result, new: Result, looks: int) -> dict[str, Shift]:
    margins = {name: _margin(old, new, name, looks) for name in new.metrics if name in old.metrics}
    if old.samples and new.samples and new.players > 1:
        # Whichever seats come top and bottom, the gap moves no further than two of them do.
        seats = sorted(margins[f"wins_seat_{seat}"] for seat in range(1, new.players + 1))
        margins["seat_gap"] = sum(seats[-2:])
    return {name: _shift(old.metrics[name], new.metrics[name], m) for name, m in margins.items()}


def apart(old: Result, new: Result, name: str, looks: int) -> Shift:
    """Compare a metric of two results that share no games."""
    margin = _margin(old._replace(samples=None), new, name, looks)
    return _shift(old.metrics[name], new.metrics[name], margin)


def _wider(result: Result, looks: int) -> float:
    """A margin that rests on a few learners has to grow more."""
    return widening(looks, LEARNERS) / widening(1, LEARNERS) if result.minds else widening(looks)


def _margin(old: Result, new: Result, name: str, looks: int) -> float:
    """Samples with the same number had the same dice, so most of their luck cancels out."""
    apart = math.hypot(*(side.metrics[name].margin * _wider(side, looks) for side in (old, new)))
    if not (apart and old.samples and new.samples and name in new.samples):
        return apart
    sides = [side[name] - side[name].mean() for side in (old.samples, new.samples)]
    if bool(old.minds) != bool(new.minds) or min(map(len, sides)) < 2:
        return apart
    shorter, longer = sorted((s / math.sqrt(len(s) * (len(s) - 1)) for s in sides), key=len)
    pairs = len(shorter)
    squares = ((longer[:pairs] - shorter) ** 2).sum() + (longer[pairs:] ** 2).sum()
    paired = Figure(0, Z * widening(looks, pairs) * math.sqrt(squares))
    return (with_unseen(paired, min(old.matches, new.matches)) if is_share(name) else paired).margin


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
