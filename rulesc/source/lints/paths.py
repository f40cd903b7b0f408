"""A board's paths, markers and grid, and the spaces that its paths cut off."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

from rulesc.model import effects as e
from rulesc.model.board import Board
from rulesc.model.play import AtZero, Collision, Overshoot
from rulesc.model.written import KeyPath, number_of
from rulesc.source.finding import Finding, owner
from rulesc.source.lints.context import LintContext
from rulesc.source.lints.reach import is_in_for
from rulesc.text import listing

MOST_ROUTES = 1_000_000
"""Along paths, the engine keeps the way from every space to each place of an `advance_to`."""

_PATHS = ("board", "paths")
_ANYWHERE = -1


def _named(space: int, board: Board) -> str:
    return {board.start: "Start", board.finish: "the finish"}.get(space, f"space {space}")


def _spaces(numbers: list[int]) -> str:
    return f"space{'s' if numbers[1:] else ''} {listing(numbers, most=8)}"


def _off_board(path: KeyPath, what: str, written: int | str, board: Board) -> Finding:
    hint = f"The spaces run from 1 to {board.size}."
    if written == "finish":
        message = f"{what} the finish, but a ring has none."
        return Finding("off-board", path, message, f"{hint} For Start, write start.")
    if board.finish:
        hint += f" Start is 0, and the finish is {board.finish}."
    elif int(written) > board.size:
        hint += " The spaces of a side path count in the size too."
    return Finding("off-board", path, f"{what} space {written}, which is off the board.", hint)


def exits(context: LintContext) -> Iterator[Finding]:
    if not (board := context.board):
        return
    keys: dict[int, str] = {}
    for key, written in context.written["board"].get("paths", {}).items():
        path, space = (*_PATHS, key), number_of(key, board)
        if space not in board.positions:
            yield _off_board(path, "These exits are from", key, board)._replace(on_key=True)
        elif space == board.finish:
            message = "The finish has no exits: a piece that reaches it stops there."
            yield Finding("wrong-value", path, message, "Delete them.", on_key=True)
        elif (first := keys.setdefault(space, key)) != key:
            message = f'The exits of {_named(space, board)} are given as "{first}" and as "{key}".'
            hint = f'Put them all in one list, under "{first}".'
            yield Finding("duplicate-key", path, message, hint, on_key=True)
        leads_to = [number_of(exit, board) for exit in written]
        for index, exit in enumerate(leads_to):
            if exit not in board.positions:
                yield _off_board((*path, index), "This exit leads to", written[index], board)
            elif exit in leads_to[:index]:
                message = f"Two of these exits lead to {_named(exit, board)}."
                yield Finding("wrong-value", (*path, index), message, "Delete this one.")


def markers(context: LintContext) -> Iterator[Finding]:
    for id, marker in context.markers.items():
        board, path = context.board, ("board", "markers", id, "starts")
        if board and number_of(marker.get("starts", "start"), board) not in board.positions:
            yield _off_board(path, f"{owner(path)} starts on", marker["starts"], board)


def grid(context: LintContext) -> Iterator[Finding]:
    if not (board := context.board) or "grid" not in context.written["board"]:
        return
    rows: dict[int, int] = {}
    faults = []
    for row, cells in enumerate(context.written["board"]["grid"]):
        for column, space in enumerate(cells):
            path = ("board", "grid", row, column)
            if space in rows:
                message = f"The grid already has space {space}, in row {rows[space] + 1}."
                faults.append(Finding("wrong-value", path, message, "For a gap, write null."))
            elif space is not None and space not in board.positions:
                fault = _off_board(path, "The grid has", space, board)
                faults.append(fault._replace(hint=f"{fault.hint} For a gap, write null."))
            elif space is not None:
                rows[space] = row
    yield from faults[:50]
    if lacking := [space for space in board.positions if space not in rows]:
        hint = "Give every space a place, or delete the grid to have the board laid out for you."
        if board.finish:
            hint += f" Start is 0, and the finish is {board.finish}."
        message = f"The grid lacks {_spaces(lacking)}."
        yield Finding("wrong-value", ("board", "grid"), message, hint, on_key=True)


def moves(context: LintContext) -> Iterator[Finding]:
    """Find what has no meaning along paths, or is too much."""
    if not (board := context.board) or not board.paths:
        return
    if (overshoot := context.play.overshoot) != Overshoot.FINISH:
        message = f"A board with paths cannot have overshoot: {overshoot.word}."
        hint = "Delete it. Along paths, a piece stops as soon as it reaches the finish."
        yield Finding("wrong-value", ("play", "overshoot"), message, hint)
    places: dict[tuple[int, ...], KeyPath] = {}
    for path, to_space in context.find(e.AdvanceTo):
        places.setdefault((to_space.space,), path)
    for path, to_tag in context.find(e.AdvanceToTag):
        places.setdefault(tuple(context.tagged.get(to_tag.place.tag, ())), path)
        if to_tag.place.count > 1:
            message = 'On a board with paths, "advance_to" goes only to the nearest such space.'
            hint = "Delete the count, or name one space by its number."
            yield Finding("wrong-value", (*path, "count"), message, hint)
    if len(places) > (most := MOST_ROUTES // board.size):
        message = (
            f'"advance_to" names {len(places):,} different places, which is over the limit of '
            f"{most:,} for a board with paths and {board.size:,} spaces."
        )
        hint = 'Let several spaces share a tag, or jump with "go_to".'
        yield Finding("limit", list(places.values())[most], message, hint)


def cut_off(context: LintContext) -> Iterator[Finding]:
    """Read rules without errors. The app may put a piece anywhere."""
    if not (board := context.board) or not board.paths or context.names["app_id"]:
        return
    leads = _leads(context, board)
    reached = _reached(board.start, leads)
    if lost := [n for n in board.positions if n not in reached and n != board.finish]:
        message = f"Nobody can ever reach {_spaces(lost)}."
        hint = f"Add {lost[0]} to the exits of a space, after the exit that it has now."
        yield Finding("unreachable-space", _PATHS, message, hint, "warning", on_key=True)
    if not board.finish or _has_another_end(context):
        return
    behind = defaultdict(list)
    for space, onward in leads.items():
        for each in onward:
            behind[each].append(space)
    trapped = sorted(reached - _reached(board.finish, behind) - {_ANYWHERE})
    # The search of the turns has said so, if there is no way at all.
    if trapped and not (board.start in trapped and context.play.turn):
        message = f"No way leads from {_spaces(trapped)} to the finish, so a game may never end."
        hint = "Give one of them an exit that leads on."
        yield Finding("unreachable-finish", _PATHS, message, hint, "warning", on_key=True)


def _has_another_end(context: LintContext) -> bool:
    return bool(
        context.goals or context.play.at_zero == AtZero.OUT or context.find(e.Win, e.Retire)
    )


def _leads(context: LintContext, board: Board) -> dict[int, list[int]]:
    """Return every space that a piece might get to next from each, by any means."""
    leads = {space: [*board.exits(space), _ANYWHERE] for space in board.positions}
    leads[_ANYWHERE] = []
    jumps: defaultdict[KeyPath, set[int]] = defaultdict(set)
    for path, jump in context.find(e.GoTo):
        if path[0] in ("tiles", "board") and not is_in_for(path):
            jumps[path[: 2 if path[0] == "tiles" else 3]].add(jump.space)
        else:
            leads[_ANYWHERE].append(jump.space)
    for number, tile, _ in context.spaces.values():
        home = ("tiles", tile.id) if tile and tile.id else ("board", "spaces", str(number))
        leads[number] += jumps.get(home, ())
    if context.find(e.Swap) or context.play.collision != Collision.SHARE:
        leads[_ANYWHERE].append(board.start)
    faces = (context.dice[id].faces for id in context.dice_rolled())
    if min(chain((move.spaces for _, move in context.find(e.Move)), *faces), default=0) < 0:
        for space, before in board.ways_back().items():
            leads[space].append(before)
    if board.finish:
        leads[board.finish] = []
    return leads


def _reached(first: int, leads: Mapping[int, Iterable[int]]) -> set[int]:
    found, waiting = {first}, [first]
    while waiting:
        new = set(leads[waiting.pop()]) - found
        found |= new
        waiting += new
    return found
