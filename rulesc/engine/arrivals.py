"""Arriving, and pieces that meet."""

from typing import assert_never

from rulesc.engine.endings import win
from rulesc.engine.moves import put
from rulesc.engine.others import in_order
from rulesc.engine.program import END, Collision
from rulesc.engine.state import Event, Frame, Match, drop_turn, push, tell


def arrive(match: Match, frame: Frame) -> None:
    program, seat = match.program, frame.seat
    number = match.players[seat].space
    if number == program.finish:
        tell(match, Event.LANDED, seat, number)
        win(match, seat)
        return
    if not program.has_waiting and program.collision == Collision.SHARE:
        _land(match, frame, number, frame.chains)
        return
    collision = program.collision
    others, waiting = _others_on(match, number, seat)
    is_safe = number == program.start and collision != Collision.RETURN
    collides = collision != Collision.SHARE and others != 0 and not waiting and not is_safe
    ends_turn = collision == Collision.BOTH_TO_START or collision == Collision.RETURN
    _land(match, frame, number, frame.chains and not (collides and ends_turn))
    if waiting:
        _free(match, waiting)
    elif collides:
        _collide(match, others)


def _land(match: Match, frame: Frame, number: int, takes_effect: bool) -> None:
    """The space's effects run once the arrival is over."""
    if not takes_effect:
        tell(match, Event.STOPPED, frame.seat, number)
        return
    tell(match, Event.LANDED, frame.seat, number)
    space = match.program.spaces[number]
    if space.effects != END:
        push(match, space.effects, space.chains, frame.depth + 1)


def _others_on(match: Match, space: int, seat: int) -> tuple[int, int]:
    """Return the other seats whose pieces stand there, and those of them that wait, as bits."""
    others, waiting = 0, 0
    for other in range(match.program.players):
        player = match.players[other]
        if other != seat and player.space == space and not player.is_out:
            others |= 1 << other
            waiting |= int(player.is_waiting) << other
    return others, waiting


def swap(match: Match, partners: int) -> None:
    for step in range(1, match.program.players):
        if partners >> step & 1:
            other, here = in_order(match, step), match.players[match.seat].space
            _send(match, match.seat, match.players[other].space)
            _send(match, other, here)


def _free(match: Match, seats: int) -> None:
    for seat in range(match.program.players):
        if seats >> seat & 1:
            match.players[seat].is_waiting = False
            tell(match, Event.FREED, seat, 0)


def _collide(match: Match, others: int) -> None:
    match match.program.collision:
        case Collision.BUMP:
            _send_all(match, others, match.program.start)
        case Collision.BOTH_TO_START:
            _send_all(match, others | 1 << match.seat, match.program.start)
            drop_turn(match)
        case Collision.SWAP:
            _send_all(match, others, match.origin)
        case Collision.RETURN:
            _send(match, match.seat, match.origin)
            drop_turn(match)
        case Collision.SHARE:
            pass
        case _:
            assert_never(match.program.collision)


def _send_all(match: Match, seats: int, space: int) -> None:
    for seat in range(match.program.players):
        if seats >> seat & 1:
            _send(match, seat, space)


def _send(match: Match, seat: int, space: int) -> None:
    """A piece that is put somewhere does not arrive."""
    tell(match, Event.SENT, seat, space)
    put(match, seat, space)
