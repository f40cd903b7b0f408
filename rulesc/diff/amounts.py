"""The coins and their scaling: each percentage is one cause, with what it does beneath it."""

from collections import defaultdict
from collections.abc import Iterator

from rulesc.diff.counters import so_many
from rulesc.diff.describe import paid, pays_differ, verb
from rulesc.diff.kind import Kind
from rulesc.diff.matching import Matching
from rulesc.model.change import Change
from rulesc.model.effects import Amount, Transfer
from rulesc.model.forms import form_of
from rulesc.model.game import Game
from rulesc.model.language import ENGLISH
from rulesc.model.scaling import SCALED_BY, START_BONUS, Scaling
from rulesc.text import listing
from rulesc.words.nouns import noun_of

COINS_ADDED = Kind("coins-added", "minor", "The game now has {coins}: each player starts with {n}.")
COINS_REMOVED = Kind("coins-removed", "minor", "The game no longer has {coins}.")
STARTING = Kind("starting-coins", "minor", "Each player starts with {new} (was {old}).")
BONUS = Kind("start-bonus", "minor", "The start bonus {paid}.")
POT_ADDED = Kind("pot-added", "minor", "There is now a pot, which starts with {new}.")
POT_REMOVED = Kind("pot-removed", "minor", "There is no longer a pot.")
POT = Kind("pot", "minor", "The pot starts with {new} (was {old}).")
BALANCE = Kind("balance", "minor", "{cause}.")
BALANCE_IDLE = Kind(
    "balance-no-effect",
    "patch",
    "{cause}, but every amount pays the same as before: players will notice nothing.",
    for_players=False,
)
BALANCE_OFFSET = Kind(
    "balance-new-amounts", "patch", "{cause}. It touches only amounts that are new or edited."
)
LISTED = Kind(
    "listed-no-effect",
    "patch",
    "{label} lists {new} (was {old}), but pays the same as before: players will notice nothing.",
    for_players=False,
)

_CAUSES = {
    "reward_percent": "rewards pay {new}% (was {old}%)",
    "penalty_percent": "penalties use {new}% (was {old}%)",
    "penalty_step": "the penalty step is {new} (was {old})",
    "round_penalties_to": "penalties are rounded to the nearest {new} (was {old})",
    "cost_percent": "costs use {new}% (was {old}%)",
}


def changes(matching: Matching) -> Iterator[Change]:
    yield from _coins(matching.old, matching.new)
    yield from _pot(matching.old, matching.new)
    for scaling in SCALED_BY:
        yield from _balance(matching, scaling)


def _coins(old: Game, new: Game) -> Iterator[Change]:
    if old.coins is None or new.coins is None:
        if new.coins:
            yield COINS_ADDED(coins=noun_of(new).many, n=ENGLISH.number(new.coins.starting))
        elif old.coins:
            yield COINS_REMOVED(coins=noun_of(old).many)
        return
    if old.coins.starting != new.coins.starting:
        yield STARTING(
            old=ENGLISH.number(old.coins.starting), new=so_many(new.coins.starting, noun_of(new))
        )
    before, after = old.coins.start_bonus, new.coins.start_bonus
    if before.listed != after.listed:
        if pays_differ(before.pays, after.pays):
            yield BONUS(paid=paid("pays", before.pays, after.pays))
        else:
            yield LISTED(label="The start bonus", old=before.listed, new=after.listed)


def _pot(old: Game, new: Game) -> Iterator[Change]:
    before, after = (game.coins.pot if game.coins else None for game in (old, new))
    if before == after:
        return
    if after is None:
        yield POT_REMOVED()
    elif before is None:
        yield POT_ADDED(new=so_many(after, noun_of(new)))
    else:
        yield POT(old=ENGLISH.number(before), new=so_many(after, noun_of(new)))


def _balance(matching: Matching, scaling: Scaling) -> Iterator[Change]:
    old, new = matching.old, matching.new
    values = [
        (key, getattr(old.balance, key), getattr(new.balance, key)) for key in SCALED_BY[scaling]
    ]
    cause = listing([_CAUSES[key].format(old=a, new=b) for key, a, b in values if a != b])
    if not cause:
        return
    labels: dict[str, dict[str, None]] = defaultdict(dict)
    for label, does, before, after in _amounts(matching, scaling):
        if before.listed == after.listed and pays_differ(before.pays, after.pays):
            labels[paid(does, before.pays, after.pays)][label] = None
    if labels:
        yield BALANCE(
            (f"{', '.join(names)}: {text}" for text, names in labels.items()), cause=cause
        )
    else:
        yield (BALANCE_OFFSET if _matters(old, new, scaling) else BALANCE_IDLE)(cause=cause)


def _amounts(matching: Matching, scaling: Scaling) -> Iterator[tuple[str, str, Amount, Amount]]:
    """Yield each such amount that both games have: where it is, its verb, and its two values."""
    old, new = matching.old, matching.new
    if old.coins and new.coins and scaling == START_BONUS:
        yield "Start bonus", "gain", old.coins.start_bonus, new.coins.start_bonus
    for twins, pairs in matching.side_by_side:
        for before, after in pairs or ():
            is_such = form_of(after).scaling == scaling
            if is_such and isinstance(before, Transfer) and isinstance(after, Transfer):
                yield twins.label, verb(after), before.amount, after.amount


def _matters(old: Game, new: Game, scaling: Scaling) -> bool:
    """Say whether any amount of the new game would pay otherwise under the old balance."""
    transfers = (effect for effect in new.all_effects() if isinstance(effect, Transfer))
    amounts = [effect.amount for effect in transfers if form_of(effect).scaling == scaling]
    amounts += [new.coins.start_bonus] if new.coins and scaling == START_BONUS else []
    return any(
        old.balance.pays(scaling, amount.listed, players) != pays
        for amount in amounts
        for players, pays in amount.pays.items()
    )
