"""Run the analysis, once or over a range of values, and test the targets."""

import re

from rulesc import analysis
from rulesc.analysis import Options, Progress, part_of
from rulesc.analysis.targets import verdicts
from rulesc.diagnostics import CannotRunError, Diagnostic
from rulesc.model.figures import Report, Sweep
from rulesc.report.figures_words import verdict_sentence
from rulesc.text import quoted
from rulesc.workflows.prepare import Prepared, prepare
from rulesc.workflows.rules import Rules
from rulesc.workflows.show import player_counts

_MOST_POINTS = 50


def analyze(
    prepared: Prepared, players: int | None, options: Options, progress: Progress
) -> Report:
    game = prepared.game
    results = analysis.analyze(game, player_counts(game, players), options, progress)
    targets = list(verdicts(prepared.source.data.get("targets", {}), results, game.players[-1]))
    names = (game.id, game.name, game.version, prepared.variant)
    unplayed = game.unplayed_texts()
    return Report(
        *names, prepared.edits, prepared.assumed, results, targets, game.requires, unplayed
    )


def missed_targets(prepared: Prepared, report: Report) -> list[Diagnostic]:
    return [
        prepared.source.place(verdict.path).error("target-missed", verdict_sentence(verdict))
        for verdict in report.targets
        if not verdict.met
    ]


def sweep(
    rules: Rules,
    prepared: Prepared,
    spec: str,
    players: int | None,
    options: Options,
    progress: Progress,
) -> Sweep:
    """Every point is checked before any is analysed, and all share one work budget."""
    path, values = _range(spec)
    points = [prepare(rules, prepared.variant, [*prepared.edits, f"{path}={n}"]) for n in values]
    each, reports = options._replace(work=options.work / len(values)), {}
    for index, (value, point) in enumerate(zip(values, points, strict=True)):
        report = analyze(point, players, each, part_of(progress, index, len(values)))
        reports[value] = report._replace(edits=prepared.edits)
    return Sweep(path, reports)


def _range(spec: str) -> tuple[str, range]:
    hint = "Write path=from:to:step in whole numbers, as in balance.reward_percent=30:50:5"
    found = re.fullmatch(r"([^=]+)=(-?\d{1,12}):(-?\d{1,12}):(-?[1-9]\d{0,11})", spec)
    if not found:
        raise CannotRunError(f"{quoted(spec)} is not a range to sweep.", hint)
    first, last, step = map(int, found.groups()[1:])
    values = range(first, last + (1 if step > 0 else -1), step)
    if not 1 <= len(values) <= _MOST_POINTS:
        message = f"A sweep has 1 to {_MOST_POINTS} values, and this one has {len(values):,}."
        raise CannotRunError(message, hint)
    return found[1], values
