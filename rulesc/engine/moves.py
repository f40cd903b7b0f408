"""Moving, and what happens along the way."""

from rulesc.engine.coins import pay_bonus
from rulesc.engine.geometry import NO_FINISH, NOWHERE, Overshoot, destination
from rulesc.engine.program import END, WALK, Ask, Instruction
from rulesc.engine.state import MOST_PASSES, Event, Frame, Limit, Match, cut_off, push, tell


def put(match: Match, seat: int, space: int) -> None:
    player = match.players[seat]
    if player.is_waiting and player.space != space:
        player.is_waiting = False
        tell(match, Event.FREED, seat, 0)
    player.space = space


def move(match: Match, frame: Frame, steps: int) -> bool:
    """Put the piece on its destination, and say whether it arrives there straight away."""
    program, seat = match.program, frame.seat
    origin, is_ring = match.players[seat].space, program.finish == NO_FINISH
    space = destination(program.size, program.finish, program.overshoot, origin, steps)
    if space == NOWHERE:
        tell(match, Event.STAYED, seat, steps)
        return False
    tell(match, Event.MOVES, seat, steps)
    put(match, seat, space)
    if not frame.in_for:
        bounces = program.overshoot == Overshoot.BOUNCE and origin + steps > program.finish
        match.last_move = -steps if bounces and not is_ring else steps
        path = steps if is_ring else space - origin
        if program.has_passing and path > 0:
            walker = push(match, WALK, frame.chains, frame.depth)
            walker.place, walker.left = origin, path
            return False
    if is_ring and origin + steps > program.size:
        pay_bonus(match, seat, (origin - 1 + steps) // program.size)
    return match.asks != Ask.OVER


def walk(match: Match, frame: Frame) -> bool:
    """Go on along a path to the next `on_pass`, and say whether the piece has now arrived."""
    program, seat = match.program, frame.seat
    while frame.left:
        steps = min(program.spaces[frame.place].to_next, frame.left)
        frame.place, frame.left = frame.place + steps, frame.left - steps
        if program.finish == NO_FINISH and frame.place > program.size:
            frame.place = program.start
            pay_bonus(match, seat, 1)
            if match.asks == Ask.OVER:
                return False
        on_pass = program.spaces[frame.place].on_pass
        if frame.left and on_pass != END:
            tell(match, Event.PASSED, seat, frame.place)
            frame.at = WALK
            push(match, on_pass, False, frame.depth)
            match.passes += 1
            if match.passes > MOST_PASSES:
                cut_off(match, Limit.PASSES)
            return False
    return True


def steps_to(match: Match, places: Instruction, origin: int) -> int:
    """Return how far it is to the `n`th of some places ahead, or 0 if there is none."""
    entries, behind = match.program.entries, 0
    while behind < places.count and entries[places.first + behind].value <= origin:
        behind += 1
    wanted = behind + places.n - 1
    if match.program.finish == NO_FINISH and places.count:
        laps, index = wanted // places.count, wanted % places.count
        return entries[places.first + index].value + laps * match.program.size - origin
    if behind == places.count:
        return 0
    return entries[places.first + min(wanted, places.count - 1)].value - origin
