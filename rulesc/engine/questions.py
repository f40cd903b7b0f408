"""The open question. Its answers are numbered from 0: faces, cards and options, as listed."""

from rulesc.engine.program import Ask
from rulesc.engine.state import Match


def answers(match: Match) -> int:
    return match.program.code[match.at].count


def weight(match: Match, answer: int) -> int:
    """Return an answer's share of the chances. An option has 1 if it is open, and otherwise 0."""
    instruction = match.program.code[match.at]
    entry = match.program.entries[instruction.first + answer]
    if instruction.asks == Ask.OPTION:
        return 1 if entry.value <= match.players[match.seat].coins else 0
    return entry.weight


def total_weight(match: Match) -> int:
    total = 0
    for answer in range(answers(match)):
        total += weight(match, answer)
    return total
