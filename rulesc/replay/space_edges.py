"""The edges of what lies on a space: its owner, its level and a marker."""

from rulesc import engine
from rulesc.engine import NOBODY, Start
from rulesc.model import conditions as c
from rulesc.model import effects as e
from rulesc.model.things import OWNED
from rulesc.replay.marks import Kind, Mark
from rulesc.replay.watch import Watch


def each_owner(watch: Watch, seat: int) -> None:
    """Try the running effect on a space of nobody, the player, another, and one who has retired."""
    here, table = watch.match.here, watch.match.table
    owner = table.owners[here]
    is_retired = owner != NOBODY and table.players[owner].is_retired
    now = "nobody" if owner == NOBODY else "player" if owner == seat else "other"
    owners = _owners(watch, seat)
    for word, who in owners.items():
        if watch.lacks(watch.of_rule(Kind.OWNER, word=word), now == word and not is_retired):
            watch.propose(watch.titled(here, who))
    other = owners.get("other", watch.start.seat)
    may_retire = watch.game.has_retiring and other != watch.start.seat
    if watch.lacks(watch.of_rule(Kind.RETIRED_OWNER), is_retired) and may_retire:
        watch.propose(watch.retired([other], watch.titled(here, other)))


def with_a_level(watch: Watch) -> None:
    has_level = watch.match.table.levels[watch.match.here] > 0
    if "upgrade" in watch.game.requires and watch.lacks(watch.of_rule(Kind.BUILT), has_level):
        watch.propose(watch.titled(watch.match.here, rise=2))


def owner_test(watch: Watch, test: c.Owner, event: engine.Tested) -> None:
    each_owner(watch, event.seat)
    for word, who in _owners(watch, event.seat).items():
        holds = word == test.who
        if watch.lacks(_side(watch, test, holds), holds == event.holds):
            watch.propose(watch.titled(watch.match.here, who))


def level_test(watch: Watch, test: c.Level) -> None:
    level = watch.match.table.levels[watch.match.here]
    for holds, wanted in ((True, test.level), (False, test.level - 1)):
        if watch.lacks(_side(watch, test, holds), level == wanted):
            watch.propose(watch.titled(watch.match.here, rise=wanted - level))


def owned_test(watch: Watch, test: c.Owned, seat: int) -> None:
    of = watch.things.index(OWNED)
    for holds, wanted in ((True, test.count), (False, test.count - 1)):
        if watch.lacks(_side(watch, test, holds), watch.held(seat)[of] == wanted):
            watch.propose(watch.holding(seat, {of: wanted}))


def marker_test(watch: Watch, test: c.MarkerHere, holds: bool) -> None:
    here, id = watch.match.here, test.marker
    places = [watch.game.markers[id].starts, *watch.game.spots_of(id)]
    if here in places:
        # A marker that moves when it is found goes to each of its spaces only from another.
        is_unfound = watch.lacks(Mark(Kind.FOUND, n=here, word=id), holds)
        if watch.lacks(_side(watch, test, True), holds) or is_unfound:
            watch.propose(_with_marker(watch, id, here))
    if watch.lacks(_side(watch, test, False), not holds):
        watch.propose(_with_marker(watch, id, next((n for n in places if n != here), here)))


def relocation(watch: Watch, event: engine.Relocated) -> None:
    id = list(watch.game.markers)[event.marker]
    spots = watch.game.spots_of(id)
    watch.mark(Mark(Kind.SPOT, n=event.space, word=id))
    watch.mark(watch.of_rule(Kind.RELOCATE))
    # One that moves because it is here would not move from elsewhere: see `lacks_a_spot`.
    may_return = event.origin in spots and event.origin != watch.match.here
    if may_return and watch.lacks(Mark(Kind.SPOT, n=event.origin, word=id), False):
        back = len(watch.answers) - 1, spots.index(event.origin)
        watch.propose(_with_marker(watch, id, event.space), back)


def lacks_a_spot(watch: Watch, option: e.Effects) -> bool:
    """Say whether an option could now move a marker to where it has not yet gone."""
    now = dict(zip(watch.game.markers, watch.match.table.markers, strict=True))
    return any(
        space != now[effect.marker]
        and watch.lacks(Mark(Kind.SPOT, n=space, word=effect.marker), False)
        for effect in e.walk(option)
        if isinstance(effect, e.Relocate)
        for space in watch.game.spots_of(effect.marker)
    )


def _side(watch: Watch, test: c.Condition, holds: bool) -> Mark:
    return watch.of_rule(Kind.HOLDS if holds else Kind.FAILS, word=test.key)


def _owners(watch: Watch, seat: int) -> dict[str, int]:
    """The other is the last in order, because proposals put the first one out."""
    others = [other for other in watch.others(seat) if not watch.start.players[other].is_out]
    return {"nobody": NOBODY, "player": seat} | ({"other": others[-1]} if others else {})


def _with_marker(watch: Watch, id: str, space: int) -> Start:
    places = dict(zip(watch.game.markers, watch.start.markers, strict=True)) | {id: space}
    return watch.start._replace(markers=tuple(places.values()))
