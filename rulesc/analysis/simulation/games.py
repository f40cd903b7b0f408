"""Plays games with random answers. Like the engine, this runs both plain and compiled.

A random number depends on the game, the turn, and how many such questions that turn has had, and
on nothing else. So where two versions of the rules part ways, their dice are soon in step again.
"""

from enum import IntEnum
from typing import Any

import numpy as np

from rulesc.analysis.arrays import Array
from rulesc.analysis.simulation.ledger import STREAMS, Ledger, close_game, mean_held
from rulesc.analysis.simulation.standings import winners_lead
from rulesc.engine.program import Ask
from rulesc.engine.questions import answers, total_weight, weight
from rulesc.engine.state import MOST_PLAYERS, Match, restart
from rulesc.engine.turns import answer

MOST_TURNS = 100_000
TURNS, CUT, STALLED, BROKE, MARGIN, COMEBACK, FOLLOWER, WINS = range(8)
"""The columns of the table of games. From `WINS`: one for each seat, then for each thing held."""

_GOLDEN, _FIRST, _SECOND = map(
    np.uint64, (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB)
)


class Cut(IntEnum):
    """Why a game was cut off. The engine's own limits are numbered from 1."""

    TURNS = -1
    BUDGET = -2


def play_games(
    matches: Any, key: np.uint64, first: int, table: Array, work: int, stop: Array
) -> int:
    """Fill the table's rows with the games from number `first`, until `work` steps are done.

    `matches` holds the one match, with a `Ledger` as its witness. Return how many games were
    played. Another thread may set `stop[0]`, and then nothing counts.
    """
    match, ledger = matches[0], matches[0].witness
    for row in range(len(table)):
        game_key = mix(key + _GOLDEN * np.uint64(first + row))
        restart(match)
        ledger.follower, ledger.last_at_half = (first + row) % match.program.players, 0
        turns, steps = 0, 0
        # Numba compiles the engine again for each function above it, so this loop stands here.
        while match.asks != Ask.OVER and match.asks != Ask.CUT_OFF:
            pick = 0
            if match.asks != Ask.TURN:
                pick = _pick(match, ledger, _random(match, ledger, game_key))
            elif turns == ledger.most_turns or steps > work or stop[0]:
                break
            else:
                turns, steps = turns + 1, steps + 1 + match.steps
                for stream in range(STREAMS):
                    ledger.asked[stream] = 0
            answer(match, pick)
        _score(match, ledger, turns, table[row])
        close_game(ledger)
        ledger.work += steps + match.steps + ledger.rows // 16
        if ledger.work > work or stop[0]:
            return row + 1
    return len(table)


def mix(bits: np.uint64) -> np.uint64:
    """SplitMix64's finaliser: numbers that differ at all come out unrelated."""
    bits = (bits ^ (bits >> np.uint64(30))) * _FIRST
    bits = (bits ^ (bits >> np.uint64(27))) * _SECOND
    return bits ^ (bits >> np.uint64(31))


def _random(match: Match, ledger: Ledger, game_key: np.uint64) -> np.uint64:
    turn, asked = match.round * MOST_PLAYERS + match.seat, ledger.asked[match.asks]
    ledger.asked[match.asks] = asked + 1
    return mix(game_key + _GOLDEN * np.uint64((turn * STREAMS + match.asks << 24) + asked))


def _pick(match: Match, ledger: Ledger, bits: np.uint64) -> int:
    if match.program.code[match.at].is_even:
        ledger.used_chance |= answers(match) > 1
        return int(np.int64(bits >> np.uint64(24)) * answers(match) >> 40)
    wanted = ledger.takes[match.at]
    if (
        wanted >= 0
        and (match.seat == ledger.follower or not ledger.is_alone)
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
    row[TURNS], row[CUT] = turns, match.limit
    if match.asks == Ask.TURN:
        row[CUT] = Cut.TURNS.value if turns == ledger.most_turns else Cut.BUDGET.value
    players, winners, broke = match.program.players, 0, 0
    for seat in range(players):
        winners += match.players[seat].has_won
        broke += ledger.broke[seat]
        ledger.broke[seat] = 0
    row[STALLED], row[BROKE] = ledger.stalled, broke / players
    ledger.stalled = False
    for of in range(match.program.kinds):
        row[WINS + players + of] = mean_held(match, of)
    last, came_back = 0, 0.0
    for seat in range(players):
        row[WINS + seat] = 1 / winners if match.players[seat].has_won else 0
        if ledger.last_at_half >> seat & 1:
            last, came_back = last + 1, came_back + row[WINS + seat]
    row[MARGIN], row[COMEBACK] = winners_lead(match, ledger.decisive), came_back / max(1, last)
    row[FOLLOWER] = row[WINS + ledger.follower]
