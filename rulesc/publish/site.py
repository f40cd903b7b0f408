"""Every file of the site, one at a time, so that memory does not grow with the site."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, takewhile
from typing import NamedTuple

from rulesc.diagnostics import Diagnostic
from rulesc.model.change import Change
from rulesc.model.game import Game
from rulesc.model.language import ENGLISH, Language
from rulesc.model.release import Release
from rulesc.model.schedule import ALL
from rulesc.model.settings import Settings
from rulesc.publish import host_files, indexes
from rulesc.publish.fallback import has_marks
from rulesc.publish.indexes import GameSummary
from rulesc.publish.patch_notes import Addresses, PatchNote, patch_note
from rulesc.publish.rules_page import Edition, rules_page, version_pages
from rulesc.publish.theme import File, Theme, localized_path, site_title
from rulesc.publish.words_file import words_file
from rulesc.words.translated import reworded, translated

PLAYTEST = "%s/drafts/%s/{subfolder}play/index.html"
"""The path of a game's and a draft's playtest page."""


class Preview(NamedTuple):
    """A draft, as its designer is shown it."""

    bundle: bytes
    game: Game
    predecessor: str | None
    changes: list[Change]
    warnings: Sequence[Diagnostic]
    playtest: Callable[[Theme], bytes | None]
    """Makes the page on which it is played, in the theme's language, if it can be."""


class Publication(NamedTuple):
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
    languages: Sequence[Language] = (ENGLISH,)
    """Every publication of a site has the same ones, in the same order."""

    @property
    def announced(self) -> list[Release]:
        return [release for release in self.releases if release.is_listed]

    @property
    def events(self) -> list[Release]:
        """The scheduled releases that all players get while they are on, highest first."""
        above = takewhile(lambda release: not release.is_stable, self.releases)
        return [release for release in above if release.offer and release.offer.share == ALL]


def released_files(publication: Publication, themes: Sequence[Theme]) -> Iterator[File]:
    """Yield the files of a game that no draft affects."""
    id, summary, entries = publication.id, _summary(publication), []
    histories: dict[Theme, list[PatchNote]] = {theme: [] for theme in themes}
    last: dict[str, Game] = {}
    for release in publication.releases:
        bundle, english = publication.bundle_of(release), publication.game_of(release)
        since, words = publication.changes_in(release), {}
        address = f"{id}/bundles/{release.version}.json"
        folder = f"{id}/{release.version}"
        edition = Edition(folder, address, release.sha256, release, summary.latest)
        yield address, bundle
        if edition.is_latest:
            yield f"{id}/latest.json", bundle
        for theme in themes:
            tag = theme.language.tag
            game = last[tag] = reworded(english, theme.language, like=last.get(tag))
            note = _in_subfolder(patch_note(release, game, *since), game)
            if not release.is_listed:
                yield from version_pages(theme, game, edition._replace(note=note))
            else:
                histories[theme].append(note)
                yield from version_pages(theme, game, edition)
            if edition.is_latest:
                front = edition._replace(events=publication.events)
                yield rules_page(theme, f"{id}/{{subfolder}}index.html", game, front)
            if theme.language is not ENGLISH:
                words[tag] = words_file(game)
                yield f"{id}/{indexes.words_url(release.version, tag)}", words[tag]
        entries.append(indexes.version_entry(release, english, len(bundle), words))
    for theme, history in histories.items():
        if history:
            yield from _history_pages(theme, summary, history)
    if entries:
        yield f"{id}/index.json", indexes.game_index(summary.latest, entries)


def site_files(
    publications: Sequence[Publication],
    theme: Theme,
    schemas: Mapping[str, bytes],
    link_drafts: bool = False,
    released: Callable[[Publication, Sequence[Theme]], Iterable[File]] = released_files,
) -> Iterator[File]:
    """Drafts change nothing outside `<game>/drafts/`, unless `link_drafts` is set.

    What lists games or versions is made from `listed` and `Publication.announced` alone.
    """
    settings, pages = theme.settings, []
    linked = {
        publication.id: publication.drafts if link_drafts else () for publication in publications
    }
    listed = [
        publication
        for publication in publications
        if publication.announced or linked[publication.id]
    ]
    for publication in publications:
        summary = _summary(publication)
        themes = [
            theme.speaking(language, publication.languages) for language in publication.languages
        ]
        unreleased = _unreleased_pages(publication, summary, themes, linked[publication.id])
        is_announced = bool(publication.announced)
        unlisted = {release.version for release in publication.releases if not release.is_listed}
        for path, content in chain(released(publication, themes), unreleased):
            if path.endswith(".html") and is_announced and path.split("/")[1] not in unlisted:
                pages.append(path.removesuffix("index.html"))
            yield path, content
        yield from _draft_files(publication, summary, themes)
    games = [_summary(publication) for publication in listed]
    yield from theme.assets()
    yield from ((f"schemas/{name}", content) for name, content in schemas.items())
    languages = _site_languages(settings, listed or publications)
    for index, language in enumerate(languages):
        named = [
            _named(g, publication.languages[index])
            for g, publication in zip(games, listed, strict=True)
        ]
        # A folder such as de/ could be a game's.
        path, content = theme.speaking(language, languages).render(
            "front.html", "index{suffix}.html", games=named, drafts=linked
        )
        pages.append(path.removesuffix("index.html"))
        yield path, content
    yield theme.render("404.html", "404.html", translations=languages[1:])
    if settings.base_url:
        yield theme.render("sitemap.xml", "sitemap.xml", pages=sorted(pages))
    announced = [publication for publication in publications if publication.announced]
    yield "index.json", indexes.site_index(map(_summary, announced))
    # A game that has only unlisted releases needs its bundles' header, and is not to be named.
    has_unlisted = any(
        publication.releases and not publication.announced for publication in publications
    )
    ids = [":game"] if has_unlisted else [publication.id for publication in announced]
    yield "_headers", host_files.headers_file(ids, settings.languages)
    yield ".nojekyll", b""


