"""One record for every fault, and the two ways that a command can fail."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]


class Place(NamedTuple):
    """Where something was written. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1
    width: int = 1
    source_line: str = ""
    path: tuple[str | int, ...] = ()
    """In a rules file, the keys that lead there."""

    def error(self, id: str, message: str, hint: str | None = None) -> "Diagnostic":
        return self.diagnostic("error", id, message, hint)

    def warning(self, id: str, message: str, hint: str | None = None) -> "Diagnostic":
        return self.diagnostic("warning", id, message, hint)

    def diagnostic(
        self, severity: Severity, id: str, message: str, hint: str | None
    ) -> "Diagnostic":
        return Diagnostic(
            severity, id, self.file, self.line, self.column, message, hint,
            self.source_line, self.width, self.path,
        )  # fmt: skip


@dataclass(frozen=True)
class Diagnostic:
    """A fault in a file: where it is, what it is, and what to do about it.

    Versions that inherit one fault give equal records, although each has its own hint.
    """

    severity: Severity
    id: str
    file: str
    line: int
    column: int
    message: str
    hint: str | None = field(default=None, compare=False)
    source_line: str = field(default="", repr=False)
    width: int = field(default=1, repr=False)
    path: tuple[str | int, ...] = field(default=(), repr=False, compare=False)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.severity}[{self.id}]: {self.message}"


class RulesError(Exception):
    """The rules have a fault. Commands exit with status 1."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__("\n".join(map(str, self.diagnostics)))


class CannotRunError(Exception):
    """The command could not run. Commands exit with status 2."""

    def __init__(self, message: str, hint: str | None = None) -> None:
        super().__init__(message)
        self.hint = hint


def fails(diagnostics: Iterable[Diagnostic], strict: bool = False) -> bool:
    """Say whether any is an error. With `strict`, a warning counts too."""
    return any(strict or found.severity == "error" for found in diagnostics)


def raise_errors(diagnostics: Collection[Diagnostic], strict: bool = False) -> None:
    """Raise RulesError with them all, if they fail."""
    if fails(diagnostics, strict):
        raise RulesError(diagnostics)
