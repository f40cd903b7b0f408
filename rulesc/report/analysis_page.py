"""An analysis or a sweep as one self-contained HTML file."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulesc.model.figures import Figure, Report, Result, Sweep, is_share, metric_of
from rulesc.model.game import Game
from rulesc.publish.theme import Theme
from rulesc.report import flows
from rulesc.report.analysis_text import (
    report_blocks,
    sweep_blocks,
    sweep_series,
    swept_names,
)
from rulesc.report.blocks import Block
from rulesc.report.charts import Chart, chart
from rulesc.report.heat_map import HeatMap, heat_map

_MOST_POINTS = 200


class Bar(NamedTuple):
    amount: str
    share: float
    """Of the largest flow. It is negative for one that takes."""


class Panel(NamedTuple):
    players: int
    charts: list[Chart]
    heat_map: HeatMap | None = None
    flows: Sequence[tuple[str, list[Bar]]] = ()


def report_page(theme: Theme, report: Report, game: Game) -> str:
    panels = [
        Panel(
            result.players,
            list(filter(None, _charts(result))),
            heat_map(game, result),
            _flows(result),
        )
        for result in report.results
    ]
    return _page(theme, list(report_blocks(report)), panels)


def sweep_page(theme: Theme, sweep: Sweep) -> str:
    panels = []
    for players, results in sweep_series(sweep).items():
        charts = [
            chart(
                metric_of(name).label,
                sweep.path,
                {x: r.metrics[name] for x, r in results.items()},
                is_share(name),
                limits=_limits(sweep, name),
            )
            for name in swept_names(sweep, players)
        ]
        panels.append(Panel(players, list(filter(None, charts))))
    return _page(theme, list(sweep_blocks(sweep, with_bars=False)), panels)


def _page(theme: Theme, blocks: list[Block], panels: list[Panel]) -> str:
    shown = [panel for panel in panels if panel.charts or panel.heat_map or panel.flows]
    return theme.render("analysis.html", "analysis.html", blocks=blocks, panels=shown)[1].decode()


def _charts(result: Result) -> Iterator[Chart | None]:
    cdf = result.turns_cdf
    if cdf and cdf[-1] > 1e-6:
        turns = {*range(1, len(cdf), -(-len(cdf) // _MOST_POINTS)), len(cdf)}
        points = {turn: Figure(cdf[turn - 1]) for turn in turns}
        yield chart("Game length: games over by each turn", "Turn", points, percent=True)
    if result.players > 1:
        wins = {seat: result.metrics[f"wins_seat_{seat}"] for seat in range(1, result.players + 1)}
        yield chart("Wins by seat", "Seat", wins, percent=True, bars=True)
    title = "Coins for each player, in games still running"
    yield chart(title, "After round", dict(enumerate(result.coins_by_round, 1)))


def _limits(sweep: Sweep, metric: str) -> list[float]:
    """Return the bounds of a metric's target, except one that the sweep itself moves."""
    at_each = [
        {verdict.limit for verdict in report.targets if verdict.metric == metric}
        for report in sweep.reports.values()
    ]
    return sorted(set.intersection(*at_each))


def _flows(result: Result) -> list[tuple[str, list[Bar]]]:
    largest = max((abs(flow.coins.value or 0) for flow in result.flows), default=0) or 1
    sources = [
        (name, [Bar(flows.amount(f), (f.coins.value or 0) / largest) for f in own])
        for name, own in flows.by_source(result.flows)
    ]
    return sorted(sources, key=lambda source: -sum(bar.share for bar in source[1]))
