"""Comparing two lists of effects."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import NamedTuple, assert_never

from rulesc.model import conditions as c
from rulesc.model import effects as e
from rulesc.model.effects import Effect, Effects, lists_in, unmultiplied, walk
from rulesc.model.game import Tile
from rulesc.words.order import as_they_happen

Pairs = list[tuple[Effect, Effect]]


class Renaming(NamedTuple):
    """What the things that an old game's effects name are known as in the new one."""

    dice: Mapping[str, str]
    decks: Mapping[str, str]
    wheels: Mapping[str, str]
    counters: Mapping[str, str]
    markers: Mapping[str, str]
    contests: Mapping[str, str]
    tags: Mapping[str, str]
    target: Callable[[int], int | None]


UNCHANGED = Renaming({}, {}, {}, {}, {}, {}, {}, lambda space: space)


def is_scaled(old: Effect, new: Effect) -> bool:
    """Say whether two effects list one amount, so that only scaling can make them differ."""
    return listed_amount(old) is not None and listed_amount(old) == listed_amount(new)


def listed_amount(effect: Effect) -> int | None:
    payment = unmultiplied(effect)
    return payment.amount.listed if isinstance(payment, e.Transfer) else None


def paired(renaming: Renaming, old: Tile, new: Tile) -> Pairs | None:
    """Pair the effects, if the rules differ at most in amounts and the numbers of spaces."""
    if not _alike(renaming, old, new, exact=False):
        return None
    return list(zip(*(walk(tile.effects + tile.on_pass) for tile in (old, new)), strict=True))


def play_alike(renaming: Renaming, old: Tile, new: Tile) -> bool:
    """Say whether two rules differ at most in what has no order, such as options and faces."""
    return _alike(renaming, old, new, exact=True)


def _alike(renaming: Renaming, old: Tile, new: Tile, exact: bool) -> bool:
    was, now = _Form(renaming, exact), _Form(UNCHANGED, exact)
    return was.of(old.effects) == now.of(new.effects) and was.of(old.on_pass) == now.of(new.on_pass)


def as_listed(effects: Effects) -> Hashable:
    """Return effects as the designer wrote them, whatever the balance makes of their amounts."""
    return tuple(map(_as_listed, effects))


def _as_listed(effect: Effect) -> Hashable:
    if isinstance(effect, e.Transfer):
        return effect.type, effect.party, effect.amount.listed
    if isinstance(effect, e.Per):
        return _as_listed(effect.each), effect.per
    if isinstance(effect, e.Simple):
        return effect
    shape = _Form(UNCHANGED, exact=False).of((effect,))
    return shape, space_named(effect), tuple(map(as_listed, lists_in(effect)))


def tags_sought(effects: Iterable[Effect]) -> list[str]:
    """Return the tags that these effects look for, without those of the effects inside them."""
    tags = []
    for effect in effects:
        if isinstance(effect, e.AdvanceToTag):
            tags.append(effect.place.tag)
        elif isinstance(effect, e.If):
            tags.extend(test.tag for test in effect.tests if isinstance(test, c.AtTag))
    return tags


def space_named(effect: Effect) -> int | None:
    """Return the space to which an effect goes, or for which it tests, by number."""
    if isinstance(effect, e.If):
        return next((test.space for test in effect.tests if isinstance(test, c.At)), None)
    return effect.space if isinstance(effect, e.GoTo | e.AdvanceTo) else None


class _Form:
    """Effects under their new ids. An exact form has amounts and spaces, but no order."""

    def __init__(self, renaming: Renaming, exact: bool) -> None:
        self._dice, self._decks, self._wheels, self._counters = renaming[:4]
        self._markers, self._contests, self._tags, self._target = renaming[4:]
        self._exact = exact

    def of(self, effects: Effects) -> Hashable:
        told = as_they_happen(effects) if self._exact else effects
        return tuple((effect.type, self._details(effect)) for effect in told)

    def _details(self, effect: Effect) -> Hashable:
        match effect:
            case e.Transfer(_, amount, party):
                return party, self._exact and tuple(amount.pays.items())
            case e.PercentTransfer(_, percent, party):
                return party, self._exact and percent
            case e.CounterTransfer(_, counter, party):
                id = self._counters.get(counter.id, counter.id)
                return party, id, self._exact and counter.count
            case e.Per(each, per):
                return self._details(each), per.of, per.id and self._counters.get(per.id, per.id)
            case e.GoTo(space) | e.AdvanceTo(space):
                return self._exact and self._target(space)
            case e.Count(_, number) | e.Move(number) | e.Upgrade(number):
                return number
            case e.AdvanceToTag(place):
                return self._tags.get(place.tag, place.tag), place.count
            case e.Swap() | e.AppEffect():
                return effect
            case e.MoveRolled() | e.MoveAgain() | e.Wait():
                return None
            case e.Claim() | e.Free() | e.Win() | e.Retire():
                return None
            case e.Relocate(marker):
                return self._markers.get(marker, marker)
            case e.Compete(contest):
                return self._contests.get(contest, contest)
            case e.MoveBy(die) | e.RollOnly(die):
                return self._dice.get(die, die)
            case e.Draw(deck):
                return self._decks.get(deck, deck)
            case e.Spin(wheel):
                return self._wheels.get(wheel, wheel)
            case e.Choice(options):
                forms = [self.of(option) for option in options]
                return tuple(sorted(forms, key=repr) if self._exact else forms)
            case e.Roll(die, needs, then, otherwise):
                faces = self._any_of(needs)
                return self._dice.get(die, die), faces, self.of(then), self.of(otherwise)
            case e.If(tests, then, otherwise):
                held = sorted(((test.type, self._test(test)) for test in tests), key=repr)
                return tuple(held), self.of(then), self.of(otherwise)
            case e.For(who, do):
                return who, self.of(do)
        assert_never(effect)

    def _test(self, test: c.Condition) -> Hashable:
        match test:
            case c.Has(of, count):
                return self._counters.get(of, of), count
            case c.At(space):
                return self._exact and self._target(space)
            case c.Rolled(totals):
                return self._any_of(totals)
            case c.Shows(faces):
                return tuple(sorted(faces)) if self._exact else faces
            case c.AtTag(tag):
                return self._tags.get(tag, tag)
            case c.MarkerHere(marker):
                return self._markers.get(marker, marker)
            case c.Doubles() | c.FromRound() | c.Is() | c.Owner() | c.Level() | c.Owned():
                return test
        assert_never(test)

    def _any_of(self, results: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(sorted(set(results))) if self._exact else results
