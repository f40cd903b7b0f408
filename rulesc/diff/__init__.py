"""From two bundles to what changed. Generated sentences are never compared."""

from collections.abc import Iterator
from functools import partial

from rulesc.diff import (
    amounts,
    board,
    chain,
    contests,
    counters,
    decks_and_wheels,
    dice,
    header,
    markers,
    paths,
    play,
    prose,
    terms,
    tiles,
    variants,
)
from rulesc.diff.matching import Matching
from rulesc.diff.unused import Unused, unused
from rulesc.model.change import Change
from rulesc.model.game import Game
from rulesc.model.versions import BUMPS

_RULES = (
    header.changes,
    amounts.changes,
    counters.changes,
    board.changes,
    paths.changes,
    markers.changes,
    tiles.changes,
    decks_and_wheels.changes,
    contests.changes,
    chain.changes,
    dice.changes,
    play.changes,
    prose.changes,
)


def compare(old: Game, new: Game) -> list[Change]:
    """Return every change, those with the largest bump first."""
    spare = unused(old), unused(new)
    changes = list(_rule_changes(old, new, spare))
    changes += variants.changes(old, new, changes, partial(_rule_changes, spare=spare))
    changes += terms.changes(old, new, spare[1])
    changes += header.version_changes(old, new)
    return sorted(changes, key=lambda change: -BUMPS.index(change.bump))


def _rule_changes(old: Game, new: Game, spare: tuple[Unused, Unused]) -> Iterator[Change]:
    """Compare all that a variant can change."""
    matching = Matching(old, new, *spare)
    for find in _RULES:
        yield from find(matching)
