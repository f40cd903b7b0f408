"""Version numbers: their order, and the size of the step between two."""

from collections.abc import Iterable
from functools import cache
from typing import Literal

import semver

Bump = Literal["none", "patch", "minor", "major"]
BUMPS: tuple[Bump, ...] = ("none", "patch", "minor", "major")

_LONGEST = 64


def is_version(text: object) -> bool:
    """Say whether `text` is SemVer without a "+build" part."""
    if not isinstance(text, str) or not text.isascii() or len(text) > _LONGEST:
        return False
    return "+" not in text and text == text.strip() and _parsed(text) is not None


@cache
def _parsed(text: str) -> semver.Version | None:
    try:
        return semver.Version.parse(text)
    except ValueError:
        return None


def is_prerelease(version: str) -> bool:
    return "-" in version


@cache
def order(version: str) -> tuple[int, int, int, bool, tuple[tuple[int, int, str], ...]]:
    """Return a sort key in SemVer order. Sorting `semver.Version` itself is far slower."""
    parsed = _parsed(version)
    assert parsed is not None
    labels = parsed.prerelease.split(".") if parsed.prerelease else []
    ranks = tuple((0, int(label), "") if label.isdigit() else (1, 0, label) for label in labels)
    return parsed.major, parsed.minor, parsed.patch, not labels, ranks


def largest(bumps: Iterable[Bump]) -> Bump:
    return max(bumps, key=BUMPS.index, default="none")


def bump_between(old: str, new: str) -> Bump:
    """Return the most significant part in which two versions differ."""
    for bump, before, after in zip(BUMPS[:0:-1], order(old), order(new), strict=False):
        if before != after:
            return bump
    return "none"


def is_free(version: str) -> bool:
    """Say whether this version may change anything: 0.x and pre-releases promise nothing."""
    return order(version)[0] == 0 or is_prerelease(version)


def is_enough(old: str, new: str, required: Bump) -> bool:
    return is_free(new) or BUMPS.index(bump_between(old, new)) >= BUMPS.index(required)


def bumped(version: str, bump: Bump) -> str:
    """Return the next version that gives `bump`."""
    return str(semver.Version.parse(version).next_version("patch" if bump == "none" else bump))
