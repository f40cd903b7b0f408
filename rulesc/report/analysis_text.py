"""What an analysis or a sweep says, in order."""

from collections.abc import Iterable, Iterator, Sequence

from rulesc.model.figures import Figure, Report, Result, Sweep, Verdict, metric_of
from rulesc.model.game import Json
from rulesc.report import figures_words as words
from rulesc.report import flows
from rulesc.report.blocks import Block
from rulesc.text import counted

_POLICIES = {
    "choice": "Players pick at random among the options that they can pay.",
    "who:chosen": "Players pick whom to act on at random.",
}
_BAR = 24
_MOST_SOURCES = 6
_MOST_UNPLAYED = 20
_MARGINS = "Each ± is the margin of a 95% interval. Turns count all players together."


def report_blocks(report: Report) -> Iterator[Block]:
    yield from heading_blocks(report)
    yield from map(Block, words.findings(report.results))
    yield Block(table=_metrics_table(report.results))
    yield from _margin_blocks(report.results)
    yield from _flow_blocks(report.results[-1])
    yield from target_blocks(report.targets)


def heading_blocks(report: Report) -> Iterator[Block]:
    yield Block(words.title(report), is_heading=True)
    if report.edits:
        yield Block("Tried with:", report.edits)
    yield from assumption_blocks(report.assumed, report.unplayed, report.requires)


def assumption_blocks(
    assumed: Json, unplayed: Sequence[str], requires: Sequence[str]
) -> Iterator[Block]:
    if lines := words.assumed_lines(assumed):
        yield Block("Assumed, because the rules do not say:", lines)
    elif not unplayed:
        yield Block("Nothing is assumed beyond the rules and their defaults.")
    yield from unplayed_blocks(unplayed)
    policies = [policy for name, policy in _POLICIES.items() if name in requires]
    if "shuffle:when_empty" in requires:
        policies.insert(0, "Only a deck with shuffle: when_empty runs down.")
    elif "draw" in requires:
        policies.insert(0, "Each card is drawn from a full deck.")
    if policies:
        yield Block(" ".join(policies))


def _margin_blocks(results: Iterable[Result]) -> Iterator[Block]:
    if any(result.method == "simulation" and not result.cut_off for result in results):
        yield Block(_MARGINS)


def _flow_blocks(result: Result) -> Iterator[Block]:
    if sources := flows.by_source(result.flows):
        lines = [
            f"{name} {' and '.join(map(flows.amount, own))}"
            for name, own in sources[:_MOST_SOURCES]
        ]
        if rest := sources[_MOST_SOURCES:]:
            lines.append(f"and {len(rest):,} more, which --format html charts")
        who = words.with_players([result.players])
        yield Block(f"{who}, these give or take the most coins in a game:", lines)


def unplayed_blocks(labels: Sequence[str]) -> Iterator[Block]:
    if labels:
        lead = "These have words but no effects, or an effect of the app, which is passed over:"
        rest = len(labels) - _MOST_UNPLAYED
        more = [f"and {rest:,} more"] if rest > 0 else []
        yield Block(lead, [*labels[:_MOST_UNPLAYED], *more])


def target_blocks(verdicts: Sequence[Verdict]) -> Iterator[Block]:
    if verdicts:
        lines = [f"{'met' if v.met else 'MISSED'}: {words.verdict_sentence(v)}" for v in verdicts]
        yield Block("Targets:", lines)


def metric_names(results: Sequence[Result]) -> list[str]:
    """The result with the most players has them all. One player has no seats to compare."""
    names = list(results[-1].metrics)
    return names if results[-1].players > 1 else [name for name in names if name != "seat_gap"]


def _metrics_table(results: Sequence[Result]) -> list[list[str]]:
    table = [["", *(counted(result.players, "player") for result in results)]]
    for name in metric_names(results):
        cells = [words.shown(r.metrics[name], name) if name in r.metrics else "" for r in results]
        table.append([metric_of(name).label, *cells])
    return [*table, ["Method", *map(words.method_note, results)]]


def sweep_series(sweep: Sweep) -> dict[int, dict[int, Result]]:
    """Return the results by number of players, and then by the swept value."""
    series: dict[int, dict[int, Result]] = {}
    for value, report in sweep.reports.items():
        for result in report.results:
            series.setdefault(result.players, {})[value] = result
    return dict(sorted(series.items()))


def swept_names(sweep: Sweep, players: int) -> list[str]:
    """Return the metrics that a sweep shows: those with a target, and then the usual ones."""
    results = sweep_series(sweep)[players].values()
    names = [n for n in metric_names([*results]) if all(n in r.metrics for r in results)]
    targeted = [verdict.metric for verdict in sweep.first.targets if verdict.metric in names]
    return list(dict.fromkeys([*targeted, *(name for name in names if metric_of(name).is_swept)]))


def _charted(sweep: Sweep, names: Sequence[str]) -> str:
    """Text has room for one chart: of a target that is missed, or else of any target."""
    verdicts = [verdict for report in sweep.reports.values() for verdict in report.targets]
    wanted = [verdict.metric for verdict in sorted(verdicts, key=lambda verdict: verdict.met)]
    return next(name for name in (*wanted, "final_coins", "turns") if name in names)


def sweep_blocks(sweep: Sweep, with_bars: bool = True) -> Iterator[Block]:
    yield from heading_blocks(sweep.first)
    for players, results in sweep_series(sweep).items():
        names = swept_names(sweep, players)
        charted = _charted(sweep, names)
        columns = {sweep.path: [str(value) for value in results]}
        for name in names:
            columns[metric_of(name).label] = [
                words.shown(r.metrics[name], name) for r in results.values()
            ]
        columns["Method"] = [words.method_note(result) for result in results.values()]
        if sweep.first.targets:
            columns["Targets"] = [_targets_at(sweep.reports[value], players) for value in results]
        if with_bars:
            columns |= _bars(charted, [result.metrics[charted] for result in results.values()])
        rows = list(zip(*columns.values(), strict=True))
        yield Block(f"{words.with_players([players])}:", table=[list(columns), *rows])
    yield from _margin_blocks(r for report in sweep.reports.values() for r in report.results)
    for value, report in sweep.reports.items():
        if found := words.findings(report.results):
            yield Block(f"At {value}:", found)


def _targets_at(report: Report, players: int) -> str:
    missed = [v.metric for v in report.targets if v.players == players and not v.met]
    return f"misses {', '.join(missed)}" if missed else "met"


def _bars(metric: str, figures: list[Figure]) -> dict[str, list[str]]:
    values = [figure.value or 0 for figure in figures]
    longest = max(values) or 1
    return {
        f"Chart: {metric_of(metric).label.lower()}": [
            "█" * round(_BAR * v / longest) for v in values
        ]
    }
