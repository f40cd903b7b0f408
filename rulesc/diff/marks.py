"""Which spaces to mark on the pictures of two boards."""

from typing import Literal

from rulesc.diff.describe import amount_differs
from rulesc.diff.effects import paired, play_alike, space_named
from rulesc.diff.markers import other_starts
from rulesc.diff.matching import Matching, tile_on
from rulesc.diff.paths import rerouted
from rulesc.model.game import Game, Tile
from rulesc.words.explanations import start_bonus

Mark = Literal["changed", "new", "moved", "removed"]


def marks(old: Game, new: Game) -> tuple[dict[int, Mark], dict[int, Mark]]:
    """Return the marks of the old board and of the new. A space that only shifts has none."""
    matching, before, after = Matching(old, new), dict[int, Mark](), dict[int, Mark]()
    arrivals = set(matching.moved.values())
    for a, b in matching.spaces:
        if a and b and a not in matching.moved and b not in arrivals:
            if a in matching.replaced or _differ(matching, tile_on(old, a), tile_on(new, b)):
                before[a] = after[b] = "changed"
            continue
        if a:
            before[a] = "moved" if a in matching.moved else "changed" if b else "removed"
        if b:
            after[b] = "moved" if b in arrivals else "changed" if a else "new"
    touched = [*rerouted(matching), *other_starts(matching)]
    if _bonus(old) != _bonus(new):
        touched.append((old.board.start, new.board.start))
    for side, numbers in zip((before, after), zip(*touched, strict=True), strict=False):
        side |= {n: "changed" for n in numbers if n is not None and n not in side}
    return dict(sorted(before.items())), dict(sorted(after.items()))


def _bonus(game: Game) -> int:
    return bonus.pays[game.players[0]] if (bonus := start_bonus(game)) else 0


def _differ(matching: Matching, old: Tile, new: Tile) -> bool:
    was, now = (
        (t.name, t.text, t.note, t.tags, t.chain, t.app, t.colour, t.icon) for t in (old, new)
    )
    if was != now:
        return True
    pairs = paired(matching.renaming, old, new)
    if pairs is None:
        return not play_alike(matching.renaming, old, new)
    targets = ((space_named(a), space_named(b)) for a, b in pairs)
    is_redirected = any(a is not None and matching.new_target(a) != b for a, b in targets)
    return is_redirected or any(amount_differs(a, b) for a, b in pairs)
