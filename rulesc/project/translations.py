"""A game's translation files, and the catalogues that ship with rulesc."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path

from rulesc.diagnostics import Diagnostic, Place, RulesError, raise_errors
from rulesc.project import resources
from rulesc.project.files import ADDED_TO_A_COPY, listed
from rulesc.project.settings import SETTINGS_FILE
from rulesc.text import quoted
from rulesc.translations.checks import Reading, checked, rule_of, usable
from rulesc.translations.locales import grammar, script
from rulesc.translations.po_file import MAX_BYTES, PoFile
from rulesc.words.translation import Forms, Key, Translation

_CODE = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z][a-z]{3})?([-_]([A-Za-z]{2}|\d{3}))?")


@cache
def shipped(tag: str) -> Mapping[Key, Forms]:
    """Return rulesc's own phrases in a language. A regional one in the same script shares them."""
    language = tag.split("-")[0]
    content = resources.catalogue(language)
    if content is None or script(tag) != script(language):
        return {}
    file = PoFile(f"{tag}.po", content)
    rule = rule_of(file, tag)
    return {key: forms for key, entry in file.live.items() if (forms := usable(entry, rule))}


def shipped_language(tag: str) -> Translation:
    return Translation(grammar(tag), shipped(tag))


class TranslationFile:
    """One language of one game. Its file need not exist."""

    def __init__(self, path: Path, tag: str) -> None:
        self.path = path
        self.tag = tag

    @cached_property
    def content(self) -> bytes:
        if not self.path.exists():
            return b""
        with self.path.open("rb") as file:
            return file.read(MAX_BYTES + 1)

    def read(self) -> PoFile:
        return PoFile(self.path.as_posix(), self.content)

    @cached_property
    def checked(self) -> Reading:
        try:
            return checked(self.read(), self.tag)
        except RulesError as error:
            return Reading({}, list(error.diagnostics))

    @cached_property
    def language(self) -> Translation:
        catalogue, diagnostics = self.checked
        raise_errors(diagnostics)
        ours = shipped(self.tag)
        # A rewording that lacks plural forms gives way to a phrase that has them.
        whole = {
            key: forms
            for key, forms in catalogue.items()
            if not (forms.lacks_plurals and key in ours and len(ours[key].texts) > 1)
        }
        return Translation(grammar(self.tag), {**ours, **whole})


def translation_files(folder: Path, tags: Sequence[str]) -> dict[str, TranslationFile]:
    names = {_tag_of(name): name for name in reversed(_po_files(folder))}
    return {tag: TranslationFile(folder / names.get(tag.lower(), f"{tag}.po"), tag) for tag in tags}


def unlisted(path: Path) -> Diagnostic:
    """Say why nobody reads a PO file."""
    name = quoted(path.name)
    if original := original_of(path):
        message = f"{name} looks like a sync tool's copy of {original}, so nobody reads it."
        hint = f"Move any edit that you want to keep into {original}, and delete the copy."
    else:
        message = f"{name} is for a language that is not listed, so nobody reads it."
        hint = f"To publish it, add its code to languages in {SETTINGS_FILE}."
    return Place(path.as_posix()).warning("language-not-listed", message, hint)


def original_of(path: Path) -> str | None:
    """Return the file of which this one, by its name, is a sync tool's or a file manager's copy."""
    if _CODE.fullmatch(path.stem):
        return None
    originals = [
        name
        for name in _po_files(path.parent)
        if _CODE.fullmatch(stem := Path(name).stem)
        and path.stem.startswith(stem)
        and re.match(ADDED_TO_A_COPY, path.stem.removeprefix(stem))
    ]
    return max(originals, key=len, default=None)


def _po_files(folder: Path) -> list[str]:
    return [name for name in listed(folder) if name.lower().endswith(".po")]


def _tag_of(name: str) -> str:
    return name[: -len(".po")].replace("_", "-").lower()
