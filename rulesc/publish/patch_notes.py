"""What players are told about each release."""

import re
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple, TypeAlias
from urllib.parse import urljoin

from markupsafe import Markup

from rulesc.model.change import Change
from rulesc.model.game import Game
from rulesc.model.language import Language
from rulesc.model.release import Release
from rulesc.publish import prose

ELSEWHERE = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:|/")
"""Starts an address that does not depend on the page's own folder."""
NOTES_OF_VERSION = re.compile(r"#v\d")


Told: TypeAlias = tuple[str, tuple[str, ...]]
"""A cause, and its consequences."""


class Addresses(NamedTuple):
    """Makes a link in a version's notes lead to the same place, wherever they are shown."""

    home: str
    """The game's folder, as seen from there, with its last slash."""
    folder: str
    """The version's, within that."""
    language: str = ""
    """The folder of a translation's patch notes, within the game's, with its last slash."""

    def __call__(self, address: str) -> str:
        if address.startswith("/") and not address.startswith("//"):
            return urljoin(self.home, "/") + address[1:]
        if ELSEWHERE.match(address):
            return address
        if NOTES_OF_VERSION.match(address):
            return f"{self.home}{self.language}changes/index.html{address}"
        if address.startswith("../"):
            return self.home + address.removeprefix("../")
        page = "index.html" if address[:1] in ("", "#", "?") else ""
        return f"{self.home}{self.folder}/{page}{address}"


class PatchNote(NamedTuple):
    release: Release | None
    """None for a draft."""
    notes: str | None
    predecessor: str | None
    changes: list[Told]
    """Each cause that players can notice, with its consequences."""
    addresses: Addresses
    by_players: dict[int, dict[int, Told]]
    """By its index, each change whose amounts differ, as it reads with each number of players."""

    @property
    def players(self) -> list[int]:
        """The numbers of players by which a change reads differently."""
        return list(next(iter(self.by_players.values()), ()))

    @property
    def notes_html(self) -> Markup:
        return Markup(prose.to_html(self.notes or "", self.addresses))

    def seen_from(self, home: str) -> "PatchNote":
        return self._replace(addresses=self.addresses._replace(home=home))


def patch_note(
    release: Release | None, game: Game, predecessor: str | None, changes: list[Change]
) -> PatchNote:
    """It is in the game's language. Its links suit the patch notes, or a draft's own page."""
    language = game.language
    public: dict[str, list[Change]] = {}
    for change in changes:
        if cause := change.for_players_in(language):
            public.setdefault(cause, []).append(change)
    said = [(cause, _consequences(alike, language)) for cause, alike in public.items()]
    by_players = {
        index: {n: _told(alike, language.for_players(n)) for n in game.players}
        for index, ((cause, lines), alike) in enumerate(zip(said, public.values(), strict=True))
        if any(" / " in line for line in (cause, *lines))
    }
    notes = game.notes and language.written("release-notes", game.notes)
    addresses = (
        Addresses("../", game.version) if release else Addresses("../../", f"drafts/{game.version}")
    )
    return PatchNote(release, notes, predecessor, said, addresses, by_players)


def _told(alike: list[Change], language: Language) -> Told:
    return str(alike[0].for_players_in(language)), _consequences(alike, language)


def _consequences(alike: list[Change], language: Language) -> tuple[str, ...]:
    """Two changes may read alike, such as a new text and a new note on one tile."""
    return tuple(chain(*dict.fromkeys(change.consequences_in(language) for change in alike)))


def nested(lines: Iterable[str]) -> list[tuple[str, list[str]]]:
    """Pair each line with its children: the lines after it that start with two more spaces."""
    tree: list[tuple[str, list[str]]] = []
    for line in lines:
        if tree and line.startswith("  "):
            tree[-1][1].append(line.removeprefix("  "))
        else:
            tree.append((line.strip(), []))
    return tree
