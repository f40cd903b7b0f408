"""Brings a PO file up to date. Whatever a translator wrote stays in it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import polib

from rulesc.translations.checks import has_placeholders
from rulesc.translations.locales import Plurals, plural_header, plurals
from rulesc.translations.po_file import PoFile, forms_of, key_of
from rulesc.words.translation import MANY, Key, Message

_BRACES = "python-brace-format"


class Wanted(NamedTuple):
    message: Message
    comments: Sequence[str]


def updated(file: PoFile, tag: str, title: str, wanted: Mapping[Key, Wanted]) -> str | None:
    """Return the file's new text, or None if only its layout would change.

    An entry that is no longer wanted becomes obsolete, and comes back if it is wanted again.
    """
    po, before = file.po, _meaning(file.po)
    po.metadata = _metadata(tag, title) | po.metadata
    po.metadata["Content-Type"] = "text/plain; charset=UTF-8"
    rule = plurals(po.metadata["Plural-Forms"])
    assert rule is not None
    known = {key_of(entry): entry for entry in po.obsolete_entries()} | file.live
    entries = [_entry(known.get(key), each, rule) for key, each in wanted.items()]
    taken = set(map(id, entries))
    for entry in po:
        if id(entry) not in taken and (any(forms_of(entry)) or entry.tcomment):
            entry.obsolete = True
            entries.append(entry)
    po[:] = entries
    if _meaning(po) == before:
        return None
    return "\n".join([str(po), *file.closing_comments]).rstrip("\n") + "\n"


def _metadata(tag: str, title: str) -> dict[str, str]:
    """gettext's own checks ask for each of these. The translator's editor fills in the blanks."""
    return {
        "Project-Id-Version": title,
        "PO-Revision-Date": "",
        "Last-Translator": "",
        "Language-Team": "",
        "Language": tag.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "",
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


def _meaning(po: polib.POFile) -> object:
    """Other tools wrap and sort a file in their own way, which is no reason to rewrite it."""
    entries = {
        (*key_of(entry), bool(entry.obsolete)): (
            entry.msgid_plural,
            forms_of(entry),
            [] if entry.obsolete else entry.comment.split(),
        )
        for entry in po
    }
    return entries, po.metadata.get("Plural-Forms")
