"""What an analysis says, in order. Its page has the details that a terminal has no room for."""

from collections.abc import Iterable, Iterator, Sequence

from rulesc.model.figures import Report, Result, Verdict
from rulesc.report import answers, flows
from rulesc.report import figures_words as words
from rulesc.report.assumptions import assumption_blocks
from rulesc.report.blocks import Block
from rulesc.report.choices_text import choice_blocks
from rulesc.report.findings import finding_lines, is_above, is_below
from rulesc.report.observed_text import observed_blocks
from rulesc.text import counted, listing

_MOST_OF_A_KIND = 3
_MOST_DECISIONS = 5
_MOST_NAMED = 3
_MARGINS = "A ± gives a simulated figure's 95% interval. Turns count all players together."
_SPREAD = ("turns_sd", "turns_median")
_SHOWN_IF_ANY = ("never_ends", "ties")


def report_blocks(report: Report) -> Iterator[Block]:
    yield from heading_blocks(report)
    yield from finding_blocks(report)
    yield from figure_blocks(report)
    if lines := list(answer_lines(report, report.results[-1])):
        yield Block(f"{words.with_players([report.results[-1].players])}:", lines)
    yield from _decision_blocks(report.results[-1])
    yield from choice_blocks(report.results)
    yield from assumption_blocks(report)


def heading_blocks(report: Report) -> Iterator[Block]:
    yield Block(words.title(report), is_heading=True)
    if report.edits:
        yield Block("Tried with:", report.edits)


def finding_blocks(report: Report, lead: str = "Findings:") -> Iterator[Block]:
    if report.findings:
        yield Block(lead, list(finding_lines(report.findings, _MOST_OF_A_KIND)), is_ranked=True)
    elif all(verdict.met for verdict in report.targets):
        yield Block("No findings: nothing here clearly calls for a change.")
    else:
        yield Block("No findings, but a target is missed by less than its margin.")
    text = answers.who_played(report.results)
    if report.assumptions or report.unplayed:
        text += " The figures rest on what is assumed, which is listed at the end."
    yield Block(text)


def figure_blocks(report: Report) -> Iterator[Block]:
    yield from observed_blocks(report) if report.logs else [_metrics_table(report)]
    yield from margin_blocks(report.results)
    yield from target_blocks(report.targets)


def margin_blocks(results: Iterable[Result]) -> Iterator[Block]:
    figures = (figure for result in results for figure in result.metrics.values())
    if any(figure.margin for figure in figures):
        yield Block(_MARGINS)


def target_blocks(verdicts: Sequence[Verdict]) -> Iterator[Block]:
    """A bound that is missed has a line, and so has a target that is met in full."""
    missed = words.by_bound(verdict for verdict in verdicts if not verdict.met)
    failed = {(group[0].metric, group[0].path[:-1]) for group in missed}
    met: dict[object, list[Verdict]] = {}
    for verdict in verdicts:
        if (target := (verdict.metric, verdict.path[:-1])) not in failed:
            met.setdefault(target, []).append(verdict)
    lines = [f"MISSED: {words.verdict_sentence(*group)}" for group in missed]
    lines += [f"met: {words.verdict_sentence(*group)}" for group in met.values()]
    if lines:
        yield Block("Targets:", lines)


def answer_lines(report: Report, result: Result) -> Iterator[str]:
    yield from answers.answers(result)
    for of in flows.things(report, result):
        if sentence := flows.sources_sentence(report.nouns[of], result.holdings[of]):
            yield sentence
    worths = [(m.label, m.worth) for m in result.meetings if m.worth and result.players > 1]
    # By the near end of the margin, or the least well measured would come first.
    worths.sort(key=lambda each: each[1].margin - abs(each[1].value or 0))
    for verb, is_past in (("helps", is_above), ("hurts", is_below)):
        surest = [each for each in worths if is_past(each[1], 0)][:_MOST_NAMED]
        surest.sort(key=lambda each: -abs(each[1].value or 0))
        if named := [f"{label} {answers.points(worth, False)}" for label, worth in surest]:
            yield f"What {verb} most? {listing(named)}, in points of winning chance each time."


def _decision_blocks(result: Result) -> Iterator[Block]:
    most = _MOST_DECISIONS
    ranked = sorted(result.decisions, key=lambda decision: -(decision.times.value or 0))
    if lines := [answers.decision_sentence(decision) for decision in ranked[:most]]:
        more = [f"and {len(ranked) - most:,} more"] if ranked[most:] else []
        yield Block(f"{words.with_players([result.players])}, good players take:", lines + more)


def metric_names(results: Sequence[Result]) -> list[str]:
    """One player has no seats to compare."""
    names = list(dict.fromkeys(name for result in reversed(results) for name in result.metrics))
    return names if results[-1].players > 1 else [name for name in names if name != "seat_gap"]


def has_fixed_length(result: Result) -> bool:
    return result.metrics["turns_sd"].value == 0


def _is_telling(name: str, results: Sequence[Result]) -> bool:
    if name in _SPREAD:
        return not all(map(has_fixed_length, results))
    values = (result.metrics[name].value for result in results if name in result.metrics)
    return name not in _SHOWN_IF_ANY or any(value != 0 for value in values)


def _metrics_table(report: Report) -> Block:
    results, targeted = report.results, {verdict.metric for verdict in report.targets}
    misses = {(verdict.metric, verdict.players) for verdict in report.targets if not verdict.met}
    names = [n for n in metric_names(results) if n in targeted or _is_telling(n, results)]
    table = [["", *(counted(result.players, "player") for result in results)]]
    missed = []
    for row, name in enumerate(names, 1):
        table.append([report.metric(name).label])
        for column, result in enumerate(results, 1):
            cell = words.shown(result.metrics[name], name) if name in result.metrics else ""
            if (name, result.players) in misses:
                cell += " MISSED"
                missed.append((row, column))
            table[row].append(cell)
    return Block(table=[*table, ["Method", *map(words.method_note, results)]], missed=missed)
