"""The edges of going out, of retiring, and of the end of a round or a game."""

from rulesc.engine import Ending, Start, is_left
from rulesc.model.things import OWNED, ranking_of
from rulesc.replay.marks import Kind, Mark, ranked_endings
from rulesc.replay.watch import Watch


def went_out(watch: Watch, seat: int) -> None:
    players, mover = watch.match.table.players, watch.start.seat
    left = [each for each in watch.others(seat) if is_left(players[each])]
    watch.mark(Mark(Kind.OUT))
    if not left:
        watch.mark(Mark(Kind.NONE_LEFT))
    elif watch.lacks(Mark(Kind.LAST_LEFT), len(left) == 1):
        stays = mover if mover in left else left[0]
        watch.propose(watch.without([other for other in left if other != stays]))
    if "claim" in watch.game.requires:
        of = watch.things.index(OWNED)
        if watch.lacks(Mark(Kind.FORFEIT), watch.held(seat)[of] > 0):
            watch.propose(watch.holding(seat, {of: 1}))


def turn_ended(watch: Watch) -> None:
    """Look at how the game ended, and propose this turn as the last of a round or of a game."""
    table, play, start = watch.match.table, watch.game.play, watch.start
    if table.ending == Ending.ALL_WAITING:
        watch.mark(Mark(Kind.STALLED))
    elif table.ending in (Ending.ROUNDS, Ending.ALL_RETIRED):
        watch.mark(_ranked(watch))
    if play.round_end and table.ending == Ending.NONE:
        if watch.lacks(Mark(Kind.ROUND_END), False):
            watch.propose(last := watch.as_last_turn(start))
            # Only a turn that has the end of the last round shows what it takes to be level then.
            if play.rounds:
                watch.propose(last._replace(round=play.rounds))
    elif play.rounds and table.ending in (Ending.NONE, Ending.ROUNDS):
        for mark, more in ranked_endings(watch.game, watch.players, Ending.ROUNDS).items():
            if watch.lacks(mark, False):
                watch.propose(watch.as_last_turn(_level(watch, more))._replace(round=play.rounds))
    if table.ending == Ending.ROUNDS and watch.game.has_retiring and watch.players > 1:
        has_won = any(player.has_won and player.is_retired for player in table.players)
        if watch.lacks(Mark(Kind.RETIRED_WINS), has_won):
            watch.propose(watch.retired(watch.others(start.seat)[:1], _level(watch, None)))
    if table.players[start.seat].is_retired:
        _after_retiring(watch)


def _after_retiring(watch: Watch) -> None:
    table, others = watch.match.table, watch.others(watch.start.seat)
    is_alone = table.ending == Ending.NONE and sum(not p.is_out for p in table.players) == 1
    if others and watch.lacks(Mark(Kind.PLAYS_ON), is_alone):
        watch.propose(watch.retired(others[1:]))
    for mark, more in ranked_endings(watch.game, watch.players, Ending.ALL_RETIRED).items():
        if watch.lacks(mark, False):
            watch.propose(watch.retired(others, _level(watch, more)))


def _ranking(watch: Watch) -> list[int]:
    return [watch.things.index(name) for name in ranking_of(watch.game)]


def _ranked(watch: Watch) -> Mark:
    table, ranking = watch.match.table, _ranking(watch)
    endings = ranked_endings(watch.game, watch.players, table.ending)
    if watch.players == 1:
        return next(iter(endings))
    left = (player.holdings for player in table.players if is_left(player))
    best, second, *_ = sorted(([held[of] for of in ranking] for held in left), reverse=True)
    lead = next((of for of, a, b in zip(ranking, best, second, strict=True) if a > b), None)
    return next(mark for mark, of in endings.items() if of == lead)


def _level(watch: Watch, more: int | None) -> Start:
    """Return a start after which all are level, but that the next seat has one `more`."""
    start, own = watch.start, watch.held(watch.start.seat)
    others = watch.others(start.seat)
    for seat in others:
        level = {of: own[of] + (seat == others[0] and of == more) for of in _ranking(watch)}
        start = watch.holding(seat, level, start=start)
    return start
