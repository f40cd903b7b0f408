"""A language's name, direction, numbers and plurals.

Babel's data reaches the site from here, so pyproject.toml allows only one version of it.
"""

import gettext
import re
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.messages.plurals import get_plural
from babel.numbers import format_decimal

from rulesc.translations.po_syntax import MAX_FORMS
from rulesc.words.translation import Grammar, with_capital

AMOUNTS = range(1001)
"""Enough to meet every plural form that a game's amounts can take."""

_COUNT = re.compile(r"nplurals\s*=\s*([0-9]{1,9})")
_EXPRESSION = re.compile(r"plural\s*=\s*([^;\n]+)")
_SCRIPT = re.compile(r"[-_]([A-Z][a-z]{3})")
_RIGHT_TO_LEFT = ("Adlm", "Arab", "Aran", "Hebr", "Mand", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa")


class Plurals(NamedTuple):
    forms: int
    form_of: Callable[[int], int]
    header: str

    def served_by(self, form: int) -> list[int]:
        return _served(self)[form]


@cache
def grammar(tag: str) -> Grammar:
    locale, written_in = _locale(tag), script(tag)
    is_rtl = written_in in _RIGHT_TO_LEFT
    name = tag
    if locale and (own := locale.get_display_name()):
        name = with_capital(tag, own)
        if written_in != script(str(locale).replace("_", "-")):
            name += f" ({locale.scripts.get(written_in, written_in)})"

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

    return Grammar(tag, name, "rtl" if is_rtl else "ltr", number)


def is_known(tag: str) -> bool:
    return _locale(tag) is not None


def script(tag: str) -> str:
    """Return the script that a tag names, or else the usual one of its language in its region."""
    likely, usual = get_global("likely_subtags"), _usual(tag).replace("-", "_")
    found = _SCRIPT.search(f"{tag} {usual} {likely.get(usual)} {likely.get(usual.split('_')[0])}")
    return found[1] if found else ""


@cache
def plural_header(tag: str) -> str:
    """Return the `Plural-Forms` for a file that states none.

    Newer tables give Spanish and its kin a form for whole millions, which no translator needs.
    """
    locale = _locale(tag) or Locale("en")
    forms = [locale.plural_form(n) for n in AMOUNTS]
    if len(set(forms)) == 1:
        return "nplurals=1; plural=0;"
    if len(set(forms[2:])) == 1 and len(set(forms)) == 2 and forms[1] != forms[2]:
        return f"nplurals=2; plural=(n {'>' if forms[0] == forms[1] else '!='} 1);"
    return get_plural(locale).plural_forms


def plurals(header: str) -> Plurals | None:
    """Read a `Plural-Forms`, wherever in a header it stands. Return None if it is broken."""
    count, expression = _COUNT.search(header), _EXPRESSION.search(header)
    if count and expression and int(count[1]) <= MAX_FORMS:
        return _compiled(int(count[1]), expression[1].strip())
    return None


@cache
def _compiled(forms: int, expression: str) -> Plurals | None:
    """gettext allows only arithmetic, of up to 1,000 characters and 20 levels."""
    with suppress(ValueError, ArithmeticError, SyntaxError):
        rule = gettext.c2py(expression)
        if all(0 <= rule(n) < forms for n in AMOUNTS):
            header = f"nplurals={forms}; plural={expression};"
            return Plurals(forms, lambda n: _within(forms, rule, n), header)
    return None


def _within(forms: int, rule: Callable[[int], int], n: int) -> int:
    with suppress(ArithmeticError):
        if 0 <= (form := rule(n)) < forms:
            return int(form)
    return forms - 1


@cache
def _served(rule: Plurals) -> list[list[int]]:
    return [[n for n in AMOUNTS if rule.form_of(n) == form] for form in range(rule.forms)]


def _usual(tag: str) -> str:
    """Some languages have a second code: Dari's `prs` is `fa-AF`."""
    language, _, rest = tag.partition("-")
    alias: str = get_global("language_aliases").get(language, language).replace("_", "-")
    return f"{alias.split('-')[0]}-{rest}" if rest else alias


@cache
def _locale(tag: str) -> Locale | None:
    for name in (tag, _usual(tag), _usual(tag).split("-")[0]):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(name, sep="-")
    return None
