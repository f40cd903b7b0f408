"""Moving and arriving."""

from rulesc.engine.coins import pay_bonus
from rulesc.engine.endings import win
from rulesc.engine.geometry import NO_FINISH, NOWHERE, destination
from rulesc.engine.program import Collision
from rulesc.engine.state import Event, Frame, Match, drop_turn, push, tell


def move(match: Match, frame: Frame, steps: int) -> None:
    program, seat = match.program, match.seat
    origin = match.players[seat].space
    space = destination(program.size, program.finish, program.overshoot, origin, steps)
    if space == NOWHERE:
        if steps:
            tell(match, Event.STAYED, seat, steps)
        return
    if program.finish == NO_FINISH and origin + steps > program.size:
        pay_bonus(match, seat, (origin - 1 + steps) // program.size)
    arrive(match, frame, space)


def arrive(match: Match, frame: Frame, space: int) -> None:
    program, seat = match.program, match.seat
    match.players[seat].space = space
    if space == program.finish:
        tell(match, Event.LANDED, seat, space)
        win(match, seat)
        return
    collides = program.collision != Collision.SHARE and _meets_another(match, seat, space)
    is_sent_back = collides and program.collision == Collision.BOTH_TO_START
    if frame.chains and not is_sent_back:
        tell(match, Event.LANDED, seat, space)
        push(match, program.spaces[space], program.chain, frame.depth + 1)
    else:
        tell(match, Event.STOPPED, seat, space)
    if collides:
        _collide(match, seat, space)


def _meets_another(match: Match, seat: int, space: int) -> bool:
    if space != match.program.start:
        for other in range(match.program.players):
            if other != seat and _stands_on(match, other, space):
                return True
    return False


def _stands_on(match: Match, seat: int, space: int) -> bool:
    return match.players[seat].space == space and not match.players[seat].is_out


def _collide(match: Match, seat: int, space: int) -> None:
    program = match.program
    for other in range(program.players):
        if other != seat and _stands_on(match, other, space):
            _send(match, other, program.start)
    if program.collision == Collision.BOTH_TO_START:
        _send(match, seat, program.start)
        drop_turn(match)


def _send(match: Match, seat: int, space: int) -> None:
    """A piece that a collision moves does not arrive."""
    match.players[seat].space = space
    tell(match, Event.SENT, seat, space)
