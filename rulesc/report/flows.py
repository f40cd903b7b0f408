"""Where coins and counters come from and go, in words."""

from collections.abc import Sequence

from rulesc.model.figures import Figure, Flow, Holding, Report, Result
from rulesc.report.figures_words import rounded, shown
from rulesc.text import listing

_MOST_SOURCES = 3


def by_source(flows: Sequence[Flow]) -> list[tuple[str, list[Flow]]]:
    """Return each source's name and flows, in their order. Namesakes get their paths too."""
    sources: dict[str, dict[str, list[Flow]]] = {}
    for flow in flows:
        sources.setdefault(flow.source, {}).setdefault(flow.id, []).append(flow)
    return [
        (f"{label} [{id}]" if len(sources[label]) > 1 else label, sources[label][id])
        for label, id in dict.fromkeys((flow.source, flow.id) for flow in flows)
    ]


def amount(flow: Flow) -> str:
    """Return "gives 3.2 ± 0.1" or "takes 20"."""
    coins = flow.amount.value
    if coins is None:
        return "gives or takes an unknown amount"
    return f"{'gives' if coins > 0 else 'takes'} {shown(flow.amount._replace(value=abs(coins)))}"


def things(report: Report, result: Result) -> list[str]:
    """Return the ids of what players hold. The one that decides the winner comes first."""
    return sorted(result.holdings, key=lambda of: of != report.decisive)


def sources_sentence(noun: str, holding: Holding) -> str | None:
    sizes = [
        (name, flow.amount.value or 0) for name, own in by_source(holding.flows) for flow in own
    ]
    gives = _largest([(name, size) for name, size in sizes if size > 0])
    takes = _largest([(name, -size) for name, size in sizes if size < 0])
    if not gives and not takes:
        return None
    where = f"{gives or 'Nowhere'}." + (f" Where do they go? {takes}." if takes else "")
    return f"Where do {noun} come from? {where} {spread_sentence(holding)}"


def spread_sentence(holding: Holding) -> str:
    low, high = holding.at_end[10], holding.at_end[90]
    held = f"{low:,}" if low == high else f"{low:,} to {high:,}"
    return f"At least 8 players in 10 end with {held}."


def _largest(sizes: list[tuple[str, float]]) -> str:
    total, ranked = sum(size for _, size in sizes), sorted(sizes, key=lambda each: -each[1])
    shares = [f"{name} {rounded(Figure(size / total))}" for name, size in ranked]
    return listing(shares, most=_MOST_SOURCES) if ranked[1:] else "".join(dict(ranked))
