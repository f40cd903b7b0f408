"""What players are told about each release."""

from typing import NamedTuple

from rulesc.model.change import Change
from rulesc.model.game import Game
from rulesc.model.release import Release


class PatchNote(NamedTuple):
    release: Release
    notes: str | None
    predecessor: str | None
    changes: list[tuple[str, tuple[str, ...]]]
    """Each cause that players can notice, with its consequences."""

    @property
    def updated(self) -> str:
        return self.release.updated


def patch_note(
    release: Release, game: Game, predecessor: str | None, changes: list[Change]
) -> PatchNote:
    public = {c.for_players: c.consequences for c in changes if c.for_players}
    return PatchNote(release, game.notes, predecessor, list(public.items()))
