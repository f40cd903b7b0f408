"""Run the analysis, and test the targets."""

from rulesc import analysis
from rulesc.analysis import Options, Progress
from rulesc.analysis.targets import verdicts
from rulesc.diagnostics import Diagnostic
from rulesc.drafts.find import player_counts
from rulesc.drafts.prepare import Prepared
from rulesc.model.figures import Asked, Report, Result
from rulesc.report.figures_words import verdict_sentence
from rulesc.source.patch import has_path
from rulesc.words.names import unplayed_texts


def analyze(
    prepared: Prepared, players: int | None, options: Options, progress: Progress
) -> Report:
    game = prepared.game
    counts = player_counts(game, players)
    results = analysis.analyze(game, counts, as_assumed(prepared, options), progress)
    results = [_with_set_paths(prepared, result) for result in results]
    targets = list(verdicts(prepared.source.data.get("targets", {}), results, game.players[-1]))
    names = (game.id, game.name, game.version, prepared.variant)
    unplayed = unplayed_texts(game)
    nouns = {id: counter.noun.many for id, counter in game.counters.items()}
    return Report(
        *names, prepared.edits, prepared.assumed, results, targets, game.requires, unplayed, nouns
    )


def as_assumed(prepared: Prepared, options: Options) -> Options:
    return options._replace(takes=prepared.takes, skill=options.skill or prepared.skill)


def missed_targets(prepared: Prepared, report: Report) -> list[Diagnostic]:
    return [
        prepared.source.place(verdict.path).error("target-missed", verdict_sentence(verdict))
        for verdict in report.targets
        if not verdict.met
    ]


def _with_set_paths(prepared: Prepared, result: Result) -> Result:
    """`--set` finds an assumed turn or wheel under `assume`."""

    def path(where: str) -> str:
        is_assumed = has_path(prepared.assumed, tuple(where.split(".")[:2]))
        return f"assume.{where}" if is_assumed else where

    def moved(asked: Asked) -> Asked:
        return asked._replace(paths=[*map(path, asked.paths)])

    return result._replace(
        meetings=[each._replace(id=path(each.id)) for each in result.meetings],
        decisions=[each._replace(asked=moved(each.asked)) for each in result.decisions],
        choices=result.choices and [c._replace(asked=moved(c.asked)) for c in result.choices],
    )
