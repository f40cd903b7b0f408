"""Checks one version as a whole: its file, its rules, each variant, and what it assumes."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from rulesc.diagnostics import Diagnostic, Place, fails
from rulesc.model.game import Json
from rulesc.model.written import KeyPath
from rulesc.source.document import Document
from rulesc.source.finding import Finding
from rulesc.source.lints import lint, lint_assumed, lint_turn, lint_variant_texts
from rulesc.source.lints.additions import blank_additions
from rulesc.source.lints.choices import assumed_options
from rulesc.source.lints.context import LintContext
from rulesc.source.lints.dead_rules import dead_rules
from rulesc.source.lints.unused import unused
from rulesc.source.patch import Source, holds, with_assumptions, with_set
from rulesc.source.recover import recover
from rulesc.source.scalars import holds_spaces
from rulesc.source.schema import MAX_ERRORS, Schema
from rulesc.source.schema_words import explain
from rulesc.text import closest, listing, quoted

# When one of these parts is unreadable, every use of it would seem to be a fault as well.
_KNOCK_ON = {
    "tiles": "unknown-tile",
    "decks": "unknown-deck",
    "dice": "unknown-die",
    "coins": "no-coins",
    "wheels": "unknown-wheel",
    "counters": "unknown-counter",
}
# The same goes for these keys, wherever they stand.
_KNOCK_ON_WITHIN = {
    "tags": "unknown-tag",
    "tiles": "unknown-tag",
    "pot": "no-pot",
    "text": "needs-text",
}


class Checked(NamedTuple):
    """Rules with their faults. Without an error, they and their variants can be compiled."""

    source: Source
    variants: Mapping[str, Source]
    diagnostics: list[Diagnostic]


class _Whole(NamedTuple):
    """The base rules, or a variant's."""

    source: Source
    context: LintContext
    diagnostics: list[Diagnostic]
    played: tuple[Source, LintContext] | None = None
    """The rules with what they assume, unless they have errors."""


def validate(source: Source, schema: Schema) -> Checked:
    base = _check_whole(source, schema)
    games, diagnostics = {"": base}, list(base.diagnostics)
    seen = {_identity(found) for found in diagnostics}
    for id, variant in base.context.rules.get("variants", {}).items():
        if "set" not in variant:
            continue
        games[id] = _check_whole(with_set(source, id), schema)
        found = games[id].diagnostics
        diagnostics += [_in_variant(d, id) for d in found if _identity(d) not in seen]
        seen.update(map(_identity, found))
    surveys = {id: game.context for id, game in games.items()}
    diagnostics += located(source, lint_variant_texts(surveys))
    if all(context.sound for context in surveys.values()):
        for id, findings in unused(surveys).items():
            diagnostics += located(games[id].source, findings)
    played = {id: game.played for id, game in games.items() if game.played}
    if len(played) == len(games):
        diagnostics += _dead_rules_everywhere(played)
    variants = {id: game.source for id, game in games.items() if id}
    return Checked(source, variants, list(dict.fromkeys(diagnostics)))


def _dead_rules_everywhere(games: Mapping[str, tuple[Source, LintContext]]) -> Iterator[Diagnostic]:
    """What has a use in one variant may lie idle in another: a late rule in a short game."""
    idle = {id: {f.path: f for f in dead_rules(context)} for id, (_, context) in games.items()}
    settled: set[tuple[KeyPath, Place]] = set()
    for id, (source, _) in games.items():
        for path, finding in idle[id].items():
            if (path, place := source.place(path)) in settled:
                continue
            settled.add((path, place))
            inheriting = (
                other
                for other, (rules, _) in games.items()
                if holds(rules.data, path) and rules.place(path) == place
            )
            if all(path in idle[other] for other in inheriting):
                [found] = located(source, [finding])
                yield _in_variant(found, id) if id else found


def combined(as_typed: list[Diagnostic], found: list[Diagnostic]) -> list[Diagnostic]:
    """Join a file's own faults with those of its rules, less those that only follow from others."""
    if newer := [d for d in found if d.id == "newer-format"]:
        return newer
    unread = [d for d in as_typed if d.severity == "error"]
    lines, has_gap = {(d.file, d.line) for d in unread}, any(d.id == "empty-value" for d in unread)

    def follows(d: Diagnostic) -> bool:
        if d.id == "missing-key" and has_gap:
            return True
        return d.id in ("missing-key", "wrong-type") and (d.file, d.line) in lines

    return [*as_typed, *(d for d in found if not follows(d))]


