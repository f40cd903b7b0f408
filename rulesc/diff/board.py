"""The board: its shape, and spaces that are inserted, removed, moved or replaced."""

from collections.abc import Iterator
from itertools import groupby

from rulesc.diff.describe import as_lines, now_and_was, rule
from rulesc.diff.kind import Kind
from rulesc.diff.matching import Matching, has_rule, space_label, tile_on
from rulesc.model.change import Change
from rulesc.model.game import Game, Tile
from rulesc.text import counted

SHAPE = Kind("board-shape", "minor", "The board is a {new} (was a {old}).")
FINISH = Kind("finish", "minor", "The finish is {new} (was {old}).")
INSERTED = Kind("space-inserted", "minor", "{what} inserted {where}.")
REMOVED = Kind("space-removed", "minor", "{what} removed {where}.")
MOVED = Kind("tile-moved", "minor", "{name} is moved to space {new} (was on {old}).")
REPLACED = Kind("space-replaced", "minor", "Space {number} is now {new} (was {old}).")

_MOST_LISTED = 20
_TAGGED = "{rule}\nTags: {tags}."


def changes(matching: Matching) -> Iterator[Change]:
    old, new = matching.old.board, matching.new.board
    if old.shape != new.shape:
        yield SHAPE(old=old.shape, new=new.shape)
    elif old.finish_on_last != new.finish_on_last:
        places = {True: "the last space", False: "after the last space"}
        yield FINISH(old=places[old.finish_on_last], new=places[new.finish_on_last])
    yield from _length(matching)
    yield from _replacements(matching)


def _length(matching: Matching) -> Iterator[Change]:
    """Report each gap in the alignment, with the shift that follows it, and each move."""
    old, new, moved = matching.old, matching.new, matching.moved
    sources = {b: a for a, b in moved.items()}
    cut, pasted = ({pair[side] for pair in matching.unequal if not all(pair)} for side in (0, 1))
    # A line that was cut and pasted in a list of spaces is one move, not two gaps.
    shifts_of: dict[int, list[str]] = {a: [] for a, b in moved.items() if a in cut and b in pasted}
    gaps = groupby(matching.spaces, lambda pair: (pair[0] is None, pair[1] is None))
    runs = [list(run) for _, run in gaps] if cut else []
    size = [f"The board has {new.board.size} spaces (was {old.board.size})."]
    for run, following in zip(runs, [*runs[1:], []], strict=False):
        if all(run[0]):
            continue
        shift, is_insertion = _shift(following), run[0][0] is None
        numbers = [n for pair in run for n in pair if n]
        origins = [sources.get(n, 0) if is_insertion else n for n in numbers]
        if all(origin in shifts_of for origin in origins):
            shifts_of[origins[0]] += shift
            continue
        resized = size if old.board.size != new.board.size else []
        yield _gap(
            INSERTED if is_insertion else REMOVED,
            new if is_insertion else old,
            numbers,
            shift + resized,
        )
        size = []
    for a, b in moved.items():
        yield MOVED(
            shifts_of.get(a, ()), name=tile_on(new, b).name or "An unnamed tile", old=a, new=b
        )


def _shift(run: list[tuple[int | None, int | None]]) -> list[str]:
    if not run or not all(run[0]) or run[0][0] == run[0][1]:
        return []
    (first, now_first), (last, now_last) = run[0], run[-1]
    if len(run) == 1:
        return [f"Space {first} shifts to {now_first}."]
    return [f"Spaces {first} to {last} shift to {now_first} to {now_last}."]


def _gap(kind: Kind, game: Game, numbers: list[int], shift: list[str]) -> Change:
    filled = [n for n in numbers if _is_filled(tile_on(game, n))]
    if len(numbers) == 1:
        name = tile_on(game, numbers[0]).name or ("An unnamed tile" if filled else "A blank space")
        what, where = f"{name} is", f"{'at' if kind is INSERTED else 'from'} space {numbers[0]}"
    else:
        what = f"{counted(len(numbers), 'space' if filled else 'blank space')} are"
        where = f"(numbers {numbers[0]} to {numbers[-1]})"
    rules = [
        line
        for n in filled[:_MOST_LISTED]
        for line in as_lines(f"{space_label(game, n)}: {_rule_on(game, n)}")
    ]
    if len(filled) > _MOST_LISTED:
        rules.append(f"And {len(filled) - _MOST_LISTED} more.")
    return kind([*rules, *shift], what=what, where=where)


def _replacements(matching: Matching) -> Iterator[Change]:
    old, new, moved = matching.old, matching.new, matching.moved
    arrivals, edited = set(moved.values()), set(matching.in_place)
    for a, b in matching.unequal:
        if a is None or b is None or (a, b) in edited:
            continue
        lost = a not in moved and a in old.spaces and old.spaces[a].tile
        found = b not in arrivals and b in new.spaces and new.spaces[b].tile
        if lost or found:
            before, after = _name(old, a), _name(new, b)
            if before == after:
                before, after = _name(old, a, with_id=True), _name(new, b, with_id=True)
            rules = now_and_was(_rule_on(new, b), _rule_on(old, a))
            yield REPLACED(rules, number=b, old=before, new=after)


def _name(game: Game, number: int, with_id: bool = False) -> str:
    tile = tile_on(game, number)
    name = tile.name or ("an unnamed tile" if _is_filled(tile) else "blank")
    if not with_id:
        return name
    return f'the tile "{tile.id}"' if tile.id else f"{name}, written in place"


def _is_filled(tile: Tile) -> bool:
    return bool(has_rule(tile) or tile.name or tile.tags)


def _rule_on(game: Game, number: int) -> str:
    tile = tile_on(game, number)
    said = rule(game, tile)
    return _TAGGED.format(rule=said, tags=", ".join(tile.tags)) if tile.tags else said
