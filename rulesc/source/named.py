"""Fills in the names of values and places, and finds those that mean nothing, or too much."""

from rulesc.model.game import Json
from rulesc.model.names import Use, filled
from rulesc.model.written import entries_in
from rulesc.source.finding import Finding, suggest
from rulesc.text import listing, quoted


def without_names(rules: Json) -> tuple[Json, list[Finding]]:
    """A variant's names only make way for the schema here. They are judged in its whole rules."""
    uses: list[Use] = []
    plain, values = filled(rules, uses.append), entries_in(rules.get("values"))
    variants = {
        id: variant | {"set": _fit_for_the_schema(variant["set"], values)}
        for id, variant in entries_in(rules.get("variants")).items()
        if entries_in(entries_in(variant).get("set"))
    }
    if variants:
        plain = plain | {"variants": rules["variants"] | variants}
    return plain, [_fault(use, values) for use in uses if len(use.meanings) != 1]


def _fit_for_the_schema(patch: Json, values: Json) -> Json:
    merged = values | {id: n for id, n in entries_in(patch.get("values")).items() if n is not None}
    whole = filled(patch | {"values": merged})
    return {key: patch[key] if key == "values" else whole[key] for key in patch}


def _fault(use: Use, values: Json) -> Finding:
    if use.meanings:
        spaces = listing(sorted(use.meanings), most=8)
        message = f"The tag {quoted(use.name)} is on spaces {spaces}, and go_to needs just one."
        return Finding("wrong-value", use.path, message, "For the next of them, write advance_to.")
    if not use.name.startswith("$"):
        takes = "go_to takes a space's number, start, or a tag that is on just one space."
        return Finding("unknown-tag", use.path, f"No space has the tag {quoted(use.name)}.", takes)
    hint = suggest(use.name, (f"${id}" for id in values), "values")
    hint = hint or f"Give it one at the top of the file, as in values: {{{use.name[1:41]}: 30}}"
    return Finding("unknown-value", use.path, f"There is no value {quoted(use.name)}.", hint)