def playtest_path(game_id: str, draft: str, language: Language = ENGLISH) -> str:
    return localized_path(PLAYTEST % (game_id, draft), language)


def _site_languages(settings: Settings, publications: Sequence[Publication]) -> list[Language]:
    """Catalogues belong to games. The site uses the first that translates its title."""
    return [
        min(of_games, key=lambda language: has_marks(site_title(settings, language)))
        for of_games in zip(*(publication.languages for publication in publications), strict=True)
    ] or [ENGLISH]


def _summary(publication: Publication) -> GameSummary:
    latest = next((release for release in publication.releases if release.is_stable), None)
    if not publication.announced:
        return GameSummary(publication.id, publication.id, None)
    game = publication.game_of(latest or publication.announced[0])
    version = latest.version if latest else None
    return GameSummary(publication.id, game.name, version, game.players, game.session_minutes)


def _named(summary: GameSummary, language: Language) -> GameSummary:
    """A game with no release goes by its id."""
    if summary.players is None:
        return summary
    return summary._replace(name=language.written("game-name", summary.name))


def _in_subfolder(note: PatchNote, game: Game) -> PatchNote:
    """A translated page lies one folder deeper, and its notes link to translated rules."""
    if game.language is ENGLISH:
        return note
    (home, folder, _), tag = note.addresses, game.language.tag
    return note._replace(addresses=Addresses(f"../{home}", f"{folder}/{tag}", f"{tag}/"))


def _history_pages(theme: Theme, summary: GameSummary, history: list[PatchNote]) -> Iterator[File]:
    game, folder = _named(summary, theme.language), f"{summary.id}/{{subfolder}}"
    for name in ("versions", "changes"):
        yield theme.render(f"{name}.html", f"{folder}{name}/index.html", game=game, history=history)
    if history and (base_url := theme.settings.base_url):
        history = [note.seen_from(f"{base_url}{game.id}/") for note in history]
        yield theme.render("feed.xml", f"{folder}feed.xml", game=game, history=history)


def _unreleased_pages(
    publication: Publication, summary: GameSummary, themes: Sequence[Theme], drafts: Sequence[str]
) -> Iterator[File]:
    """Yield the pages that stand in while a game has no latest release."""
    if summary.latest or not (publication.announced or drafts):
        return
    for theme in themes:
        game, path = _named(summary, theme.language), f"{summary.id}/{{subfolder}}index.html"
        yield theme.render(
            "unreleased.html", path, game=game, drafts=drafts, events=publication.events
        )
        if not publication.announced:
            yield from _history_pages(theme, summary, [])


def _draft_files(
    publication: Publication, summary: GameSummary, themes: Sequence[Theme]
) -> Iterator[File]:
    names, listed, playable = [], {}, set()
    for version in publication.drafts:
        bundle, english, predecessor, changes, warnings, playtest = publication.preview_of(version)
        folder, sha256 = f"{publication.id}/drafts/{version}", hashlib.sha256(bundle).hexdigest()
        address = f"{folder}/bundle.json"
        yield address, bundle
        for theme in themes:
            game = translated(english, theme.language)
            note = _in_subfolder(patch_note(None, game, predecessor, changes), game)
            if page := playtest(theme):
                playable.add(version)
                yield playtest_path(publication.id, version, theme.language), page
            edition = Edition(
                folder, address, sha256, None, summary.latest, note, warnings, bool(page)
            )
            yield from version_pages(theme, game, edition)
        names.append(english.name)
        listed[version] = len(warnings)
    for theme in themes if listed else ():
        path = f"{publication.id}/drafts/{{subfolder}}index.html"
        name = theme.language.written("game-name", names[0])
        yield theme.render(
            "drafts.html", path, game=summary, name=name, drafts=listed, playable=playable
        )
