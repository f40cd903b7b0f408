"""When a scheduled release is on offer, and to how many.

A time is RFC 3339 text in UTC, to the second, so times compare as text.
"""

from datetime import UTC, datetime
from typing import Literal, NamedTuple

from rulesc.model.game import Json

ALL = 10_000
"""The share that holds every player. A share counts hundredths of a percent."""


class Schedule(NamedTuple):
    starts: str | None = None
    ends: str | None = None
    share: int = ALL

    def phase(self, at: str) -> Literal["waiting", "on", "over"]:
        if self.ends and self.ends <= at:
            return "over"
        return "waiting" if self.starts and at < self.starts else "on"

    def __str__(self) -> str:
        who = "all players" if self.share == ALL else f"{percent(self.share)} of players"
        return f"for {who}{span(self.starts, self.ends)}"


class Offer(NamedTuple):
    version: str
    share: int


class Period(NamedTuple):
    """What new matches get, until the next period starts."""

    starts: str | None
    """None is now."""
    offers: list[Offer]
    """A player gets the first whose share they are in."""

    def as_json(self) -> Json:
        return {"starts": self.starts, "offers": [offer._asdict() for offer in self.offers]}


def as_time(moment: datetime) -> str:
    if moment.utcoffset() is None:
        raise ValueError("no offset")
    return moment.astimezone(UTC).isoformat(timespec="seconds").replace("+00:00", "Z")


def short(time: str) -> str:
    """Return a time as one would type it."""
    return time.replace(":00Z", "Z")


def span(starts: str | None, ends: str | None) -> str:
    bounds = (("from", starts), ("until", ends))
    return "".join(f" {word} {short(time)}" for word, time in bounds if time)


def percent(share: int) -> str:
    return f"{share / 100:g}%"
