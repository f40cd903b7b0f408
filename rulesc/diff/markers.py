"""The markers: which there are, where each starts, and between which spaces it moves."""

from collections.abc import Iterator

from rulesc.diff.deferred import of_game, quoted
from rulesc.diff.describe import now_and_was
from rulesc.diff.kind import Kind
from rulesc.diff.matching import Matching, renamed
from rulesc.model.board import Marker
from rulesc.model.change import Change, Words
from rulesc.model.game import Game
from rulesc.words.board import marker_sentence
from rulesc.words.names import marker_name
from rulesc.words.phrases import changes as ph

ADDED = Kind("marker-added", "minor", ph.MARKER_ADDED)
REMOVED = Kind("marker-removed", "minor", ph.MARKER_REMOVED)
NEW_ID = Kind("marker-id", "minor", 'The marker {name} has the id "{new}" (was "{old}").')
RENAMED = Kind("marker-renamed", "patch", ph.MARKER_RENAMED)
PLACES = Kind("marker-places", "minor", ph.MARKER_PLACES)
KEEPS_NUMBER = Kind("marker-keeps-number", "minor", ph.KEEPS_NUMBER)
STATED = Kind("marker-stated", "patch", "{name}: among is written differently, but plays the same.")


def changes(matching: Matching) -> Iterator[Change]:
    old, new, markers = matching.old.markers, matching.new.markers, matching.markers
    for id in markers.added:
        yield ADDED([of_game(marker_sentence, matching.new, id)], name=_name(matching.new, id))
    yield from (REMOVED(name=_name(matching.old, id)) for id in markers.removed)
    yield from (NEW_ID(name=new[b].name, old=a, new=b) for a, b in renamed(markers))
    for a, b in markers.kept.items():
        yield from _edits(matching, old[a], new[b])


def other_starts(matching: Matching) -> Iterator[tuple[int | None, int | None]]:
    """Yield the old and the new space of each marker that comes, goes or starts elsewhere."""
    old, new, markers = matching.old.markers, matching.new.markers, matching.markers
    yield from ((old[id].starts, None) for id in markers.removed)
    yield from ((None, new[id].starts) for id in markers.added)
    for a, b in markers.kept.items():
        if matching.new_target(old[a].starts) != new[b].starts:
            yield old[a].starts, new[b].starts


def _edits(matching: Matching, old: Marker, new: Marker) -> Iterator[Change]:
    name = _name(matching.new, new.id)
    if old.name != new.name:
        yield RENAMED(name=name, old=quoted("marker-name", old.name))
    if (old.starts, _spots(matching.old, old)) != (new.starts, _spots(matching.new, new)):
        now = of_game(marker_sentence, matching.new, new.id)
        yield PLACES(now_and_was(now, of_game(marker_sentence, matching.old, old.id)), name=name)
    elif old.among != new.among:
        yield STATED(name=name)
    if old.starts == new.starts != matching.new_target(old.starts):
        yield KEEPS_NUMBER(label=name, number=new.starts)


def _spots(game: Game, marker: Marker) -> list[int]:
    """Return none if it has nowhere to go."""
    spots = game.spots_of(marker.id)
    return [] if spots == [marker.starts] else spots


def _name(game: Game, id: str) -> Words:
    return of_game(marker_name, game, id)
