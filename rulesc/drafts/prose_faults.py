"""Faults in a designer's own words: images, dead links, and texts that outlived their effects."""

import re
from collections.abc import Iterator
from functools import cache
from urllib.parse import unquote

from rulesc.diagnostics import Diagnostic, Place
from rulesc.drafts.rules import Draft
from rulesc.model.bundle import with_variant
from rulesc.model.game import Game, Json
from rulesc.model.written import KeyPath
from rulesc.text import closest, quoted


def prose_faults(draft: Draft) -> Iterator[Diagnostic]:
    """Check a draft that has no errors of its own."""
    if draft.checked.has_texts:
        from rulesc.drafts.stale_texts import stale_texts

        yield from stale_texts(draft)
    standard = draft.checked.source
    texts = _linking_texts(standard.data)
    compiled = cache(draft.game)
    for path in texts:
        yield from _faults(draft, compiled(), path, standard.place(path))
    for id, source in draft.checked.variants.items():
        for path, text in _linking_texts(source.data).items():
            if text != texts.get(path):
                variant = next(each for each in compiled().variants if each.id == id)
                yield from _faults(
                    draft, with_variant(compiled(), variant), path, source.place(path)
                )


def _linking_texts(data: Json) -> dict[KeyPath, str]:
    """Return the Markdown that may hold a link, without the cost of parsing it."""
    texts: dict[KeyPath, str] = {("notes",): data.get("notes", "")}
    for index, section in enumerate(data.get("page", {}).get("sections", ())):
        texts["page", "sections", index, "text"] = section.get("text", "")
    return {path: text for path, text in texts.items() if "](" in text or "]:" in text}


def _faults(draft: Draft, game: Game, path: KeyPath, place: Place) -> Iterator[Diagnostic]:
    from rulesc.publish import prose
    from rulesc.publish.outline import anchors
    from rulesc.publish.patch_notes import ELSEWHERE, NOTES_OF_VERSION

    in_notes = path == ("notes",)
    known = anchors(game)
    if in_notes and draft.folder:
        known |= {f"v{version}" for version in draft.folder.versions()}
    texts = [game.notes or ""] if in_notes else _finished(game, int(path[2]))
    for link in dict.fromkeys(link for text in texts for link in prose.links(text)):
        address = unquote(link.address)
        page, _, anchor = address.partition("#")
        if link.is_image:
            message = f"A page shows no images, so {quoted(address)} appears only as its words."
            hint = "Say it in words, or link to it. For a logo, set logo in rulesc.yaml."
            yield place.warning("image", message, hint)
        elif ELSEWHERE.match(page) or (in_notes and _is_page_of_site(game, page)):
            continue
        elif page.partition("?")[0]:
            message = f"The link to {quoted(address)} leads nowhere: no such file is by the page."
            hint = "Give a whole address, with https://, or a place on the page, such as #space-1."
            yield place.warning("dead-link", message, hint)
        elif anchor and anchor not in known:
            if in_notes and not draft.folder and NOTES_OF_VERSION.match(address):
                continue
            message = f"The link to {quoted(address)} leads nowhere: the page has no such place."
            yield place.warning("dead-link", message, _anchor_hint(game, anchor, known))


def _finished(game: Game, section: int) -> list[str]:
    """A placeholder may stand in an address, so read the text as it is published."""
    assert game.page and game.page.sections
    return list(dict.fromkeys((game.page.sections[section].reads or {}).values()))


def _is_page_of_site(game: Game, address: str) -> bool:
    """Notes link from their version's folder. A section's text is shown at several depths."""
    variant = re.match(r"variants/([^/]+)", address)
    with_pages = [each.id for each in game.variants if each.overrides is not None]
    return variant[1] in with_pages if variant else address.startswith(("../", "index.html"))


def _anchor_hint(game: Game, anchor: str, known: set[str]) -> str:
    if re.fullmatch(r"space-\d+", anchor):
        return f"The spaces are #space-1 to #space-{game.board.size}."
    if near := closest(anchor, sorted(known)) or closest(f"section-{anchor}", sorted(known)):
        return f"Did you mean #{near}?"
    return "Follow a link on the page to that place, and copy the end of its address, from the #."
