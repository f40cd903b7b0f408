"""Prepare rules for the analysis, run it, and test the targets."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rulesc import analysis
from rulesc.analysis import Options, Progress
from rulesc.analysis.targets import verdicts
from rulesc.compile import compile_bundle
from rulesc.diagnostics import CannotRunError, Diagnostic, RulesError, fails
from rulesc.model.bundle import read_game
from rulesc.model.figures import Report, Sweep
from rulesc.model.game import Game, Json
from rulesc.project import resources
from rulesc.publish.figures_words import verdict_sentence
from rulesc.source.edits import with_edit
from rulesc.source.patch import Source, assumptions, with_assumptions, with_set
from rulesc.source.validate import validate
from rulesc.text import quoted
from rulesc.workflows.rules import Rules
from rulesc.workflows.show import find_variant, player_counts

_MOST_POINTS = 50
_WHAT_TO_ASSUME = """Add what the app does, even to a released file. For example:
    assume:
      dice: {die: {faces: [1, 2, 3, 4, 5, 6]}}
      play: {turn: [move_by: die]}
  A ring also needs an end, such as rounds: 20 beside the turn."""


class NoTurnError(CannotRunError):
    """The rules neither state nor assume what a turn is."""


class Subject(NamedTuple):
    """Rules as they are analysed: with their variant, their edits and what they assume."""

    game: Game
    source: Source
    variant: str | None
    edits: Sequence[str]
    assumed: Json


def prepare(rules: Rules, variant_id: str | None = None, edits: Sequence[str] = ()) -> Subject:
    if fails(rules.diagnostics):
        raise RulesError(rules.diagnostics)
    variant = find_variant(rules.game(english=False), variant_id)
    source = rules.loaded.source
    if variant and variant.overrides is not None:
        source = with_set(source, variant.id)
    # The page and the other variants play no part, and must not stand in the way of an edit.
    source = source.patched({}, source.place, without=("variants", "page"))
    for edit in edits:
        source = with_edit(source, edit)
    assumed = assumptions(_sound(source).data)
    source = _sound(with_assumptions(source))
    game = read_game(compile_bundle(rules.game_id, source.data, {}, english=False))
    if not game.play.turn:
        message = f"{game.id} {game.version} does not say what a player does on a turn (play.turn)."
        raise NoTurnError(message, _WHAT_TO_ASSUME)
    return Subject(game, source, variant_id, edits, assumed)


def analyze(subject: Subject, players: int | None, options: Options, progress: Progress) -> Report:
    game = subject.game
    results = analysis.analyze(game, player_counts(game, players), options, progress)
    targets = list(verdicts(subject.source.data.get("targets", {}), results, game.players[-1]))
    names = (game.id, game.name, game.version, subject.variant)
    unplayed = game.unplayed_texts()
    return Report(*names, subject.edits, subject.assumed, results, targets, game.requires, unplayed)


def missed_targets(subject: Subject, report: Report) -> list[Diagnostic]:
    return [
        subject.source.place(("targets", verdict.metric, verdict.bound)).error(
            "target-missed", verdict_sentence(verdict)
        )
        for verdict in report.targets
        if not verdict.met
    ]


def sweep(
    rules: Rules,
    subject: Subject,
    spec: str,
    players: int | None,
    options: Options,
    progress: Progress,
) -> Sweep:
    """Every point is checked before any is analysed, and all share one work budget."""
    path, values = _range(spec)
    subjects = [prepare(rules, subject.variant, [*subject.edits, f"{path}={n}"]) for n in values]
    each, reports = options._replace(work=options.work / len(values)), {}
    for index, (value, point) in enumerate(zip(values, subjects, strict=True)):
        report = analyze(point, players, each, part_of(progress, index, len(values)))
        reports[value] = report._replace(edits=subject.edits)
    return Sweep(path, reports)


def part_of(progress: Progress, index: int, parts: int) -> Progress:
    return lambda done: progress((index + done) / parts)


def _sound(source: Source) -> Source:
    diagnostics = validate(source, resources.schema("rules")).diagnostics
    if errors := [found for found in diagnostics if found.severity == "error"]:
        raise RulesError(errors)
    return source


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
