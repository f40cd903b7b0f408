"""Moving, and what happens along the way."""

from rulesc.engine.events import How, Moved, Note, Noted, Passed
from rulesc.engine.program import END, WALK, Ask, Instruction
from rulesc.engine.state import MOST_PASSES, Ending, Frame, Match, end, meet, push, tell
from rulesc.engine.transfers import pay_bonus
from rulesc.model.movement import NOWHERE, forward, steps_to, travel


def put(match: Match, seat: int, space: int, how: How, steps: int) -> None:
    player = match.state.players[seat]
    origin, player.space = player.space, space
    tell(match, Moved(seat, origin, space, how, steps))
    # A leg along paths goes step by step, and can end where it began.
    if player.is_waiting and (origin != space or (steps > 1 and match.program.has_paths)):
        player.is_waiting = False
        tell(match, Noted(seat, Note.FREED, 0))


def move(match: Match, frame: Frame, steps: int, route: int) -> bool:
    """Set a move going, and say whether the piece arrives straight away."""
    program, state, seat = match.program, match.state, frame.seat
    if program.has_paths and steps > 0:
        in_for, state.last_move = frame.in_for, state.last_move if frame.in_for else steps
        walker = push(state, WALK, frame.chains, frame.links)
        walker.seat, walker.in_for, walker.route = seat, in_for, route
        walker.place, walker.left = state.players[seat].space, steps
        return False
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


def walk(match: Match, frame: Frame, exit: int) -> bool:
    """Go on to the next `on_pass` or junction, and say whether the piece has now arrived.

    `exit` is the one that has just been picked. Without paths, the piece is already at the end.
    """
    program, state, routes = match.program, match.state, match.program.routes
    while frame.left:
        space = program.spaces[frame.place]
        if space.junction != END and exit == NOWHERE and not frame.in_for:
            if not frame.route:
                frame.at = space.junction
                return False
            exit = _shortest(match, frame, program.code[space.junction])
        steps = min(space.to_next, frame.left)
        frame.place = forward(routes, frame.place, steps).space if exit == NOWHERE else exit
        frame.left, exit = 0 if frame.place == routes.finish else frame.left - steps, NOWHERE
        if program.has_paths:
            put(match, frame.seat, frame.place, How.STEPPED, steps)
            state.steps += 1
        if frame.place == routes.start and routes.finish == NOWHERE:
            pay_bonus(match, frame.seat, 1)
            if state.asks == Ask.ENDED:
                return False
        passed, on_pass = frame.place, program.spaces[frame.place].on_pass
        if frame.left and on_pass != END and not frame.in_for:
            tell(match, Passed(frame.seat, passed))
            frame.at = WALK
            meet(match, program.spaces[passed].holder, on_pass, False, frame.links).passing = passed
            state.passes += 1
            if state.passes > MOST_PASSES:
                end(state, Ending.TOO_MANY_PASSES)
            return False
    return True


def _shortest(match: Match, frame: Frame, junction: Instruction) -> int:
    numbers, index = match.program.numbers, int(junction.first)
    while numbers[frame.route + numbers[index]] != frame.left - 1:
        index += 1
    return numbers[index]


def distance(match: Match, advance: Instruction, seat: int) -> int:
    """Along paths, an advance has two tables: the steps to its place, and at least one to there."""
    program, here, first = match.program, match.state.players[seat].space, advance.first
    if program.has_paths:
        steps = program.numbers[first + program.size + here]
    else:
        last = first + advance.count
        steps = steps_to(program.routes, here, program.numbers, first, last, advance.n)
    if not steps:
        put(match, seat, here, How.NO_PLACE, 0)
    return steps
