"""What tiles, cards, wedges, the turn and the end of a round do and say."""

from collections.abc import Iterator

from rulesc.diff.amounts import LISTED
from rulesc.diff.deferred import listed, of_game, quoted, said
from rulesc.diff.describe import (
    amount_differs,
    labelled_rules,
    short_form,
    stands_alone,
    whole_rules,
)
from rulesc.diff.effects import (
    Pairs,
    is_scaled,
    listed_amount,
    play_alike,
    space_named,
    tags_sought,
)
from rulesc.diff.kind import Kind, announced_if, in_quotes
from rulesc.diff.matching import Matching, Twins, has_rule, renamed, tile_on
from rulesc.model.bundle import same_json
from rulesc.model.change import Change, Consequence, Deferred, Words
from rulesc.model.effects import Effect, If, walk
from rulesc.model.game import Game, Json
from rulesc.model.language import Language
from rulesc.words.grammar import all_of, say
from rulesc.words.names import KINDS, space_name
from rulesc.words.phrases import changes as ph
from rulesc.words.phrases.effects import SENTENCE

ADDED = Kind("tile-added", "minor", "There is a new tile, {name}, on no space yet.")
REMOVED = Kind("tile-removed", "minor", "The tile {name} is gone.")
NEW_ID = Kind("tile-id", "minor", '{label} has the id "{new}" (was "{old}").')
RENAMED = Kind("renamed", "patch", ph.RENAMED)
REWORDED = Kind("reworded", "patch", "{label} has {new} (was {old}).", ph.REWORDED)
APP = Kind("app-keys", "patch", "{label} has other app keys.")
LOOK = Kind("look", "patch", ph.NEW_LOOK)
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

Rules = Iterator[Consequence]
Reference = tuple[Effect, int, int]
"""An effect of the new game that names a space, with the old number and the new."""


def changes(matching: Matching) -> Iterator[Change]:
    yield from _ids(matching)
    yield from _empty_lists(matching)
    followers: dict[Kind, list[Consequence]] = {kind: [] for kind in _FOLLOWING.values()}
    for twins, pairs in matching.side_by_side:
        rules, references = _once(matching, twins), list(_references(matching, pairs or []))
        found, is_paired = [], False
        if has_rule(twins.old) != has_rule(twins.new):
            found.append(EFFECTS([*rules], label=twins.label))
        elif pairs is None or any(b not in (a, matching.new_target(a)) for _, a, b in references):
            found.append(_rewritten(matching, twins, rules))
        else:
            is_paired = True
            found += _edited_amounts(matching, twins, pairs, rules)
            found += _astray(matching, twins, references, rules)
            for kind, line in _following(matching, twins, references).items():
                followers[kind].append(line)
        found[:0] = [*_words(twins, rules), *_tags(matching, twins)]
        found += _renamed_tags(twins, rules) if is_paired else ()
        yield from announced_if(twins.is_in_play, found)
    yield from (kind(lines) for kind, lines in followers.items() if lines)


def _once(matching: Matching, twins: Twins) -> Rules:
    """The rule as it is and as it was goes to the first change that asks for it."""
    yield from whole_rules(matching, twins)


def _references(matching: Matching, pairs: Pairs) -> Iterator[Reference]:
    """A rule that named Start, and still does, has not changed."""
    starts = matching.old.board.start, matching.new.board.start
    for old, new in pairs:
        a, b = space_named(old), space_named(new)
        if a is not None and b is not None and (a, b) != starts:
            yield new, a, b


def _following(
    matching: Matching, twins: Twins, references: list[Reference]
) -> dict[Kind, Consequence]:
    """Tell of the effects whose numbers follow their spaces."""
    lines: dict[Kind, Consequence] = {}
    for effect, a, b in references:
        if a != b:
            kind = _FOLLOWING["test" if isinstance(effect, If) else "jump", twins.is_in_play]
            short = said(ph.JUMP_FOLLOWS, label=twins.label, old=a, new=b)
            is_short = _is_plain(twins, references)
            lines[kind] = short if is_short else labelled_rules(matching, twins)
    return lines


