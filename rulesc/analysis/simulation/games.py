"""Plays games with random answers. Like the engine, this runs both plain and compiled.

A random number depends on the game, the turn, and how many such questions that turn has had, and
on nothing else. So where two versions of the rules part ways, their dice are soon in step again.
"""

from enum import IntEnum
from typing import Any

import numpy as np

from rulesc.analysis.arrays import Array
from rulesc.analysis.simulation.ledger import STREAMS, Ledger, close_game, mean_held
from rulesc.engine.program import Ask
from rulesc.engine.questions import answers, total_weight, weight
from rulesc.engine.state import MOST_PLAYERS, Ending, Match, restart
from rulesc.engine.turns import play_on

MOST_TURNS = 100_000
TURNS, CUT, STALLED, BROKE, MARGIN, COMEBACK, FOLLOWER, WINS = range(8)
"""The columns of the table of games. From `WINS`: one for each seat, then for each thing held."""

_GOLDEN, _FIRST, _SECOND = map(
    np.uint64, (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB)
)


class Cut(IntEnum):
    """Why a game was cut off. The engine's own limits are an `Ending`."""

    TURNS = -1
    BUDGET = -2


def play_games(
    records: Any, key: np.uint64, first: int, table: Array, work: int, stop: Array
) -> int:
    """Fill the table's rows with the games from number `first`, until `work` steps are done.

    `records` holds a program, a state and a `Ledger`, each alone in a list. Return how many
    games were played. Another thread may set `stop[0]`, and then nothing counts.
    """
    program, state, ledger = records[0][0], records[1][0], records[2][0]
    match = Match(program, state, ledger)
    for row in range(len(table)):
        game_key = mix(key + _GOLDEN * np.uint64(first + row))
        restart(program, state)
        ledger.follower, ledger.last_at_half = (first + row) % match.program.players, 0
        turns, steps = 0, 0
        # Numba compiles the engine again for each function above it, so this loop stands here.
        while state.asks != Ask.ENDED:
            pick = 0
            if state.asks != Ask.TURN:
                pick = _pick(match, ledger, _random(match, ledger, game_key))
            elif turns == ledger.most_turns or steps > work or stop[0]:
                break
            else:
                turns, steps = turns + 1, steps + 1 + state.steps
                for stream in range(STREAMS):
                    ledger.asked[stream] = 0
            play_on(match, pick)
        _score(match, ledger, turns, table[row])
        close_game(ledger)
        ledger.work += steps + state.steps + ledger.rows // 16
        if ledger.work > work or stop[0]:
            return row + 1
    return len(table)


def mix(bits: np.uint64) -> np.uint64:
    """SplitMix64's finaliser: numbers that differ at all come out unrelated."""
    bits = (bits ^ (bits >> np.uint64(30))) * _FIRST
    bits = (bits ^ (bits >> np.uint64(27))) * _SECOND
    return bits ^ (bits >> np.uint64(31))


def _random(match: Match, ledger: Ledger, game_key: np.uint64) -> np.uint64:
    turn, asked = (
        match.state.round * MOST_PLAYERS + match.state.seat,
        ledger.asked[match.state.asks],
    )
    ledger.asked[match.state.asks] = asked + 1
    return mix(game_key + _GOLDEN * np.uint64((turn * STREAMS + match.state.asks << 24) + asked))


def _pick(match: Match, ledger: Ledger, bits: np.uint64) -> int:
    if match.program.code[match.state.at].is_even:
        ledger.used_chance |= answers(match) > 1
        return int(np.int64(bits >> np.uint64(24)) * answers(match) >> 40)
    wanted = ledger.takes[match.state.at]
    if (
        wanted >= 0
        and (match.state.seat == ledger.follower or not ledger.is_alone)
        and weight(match, wanted)
    ):
        return wanted
    total = total_weight(match)
    left, pick = int(np.int64(bits >> np.uint64(11)) * 2.0**-53 * total), 0
    while left >= weight(match, pick):
        left, pick = left - weight(match, pick), pick + 1
    ledger.used_chance |= weight(match, pick) < total
    ledger.work += answers(match) // 8
    return pick


def _score(match: Match, ledger: Ledger, turns: int, row: Array) -> None:
    """A tie splits the win."""
    ending = match.state.ending
    row[TURNS], row[CUT] = turns, ending if ending >= Ending.TOO_MANY_GOES.value else 0
    if match.state.asks == Ask.TURN:
        row[CUT] = Cut.TURNS.value if turns == ledger.most_turns else Cut.BUDGET.value
    players, winners, broke = match.program.players, 0, 0
    for seat in range(players):
        winners += match.state.players[seat].has_won
        broke += ledger.broke[seat]
        ledger.broke[seat] = 0
    row[STALLED], row[BROKE] = ending == Ending.ALL_WAITING, broke / players
    for of in range(match.program.kinds):
        row[WINS + players + of] = mean_held(match, of)
    last, came_back = 0, 0.0
    for seat in range(players):
        row[WINS + seat] = 1 / winners if match.state.players[seat].has_won else 0
        if ledger.last_at_half >> seat & 1:
            last, came_back = last + 1, came_back + row[WINS + seat]
    row[MARGIN], row[COMEBACK] = _winners_lead(match, ledger.decisive), came_back / max(1, last)
    row[FOLLOWER] = row[WINS + ledger.follower]


def _winners_lead(match: Match, of: int) -> int:
    """Return how many more of a thing the winner holds than any other who is still in."""
    won, rest = -1, 0
    for seat in range(match.program.players):
        player = match.state.players[seat]
        if player.has_won and won < 0:
            won = player.holdings[of]
        elif not player.is_out:
            rest = max(rest, player.holdings[of])
    return max(0, won - rest)
