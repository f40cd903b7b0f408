"""Plays games. Like the engine, this runs both plain and compiled.

A random number depends on the game, the turn, and how many such questions that turn has had, and
on nothing else. So where two versions of the rules part ways, their dice are soon in step again.
"""

from enum import IntEnum
from typing import Any

import numpy as np

from rulesc.analysis.arrays import Array
from rulesc.analysis.simulation.following import Script, is_in_step, logged_answer, open_script
from rulesc.analysis.simulation.ledger import STREAMS, Ledger, close_game, note_decision, open_game
from rulesc.analysis.simulation.luck import drawn, fraction
from rulesc.analysis.simulation.minds import (
    MOST_DECISIONS,
    Mind,
    begin_thought,
    learn,
    reward,
    think,
)
from rulesc.engine.endings import is_left
from rulesc.engine.program import Ask, is_decision
from rulesc.engine.questions import answers, total_weight, weight
from rulesc.engine.state import MOST_PLAYERS, Ending, Match, restart
from rulesc.engine.turns import play_on

TURNS, CUT, STALLED, BROKE, MARGIN, COMEBACK, LEADER, CHANGES, TIE, GOAL = range(10)
FOLLOWER, MEETINGS, WINS = range(10, 13)
"""The columns of the table of games. From `WINS`: one for each seat, then each seat's holdings."""

_STEPS_PER_TRIAL = 8


class Cut(IntEnum):
    """Why a game was cut off. The engine's own limits are an `Ending`."""

    TURNS = -1
    BUDGET = -2
    LOG = -3
    """The log that it follows breaks the rules."""


