"""The variants. Each is compared as a whole game, less what the base rules already reported."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace

from rulesc.diff.deferred import (
    of_game,
    quoted,
    said,
    written,
)
from rulesc.diff.describe import filled, nested
from rulesc.diff.kind import Kind
from rulesc.diff.matching import renamed
from rulesc.diff.pairing import pair_up
from rulesc.diff.play import TURN_ADDED, TURN_REMOVED
from rulesc.model.bundle import with_variant
from rulesc.model.change import Change, Consequence, Words
from rulesc.model.game import Game, Variant
from rulesc.text import listing
from rulesc.words.phrases import changes as ph

ADDED = Kind("variant-added", "minor", ph.VARIANT_ADDED)
REMOVED = Kind("variant-removed", "minor", ph.VARIANT_REMOVED)
NEW_ID = Kind("variant-id", "minor", 'The variant {name} has the id "{new}" (was "{old}").')
RENAMED = Kind("variant-renamed", "patch", ph.VARIANT_RENAMED)
REWORDED = Kind("variant-text", "patch", ph.VARIANT_REWORDED)
BY_APP = Kind("variant-applied-by", "minor", ph.BY_APP)
BY_PLAYERS = BY_APP._replace(wording=ph.BY_PLAYERS)
REQUIRES = Kind("variant-requires-more", "minor", "To offer {name}, apps must now support {names}.")
EXCEPTION = Kind("variant-exception", "patch", ph.VARIANT_EXCEPTION)
ORDER = Kind("variant-order", "patch", "The variants are listed in another order.")

Compare = Callable[[Game, Game], Iterable[Change]]


def changes(old: Game, new: Game, reported: list[Change], compare: Compare) -> list[Change]:
    before, after = ({variant.id: variant for variant in game.variants} for game in (old, new))
    variants = pair_up(before, after, lambda v: v.name, lambda v: v.text, same=[_look])
    found = [REMOVED(name=_name(before[id])) for id in variants.removed]
    for id in variants.added:
        found += _added(new, after[id], compare)
    found += [NEW_ID(name=after[b].name, old=a, new=b) for a, b in renamed(variants)]
    if variants.is_reordered(after):
        found.append(ORDER())
    for a, b in variants.kept.items():
        found += [replace(c, variant=b) for c in _own_changes(before[a], after[b], new, compare)]
        if before[a].overrides or after[b].overrides:
            inside = list(compare(with_variant(old, before[a]), with_variant(new, after[b])))
            news = [*_exceptions(after[b], reported, inside), *_beyond(after[b], reported, inside)]
            # No bundle has what players apply, so to them these are no changes.
            found += map(Change.unannounced, news) if _changes_hands(before[a], after[b]) else news
    return found


def _name(variant: Variant) -> Words:
    return written("variant-name", variant.name)


def _look(variant: Variant) -> Hashable:
    return variant.name, variant.text


def _changes_hands(old: Variant, new: Variant) -> bool:
    return (old.overrides is None) != (new.overrides is None)


def _differences(game: Game, variant: Variant, compare: Compare) -> list[Change]:
    return list(compare(game, with_variant(game, variant))) if variant.overrides else []


def _own_words(game: Game, variant: Variant) -> list[Consequence]:
    if not variant.text:
        return []
    return [of_game(filled, with_variant(game, variant), "variant-text", variant.text)]


def _in_full(game: Game, variant: Variant, differences: list[Change]) -> list[Consequence]:
    told = [nested(c.public_cause, list(c.beneath)) for c in differences if c.public_cause]
    return [*_own_words(game, variant), *told]


def _added(game: Game, variant: Variant, compare: Compare) -> Iterator[Change]:
    differences = _differences(game, variant, compare)
    yield ADDED(_in_full(game, variant, differences), name=_name(variant))
    # An app decides by `requires` whether to offer a variant, and that does not show the turn.
    for change in differences:
        if change.id in (TURN_ADDED.id, TURN_REMOVED.id):
            yield _within(variant, Change(change.id, change.bump, change.cause))


def _own_changes(old: Variant, new: Variant, game: Game, compare: Compare) -> Iterator[Change]:
    if old.name != new.name:
        yield RENAMED(name=_name(new), old=quoted("variant-name", old.name))
    if old.text != new.text:
        reworded = REWORDED(_own_words(game, new) if new.overrides is None else [], name=_name(new))
        yield reworded.unannounced() if _changes_hands(old, new) else reworded
    if _changes_hands(old, new):
        rules = _in_full(game, new, _differences(game, new, compare))
        yield (BY_PLAYERS if new.overrides is None else BY_APP)(rules, name=_name(new))
    if names := [n for n in new.requires if n not in old.requires and n not in game.requires]:
        yield REQUIRES(name=new.name, names=listing(names))


def _exceptions(variant: Variant, reported: list[Change], inside: list[Change]) -> Iterator[Change]:
    """Name what players are told of the game, but is not so in the variant."""
    shared = {change.for_players for change in inside}
    lacking = {c.for_players: c.public_cause for c in reported if c.for_players not in shared}
    if causes := [cause for cause in lacking.values() if cause]:
        yield replace(EXCEPTION(causes, name=_name(variant)), variant=variant.id)


def _beyond(variant: Variant, reported: list[Change], inside: list[Change]) -> Iterator[Change]:
    """Yield, whole, each change that does not read as one of the game's own does in English."""
    known = set(reported)
    return (_within(variant, change) for change in inside if change not in known)


def _within(variant: Variant, change: Change) -> Change:
    def prefixed(cause: Words) -> Words:
        return said(ph.IN_VARIANT, name=_name(variant), change=cause)

    public = change.public_cause and prefixed(change.public_cause)
    return replace(change, cause=prefixed(change.cause), public_cause=public, variant=variant.id)
