"""The figures, and their margins, that follow from a tally."""

import math
from collections.abc import Iterator

import numpy as np

from rulesc.analysis.arrays import Array, reported_cdf
from rulesc.analysis.margins import Z, mean_of, ratio_of, widening, with_unseen
from rulesc.analysis.simulation import games
from rulesc.analysis.simulation.games import STALLED, TURNS, WINS
from rulesc.analysis.simulation.ledger import SITUATIONS
from rulesc.analysis.simulation.rows import Rows, options_of
from rulesc.analysis.simulation.tally import Tally
from rulesc.model.figures import (
    ENDLESS,
    PERCENTILES,
    Decision,
    Figure,
    Flow,
    Holding,
    Meeting,
    Result,
    unknown,
)
from rulesc.model.metrics import METRICS, is_share
from rulesc.model.things import things_of

_COLUMNS = {
    "never_ends": STALLED,
    "broke": games.BROKE,
    "winner_margin": games.MARGIN,
    "comeback": games.COMEBACK,
    "leader_wins": games.LEADER,
    "lead_changes": games.CHANGES,
    "ties": games.TIE,
    "goal_reached": games.GOAL,
}
_SITUATIONS = {
    "early": [0, 1],
    "middle": [2, 3],
    "late": [4, 5],
    "behind": [0, 2, 4],
    "leading": [1, 3, 5],
}


def result_of(rows: Rows, tally: Tally) -> Result:
    game, players = rows.game, rows.program.players
    things = {
        name: of
        for of, name in enumerate(things_of(game))
        if name in game.counters or (name == "coins" and game.coins)
    }
    columns = {"never_ends": STALLED}
    columns |= {f"final_{name}": tally.seats.stop + of for name, of in things.items()}
    columns |= {name: n for name, n in _COLUMNS.items() if METRICS[name].applies(game, players)}
    metrics = {**_length_figures(tally), **_win_figures(tally)}
    for name, column in columns.items():
        figure = tally.column(column)
        metrics[name] = tally.rare(figure) if is_share(name) else figure
    if metrics["never_ends"].value:
        metrics["turns"] = metrics["turns_sd"] = ENDLESS
    result = Result(
        players=players,
        method="simulation",
        metrics=metrics,
        landings={n: tally.rare(tally.row(n)) for n in game.board.positions},
        turns_cdf=reported_cdf(np.cumsum(tally.lengths.sum(0))[1:] / tally.count, False),
        matches=tally.count,
        triggers={n: tally.rare(tally.row(rows.stops + n)) for n in game.board.positions},
    )
    if doubt := tally.doubt():
        return _doubted(result, tally, doubt)
    return result._replace(
        holdings={name: _holding(rows, tally, of) for name, of in things.items()},
        meetings=[
            Meeting(holder.path, rows.names.of(holder), tally.rare(tally.row(rows.met + n)))
            for n, holder in enumerate(rows.program.holders)
            if n
        ],
        decisions=list(_decisions(rows, tally)),
        samples=_samples(tally, columns) if tally.kept else None,
    )


def _doubted(result: Result, tally: Tally, doubt: Figure) -> Result:
    metrics, cdf = dict.fromkeys(result.metrics, doubt), result.turns_cdf
    if tally.cut_off:
        # What happened before the first game was cut off is still known.
        known, median = max(0, int(tally.first_cut) - 1), result.metrics["turns_median"]
        ended = np.cumsum(np.pad(tally.lengths.sum(0), (0, known)))
        cdf = reported_cdf(ended[1 : known + 1] / tally.count, stays_level=False)
        if median.value and median.value + median.margin <= known:
            metrics["turns_median"] = median
    return result._replace(
        metrics=metrics,
        landings=(landings := dict.fromkeys(result.landings, doubt)),
        triggers=landings,
        turns_cdf=cdf,
        cut_off=tally.cut_off,
        cut_off_reason=tally.cut_off_reason,
    )


def _holding(rows: Rows, tally: Tally, of: int) -> Holding:
    running, totals, squares = (tally.sums[k] for k in ("round_games", "rounds", "round_squares"))
    by_round = [
        mean_of(running[:, n], totals[:, n, of], squares[:, n, of])
        for n in np.flatnonzero(running.sum(0) >= min(30, tally.count))
    ]
    flows = [
        Flow(origin.label, tally.row(row), origin.id, _by_learner(tally, row))
        for row, origin in rows.origins.items()
        if origin.thing == of and tally.sums["rows"][:, row].any()
    ]
    flows.sort(key=lambda flow: -abs(flow.amount.value or 0))
    held = np.concatenate([each[:, of].ravel() for each in tally.final_holdings])
    final = np.percentile(held, PERCENTILES, method="inverted_cdf").astype(int).tolist()
    return Holding(by_round, flows, dict(zip(PERCENTILES, final, strict=True)))


def _by_learner(tally: Tally, row: int) -> list[float]:
    means: list[float] = (tally.sums["rows"][:, row] / np.maximum(1, tally.games)).tolist()
    return means if means[1:] else []


