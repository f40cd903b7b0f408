"""Every file of the site, one at a time, so that memory does not grow with the site."""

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
from rulesc.publish.outline import outline
from rulesc.publish.patch_notes import PatchNote, patch_note
from rulesc.publish.theme import Theme

File = tuple[str, bytes]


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
    shelves: Iterable[Shelf],
    templates: Mapping[str, bytes],
    schemas: Mapping[str, bytes],
) -> Iterator[File]:
    theme = Theme(templates)
    games: list[GameSummary] = []
    for shelf in shelves:
        yield from _game_files(shelf, theme, settings, games)
    yield from theme.assets()
    yield from ((f"schemas/{name}", content) for name, content in schemas.items())
    yield theme.render("front.html", "index.html", settings=settings, games=games)
    yield theme.render("404.html", "404.html", settings=settings)
    yield "index.json", indexes.site_index(games)
    yield "_headers", host_files.headers_file()
    yield ".nojekyll", b""


def _game_files(
    shelf: Shelf, theme: Theme, settings: Settings, games: list[GameSummary]
) -> Iterator[File]:
    def page(path: str, game: Game) -> File:
        return theme.render("rules.html", path, settings=settings, game=game, page=outline(game))

    summary, entries = GameSummary(shelf.id, shelf.id, None), []
    history: list[PatchNote] = []
    for release in shelf.releases:
        bundle = shelf.bundle_of(release)
        game = shelf.game_of(release)
        history.append(patch_note(release, game, *shelf.changes_in(release)))
        entries.append(indexes.version_entry(release, game, len(bundle)))
        yield f"{shelf.id}/bundles/{release.version}.json", bundle
        yield page(f"{shelf.id}/{release.version}/index.html", game)
        if release.is_stable and summary.latest is None:
            summary = GameSummary(shelf.id, game.name, game.version)
            yield f"{shelf.id}/latest.json", bundle
            yield page(f"{shelf.id}/index.html", game)
    if summary.latest is None:
        yield theme.render(
            "unreleased.html", f"{shelf.id}/index.html", settings=settings, game=summary
        )
    values = {"settings": settings, "game": summary, "history": history}
    yield theme.render("changes.html", f"{shelf.id}/changes/index.html", **values)
    if settings.base_url and history:
        yield theme.render("feed.xml", f"{shelf.id}/feed.xml", **values)
    for bundle in shelf.drafts:
        game = read_game(json.loads(bundle))
        yield f"{shelf.id}/drafts/{game.version}/bundle.json", bundle
        yield page(f"{shelf.id}/drafts/{game.version}/index.html", game)
    yield f"{shelf.id}/index.json", indexes.game_index(summary.latest, entries)
    games.append(summary)
