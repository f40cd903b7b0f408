"""What a sweep says, in order."""

from collections.abc import Iterator, Mapping

from rulesc.model.figures import Figure, Finding, Report, Result, Sweep
from rulesc.report import figures_words as words
from rulesc.report.analysis_text import heading_blocks, margin_blocks, metric_names
from rulesc.report.answers import who_played
from rulesc.report.assumptions import assumption_blocks
from rulesc.report.blocks import Block
from rulesc.report.choices_text import choice_blocks
from rulesc.text import listing

_BAR = 24
_MOST_FINDINGS = 12


def sweep_series(sweep: Sweep) -> dict[int, dict[int | str, Result]]:
    """Return the results by number of players, and then by the swept value."""
    series: dict[int, dict[int | str, Result]] = {}
    for value, report in sweep.reports.items():
        for result in report.results:
            series.setdefault(result.players, {})[value] = result
    return dict(sorted(series.items()))


def swept_names(sweep: Sweep, players: int) -> list[str]:
    """Return the metrics that a sweep shows: those with a target, and then the usual ones."""
    usual = (name for name in _shared(sweep, players) if sweep.first.metric(name).is_swept)
    return list(dict.fromkeys([*_targeted(sweep, players), *usual]))


def limits_of(sweep: Sweep, metric: str, players: int) -> list[float]:
    """Return the bounds of a metric's target, except one that the sweep itself moves."""
    at_each = [
        {v.limit for v in report.targets if (v.metric, v.players) == (metric, players)}
        for report in sweep.reports.values()
    ]
    return sorted(set.intersection(*at_each))


def sweep_blocks(sweep: Sweep, with_bars: bool = True) -> Iterator[Block]:
    everything = [result for report in sweep.reports.values() for result in report.results]
    yield from heading_blocks(sweep.first)
    if sweep.today is not None:
        yield Block(f"Today, {sweep.path} is {sweep.today}.")
    if found := _findings(sweep):
        yield Block("Findings:", found)
    yield Block(who_played(everything))
    for players, results in sweep_series(sweep).items():
        names, targeted = swept_names(sweep, players), _targeted(sweep, players)
        columns = {sweep.path: [_marked(sweep, value) for value in results]}
        for name in names:
            cells = [words.shown(result.metrics[name], name) for result in results.values()]
            columns[sweep.first.metric(name).label] = cells
        columns["Method"] = [words.method_note(result) for result in results.values()]
        if any(verdict.players == players for verdict in sweep.first.targets):
            columns["Targets"] = [_targets_at(sweep.reports[value], players) for value in results]
        rows = list(zip(*columns.values(), strict=True))
        missed = [
            (row, names.index(verdict.metric) + 1)
            for row, value in enumerate(results, 1)
            for verdict in sweep.reports[value].targets
            if verdict.players == players and not verdict.met and verdict.metric in names
        ]
        lead = f"{words.with_players([players])}:"
        yield Block(lead, table=[list(columns), *rows], missed=missed)
        if with_bars:
            for name in targeted or ["final_coins" if "final_coins" in names else "turns"]:
                figures = {value: result.metrics[name] for value, result in results.items()}
                yield _chart(sweep, name, figures, limits_of(sweep, name, players))
    yield from margin_blocks(everything)
    for value, report in sweep.reports.items():
        if choices := list(choice_blocks(report.results)):
            yield from (Block(f"At {value}:"), *choices)
    yield from assumption_blocks(sweep.shared())


def _marked(sweep: Sweep, value: int | str) -> str:
    return f"{value} (today)" if value == sweep.today else str(value)


def _findings(sweep: Sweep) -> list[str]:
    """Say each once, with the figure of the first value that has it. The table has the targets."""
    found: dict[object, dict[int | str, Finding]] = {}
    for value, report in sweep.reports.items():
        for finding in report.findings:
            if finding.id != "missed-target":
                found.setdefault((finding.id, finding.where), {}).setdefault(value, finding)
    lines = []
    for by_value in found.values():
        first, *others = by_value
        also = f" Likewise at {listing(others, most=_MOST_FINDINGS)}." if others else ""
        lines.append(f"At {first}: {by_value[first].message}{also}")
    rest = len(lines) - _MOST_FINDINGS
    return [*lines[:_MOST_FINDINGS], f"and {rest:,} more"] if rest > 0 else lines


def _shared(sweep: Sweep, players: int) -> list[str]:
    results = sweep_series(sweep)[players].values()
    return [name for name in metric_names([*results]) if all(name in r.metrics for r in results)]


def _targeted(sweep: Sweep, players: int) -> list[str]:
    names = dict.fromkeys(v.metric for v in sweep.first.targets if v.players == players)
    return [name for name in names if name in _shared(sweep, players)]


def _targets_at(report: Report, players: int) -> str:
    missed = dict.fromkeys(v.metric for v in report.targets if v.players == players and not v.met)
    return f"misses {', '.join(missed)}" if missed else "met"


def _chart(
    sweep: Sweep, metric: str, figures: Mapping[int | str, Figure], limits: list[float]
) -> Block:
    limits = [limit for limit in limits if limit >= 0]
    longest = max([*limits, *(figure.value or 0 for figure in figures.values())]) or 1
    marks = {round(_BAR * limit / longest) for limit in limits}

    def bar(figure: Figure) -> str:
        length = round(_BAR * (figure.value or 0) / longest)
        cells = ("█" * length).ljust(max(marks, default=0), "·") + " "
        return "".join(f"│{cell}" if at in marks else cell for at, cell in enumerate(cells)).strip()

    label = sweep.first.metric(metric).label
    bounds = " and ".join(words.shown(Figure(limit), metric) for limit in limits)
    title = f"Chart: {label.lower()}" + (f", with the target's │ at {bounds}" if limits else "")
    rows = [[_marked(sweep, value), words.shown(f, metric), bar(f)] for value, f in figures.items()]
    return Block(table=[[sweep.path, label, title], *rows])
