"""The designer's words about the game as a whole, and the layout of its page."""

from collections import Counter
from collections.abc import Iterator

from rulesc.diff.deferred import (
    quoted,
)
from rulesc.diff.kind import Kind, in_quotes
from rulesc.diff.matching import Matching
from rulesc.diff.pairing import pair_up
from rulesc.model.change import Change
from rulesc.model.game import Page, Section
from rulesc.words.nouns import noun_of
from rulesc.words.phrases import changes as ph

NAME = Kind("game-name", "patch", ph.GAME_NAME)
TITLE = Kind("title", "patch", "The page's title is {new} (was {old}).")
TAKE_TURN = Kind("take-turn-words", "patch", ph.TAKE_TURN)
COIN_WORDS = Kind("coin-words", "patch", ph.NOUN_RENAMED)
COIN_WORDS_STATED = Kind(
    "coin-words-stated", "patch", "The words for {many} are written differently, but are the same."
)
CONTENTS = Kind("contents", "patch", "The page {has} a table of contents.")
LAYOUT = Kind("page-layout", "patch", "The page has {sections} sections now.")
ADDED = Kind("section-added", "patch", ph.SECTION_ADDED)
REMOVED = Kind("section-removed", "patch", ph.SECTION_REMOVED)
RENAMED = Kind("section-renamed", "patch", ph.SECTION_RENAMED)
REWORDED = Kind("section-text", "patch", ph.SECTION_REWORDED)
SHOWS = Kind("section-shows", "patch", "The section {heading} shows {new} (was {old}).")
ORDER = Kind("section-order", "patch", "The sections are in another order.")

_STANDARD = Page(contents=False, sections=None)


def changes(matching: Matching) -> Iterator[Change]:
    old, new = matching.old, matching.new
    if old.name != new.name:
        yield NAME(old=quoted("game-name", old.name), new=quoted("game-name", new.name))
    # A title that only follows the name is no second change.
    if old.title != new.title and (old.title, new.title) != (old.name, new.name):
        yield TITLE(old=in_quotes(old.title), new=in_quotes(new.title))
    if old.take_turn != new.take_turn:
        yield TAKE_TURN(old_noun=old.take_turn, new_noun=new.take_turn)
    if old.coin_noun != new.coin_noun:
        kind = COIN_WORDS_STATED if noun_of(old) == noun_of(new) else COIN_WORDS
        yield kind(old_noun=noun_of(old).many, **noun_of(new)._asdict())
    before, after = old.page or _STANDARD, new.page or _STANDARD
    if before.contents != after.contents:
        yield CONTENTS(has="now has" if after.contents else "no longer has")
    if (before.sections is None) != (after.sections is None):
        yield LAYOUT(sections="the standard" if after.sections is None else "its own")
    else:
        yield from _sections(_by_heading(before), _by_heading(after))


def _by_heading(page: Page) -> dict[tuple[str, int], Section]:
    """Key each section by its heading, and by how many before it share that."""
    seen: Counter[str] = Counter()
    sections = {}
    for section in page.sections or ():
        sections[section.heading, seen[section.heading]] = section
        seen[section.heading] += 1
    return sections


def _sections(
    old: dict[tuple[str, int], Section], new: dict[tuple[str, int], Section]
) -> Iterator[Change]:
    sections = pair_up(old, new, lambda section: (section.text, section.show))
    yield from (ADDED(heading=quoted("section-heading", heading)) for heading, _ in sections.added)
    yield from (
        REMOVED(heading=quoted("section-heading", heading)) for heading, _ in sections.removed
    )
    for key, new_key in sections.kept.items():
        before, after = old[key], new[new_key]
        heading = quoted("section-heading", after.heading)
        if before.heading != after.heading:
            yield RENAMED(heading=heading, old=quoted("section-heading", before.heading))
        if before.text != after.text:
            yield REWORDED(heading=heading)
        if before.show != after.show:
            yield SHOWS(
                heading=heading, old=before.show or "only text", new=after.show or "only text"
            )
    if sections.is_reordered(new):
        yield ORDER()
