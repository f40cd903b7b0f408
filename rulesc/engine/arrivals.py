"""Arriving, and pieces that meet."""

from typing import assert_never

from rulesc.engine.endings import go_out, win
from rulesc.engine.events import Arrived, How, Ignored, Note, Noted
from rulesc.engine.moves import put
from rulesc.engine.program import END
from rulesc.engine.state import NOBODY, Ending, Frame, Match, drop_turn, meet, tell
from rulesc.model.play import Collision


def arrive(match: Match, frame: Frame) -> None:
    program, seat = match.program, frame.seat
    number = match.state.players[seat].space
    if number == program.routes.finish:
        tell(match, Arrived(seat, number, Ignored.NO))
        if program.retires_at_finish:
            go_out(match, seat, True)
        else:
            win(match.state, seat, Ending.FINISH)
        return
    ignored = Ignored.NO if frame.chains else Ignored.IN_FOR if frame.in_for else Ignored.UNCHAINED
    may_meet = program.has_waiting or program.collision != Collision.SHARE
    if may_meet and _meeting_ends_turn(match, seat, number):
        drop_turn(match.state)
        ignored = Ignored.COLLISION
    tell(match, Arrived(seat, number, ignored))
    space = program.spaces[number]
    if ignored == Ignored.NO and space.effects != END:
        meet(match, space.holder, space.effects, space.chains, frame.links + 1)


def swap(match: Match, seat: int, other: int) -> None:
    if other != NOBODY:
        here = match.state.players[seat].space
        put(match, seat, match.state.players[other].space, How.SWAPPED, 0)
        put(match, other, here, How.SWAPPED, 0)


def _meeting_ends_turn(match: Match, seat: int, space: int) -> bool:
    """Free those who wait on the space, or else collide with those who stand there."""
    met, has_freed = 0, False
    for other in range(match.program.players):
        player = match.state.players[other]
        if other != seat and player.space == space and not player.is_out:
            met |= 1 << other
            if player.is_waiting:
                player.is_waiting, has_freed = False, True
                tell(match, Noted(other, Note.FREED, 0))
    collision, start = match.program.collision, match.program.routes.start
    if has_freed or not met or (space == start and collision != Collision.RETURN):
        return False
    match collision:
        case Collision.SHARE:
            return False
        case Collision.BUMP:
            sent, to = met, start
        case Collision.BOTH_TO_START:
            sent, to = met | 1 << seat, start
        case Collision.SWAP:
            sent, to = met, match.state.origin
        case Collision.RETURN:
            sent, to = 1 << seat, match.state.origin
        case _:
            assert_never(collision)
    for each in range(match.program.players):
        if sent >> each & 1:
            put(match, each, to, How.COLLIDED, 0)
    return sent >> seat & 1 == 1
