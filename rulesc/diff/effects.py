"""Comparing two lists of effects."""

from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple, assert_never

from rulesc.model.effects import (
    Choice,
    Count,
    Draw,
    Effect,
    Effects,
    GoTo,
    Move,
    MoveBy,
    Roll,
    Transfer,
    walk,
)

Pairs = list[tuple[Effect, Effect]]


class Renaming(NamedTuple):
    """What an old game's dice, decks and spaces are known as in the new one."""

    dice: Mapping[str, str]
    decks: Mapping[str, str]
    target: Callable[[int], int | None]


_UNCHANGED = Renaming({}, {}, lambda space: space)


def paired(renaming: Renaming, old: Effects, new: Effects) -> Pairs | None:
    """Pair the effects, if the lists differ at most in amounts and where they jump."""
    alike = _Form(renaming, exact=False).of(old) == _Form(_UNCHANGED, exact=False).of(new)
    return list(zip(walk(old), walk(new), strict=True)) if alike else None


def play_alike(renaming: Renaming, old: Effects, new: Effects) -> bool:
    """Say whether two lists differ at most in the order of their options and faces."""
    return _Form(renaming, exact=True).of(old) == _Form(_UNCHANGED, exact=True).of(new)


class _Form:
    """Effects under their new ids. An exact form has paid amounts and jumps, but no order."""

    def __init__(self, renaming: Renaming, exact: bool) -> None:
        self._dice, self._decks, self._target = renaming
        self._exact = exact

    def of(self, effects: Effects) -> Hashable:
        return tuple((effect.type, self._details(effect)) for effect in effects)

    def _details(self, effect: Effect) -> Hashable:
        match effect:
            case Transfer(_, amount):
                return tuple(amount.pays.items()) if self._exact else None
            case GoTo(space):
                return self._target(space) if self._exact else None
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