def _decisions(rows: Rows, tally: Tally) -> Iterator[Decision]:
    def shares(offered: Array, taken: Array, situations: list[int]) -> list[Figure]:
        by_option = (each[:, :, situations].sum(2).T for each in (offered, taken))
        return [
            with_unseen(ratio_of(took, could), could.sum())
            if could.any()
            else unknown("it was never open")
            for could, took in zip(*by_option, strict=True)
        ]

    for rules in rows.decisions:
        first, options = rows.first_cells[rules[0].path], options_of(rules[0])
        cells = slice(first, first + SITUATIONS * options)
        offered, taken = (
            tally.sums[name][:, cells].reshape(-1, options, SITUATIONS)
            for name in ("offered", "taken")
        )
        if taken.any():
            yield Decision(
                rows.names.choice(rules),
                ratio_of(taken.sum((1, 2)), tally.games),
                shares(offered, taken, list(range(SITUATIONS))),
                {name: shares(offered, taken, each) for name, each in _SITUATIONS.items()},
            )


def _samples(tally: Tally, columns: dict[str, int]) -> dict[str, Array]:
    """Each game is a sample, unless players have learned. Then each learner's games are one."""
    if len(tally.games) > 1:
        played = tally.games > 0
        table = (tally.sums["columns"][played] / tally.games[played, None]).T
        spread = _deviations(tally)[played]
    else:
        turns = (table := np.concatenate(tally.kept).T)[TURNS]
        # This is how far each game moves the standard deviation, to the first order.
        spread = (turns - turns.mean()) ** 2 / (2 * turns.std() or 1)
    wins = {f"wins_seat_{n - WINS + 1}": n for n in range(WINS, tally.seats.stop)}
    named = {"turns": TURNS} | wins | columns
    return {name: table[column] for name, column in named.items()} | {"turns_sd": spread}


def _deviations(tally: Tally) -> Array:
    """The budget may have run out before a group's first game."""
    count = np.maximum(1, tally.games)
    means, squares = (tally.sums[k][:, TURNS] / count for k in ("columns", "column_squares"))
    deviations: Array = np.sqrt(np.maximum(0, squares - means**2))
    return deviations


def _length_figures(tally: Tally) -> dict[str, Figure]:
    count, lengths = tally.count, tally.lengths.sum(0)
    shares, turns = lengths / count, np.arange(len(lengths), dtype=float)
    mean = mean_of(tally.games, (tally.lengths * turns).sum(1), (tally.lengths * turns**2).sum(1))
    variance, fourth = (float((shares * (turns - (mean.value or 0)) ** n).sum()) for n in (2, 4))
    sd_error = math.sqrt(max(0, fourth - variance**2) / (4 * variance * count)) if variance else 0
    ended, by_group = np.cumsum(lengths), tally.lengths.cumsum(1)
    # The groups may disagree on how many games have ended, just before the median or at it.
    middle = int(np.searchsorted(ended[:-1], count / 2))
    disputed = (ratio_of(by_group[:, n], tally.games).margin for n in (max(0, middle - 1), middle))
    reach = max(Z * math.sqrt(count) / 2, count * max(disputed))
    ranks = np.clip([count / 2 + step for step in (-reach, 0, reach)], 0.5, count)
    low, median, high = np.searchsorted(ended, ranks).tolist()
    between = ratio_of(_deviations(tally) * tally.games, tally.games).margin
    sd_margin = max(Z * sd_error, between) if variance else 0
    return {
        "turns": mean,
        "turns_sd": Figure(math.sqrt(variance), sd_margin),
        "turns_median": Figure(median, max(median - low, high - median))
        if high < len(ended)
        else ENDLESS,
    }


def _win_figures(tally: Tally) -> dict[str, Figure]:
    won, shared = tally.sums["columns"][:, tally.seats], tally.sums["shared_wins"]
    wins = won.sum(0)
    figures = {
        f"wins_seat_{seat + 1}": tally.rare(mean_of(tally.games, own, shared[:, seat, seat]))
        for seat, own in enumerate(won.T)
    }
    # Even if all seats tie, these must be two of them: a seat never differs from itself.
    worst, best = wins.argsort(kind="stable")[[0, -1]]
    squares = shared[:, best, best] + shared[:, worst, worst] - 2 * shared[:, best, worst]
    gap = mean_of(tally.games, won[:, best] - won[:, worst], squares)
    # Seats that are too close to tell apart each had a chance to come top or bottom.
    near = [np.flatnonzero(abs(wins - wins[n]) <= gap.margin * tally.count) for n in (best, worst)]
    pairs = {frozenset((a, b)) for a in near[0] for b in near[1] if a != b}
    margin = gap.margin * widening(len(pairs))
    if len(wins) > 1 and tally.used_chance:
        margin = max(margin, Z * Z / tally.count)
    return figures | {"seat_gap": gap._replace(margin=margin)}
