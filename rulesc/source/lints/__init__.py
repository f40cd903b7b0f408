"""Checks beyond the schema. Each takes a `LintContext` and yields findings."""

from collections.abc import Iterator, Mapping

from rulesc.source.finding import Finding
from rulesc.source.lints import (
    amounts,
    flow,
    placement,
    references,
    settings,
    texts,
    turn,
    typed_numbers,
)
from rulesc.source.lints.context import LintContext

# What an assumption can get wrong, or make wrong.
_OF_PLAY = (
    settings.play,
    references.decks,
    references.dice,
    references.wheels,
    references.counters,
    references.tags,
    references.positions,
    amounts.coins,
    amounts.spending,
    amounts.pot,
    amounts.goal,
    placement.in_for,
    placement.app_effects,
    placement.leader,
    placement.tests,
)
_LINTS = (
    settings.players,
    references.tiles,
    *_OF_PLAY,
    placement.on_pass,
    amounts.counters,
    amounts.penalty_percent,
    settings.without_effect,
    settings.first_player,
    settings.targets,
    references.faces,
    amounts.rounded_away,
    texts.placeholders,
    typed_numbers.typed_numbers,
    flow.flow,
)


def lint(context: LintContext) -> list[Finding]:
    return [found for check in _LINTS for found in check(context)]


def lint_turn(played: LintContext) -> list[Finding]:
    """Check rules without errors as they are played, with whatever they assume."""
    return [*turn.idle_spaces(played), *turn.no_end(played)]


def lint_assumed(played: LintContext, stated: LintContext, known: list[Finding]) -> list[Finding]:
    """Return the faults that `assume` adds to those `known`. The analysis checks all again."""
    found = [finding for check in _OF_PLAY for finding in check(played)]
    adds_wheels = played.rules.get("wheels") != stated.rules.get("wheels")
    if adds_wheels:
        found += texts.placeholders(played)
    # Following every turn is slow, so it is done here only where loops are likely.
    if adds_wheels or (played.play.get("chain") and "chain" not in stated.play):
        found += flow.flow(played)
    seen = {(finding.id, finding.path, finding.severity) for finding in known}
    return [f for f in found if (f.id, f.path, f.severity) not in seen]


def lint_variant_texts(surveys: Mapping[str, LintContext]) -> Iterator[Finding]:
    """Check each variant's text against its own rules. The key "" holds the base rules."""
    for id, variant in surveys[""].rules.get("variants", {}).items():
        path = ("variants", id, "text")
        yield from texts.in_text(surveys.get(id, surveys[""]), variant.get("text", ""), path, {})
        # Without a `set`, the text is the rule, and may well differ from the standard one.
        if id in surveys and surveys[id].sound:
            yield from typed_numbers.typed_facts(surveys[id], variant.get("text", ""), path)
