"""Every file of the site, one at a time, so that memory does not grow with the site."""

import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from rulesc.diagnostics import Diagnostic
from rulesc.model.change import Change
from rulesc.model.game import Game
from rulesc.model.release import Release
from rulesc.model.settings import Settings
from rulesc.publish import host_files, indexes
from rulesc.publish.indexes import GameSummary
from rulesc.publish.patch_notes import patch_note
from rulesc.publish.rules_page import Edition, rules_page, version_pages
from rulesc.publish.theme import File, Theme


class Preview(NamedTuple):
    """A draft, as its designer is shown it."""

    bundle: bytes
    game: Game
    predecessor: str | None
    changes: list[Change]
    warnings: Sequence[Diagnostic]
    playtest: Callable[[Theme], bytes | None]
    """Makes the page on which it is played, if it can be."""


class Shelf(NamedTuple):
    """All that there is to publish of one game."""

    id: str
    releases: Sequence[Release]
    """Highest first."""
    bundle_of: Callable[[Release], bytes]
    game_of: Callable[[Release], Game]
    changes_in: Callable[[Release], tuple[str | None, list[Change]]]
    """The version of its predecessor, if it has one, and the changes since."""
    drafts: Sequence[str]
    """The versions to preview, highest first."""
    preview_of: Callable[[str], Preview]


def site_files(
    settings: Settings,
    shelves: Sequence[Shelf],
    theme: Theme,
    schemas: Mapping[str, bytes],
    link_drafts: bool = False,
) -> Iterator[File]:
    """Drafts change nothing outside `<game>/drafts/`, unless `link_drafts` is set."""
    pages = []
    games = [_summary(shelf) for shelf in shelves]
    linked = {shelf.id: shelf.drafts if link_drafts else () for shelf in shelves}
    for shelf, summary in zip(shelves, games, strict=True):
        released = _released_files(shelf, summary, theme, settings.base_url, linked[shelf.id])
        for path, content in released:
            if path.endswith(".html"):
                pages.append(path.removesuffix("index.html"))
            yield path, content
        yield from _draft_files(shelf, summary, theme)
    yield from theme.assets()
    yield from ((f"schemas/{name}", content) for name, content in schemas.items())
    yield theme.render("front.html", "index.html", games=games, drafts=linked)
    yield theme.render("404.html", "404.html")
    if settings.base_url:
        yield theme.render("sitemap.xml", "sitemap.xml", pages=["", *sorted(pages)])
    yield "index.json", indexes.site_index(games)
    yield "_headers", host_files.headers_file([shelf.id for shelf in shelves])
    yield ".nojekyll", b""


def playtest_path(game_id: str, draft: str) -> str:
    return f"{game_id}/drafts/{draft}/play/index.html"


def _summary(shelf: Shelf) -> GameSummary:
    latest = next((release for release in shelf.releases if release.is_stable), None)
    if not shelf.releases:
        return GameSummary(shelf.id, shelf.id, None)
    game = shelf.game_of(latest or shelf.releases[0])
    version = latest.version if latest else None
    return GameSummary(shelf.id, game.name, version, game.players, game.session_minutes)


def _released_files(
    shelf: Shelf, summary: GameSummary, theme: Theme, base_url: str | None, drafts: Sequence[str]
) -> Iterator[File]:
    id, entries, history = shelf.id, [], []
    for release in shelf.releases:
        bundle, game = shelf.bundle_of(release), shelf.game_of(release)
        entries.append(indexes.version_entry(release, game, len(bundle)))
        history.append(patch_note(release, game, *shelf.changes_in(release)))
        address = f"{id}/bundles/{release.version}.json"
        folder = f"{id}/{release.version}"
        edition = Edition(folder, address, release.sha256, release, summary.latest)
        yield address, bundle
        yield from version_pages(theme, game, edition)
        if edition.is_latest:
            yield f"{id}/latest.json", bundle
            yield rules_page(theme, f"{id}/index.html", game, edition)
    if summary.latest is None:
        yield theme.render("unreleased.html", f"{id}/index.html", game=summary, drafts=drafts)
    for name in ("versions", "changes"):
        yield theme.render(f"{name}.html", f"{id}/{name}/index.html", game=summary, history=history)
    if base_url and history:
        history = [note.seen_from(f"{base_url}{id}/") for note in history]
        yield theme.render("feed.xml", f"{id}/feed.xml", game=summary, history=history)
    yield f"{id}/index.json", indexes.game_index(summary.latest, entries)


def _draft_files(shelf: Shelf, summary: GameSummary, theme: Theme) -> Iterator[File]:
    names, listed, playable = [], {}, []
    for version in shelf.drafts:
        bundle, game, predecessor, changes, warnings, playtest = shelf.preview_of(version)
        folder, sha256 = f"{shelf.id}/drafts/{version}", hashlib.sha256(bundle).hexdigest()
        note = patch_note(None, game, predecessor, changes)
        address = f"{folder}/bundle.json"
        if page := playtest(theme):
            playable.append(version)
            yield playtest_path(shelf.id, version), page
        edition = Edition(folder, address, sha256, None, summary.latest, note, warnings, bool(page))
        yield address, bundle
        yield from version_pages(theme, game, edition)
        names.append(game.name)
        listed[version] = len(warnings)
    if listed:
        path = f"{shelf.id}/drafts/index.html"
        yield theme.render(
            "drafts.html", path, game=summary, name=names[0], drafts=listed, playable=playable
        )
