"""What is recorded about a release."""

from typing import NamedTuple

from rulesc.model.schedule import Schedule
from rulesc.model.versions import is_prerelease


class Withdrawal(NamedTuple):
    date: str
    reason: str


class News(NamedTuple):
    """A release's `standing` from a moment on, such as 2026-01-31T12:00:00Z."""

    at: str
    status: str


class Release(NamedTuple):
    """What `frozen_part` leaves out may change. Dates are ISO days in UTC."""

    version: str
    date: str
    bundle_format: int
    sha256: str
    digest_method: str
    digest: str
    file_sha256: str | None
    """The hash of a source that extends nothing. While it holds, the digest need not be redone."""
    withdrawn: Withdrawal | None = None
    log: tuple[News, ...] = ()
    predecessor: str | None = None
    records_predecessor: bool = False
    """The earliest records do not say what their predecessor was."""
    text: str | None = None
    """The rules file as it was released, so that an edit can be undone without git."""
    status_changes: int = 0
    """Its changes of `terms`. Unlike `log`, this leaves out a change of reason."""
    schedule: Schedule | None = None
    """A release may lose its schedule, and never gains one."""

    @property
    def status(self) -> str:
        return "withdrawn" if self.withdrawn else "released"

    @property
    def standing(self) -> str:
        return "scheduled" if self.schedule and not self.withdrawn else self.status

    @property
    def described(self) -> str:
        return f"scheduled {self.schedule}" if self.standing == "scheduled" else self.status

    @property
    def terms(self) -> tuple[str, Schedule | None]:
        """What the index says of it that can change."""
        return self.status, self.schedule

    @property
    def is_listed(self) -> bool:
        """Say whether players are told of it. Any other is only for those who have its address."""
        return self.schedule is None and not is_prerelease(self.version)

    @property
    def is_stable(self) -> bool:
        """Say whether anyone's new match may start on it, at any time."""
        return self.withdrawn is None and self.is_listed

    @property
    def offer(self) -> Schedule | None:
        """Its schedule, if players get it by that. Only testers get a pre-release."""
        return None if self.withdrawn or is_prerelease(self.version) else self.schedule

    @property
    def promoted(self) -> str | None:
        """The moment at which a release that had a schedule became one for everyone."""
        if not self.log or self.log[0].status != "scheduled":
            return None
        return next((news.at for news in self.log if news.status == "released"), None)

    @property
    def listed_on(self) -> str:
        return (self.promoted or self.date).partition("T")[0]

    @property
    def news(self) -> tuple[News, ...]:
        """The log, or for a record without one, what its dates imply."""
        days = [(self.date, "released")]
        days += [(self.withdrawn.date, "withdrawn")] if self.withdrawn else []
        return self.log or tuple(News(f"{day}T00:00:00Z", status) for day, status in days)

    @property
    def updated(self) -> str:
        return max(news.at for news in self.news)

    def was_stable(self, at: str) -> bool:
        known = [news.status for news in self.news if news.at <= at]
        return known[-1:] == ["released"] and not is_prerelease(self.version)

    def is_behind(self, known: "Release") -> bool:
        """Say whether an app that has seen `known` of this release would take this for stale."""
        least = known.status_changes + (self.terms != known.terms)
        is_older = self.status_changes < least or bool(self.schedule and not known.schedule)
        return is_older and self.frozen_part() == known.frozen_part()

    def frozen_part(self) -> "Release":
        return self._replace(withdrawn=None, log=(), status_changes=0, schedule=None)
