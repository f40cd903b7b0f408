"""Moving, and what happens along the way."""

from rulesc.engine.events import How, Moved, Note, Noted, Passed
from rulesc.engine.program import END, WALK, Ask, Instruction
from rulesc.engine.state import MOST_PASSES, Ending, Frame, Match, end, meet, push, tell
from rulesc.engine.transfers import pay_bonus
from rulesc.model.movement import forward, steps_to, travel


def put(match: Match, seat: int, space: int, how: How, steps: int) -> None:
    player = match.state.players[seat]
    origin, player.space = player.space, space
    tell(match, Moved(seat, origin, space, how, steps))
    if player.is_waiting and origin != space:
        player.is_waiting = False
        tell(match, Noted(seat, Note.FREED, 0))


def move(match: Match, frame: Frame, steps: int) -> bool:
    """Put the piece on its destination, and say whether it arrives there straight away."""
    program, state, seat = match.program, match.state, frame.seat
    origin, how = state.players[seat].space, How.STEPPED
    trip = travel(program.routes, origin, steps)
    if trip.stayed or trip.bounced:
        how = How.STAYED if trip.stayed else How.BOUNCED
    put(match, seat, trip.space, how, steps)
    if how == How.STAYED:
        return False
    if not frame.in_for:
        state.last_move = -steps if how == How.BOUNCED else steps
        if program.has_passing and trip.steps > 0:
            walker = push(state, WALK, frame.chains, frame.links)
            walker.place, walker.left = origin, trip.steps
            return False
    if trip.laps:
        pay_bonus(match, seat, trip.laps)
    return state.asks != Ask.ENDED


def walk(match: Match, frame: Frame) -> bool:
    """Go on along a path to the next `on_pass`, and say whether the piece has now arrived."""
    program, state = match.program, match.state
    while frame.left:
        steps = min(program.spaces[frame.place].to_next, frame.left)
        trip = forward(program.routes, frame.place, steps)
        frame.place, frame.left = trip.space, frame.left - steps
        if trip.laps:
            pay_bonus(match, frame.seat, trip.laps)
            if state.asks == Ask.ENDED:
                return False
        on_pass = program.spaces[frame.place].on_pass
        if frame.left and on_pass != END:
            tell(match, Passed(frame.seat, frame.place))
            frame.at = WALK
            meet(match, program.spaces[frame.place].holder, on_pass, False, frame.links)
            state.passes += 1
            if state.passes > MOST_PASSES:
                end(state, Ending.TOO_MANY_PASSES)
            return False
    return True


def distance(match: Match, advance: Instruction, seat: int) -> int:
    program, here, first = match.program, match.state.players[seat].space, advance.first
    steps = steps_to(program.routes, here, program.numbers, first, first + advance.count, advance.n)
    if not steps:
        put(match, seat, here, How.NO_PLACE, 0)
    return steps
