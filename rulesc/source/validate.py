"""Checks one version as a whole: its file, its rules, each variant, and what it assumes."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from rulesc.diagnostics import Diagnostic, fails
from rulesc.model.game import Json
from rulesc.model.written import KeyPath
from rulesc.source.document import Document
from rulesc.source.finding import Finding
from rulesc.source.lints import lint
from rulesc.source.lints.context import LintContext
from rulesc.source.named import naming_values, without_names
from rulesc.source.patch import Source, has_path, with_set
from rulesc.source.recover import recover
from rulesc.source.scalars import is_space_map
from rulesc.source.schema import MAX_ERRORS, Schema
from rulesc.source.schema_faults import means, schema_faults
from rulesc.text import listing, quoted

# When one of these parts is unreadable, every use of it would seem to be a fault as well.
_KNOCK_ON = {
    "tiles": "unknown-tile",
    "decks": "unknown-deck",
    "dice": "unknown-die",
    "coins": "no-coins",
    "wheels": "unknown-wheel",
    "counters": "unknown-counter",
    "contests": "unknown-contest",
    "board": "unknown-marker",
}
# The same goes for these keys, wherever they stand.
_KNOCK_ON_WITHIN = {
    "tags": "unknown-tag",
    "tiles": "unknown-tag",
    "markers": "unknown-marker",
    "pot": "no-pot",
    "text": "needs-text",
}


class Checked(NamedTuple):
    """Rules with their faults. Without an error, they and their variants can be compiled."""

    source: Source
    variants: Mapping[str, Source]
    diagnostics: list[Diagnostic]
    has_texts: bool
    """Whether any tile, card or wedge has a `text`."""


def validate(source: Source, schema: Schema) -> Checked:
    base, diagnostics = _check_whole(source, schema)
    is_playable, seen = not fails(diagnostics), set(map(_identity, diagnostics))
    for id, variant in base.written.get("variants", {}).items():
        if "set" in variant:
            base.variants[id], found = _check_whole(with_set(source, id), schema)
            diagnostics += [_in_variant(d, id) for d in found if _identity(d) not in seen]
            seen.update(map(_identity, found))
            is_playable = is_playable and not fails(found)
    diagnostics += located(source, lint("variants", base))
    if is_playable:
        diagnostics += _dead_rules_everywhere({"": base} | base.variants)
    variants = {id: variant.source for id, variant in base.variants.items()}
    tiles = (tile for game in (base, *base.variants.values()) for _, tile, _ in game.holders)
    return Checked(source, variants, list(dict.fromkeys(diagnostics)), any(t.text for t in tiles))


def _dead_rules_everywhere(games: Mapping[str, LintContext]) -> Iterator[Diagnostic]:
    """What has a use in one variant may lie idle in another: a late rule in a short game."""
    idle = {id: {f.path: f for f in lint("dead", game.played)} for id, game in games.items()}
    sources = {id: game.played.source for id, game in games.items()}
    settled: set[tuple[KeyPath, object]] = set()
    for id, source in sources.items():
        for path, finding in idle[id].items():
            if (path, place := source.place(path)[:3]) in settled:
                continue
            settled.add((path, place))
            inheriting = (
                other
                for other, rules in sources.items()
                if has_path(rules.data, path) and rules.place(path)[:3] == place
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


def located(where: Source | Document, findings: Iterable[Finding]) -> list[Diagnostic]:
    return [
        where.place(f.path, f.on_key).diagnostic(f.severity, f.id, f.message, f.hint)
        for f in findings
    ]


def _check_whole(source: Source, schema: Schema) -> tuple[LintContext, list[Diagnostic]]:
    """Check the standard rules, or a variant's."""
    rules, uses, faults = without_names({k: v for k, v in source.data.items() if k != "extends"})
    in_doubt = {fault.path for fault in faults}
    if faults := faults + [f for f in schema_faults(rules, schema) if f.path not in in_doubt]:
        context, findings = _check_the_rest(source, rules, faults, schema)
        return context, located(source, naming_values(findings, source.data, rules))
    context = LintContext(source, rules, sound=True, uses=uses)
    findings, played = lint("stated", context) + lint("sound", context), context.played
    named = naming_values(_with_one_for_shrinking(source, findings), source.data, rules)
    diagnostics = located(source, named)
    if played is not context:
        known = {(f.id, f.path, f.severity) for f in findings}
        added = (f for f in lint("assumed", played) if (f.id, f.path, f.severity) not in known)
        diagnostics += located(played.source, added)
    if not fails(diagnostics):
        diagnostics += located(played.source, lint("playable", played))
    return context, diagnostics


def _check_the_rest(
    source: Source, rules: Json, faults: list[Finding], schema: Schema
) -> tuple[LintContext, list[Finding]]:
    """Lint what is left of rules that do not fit the schema."""
    is_final = any(fault.id in ("limit", "newer-format") for fault in faults)
    if is_final or not _lintable(recovered := recover(rules, faults), schema):
        return LintContext(source, {}, sound=False), faults
    context = LintContext(source, recovered, sound=False)
    top = [fault.path for fault in faults if len(fault.path) == 1]
    hidden = {id for part, id in _KNOCK_ON.items() if any(means(path, part) for path in top)}
    cut = {fault.path[:-1] if isinstance(fault.path[-1], int) else fault.path for fault in faults}
    hidden |= {id for key, id in _KNOCK_ON_WITHIN.items() if any(means(path, key) for path in cut)}
    findings = [found for found in lint("stated", context) if found.id not in hidden]
    return context, faults + findings


def _with_one_for_shrinking(source: Source, findings: list[Finding]) -> list[Finding]:
    """Blame a smaller size once, rather than each inherited space that falls off the board."""
    off = [f.path for f in findings if f.id == "off-board" and is_space_map(f.path[:-1])]
    before = source.writer(("board", "size")).base if off else None
    fallen = {path for path in off if before and has_path(before.data, path)}
    if len(fallen) < 2:
        return findings
    size, numbers = source.data["board"]["size"], sorted(int(path[-1]) for path in fallen)
    message = f"With a size of {size}, spaces {listing(numbers, most=20)} are off the board."
    hint = f"Remove each of them, as in spaces: {{{numbers[0]}: null}}, or list the spaces anew."
    rest = [finding for finding in findings if finding.path not in fallen]
    return [Finding("off-board", ("board", "size"), message, hint), *rest]


def _lintable(recovered: Json, schema: Schema) -> bool:
    """Say whether `recover` left nothing worse than gaps. A flood of faults is cut short."""
    left = schema.errors(recovered)
    gaps = ("required", "minProperties")
    return len(left) < MAX_ERRORS and all(
        e.validator in gaps or ("propertyNames" in e.absolute_schema_path) for e in left
    )


def _identity(found: Diagnostic) -> tuple[Any, ...]:
    return found.id, found.file, found.line, found.column


def _in_variant(found: Diagnostic, id: str) -> Diagnostic:
    return replace(found, message=f"In the variant {quoted(id)}: {found.message}")
