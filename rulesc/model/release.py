"""What is recorded about a release."""

from typing import NamedTuple

from rulesc.model.versions import is_prerelease


class Withdrawal(NamedTuple):
    date: str
    reason: str


class News(NamedTuple):
    """A release's status from a moment on, such as 2026-01-31T12:00:00Z."""

    at: str
    status: str


class Release(NamedTuple):
    """Only `withdrawn`, `log` and `status_changes` ever change. Dates are ISO days in UTC."""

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
    """Its withdrawals and restorations. Unlike `log`, this leaves out a change of reason."""

    @property
    def status(self) -> str:
        return "withdrawn" if self.withdrawn else "released"

    @property
    def is_stable(self) -> bool:
        """Say whether a new match may start on it."""
        return self.withdrawn is None and not is_prerelease(self.version)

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
        least = known.status_changes + (self.status != known.status)
        return self.frozen_part() == known.frozen_part() and self.status_changes < least

    def frozen_part(self) -> "Release":
        return self._replace(withdrawn=None, log=(), status_changes=0)
