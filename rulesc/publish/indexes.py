"""The JSON that apps read to find a bundle."""

import hashlib
import json
from collections.abc import Iterable, Mapping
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


class VersionEntry(NamedTuple):
    listed: Json
    release: Release


def words_url(version: str, tag: str) -> str:
    """Return the address of a words file, from its game's folder."""
    return f"words/{version}.{tag}.json"


def version_entry(
    release: Release, game: Game, size: int, words: Mapping[str, bytes] | None = None
) -> VersionEntry:
    """`words` holds the release's words file in each language."""
    listed: Json = {
        "version": release.version,
        "status": release.status,
        "url": f"bundles/{release.version}.json",
        "sha256": release.sha256,
        "size": size,
        "format": release.bundle_format,
        "requires": game.requires,
        "min_app_version": game.min_app_version,
        "players": {"min": game.players[0], "max": game.players[-1]},
        "turn": bool(game.play.turn),
    }
    if release.schedule:
        listed |= release.schedule._asdict()
    if words:
        listed["languages"] = {
            tag: {
                "url": words_url(release.version, tag),
                "sha256": hashlib.sha256(file).hexdigest(),
            }
            for tag, file in sorted(words.items())
        }
    return VersionEntry(listed, release)


def game_index(latest: str | None, entries: list[VersionEntry]) -> bytes:
    revision = len(entries) + sum(entry.release.status_changes for entry in entries)
    lists = {"versions": [entry.listed for entry in entries if not entry.release.schedule]}
    # A client that knows no schedules reads only `versions`.
    if scheduled := [entry.listed for entry in entries if entry.release.schedule]:
        lists["scheduled"] = scheduled
    return _index({"revision": revision, "latest": latest}, lists)


def site_index(games: Iterable[GameSummary]) -> bytes:
    entries = [
        {"id": game.id, "name": game.name, "latest": game.latest, "url": f"{game.id}/index.json"}
        for game in games
    ]
    return _index({}, {"games": entries})


def _index(head: Json, lists: Mapping[str, list[Json]]) -> bytes:
    """Give each entry a line, so that the file is small and its diffs are readable."""
    text = json.dumps({"format": FORMAT, **head}).removesuffix("}")
    for key, entries in lists.items():
        lines = ",".join(f"\n  {json.dumps(entry, ensure_ascii=False)}" for entry in entries)
        text += f', "{key}": [{lines}\n]'
    return f"{text}}}\n".encode()
