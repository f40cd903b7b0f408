"""A designer's `text` that stays as it was, while the effects that it stands for change."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from rulesc.diagnostics import Diagnostic, RulesError
from rulesc.diff.describe import rule
from rulesc.diff.matching import Matching, Twins
from rulesc.drafts.rules import Draft, rules_of
from rulesc.model import effects as e
from rulesc.model.bundle import with_variant
from rulesc.model.change import worded
from rulesc.model.conditions import Condition, Has, Is, Owner
from rulesc.model.forms import form_of
from rulesc.model.game import Game, Tile
from rulesc.model.language import ENGLISH
from rulesc.model.written import KeyPath
from rulesc.source.patch import Source
from rulesc.text import one_line, quoted

_HINT = "Reword the text, or write text: null to have the page state the effects."


def stale_texts(draft: Draft) -> Iterator[Diagnostic]:
    """Compare a draft that has no errors with its predecessor, and its variants with theirs."""
    old, new = _earlier(draft), draft.game(english=False)
    comparisons = [(old, new, draft.checked.source)] if old else []
    for variant in new.variants:
        if variant.id in draft.checked.variants:
            was = next((v for v in old.variants if v.id == variant.id), None) if old else None
            before = with_variant(old, was) if old and was else new
            source = draft.checked.variants[variant.id]
            comparisons.append((before, with_variant(new, variant), source))
    found = (warning for each in comparisons for warning in _warnings(*each))
    yield from {warning.message: warning for warning in reversed(list(found))}.values()


def _earlier(draft: Draft) -> Game | None:
    """Before the first release, what a draft extends stands in for its predecessor."""
    if folder := draft.folder:
        if predecessor := folder.releases.predecessor(draft.path.stem):
            return folder.released_game(predecessor)
        # A fault in that version has its own report.
        with suppress(RulesError):
            if base := draft.loaded.extends:
                return rules_of(folder, base).game(english=False)
    return None


def _warnings(old: Game, new: Game, source: Source) -> Iterator[Diagnostic]:
    matching, old_places, new_places = Matching(old, new), _places(old), _places(new)
    for twins in matching.twins:
        if not twins.new.text or twins.old.text != twins.new.text:
            continue
        was, places = old_places[id(twins.old)], new_places[id(twins.new)]
        # A jump can turn round only if it is on a track in both games.
        before = _Kinds(matching.counters.kept, places and was).of(twins.old)
        after = _Kinds({}, was and places).of(twins.new)
        # A text whose rule was only words is now played, and says what it always did.
        if before and before != after:
            now = one_line(rule(new, twins.new._replace(text=None, note=None), twins.holder))
            message = (
                f"{worded(twins.label, ENGLISH)} still has the text {quoted(twins.new.text)}, "
                f"but its effects are now: {now}"
            )
            is_same = twins.old.effects == twins.new.effects
            key = "on_pass" if is_same and twins.old.on_pass != twins.new.on_pass else "effects"
            place = source.place((*_path(new, twins), key), on_key=True)
            yield place.warning("stale-text", message, _HINT)


def _places(game: Game) -> defaultdict[int, list[int]]:
    """Return each tile's spaces, by its identity. On a ring, a jump has no direction."""
    places = defaultdict(list)
    if game.board.shape == "track":
        for number, space in game.spaces.items():
            places[id(space.tile)].append(number)
    return places


class _Kinds(NamedTuple):
    """What a rule does, when, to whom, with what and in which direction, but not by how much."""

    counters: Mapping[str, str]
    """The new game's id for each counter."""
    places: Sequence[int]

    def of(self, tile: Tile) -> set[Hashable]:
        return {*self._within(tile.effects, "landing"), *self._within(tile.on_pass, "passing")}

    def _within(self, effects: e.Effects, within: Hashable) -> Iterator[Hashable]:
        for effect in effects:
            kind = within, form_of(effect).key, self._direction(effect)
            yield kind
            for branch, inner in enumerate(e.lists_in(effect)):
                # Options have no order, but `then` and `else` do.
                yield from self._within(
                    inner, (kind, 0 if isinstance(effect, e.Choice) else branch)
                )

    def _direction(self, effect: e.Effect) -> Hashable:
        if isinstance(effect, e.Move):
            return effect.spaces > 0, effect.spaces < 0
        if isinstance(effect, e.GoTo):
            return frozenset(effect.space > place for place in self.places)
        if isinstance(effect, e.Per):
            counter = effect.per.id and self.counters.get(effect.per.id, effect.per.id)
            return self._direction(effect.each), effect.per.of, counter
        if isinstance(effect, e.CounterTransfer):
            return effect.party, self.counters.get(effect.counter.id, effect.counter.id)
        if isinstance(effect, e.Transfer | e.PercentTransfer):
            return effect.party
        if isinstance(effect, e.If):
            return frozenset(map(self._test, effect.tests))
        return effect.who if isinstance(effect, e.For | e.Swap) else None

    def _test(self, test: Condition) -> Hashable:
        if isinstance(test, Has):
            return test.key, self.counters.get(test.of, test.of)
        return test if isinstance(test, Is | Owner) else test.key


def _path(game: Game, twins: Twins) -> KeyPath:
    tile = twins.new
    if twins.within:
        key, inner = ("decks", "cards") if twins.holder == "card" else ("wheels", "wedges")
        return key, twins.within[1].id, inner, str(tile.id)
    if tile.id:
        return "tiles", tile.id
    return "board", "spaces", next(str(n) for n, space in game.spaces.items() if space.tile is tile)
