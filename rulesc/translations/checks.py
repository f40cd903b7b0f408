"""Which entries of a PO file can be shown, and what is wrong with the others."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

import polib

from rulesc.diagnostics import Diagnostic, Place
from rulesc.model.language import TEXT_KINDS, spelled
from rulesc.text import listing, quoted, unmarked
from rulesc.translations.locales import Plurals, plural_header, plurals, suits
from rulesc.translations.po_file import PoFile, forms_of, is_finished
from rulesc.words.placeholders import amount_in, placeholders_in, without_placeholders
from rulesc.words.translation import MANY, Forms, Key


class Reading(NamedTuple):
    catalogue: dict[Key, Forms]
    diagnostics: list[Diagnostic]


def checked(file: PoFile, tag: str) -> Reading:
    """An entry with a fault is left out, so that no wrong amount is ever shown."""
    stated = file.po.metadata.get("Plural-Forms")
    rule = plurals(stated or plural_header(tag))
    if rule is None or not suits(tag, rule):
        message = f"These are not the plural forms of {tag}. The header needs {_header(tag)}."
        return Reading({}, [file.place_with('"Plural-Forms').error("po-plurals", message)])
    found = Reading({}, [])
    for key, entry in file.live.items():
        if entry.fuzzy or not any(forms_of(entry)):
            continue
        faults = list(_faults(file, entry, rule, tag))
        found.diagnostics.extend(faults)
        if not faults and (forms := usable(entry, rule)):
            found.catalogue[key] = forms
            found.diagnostics.extend(_full_stop(file, entry))
    return found


def usable(entry: polib.POEntry, rule: Plurals) -> Forms | None:
    """An entry that lacks plural forms can still serve a version in which nothing is counted."""
    if entry.fuzzy:
        return None
    texts = tuple(map(unmarked, forms_of(entry)))
    if len(texts) == rule.forms and is_finished(entry):
        return Forms(texts, rule.form_of)
    text = texts[rule.form_of(MANY) if entry.msgstr_plural else 0]
    return Forms((text,), rule.form_of, lacks_plurals=True) if text.strip() else None


def has_placeholders(context: str | None, text: str) -> bool:
    """In a name or a heading, braces are only text."""
    is_filled = context not in TEXT_KINDS or context.endswith(("-text", "-note"))
    return is_filled and any(placeholders_in(text))


def _header(tag: str) -> str:
    return f'"Plural-Forms: {plural_header(tag)}"'


def _faults(file: PoFile, entry: polib.POEntry, rule: Plurals, tag: str) -> Iterator[Diagnostic]:
    forms, is_counted = forms_of(entry), bool(entry.msgstr_plural)
    if is_counted and sorted(entry.msgstr_plural) != list(range(rule.forms)):
        message = (
            f"This entry has {len(entry.msgstr_plural)} plural forms, and {tag} has {rule.forms}. "
            f"The header is {_header(tag)}."
        )
        hint = f"Give it msgstr[0] to msgstr[{rule.forms - 1}]."
        yield file.place_of(entry, "msgstr").error("po-plurals", message, hint)
        return
    if entry.msgctxt in TEXT_KINDS and not entry.msgctxt.endswith(("-text", "-note")):
        return
    for index, form in enumerate(forms):
        served = rule.served_by(index) if is_counted else None
        place = file.place_of(entry, f"msgstr[{index}]" if is_counted else "msgstr")
        if form.strip() and (fault := _form_fault(entry, form, served, place)):
            yield fault


def _full_stop(file: PoFile, entry: polib.POEntry) -> Iterator[Diagnostic]:
    is_clause = entry.msgctxt not in TEXT_KINDS and entry.msgid[:1].islower()
    is_open = is_clause and not entry.msgid.endswith(".")
    if is_open and any(form[0].isupper() and form.endswith(".") for form in forms_of(entry)):
        message = "This is part of a sentence, to which rulesc adds the capital and the full stop."
        hint = "Leave both out, as the English does."
        yield file.place_of(entry, "msgstr").warning("po-full-stop", message, hint)


def _form_fault(
    entry: polib.POEntry, form: str, served: list[int] | None, place: Place
) -> Diagnostic | None:
    source = f"{entry.msgid} {entry.msgid_plural}"
    wanted, found = {*filter(None, placeholders_in(source))}, set(placeholders_in(form))
    keep = f"Keep {_braced(wanted)}, in any order." if wanted else "This text has none."
    stray = "}" in without_placeholders(form) and "}" not in without_placeholders(source)
    if None in found or stray:
        message = "This translation has a brace that belongs to no placeholder."
        return place.error("po-placeholder", message, f"{keep} For a real brace, write two.")
    if unknown := {str(name) for name in found} - wanted:
        message = f"The English has no placeholder {quoted(_braced(unknown))}."
        return place.error("po-placeholder", message, keep)
    count = "n" if "n" in wanted else amount_in(entry.msgid)
    missing = wanted - found
    typed = _numbers(form) - _numbers(source) - _spelled_in(source)
    if count in missing and served is not None and len(served) <= 1:
        missing.remove(count)
        if not missing and (wrong := typed - set(served)):
            message = f"This form is not for the amount {min(wrong)}. So it is not shown."
            return place.warning("po-typed-number", message, keep)
    if not missing:
        return _changed_number(entry, form, typed, place)
    if served and missing == {count} and (not typed or _others_count(entry, str(count), served)):
        amounts = listing([*served[:3], "more"] if len(served) > 3 else served)
        message = f"This form serves the amounts {amounts}, so it needs {{{count}}}."
        return place.error("po-plurals", message, "rulesc puts the amount there.")
    if typed:
        message = (
            f"This translation has {min(typed)} in place of {_braced(missing)}, and would be wrong "
            "once the rules change. So it is not shown."
        )
        return place.warning("po-typed-number", message, keep)
    return place.error("po-placeholder", f"This translation lacks {_braced(missing)}.", keep)


def _changed_number(
    entry: polib.POEntry, form: str, typed: set[int], place: Place
) -> Diagnostic | None:
    """Find "draw one card" as "draw 2 cards".

    Other languages write 1 for "a" or "once", and any number for a designer's "both" or "dozen".
    """
    spelled_out, wrong = _spelled_in(entry.msgid), typed - {1}
    if entry.msgctxt in TEXT_KINDS or not spelled_out or not wrong or spelled_out <= _numbers(form):
        return None
    message = (
        f"This translation has {min(wrong)}, where the English has "
        f"{quoted(spelled(min(spelled_out)))}. So it is not shown."
    )
    hint = "Correct it. If it is part of a name, write it as a word."
    return place.warning("po-typed-number", message, hint)


def _others_count(entry: polib.POEntry, count: str, served: list[int]) -> bool:
    """Say whether a translator who knows the placeholder took this form for that of 1 alone."""
    return 1 in served and any(f"{{{count}}}" in form for form in forms_of(entry))


def _numbers(text: str) -> set[int]:
    runs = re.findall(r"\d{1,12}", without_placeholders(text))
    return {int("".join(str(unicodedata.digit(digit)) for digit in run)) for run in runs}


def _spelled_in(text: str) -> set[int]:
    words = set(re.findall(r"\w+", text.lower()))
    return {n for n in range(1, 11) if spelled(n) in words}


def _braced(names: set[str]) -> str:
    return listing([f"{{{name}}}" for name in sorted(names)])
