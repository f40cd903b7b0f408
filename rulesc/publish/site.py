"""Every file of the site, one at a time, so that memory does not grow with the site."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from rulesc.model.bundle import read_game
from rulesc.model.change import Change
from rulesc.model.game import Game
from rulesc.model.release import Release
from rulesc.model.settings import Settings
from rulesc.publish import host_files, indexes
from rulesc.publish.indexes import GameSummary
from rulesc.publish.patch_notes import patch_note
from rulesc.publish.rules_page import Edition, rules_page, version_pages
from rulesc.publish.theme import File, Theme


class Shelf(NamedTuple):
    """All that there is to publish of one game."""

    id: str
    releases: Sequence[Release]
    """Highest first."""
    bundle_of: Callable[[Release], bytes]
    game_of: Callable[[Release], Game]
    changes_in: Callable[[Release], tuple[str | None, list[Change]]]
    """The version of its predecessor, if it has one, and the changes since."""
    drafts: Iterable[bytes]


def site_files(
    settings: Settings,
    shelves: Sequence[Shelf],
    theme: Theme,
    schemas: Mapping[str, bytes],
) -> Iterator[File]:
    pages = []
    games = [_summary(shelf) for shelf in shelves]
    for shelf, summary in zip(shelves, games, strict=True):
        for path, content in _released_files(shelf, summary, theme, bool(settings.base_url)):
            pages += [path.removesuffix("index.html")] * path.endswith(".html")
            yield path, content
        yield from _draft_files(shelf, theme)
    yield from theme.assets()
    yield from ((f"schemas/{name}", content) for name, content in schemas.items())
    yield theme.render("front.html", "index.html", games=games)
    yield theme.render("404.html", "404.html")
    if settings.base_url:
        yield theme.render("sitemap.xml", "sitemap.xml", pages=["", *sorted(pages)])
    yield "index.json", indexes.site_index(games)
    yield "_headers", host_files.headers_file([shelf.id for shelf in shelves])
    yield ".nojekyll", b""


def _summary(shelf: Shelf) -> GameSummary:
    latest = next((release for release in shelf.releases if release.is_stable), None)
    if not shelf.releases:
        return GameSummary(shelf.id, shelf.id, None)
    game = shelf.game_of(latest or shelf.releases[0])
    version = latest.version if latest else None
    return GameSummary(shelf.id, game.name, version, game.players, game.session_minutes)


def _released_files(shelf: Shelf, summary: GameSummary, theme: Theme, feed: bool) -> Iterator[File]:
    id, entries, history = shelf.id, [], []
    for release in shelf.releases:
        bundle, game = shelf.bundle_of(release), shelf.game_of(release)
        entries.append(indexes.version_entry(release, game, len(bundle)))
        history.append(patch_note(release, game, *shelf.changes_in(release)))
        address, is_latest = (
            f"{id}/bundles/{release.version}.json",
            release.version == summary.latest,
        )
        edition = Edition(f"{id}/{release.version}", address, release.sha256, release, is_latest)
        yield address, bundle
        yield from version_pages(theme, game, edition)
        if is_latest:
            yield f"{id}/latest.json", bundle
            yield rules_page(theme, f"{id}/index.html", game, edition)
    if summary.latest is None:
        yield theme.render("unreleased.html", f"{id}/index.html", game=summary)
    for name in ("versions", "changes"):
        yield theme.render(f"{name}.html", f"{id}/{name}/index.html", game=summary, history=history)
    if feed and history:
        yield theme.render("feed.xml", f"{id}/feed.xml", game=summary, history=history)
    yield f"{id}/index.json", indexes.game_index(summary.latest, entries)


def _draft_files(shelf: Shelf, theme: Theme) -> Iterator[File]:
    for bundle in shelf.drafts:
        game = read_game(json.loads(bundle))
        folder, sha256 = f"{shelf.id}/drafts/{game.version}", hashlib.sha256(bundle).hexdigest()
        edition = Edition(folder, f"{folder}/bundle.json", sha256, release=None)
        yield edition.bundle, bundle
        yield from version_pages(theme, game, edition)
