"""Run the analysis, and test the targets."""

from rulesc import analysis
from rulesc.analysis import Options, Progress, part_of
from rulesc.analysis.targets import verdicts
from rulesc.diagnostics import Diagnostic
from rulesc.drafts.find import player_counts
from rulesc.drafts.prepare import Prepared
from rulesc.model.figures import Report, Result, Weighed
from rulesc.report.figures_words import verdict_sentence
from rulesc.source.patch import has_path
from rulesc.words.names import unplayed_texts


def analyze(
    prepared: Prepared, players: int | None, options: Options, progress: Progress
) -> Report:
    game, options = prepared.game, options._replace(takes=prepared.takes)
    counts, parts = player_counts(game, players), 2 if options.weighs_choices else 1
    results = analysis.analyze(game, counts, options, part_of(progress, 0, parts))
    if options.weighs_choices:
        results = _with_choices(prepared, results, options, part_of(progress, 1, parts))
    targets = list(verdicts(prepared.source.data.get("targets", {}), results, game.players[-1]))
    names = (game.id, game.name, game.version, prepared.variant)
    unplayed = unplayed_texts(game)
    nouns = {id: counter.noun.many for id, counter in game.counters.items()}
    return Report(
        *names, prepared.edits, prepared.assumed, results, targets, game.requires, unplayed, nouns
    )


def missed_targets(prepared: Prepared, report: Report) -> list[Diagnostic]:
    return [
        prepared.source.place(verdict.path).error("target-missed", verdict_sentence(verdict))
        for verdict in report.targets
        if not verdict.met
    ]


def _with_choices(
    prepared: Prepared, results: list[Result], options: Options, progress: Progress
) -> list[Result]:
    from rulesc.analysis.choices import weigh_choices

    weighed = weigh_choices(prepared.game, [r.players for r in results], options, progress)
    return [
        result._replace(
            choices=[_with_set_path(prepared, each) for each in weighed[result.players]]
        )
        for result in results
    ]


def _with_set_path(prepared: Prepared, choice: Weighed) -> Weighed:
    """`--set` finds an assumed turn or wheel under `assume`."""
    keys = choice.where.split(".")
    prefix = "assume." if has_path(prepared.assumed, tuple(keys[:2])) else ""
    return choice._replace(where=prefix + choice.where)
