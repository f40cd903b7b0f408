"""What tiles, cards, wedges and the turn do and say."""

from collections.abc import Iterator

from rulesc.diff.amounts import LISTED
from rulesc.diff.chain import chain_changes
from rulesc.diff.counters import so_many
from rulesc.diff.describe import generated, now_and_was, paid, pays_differ, rule, verb
from rulesc.diff.effects import Pairs, play_alike, space_named
from rulesc.diff.kind import Kind, in_quotes
from rulesc.diff.matching import Matching, Twins, has_rule, renamed, tile_on
from rulesc.model.bundle import same_json
from rulesc.model.change import Change
from rulesc.model.effects import CounterTransfer, Effect, For, PercentTransfer, Transfer, walk
from rulesc.model.game import Game, Json
from rulesc.model.language import ENGLISH
from rulesc.text import listing
from rulesc.words.names import space_name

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
TESTS_FOLLOW = Kind("tests-renumbered", "minor", "Rules about a space follow it to its new number.")
TAGS = Kind("tags", "minor", "The tags of {label} are {new} (was {old}).")
TAGS_IDLE = Kind(
    "tags-no-effect",
    "patch",
    "The tags of {label} are {new} (was {old}), which changes no rule.",
    False,
)

EMPTY = Kind("empty-list", "patch", "An empty {key} is written out, or no longer is.", False)

_ASTRAY = {
    "go_to": ASTRAY,
    "advance_to": ASTRAY._replace(
        wording="{label} still advances to {number}, but that is now {new} (was {old})."
    ),
    "if": Kind(
        "test-names-another-space",
        "minor",
        "{label} still asks if you are on {number}, but that is now {new} (was {old}).",
    ),
}
_JUMP_FOLLOWS = "{label}: to {new} (was {old})"
_TEST_FOLLOWS = "{label}: on {new} (was {old})"
_PERCENT = "{verb} {new}% (was {old}%)"
_COUNTED = "{verb} {new} (was {old})"

Reference = tuple[str, int, int]
"""The type of an effect that names a space, with the old number and the new."""


def changes(matching: Matching) -> Iterator[Change]:
    yield from _ids(matching)
    yield from _empty_lists(matching)
    followers: dict[Kind, list[str]] = {FOLLOWS: [], TESTS_FOLLOW: []}
    for twins, pairs in matching.side_by_side:
        label, old, new, _, deck_chain = twins
        yield from _words(matching, twins)
        yield from _tags(matching, twins)
        inherited = matching.new.play.chain if deck_chain is None else deck_chain
        yield from chain_changes(label, old.chain, new.chain, inherited)
        # An `on_pass` has twins of its own.
        if has_rule(old) != has_rule(new) and not (old.on_pass or new.on_pass):
            yield EFFECTS(_now_and_before(matching, twins), label=label)
            continue
        references = list(_references(pairs or []))
        if pairs is None or any(b not in (a, matching.new_target(a)) for _, a, b in references):
            yield _rewritten(matching, twins)
            continue
        yield from _edited_amounts(matching, twins, pairs)
        yield from _astray(matching, label, references)
        for type, a, b in references:
            if a != b:
                kind, line = (
                    (TESTS_FOLLOW, _TEST_FOLLOWS) if type == "if" else (FOLLOWS, _JUMP_FOLLOWS)
                )
                followers[kind].append(line.format(label=label, old=a, new=b))
    yield from (kind(lines) for kind, lines in followers.items() if lines)


def _references(pairs: Pairs) -> Iterator[Reference]:
    for old, new in pairs:
        a, b = space_named(old), space_named(new)
        if a is not None and b is not None:
            yield new.type, a, b


def _tags(matching: Matching, twins: Twins) -> Iterator[Change]:
    old, new = twins.old.tags, twins.new.tags
    if old != new:
        kind = TAGS if matching.tags_in_use & (set(old) ^ set(new)) else TAGS_IDLE
        before, after = (listing([*map(in_quotes, tags or [None])]) for tags in (old, new))
        yield kind(label=twins.label, old=before, new=after)


