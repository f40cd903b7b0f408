"""The rolls of a die that a game can tell apart, of which there may be 1,000^10."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from math import comb
from typing import TypeAlias

from rulesc.model.conditions import Rolled, Shows
from rulesc.model.effects import If, Roll
from rulesc.model.game import Die, Game

Faces: TypeAlias = tuple[int, ...]

_MOST_LISTED = 10_000


def distinct_rolls(game: Game, die: Die) -> list[Faces]:
    """Return one roll of each kind, as the answers that give its faces."""
    tests = [test for each in game.every_effect if isinstance(each, If) for test in each.tests]
    totals = {n for test in tests if isinstance(test, Rolled) for n in test.totals}
    totals |= {n for each in game.every_effect if isinstance(each, Roll) for n in each.needs}
    shown = {tuple(sorted(test.faces)) for test in tests if isinstance(test, Shows)}
    answers, size = {face: n for n, face in enumerate(die.faces)}, len(game.board.positions)

    def kind(faces: Faces) -> object:
        total = sum(faces)
        # From the second lap on, a move only repeats itself.
        move = total if abs(total) <= 2 * size else (total > 0, total % size)
        return move, total in totals and total, faces in shown and faces, faces[0] == faces[-1]

    possible = [faces for faces in sorted(shown) if len(faces) == die.dice]
    rolls = [*_rolls(sorted(answers), die.dice), *(f for f in possible if {*f} <= answers.keys())]
    kinds = {kind(faces): faces for faces in rolls}
    return [tuple(answers[face] for face in faces) for faces in kinds.values()]


def _rolls(faces: list[int], dice: int) -> Iterator[Faces]:
    """Yield them all or, of too many, those from lowest to highest as one die at a time goes up."""
    if comb(len(faces) + dice - 1, dice) <= _MOST_LISTED:
        yield from combinations_with_replacement(faces, dice)
        return
    for step in range((len(faces) - 1) * dice + 1):
        yield tuple(faces[(step + die) // dice] for die in range(dice))
