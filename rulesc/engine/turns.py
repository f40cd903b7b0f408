"""Turns, goes and rounds: the loop that plays from one question to the next."""

from rulesc.engine.chance import put_back
from rulesc.engine.effects import perform
from rulesc.engine.endings import rank, stop_if_all_wait
from rulesc.engine.program import END, Ask
from rulesc.engine.questions import has_answer
from rulesc.engine.state import MOST_GOES, MOST_STEPS, Event, Limit, Match, cut_off, push, tell


def answer(match: Match, n: int) -> None:
    """Take the answer to the open question, and play on until `match.asks` again.

    A turn that was cut off goes on from where it stopped.
    """
    asked = match.asks
    match.asks = Ask.NOTHING
    if asked == Ask.TURN:
        _begin_turn(match)
    is_answered = asked != Ask.TURN and asked != Ask.CUT_OFF
    while is_answered or _find_next(match):
        perform(match, n if is_answered else 0)
        is_answered = False


def _find_next(match: Match) -> bool:
    """Go on to an instruction that can run without an answer, or else to the next question."""
    while match.asks == Ask.NOTHING:
        if match.height == 0:
            _end_go(match)
            continue
        frame = match.stack[match.height - 1]
        if frame.at == END:
            match.height -= 1
            continue
        instruction = match.program.code[frame.at]
        match.at = frame.at
        match.steps += 1
        if instruction.begins_effect and not match.thrown:
            match.effects += 1
        if match.effects > MOST_STEPS:
            cut_off(match, Limit.STEPS)
        elif instruction.asks == Ask.NOTHING:
            return True
        elif instruction.is_even or has_answer(match):
            match.asks = instruction.asks
        elif instruction.runs_down:
            put_back(match, instruction)
            # The same draw comes round again.
            match.effects -= 1
        else:
            tell(match, Event.NO_ANSWER, match.seat, 0)
            frame.at = instruction.next
    return False


def _begin_turn(match: Match) -> None:
    player = match.players[match.seat]
    match.dice = match.doubles = match.last_move = 0
    match.again = match.goes = match.passes = match.steps = match.effects = 0
    if player.is_waiting:
        tell(match, Event.MISSED, match.seat, 0)
    elif player.skips:
        player.skips -= 1
        tell(match, Event.SKIPPED, match.seat, 0)
    else:
        _begin_go(match)


def _begin_go(match: Match) -> None:
    match.goes += 1
    match.origin = match.players[match.seat].space
    push(match, match.program.turn, True, 0)
    if match.goes > MOST_GOES:
        cut_off(match, Limit.GOES)


def _end_go(match: Match) -> None:
    if match.again:
        match.again -= 1
        tell(match, Event.AGAIN, match.seat, 0)
        _begin_go(match)
    else:
        _pass_turn(match)


def _pass_turn(match: Match) -> None:
    match.asks = Ask.TURN
    if match.program.has_waiting and not match.program.rounds:
        stop_if_all_wait(match)
    while match.asks == Ask.TURN:
        match.seat += 1
        if match.seat == match.program.players:
            match.seat = 0
            tell(match, Event.ROUND_OVER, 0, match.round)
            if match.round == match.program.rounds:
                rank(match)
                return
            match.round += 1
        if not match.players[match.seat].is_out:
            return
