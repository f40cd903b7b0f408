"""Finds the language that a user names."""

import re

from rulesc.diagnostics import CannotRunError
from rulesc.model.language import ENGLISH, Language
from rulesc.project import resources
from rulesc.project.project import Project
from rulesc.project.settings import SETTINGS_FILE
from rulesc.text import listing, quoted
from rulesc.workflows.rules import Rules


def language_of(project: Project, rules: Rules, tag: str | None) -> Language:
    """A language that the project does not list has only rulesc's own phrases, if it ships them."""
    if tag is None or tag == ENGLISH.tag:
        return ENGLISH
    files = project.translations(rules.folder) if rules.folder else {}
    for listed, file in files.items():
        if listed.lower() == tag.replace("_", "-").lower():
            return file.language
    if re.fullmatch("[a-z]{2,3}", tag) and resources.catalogue(tag):
        from rulesc.project.translations import shipped_language

        return shipped_language(tag)
    known = listing(list(dict.fromkeys([ENGLISH.tag, *files, *resources.catalogue_languages()])))
    hint = f"There are {known}. To add one, list it under languages in {SETTINGS_FILE}."
    raise CannotRunError(f"There is no language {quoted(tag)} for these rules.", hint)
