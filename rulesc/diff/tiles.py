"""What tiles, cards and the turn do and say."""

from collections.abc import Iterator

from rulesc.diff.amounts import LISTED
from rulesc.diff.describe import generated, paid, pays_differ, rule, verb
from rulesc.diff.effects import Pairs, play_alike
from rulesc.diff.kind import Kind, in_quotes
from rulesc.diff.matching import Matching, Twins, has_rule, renamed, tile_on
from rulesc.model.bundle import same_json
from rulesc.model.change import Change
from rulesc.model.effects import GoTo, Transfer
from rulesc.model.game import Game
from rulesc.text import listing

ADDED = Kind("tile-added", "minor", "There is a new tile, {name}, on no space yet.", False)
REMOVED = Kind("tile-removed", "minor", "The tile {name} is gone.", False)
NEW_ID = Kind("tile-id", "minor", '{label} has the id "{new}" (was "{old}").', False)
RENAMED = Kind("renamed", "patch", "{label} is renamed: it was {old}.")
REWORDED = Kind(
    "reworded", "patch", "{label} has the {key} {new} (was {old}).", "{label} has new wording."
)
APP = Kind("app-keys", "patch", "{label} has other app keys.", False)
AMOUNT = Kind("amount", "minor", "{label}: {paid}.")
EFFECTS = Kind("effects", "minor", "{label} works differently.")
REORDERED = Kind(
    "effects-reordered", "patch", "{label} is written differently, but plays the same.", False
)
ASTRAY = Kind(
    "jump-lands-elsewhere",
    "minor",
    "{label} still jumps to {number}, but that is now {new} (was {old}).",
)
FOLLOWS = Kind("jumps-renumbered", "minor", "Jumps follow their spaces to new numbers.")


def changes(matching: Matching) -> Iterator[Change]:
    yield from _ids(matching)
    followers: list[str] = []
    for twins, pairs in matching.side_by_side:
        yield from _words(matching, twins)
        if has_rule(twins.old) != has_rule(twins.new):
            yield EFFECTS(_now_and_before(matching, twins), label=twins.label)
            continue
        jumps = [
            (a.space, b.space)
            for a, b in pairs or ()
            if isinstance(a, GoTo) and isinstance(b, GoTo)
        ]
        if pairs is None or any(b not in (a, matching.new_target(a)) for a, b in jumps):
            yield _rewritten(matching, twins)
            continue
        yield from _edited_amounts(twins.label, pairs)
        yield from _astray(matching, twins.label, [a for a, b in jumps if a == b])
        followers += [f"{twins.label}: to {b} (was {a})" for a, b in jumps if a != b]
    if followers:
        yield FOLLOWS(followers)


def _ids(matching: Matching) -> Iterator[Change]:
    """A tile that comes onto the board is reported there."""
    for id in matching.tiles.added:
        if not matching.is_placed(id):
            yield ADDED(name=matching.new.tiles[id].name)
    for id in matching.tiles.removed:
        yield REMOVED(name=matching.old.tiles[id].name)
    for old, new in renamed(matching.tiles):
        yield NEW_ID(label=matching.tile_label(new), old=old, new=new)


def _words(matching: Matching, twins: Twins) -> Iterator[Change]:
    label, old, new, _ = twins
    if old.name != new.name:
        yield RENAMED(label=label, old=in_quotes(old.name) if old.name else "without a name")
    for key, before, after in (("text", old.text, new.text), ("note", old.note, new.note)):
        if before != after:
            # Where words are the whole rule, players need to see them.
            is_rule = key == "text" and before and after and not (old.effects or new.effects)
            quoted = _now_and_before(matching, twins) if is_rule else []
            yield REWORDED(
                quoted, label=label, key=key, old=in_quotes(before), new=in_quotes(after)
            )
    if (old.app is not None or new.app is not None) and not same_json(old.app, new.app):
        yield APP(label=label)


def _rewritten(matching: Matching, twins: Twins) -> Change:
    if play_alike(matching.renaming, twins.old.effects, twins.new.effects):
        return REORDERED(label=twins.label)
    return EFFECTS(_now_and_before(matching, twins), label=twins.label)


def _now_and_before(matching: Matching, twins: Twins) -> list[str]:
    _, old, new, on_card = twins
    now, was = rule(matching.new, new, on_card), rule(matching.old, old, on_card)
    if now == was:
        # The designer's text stayed as it was, and so would hide the change.
        now = generated(matching.new, new.effects, on_card)
        was = generated(matching.old, old.effects, on_card)
    return [f"Now: {now}", f"Was: {was}"]


def _edited_amounts(label: str, pairs: Pairs) -> Iterator[Change]:
    """An amount that only the balance changed is reported beneath that cause."""
    texts = []
    for old, new in pairs:
        if (
            isinstance(old, Transfer)
            and isinstance(new, Transfer)
            and old.amount.listed != new.amount.listed
        ):
            if pays_differ(old.amount.pays, new.amount.pays):
                texts.append(paid(verb(new), old.amount.pays, new.amount.pays))
            else:
                yield LISTED(label=label, old=old.amount.listed, new=new.amount.listed)
    if texts:
        yield AMOUNT(label=label, paid=listing(texts))


def _astray(matching: Matching, label: str, targets: list[int]) -> Iterator[Change]:
    """Flag the jumps that kept their number while the board changed beneath them."""
    for number in dict.fromkeys(targets):
        shifted = matching.new_target(number) != number or number in matching.replaced
        if shifted and not matching.holds_the_same(number):
            old, new = _what_is_on(matching.old, number), _what_is_on(matching.new, number)
            if old == new:
                new = f"another tile, also {new}"
            yield ASTRAY(label=label, number=number, old=old, new=new)


def _what_is_on(game: Game, number: int) -> str:
    unnamed = "an unnamed tile" if has_rule(tile_on(game, number)) else "blank"
    return game.space_name(number) or unnamed
