"""The coins and their scaling: each percentage is one cause, with what it does beneath it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from rulesc.diff import contests
from rulesc.diff.deferred import listed, number, said
from rulesc.diff.describe import Paid, amount_differs, labelled_rules, paid, unit_of
from rulesc.diff.effects import is_scaled
from rulesc.diff.kind import Kind
from rulesc.diff.matching import Matching
from rulesc.diff.unused import in_play
from rulesc.model.change import Change, Consequence, Deferred, Words
from rulesc.model.effects import Effect, Transfer, unmultiplied
from rulesc.model.forms import form_of
from rulesc.model.game import Game
from rulesc.model.language import Language
from rulesc.model.scaling import SCALED_BY, START_BONUS, Scaling
from rulesc.words.explanations import start_bonus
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
BALANCE_SPARE = BALANCE._replace(wording="{clause}, which touches rules out of play.")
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


def changes(matching: Matching) -> Iterator[Change]:
    yield from _coins(matching.old, matching.new)
    yield from _bonus(matching.old, matching.new)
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


def _bonus(old: Game, new: Game) -> Iterator[Change]:
    """A bonus comes and goes with the ring, too. One that is listed as before is the balance's."""
    before, after = (game.coins.start_bonus.listed if game.coins else 0 for game in (old, new))
    was, now = _bonus_paid(old), _bonus_paid(new)
    if not new.coins or (before == after and start_bonus(old) and start_bonus(new)):
        return
    if was != now:
        yield BONUS(clause=said(ph.BONUS, old=number(was), new=number(now)))
    elif before != after and old.coins:
        yield LISTED(label="The start bonus", old=before, new=after)


def _bonus_paid(game: Game) -> int:
    """It is a reward, so it is the same with any number of players."""
    return bonus.pays[game.players[0]] if (bonus := start_bonus(game)) else 0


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


def _causes(matching: Matching, scaling: Scaling) -> list[Words]:
    old, new = matching.old.balance, matching.new.balance
    values = [(key, getattr(old, key), getattr(new, key)) for key in SCALED_BY[scaling]]
    return [said(ph.BALANCE[key], old=a, new=b) for key, a, b in values if a != b]


def _balance(matching: Matching, scaling: Scaling) -> Iterator[Change]:
    old, new = matching.old, matching.new
    if not (causes := _causes(matching, scaling)):
        return
    clause = listed(all_of, causes)
    lines, spare = (_scaled(matching, [scaling], played) for played in (True, False))
    if lines:
        yield BALANCE(lines, clause=clause)
    elif _matters(old, new, scaling, in_play(new, matching.unused).all_effects()):
        yield BALANCE_OFFSET(clause=clause)
    elif not spare:
        is_idle = not _matters(old, new, scaling, new.every_effect)
        yield (BALANCE_IDLE if is_idle else BALANCE_OFFSET)(clause=clause).unannounced()
    if spare:
        yield BALANCE_SPARE(spare, clause=clause)


def at_new_counts(matching: Matching) -> list[Consequence]:
    """Tell the amounts that only another number of players makes news of."""
    return _scaled(matching, [each for each in SCALED_BY if not _causes(matching, each)], True)


def _scaled(matching: Matching, scalings: Collection[Scaling], played: bool) -> list[Consequence]:
    """Tell the amounts that are listed as before but pay otherwise. Like ones share a line."""
    old, new = matching.old, matching.new
    labels: dict[Paid, list[Words]] = defaultdict(list)
    before, after = start_bonus(old), start_bonus(new)
    if played and START_BONUS in scalings and before and after and before.listed == after.listed:
        was, now = ((_bonus_paid(game),) * len(new.players) for game in (old, new))
        if was != now:
            bonus = Paid("gain", tuple(new.players), was, now, unit_of(new))
            labels[bonus].append(said(ph.START_BONUS))
    whole = []
    for twins, pairs in matching.side_by_side:
        forms = [
            paid(new, twins, a, b)
            for a, b in (pairs if pairs and twins.is_in_play == played else ())
            if form_of(b).scaling in scalings and is_scaled(a, b) and amount_differs(a, b)
        ]
        if None in forms:
            whole.append(labelled_rules(matching, twins))
        else:
            for form in filter(None, forms):
                labels[form].append(twins.label)
    short = [
        said(ph.LABELLED, label=listed(_once_each, names), change=Deferred(amount.say))
        for amount, names in labels.items()
    ]
    return [*short, *whole, *contests.scaled(matching, scalings, played)]


def _once_each(language: Language, labels: list[str]) -> str:
    return with_commas(language, dict.fromkeys(labels))


def _matters(old: Game, new: Game, scaling: Scaling, effects: Iterable[Effect]) -> bool:
    """Say whether the start bonus or one of these would pay otherwise under the old balance."""
    transfers = (effect for effect in map(unmultiplied, effects) if isinstance(effect, Transfer))
    amounts = [effect.amount for effect in transfers if form_of(effect).scaling == scaling]
    amounts += [bonus] if scaling == START_BONUS and (bonus := start_bonus(new)) else []
    return any(
        old.balance.pays(scaling, amount.listed, players) != pays
        for amount in amounts
        for players, pays in amount.pays.items()
    )
