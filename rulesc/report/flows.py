"""Where the coins come from and go, in words."""

from collections.abc import Sequence

from rulesc.model.figures import Flow
from rulesc.report.figures_words import shown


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
