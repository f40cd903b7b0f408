"""Turns, goes and rounds: the loop that plays from one question to the next."""

from rulesc.engine.chance import put_back
from rulesc.engine.effects import perform
from rulesc.engine.endings import rank, stop_if_all_wait
from rulesc.engine.events import Began, Note, Noted, RoundEnded
from rulesc.engine.program import END, Ask
from rulesc.engine.questions import has_answer
from rulesc.engine.state import MOST_EFFECTS, MOST_GOES, Ending, Match, end, push, tell


def play_on(match: Match, answer: int) -> None:
    """Take the answer to the open question, and play on until the match asks again.

    A turn that was cut off goes on from where it stopped.
    """
    asked = match.state.asks
    match.state.asks = Ask.NOTHING
    if asked == Ask.TURN:
        _begin_turn(match)
    is_answered = asked != Ask.TURN and asked != Ask.ENDED
    while is_answered or _find_next(match):
        perform(match, answer if is_answered else 0)
        is_answered = False


def _find_next(match: Match) -> bool:
    """Go on to an instruction that can run without an answer, or else to the next question."""
    state = match.state
    while state.asks == Ask.NOTHING:
        if state.height == 0:
            _end_go(match)
            continue
        frame = state.stack[state.height - 1]
        if frame.at == END:
            state.height -= 1
            continue
        instruction = match.program.code[frame.at]
        state.at = frame.at
        state.steps += 1
        if instruction.begins_effect and not state.thrown:
            state.effects += 1
            if state.effects > MOST_EFFECTS:
                end(state, Ending.TOO_MANY_EFFECTS)
                return False
            tell(match, Began(frame.seat))
        if instruction.asks == Ask.NOTHING:
            return True
        if instruction.is_even or has_answer(match):
            state.asks = instruction.asks
        elif instruction.runs_down:
            put_back(match, instruction)
            state.asks, state.steps = instruction.asks, state.steps + 1
        else:
            if instruction.asks != Ask.PLACE:
                tell(match, Noted(state.seat, Note.NO_ANSWER, 0))
            frame.at = instruction.next
    return False


def _begin_turn(match: Match) -> None:
    state = match.state
    player = state.players[state.seat]
    state.dice = state.doubles = state.last_move = 0
    state.again = state.goes = state.passes = state.steps = state.effects = 0
    if player.is_waiting:
        tell(match, Noted(state.seat, Note.MISSED, 0))
    elif player.skips:
        player.skips -= 1
        tell(match, Noted(state.seat, Note.SKIPPED, 0))
    else:
        _begin_go(match)


def _begin_go(match: Match) -> None:
    state = match.state
    state.goes += 1
    state.origin = state.players[state.seat].space
    push(state, match.program.turn, True, 0)
    if state.goes > MOST_GOES:
        end(state, Ending.TOO_MANY_GOES)


def _end_go(match: Match) -> None:
    if match.state.again:
        match.state.again -= 1
        tell(match, Noted(match.state.seat, Note.GOES_AGAIN, 0))
        _begin_go(match)
    else:
        _pass_turn(match)


def _pass_turn(match: Match) -> None:
    program, state = match.program, match.state
    state.asks = Ask.TURN
    if program.has_waiting and not program.rounds and not state.is_round_end:
        stop_if_all_wait(match)
    while state.asks == Ask.TURN:
        state.seat = program.players if state.is_round_end else state.seat + 1
        if state.seat == program.players:
            state.seat, state.is_round_end = 0, program.round_end != END and not state.is_round_end
            if state.is_round_end:
                _begin_round_end(match)
                return
            tell(match, RoundEnded(state.round))
            if state.round == program.rounds:
                rank(match, Ending.ROUNDS)
                return
            state.round += 1
        if not state.players[state.seat].is_out:
            return


def _begin_round_end(match: Match) -> None:
    state = match.state
    while state.players[state.seat].is_out:
        state.seat += 1
    state.asks, state.dice, state.doubles = Ask.NOTHING, 0, 0
    tell(match, Noted(state.seat, Note.ROUND_END, 0))
    push(state, match.program.round_end, False, 0)
