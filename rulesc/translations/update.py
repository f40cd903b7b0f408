"""Brings a PO file up to date. Whatever a translator wrote stays in it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import polib

from rulesc.translations.checks import has_placeholders, rule_of, states_plurals
from rulesc.translations.locales import Plurals, plural_header
from rulesc.translations.po_file import CHARSET, PoFile, check_size, forms_of, key_of
from rulesc.words.translation import MANY, Key, Message

_BRACES = "python-brace-format"


class Wanted(NamedTuple):
    message: Message
    comments: Sequence[str]


def updated(file: PoFile, tag: str, title: str, wanted: Mapping[Key, Wanted]) -> str | None:
    """Return the file's new text, or None if only its layout would change.

    An entry that is no longer wanted becomes obsolete, and comes back if it is wanted again.
    """
    before, rule = _meaning(file.entries), rule_of(file, tag)
    known = {key_of(entry): entry for entry in file.entries if entry.obsolete} | file.live
    entries = [_entry(known.get(key), each, rule) for key, each in wanted.items()]
    taken = set(map(id, entries))
    for entry in file.entries:
        if id(entry) not in taken and (any(forms_of(entry)) or entry.tcomment):
            entry.obsolete = True
            entries.append(entry)
    header = file.header or polib.POEntry()
    if _meaning(entries) == before and states_plurals(header.msgstr):
        return None
    header.msgstr = _completed(header.msgstr, _metadata(tag, title))
    written = [entry.__unicode__(wrapwidth=0) for entry in (header, *entries)]
    text = ("" if header.tcomment else "#\n") + "\n".join([*written, *file.closing_comments])
    text = text.rstrip("\n") + "\n"
    check_size(file.name, len(text.encode()), text, "would be")
    return text


def _completed(header: str, fields: Mapping[str, str]) -> str:
    """Keep what the header says, except for a template's blanks and the charset."""
    lines = [
        CHARSET.sub("charset=UTF-8", line)
        for line in filter(None, header.split("\n"))
        if (states_plurals(line) or not line.startswith("Plural-Forms:"))
        and (CHARSET.search(line) or not line.startswith("Content-Type:"))
    ]
    said = "\n".join(lines).lower()
    lines += [
        f"{name}: {value}"
        for name, value in fields.items()
        if f"{name.lower()}:" not in said and not (name == "Plural-Forms" and states_plurals(said))
    ]
    return "\n".join(lines) + "\n"


def _metadata(tag: str, title: str) -> dict[str, str]:
    """gettext's own checks ask for each of these. The translator's editor fills in the blanks."""
    return {
        "Project-Id-Version": title,
        "PO-Revision-Date": "",
        "Last-Translator": "",
        "Language-Team": "",
        "Language": tag.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": plural_header(tag),
    }


def _entry(known: polib.POEntry | None, wanted: Wanted, rule: Plurals) -> polib.POEntry:
    context, id, plural = wanted.message
    entry = known or polib.POEntry(msgctxt=context, msgid=id)
    entry.obsolete = False
    entry.comment = "\n".join(wanted.comments)
    if not any(entry.msgstr_plural.values()):
        entry.msgid_plural = plural or ""
        entry.msgstr_plural = dict.fromkeys(range(rule.forms if plural else 0), "")
        if plural:
            # A plain msgstr translates the msgid, which is a singular if the plural differs.
            entry.msgstr_plural[rule.form_of(MANY if plural == id else 1)] = entry.msgstr
            entry.msgstr = ""
    if has_placeholders(context, id) and _BRACES not in entry.flags:
        entry.flags.append(_BRACES)
    return entry


def _meaning(entries: Iterable[polib.POEntry]) -> object:
    """Other tools wrap and sort a file in their own way, which is no reason to rewrite it."""
    return {
        (*key_of(entry), bool(entry.obsolete)): (
            entry.msgid_plural,
            forms_of(entry),
            "" if entry.obsolete else " ".join(entry.comment.split()),
        )
        for entry in entries
    }
