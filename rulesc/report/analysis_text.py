"""What an analysis or a sweep says, in order."""

from collections.abc import Iterable, Iterator, Sequence

from rulesc.model.figures import Report, Result, Verdict
from rulesc.model.game import Json
from rulesc.report import figures_words as words
from rulesc.report import flows
from rulesc.report.blocks import Block
from rulesc.report.choices_text import choice_blocks
from rulesc.text import counted

_POLICIES = {
    "choice": "Players pick at random among the options that they can pay.",
    "who:chosen": "Players pick whom to act on at random.",
}
_WITH_ASSUMED = (
    "Players take an assumed option, counted from 0, whenever it is open, "
    "and otherwise pick at random among those that they can pay."
)
_MOST_SOURCES = 6
_MOST_UNPLAYED = 20
_MARGINS = "Each ± is the margin of a 95% interval. Turns count all players together."


def report_blocks(report: Report) -> Iterator[Block]:
    yield from heading_blocks(report)
    yield from map(Block, words.findings(report.results))
    yield Block(table=_metrics_table(report))
    yield from margin_blocks(report.results)
    yield from _flow_blocks(report.results[-1])
    yield from choice_blocks(report.results)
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
    known = _POLICIES | ({"choice": _WITH_ASSUMED} if "choices" in assumed else {})
    policies = [policy for name, policy in known.items() if name in requires]
    if "shuffle:when_empty" in requires:
        policies.insert(0, "Only a deck with shuffle: when_empty runs down.")
    elif "draw" in requires:
        policies.insert(0, "Each card is drawn from a full deck.")
    if policies:
        yield Block(" ".join(policies))


def margin_blocks(results: Iterable[Result]) -> Iterator[Block]:
    if any(result.method == "simulation" and not result.cut_off for result in results):
        yield Block(_MARGINS)


def _flow_blocks(result: Result) -> Iterator[Block]:
    if sources := flows.by_source(
        result.holdings["coins"].flows if "coins" in result.holdings else ()
    ):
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


def _metrics_table(report: Report) -> list[list[str]]:
    results = report.results
    table = [["", *(counted(result.players, "player") for result in results)]]
    for name in metric_names(results):
        cells = [words.shown(r.metrics[name], name) if name in r.metrics else "" for r in results]
        table.append([report.metric(name).label, *cells])
    return [*table, ["Method", *map(words.method_note, results)]]
