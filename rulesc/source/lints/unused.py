"""Tiles, decks and dice that neither the rules nor any variant uses."""

from collections.abc import Mapping

from rulesc.model.written import spaces_of
from rulesc.source.finding import Finding, owner
from rulesc.source.lints.survey import Survey
from rulesc.text import closest

_HINTS = {
    "tiles": "Put it on a space, or delete it.",
    "decks": "Draw from it, or delete it.",
    "dice": "Roll it, or delete it.",
}


def unused(surveys: Mapping[str, Survey]) -> dict[str, list[Finding]]:
    """Return the findings for each game. What the first defines is not repeated for the rest."""
    findings: dict[str, list[Finding]] = {id: [] for id in surveys}
    uses = [_uses(survey) for survey in surveys.values()]
    for part, hint in _HINTS.items():
        settled = set().union(*(used[part] for used in uses))
        for game, survey in surveys.items():
            defined = survey.rules.get(part, {})
            if idle := [id for id in defined if id not in settled]:
                # A misspelt use has its own error, which names what was meant.
                meant = {closest(id, idle) for id in sorted(settled - defined.keys())[:50]}
                findings[game] += [
                    Finding(
                        "unused",
                        (part, id),
                        f"{owner((part, id))} is never used.",
                        hint,
                        "warning",
                        True,
                    )
                    for id in idle
                    if id not in meant
                ]
                settled.update(idle)
    return findings


def _uses(survey: Survey) -> dict[str, set[str]]:
    both = (survey, Survey(survey.rules.get("assume", {}), sound=True))
    return {
        "tiles": {id for id in spaces_of(survey.rules).values() if isinstance(id, str)},
        "decks": {id for part in both for _, id in part.holding("deck")},
        "dice": {id for part in both for _, id in part.dice_named()},
    }
