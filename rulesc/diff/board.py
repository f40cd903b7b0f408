"""The board: its shape, and spaces that are inserted, removed, moved or replaced."""

from collections.abc import Iterator
from itertools import groupby

from rulesc.diff.deferred import (
    named,
    number,
    of_game,
    said,
    space_label,
)
from rulesc.diff.describe import labelled_rule, now_and_was, rule
from rulesc.diff.kind import Kind
from rulesc.diff.matching import Matching, has_rule, tile_on
from rulesc.model.change import Change, Words
from rulesc.model.game import Game, Tile
from rulesc.words.explanations import finish_sentence
from rulesc.words.grammar import say, with_commas
from rulesc.words.phrases import changes as ph

SHAPE = {shape: Kind("board-shape", "minor", phrase) for shape, phrase in ph.SHAPE.items()}
FINISH = {on_last: Kind("finish", "minor", phrase) for on_last, phrase in ph.FINISH_ON_LAST.items()}
INSERTED = [Kind("space-inserted", "minor", phrase) for phrase in ph.INSERTED]
REMOVED = [Kind("space-removed", "minor", phrase) for phrase in ph.REMOVED]
MOVED = Kind("tile-moved", "minor", ph.MOVED)
REPLACED = Kind("space-replaced", "minor", ph.REPLACED)
GRID = Kind("grid", "patch", ph.NEW_GRID)
OTHER_ID = REPLACED._replace(wording="{label} is now {new} (was {old}).")


def changes(matching: Matching) -> Iterator[Change]:
    old, new = matching.old.board, matching.new.board
    if old.shape != new.shape:
        yield SHAPE[new.shape]([of_game(_ends, matching.new)])
    elif old.finish_on_last != new.finish_on_last:
        yield FINISH[new.finish_on_last]()
    yield from _length(matching)
    yield from _replacements(matching)
    yield from _other_ids(matching)
    if matching.old.grid != matching.new.grid:
        yield GRID()


def _ends(game: Game) -> str:
    return finish_sentence(game) if game.board.finish else say(game, ph.RING_HAS_NO_FINISH)


def _length(matching: Matching) -> Iterator[Change]:
    """Report each gap in the alignment, with the shift that follows it, and each move."""
    old, new, moved = matching.old, matching.new, matching.moved
    sources = {b: a for a, b in moved.items()}
    cut, pasted = ({pair[side] for pair in matching.unequal if not all(pair)} for side in (0, 1))
    # A line that was cut and pasted in a list of spaces is one move, not two gaps.
    shifts_of: dict[int, list[Words]] = {
        a: [] for a, b in moved.items() if a in cut and b in pasted
    }
    gaps = groupby(matching.spaces, lambda pair: (pair[0] is None, pair[1] is None))
    runs = [list(run) for _, run in gaps] if cut else []
    size: list[Words] = [said(ph.SIZE, new.board.size, old=number(old.board.size))]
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
        name = named(tile_on(new, b)) or said(ph.UNNAMED_TILE)
        yield MOVED(shifts_of.get(a, ()), name=name, old=a, new=b)


def _shift(run: list[tuple[int | None, int | None]]) -> list[Words]:
    if not run or not all(run[0]) or run[0][0] == run[0][1]:
        return []
    (first, new_first), (last, new_last) = run[0], run[-1]
    if len(run) == 1:
        return [said(ph.SHIFTS, old=first, new=new_first)]
    return [said(ph.ALL_SHIFT, first=first, last=last, new_first=new_first, new_last=new_last)]


def _gap(kinds: list[Kind], game: Game, numbers: list[int], shift: list[Words]) -> Change:
    one, several, blanks = kinds
    filled = [n for n in numbers if _is_filled(tile_on(game, n))]
    lines = [labelled_rule(space_label(game, n), of_game(_rule_on, game, n)) for n in filled]
    lines += shift
    if len(numbers) > 1:
        kind = several if filled else blanks
        return kind(lines, n=len(numbers), first=numbers[0], last=numbers[-1])
    name = named(tile_on(game, numbers[0])) or said(ph.UNNAMED_TILE if filled else ph.BLANK_SPACE)
    return one(lines, name=name, number=numbers[0])


def _replacements(matching: Matching) -> Iterator[Change]:
    old, new, moved = matching.old, matching.new, matching.moved
    arrivals, edited = set(moved.values()), set(matching.in_place)
    for a, b in matching.unequal:
        if a is None or b is None or (a, b) in edited:
            continue
        lost = a not in moved and a in old.spaces and old.spaces[a].tile
        found = b not in arrivals and b in new.spaces and new.spaces[b].tile
        if lost or found:
            before, after = tile_on(old, a), tile_on(new, b)
            is_namesake = before.name and before.name == after.name
            name = said(ph.NAMESAKE, name=_name(after)) if is_namesake else _name(after)
            rules = now_and_was(of_game(_rule_on, new, b), of_game(_rule_on, old, a))
            yield REPLACED(rules, number=b, old=_name(before), new=name)


def _other_ids(matching: Matching) -> Iterator[Change]:
    """Whatever else differs on these spaces is reported as an edit."""
    for a, b in matching.in_place:
        before, after = tile_on(matching.old, a), tile_on(matching.new, b)
        if before.id or after.id:
            yield OTHER_ID(label=space_label(matching.new, b), old=_id(before), new=_id(after))


def _name(tile: Tile) -> Words:
    return named(tile) or said(ph.UNNAMED_TILE if _is_filled(tile) else ph.BLANK)


def _id(tile: Tile) -> str:
    return f'the tile "{tile.id}"' if tile.id else "written in place"


def _is_filled(tile: Tile) -> bool:
    return bool(has_rule(tile) or tile.name or tile.tags)


def _rule_on(game: Game, space: int) -> str:
    tile, language = tile_on(game, space), game.language
    if not tile.tags:
        return rule(game, tile)
    tags = with_commas(language, [language.written("tag", tag) for tag in tile.tags])
    return f"{rule(game, tile)}\n{language.say(ph.TAGGED, tags=tags)}"