def schema_faults(data: Json, schema: Schema) -> list[Finding]:
    """Return one finding for each faulty value."""
    faults: dict[KeyPath, Finding] = {}
    for error in schema.errors(data):
        for fault in explain(error):
            faults.setdefault(fault.path, fault)
    if newer := [fault for fault in faults.values() if fault.id == "newer-format"]:
        return newer
    for path, fault in list(faults.items()):
        # A list of spaces gives the size, so too many of them is one fault.
        if fault.id == "limit" and holds_spaces(path):
            faults.pop((*path[:-1], "size"), None)
    misspelt = [path for path, fault in faults.items() if fault.id == "unknown-key"]
    return [
        fault
        for path, fault in faults.items()
        if fault.id != "missing-key"
        or not any(p[:-1] == path[:-1] and _means(p, path[-1]) for p in misspelt)
    ]


def located(where: Source | Document, findings: Iterable[Finding]) -> list[Diagnostic]:
    return [
        where.place(f.path, f.on_key).diagnostic(f.severity, f.id, f.message, f.hint)
        for f in findings
    ]


def _means(path: KeyPath, key: str | int) -> bool:
    return closest(str(path[-1]), [str(key)]) is not None


def _check_whole(source: Source, schema: Schema) -> _Whole:
    rules = {key: value for key, value in source.data.items() if key != "extends"}
    faults = schema_faults(rules, schema)
    if not faults:
        context = LintContext(rules, sound=True)
        findings = lint(context)
        diagnostics = located(source, _with_one_for_shrinking(source, findings))
        diagnostics += located(source, blank_additions(source))
        assumed, played = source, context
        if "assume" in rules:
            assumed = with_assumptions(source)
            played = LintContext(assumed.data, sound=True)
            diagnostics += located(assumed, lint_assumed(played, context, findings))
            diagnostics += located(source, assumed_options(rules, played))
        if fails(diagnostics):
            return _Whole(source, context, diagnostics)
        diagnostics += located(assumed, lint_turn(played))
        return _Whole(source, context, diagnostics, (assumed, played))
    diagnostics = located(source, faults)
    is_final = any(fault.id in ("limit", "newer-format") for fault in faults)
    if is_final or not _lintable(recovered := recover(rules, faults), schema):
        return _Whole(source, LintContext({}, sound=False), diagnostics)
    context = LintContext(recovered, sound=False)
    top = [fault.path for fault in faults if len(fault.path) == 1]
    hidden = {id for part, id in _KNOCK_ON.items() if any(_means(path, part) for path in top)}
    cut = {fault.path[:-1] if isinstance(fault.path[-1], int) else fault.path for fault in faults}
    hidden |= {id for key, id in _KNOCK_ON_WITHIN.items() if any(_means(path, key) for path in cut)}
    diagnostics += located(source, (f for f in lint(context) if f.id not in hidden))
    return _Whole(source, context, diagnostics)


def _with_one_for_shrinking(source: Source, findings: list[Finding]) -> list[Finding]:
    """Blame a smaller size once, rather than each inherited space that falls off the board."""
    off = [f.path for f in findings if f.id == "off-board" and holds_spaces(f.path[:-1])]
    before = source.writer(("board", "size")).base if off else None
    fallen = {path for path in off if before and holds(before.data, path)}
    if len(fallen) < 2:
        return findings
    size, numbers = source.data["board"]["size"], sorted(int(path[-1]) for path in fallen)
    message = f"With a size of {size}, spaces {listing(numbers, most=20)} are off the board."
    hint = f"Remove each of them, as in spaces: {{{numbers[0]}: null}}, or list the spaces anew."
    rest = [finding for finding in findings if finding.path not in fallen]
    return [Finding("off-board", ("board", "size"), message, hint), *rest]


def _lintable(recovered: Json, schema: Schema) -> bool:
    """Say whether mending left nothing worse than gaps. A flood of faults is cut short."""
    left = schema.errors(recovered)
    gaps = ("required", "minProperties")
    return len(left) < MAX_ERRORS and all(
        e.validator in gaps or ("propertyNames" in e.absolute_schema_path) for e in left
    )


def _identity(found: Diagnostic) -> tuple[Any, ...]:
    return found.id, found.file, found.line, found.column


def _in_variant(found: Diagnostic, id: str) -> Diagnostic:
    return replace(found, message=f"In the variant {quoted(id)}: {found.message}")
