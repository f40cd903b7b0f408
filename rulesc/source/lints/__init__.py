"""Checks beyond the schema. Each takes a `Survey` and yields findings."""

from rulesc.model.game import Json
from rulesc.source.finding import Finding
from rulesc.source.lints import amounts, flow, references, settings, texts, turn
from rulesc.source.lints.survey import Survey

_LINTS = (
    settings.players,
    settings.play,
    references.tiles,
    references.decks,
    references.dice,
    references.positions,
    amounts.coins,
    amounts.spending,
    amounts.penalty_percent,
    settings.without_effect,
    settings.first_player,
    settings.targets,
    references.faces,
    amounts.rounded_away,
    texts.placeholders,
    texts.typed_numbers,
    flow.flow,
)


def lint(survey: Survey) -> list[Finding]:
    return [found for check in _LINTS for found in check(survey)]


def lint_turn(played: Survey) -> list[Finding]:
    """Check rules without errors as they are played, with whatever they assume."""
    return [*turn.idle_spaces(played), *turn.no_end(played)]


def lint_assumed(assumed: Json, rules: Json) -> list[Finding]:
    """Check the play settings that `assume` adds. The analysis checks the whole again."""
    survey = Survey(assumed, sound=True, only_turn=True)
    checks = (settings.play, references.decks, references.dice, references.positions)
    found = [
        finding
        for check in (*checks, amounts.coins, amounts.spending)
        for finding in check(survey)
        if finding.path[0] == "play" and finding.path[1] not in rules.get("play", {})
    ]
    # Following every turn is slow, so it is done here only where loops are likely.
    if survey.play.get("chain") and "chain" not in rules.get("play", {}):
        found += flow.flow(Survey(assumed, sound=True))
    return found
