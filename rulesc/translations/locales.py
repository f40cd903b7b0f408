"""What Babel knows of a language: its name, direction, numbers and plurals."""

import gettext
import re
from collections.abc import Callable, Hashable
from contextlib import suppress
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.messages.plurals import get_plural
from babel.numbers import format_decimal

from rulesc.words.translation import Grammar

AMOUNTS = range(1001)
"""Enough to meet every plural form that a game's amounts can take."""

_HEADER = re.compile(r"\s*nplurals\s*=\s*(\d{1,2})\s*;\s*plural\s*=\s*([^;]+);?\s*")
_RIGHT_TO_LEFT_SCRIPTS = ("Arab", "Hebr", "Thaa", "Nkoo", "Adlm", "Syrc")


class Plurals(NamedTuple):
    forms: int
    form_of: Callable[[int], int]

    def served_by(self, form: int) -> list[int]:
        return _served(self)[form]


@cache
def grammar(tag: str) -> Grammar:
    locale = _locale(tag)
    is_rtl = any(script in tag for script in _RIGHT_TO_LEFT_SCRIPTS)
    is_rtl |= locale is not None and locale.text_direction == "rtl"
    name = (locale and locale.get_display_name()) or tag

    def number(n: int | Decimal) -> str:
        # Four digits are still read at a glance.
        if isinstance(n, int) and abs(n) < 10_000:
            digits = str(abs(n))
        else:
            digits = format_decimal(
                abs(Decimal(n)), locale=locale or "en", decimal_quantization=False
            )
        # Without the left-to-right mark, a minus sign would follow its number.
        return digits if n >= 0 else f"\u200e-{digits}" if is_rtl else f"-{digits}"

    return Grammar(tag, name[:1].upper() + name[1:], "rtl" if is_rtl else "ltr", number)


@cache
def plural_header(tag: str) -> str:
    """Return the usual value of a language's `Plural-Forms`.

    Newer tables give Spanish and its kin a form for whole millions, which no translator needs.
    """
    locale = _locale(tag) or Locale("en")
    forms = [locale.plural_form(n) for n in AMOUNTS]
    if len(set(forms)) == 1:
        return "nplurals=1; plural=0;"
    if len(set(forms[2:])) == 1 and len(set(forms)) == 2 and forms[1] != forms[2]:
        return f"nplurals=2; plural=(n {'>' if forms[0] == forms[1] else '!='} 1);"
    return get_plural(locale).plural_forms


@cache
def plurals(header: str) -> Plurals | None:
    """Read a `Plural-Forms`. gettext parses its arithmetic, and allows nothing else."""
    if found := _HEADER.fullmatch(header):
        with suppress(ValueError, ArithmeticError, SyntaxError):
            forms, rule = int(found[1]), gettext.c2py(found[2].strip())
            if all(0 <= rule(n) < forms for n in AMOUNTS):
                return Plurals(forms, lambda n: _within(forms, rule, n))
    return None


def suits(tag: str, stated: Plurals) -> bool:
    """Tools differ in their headers: some follow gettext's table, and some Unicode's."""
    locale, groups = _locale(tag), _groups(stated.form_of)
    if locale is None:
        return True
    for usual in map(plurals, (plural_header(tag), get_plural(locale).plural_forms)):
        if usual and stated.forms == usual.forms and groups == _groups(usual.form_of):
            return True
    return stated.forms <= len(locale.plural_form.tags) + 1 and groups == _groups(
        locale.plural_form
    )


def _within(forms: int, rule: Callable[[int], int], n: int) -> int:
    with suppress(ArithmeticError):
        if 0 <= (form := rule(n)) < forms:
            return form
    return forms - 1


@cache
def _served(rule: Plurals) -> list[list[int]]:
    return [[n for n in AMOUNTS if rule.form_of(n) == form] for form in range(rule.forms)]


def _groups(form_of: Callable[[int], Hashable]) -> list[int]:
    """Give each amount the first that shares its form. Tables disagree about 0."""
    firsts: dict[Hashable, int] = {}
    return [firsts.setdefault(form_of(n), n) for n in range(1, 130)]


@cache
def _locale(tag: str) -> Locale | None:
    for name in (tag, tag.split("-")[0]):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(name, sep="-")
    return None
