"""What a sweep says, in order."""

from collections.abc import Iterator, Mapping

from rulesc.model.figures import Figure, Report, Result, Sweep
from rulesc.report import figures_words as words
from rulesc.report.analysis_text import heading_blocks, margin_blocks, metric_names
from rulesc.report.blocks import Block
from rulesc.report.choices_text import choice_blocks

_BAR = 24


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
    yield from heading_blocks(sweep.shared("as swept"))
    for players, results in sweep_series(sweep).items():
        names, targeted = swept_names(sweep, players), _targeted(sweep, players)
        columns = {sweep.path: [str(value) for value in results]}
        for name in names:
            cells = [words.shown(result.metrics[name], name) for result in results.values()]
            columns[sweep.first.metric(name).label] = cells
        columns["Method"] = [words.method_note(result) for result in results.values()]
        if any(verdict.players == players for verdict in sweep.first.targets):
            columns["Targets"] = [_targets_at(sweep.reports[value], players) for value in results]
        rows = list(zip(*columns.values(), strict=True))
        yield Block(f"{words.with_players([players])}:", table=[list(columns), *rows])
        if with_bars:
            for name in targeted or ["final_coins" if "final_coins" in names else "turns"]:
                figures = {value: result.metrics[name] for value, result in results.items()}
                yield _chart(sweep, name, figures, limits_of(sweep, name, players))
    yield from margin_blocks(r for report in sweep.reports.values() for r in report.results)
    for value, report in sweep.reports.items():
        found, choices = words.findings(report.results), list(choice_blocks(report.results))
        if found or choices:
            yield from (Block(f"At {value}:", found), *choices)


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
    rows = [[str(value), words.shown(f, metric), bar(f)] for value, f in figures.items()]
    return Block(table=[[sweep.path, label, title], *rows])
