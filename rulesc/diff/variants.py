"""The variants. Each is compared as a whole game, less what the base rules already reported."""

from collections.abc import Callable, Iterable, Iterator

from rulesc.diff.describe import filled
from rulesc.diff.kind import Kind, in_quotes
from rulesc.diff.matching import renamed
from rulesc.diff.pairing import pair_up
from rulesc.diff.play import TURN_ADDED, TURN_REMOVED
from rulesc.model.bundle import with_variant
from rulesc.model.change import CHILD, Change
from rulesc.model.game import Game, Variant
from rulesc.text import listing

ADDED = Kind("variant-added", "minor", "There is a new variant, {name}.")
REMOVED = Kind("variant-removed", "minor", "The variant {name} is gone.")
NEW_ID = Kind("variant-id", "minor", 'The variant {name} has the id "{new}" (was "{old}").', False)
RENAMED = Kind("variant-renamed", "patch", "The variant {name} is renamed: it was {old}.")
REWORDED = Kind("variant-text", "patch", "The variant {name} has new wording.")
APPLIED_BY = Kind("variant-applied-by", "minor", "The variant {name} is now applied by {who}.")
REQUIRES = Kind(
    "variant-requires-more", "minor", "To offer {name}, apps must now support {names}.", False
)
ORDER = Kind("variant-order", "patch", "The variants are listed in another order.", False)

Compare = Callable[[Game, Game], Iterable[Change]]


def changes(old: Game, new: Game, reported: list[Change], compare: Compare) -> list[Change]:
    before, after = ({variant.id: variant for variant in game.variants} for game in (old, new))
    variants = pair_up(before, after, lambda v: v.name, lambda v: v.text)
    found = [REMOVED(name=before[id].name) for id in variants.removed]
    for id in variants.added:
        found += _added(new, after[id], compare)
    found += [NEW_ID(name=after[b].name, old=a, new=b) for a, b in renamed(variants)]
    if variants.is_reordered(after):
        found.append(ORDER())
    for a, b in variants.kept.items():
        own = list(_own_changes(before[a], after[b], new))
        if before[a].overrides or after[b].overrides:
            inside = compare(with_variant(old, before[a]), with_variant(new, after[b]))
            own += [_within(after[b], change) for change in _beyond(reported, inside)]
        found += [change._replace(variant=b) for change in own]
    return found


def _added(game: Game, variant: Variant, compare: Compare) -> Iterator[Change]:
    varied = with_variant(game, variant)
    differences = list(compare(game, varied)) if variant.overrides else []
    own_words = [filled(varied, variant.text)] if variant.text else []
    yield ADDED([*own_words, *_summary(differences)], name=variant.name)
    # An app decides by `requires` whether to offer a variant, and that does not show the turn.
    for change in differences:
        if change.id in (TURN_ADDED.id, TURN_REMOVED.id):
            yield _within(variant, change)._replace(
                consequences=(), for_players=None, variant=variant.id
            )


def _summary(changes: Iterable[Change]) -> Iterator[str]:
    for change in changes:
        if change.for_players:
            yield change.for_players
            yield from (CHILD + line for line in change.consequences)


def _own_changes(old: Variant, new: Variant, game: Game) -> Iterator[Change]:
    if old.name != new.name:
        yield RENAMED(name=new.name, old=in_quotes(old.name))
    if old.text != new.text:
        yield REWORDED(name=new.name)
    if (old.overrides is None) != (new.overrides is None):
        yield APPLIED_BY(name=new.name, who="the players" if new.overrides is None else "the app")
    if names := [n for n in new.requires if n not in old.requires and n not in game.requires]:
        yield REQUIRES(name=new.name, names=listing(names))


def _beyond(reported: list[Change], changes: Iterable[Change]) -> Iterator[Change]:
    said = {(change.id, change.message): set(_whole(change.consequences)) for change in reported}
    for change in changes:
        known = said.get((change.id, change.message))
        if known is None:
            yield change
        elif unknown := [lines for lines in _whole(change.consequences) if lines not in known]:
            yield change._replace(consequences=tuple(line for lines in unknown for line in lines))


def _whole(consequences: Iterable[str]) -> list[tuple[str, ...]]:
    """Keep each line with those beneath it."""
    groups: list[list[str]] = []
    for line in consequences:
        if groups and line.startswith(CHILD):
            groups[-1].append(line)
        else:
            groups.append([line])
    return list(map(tuple, groups))


def _within(variant: Variant, change: Change) -> Change:
    prefix = f"In the variant {variant.name}: "
    for_players = change.for_players and prefix + change.for_players
    return change._replace(message=prefix + change.message, for_players=for_players)