def _is_plain(twins: Twins, references: list[Reference]) -> bool:
    """Say whether the rule names a space only once, to send the player there in every case."""
    effect = references[0][0]
    return len(references) == 1 and not isinstance(effect, If) and stands_alone(twins, effect)


def _tags(matching: Matching, twins: Twins) -> Iterator[Change]:
    old, new = twins.old.tags, twins.new.tags
    if old != new:
        kind = TAGS if matching.tags_in_use & (set(old) ^ set(new)) else TAGS_IDLE
        yield kind(label=twins.label, old=_tag_list(old), new=_tag_list(new))


def _renamed_tags(twins: Twins, rules: Rules) -> Iterator[Change]:
    before, after = (tags_sought(walk(t.effects + t.on_pass)) for t in (twins.old, twins.new))
    if before != after:
        change = NEW_TAG([*rules], label=twins.label)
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


def _words(twins: Twins, rules: Rules) -> Iterator[Change]:
    label, old, new, *_ = twins
    if old.name != new.name:
        was = quoted(KINDS[twins.holder]["name"], old.name) if old.name else said(ph.NAMELESS)
        yield RENAMED(name=label, old=was)
    for key, before, after in (("text", old.text, new.text), ("note", old.note, new.note)):
        if before != after:
            # Words that the effects do not cover are a rule, which players need to see.
            is_rule = key == "note" or old.is_unplayed or new.is_unplayed
            now = f"no {key}" if after is None else f"the {key} {in_quotes(after)}"
            yield REWORDED([*rules] if is_rule else [], label=label, new=now, old=in_quotes(before))
    if (old.colour, old.icon) != (new.colour, new.icon):
        yield LOOK(label=label)
    if (old.app is not None or new.app is not None) and not same_json(old.app, new.app):
        yield APP(label=label)


def _rewritten(matching: Matching, twins: Twins, rules: Rules) -> Change:
    if play_alike(matching.renaming, twins.old, twins.new):
        return REORDERED(label=twins.label)
    return EFFECTS([*rules], label=twins.label)


def _edited_amounts(
    matching: Matching, twins: Twins, pairs: Pairs, rules: Rules
) -> Iterator[Change]:
    """An amount that is listed as before is reported beneath what scales it."""
    forms = []
    for old, new in pairs:
        if is_scaled(old, new):
            continue
        if amount_differs(old, new):
            forms.append(short_form(matching.new, twins, old, new))
        elif listed_amount(new) is not None:
            yield LISTED(label=twins.label, old=listed_amount(old), new=listed_amount(new))
    if None in forms:
        yield EFFECTS([*rules], label=twins.label)
    elif forms:
        change = listed(all_of, filter(None, forms))
        yield AMOUNT(clause=said(ph.LABELLED, label=twins.label, change=change))


def _astray(
    matching: Matching, twins: Twins, references: list[Reference], rules: Rules
) -> Iterator[Change]:
    """Flag the effects that kept their number while the board changed beneath them."""
    for type, space in dict.fromkeys((effect.type, a) for effect, a, b in references if a == b):
        shifted = matching.new_target(space) != space
        if matching.holds_the_same(space):
            if shifted:
                yield _ASTRAY[type]._replace(wording=ph.KEEPS_NUMBER)(
                    label=twins.label, number=space
                )
        elif shifted or space in matching.replaced:
            old, new = (of_game(_what_is_on, game, space) for game in (matching.old, matching.new))
            told = [] if _is_plain(twins, references) else [*rules]
            now = Deferred(_unlike, old, new)
            yield _ASTRAY[type](told, label=twins.label, number=space, old=old, new=now)


def _what_is_on(game: Game, space: int) -> str:
    unnamed = ph.UNNAMED_TILE if has_rule(tile_on(game, space)) else ph.BLANK
    return space_name(game, space) or say(game, unnamed)


def _unlike(language: Language, old: str, new: str) -> str:
    return language.say(ph.NAMESAKE, name=new) if old == new else new
