"""Coins that cannot work as written."""

from collections.abc import Iterator

from rulesc.model.forms import keys_holding
from rulesc.model.scaling import SCALED_BY, START_BONUS
from rulesc.source.finding import Finding, owner
from rulesc.source.lints.survey import Survey
from rulesc.text import listing

_ADD_COINS = "Add a line such as coins: {starting: 100}"


def coins(survey: Survey) -> Iterator[Finding]:
    if "coins" in survey.rules:
        return
    for path, _, _ in survey.effects(lambda form: form.needs_coins):
        message = f'{owner(path)} uses "{path[-1]}", but the game has no coins.'
        yield Finding("no-coins", path, message, _ADD_COINS, on_key=True)
    for path, form, _ in survey.effects(lambda form: form.idle_without_coins):
        message = f"{owner(path)} {form.idle_without_coins}, but the game has no coins."
        yield Finding("no-effect", path, message, _ADD_COINS, "warning", on_key=True)


def spending(survey: Survey) -> Iterator[Finding]:
    option_lists = keys_holding("options")
    for path, form, listed in survey.effects(lambda form: form.is_cost):
        if path[-4] not in option_lists or not isinstance(path[-3], int):
            message = f'"{form.key}" belongs directly inside an option of a choice.'
            hint = f"For coins that a player must pay, write lose: {listed}"
            yield Finding("spend-outside-choice", path, message, hint, on_key=True)


def penalty_percent(survey: Survey) -> Iterator[Finding]:
    balance = survey.balance
    if below := [n for n in survey.players if balance.penalty_percent_for(n) < 0]:
        message = (
            f"With {below[0]} players, penalties would use "
            f"{balance.penalty_percent_for(below[0])}%, which is below 0."
        )
        hint = "Lower penalty_step, or raise penalty_percent."
        yield Finding("negative-penalty", ("balance", "penalty_step"), message, hint)


def rounded_away(survey: Survey) -> Iterator[Finding]:
    if "coins" not in survey.rules or not survey.players:
        return
    amounts = [
        (path, form.scaling, listed)
        for path, form, value in survey.effects(lambda form: form.scaling)
        for listed in form.held("amount", value)
    ]
    bonus = survey.rules["coins"].get("start_bonus", 0)
    amounts.append((("coins", "start_bonus"), START_BONUS, bonus))
    for path, scaling, listed in amounts:
        # No amount grows with the number of players.
        if scaling and listed and survey.balance.pays(scaling, listed, survey.players[-1]) == 0:
            counts = [n for n in survey.players if survey.balance.pays(scaling, listed, n) == 0]
            when = "" if len(counts) == len(survey.players) else f" with {listing(counts)} players"
            message = f"The listed {listed} rounds to nothing: it pays 0 coins{when}."
            hint = f"Raise the amount, or {SCALED_BY[scaling][0]}."
            yield Finding("rounds-to-nothing", path, message, hint, "warning")
