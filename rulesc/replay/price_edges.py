"""The edges of prices, and of amounts that are multiplied."""

from collections import Counter
from typing import assert_never

from rulesc.engine import Start
from rulesc.model import effects as e
from rulesc.model.forms import form_of
from rulesc.model.things import OWNED
from rulesc.replay.marks import Kind
from rulesc.replay.space_edges import lacks_a_spot
from rulesc.replay.watch import Watch

_SEVERAL = 2
"""The least factor that tells a product from the amount alone."""


def each_factor(watch: Watch, per: e.Factor, seat: int) -> None:
    factor = _factor(watch, per, seat)
    if watch.lacks(watch.of_rule(Kind.TIMES_SEVERAL), factor >= _SEVERAL):
        watch.propose(_with_factor(watch, per, seat, _SEVERAL))
    if per.of != "round" and watch.lacks(watch.of_rule(Kind.TIMES_NONE), factor == 0):
        watch.propose(_with_factor(watch, per, seat, 0))


def offered(watch: Watch, seat: int, option: int, effects: e.Effects) -> None:
    costs, held, taking = (
        _costs(watch, effects, seat),
        watch.held(seat),
        (len(watch.answers), option),
    )
    raised = _with_more_factors(watch, effects, seat)
    if (raised or costs) and watch.lacks(watch.of_rule(Kind.PRICE, option), False):
        watch.propose(raised or watch.holding(seat, costs), taking)
    is_untaken = bool(costs) and watch.lacks(watch.of_rule(Kind.OPTION, option), False)
    if is_untaken or lacks_a_spot(watch, effects):
        watch.propose(watch.holding(seat, {of: 2 * n + 1 for of, n in costs.items()}), taking)
    for of, price in () if raised else costs.items():
        rest = all(held[other] >= n for other, n in costs.items() if other != of)
        if watch.lacks(watch.of_rule(Kind.SHORT, option, of), rest and held[of] == price - 1):
            watch.propose(watch.holding(seat, costs | {of: price - 1}))


def taken(watch: Watch, seat: int, option: int, effects: e.Effects) -> None:
    costs, held = _costs(watch, effects, seat), watch.held(seat)
    watch.mark(watch.of_rule(Kind.OPTION, option))
    is_exact = costs and all(held[of] == price for of, price in costs.items())
    if is_exact and not _with_more_factors(watch, effects, seat):
        watch.mark(watch.of_rule(Kind.PRICE, option))


def _multiplied(option: e.Effects) -> list[e.Per]:
    return [each for each in option if isinstance(each, e.Per) and form_of(each).is_cost]


def _costs(watch: Watch, option: e.Effects, seat: int) -> dict[int, int]:
    costs = Counter(e.costs(option, watch.players))
    for cost in _multiplied(option):
        for of, n in e.costs((cost.each,), watch.players).items():
            costs[of] += n * _factor(watch, cost.per, seat)
    return {watch.things.index(of): n for of, n in costs.items() if n}


def _with_more_factors(watch: Watch, option: e.Effects, seat: int) -> Start | None:
    """A multiplied price is shown only with factors of several, where a start can give them."""
    for cost in _multiplied(option):
        start = _with_factor(watch, cost.per, seat, _SEVERAL)
        if _factor(watch, cost.per, seat) < _SEVERAL and start != watch.start:
            return start
    return None


def _factor(watch: Watch, per: e.Factor, seat: int) -> int:
    table = watch.match.table
    match per.of:
        case "counter" | "owned":
            return watch.held(seat)[watch.things.index(per.id or OWNED)]
        case "rolled":
            return max(0, table.rolled) if table.dice else 0
        case "round":
            return table.round
        case "level":
            return table.levels[watch.match.here]
    assert_never(per.of)


def _with_factor(watch: Watch, per: e.Factor, seat: int, wanted: int) -> Start:
    match per.of:
        case "counter" | "owned":
            return watch.holding(seat, {watch.things.index(per.id or OWNED): wanted})
        case "rolled":
            # The search tries each roll anyway.
            return watch.start
        case "round":
            return watch.start._replace(round=min(wanted, watch.game.play.rounds or wanted))
        case "level":
            return watch.titled(watch.match.here, rise=wanted - _factor(watch, per, seat))
    assert_never(per.of)
