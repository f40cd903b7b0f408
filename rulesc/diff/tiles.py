"""What tiles, cards, wedges and the turn do and say."""

from collections.abc import Iterator
from functools import cache

from rulesc.diff.amounts import LISTED
from rulesc.diff.describe import generated, now_and_was, paid, pays_differ, rule, verb
from rulesc.diff.effects import Pairs, play_alike, space_named, tags_sought
from rulesc.diff.kind import Kind, in_quotes
from rulesc.diff.later import (
    listed,
    number,
    of_game,
    quoted,
    said,
    speaking,
)
from rulesc.diff.matching import Matching, Twins, has_rule, renamed, tile_on
from rulesc.model.bundle import same_json
from rulesc.model.change import Change, Consequence, Later, Words
from rulesc.model.effects import CounterTransfer, Effect, For, PercentTransfer, Transfer, walk
from rulesc.model.game import Game, Json
from rulesc.model.language import Language
from rulesc.words.clauses import Voice
from rulesc.words.grammar import all_of, say
from rulesc.words.names import KINDS, space_name
from rulesc.words.phrases import changes as ph
from rulesc.words.phrases.effects import SENTENCE
from rulesc.words.phrases.rules import PERCENT

ADDED = Kind("tile-added", "minor", "There is a new tile, {name}, on no space yet.")
REMOVED = Kind("tile-removed", "minor", "The tile {name} is gone.")
NEW_ID = Kind("tile-id", "minor", '{label} has the id "{new}" (was "{old}").')
RENAMED = Kind("renamed", "patch", ph.RENAMED)
REWORDED = Kind("reworded", "patch", "{label} has {new} (was {old}).", ph.REWORDED)
APP = Kind("app-keys", "patch", "{label} has other app keys.")
AMOUNT = Kind("amount", "minor", SENTENCE)
EFFECTS = Kind("effects", "minor", ph.EFFECTS)
REORDERED = Kind(
    "effects-reordered", "patch", "{label} is written differently, but plays the same."
)
ASTRAY = Kind("jump-lands-elsewhere", "minor", ph.STILL_JUMPS)
FOLLOWS = Kind("jumps-renumbered", "minor", ph.JUMPS_FOLLOW)
TESTS_FOLLOW = Kind("tests-renumbered", "minor", ph.TESTS_FOLLOW)
TAGS = Kind("tags", "minor", ph.TAGS)
TAGS_IDLE = Kind(
    "tags-no-effect", "patch", "The tags of {label} are {new} (was {old}), which changes no rule."
)
NEW_TAG = REWORDED._replace(wording="{label} looks for a tag under its new name.")
SPARE_FOLLOWS = FOLLOWS._replace(wording="Jumps of tiles out of play follow their spaces.")
SPARE_TESTS_FOLLOW = TESTS_FOLLOW._replace(
    wording="Tests of tiles out of play follow their spaces."
)

EMPTY = Kind("empty-list", "patch", "An empty {key} is written out, or no longer is.")

_ASTRAY = {
    "go_to": ASTRAY,
    "advance_to": ASTRAY._replace(wording=ph.STILL_ADVANCES),
    "if": Kind("test-names-another-space", "minor", ph.STILL_ASKS),
}
_FOLLOWING = {
    ("jump", True): FOLLOWS,
    ("test", True): TESTS_FOLLOW,
    ("jump", False): SPARE_FOLLOWS,
    ("test", False): SPARE_TESTS_FOLLOW,
}
"""By what names the space, and by whether its tile is in play."""

Reference = tuple[str, int, int]
"""The type of an effect that names a space, with the old number and the new."""


def changes(matching: Matching) -> Iterator[Change]:
    yield from _ids(matching)
    yield from _empty_lists(matching)
    followers: dict[Kind, list[Words]] = {kind: [] for kind in _FOLLOWING.values()}
    for twins, pairs in matching.side_by_side:
        found = [*_words(matching, twins), *_tags(matching, twins)]
        references = list(_references(pairs or []))
        old, new = twins.old, twins.new
        # An `on_pass` has twins of its own.
        if has_rule(old) != has_rule(new) and not (old.on_pass or new.on_pass):
            found.append(EFFECTS(_now_and_before(matching, twins), label=twins.label))
        elif pairs is None or any(b not in (a, matching.new_target(a)) for _, a, b in references):
            found.append(_rewritten(matching, twins))
        else:
            found += _edited_amounts(matching, twins, pairs)
            found += _astray(matching, twins.label, references)
            found += _renamed_tags(matching, twins)
            for type, a, b in references:
                if a != b:
                    what, line = (
                        ("test", ph.TEST_FOLLOWS) if type == "if" else ("jump", ph.JUMP_FOLLOWS)
                    )
                    kind = _FOLLOWING[what, twins.is_in_play]
                    followers[kind].append(said(line, label=twins.label, old=a, new=b))
        yield from found if twins.is_in_play else map(Change.unannounced, found)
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
        yield kind(label=twins.label, old=_tag_list(old), new=_tag_list(new))


