"""Comparing two lists of effects."""

from collections.abc import Hashable
from functools import lru_cache
from typing import assert_never

from rulesc.diff.matching import Matching, Twins
from rulesc.model.effects import (
    Choice,
    Count,
    Draw,
    Effect,
    Effects,
    GoTo,
    Move,
    MoveBy,
    Pay,
    Roll,
    walk,
)

Pairs = list[tuple[Effect, Effect]]


@lru_cache(maxsize=1)
def side_by_side(matching: Matching) -> list[tuple[Twins, Pairs | None]]:
    """Pair the effects of all twins, where those differ at most in amounts and where they jump."""
    old, new = _Form(matching, True, exact=False), _Form(matching, False, exact=False)

    def paired(before: Effects, after: Effects) -> Pairs | None:
        alike = old.of(before) == new.of(after)
        return list(zip(walk(before), walk(after), strict=True)) if alike else None

    return [(twins, paired(twins.old.effects, twins.new.effects)) for twins in matching.twins]


def play_alike(matching: Matching, old: Effects, new: Effects) -> bool:
    """Say whether two lists differ at most in the order of their options and faces."""
    return _Form(matching, True, exact=True).of(old) == _Form(matching, False, exact=True).of(new)


def new_target(matching: Matching, space: int) -> int | None:
    """Return the number that an old jump would need, to reach the same place."""
    if space == matching.old.board.start and matching.old.board.shape != matching.new.board.shape:
        return matching.new.board.start
    return matching.moved.get(space) or matching.renumbered.get(space, space)


class _Form:
    """Effects under their new ids. An exact form has paid amounts and jumps, but no order."""

    def __init__(self, matching: Matching, is_old: bool, exact: bool) -> None:
        self._dice = matching.dice.kept if is_old else {}
        self._decks = matching.decks.kept if is_old else {}
        self._matching = matching
        self._is_old = is_old
        self._exact = exact

    def of(self, effects: Effects) -> Hashable:
        return tuple((effect.type, self._details(effect)) for effect in effects)

    def _details(self, effect: Effect) -> Hashable:
        match effect:
            case Pay(_, amount):
                return tuple(amount.pays.items()) if self._exact else None
            case GoTo(space):
                to = new_target(self._matching, space) if self._is_old and self._exact else space
                return to if self._exact else None
            case Count(_, number) | Move(number):
                return number
            case MoveBy(die):
                return self._dice.get(die, die)
            case Draw(deck):
                return self._decks.get(deck, deck)
            case Choice(options):
                forms = [self.of(option) for option in options]
                return tuple(sorted(forms, key=repr) if self._exact else forms)
            case Roll(die, needs, then, otherwise):
                faces = tuple(sorted(set(needs))) if self._exact else needs
                return self._dice.get(die, die), faces, self.of(then), self.of(otherwise)
        assert_never(effect)
