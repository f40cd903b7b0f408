"""What a change does to the game: the same analysis of both sides."""

from collections.abc import Iterator, Sequence

from rulesc.analysis import Options, part_of
from rulesc.diagnostics import CannotRunError, RulesError
from rulesc.drafts.find import player_range
from rulesc.drafts.prepare import NoTurnError, Prepared, prepare
from rulesc.drafts.rules import Rules
from rulesc.model.game import Game
from rulesc.model.review import Comparison, ImpactOptions
from rulesc.workflows.analyze import analyze

_SAME_PLAY = "Play does not change, so nothing was simulated."


def with_impact(
    comparison: Comparison, old: Rules, new: Rules, how: ImpactOptions, insist: bool
) -> Comparison:
    """Rules that cannot be analysed are an error if `insist`, and otherwise get a note."""
    try:
        pairs = list(_affected(comparison, old, new))
    except (NoTurnError, RulesError) as error:
        if insist:
            raise
        return comparison._replace(impact_note=f"The impact is unknown: {error}")
    if not pairs:
        if insist and (fault := _lacking(comparison.games, None, how.players)):
            raise CannotRunError(fault)
        return comparison._replace(impact_note=_SAME_PLAY)
    # A variant for other numbers of players must not stand in the way of the rest.
    faults = [_lacking([a.game, b.game], b.variant, how.players) for a, b in pairs]
    pairs = [pair for pair, fault in zip(pairs, faults, strict=True) if not fault]
    if not pairs:
        raise CannotRunError(faults[0], "Give --players a number that both sides have.")
    from rulesc.analysis.impact import impact

    sides = [side for pair in pairs for side in pair]
    options = Options(matches=how.matches, seed=how.seed, skill=how.skill, keeps_games=True)
    options = options._replace(work=options.work / len(sides))
    reports = [
        analyze(side, how.players, options, part_of(how.progress, index, len(sides)))
        for index, side in enumerate(sides)
    ]
    impacts = [impact(*pair, len(pairs)) for pair in zip(reports[::2], reports[1::2], strict=True)]
    note = " ".join(f"Left out: {fault}" for fault in faults if fault)
    return comparison._replace(impacts=impacts, impact_note=note or None)


def _lacking(games: Sequence[Game], variant: str | None, players: int | None) -> str:
    """Say which side is not for that many players, if either."""
    for side, game in zip(("old", "new"), games, strict=True):
        if players is not None and players not in game.players:
            name = f"{game.id} {game.version}" + (f", for the variant {variant}" if variant else "")
            return f"The {side} side ({name}) is for {player_range(game)}, not {players}."
    return ""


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
