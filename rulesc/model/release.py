"""What is recorded about a release."""

from typing import NamedTuple

from rulesc.model.versions import is_prerelease


class Withdrawal(NamedTuple):
    date: str
    reason: str


class Release(NamedTuple):
    """Only `withdrawn` ever changes. Dates are ISO days in UTC."""

    version: str
    date: str
    bundle_format: int
    sha256: str
    digest_method: str
    digest: str
    file_sha256: str | None
    """The hash of a source that extends nothing. While it holds, the digest need not be redone."""
    withdrawn: Withdrawal | None = None

    @property
    def status(self) -> str:
        return "withdrawn" if self.withdrawn else "released"

    @property
    def updated(self) -> str:
        """The moment of its last news."""
        return f"{max(self.date, self.withdrawn.date if self.withdrawn else '')}T00:00:00Z"

    @property
    def is_stable(self) -> bool:
        """Say whether a new match may start on it."""
        return self.withdrawn is None and not is_prerelease(self.version)
