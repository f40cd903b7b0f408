"""A project in made-up languages, translated as a translator would: in its PO files."""

import re
import string

import polib

ARABIC = str.maketrans(string.ascii_letters, "ابتثجحخدذرزسشصضطظعغفقكلمنه" * 2)
# Placeholders, and the addresses of Markdown's links.
_KEPT = re.compile(r"(\{[\w.]+\}|\]\([^)]*\))")


def disguised(text):
    parts = _KEPT.split(text)
    return "".join(part if n % 2 else part.translate(ARABIC) for n, part in enumerate(parts))


def translate(studio, tag, change=disguised):
    """List a language, and give each message of each game `change(its English)`."""
    settings = studio.root / "rules/rulesc.yaml"
    before = settings.read_text("utf-8") if settings.exists() else ""
    settings.write_text(re.sub(r"(?m)^languages:.*", "", before) + f"\nlanguages: [{tag}]\n")
    studio.run("translate", "--all")
    for path in studio.root.glob(f"rules/*/translations/{tag}.po"):
        po = polib.pofile(str(path))
        for entry in po:
            if entry.msgid_plural:
                entry.msgstr_plural = dict.fromkeys(entry.msgstr_plural, change(entry.msgid_plural))
            else:
                entry.msgstr = change(entry.msgid)
        po.save()
