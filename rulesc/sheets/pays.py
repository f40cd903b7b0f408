"""The columns that show what a listed amount pays with each number of players."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, assert_never

from rulesc.diagnostics import RulesError
from rulesc.model.forms import FORMS
from rulesc.model.game import Json
from rulesc.model.scaling import Balance, Scaling
from rulesc.model.written import balance_of, entries_in, players_of
from rulesc.sheets import cells
from rulesc.sheets.reading import Notes, Row, number_or_name
from rulesc.sheets.table import Column, Formula, Value, letters
from rulesc.sheets.view import is_name
from rulesc.text import counted

SCALINGS: dict[str, Scaling] = {form.key: form.scaling for form in FORMS if form.scaling}

HEADING = re.compile(r"pays with ([0-9]{1,2})")


class Basis(NamedTuple):
    """What the payments of some rules depend on."""

    balance: Balance
    values: Json

    def listed(self, written: object) -> int | None:
        """Return the amount that is written or named. A percentage is none."""
        amount = self.values.get(str(written)[1:]) if is_name(written) else written
        return amount if type(amount) is int else None


def basis_of(rules: Json) -> Basis:
    return Basis(balance_of(rules), entries_in(rules.get("values")))


class Pays:
    def __init__(self, rules: Json) -> None:
        self._players = players_of(rules) if "coins" in rules else range(0)
        self._basis = basis_of(rules)
        self.columns = [
            Column(f"pays with {n}", "number", False, help=f"Paid with {counted(n, 'player')}.")
            for n in self._players
        ]
        self.blank: list[Value] = [None] * len(self._players)

    def formulas(self, scaling: Scaling, written: object, cell: str, *tests: str) -> list[Value]:
        """A formula shows nothing once its row holds what it cannot scale."""
        if (listed := self._basis.listed(written)) is None:
            return self.blank
        if is_name(written):
            # The cell is formatted as text, and so is a number that is typed over the name.
            named = _looked_up(f'SUBSTITUTE({cell},"$","values.")')
            cell = f'IFERROR({named},IFERROR(VALUE({cell}),""))'
        holds = ",".join((*tests, f"ISNUMBER({cell})", f"N({cell})=INT(N({cell}))"))
        return [
            Formula(
                f'IF(AND({holds}),{_scaled(scaling, cell, players)},"")',
                self._basis.balance.pays(scaling, listed, players),
            )
            for players in self._players
        ]


def is_scaled_as(scaling: Scaling, cell: str) -> str:
    tests = (f'{cell}="{key}"' for key, its in SCALINGS.items() if its == scaling)
    return f"OR({','.join(tests)})"


def _scaled(scaling: Scaling, cell: str, players: int) -> str:
    """`Balance.pays` as a formula. Its products are whole and below 2^53, so they are exact."""
    match scaling:
        case "reward" | "cost":
            return f"INT(({cell}*{_setting(f'{scaling}_percent')}+50)/100)"
        case "penalty":
            percent, unit = _setting("penalty_percent"), _setting("round_penalties_to")
            if players > 2:
                percent = f"({percent}-{players - 2}*{_setting('penalty_step')})"
            return f"INT(({cell}*{percent}+50*{unit})/(100*{unit}))*{unit}"
    assert_never(scaling)


def _setting(key: str) -> str:
    return _looked_up(f'"balance.{key}"')


def _looked_up(key: str) -> str:
    # Found by its key, because sorting the settings would move a cell from under its address.
    return f"VLOOKUP({key},Settings!$A:$B,2,0)"


def warn_if_edited(
    row: Row, scaling: Scaling, written: object, bases: Sequence[Basis], notes: Notes
) -> None:
    """A CSV file holds only results, which may be those of before or after any other edit."""
    if (listed := bases[0].listed(written)) is None:
        return
    for heading, cell in row.items():
        if cell.empty or cell.formula or not (match := HEADING.fullmatch(heading)):
            continue
        if cell.value == str(bases[0].balance.pays(scaling, listed, int(match[1]))):
            continue
        given, typed = [written], None
        with suppress(RulesError):
            typed = cells.whole(cell)
            given.append(number_or_name(row["value"]))
        amounts = {n for basis in bases for n in map(basis.listed, given) if n is not None}
        if typed not in {b.balance.pays(scaling, n, int(match[1])) for b in bases for n in amounts}:
            edit = f"{letters(row['value'].column)}{cell.row}"
            message = f'"{heading}" is worked out, so what is typed here changes nothing'
            hint = f'Edit the column "value" instead: {edit}.'
            notes.diagnostics.append(cell.warning("sheet-read-only", message, hint))
