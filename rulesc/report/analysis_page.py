"""An analysis or a sweep as one self-contained HTML file."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulesc.model.figures import Figure, Report, Result, Sweep
from rulesc.model.game import Game
from rulesc.model.metrics import is_share
from rulesc.publish.theme import Theme
from rulesc.report import flows
from rulesc.report.analysis_text import report_blocks
from rulesc.report.blocks import Block
from rulesc.report.charts import Chart, chart
from rulesc.report.heat_map import HeatMap, heat_map
from rulesc.report.sweep_text import limits_of, sweep_blocks, sweep_series, swept_names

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
            _swept_chart(sweep, name, players, {x: r.metrics[name] for x, r in results.items()})
            for name in swept_names(sweep, players)
        ]
        panels.append(Panel(players, list(filter(None, charts))))
    return _page(theme, list(sweep_blocks(sweep, with_bars=False)), panels)


def _swept_chart(
    sweep: Sweep, metric: str, players: int, figures: dict[int | str, Figure]
) -> Chart | None:
    """Values that are not all numbers have no scale, so each gets a bar."""
    title, limits = sweep.first.metric(metric).label, limits_of(sweep, metric, players)
    numbered = {value: figure for value, figure in figures.items() if isinstance(value, int)}
    if len(numbered) == len(figures):
        return chart(title, sweep.path, numbered, is_share(metric), limits=limits)
    points, names = dict(enumerate(figures.values())), list(map(str, figures))
    return chart(title, sweep.path, points, is_share(metric), True, limits, names)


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
    yield chart(
        title,
        "After round",
        dict(enumerate(result.holdings["coins"].by_round if "coins" in result.holdings else (), 1)),
    )


def _flows(result: Result) -> list[tuple[str, list[Bar]]]:
    largest = (
        max(
            (
                abs(flow.amount.value or 0)
                for flow in (result.holdings["coins"].flows if "coins" in result.holdings else ())
            ),
            default=0,
        )
        or 1
    )
    sources = [
        (name, [Bar(flows.amount(f), (f.amount.value or 0) / largest) for f in own])
        for name, own in flows.by_source(
            result.holdings["coins"].flows if "coins" in result.holdings else ()
        )
    ]
    return sorted(sources, key=lambda source: -sum(bar.share for bar in source[1]))
