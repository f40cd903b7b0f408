"""The HTML pages of one version: its rules, and each variant that the app applies."""

import json
from collections.abc import Iterator
from html import escape
from typing import NamedTuple

from markupsafe import Markup

from rulesc.model.bundle import with_variant
from rulesc.model.game import Game, Reads, Variant
from rulesc.model.release import Release
from rulesc.publish import prose
from rulesc.publish.outline import outline, reads_at
from rulesc.publish.picture import picture
from rulesc.publish.theme import File, Theme
from rulesc.text import listing, visible


class Edition(NamedTuple):
    """Where a version stands. Paths are from the top of the site."""

    folder: str
    bundle: str
    sha256: str
    release: Release | None
    is_latest: bool = False


def version_pages(theme: Theme, game: Game, edition: Edition) -> Iterator[File]:
    yield rules_page(theme, f"{edition.folder}/index.html", game, edition)
    for variant in game.variants:
        if variant.overrides is not None:
            path = f"{edition.folder}/variants/{variant.id}/index.html"
            yield rules_page(theme, path, with_variant(game, variant), edition, variant)


def rules_page(
    theme: Theme, path: str, game: Game, edition: Edition, variant: Variant | None = None
) -> File:
    page = outline(game, variant)
    entries = [entry for part in page.parts for entry in part.entries]
    explained = {entry.number for entry in entries if entry.number}
    return theme.render(
        "rules.html",
        path,
        game=game,
        page=page,
        edition=edition,
        variant=variant,
        picture=picture(game, explained),
        say=_Sayer(game.players),
    )


class _Sayer:
    """Writes a paragraph, bullet or block of Markdown that may depend on the number of players.

    It shows the text for the fewest, carries every count's for the switch, and spells the others
    out for readers without JavaScript.
    """

    def __init__(self, players: range) -> None:
        self._players = players
        self.varies = False

    def __call__(self, reads: Reads, tag: str = "p") -> Markup:
        render = prose.to_html if tag == "div" else _plain
        if len(set(reads.values())) == 1:
            return Markup(f"<{tag}>{render(next(iter(reads.values())))}</{tag}>")
        self.varies = True
        html = {players: render(reads_at(reads, players)) for players in self._players}
        counts: dict[str, list[int]] = {}
        for players, text in html.items():
            counts.setdefault(text, []).append(players)
        shown, *others = counts
        every = escape(json.dumps(html, ensure_ascii=False, separators=(",", ":")))
        box = "div" if tag == "div" else "p"
        spelled_out = "".join(
            f'<{box} class="others">With {listing(counts[text], "or")} players: {text}</{box}>'
            for text in others
        )
        fallback = f"<noscript>{spelled_out}</noscript>"
        if tag == "li":
            return Markup(f'<li><span data-reads="{every}">{shown}</span>{fallback}</li>')
        return Markup(f'<{tag} data-reads="{every}">{shown}</{tag}>{fallback}')


def _plain(text: str) -> str:
    return escape(visible(text), quote=False)
