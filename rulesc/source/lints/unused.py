"""Tiles, decks, dice, wheels, counters and tags that neither the rules nor any variant uses."""

from collections.abc import Mapping

from rulesc.model.written import KeyPath, spaces_of
from rulesc.source.finding import Finding, owner
from rulesc.source.lints.context import LintContext
from rulesc.source.lints.references import NOT_COUNTERS, can_be_tag
from rulesc.text import closest, quoted

_HINTS = {
    "tiles": "Put it on a space, or delete it.",
    "decks": "Draw from it, or delete it.",
    "dice": "Roll it, or delete it.",
    "wheels": "Spin it, or delete it.",
    "counters": "Let an effect give it, or delete it.",
    "tags": 'Use it in "advance_to" or "at", or delete it.',
}


def unused(surveys: Mapping[str, LintContext]) -> dict[str, list[Finding]]:
    """Return the findings for each game. What the first defines is not repeated for the rest."""
    findings: dict[str, list[Finding]] = {id: [] for id in surveys}
    uses = [_uses(context) for context in surveys.values()]
    for part, hint in _HINTS.items():
        settled = set().union(*(used[part] for used in uses))
        for game, context in surveys.items():
            defined = _defined(context, part)
            if idle := [id for id in defined if id not in settled]:
                # A misspelt use has its own error, which names what was meant.
                meant = {closest(id, idle) for id in sorted(settled - defined.keys())[:50]}
                findings[game] += [
                    Finding(
                        "unused",
                        defined[id],
                        f"{_named(part, id)} is never used.",
                        hint,
                        "warning",
                        True,
                    )
                    for id in idle
                    if id not in meant and not _is_refused(part, id)
                ]
                settled.update(idle)
    return findings


def _defined(context: LintContext, part: str) -> dict[str, KeyPath]:
    if part == "tags":
        return {tag: path for path, tag in reversed(list(context.tags_given()))}
    return {id: (part, id) for id in context.rules.get(part, {})}


def _is_refused(part: str, id: str) -> bool:
    return id in NOT_COUNTERS if part == "counters" else part == "tags" and not can_be_tag(id)


def _named(part: str, id: str) -> str:
    return f"The tag {quoted(id)}" if part == "tags" else owner((part, id))


def _uses(context: LintContext) -> dict[str, set[str]]:
    both = (context, LintContext(context.rules.get("assume", {}), sound=True))
    return {
        "tiles": {id for id in spaces_of(context.rules).values() if isinstance(id, str)},
        "decks": {id for part in both for _, id in part.holding("deck")},
        "dice": {id for part in both for _, id in part.dice_named()},
        "wheels": {id for part in both for _, id in part.holding("wheel")},
        "counters": {id for part in both for _, id in part.things_named()},
        "tags": {id for part in both for _, id in part.tags_named()},
    }
