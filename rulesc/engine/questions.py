"""The open question. Its answers count from 0: seats, or places in the list that rules give."""

from rulesc.engine.amounts import multiplied
from rulesc.engine.program import Ask, Entry
from rulesc.engine.state import Match


def answers(match: Match) -> int:
    return match.program.code[match.state.at].count


def weight(match: Match, answer: int) -> int:
    """Return an answer's share of the chances. What a player may pick has 1, and the rest 0."""
    instruction = match.program.code[match.state.at]
    if instruction.asks == Ask.FACE or instruction.asks == Ask.EXIT:
        return 1
    if instruction.asks == Ask.SPOT:
        space = match.program.numbers[instruction.first + answer]
        return 0 if space == match.state.markers[instruction.of] else 1
    if instruction.asks == Ask.PLACE:
        is_placed = instruction.number > 0 and match.state.placed >> answer & 1 == 1
        return 0 if is_placed or match.state.players[answer].is_out else 1
    if instruction.asks == Ask.PLAYER:
        return 0 if answer == match.state.seat or match.state.players[answer].is_out else 1
    entry = match.program.entries[instruction.first + answer]
    if instruction.asks == Ask.OPTION:
        return 1 if _can_pay(match, entry) else 0
    if instruction.runs_down:
        return entry.weight - match.state.drawn[instruction.first + answer]
    return entry.weight


def total_weight(match: Match) -> int:
    total = 0
    for answer in range(answers(match)):
        total += weight(match, answer)
    return total


def has_answer(match: Match) -> bool:
    answer, count = 0, answers(match)
    while answer < count and not weight(match, answer):
        answer += 1
    return answer < count


def _can_pay(match: Match, option: Entry) -> bool:
    """The costs in one thing stand together."""
    state, owed, of = match.state, 0, -1
    for index in range(option.count):
        price = match.program.entries[option.first + index]
        owed = (owed if price.of == of else 0) + multiplied(
            state, price.cost, price.times, price.per
        )
        of = int(price.of)
        if state.players[state.seat].holdings[price.of] < owed:
            return False
    return True
