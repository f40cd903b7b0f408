"""A review as one self-contained HTML file."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rulesc.diff.marks import Mark, marks
from rulesc.model.bundle import with_variant
from rulesc.model.game import Game
from rulesc.model.review import Comparison, Review
from rulesc.publish.picture import Picture, picture
from rulesc.publish.theme import Theme
from rulesc.report import diff_text
from rulesc.report.blocks import Block
from rulesc.report.impact_text import impact_blocks
from rulesc.words.names import space_name


class MarkedBoard(NamedTuple):
    caption: str
    picture: Picture
    spaces: Mapping[Mark, list[str]]


class Part(NamedTuple):
    """One comparison."""

    heading: str
    verdict: str
    comparison: Comparison
    boards: list[MarkedBoard]
    impact: list[Block]


def review_page(theme: Theme, review: Review) -> str:
    parts = list(map(_part, review.comparisons))
    alarms, events = diff_text.parted(review)
    return theme.render(
        "review.html",
        "review.html",
        title=f"Changes since {review.base}" if review.base else parts[0].heading,
        review=review,
        alarms=alarms,
        events=events,
        parts=parts,
        no_history=diff_text.NO_HISTORY.format(ref=review.base),
        same=diff_text.SAME,
        untouched=diff_text.untouched(review),
    )[1].decode()


def _part(comparison: Comparison) -> Part:
    old, new = comparison.games
    heading = diff_text.heading(comparison._replace(game=new.name))
    boards = [*_boards(old, new, ""), *_boards_of_variants(comparison)]
    impact = [block for each in comparison.impacts for block in impact_blocks(each)]
    return Part(heading, diff_text.verdict(comparison), comparison, boards, impact)


def _boards(old: Game, new: Game, of: str) -> Iterator[MarkedBoard]:
    """The old board is shown only if the new one cannot show where something was."""
    before, after = marks(old, new)
    yield _marked(f"The board{of} now", new, after)
    was, now = ((g.board, g.grid, [m.starts for m in g.markers.values()]) for g in (old, new))
    if was != now or {"moved", "removed"} & set(before.values()):
        yield _marked(f"The board{of} before", old, before)


def _boards_of_variants(comparison: Comparison) -> Iterator[MarkedBoard]:
    """Yield those whose marks are their own. A new variant is set beside the standard rules."""
    old, new = comparison.games
    former, standard = {variant.id: variant for variant in old.variants}, marks(old, new)
    for variant in filter(lambda variant: variant.overrides, new.variants):
        was, now = former.get(variant.id), with_variant(new, variant)
        before = new if was is None else with_variant(old, was) if was.overrides else old
        own = marks(before, now)
        if any(own) and (was is None or own != standard):
            yield from _boards(before, now, f" of the variant {variant.name}")


def _marked(caption: str, game: Game, marked: Mapping[int, Mark]) -> MarkedBoard:
    spaces: dict[Mark, list[str]] = {}
    for number, mark in marked.items():
        name = space_name(game, number) or ("Start" if number == game.board.start else None)
        spaces.setdefault(mark, []).append(f"{name} ({number})" if name else f"space {number}")
    return MarkedBoard(caption, picture(game, False)._replace(marks=(*marked.items(),)), spaces)
