"""The counters: which there are, what they are called, and their limits."""

from collections.abc import Iterator

from rulesc.diff.deferred import (
    number,
    said,
)
from rulesc.diff.kind import Kind
from rulesc.diff.matching import Matching, renamed
from rulesc.model.change import Change
from rulesc.model.game import Counter
from rulesc.words.phrases import changes as ph

ADDED = Kind("counter-added", "minor", ph.NOUN_ADDED)
REMOVED = Kind("counter-removed", "minor", ph.NOUN_REMOVED)
NEW_ID = Kind("counter-id", "minor", 'The counter of {many} has the id "{new}" (was "{old}").')
RENAMED = Kind("counter-renamed", "patch", ph.NOUN_RENAMED)
STARTING = Kind("counter-starting", "minor", ph.STARTING)
MOST = Kind("counter-max", "minor", ph.NEW_CAP)
FIRST_MOST = MOST._replace(wording=ph.FIRST_CAP)
NO_MOST = MOST._replace(wording=ph.NO_CAP)
ORDER = Kind("counter-order", "patch", "The counters are listed in another order.")


def changes(matching: Matching) -> Iterator[Change]:
    old, new, counters = matching.old.counters, matching.new.counters, matching.counters
    for id in counters.added:
        _, noun, starting, most = new[id]
        limit = [] if most is None else [said(ph.CAP, most, **noun._asdict())]
        yield ADDED(limit, n=starting, many=noun.many)
    yield from (REMOVED(many=old[id].noun.many) for id in counters.removed)
    yield from (NEW_ID(many=new[b].noun.many, old=a, new=b) for a, b in renamed(counters))
    if counters.is_reordered(new):
        yield ORDER()
    for a, b in counters.kept.items():
        yield from _edits(old[a], new[b])


def _edits(old: Counter, new: Counter) -> Iterator[Change]:
    one, many = new.noun
    if old.noun != new.noun:
        yield RENAMED(old_noun=old.noun.many, one=one, many=many)
    if old.starting != new.starting:
        yield STARTING(n=new.starting, old=number(old.starting), one=one, many=many)
    if old.max == new.max:
        return
    if old.max is None:
        yield FIRST_MOST(n=new.max, one=one, many=many)
    else:
        kind = NO_MOST if new.max is None else MOST
        yield kind(n=new.max, old=number(old.max), one=one, many=many)
