"""An analysis or a sweep as one self-contained HTML file."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulesc.model.figures import Decision, Figure, Holding, Meeting, Report, Result, Sweep
from rulesc.model.game import Game
from rulesc.model.metrics import is_share
from rulesc.publish.theme import Theme
from rulesc.report import analysis_text as text
from rulesc.report import answers, flows
from rulesc.report.assumptions import assumption_blocks
from rulesc.report.blocks import Block
from rulesc.report.charts import Chart, chart
from rulesc.report.choices_text import choice_blocks
from rulesc.report.figures_words import rounded, shown
from rulesc.report.heat_map import HeatMap, heat_map
from rulesc.report.sweep_text import limits_of, sweep_blocks, sweep_series, swept_names
from rulesc.text import sentence_case

_MOST_POINTS = 200
_CHARTED_GAMES = 0.99


class Bar(NamedTuple):
    amount: str
    share: float
    """Of the largest in its figure. It is negative for what takes, or hurts."""


class Held(NamedTuple):
    """Coins, or a counter."""

    noun: str
    flows: list[tuple[str, list[Bar]]]
    curve: Chart | None
    spread: Chart | None


class Met(NamedTuple):
    label: str
    times: str
    worth: Bar | None


class Panel(NamedTuple):
    """All that is about one number of players."""

    players: int
    charts: list[Chart]
    answers: Sequence[str] = ()
    heat_map: HeatMap | None = None
    holdings: Sequence[Held] = ()
    meetings: Sequence[Met] = ()
    decisions: Sequence[Block] = ()


def report_page(theme: Theme, report: Report, game: Game) -> str:
    blocks = [
        *text.heading_blocks(report),
        Block("Findings", is_heading=True),
        *text.finding_blocks(report, lead=""),
        *_section("Figures", text.figure_blocks(report)),
        *_section("Each option as a habit", choice_blocks(report.results)),
    ]
    panels = [
        Panel(
            result.players,
            list(filter(None, _charts(result))),
            list(text.answer_lines(report, result)),
            heat_map(game, result),
            [_held(report.nouns[of], result.holdings[of]) for of in flows.things(report, result)],
            _met(result.meetings, has_rivals=result.players > 1),
            list(map(_decided, result.decisions)),
        )
        for result in report.results
    ]
    return _page(theme, blocks, panels, _section("What is assumed", assumption_blocks(report)))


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
        today = sweep.today if isinstance(sweep.today, int) else None
        return chart(title, sweep.path, numbered, is_share(metric), limits=limits, today=today)
    points, names = dict(enumerate(figures.values())), list(map(str, figures))
    today = list(figures).index(sweep.today) if sweep.today in figures else None
    return chart(title, sweep.path, points, is_share(metric), True, limits, names, today)


def _section(heading: str, blocks: Iterator[Block]) -> list[Block]:
    return [Block(heading, is_heading=True), *own] if (own := list(blocks)) else []


def _page(
    theme: Theme, blocks: list[Block], panels: list[Panel], last: Sequence[Block] = ()
) -> str:
    full = [panel for panel in panels if any(panel[1:])]
    page = theme.render("analysis.html", "analysis.html", blocks=blocks, panels=full, last=last)
    return page[1].decode()


def _charts(result: Result) -> Iterator[Chart | None]:
    cdf = result.turns_cdf
    if cdf and cdf[-1] > 1e-6 and not text.has_fixed_length(result):
        # A few very long games would squeeze all the others into a corner.
        last = bisect_left(cdf, _CHARTED_GAMES * cdf[-1]) + 1
        turns = {*range(1, last, -(-last // _MOST_POINTS)), last}
        points = {turn: Figure(cdf[turn - 1]) for turn in turns}
        yield chart("Game length: games over by each turn", "Turn", points, percent=True)
    if result.players > 1:
        wins = {seat: result.metrics[f"wins_seat_{seat}"] for seat in range(1, result.players + 1)}
        yield chart("Wins by seat", "Seat", wins, percent=True, bars=True)


def _held(noun: str, holding: Holding) -> Held:
    largest = max((abs(flow.amount.value or 0) for flow in holding.flows), default=0) or 1
    sources = [
        (name, [Bar(flows.amount(flow), (flow.amount.value or 0) / largest) for flow in own])
        for name, own in flows.by_source(holding.flows)
    ]
    sources.sort(key=lambda source: -sum(bar.share for bar in source[1]))
    noun, by_round = sentence_case(noun), dict(enumerate(holding.by_round, 1))
    curve = chart(f"{noun} for each player, in games still running", "After round", by_round)
    spread = chart(
        f"{noun} at the end",
        "Share of players who have no more than this",
        dict(enumerate(map(Figure, holding.at_end.values()))),
        bars=True,
        names=[f"{percentile}%" for percentile in holding.at_end],
    )
    return Held(noun, sources, curve, spread if any(holding.at_end.values()) else None)


def _met(meetings: Sequence[Meeting], has_rivals: bool) -> list[Met]:
    """A lone player has no chance of winning to change."""
    largest = max((abs(m.worth.value or 0) for m in meetings if m.worth), default=0) or 1
    return [
        Met(
            label,
            shown(times, with_margin=bool(times.value)),
            Bar(answers.points(worth), (worth.value or 0) / largest)
            if worth and has_rivals
            else None,
        )
        for _, label, times, worth, _ in answers.by_worth(meetings)
    ]


def _decided(decision: Decision) -> Block:
    columns = [decision.shares, *(decision.when[situation] for situation in answers.SITUATIONS)]
    rows = [
        [said, *("not open" if share.value is None else rounded(share) for share in shares)]
        for said, shares in zip(decision.asked.sentences, zip(*columns, strict=True), strict=True)
    ]
    head = ["Option", "Overall", *map(sentence_case, answers.SITUATIONS)]
    return Block(answers.decision_sentence(decision), table=[head, *rows])