def _renamed_tags(matching: Matching, twins: Twins) -> Iterator[Change]:
    if tags_sought(walk(twins.old.effects)) != tags_sought(walk(twins.new.effects)):
        change = NEW_TAG(_now_and_before(matching, twins), label=twins.label)
        # A designer's text stands for the sentence that names the tag.
        yield change.unannounced() if twins.new.text else change


def _tag_list(tags: tuple[str, ...]) -> Words:
    return listed(all_of, (quoted("tag", tag) for tag in tags)) if tags else said(ph.NO_TAGS)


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
        was = quoted(KINDS[twins.holder]["name"], old.name) if old.name else said(ph.NAMELESS)
        yield RENAMED(name=label, old=was)
    for key, before, after in (("text", old.text, new.text), ("note", old.note, new.note)):
        if before != after:
            # Where words are the whole rule, players need to see them.
            is_rule = (
                key == "text"
                and before
                and after
                and not (old.effects or new.effects or new.on_pass)
            )
            rules = _now_and_before(matching, twins) if is_rule else []
            now = f"no {key}" if after is None else f"the {key} {in_quotes(after)}"
            yield REWORDED(rules, label=label, new=now, old=in_quotes(before))
    if (old.app is not None or new.app is not None) and not same_json(old.app, new.app):
        yield APP(label=label)


def _rewritten(matching: Matching, twins: Twins) -> Change:
    if play_alike(matching.renaming, twins.old.effects, twins.new.effects):
        return REORDERED(label=twins.label)
    return EFFECTS(_now_and_before(matching, twins), label=twins.label)


def _now_and_before(matching: Matching, twins: Twins) -> list[Consequence]:
    @cache
    def both(language: Language) -> tuple[str, str]:
        new = speaking(matching.new, language), twins.new, twins.holder
        old = speaking(matching.old, language), twins.old, twins.holder
        now, was = rule(*new), rule(*old)
        # A designer's text that stayed as it was would hide the change.
        return (generated(*new), generated(*old)) if now == was else (now, was)

    return now_and_was(
        Later(lambda language: both(language)[0]), Later(lambda language: both(language)[1])
    )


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
        yield AMOUNT(clause=said(ph.LABELLED, label=label, change=listed(all_of, texts)))


def _edited_amount(game: Game, old: Effect, new: Effect) -> Words | None:
    match old, new:
        case Transfer(_, a), Transfer(_, b) if a.listed != b.listed and pays_differ(a.pays, b.pays):
            return Later(paid(verb(new), a.pays, b.pays).say)
        case PercentTransfer(_, before), PercentTransfer(_, after) if before != after:
            return said(
                verb(new), old=said(PERCENT, percent=before), new=said(PERCENT, percent=after)
            )
        case CounterTransfer(_, was), CounterTransfer(_, now) as effect if was.count != now.count:
            # The page's own clause, so that the counter's noun needs no other translation.
            clause = of_game(lambda game: Voice(game, game.players).plain(effect), game)
            return said(ph.WITH_OLD, new=clause, old=number(was.count))
    return None


def _astray(matching: Matching, label: Words, references: list[Reference]) -> Iterator[Change]:
    """Flag the effects that kept their number while the board changed beneath them."""
    for type, space in dict.fromkeys((type, a) for type, a, b in references if a == b):
        shifted = matching.new_target(space) != space or space in matching.replaced
        if shifted and not matching.holds_the_same(space):
            old, new = (of_game(_what_is_on, game, space) for game in (matching.old, matching.new))
            yield _ASTRAY[type](label=label, number=space, old=old, new=Later(_unlike, old, new))


def _what_is_on(game: Game, space: int) -> str:
    unnamed = ph.UNNAMED_TILE if has_rule(tile_on(game, space)) else ph.BLANK
    return space_name(game, space) or say(game, unnamed)


def _unlike(language: Language, old: str, new: str) -> str:
    return language.say(ph.NAMESAKE, name=new) if old == new else new
