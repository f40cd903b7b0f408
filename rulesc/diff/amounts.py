"""The coins and their scaling: each percentage is one cause, with what it does beneath it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulesc.diff.describe import Paid, paid, pays_differ, verb
from rulesc.diff.kind import Kind
from rulesc.diff.later import (
    listed,
    number,
    said,
)
from rulesc.diff.matching import Matching
from rulesc.model.change import Change, Later, Words
from rulesc.model.effects import Amount, Effect, Transfer
from rulesc.model.forms import form_of
from rulesc.model.game import Game
from rulesc.model.language import Language, Phrase
from rulesc.model.scaling import SCALED_BY, START_BONUS, Scaling
from rulesc.words.grammar import all_of, with_commas
from rulesc.words.nouns import noun_of
from rulesc.words.phrases import changes as ph
from rulesc.words.phrases.effects import SENTENCE

COINS_ADDED = Kind("coins-added", "minor", ph.NOUN_ADDED)
COINS_REMOVED = Kind("coins-removed", "minor", ph.NOUN_REMOVED)
STARTING = Kind("starting-coins", "minor", ph.STARTING)
BONUS = Kind("start-bonus", "minor", SENTENCE)
POT_ADDED = Kind("pot-added", "minor", ph.POT_ADDED)
POT_REMOVED = Kind("pot-removed", "minor", ph.POT_REMOVED)
POT = Kind("pot", "minor", ph.POT)
BALANCE = Kind("balance", "minor", SENTENCE)
BALANCE_SPARE = BALANCE._replace(wording="{clause}, which touches tiles out of play.")
BALANCE_IDLE = Kind(
    "balance-no-effect",
    "patch",
    "{clause}, but every amount pays the same as before: players will notice nothing.",
)
BALANCE_OFFSET = Kind("balance-new-amounts", "patch", ph.ONLY_NEW_AMOUNTS)
LISTED = Kind(
    "listed-no-effect",
    "patch",
    "{label} lists {new} (was {old}), but pays the same as before: players will notice nothing.",
)

_Kept = tuple[Words, Phrase, Amount, Amount]
"""An amount that both games have: where it is, its verb, and its two values."""


def changes(matching: Matching) -> Iterator[Change]:
    yield from _coins(matching.old, matching.new)
    yield from _pot(matching.old, matching.new)
    for scaling in SCALED_BY:
        yield from _balance(matching, scaling)


def _coins(old: Game, new: Game) -> Iterator[Change]:
    if old.coins is None or new.coins is None:
        if new.coins:
            yield COINS_ADDED(n=new.coins.starting, many=noun_of(new).many)
        elif old.coins:
            yield COINS_REMOVED(many=noun_of(old).many)
        return
    if old.coins.starting != new.coins.starting:
        yield STARTING(
            n=new.coins.starting, old=number(old.coins.starting), **noun_of(new)._asdict()
        )
    before, after = old.coins.start_bonus, new.coins.start_bonus
    if before.listed != after.listed:
        if pays_differ(before.pays, after.pays):
            yield BONUS(clause=Later(paid(ph.BONUS, before.pays, after.pays).say))
        else:
            yield LISTED(label="The start bonus", old=before.listed, new=after.listed)


def _pot(old: Game, new: Game) -> Iterator[Change]:
    before, after = (game.coins.pot if game.coins else None for game in (old, new))
    if before == after:
        return
    if after is None:
        yield POT_REMOVED()
    elif before is None:
        yield POT_ADDED(n=after, **noun_of(new)._asdict())
    else:
        yield POT(old=number(before), n=after, **noun_of(new)._asdict())


def _balance(matching: Matching, scaling: Scaling) -> Iterator[Change]:
    old, new = matching.old, matching.new
    values = [
        (key, getattr(old.balance, key), getattr(new.balance, key)) for key in SCALED_BY[scaling]
    ]
    causes = [said(ph.BALANCE[key], old=a, new=b) for key, a, b in values if a != b]
    if not causes:
        return
    clause, amounts = listed(all_of, causes), list(_amounts(matching, scaling))
    lines = _lines(amount for is_in_play, amount in amounts if is_in_play)
    spare = _lines(amount for is_in_play, amount in amounts if not is_in_play)
    if lines:
        yield BALANCE(lines, clause=clause)
    elif _matters(old, new, scaling, _effects_in_play(new)):
        yield BALANCE_OFFSET(clause=clause)
    elif not spare:
        is_idle = not _matters(old, new, scaling, new.every_effect)
        yield (BALANCE_IDLE if is_idle else BALANCE_OFFSET)(clause=clause).unannounced()
    if spare:
        yield BALANCE_SPARE(spare, clause=clause)


def _lines(amounts: Iterable[_Kept]) -> list[Words]:
    labels: dict[Paid, list[Words]] = defaultdict(list)
    for label, does, before, after in amounts:
        if before.listed == after.listed and pays_differ(before.pays, after.pays):
            labels[paid(does, before.pays, after.pays)].append(label)
    return [
        said(ph.LABELLED, label=listed(_once_each, names), change=Later(amount.say))
        for amount, names in labels.items()
    ]


def _once_each(language: Language, labels: list[str]) -> str:
    return with_commas(language, dict.fromkeys(labels))


def _amounts(matching: Matching, scaling: Scaling) -> Iterator[tuple[bool, _Kept]]:
    """Yield each such amount after whether it is in play."""
    old, new = matching.old, matching.new
    if old.coins and new.coins and scaling == START_BONUS:
        bonuses = old.coins.start_bonus, new.coins.start_bonus
        yield True, (said(ph.START_BONUS), ph.PAID["gain"], *bonuses)
    for twins, pairs in matching.side_by_side:
        for before, after in pairs or ():
            is_such = form_of(after).scaling == scaling
            if is_such and isinstance(before, Transfer) and isinstance(after, Transfer):
                yield twins.is_in_play, (twins.label, verb(after), before.amount, after.amount)


def _effects_in_play(game: Game) -> Iterator[Effect]:
    placed = {tile.id: tile for _, tile, _ in game.spaces.values() if tile and tile.id}
    return replace(game, tiles=placed).all_effects()


def _matters(old: Game, new: Game, scaling: Scaling, effects: Iterable[Effect]) -> bool:
    """Say whether the start bonus or one of these would pay otherwise under the old balance."""
    transfers = (effect for effect in effects if isinstance(effect, Transfer))
    amounts = [effect.amount for effect in transfers if form_of(effect).scaling == scaling]
    amounts += [new.coins.start_bonus] if new.coins and scaling == START_BONUS else []
    return any(
        old.balance.pays(scaling, amount.listed, players) != pays
        for amount in amounts
        for players, pays in amount.pays.items()
    )
