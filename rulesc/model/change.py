"""One difference between two versions."""

from typing import NamedTuple

from rulesc.model.versions import Bump

CHILD = "  "


class Change(NamedTuple):
    """A cause, with its consequences beneath it."""

    id: str
    bump: Bump
    message: str
    consequences: tuple[str, ...] = ()
    """One belongs beneath the last that starts with CHILD fewer times."""
    for_players: str | None = None
    """The message in the patch notes, or None if players have no use for it."""
    variant: str | None = None
