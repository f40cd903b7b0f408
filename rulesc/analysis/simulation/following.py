"""Follows a logged match through the simulation's loop. This runs both plain and compiled."""

from typing import Any, NamedTuple

from rulesc.analysis.simulation.ledger import Ledger
from rulesc.engine.program import Ask
from rulesc.engine.questions import answers, total_weight, weight
from rulesc.engine.state import Match
from rulesc.model.things import SHIELDS

SEAT, ROUND, POT, INPUTS, BOARD, PLAYERS = range(6)
"""The columns of a turn. `INPUTS` is where its inputs end, `BOARD` a checksum of the lots,
the markers and who has retired, and from `PLAYERS` each has its own.
"""
PLAYER_KEYS = ("space", "coins", "shields", "skips", "waiting", "out")
SEEN, EXPECTED, VARIANCE = range(3)


class Script(NamedTuple):
    """Some logged matches, as arrays. Every answer that a game can have is numbered as a cell."""

    ends: Any
    """For each match, where its turns end."""
    turns: Any
    inputs: Any
    """Each is a cell, and a checksum of the open answers, or 0 if the log leaves them out."""
    cells: Any
    """For each instruction, the cell of its first answer."""
    chances: Any
    """For each cell of chance: how often it came, how often it should have, and the variance."""


def open_script(ledger: Ledger, script: Script, row: int) -> None:
    ledger.next_turn = script.ends[row - 1] if row else 0
    ledger.next_input = int(script.turns[ledger.next_turn - 1, INPUTS]) if ledger.next_turn else 0


def logged_answer(match: Match, ledger: Ledger, script: Script) -> int:
    """Return -1 if the log has no open answer to this question."""
    if ledger.next_input == script.turns[ledger.next_turn - 1, INPUTS]:
        return -1
    first, checksum = script.cells[match.state.at], 0
    given, of = script.inputs[ledger.next_input, 0] - first, script.inputs[ledger.next_input, 1]
    ledger.next_input += 1
    if match.state.asks == Ask.EXIT:
        return _logged_exit(match, given, of)
    if given < 0 or given >= answers(match) or not weight(match, given):
        return -1
    total = total_weight(match)
    script.chances[first + given, SEEN] += 1
    for answer in range(answers(match)):
        share = weight(match, answer) / total
        checksum += (answer + 1) ** 2 if share else 0
        script.chances[first + answer, EXPECTED] += share
        script.chances[first + answer, VARIANCE] += share * (1 - share)
    return given if of == 0 or of == checksum else -1


def _logged_exit(match: Match, space: int, of: int) -> int:
    """A log names an exit by its space."""
    given, checksum, first = -1, 0, match.program.code[match.state.at].first
    for answer in range(answers(match)):
        checksum += (match.program.numbers[first + answer] + 1) ** 2
        given = answer if match.program.numbers[first + answer] == space else given
    return given if of == 0 or of == checksum else -1


def is_in_step(match: Match, ledger: Ledger, script: Script, row: int) -> bool:
    """Between turns, or at the end: say whether the log agrees, and go on to its next turn."""
    if ledger.turns and not _is_as_logged(match, ledger, script.turns[ledger.next_turn - 1]):
        return False
    is_last = ledger.next_turn == script.ends[row]
    if is_last or match.state.asks == Ask.ENDED:
        return is_last and match.state.asks == Ask.ENDED
    turn = script.turns[ledger.next_turn]
    ledger.next_turn += 1
    return bool(turn[SEAT] == match.state.seat and turn[ROUND] == match.state.round)


def _is_as_logged(match: Match, ledger: Ledger, turn: Any) -> bool:
    program, at = match.program, PLAYERS
    same = turn[INPUTS] == ledger.next_input and turn[POT] == match.state.pot
    for seat in range(program.players):
        player = match.state.players[seat]
        same &= turn[at] == (-1 if player.is_out else player.space)
        same &= turn[at + 1] == player.holdings[0] and turn[at + 2] == player.holdings[SHIELDS]
        same &= turn[at + 3] == player.skips and turn[at + 4] == player.is_waiting
        same &= turn[at + 5] == (player.is_out and not player.is_retired)
        at += 6
    for seat in range(program.players):
        for of in range(SHIELDS + 1, program.kinds - (program.lots > 0)):
            same &= turn[at] == match.state.players[seat].holdings[of]
            at += 1
    board = 0
    for space in range(program.lots):
        if match.state.owners[space] >= 0 or match.state.levels[space]:
            board += lot_checksum(
                space, max(-1, match.state.owners[space]), match.state.levels[space]
            )
    for marker in range(program.marks):
        board += lot_checksum(program.size + marker, -1, match.state.markers[marker])
    for seat in range(program.players):
        board += match.state.players[seat].is_retired << seat
    return bool(same and turn[BOARD] == board)


def lot_checksum(space: int, owner: int, level: int) -> int:
    return (space + 7) ** 2 * (17 * (level % 99_991) + owner + 2)
