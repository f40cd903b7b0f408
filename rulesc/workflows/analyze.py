"""Run the analysis, and test the targets."""

from collections.abc import Sequence

from rulesc import analysis
from rulesc.analysis import Options, Progress
from rulesc.analysis.targets import verdicts
from rulesc.diagnostics import Diagnostic
from rulesc.drafts.find import player_counts
from rulesc.drafts.prepare import Prepared
from rulesc.model.figures import Asked, Report, Result
from rulesc.model.game import Game
from rulesc.model.things import decisive_of
from rulesc.report.assumptions import assumed_sentences
from rulesc.report.figures_words import by_bound, verdict_sentence
from rulesc.report.findings import findings
from rulesc.report.observed_text import observed_findings
from rulesc.source.patch import has_path
from rulesc.words.names import unplayed_texts
from rulesc.words.nouns import noun_of


def analyze(
    prepared: Prepared, players: int | None, options: Options, progress: Progress
) -> Report:
    counts, options = player_counts(prepared.game, players), as_assumed(prepared, options)
    return report_of(prepared, analysis.analyze(prepared.game, counts, options, progress))


def report_of(prepared: Prepared, results: Sequence[Result]) -> Report:
    game = prepared.game
    targets = list(verdicts(prepared.source.data.get("targets", {}), results, game.players[-1]))
    choices, takes = _choices(game) if "choice" in game.requires else [], prepared.takes
    taken = [(asked, takes[path]) for asked in choices for path in asked.paths if path in takes]
    report = Report(
        game=game.id,
        name=game.name,
        version=game.version,
        variant=prepared.variant,
        edits=prepared.edits,
        assumed=prepared.assumed,
        results=results,
        targets=targets,
        requires=game.requires,
        unplayed=unplayed_texts(game),
        nouns={of: noun_of(game, of).many for of in ("coins", *game.counters)},
        decisive=decisive_of(game),
        assumptions=list(assumed_sentences(game, prepared.assumed, taken)),
    )
    found = findings(report, game, [asked for asked in choices if not takes.keys() & asked.paths])
    found = [*observed_findings(results, game), *found]
    return report._replace(
        findings=[f._replace(where=f.where and _set_path(prepared, f.where)) for f in found],
        results=[_with_set_paths(prepared, result) for result in results],
    )


def as_assumed(prepared: Prepared, options: Options) -> Options:
    return options._replace(takes=prepared.takes, skill=options.skill or prepared.skill)


def missed_targets(prepared: Prepared, report: Report) -> list[Diagnostic]:
    return [
        prepared.source.place(missed[0].path).error("target-missed", verdict_sentence(*missed))
        for missed in by_bound(verdict for verdict in report.targets if not verdict.met)
    ]


def _choices(game: Game) -> list[Asked]:
    from rulesc.analysis.simulation.rows import Names
    from rulesc.analysis.strategy import decisions_of
    from rulesc.engine import assemble

    players = game.players[-1]
    asked = map(Names(game, players).choice, decisions_of(assemble(game, players)))
    return [each for each in asked if not each.is_of_player]


def _set_path(prepared: Prepared, where: str) -> str:
    """`--set` finds an assumed turn or wheel under `assume`."""
    is_assumed = has_path(prepared.assumed, tuple(where.split(".")[:2]))
    return f"assume.{where}" if is_assumed else where


def _with_set_paths(prepared: Prepared, result: Result) -> Result:
    def moved(asked: Asked) -> Asked:
        return asked._replace(paths=[_set_path(prepared, path) for path in asked.paths])

    if seen := result.observed:
        habits = [habit._replace(asked=moved(habit.asked)) for habit in seen.habits]
        result = result._replace(observed=seen._replace(habits=habits))
    return result._replace(
        meetings=[each._replace(id=_set_path(prepared, each.id)) for each in result.meetings],
        decisions=[each._replace(asked=moved(each.asked)) for each in result.decisions],
        choices=result.choices and [c._replace(asked=moved(c.asked)) for c in result.choices],
    )
