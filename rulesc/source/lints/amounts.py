"""Coins and counters that cannot work as written."""

from collections.abc import Iterator

from rulesc.model.forms import keys_holding
from rulesc.model.scaling import SCALED_BY, START_BONUS
from rulesc.source.finding import Finding, owner
from rulesc.source.lints.context import LintContext
from rulesc.text import listing, quoted

_ADD_COINS = "Add a line such as coins: {starting: 100}"


def coins(context: LintContext) -> Iterator[Finding]:
    if "coins" in context.rules:
        return
    for path, _, _ in context.effects(lambda form: form.needs_coins):
        message = f'{owner(path)} uses "{path[-1]}", but the game has no coins.'
        yield Finding("no-coins", path, message, _ADD_COINS, on_key=True)
    words = (*context.holding("who"), *context.tests("is"))
    by_wealth = [(path, word) for path, word in words if word in ("richest", "poorest")]
    by_wealth += [(path, id) for path, id in context.things_named() if id == "coins"]
    for path, word in by_wealth:
        message = f'{owner(path)} uses "{word}", but the game has no coins.'
        yield Finding("no-coins", path, message, _ADD_COINS, on_key=path[-1] == word)
    for path, form, _ in context.effects(lambda form: form.idle_without_coins):
        message = f"{owner(path)} {form.idle_without_coins}, but the game has no coins."
        yield Finding("no-effect", path, message, _ADD_COINS, "warning", on_key=True)


def spending(context: LintContext) -> Iterator[Finding]:
    option_lists = keys_holding("options")
    for path, form, listed in context.effects(lambda form: form.is_cost):
        if path[-4] not in option_lists or not isinstance(path[-3], int):
            message = f'"{form.key}" belongs directly inside an option of a choice.'
            hint = f"For coins that a player must pay, write lose: {listed}"
            for counted in form.held("counted", listed):
                [(id, count)] = counted.items()
                hint = f"For what a player must give up, write lose: {{{id[:100]}: {count}}}"
            yield Finding("spend-outside-choice", path, message, hint, on_key=True)


def pot(context: LintContext) -> Iterator[Finding]:
    for path, form, _ in context.pot_uses():
        [side] = [field.path for field in form.fields if field.holds == "who"]
        if "counted" in form.holds:
            message = f"{owner(path)} uses a counter with the pot, which holds only coins."
            yield Finding("wrong-value", (*path, *side), message)
        elif "coins" in context.rules and "pot" not in context.rules["coins"]:
            message = f"{owner(path)} uses the pot, but the game has none."
            hint = 'Under "coins", say what the pot starts with, as in pot: 0'
            yield Finding("no-pot", (*path, *side), message, hint)


def counters(context: LintContext) -> Iterator[Finding]:
    for id, counter in context.counters.items():
        if "max" in counter and counter.get("starting", 0) > counter["max"]:
            path = ("counters", id, "starting")
            message = (
                f"{owner(path)} starts at {counter['starting']:,}, "
                f"which is above its max of {counter['max']:,}."
            )
            yield Finding("wrong-value", path, message)


def goal(context: LintContext) -> Iterator[Finding]:
    goals = context.play.get("goal", {})
    if len(goals) > 1:
        message = f"A goal is coins or one counter, and this names {len(goals)} things."
        yield Finding("wrong-value", ("play", "goal"), message, "Keep one of them.", on_key=True)
        return
    for id, amount in goals.items():
        path = ("play", "goal", id)
        thing = context.rules.get("coins", {}) if id == "coins" else context.counters.get(id, {})
        if amount <= thing.get("starting", 0):
            message = (
                f"The goal of {amount:,} must be above "
                f"the {thing['starting']:,} that players start with."
            )
            yield Finding("wrong-value", path, message)
        elif amount > thing.get("max", amount):
            message = (
                f"Nobody can reach the goal of {amount:,}: "
                f"the counter {quoted(id)} stops at {thing['max']:,}."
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
    if "coins" not in context.rules or not context.players:
        return
    amounts = [
        (path, form.scaling, listed)
        for path, form, value in context.effects(lambda form: form.scaling)
        for listed in form.held("amount", value)
    ]
    bonus = context.rules["coins"].get("start_bonus", 0)
    amounts.append((("coins", "start_bonus"), START_BONUS, bonus))
    for path, scaling, listed in amounts:
        # No amount grows with the number of players.
        if scaling and listed and context.balance.pays(scaling, listed, context.players[-1]) == 0:
            counts = [n for n in context.players if context.balance.pays(scaling, listed, n) == 0]
            when = "" if len(counts) == len(context.players) else f" with {listing(counts)} players"
            message = f"The listed {listed} rounds to nothing: it pays 0 coins{when}."
            hint = f"Raise the amount, or {SCALED_BY[scaling][0]}."
            yield Finding("rounds-to-nothing", path, message, hint, "warning")
