"""The contests. A prize means nothing without its place, so all of them are told together."""

from collections.abc import Collection, Iterator

from rulesc.diff.deferred import of_game, quoted, said
from rulesc.diff.describe import amount_differs, nested, now_and_was
from rulesc.diff.effects import is_scaled, listed_amount, paired
from rulesc.diff.kind import Kind, announced_if
from rulesc.diff.matching import BLANK, Matching, renamed
from rulesc.model.change import Change, Consequence, Words
from rulesc.model.forms import form_of
from rulesc.model.game import Contest, Game
from rulesc.model.scaling import Scaling
from rulesc.words.board import contest_sentence
from rulesc.words.names import contest_name
from rulesc.words.phrases import changes as ph

ADDED = Kind("contest-added", "minor", ph.CONTEST_ADDED)
REMOVED = Kind("contest-removed", "minor", ph.CONTEST_REMOVED)
NEW_ID = Kind("contest-id", "minor", 'The contest {name} has the id "{new}" (was "{old}").')
RENAMED = Kind("contest-renamed", "patch", ph.CONTEST_RENAMED)
PRIZES = Kind("prizes", "minor", ph.PRIZES)
LISTED = Kind(
    "listed-no-effect",
    "patch",
    "{name} lists other prizes, but pays the same as before: players will notice nothing.",
)


def changes(matching: Matching) -> Iterator[Change]:
    old, new, contests = matching.old.contests, matching.new.contests, matching.contests
    for id in contests.added:
        added = ADDED([_prizes(matching.new, new[id])], name=_name(matching.new, id))
        yield from announced_if(("contest", id) not in matching.unused, [added])
    for id in contests.removed:
        removed = REMOVED(name=_name(matching.old, id))
        yield from announced_if(("contest", id) not in matching.was_unused, [removed])
    yield from (NEW_ID(name=new[b].name, old=a, new=b) for a, b in renamed(contests))
    for a, b in contests.kept.items():
        edits = _edits(matching, old[a], new[b])
        yield from announced_if(("contest", b) not in matching.unused, edits)


def scaled(
    matching: Matching, scalings: Collection[Scaling], played: bool
) -> Iterator[Consequence]:
    """Tell the contests with a prize that is listed as before but pays otherwise."""
    for a, b in matching.contests.kept.items():
        old, new = matching.old.contests[a], matching.new.contests[b]
        if played == (("contest", b) not in matching.unused) and any(
            form_of(now).scaling in scalings and is_scaled(was, now) and amount_differs(was, now)
            for was, now in zip(old.prizes, new.prizes, strict=False)
        ):
            yield nested(said(ph.PRIZES, name=_name(matching.new, b)), _both(matching, old, new))


def _edits(matching: Matching, old: Contest, new: Contest) -> Iterator[Change]:
    name = _name(matching.new, new.id)
    if old.name != new.name:
        yield RENAMED(name=name, old=quoted("contest-name", old.name))
    pairs = paired(matching.renaming, *(BLANK._replace(effects=c.prizes) for c in (old, new)))
    if pairs is None or any(amount_differs(a, b) and not is_scaled(a, b) for a, b in pairs):
        yield PRIZES(_both(matching, old, new), name=name)
    elif any(listed_amount(a) != listed_amount(b) for a, b in pairs):
        yield LISTED(name=new.name)


def _both(matching: Matching, old: Contest, new: Contest) -> list[Consequence]:
    return now_and_was(_prizes(matching.new, new), _prizes(matching.old, old))


def _prizes(game: Game, contest: Contest) -> Words:
    """They are rewards, so they are the same with any number of players."""
    return of_game(contest_sentence, game, contest.id, game.players[-1])


def _name(game: Game, id: str) -> Words:
    return of_game(contest_name, game, id)
