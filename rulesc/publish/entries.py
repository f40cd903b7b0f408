"""The entries of a rules page, and which spaces share one."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import groupby
from typing import NamedTuple

from rulesc.model.bundle import with_variant
from rulesc.model.game import Game, Reads, Space, Tile, Variant
from rulesc.publish.symbols import space_kind
from rulesc.publish.tile_look import look_of
from rulesc.text import unmarked
from rulesc.words.board import about_space
from rulesc.words.grammar import say, with_commas
from rulesc.words.lists import joined
from rulesc.words.names import KINDS, Holder, space_name
from rulesc.words.phrases import page as ph
from rulesc.words.phrases import rules
from rulesc.words.terms import Terms

_MOST_REPEATS = 4
"""A rule that stands on more spaces is listed once for all of them."""


class PageEntry(NamedTuple):
    """A space, a card, a wedge or a variant."""

    anchor: str
    heading: str
    reads: Reads
    kind: str | None = None
    variant: Variant | None = None
    detail: str | None = None
    """A line beneath the rule: a space's tags, or a wedge's chance."""
    aliases: tuple[str, ...] = ()
    """The anchors of the other spaces that share the entry."""


def space_entries(game: Game) -> Iterator[PageEntry]:
    """A blank space has an entry only for its paths, or for a marker that starts on it."""
    starts = (marker.starts for marker in game.markers.values())
    listed, tags = sorted({*game.spaces, *game.board.paths, *starts}), _named_tags(game)
    entries = {n: _space(game, n, tags) for n in listed}
    alike: dict[Hashable, list[int]] = defaultdict(list)
    for number, entry in entries.items():
        look = look_of(game.spaces[number].tile) if number in game.spaces else None
        name = space_name(game, number)
        alike[name, entry.kind, look, entry.detail, *entry.reads.values()].append(number)
    for first, *others in alike.values():
        if len(others) >= _MOST_REPEATS:
            name, numbers = space_name(game, first), _in_runs(game, [first, *others])
            entries[first] = entries[first]._replace(
                heading=say(
                    game, rules.PLACE if name else ph.UNNAMED_SPACES, name=name, numbers=numbers
                ),
                aliases=tuple(entries.pop(number).anchor for number in others),
            )
    return iter(entries.values())


def _in_runs(game: Game, numbers: list[int]) -> str:
    """Return "2, 3, 5-9"."""
    said: list[str] = []
    for _, group in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [game.language.number(number) for _, number in group]
        said += [say(game, ph.RUN, first=run[0], last=run[-1])] if run[2:] else run
    return with_commas(game.language, said)


def _named_tags(game: Game) -> set[str]:
    """Return the tags that the effects, a variant's effects or the designer's own words name."""
    if not game.tagged:
        return set()
    games = [game, *(with_variant(game, v) for v in game.variants if v.overrides is not None)]
    own = {words for tile in game.holders() for words in (tile.text, tile.note) if words}
    said = " ".join(["", *re.findall(r"\w+", " ".join(own).lower())])
    mentioned = {tag for tag in game.tagged if f" {tag.replace('-', ' ')}" in said}
    return mentioned.union(*(Terms(each).sought_tags() for each in games))


def _space(game: Game, number: int, named: set[str]) -> PageEntry:
    space = game.spaces.get(number) or Space(number, None, {})
    name = space_name(game, number)
    heading = say(game, ph.SPACE if name else ph.UNNAMED_SPACE, number=number, name=name)
    tile, kind = space.tile, space_kind(game.board, number, space.tile)
    reads = rule_of(game, space.reads, tile, "tile") if tile else space.reads
    if about := list(about_space(game, number)):
        reads = {n: joined(game.language, [reads.get(n, ""), *about]) for n in game.players}
    tags = [_tag_name(game, t) for t in dict.fromkeys(tile.tags) if t in named] if tile else []
    detail = say(game, ph.TAGS, len(tags), tags=with_commas(game.language, tags)) if tags else None
    return PageEntry(f"space-{number}", heading, reads, kind, detail=detail)


def _tag_name(game: Game, tag: str) -> str:
    name = game.language.written("tag", tag)
    return name.replace("-", " ") if unmarked(name) == tag else name


def rule_of(game: Game, reads: Reads, tile: Tile, holder: Holder) -> Reads:
    note = tile.note and game.language.written(KINDS[holder]["note"], tile.note)
    return run_on(reads, tile.text, note)


def run_on(reads: Reads, text: str | None, note: str | None = None) -> Reads:
    """A designer's own line breaks are spaces, and start no list. Theirs come last in a rule."""
    own = sum(words.strip().count("\n") for words in (text, note) if words)
    if not own and not text:
        return reads
    return {n: " ".join(said.rsplit("\n", -1 if text else own)) for n, said in reads.items()}
