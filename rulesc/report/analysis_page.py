"""An analysis or a sweep as one self-contained HTML file."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from rulesc.model.figures import METRICS, Figure, Report, Result, Sweep, is_share
from rulesc.model.game import Game
from rulesc.publish.layout import Layout, layout
from rulesc.publish.theme import Theme
from rulesc.report import figures_words as words
from rulesc.report.analysis_text import (
    metric_names,
    report_blocks,
    sweep_blocks,
    sweep_series,
)
from rulesc.report.blocks import Block
from rulesc.report.charts import Chart, chart

_MOST_POINTS = 200


class HeatMap(NamedTuple):
    layout: Layout
    cells: list[tuple[int, int, str, str, float]]
    """For each space: x, y, its short and its full label, and its heat from 0 to 1."""
    least: str
    most: str


class Panel(NamedTuple):
    players: int
    charts: list[Chart]
    heat_map: HeatMap | None = None
    flows: tuple[tuple[str, str, float], ...] = ()
    """Each source, its coins, and their size as a signed share of the largest."""


def report_page(theme: Theme, report: Report, game: Game) -> str:
    panels = [
        Panel(
            result.players,
            list(filter(None, _charts(result))),
            _heat_map(game, result),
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
                METRICS[name].label,
                sweep.path,
                {x: r.metrics[name] for x, r in results.items()},
                is_share(name),
            )
            for name in metric_names([*results.values()])
            if METRICS[name].is_swept
        ]
        panels.append(Panel(players, list(filter(None, charts))))
    return _page(theme, list(sweep_blocks(sweep, with_bars=False)), panels)


def _page(theme: Theme, blocks: list[Block], panels: list[Panel]) -> str:
    shown = [panel for panel in panels if panel.charts or panel.heat_map]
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


def _heat_map(game: Game, result: Result) -> HeatMap | None:
    known = {n: f for n, f in result.landings.items() if f.magnitude is not None}
    if not known:
        return None
    sizes = {number: figure.magnitude or 0.0 for number, figure in known.items()}
    least, most = min(sizes, key=sizes.__getitem__), max(sizes, key=sizes.__getitem__)
    span = sizes[most] - sizes[least]
    plan, cells = layout(game.board), []
    for number, (x, y) in plan.points.items():
        figure, name = result.landings[number], game.space_name(number)
        short = str(number) if 1 <= number <= game.board.size else str(name)[0]
        # On a scale of ratios, so that one crowded space does not wash out all the others.
        heat = (sizes[number] - sizes[least]) / span if number in sizes and span else 0.0
        heat = 1.0 if figure.reason else heat
        label = f"{name or 'Space'} ({number}): {words.shown(figure)}"
        cells.append((x, y, short, label, math.floor(heat * 100) / 100))
    return HeatMap(plan, cells, words.shown(known[least]), words.shown(known[most]))


def _flows(result: Result) -> tuple[tuple[str, str, float], ...]:
    flows = sorted(result.flows[:24], key=lambda flow: -(flow.coins.value or 0))
    largest = max((abs(flow.coins.value or 0) for flow in flows), default=1)
    return tuple(
        (f.source, words.shown(f.coins), round((f.coins.value or 0) / largest, 3)) for f in flows
    )
