"""Coins that cannot work as written."""

from collections.abc import Iterator

from rulesc.model.scaling import SCALED_BY
from rulesc.source.finding import Finding, owner
from rulesc.source.lints.subject import Subject
from rulesc.text import listing

_ADD_COINS = "Add a line such as coins: {starting: 100}"


def coins(subject: Subject) -> Iterator[Finding]:
    if "coins" in subject.rules:
        return
    for path, _ in subject.effects(*SCALED_BY):
        message = f'{owner(path)} uses "{path[-1]}", but the game has no coins.'
        yield Finding("no-coins", path, message, _ADD_COINS, on_key=True)
    for path, _ in subject.effects("shield"):
        message = f"{owner(path)} gives a shield against penalties, but the game has no coins."
        yield Finding("no-effect", path, message, _ADD_COINS, "warning", on_key=True)


def spending(subject: Subject) -> Iterator[Finding]:
    for path, listed in subject.effects("spend"):
        if path[-4] != "choice" or not isinstance(path[-3], int):
            message = '"spend" belongs directly inside an option of a choice.'
            hint = f"For coins that a player must pay, write lose: {listed}"
            yield Finding("spend-outside-choice", path, message, hint, on_key=True)


def penalty_percent(subject: Subject) -> Iterator[Finding]:
    balance = subject.balance
    if below := [n for n in subject.players if balance.penalty_percent_for(n) < 0]:
        message = (
            f"With {below[0]} players, penalties would use "
            f"{balance.penalty_percent_for(below[0])}%, which is below 0."
        )
        hint = "Lower penalty_step, or raise penalty_percent."
        yield Finding("negative-penalty", ("balance", "penalty_step"), message, hint)


def rounded_away(subject: Subject) -> Iterator[Finding]:
    if "coins" not in subject.rules or not subject.players:
        return
    amounts = [(path, str(path[-1]), listed) for path, listed in subject.effects(*SCALED_BY)]
    amounts.append((("coins", "start_bonus"), "gain", subject.rules["coins"].get("start_bonus", 0)))
    for path, effect, listed in amounts:
        # No amount grows with the number of players.
        if listed and subject.balance.pays(effect, listed, subject.players[-1]) == 0:
            counts = [n for n in subject.players if subject.balance.pays(effect, listed, n) == 0]
            when = "" if len(counts) == len(subject.players) else f" with {listing(counts)} players"
            message = f"The listed {listed} rounds to nothing: it pays 0 coins{when}."
            hint = f"Raise the amount, or {SCALED_BY[effect][0]}."
            yield Finding("rounds-to-nothing", path, message, hint, "warning")
