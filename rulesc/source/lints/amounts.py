"""Coins and counters that cannot work as written."""

from collections.abc import Iterator

from rulesc.model import effects as e
from rulesc.model.conditions import Is
from rulesc.model.forms import form_of, keys_holding
from rulesc.model.scaling import SCALED_BY, START_BONUS
from rulesc.source.finding import Finding, owner
from rulesc.source.lints.context import LintContext
from rulesc.text import listing, quoted

_BY_WEALTH = ("richest", "poorest")
_ADD_COINS = "Add a line such as coins: {starting: 100}"


def coins(context: LintContext) -> Iterator[Finding]:
    if context.coins:
        return
    for path, *_ in context.where(lambda form: form.needs_coins):
        message, hint = f'{owner(path)} uses "{path[-1]}", but the game has no coins.', _ADD_COINS
        if path[0] == "contests":
            message = f"{owner(path)} has a prize in coins, but the game has none."
            hint += ", or make the prize a counter, as in {stars: 1}"
        yield Finding("no-coins", path, message, hint, on_key=True)
    by_wealth = [(at, who) for at, who in context.names["who"].items() if who in _BY_WEALTH]
    by_wealth += [(path, test.rank) for path, test in context.find(Is)]
    by_wealth += [(path, id) for path, id in context.names["thing"].items() if id == "coins"]
    for path, word in by_wealth:
        message = f'{owner(path)} uses "{word}", but the game has no coins.'
        yield Finding("no-coins", path, message, _ADD_COINS, on_key=path[-1] == word)
    for path, form, *_ in context.where(lambda form: form.idle_without_coins):
        message = f"{owner(path)} {form.idle_without_coins}, but the game has no coins."
        yield Finding("no-effect", path, message, _ADD_COINS, "warning", on_key=True)


def spending(context: LintContext) -> Iterator[Finding]:
    option_lists = keys_holding("options")
    for path, form, effect, listed in context.where(lambda form: form.is_cost):
        if path[-4] not in option_lists or not isinstance(path[-3], int):
            message = f'"{form.key}" belongs directly inside an option of a choice.'
            hint = f"For coins that a player must pay, write lose: {listed}"
            if isinstance(effect, e.Per):
                hint = 'For what a player must pay, write "lose" in its place.'
            elif isinstance(effect, e.CounterTransfer):
                id, count = effect.counter.id[:100], effect.counter.count
                hint = f"For what a player must give up, write lose: {{{id}: {count}}}"
            yield Finding("spend-outside-choice", path, message, hint, on_key=True)


def pot(context: LintContext) -> Iterator[Finding]:
    for path, effect in context.payments():
        if effect.party != "pot":
            continue
        [side] = [field.path for field in form_of(effect).fields if field.holds == "who"]
        if isinstance(effect, e.CounterTransfer):
            message = f"{owner(path)} uses a counter with the pot, which holds only coins."
            yield Finding("wrong-value", (*path, *side), message)
        elif context.coins and context.coins.pot is None:
            message = f"{owner(path)} uses the pot, but the game has none."
            hint = 'Under "coins", say what the pot starts with, as in pot: 0'
            yield Finding("no-pot", (*path, *side), message, hint)


def counters(context: LintContext) -> Iterator[Finding]:
    for id, _, starting, most in context.counters.values():
        if most is not None and starting > most:
            path = ("counters", id, "starting")
            message = f"{owner(path)} starts at {starting:,}, which is above its max of {most:,}."
            yield Finding("wrong-value", path, message)


def goal(context: LintContext) -> Iterator[Finding]:
    goals = context.goals
    if len(goals) > 1:
        message = f"A goal is coins or one counter, and this names {len(goals)} things."
        yield Finding("wrong-value", ("play", "goal"), message, "Keep one of them.", on_key=True)
        return
    for id, amount in goals.items():
        path = ("play", "goal", id)
        counter = None if id == "coins" else context.counters.get(id)
        thing = context.coins if id == "coins" else counter
        if thing and amount <= thing.starting:
            message = (
                f"The goal of {amount:,} must be above "
                f"the {thing.starting:,} that players start with."
            )
            yield Finding("wrong-value", path, message)
        elif counter and counter.max is not None and amount > counter.max:
            message = (
                f"Nobody can reach the goal of {amount:,}: "
                f"the counter {quoted(id)} stops at {counter.max:,}."
            )
            yield Finding("wrong-value", path, message, "Lower the goal, or raise the max.")


def penalty_percent(context: LintContext) -> Iterator[Finding]:
    balance = context.balance
    if below := [n for n in context.players if balance.penalty_percent_for(n) < 0]:
        message = (
            f"With {below[0]} players, penalties would use "
            f"{balance.penalty_percent_for(below[0])}%, which is below 0."
        )
        hint = "Lower penalty_step, or raise penalty_percent."
        yield Finding("negative-penalty", ("balance", "penalty_step"), message, hint)


def rounded_away(context: LintContext) -> Iterator[Finding]:
    if not context.coins or not context.players:
        return
    amounts = [(at, form_of(pay).scaling, pay.amount) for at, pay in context.find(e.Transfer)]
    amounts.append((("coins", "start_bonus"), START_BONUS, context.coins.start_bonus))
    for path, scaling, amount in amounts:
        # No amount grows with the number of players.
        if scaling and amount.listed and amount.pays[context.players[-1]] == 0:
            counts = [n for n, paid in amount.pays.items() if paid == 0]
            when = "" if len(counts) == len(context.players) else f" with {listing(counts)} players"
            message = f"The listed {amount.listed} rounds to nothing: it pays 0 coins{when}."
            hint = f"Raise the amount, or {SCALED_BY[scaling][0]}."
            yield Finding("rounds-to-nothing", path, message, hint, "warning")
