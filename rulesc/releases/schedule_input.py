"""A schedule as it is typed."""

import re
from datetime import UTC, datetime
from decimal import Decimal
from typing import NamedTuple

from rulesc.diagnostics import CannotRunError
from rulesc.model.schedule import ALL, Schedule, as_time, short
from rulesc.text import quoted

_NONE = "none"
_SHARE = re.compile(r"([+-]?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+))\s*(%?)")


class Asked(NamedTuple):
    """None leaves a part of the schedule as it is, and "none" takes it away."""

    starts: str | None = None
    ends: str | None = None
    share: str | None = None

    @property
    def is_empty(self) -> bool:
        return self == Asked()

    def applied_to(self, before: Schedule, now: str) -> Schedule:
        after = Schedule(
            before.starts if self.starts is None else _time("start", self.starts),
            before.ends if self.ends is None else _time("end", self.ends),
            before.share if self.share is None else _share(self.share),
        )
        if after.starts and after.ends and after.ends <= after.starts:
            message = (
                f"The end, {short(after.ends)}, is not after the start, {short(after.starts)}."
            )
            raise CannotRunError(message, "Give a later --ends, or an earlier --starts.")
        if after.ends and after.ends != before.ends and after.ends <= now:
            message = f"The end, {short(after.ends)}, is in the past: it is {now} now."
            raise CannotRunError(message, "To stop a release at once, use rulesc withdraw.")
        return after


def _time(what: str, typed: str) -> str | None:
    if typed.strip().lower() == _NONE:
        return None
    text = re.sub(r"\s*(UTC|GMT|Z)$", "Z", typed.strip().upper())
    text = re.sub(r"\s+(?=[+-])", "", text)
    try:
        moment = datetime.fromisoformat(text)
        if moment.tzinfo:
            return as_time(moment)
    except (ValueError, OverflowError):
        message = f"The {what}, {quoted(typed)}, is not a time."
        hint = "Write the year, month, day, time and offset, like 2027-01-08T17:00Z for UTC."
        raise CannotRunError(message, hint) from None
    utc = short(as_time(moment.replace(tzinfo=UTC)))
    message = f"The {what}, {quoted(typed)}, has no offset, so it could be in any time zone."
    hint = f"Write {utc} for UTC, or add yours, like {utc.removesuffix('Z')}+01:00."
    raise CannotRunError(message, hint)


def _share(typed: str) -> int:
    text, named = typed.strip().replace(",", "."), f"The share, {quoted(typed)},"
    if text.lower() == _NONE:
        return ALL
    found = _SHARE.fullmatch(text)
    if not found:
        raise CannotRunError(f"{named} is not a percentage.", "Write it like 10% or 2.5%.")
    share = Decimal(found[1]) * 100
    if not 0 <= share <= ALL:
        raise CannotRunError(f"{named} is outside 0% to 100%.")
    if not found[2]:
        fraction = f", or {share.normalize():f}%" if 0 < share <= 100 else ""
        raise CannotRunError(f"{named} has no percent sign.", f"Write {found[1]}%{fraction}.")
    if share % 1:
        raise CannotRunError(f"{named} is too fine: a share goes in steps of 0.01%.")
    return int(share)
