"""Fills in the names of values and places, and finds those that mean nothing, or too much."""

from collections.abc import Iterable, Iterator

from rulesc.model.game import Json
from rulesc.model.names import Use, filled
from rulesc.model.written import entries_in, found_at
from rulesc.source.finding import Finding, suggest
from rulesc.text import listing, quoted

# Looking for a near name takes time in step with the number of names.
_MOST_FAULTS = 200


def without_names(rules: Json) -> tuple[Json, list[Use], list[Finding]]:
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
    in_doubt = [use for use in uses if len(use.meanings) != 1][:_MOST_FAULTS]
    return plain, uses, [_fault(use, rules) for use in in_doubt]


def naming_values(findings: Iterable[Finding], written: Json, plain: Json) -> Iterator[Finding]:
    """Where a finding speaks of a number that the file does not show, say which value it is."""
    values = entries_in(written.get("values"))
    for found in findings:
        name = found_at(written, found.path) if values or "variants" in written else None
        if isinstance(name, str) and found.id not in ("unknown-value", "unknown-tag"):
            if name.startswith("$") and (value := found_at(plain, found.path)) != name:
                found = found._replace(message=f"{found.message} {quoted(name)} is {value}.")
            elif name in values and found.id in ("wrong-type", "wrong-value"):
                found = found._replace(hint=f"For the value of that name, write ${name}")
        yield found


def _fit_for_the_schema(patch: Json, values: Json) -> Json:
    merged = values | {id: n for id, n in entries_in(patch.get("values")).items() if n is not None}
    whole = filled(patch | {"values": merged})
    return {key: patch[key] if key == "values" else whole[key] for key in patch}


def _fault(use: Use, rules: Json) -> Finding:
    values, name = entries_in(rules.get("values")), use.name
    if use.meanings:
        spaces = listing(sorted(use.meanings), most=8)
        message = f"The tag {quoted(name)} is on spaces {spaces}, and go_to needs just one."
        return Finding("wrong-value", use.path, message, "For the next of them, write advance_to.")
    if not name.startswith("$"):
        hint = "go_to takes a space's number, start, or a tag that is on just one space."
        if name in values:
            hint = f"For the value of that name, write ${name}"
        elif name in entries_in(rules.get("tiles")):
            hint = f"That is a tile's id. Give the tile a tag of that name: tags: [{name}]"
        return Finding("unknown-tag", use.path, f"No space has the tag {quoted(name)}.", hint)
    if name[1:].isdecimal():
        hint = f"For a number, leave out the $: {name[1:41]}"
    else:
        define = f"Give it one at the top of the file, as in values: {{{name[1:41]}: 30}}"
        hint = suggest(name, (f"${id}" for id in values), "values") or define
    return Finding("unknown-value", use.path, f"There is no value {quoted(name)}.", hint)
