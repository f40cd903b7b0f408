"""The HTML pages of one version: its rules, and each variant that the app applies."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from html import escape
from typing import NamedTuple

from markupsafe import Markup

from rulesc.diagnostics import Diagnostic
from rulesc.model.bundle import with_variant
from rulesc.model.game import Game, Reads, Variant
from rulesc.model.language import Language
from rulesc.model.release import Release
from rulesc.model.versions import is_prerelease, order
from rulesc.publish import lists, prose
from rulesc.publish.entries import PageEntry
from rulesc.publish.fallback import tagged
from rulesc.publish.outline import Outline, every_part, outline, reads_at
from rulesc.publish.patch_notes import PatchNote
from rulesc.publish.picture import picture
from rulesc.publish.theme import File, Theme, localized_path
from rulesc.words.grammar import with_commas
from rulesc.words.phrases import page as ph


class Edition(NamedTuple):
    """Where a version stands. Paths are from the top of the site."""

    folder: str
    bundle: str
    sha256: str
    release: Release | None
    latest: str | None = None
    """The game's latest version, if it has one."""
    note: PatchNote | None = None
    """A draft shows its own patch notes, and its warnings."""
    warnings: Sequence[Diagnostic] = ()
    is_playable: bool = False
    """Whether a draft has a playtest page."""
    events: Sequence[Release] = ()
    """The game's own page points to each of these while it is on."""

    @property
    def is_latest(self) -> bool:
        return self.release is not None and self.release.version == self.latest

    @property
    def is_scheduled(self) -> bool:
        """A pre-release is for testing, with a schedule or without."""
        release = self.release
        return bool(release and release.schedule and not is_prerelease(release.version))

    @property
    def is_superseded(self) -> bool:
        release, latest = self.release, self.latest
        return release is not None and latest is not None and order(release.version) < order(latest)


def version_pages(theme: Theme, game: Game, edition: Edition) -> Iterator[File]:
    yield rules_page(theme, f"{edition.folder}/{{subfolder}}index.html", game, edition)
    for variant in game.variants:
        if variant.overrides is not None:
            path = f"{edition.folder}/{{subfolder}}variants/{variant.id}/index.html"
            yield rules_page(theme, path, with_variant(game, variant), edition, variant)


def rules_page(
    theme: Theme, path: str, game: Game, edition: Edition, variant: Variant | None = None
) -> File:
    page = outline(game, variant)
    say = _TextRenderer(game.language, game.players, any(map(_varies, _every_text(page))))
    root = "../" * localized_path(path, game.language).count("/")
    variants = root + localized_path(f"{edition.folder}/{{subfolder}}variants", game.language)

    def entries(listed: Iterable[PageEntry], level: int) -> Markup:
        return Markup("".join(entry(each, level) for each in listed))

    def entry(shown: PageEntry, level: int) -> Markup:
        anchor, heading, reads, kind, other, detail, aliases = shown
        has_page = other and other.overrides is not None and other != variant
        link = f"{variants}/{other.id}/index.html" if other and has_page else None
        rule = say(reads) if reads else Markup()
        if detail:
            rule += Markup('<p class="detail">{}</p>').format(detail)
        rule += Markup().join(map(Markup('<span class="alias" id="{}"></span>').format, aliases))
        return theme.fragment(
            "entry.html",
            anchor=anchor,
            heading=heading,
            kind=kind,
            look=looks.get(anchor),
            rule=rule,
            link=link,
            level=level,
        )

    has_rules = any(part.show == "spaces" for part in page.parts)
    drawn = picture(game, has_rules)
    looks = {f"space-{spot.number}": spot.look for spot in drawn.spots}
    board = theme.fragment("board.html", picture=drawn)
    return theme.render(
        "rules.html",
        path,
        game=game,
        page=page,
        sections=list(every_part(page.parts)),
        edition=edition,
        variant=variant,
        board=board,
        say=say,
        entries=entries,
    )


def _every_text(page: Outline) -> Iterator[Reads]:
    yield page.facts
    for part in every_part(page.parts):
        yield from filter(None, (part.prose, part.lead, *part.bullets))
        yield from (entry.reads for entry in part.entries)


def _varies(reads: Reads) -> bool:
    return len(set(reads.values())) > 1


class _TextRenderer(NamedTuple):
    """Writes text that may depend on the number of players."""

    language: Language
    players: range
    varies: bool
    """Whether any text on the page does."""

    def __call__(self, reads: Reads, tag: str = "p") -> Markup:
        if _varies(reads):
            return _element(
                self.language, tag, tuple((n, reads_at(reads, n)) for n in self.players)
            )
        return _element(self.language, tag, ((0, reads_at(reads, self.players[0])),))


def _with_players(language: Language, counts: list[int]) -> str:
    *others, last = counts
    numbers = with_commas(language, map(language.number, others))
    return lists.escaped(
        language.say(ph.WITH_COUNTS if others else ph.WITH_COUNT, last, numbers=numbers)
    )


@lru_cache(maxsize=512)
def _element(language: Language, tag: str, texts: tuple[tuple[int, str], ...]) -> Markup:
    """Return a paragraph, a bullet, or for "div" a block of Markdown.

    It shows the text for the fewest players, carries every count's for the switch, and spells
    the others out for readers without JavaScript.
    """
    is_list = tag != "div" and any("\n" in text for _, text in texts)
    render = prose.to_html if tag == "div" else lists.to_html if is_list else lists.escaped
    html = {n: tagged(render(text)) for n, text in texts}
    if is_list and tag == "p":
        tag = "div"
    counts: dict[str, list[int]] = {}
    for players, text in html.items():
        counts.setdefault(text, []).append(players)
    shown, *others = counts
    if not others:
        return Markup(f"<{tag}>{shown}</{tag}>")
    every = escape(json.dumps(html, ensure_ascii=False, separators=(",", ":")))
    box, inner = ("div", "div") if tag == "div" or is_list else ("p", "span")
    spelled_out = "".join(
        f'<{box} class="others">{_with_players(language, counts[text])} {text}</{box}>'
        for text in others
    )
    fallback = f"<noscript>{spelled_out}</noscript>"
    if tag == "li":
        return Markup(f'<li><{inner} data-reads="{every}">{shown}</{inner}>{fallback}</li>')
    return Markup(f'<{tag} data-reads="{every}">{shown}</{tag}>{fallback}')
