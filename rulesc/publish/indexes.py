"""The JSON that apps read to find a bundle."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from rulesc.model.game import Game, Json
from rulesc.model.release import Release

FORMAT = 1


class GameSummary(NamedTuple):
    """A game as the front page and the site's index list it."""

    id: str
    name: str
    latest: str | None
    players: range | None = None
    session_minutes: int | None = None


def version_entry(release: Release, game: Game, size: int) -> Json:
    return {
        "version": release.version,
        "status": release.status,
        "url": f"bundles/{release.version}.json",
        "sha256": release.sha256,
        "size": size,
        "format": release.bundle_format,
        "requires": game.requires,
        "min_app_version": game.min_app_version,
    }


def game_index(latest: str | None, entries: list[Json]) -> bytes:
    return _index({"latest": latest}, "versions", entries)


def site_index(games: Iterable[GameSummary]) -> bytes:
    entries = [
        {"id": game.id, "name": game.name, "latest": game.latest, "url": f"{game.id}/index.json"}
        for game in games
    ]
    return _index({}, "games", entries)


def _index(head: Json, key: str, entries: list[Json]) -> bytes:
    """Give each entry a line, so that the file is small and its diffs are readable."""
    opening = json.dumps({"format": FORMAT, **head, key: []}).removesuffix("]}")
    lines = ",".join(f"\n  {json.dumps(entry, ensure_ascii=False)}" for entry in entries)
    return f"{opening}{lines}\n]}}\n".encode()