def _ids(matching: Matching) -> Iterator[Change]:
    """A tile that comes onto the board is reported there."""
    for id in matching.tiles.added:
        if not matching.is_placed(id):
            yield ADDED(name=matching.new.tiles[id].name)
    for id in matching.tiles.removed:
        yield REMOVED(name=matching.old.tiles[id].name)
    for old, new in renamed(matching.tiles):
        yield NEW_ID(label=matching.tile_label(new), old=old, new=new)


def _empty_lists(matching: Matching) -> Iterator[Change]:
    """A bundle tells `tags: []` from no `tags`, though a game does not."""
    old, new = _stored_tiles(matching.old), _stored_tiles(matching.new)
    for key in ("tags", "on_pass"):
        values = ((old[id].get(key), new[id].get(key)) for id in old.keys() & new.keys())
        if any(before != after and not (before or after) for before, after in values):
            yield EMPTY(key=key)


def _stored_tiles(game: Game) -> dict[str | int, Json]:
    spaces = (s for s in game.bundle["board"]["spaces"] if isinstance(s.get("tile"), dict))
    return {**game.bundle["tiles"], **{space["number"]: space["tile"] for space in spaces}}


def _words(matching: Matching, twins: Twins) -> Iterator[Change]:
    label, old, new, *_ = twins
    if old.name != new.name:
        yield RENAMED(label=label, old=in_quotes(old.name) if old.name else "without a name")
    for key, before, after in (("text", old.text, new.text), ("note", old.note, new.note)):
        if before != after:
            # Where words are the whole rule, players need to see them.
            is_rule = (
                key == "text"
                and before
                and after
                and not (old.effects or new.effects or new.on_pass)
            )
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
    _, old, new, on_card, _ = twins
    now, was = rule(matching.new, new, on_card), rule(matching.old, old, on_card)
    if now == was:
        # The designer's text stayed as it was, and so would hide the change.
        now = generated(matching.new, new, on_card)
        was = generated(matching.old, old, on_card)
    return now_and_was(now, was)


def _edited_amounts(matching: Matching, twins: Twins, pairs: Pairs) -> Iterator[Change]:
    """An amount that only the balance changed is reported beneath that cause."""
    label, texts, of_others = twins.label, [], False
    for old, new in pairs:
        if isinstance(old, For) and isinstance(new, For):
            inner = zip(walk(old.do), walk(new.do), strict=True)
            of_others |= any(_edited_amount(matching.new, a, b) for a, b in inner)
        elif text := _edited_amount(matching.new, old, new):
            texts.append(text)
        elif (
            isinstance(old, Transfer)
            and isinstance(new, Transfer)
            and old.amount.listed != new.amount.listed
        ):
            yield LISTED(label=label, old=old.amount.listed, new=new.amount.listed)
    if of_others:
        # "Lose 5 (was 3)" would not say who does.
        yield EFFECTS(_now_and_before(matching, twins), label=label)
    elif texts:
        yield AMOUNT(label=label, paid=listing(texts))


def _edited_amount(game: Game, old: Effect, new: Effect) -> str | None:
    match old, new:
        case Transfer(_, a), Transfer(_, b) if a.listed != b.listed and pays_differ(a.pays, b.pays):
            return paid(verb(new), a.pays, b.pays)
        case PercentTransfer(_, before), PercentTransfer(_, after) if before != after:
            return _PERCENT.format(verb=verb(new), old=before, new=after)
        case CounterTransfer(_, was), CounterTransfer(_, now) if was.count != now.count:
            amount = so_many(now.count, game.counters[now.id].noun)
            return _COUNTED.format(verb=verb(new), old=ENGLISH.number(was.count), new=amount)
    return None


def _astray(matching: Matching, label: str, references: list[Reference]) -> Iterator[Change]:
    """Flag the effects that kept their number while the board changed beneath them."""
    for type, number in dict.fromkeys((type, a) for type, a, b in references if a == b):
        shifted = matching.new_target(number) != number or number in matching.replaced
        if shifted and not matching.holds_the_same(number):
            old, new = _what_is_on(matching.old, number), _what_is_on(matching.new, number)
            if old == new:
                new = f"another tile, also {new}"
            yield _ASTRAY[type](label=label, number=number, old=old, new=new)


def _what_is_on(game: Game, number: int) -> str:
    unnamed = "an unnamed tile" if has_rule(tile_on(game, number)) else "blank"
    return space_name(game, number) or unnamed
