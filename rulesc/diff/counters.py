"""The counters: which there are, what they are called, and their limits."""

from collections.abc import Iterator

from rulesc.diff.kind import Kind, in_quotes
from rulesc.diff.matching import Matching, renamed
from rulesc.model.change import Change
from rulesc.model.game import Counter, Noun
from rulesc.model.language import ENGLISH

ADDED = Kind("counter-added", "minor", "The game now has {many}: each player starts with {n}.")
REMOVED = Kind("counter-removed", "minor", "The game no longer has {many}.")
NEW_ID = Kind(
    "counter-id", "minor", 'The counter of {many} has the id "{new}" (was "{old}").', False
)
RENAMED = Kind("counter-renamed", "patch", "The words for {many} are now {new}.")
STARTING = Kind("counter-starting", "minor", "Each player starts with {new} (was {old}).")
MOST = Kind("counter-max", "minor", "A player can hold at most {new} (was {old}).")
NO_MOST = MOST._replace(wording="A player can hold any number of {many} (was at most {old}).")
ORDER = Kind("counter-order", "patch", "The counters are listed in another order.", False)

_SO_MANY = "{n} {noun}"
_BOTH_FORMS = "{one} and {many}"
_AT_MOST = "A player can hold at most {amount}."
_ANY_NUMBER = "any number"


def changes(matching: Matching) -> Iterator[Change]:
    old, new, counters = matching.old.counters, matching.new.counters, matching.counters
    for id in counters.added:
        _, noun, starting, most = new[id]
        limit = [] if most is None else [_AT_MOST.format(amount=so_many(most, noun))]
        yield ADDED(limit, many=noun.many, n=ENGLISH.number(starting))
    yield from (REMOVED(many=old[id].noun.many) for id in counters.removed)
    yield from (NEW_ID(many=new[b].noun.many, old=a, new=b) for a, b in renamed(counters))
    if counters.is_reordered(new):
        yield ORDER()
    for a, b in counters.kept.items():
        yield from _edits(old[a], new[b])


def so_many(count: int, noun: Noun) -> str:
    return _SO_MANY.format(n=ENGLISH.number(count), noun=noun.one if count == 1 else noun.many)


def both_forms(noun: Noun) -> str:
    return _BOTH_FORMS.format(one=in_quotes(noun.one), many=in_quotes(noun.many))


def _edits(old: Counter, new: Counter) -> Iterator[Change]:
    if old.noun != new.noun:
        yield RENAMED(many=old.noun.many, new=both_forms(new.noun))
    if old.starting != new.starting:
        yield STARTING(old=ENGLISH.number(old.starting), new=so_many(new.starting, new.noun))
    if old.max != new.max:
        was = _ANY_NUMBER if old.max is None else ENGLISH.number(old.max)
        if new.max is None:
            yield NO_MOST(many=new.noun.many, old=was)
        else:
            yield MOST(new=so_many(new.max, new.noun), old=was)
