"""The facts at the top of a bundle: who plays, for how long, and which apps can run it."""

from collections.abc import Iterator

from rulesc.diff.amounts import at_new_counts
from rulesc.diff.deferred import (
    number,
    said,
)
from rulesc.diff.kind import Kind
from rulesc.diff.matching import Matching
from rulesc.model.change import Change, Words
from rulesc.model.game import Game
from rulesc.model.versions import order
from rulesc.text import listing
from rulesc.words.phrases import changes as ph

PLAYERS = Kind("players", "minor", ph.PLAYERS)
SESSION = Kind("session-minutes", "minor", ph.SESSION)
GAME = Kind("game-id", "minor", 'The game has the id "{new}" (was "{old}").')
REQUIRES_MORE = Kind(
    "requires-more",
    "major",
    "Apps must now support {names}. One that ran the old version may not run this one.",
    ph.UPDATE_APP,
)
REQUIRES_LESS = Kind("requires-less", "patch", "Apps no longer need to support {names}.")
APP_RAISED = Kind(
    "min-app-raised",
    "major",
    "The oldest app that may start a match is {new} (was {old}).",
    ph.NEEDS_APP,
)
APP_LOWERED = APP_RAISED._replace(id="min-app-lowered", bump="patch", for_players=None)
NOTES = Kind("notes", "none", "The designer's notes {change}.")


def changes(matching: Matching) -> Iterator[Change]:
    old, new = matching.old, matching.new
    if old.players != new.players:
        yield PLAYERS(at_new_counts(matching), old=_players(old), new=_players(new))
    if old.session_minutes != new.session_minutes:
        yield SESSION(old=_minutes(old), new=_minutes(new))


def version_changes(old: Game, new: Game) -> Iterator[Change]:
    """Compare what belongs to the version, and not to one of its variants."""
    if old.id != new.id:
        yield GAME(old=old.id, new=new.id)
    for kind, one, other in ((REQUIRES_MORE, new, old), (REQUIRES_LESS, old, new)):
        if names := [name for name in one.requires if name not in other.requires]:
            yield kind(names=listing(names))
    before, after = old.min_app_version, new.min_app_version
    if before != after:
        rose = after is not None and (before is None or order(after) > order(before))
        yield (APP_RAISED if rose else APP_LOWERED)(
            old=before or "not stated", new=after or "not stated"
        )
    if new.notes and old.notes != new.notes:
        yield NOTES([new.notes.strip()], change="are new")
    # Notes belong to one version, so another version has not lost them.
    elif old.notes and not new.notes and old.version == new.version:
        yield NOTES(change="are gone")


def _players(game: Game) -> Words:
    fewest, most = game.players[0], game.players[-1]
    return number(most) if fewest == most else said(ph.RANGE, fewest=fewest, most=most)


def _minutes(game: Game) -> Words:
    return said(ph.MINUTES, game.session_minutes) if game.session_minutes else said(ph.NOT_STATED)
