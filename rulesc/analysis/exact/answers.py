"""The answers to a question that can lead to different things, and the chance of each."""

from collections import Counter
from collections.abc import Hashable

from rulesc.analysis.budget import Budget
from rulesc.analysis.exact.reads import Reads, values_of
from rulesc.engine import questions
from rulesc.engine.program import Ask
from rulesc.engine.state import Match

Answer = tuple[int, ...]
"""One number, or for a roll of several dice, one for each."""


def distinct_answers(match: Match, reads: Reads, budget: Budget) -> list[tuple[Answer, float]]:
    instruction = match.program.code[match.state.at]
    alike: dict[Hashable, int] = {}
    weights: Counter[int] = Counter()
    for n in range(questions.answers(match)):
        weights[alike.setdefault(_outcome(match, n), n)] += questions.weight(match, n)
    whole: dict[Answer, int] = {(n,): weight for n, weight in weights.items() if weight}
    if instruction.asks == Ask.FACE:
        faces = values_of(match.program, instruction)
        for _ in range(instruction.n - 1):
            budget.spend(3 * len(whole) * len(weights))
            whole = _with_another_die(whole, weights, faces, reads)
    total = sum(whole.values())
    return [(answer, weight / total) for answer, weight in whole.items()]


def _outcome(match: Match, n: int) -> Hashable:
    instruction = match.program.code[match.state.at]
    if instruction.asks == Ask.PLAYER:
        return n
    if instruction.asks == Ask.FACE:
        return match.program.numbers[instruction.first + n]
    return match.program.entries[instruction.first + n].effects


def _with_another_die(
    rolls: dict[Answer, int], die: Counter[int], faces: tuple[int, ...], reads: Reads
) -> Counter[Answer]:
    """One roll stands for all those that no test can tell from it, whatever dice are to come."""
    alike: dict[Hashable, Answer] = {}
    weights: Counter[Answer] = Counter()
    for earlier, weight in rolls.items():
        for n, copies in die.items():
            roll = (*earlier, n)
            shows = sorted(faces[at] for at in roll)
            may_be_double = reads.doubles and shows[0] == shows[-1]
            may_be_shown = any(set(shows).issubset(wanted) for wanted in reads.shown)
            outcome = tuple(shows) if may_be_double or may_be_shown else sum(shows)
            weights[alike.setdefault(outcome, roll)] += weight * copies
    return weights