def play_games(
    records: Any, key: np.uint64, first: int, table: Array, work: int, stop: Array, script: Script
) -> int:
    """Fill the table's rows with the games from number `first`, until `work` steps are done.

    `records` holds a program, a `Mind`, and two pairs of a state and a `Ledger`, each alone in a
    list. The second pair is for looking ahead. Return how many games were played. Another thread
    may set `stop[0]`, and then nothing counts. If the script has matches, its answers are given,
    and what is noted of a decision is what good players would have done, if there are any.
    """
    program, mind, state, ledger = records[0][0], records[1][0], records[2][0], records[3][0]
    match, trial = Match(program, state, ledger), Match(program, records[4][0], records[5][0])
    is_logged = len(script.ends) > 0
    for row in range(len(table)):
        game_key = drawn(key, (first + row) // ledger.repeats)
        restart(program, state)
        muted, muted_turn = open_game(ledger, program.players, first + row, game_key)
        steps = mind.decided = 0
        if is_logged:
            open_script(ledger, script, row)
        # Most games are played nearly in earnest, and a few wildly.
        luck = fraction(drawn(game_key, 0))
        blur = mind.blur * luck * luck
        # Numba compiles the engine again for each function above it, so this loop stands here.
        is_thinking = False
        while state.asks != Ask.ENDED:
            # For a plain 0, Numba would compile the engine twice.
            pick = int(is_thinking)
            if state.asks == Ask.TURN:
                is_astray = is_logged and not is_in_step(match, ledger, script, row)
                is_over = ledger.turns == ledger.most_turns or steps > work or muted_turn < 0
                if is_astray or is_over or stop[0]:
                    break
                ledger.turns, steps = ledger.turns + 1, steps + 1 + state.steps
                state.muted = muted if ledger.turns == muted_turn else 0
                for stream in range(STREAMS):
                    ledger.asked[stream] = 0
            else:
                if not is_thinking:
                    bits = _random(match, ledger, game_key)
                    pick = _pick(match, ledger, bits)
                    if _is_to_decide(match, ledger, mind):
                        is_thinking = True
                        begin_thought(mind, blur, bits)
                if is_thinking:
                    is_other = state.seat != ledger.follower and not mind.blur
                    pick = think(match, trial, mind, mind.networks[int(is_other)])
                    if pick < 0:
                        is_thinking, pick = False, mind.thought.pick
                        note_decision(ledger, match, pick)
                        steps += _STEPS_PER_TRIAL * answers(match) + trial.state.steps - state.steps
                if is_logged and not is_thinking:
                    pick = logged_answer(match, ledger, script)
                    if pick < 0:
                        break
                    if not mind.is_good[0] and _is_decision(match, ledger):
                        note_decision(ledger, match, pick)
            play_on(trial if is_thinking else match, pick)
        if mind.rate:
            learn(match, mind)
            steps += 2 * _STEPS_PER_TRIAL * mind.decided
        _score(match, ledger, table[row])
        if is_logged and not (state.asks == Ask.ENDED and is_in_step(match, ledger, script, row)):
            table[row, CUT] = Cut.LOG.value
        table[row, FOLLOWER] = reward(match, mind, ledger.follower)
        close_game(ledger)
        ledger.work += steps + state.steps + ledger.upkeep
        if ledger.work > work or stop[0]:
            return row + 1
    return len(table)


def _random(match: Match, ledger: Ledger, game_key: np.uint64) -> np.uint64:
    state = match.state
    turn, asked = state.round * MOST_PLAYERS + state.seat, ledger.asked[state.asks]
    ledger.asked[state.asks] = asked + 1
    # Later kinds of question stand apart, so that earlier games keep their luck.
    later, kind = divmod(int(state.asks), 8)
    apart = later + 2 * state.is_round_end << 60
    return drawn(game_key, apart + (turn * 8 + kind << 24) + asked)


def _pick(match: Match, ledger: Ledger, bits: np.uint64) -> int:
    if match.program.code[match.state.at].is_even:
        ledger.used_chance |= answers(match) > 1
        return int(np.int64(bits >> np.uint64(24)) * answers(match) >> 40)
    if _is_taken(match, ledger):
        return _wanted(match, ledger)
    total = total_weight(match)
    left, pick = int(fraction(bits) * total), 0
    while left >= weight(match, pick):
        left, pick = left - weight(match, pick), pick + 1
    ledger.used_chance |= weight(match, pick) < total
    ledger.work += answers(match) // 8
    return pick


def _wanted(match: Match, ledger: Ledger) -> int:
    takes = ledger.follower_takes if match.state.seat == ledger.follower else ledger.others_take
    return takes[match.state.at]


def _is_taken(match: Match, ledger: Ledger) -> bool:
    wanted = _wanted(match, ledger)
    return wanted >= 0 and weight(match, wanted) > 0


def _is_to_decide(match: Match, ledger: Ledger, mind: Mind) -> bool:
    is_good = mind.is_good[int(match.state.seat != ledger.follower)] == 1
    return _is_decision(match, ledger) and is_good and mind.decided < MOST_DECISIONS


def _is_decision(match: Match, ledger: Ledger) -> bool:
    return (
        is_decision(match.state.asks) and not _is_taken(match, ledger) and total_weight(match) > 1
    )


def _score(match: Match, ledger: Ledger, row: Array) -> None:
    """A tie splits the win."""
    state, players, kinds = match.state, match.program.players, match.program.kinds
    row[TURNS] = ledger.turns
    row[CUT] = state.ending if state.ending >= Ending.TOO_MANY_GOES.value else 0
    if state.asks == Ask.TURN:
        row[CUT] = Cut.TURNS.value if ledger.turns == ledger.most_turns else Cut.BUDGET.value
    winners, broke = 0, 0
    for seat in range(players):
        winners += state.players[seat].has_won
        broke += ledger.broke >> seat & 1
        for of in range(kinds):
            row[WINS + players * (1 + of) + seat] = state.players[seat].holdings[of]
    for seat in range(players):
        row[WINS + seat] = 1 / winners if state.players[seat].has_won else 0
    row[STALLED], row[GOAL] = state.ending == Ending.ALL_WAITING, state.ending == Ending.GOAL
    row[BROKE], row[TIE], row[MARGIN] = broke / players, winners > 1, _winners_lead(match)
    row[COMEBACK] = _mean_win(row, players, ledger.last_at_half)
    row[LEADER] = _mean_win(row, players, ledger.first_at_half)
    row[CHANGES], row[MEETINGS] = ledger.lead_changes, ledger.meetings


def _mean_win(row: Array, players: int, seats: int) -> float:
    count, won = 0, 0.0
    for seat in range(players):
        if seats >> seat & 1:
            count, won = count + 1, won + row[WINS + seat]
    return won / max(1, count)


def _winners_lead(match: Match) -> int:
    """Return how many more of the deciding thing the winner holds than any other who is in."""
    won, rest, of = -1, 0, match.program.decisive
    for seat in range(match.program.players):
        player = match.state.players[seat]
        if player.has_won and won < 0:
            won = player.holdings[of]
        elif is_left(player):
            rest = max(rest, player.holdings[of])
    return max(0, won - rest)
