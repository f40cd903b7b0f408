"""Where each space leads. The order of a junction's exits breaks ties, so it is part of play."""

from collections.abc import Iterator
from dataclasses import replace

from rulesc.diff.deferred import listed, said, space_label
from rulesc.diff.describe import now_and_was
from rulesc.diff.kind import Kind
from rulesc.diff.matching import Matching
from rulesc.model.board import Board
from rulesc.model.change import Change, Consequence, Words
from rulesc.model.game import Game
from rulesc.words.grammar import any_of
from rulesc.words.phrases import changes as ph

JUNCTION_ADDED = Kind("junction-added", "minor", ph.JUNCTION_ADDED)
JUNCTION_REMOVED = Kind("junction-removed", "minor", ph.JUNCTION_REMOVED)
ORDER = Kind("exit-order", "minor", ph.EXIT_ORDER)
OTHER_EXITS = Kind("exits", "minor", ph.OTHER_EXITS)
NEW_EXITS = OTHER_EXITS._replace(wording=ph.LEADS)
SAME_NUMBERS = Kind("exits-keep-numbers", "minor", ph.STILL_LEADS)
FOLLOW = Kind("paths-renumbered", "minor", ph.PATHS_FOLLOW)
APPLY = {has: Kind("paths", "minor", phrase) for has, phrase in ph.STEP_BY_STEP.items()}
STATED = Kind("paths-stated", "patch", "The paths are written differently, but are the same.")


def changes(matching: Matching) -> Iterator[Change]:
    old, new = matching.old.board, matching.new.board
    found = list(_changes(matching))
    yield from found
    if bool(old.paths) != bool(new.paths):
        yield APPLY[bool(new.paths)]()
    elif not found and old != new and old == replace(new, paths=old.paths):
        yield STATED()


def rerouted(matching: Matching) -> list[tuple[int | None, int]]:
    """Return the old and the new number of each space that leads elsewhere."""
    exits = matching.new.board.exits
    return [(a, b) for a, b in _in_question(matching) if a is None or _led(matching, a) != exits(b)]


def _changes(matching: Matching) -> Iterator[Change]:
    old, new = matching.old, matching.new
    followers: list[Consequence] = []
    for a, b in _in_question(matching):
        label, now = space_label(new, b), new.board.exits(b)
        if a is None:
            yield NEW_EXITS(label=label, exits=_exits(new, b))
            continue
        led = _led(matching, a)
        if (a, old.board.exits(a)) == (b, now):
            # What was the last space does not lead on to those that are added after it.
            if led != now or (_is_unusual(new.board, b) and not _is_unusual(old.board, a)):
                yield SAME_NUMBERS(label=label, exits=_exits(new, b))
        elif led == now:
            followers.append(_leads(new, b))
        else:
            yield _kind(led, now)(now_and_was(_leads(new, b), _leads(old, a)), label=label)
    if followers:
        yield FOLLOW(followers)


def _kind(old: tuple[int | None, ...], new: tuple[int, ...]) -> Kind:
    if (len(old) > 1) != (len(new) > 1):
        return JUNCTION_ADDED if len(new) > 1 else JUNCTION_REMOVED
    return ORDER if set(old) == set(new) else OTHER_EXITS


def _in_question(matching: Matching) -> Iterator[tuple[int | None, int]]:
    """Yield the spaces of which a reader could not assume that they lead to the next."""
    old, new = matching.old.board, matching.new.board
    if not (old.paths or new.paths):
        return
    gone = {a for a, b in matching.spaces if a and b is None}
    before_gaps = set()
    for a in sorted(gone, reverse=True):
        if a in before_gaps or _is_unusual(old, a):
            before_gaps.add(a - 1)
    starts = (0 if old.start == 0 else None, 0 if new.start == 0 else None)
    for was, b in (starts, *matching.spaces):
        if b is None or b == new.finish:
            continue
        if was is None or was == old.finish:
            if _is_unusual(new, b):
                yield None, b
        elif _is_unusual(old, was) or _is_unusual(new, b) or was in before_gaps:
            yield was, b


def _is_unusual(board: Board, space: int) -> bool:
    return board.exits(space) != replace(board, paths={}).exits(space)


def _led(matching: Matching, space: int) -> tuple[int | None, ...]:
    """Return an old space's exits by their new numbers. Paths stay where a tile moves away."""
    old, new = matching.old.board, matching.new.board
    ends = {old.start: new.start, old.finish: new.finish}
    return tuple(ends[n] if n in ends else matching.renumbered[n] for n in old.exits(space))


def _leads(game: Game, space: int) -> Words:
    return said(ph.LEADS, label=space_label(game, space), exits=_exits(game, space))


def _exits(game: Game, space: int) -> Words:
    return listed(any_of, (space_label(game, exit) for exit in game.board.exits(space)))
