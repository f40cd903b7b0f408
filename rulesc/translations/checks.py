"""Which entries of a PO file can be shown, and what is wrong with the others."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rulesc.diagnostics import Diagnostic, Place, RulesError
from rulesc.model.language import TEXT_KINDS, spelled
from rulesc.text import counted, listing, quoted, unmarked
from rulesc.translations.locales import Plurals, is_known, plural_header, plurals
from rulesc.translations.po_file import PoFile, forms_of, is_finished
from rulesc.translations.po_syntax import MAX_FORMS, PoEntry
from rulesc.words.placeholders import amount_in, placeholders_in, without_placeholders
from rulesc.words.translation import MANY, Forms, Key

MAX_EXTRA_LENGTH = 10_000
"""A translation may have this many characters, and ten more for each of its English."""
MOST_FAULTS = 100
"""A file gets only so many errors, and as many warnings."""

# A template has "nplurals=INTEGER".
_STATED = re.compile(r"nplurals\s*=\s*\d|Plural-Forms: *+(?!nplurals=INTEGER).")
# Every tool agrees about these. For others, such as Hebrew, the usual headers differ.
_THREE_FORMS_OR_MORE = ("ar", "be", "bs", "cs", "hr", "lt", "pl", "ru", "sk", "sl", "sr", "uk")


class Reading(NamedTuple):
    catalogue: dict[Key, Forms]
    diagnostics: list[Diagnostic]


def checked(file: PoFile, tag: str) -> Reading:
    """An entry with a fault is left out, so that no wrong amount is ever shown."""
    rule = rule_of(file, tag)
    found = Reading({}, list(_language_faults(file, tag, rule)))
    counts: Counter[str] = Counter()
    for key, entry in file.live.items():
        if entry.fuzzy or not any(forms_of(entry)):
            continue
        faults = list(_faults(file, entry, rule))
        if not faults and (forms := usable(entry, rule)):
            found.catalogue[key] = forms
            faults = list(_full_stop(file, entry))
        for fault in faults:
            counts[fault.severity] += 1
            if counts[fault.severity] <= MOST_FAULTS:
                found.diagnostics.append(fault)
        if counts["error"] >= MOST_FAULTS:
            break
    return found


def states_plurals(header: str) -> bool:
    return bool(_STATED.search(header))


def rule_of(file: PoFile, tag: str) -> Plurals:
    """Tools differ in the number and the order of a language's forms, so the header decides."""
    header = file.header.msgstr if file.header else ""
    if rule := plurals(header if states_plurals(header) else plural_header(tag)):
        return rule
    message = (
        f"These plural forms cannot be read. They need nplurals of 1 to {MAX_FORMS}, and a formula "
        "of up to 1,000 characters and 20 levels that gives each amount one of them."
    )
    hint = f"If the forms of the entries are in its order, use {_header(tag)}."
    raise RulesError([file.place_in_header("Plural-Forms").error("po-plurals", message, hint)])


def usable(entry: PoEntry, rule: Plurals) -> Forms | None:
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


def _language_faults(file: PoFile, tag: str, rule: Plurals) -> Iterator[Diagnostic]:
    if not is_known(tag):
        message = (
            f"rulesc does not know the language {quoted(tag)}. Its code stands for its name, and "
            "its numbers are written as in English."
        )
        hint = (
            "Check the code, and the plural forms in this file's header. For a language that "
            "reads from right to left, add its script to the code, such as -Arab."
        )
        yield Place(file.name).warning("language-unknown", message, hint)
    elif rule.forms < 3 and tag.split("-")[0] in _THREE_FORMS_OR_MORE:
        message = f"This header has too few plural forms for {tag}, so some amounts may read wrong."
        hint = f"Use {_header(tag)}, and give each entry its forms in that order."
        yield file.place_in_header("Plural-Forms").warning("po-plurals", message, hint)


def _faults(file: PoFile, entry: PoEntry, rule: Plurals) -> Iterator[Diagnostic]:
    forms, is_counted = forms_of(entry), bool(entry.msgstr_plural)
    if is_counted and sorted(entry.msgstr_plural) != list(range(rule.forms)):
        message = (
            f"This entry has {counted(len(forms), 'plural form')}, and the header is "
            f'"Plural-Forms: {rule.header}".'
        )
        hint = f"Give it msgstr[0] to msgstr[{rule.forms - 1}], in the header's order."
        yield file.place_of(entry, "msgstr").error("po-plurals", message, hint)
        return
    if limit := _limit_passed(entry.msgid, forms):
        message = f"This translation is over the limit of {limit} for its English."
        yield file.place_of(entry, "msgstr").error("limit", message)
        return
    if entry.msgctxt in TEXT_KINDS and not entry.msgctxt.endswith(("-text", "-note")):
        return
    for index, form in enumerate(forms):
        served = rule.served_by(index) if is_counted else None
        place = file.place_of(entry, f"msgstr[{index}]" if is_counted else "msgstr")
        if form.strip() and (fault := _form_fault(entry, form, served, place)):
            yield fault


def _limit_passed(english: str, forms: tuple[str, ...]) -> str | None:
    """A page may show a translation, and each of its placeholders, very many times."""
    if max(map(len, forms)) > (most := MAX_EXTRA_LENGTH + 10 * len(english)):
        return f"{most:,} characters"
    if max(form.count("{") for form in forms) > (most := 10 + 10 * english.count("{")):
        return f"{most:,} placeholders"
    return None


def _full_stop(file: PoFile, entry: PoEntry) -> Iterator[Diagnostic]:
    is_clause = entry.msgctxt not in TEXT_KINDS and entry.msgid[:1].islower()
    is_open = is_clause and not entry.msgid.endswith(".")
    if is_open and any(form[:1].isupper() and form.endswith(".") for form in forms_of(entry)):
        message = "This is part of a sentence, to which rulesc adds the capital and the full stop."
        hint = "Leave both out, as the English does."
        yield file.place_of(entry, "msgstr").warning("po-full-stop", message, hint)


def _form_fault(
    entry: PoEntry, form: str, served: list[int] | None, place: Place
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


def _changed_number(entry: PoEntry, form: str, typed: set[int], place: Place) -> Diagnostic | None:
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


def _others_count(entry: PoEntry, count: str, served: list[int]) -> bool:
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
