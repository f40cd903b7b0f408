"""What a change does to the game: the same analysis of both sides."""

from collections.abc import Iterator

from rulesc.analysis import Options, Progress, part_of
from rulesc.analysis.impact import impact
from rulesc.diagnostics import RulesError
from rulesc.drafts.prepare import NoTurnError, Prepared, prepare
from rulesc.drafts.rules import Rules
from rulesc.model.review import Comparison
from rulesc.workflows.analyze import analyze

_SAME_PLAY = "Play does not change, so nothing was simulated."


def with_impact(
    comparison: Comparison, old: Rules, new: Rules, progress: Progress, insist: bool
) -> Comparison:
    """Rules that cannot be analysed are an error if `insist`, and otherwise get a note."""
    try:
        pairs = list(_affected(comparison, old, new))
    except (NoTurnError, RulesError) as error:
        if insist:
            raise
        return comparison._replace(impact_note=f"The impact is unknown: {error}")
    options = Options(work=Options().work / max(1, 2 * len(pairs)), keeps_games=True)
    sides = [side for pair in pairs for side in pair]
    reports = [
        analyze(side, None, options, part_of(progress, index, len(sides)))
        for index, side in enumerate(sides)
    ]
    impacts = [impact(*pair, len(pairs)) for pair in zip(reports[::2], reports[1::2], strict=True)]
    return comparison._replace(impacts=impacts, impact_note=None if pairs else _SAME_PLAY)


def _affected(
    comparison: Comparison, old: Rules, new: Rules
) -> Iterator[tuple[Prepared, Prepared]]:
    """Yield the base rules and each variant whose own play, or what it assumes, has changed.

    A new variant is paired with the standard rules.
    """
    changed = {c.variant for c in comparison.changes if c.bump in ("minor", "major")}
    if None in changed or _assumed(old) != _assumed(new):
        yield prepare(old), prepare(new)
    before, after = ({v.id: v for v in side.game(english=False).variants} for side in (old, new))
    has_new = any(change.id == "variant-added" for change in comparison.changes)
    for id, variant in after.items():
        if id in changed and id in before:
            yield prepare(old, id), prepare(new, id)
        elif has_new and id not in before and variant.overrides:
            yield prepare(new), prepare(new, id)


def _assumed(rules: Rules) -> object:
    try:
        prepared = prepare(rules)
        return prepared.assumed, prepared.skill
    except NoTurnError:
        return None
