"""Who gets which release and when, as text."""

from collections.abc import Sequence

from rulesc.model.schedule import ALL, Offer, Period, percent, short


def periods_text(periods: Sequence[Period], latest: str | None) -> list[str]:
    if not periods:
        return []
    whens = [f"from {short(period.starts)}" if period.starts else "now" for period in periods]
    width = max(map(len, whens))
    rows = (
        f"  {when:{width}}  {_offers(p.offers)}" for when, p in zip(whens, periods, strict=True)
    )
    old = f"An app whose client knows no schedules gets {latest or 'nothing'} throughout."
    return ["New matches get:", *rows, old]


def _offers(offers: Sequence[Offer]) -> str:
    parts = [
        f"{offer.version} for {percent(offer.share)} of {'the others' if index else 'players'}"
        for index, offer in enumerate(offers)
        if offer.share < ALL
    ]
    rest = next((offer.version for offer in offers if offer.share == ALL), "nothing")
    return ", ".join([*parts, f"otherwise {rest}"]) if parts else rest
