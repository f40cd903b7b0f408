"""Find the values nearest to today's that meet every target, and put them in the draft."""

import re
from collections.abc import Sequence

from rulesc.analysis import Options, Progress
from rulesc.analysis.targets import targeted_counts
from rulesc.analysis.tuning import search
from rulesc.analysis.tuning.trials import Trial, Trials
from rulesc.compile import compile_bundle
from rulesc.diagnostics import CannotRunError, RulesError
from rulesc.diff import compare
from rulesc.drafts.find import player_counts
from rulesc.drafts.prepare import Prepared, prepare
from rulesc.drafts.rules import Draft, Rules
from rulesc.model.figures import Report
from rulesc.model.game import Game
from rulesc.model.metrics import METRICS, is_share
from rulesc.model.tuning import Dial, Point, Tuning
from rulesc.model.written import found_at
from rulesc.source.aliases import sharing
from rulesc.source.edits import keys_of
from rulesc.source.finding import suggest
from rulesc.source.patch import Source, with_set
from rulesc.source.rewrite_data import Put, edited, restated
from rulesc.text import counted, listing, quoted
from rulesc.words.names import unplayed_texts
from rulesc.workflows.analyze import as_assumed
from rulesc.workflows.edits import Written, write_file_edits

_MOST_DIALS = 6
_MOST_STEPS = 1_000
_RANGE = re.compile(r"([^=]+)=(-?\d{1,12})%?:(-?\d{1,12})%?:(-?[1-9]\d{0,11})%?")
_BOUND = r"(\d{1,15}(?:\.\d{1,15})?%?)?"
_TARGET = re.compile(rf"([\w-]+)={_BOUND}:{_BOUND}(?:@(\d{{1,3}}(?:,\d{{1,3}})*))?")
_FIXED = ("targets", "players")
# What a file may leave unsaid, and the bundle holds elsewhere.
_DEFAULTS = {"copies": 1, "weight": 1, "count": 1, "starting": 0}


def target_edits(specs: Sequence[str]) -> list[str]:
    """Turn each `metric=min:max@players` into a `--set`, which replaces that metric's target."""
    bounds: dict[str, list[str]] = {}
    for found in map(_target, specs):
        shares = [bound for bound in (found[2], found[3]) if bound and is_share(found[1])]
        if any(not bound.endswith("%") and float(bound) > 1 for bound in shares):
            message = f"{found[1]} is a share, so a bound without its sign is at most 1."
            raise CannotRunError(message, f"Write percentages, as in {found[1]}=1%:3%")
        players = found[4] and f"[{found[4].replace(',', ', ')}]"
        parts = {"min": found[2], "max": found[3], "players": players}
        stated = ", ".join(f"{key}: {value}" for key, value in parts.items() if value)
        bounds.setdefault(found[1], []).append(f"{{{stated}}}")
    return [f"targets.{metric}=[{', '.join(each)}]" for metric, each in bounds.items()]


def _target(spec: str) -> re.Match[str]:
    found = _TARGET.fullmatch(spec.replace(" ", ""))
    if not found or not (found[2] or found[3]):
        hint = "Write metric=min:max, as in broke=1%:3% or turns=:80. Add @4 for four players."
        raise CannotRunError(f"{quoted(spec)} is not a target.", hint)
    if found[1] not in METRICS and not found[1].startswith("final_"):
        near = suggest(found[1], METRICS, "metrics")
        raise CannotRunError(f"There is no metric {quoted(found[1])}.", near)
    return found


def refuse_untested(specs: Sequence[str], game: Game, players: int | None) -> None:
    """A `--target` that is never tested would pass for one that is met."""
    counts = player_counts(game, players)
    for spec in specs:
        found = _target(spec)
        named = [int(n) for n in found[4].split(",")] if found[4] else game.players
        if lacking := [n for n in named if n not in game.players]:
            message = f"The target {quoted(spec)} is for {_players(lacking)}"
            raise CannotRunError(f"{message}, but this game is for {_players(game.players)}.")
        tested = targeted_counts({found[1]: {"players": named}}, game.players)
        if not tested:
            raise CannotRunError(f"There is no {found[1]} with {_players(named)}.")
        if not set(tested) & set(counts):
            message = f"The target {quoted(spec)} is for {_players(tested)}"
            hint = "Leave out the target, or --players."
            raise CannotRunError(f"{message}, but --players is {players}.", hint)


def _players(counts: Sequence[int]) -> str:
    return listing([*counts[:-1], counted(counts[-1], "player")], "or")


def tune(
    rules: Rules,
    prepared: Prepared,
    specs: Sequence[str],
    players: int | None,
    options: Options,
    progress: Progress,
) -> Tuning:
    dials = _dials(specs, rules, prepared)
    targets, counts = prepared.source.data.get("targets", {}), player_counts(prepared.game, players)
    targeted = [n for n in targeted_counts(targets, prepared.game.players) if n in counts]
    if not targeted:
        where = f" with --players {players}" if targets and players else ""
        if targets and not players:
            where = f": this game is for {_players(counts)}"
        hint = "Give one, as in --target broke=1%:3%, or write targets into the rules."
        raise CannotRunError(f"There is no target to meet{where}.", hint)
    refusals: list[RulesError] = []

    def prepared_at(point: Point) -> Prepared:
        values = zip(dials, point, strict=True)
        edits = [f"{dial.path}={dial.written(n)}" for dial, n in values]
        return prepare(rules, prepared.variant, [*prepared.edits, *edits])

    def game_at(point: Point) -> Game | None:
        try:
            return prepared_at(point).game
        except RulesError as error:
            if any(found.id == "unknown-key" for found in error.diagnostics):
                raise
            refusals[:] = refusals or [error]
            return None

    # A wrong path is reported before any game is played.
    game_at(tuple(dial.steps.start for dial in dials))
    progress(0)
    options = as_assumed(prepared, options)
    trials = Trials(dials, prepared.game, game_at, targets, targeted, options)
    point, effort = search(dials, trials, progress)
    if point is None or (trial := trials.tried[point]) is None:
        raise refusals[0]
    after = prepared_at(point)
    others = [other for other in trials.tried.values() if other]
    out_of_reach = [
        verdict
        for index, verdict in enumerate(trial.verdicts)
        if not any(other.verdicts[index].met for other in others)
    ]
    reports = _report(prepared, trials.today), _report(after._replace(edits=prepared.edits), trial)
    return Tuning(dials, point, *reports, compare(prepared.game, after.game), out_of_reach, effort)


def writable(rules: Rules, edits: Sequence[str]) -> Draft:
    """Refuse before the search what could not be written after it."""
    if not isinstance(rules, Draft) or (
        rules.folder and rules.folder.releases.get(rules.path.stem)
    ):
        message = "These rules are released, and a release never changes."
        raise CannotRunError(message, "Start a draft with rulesc new, and tune that.")
    if trials := [edit for edit in edits if not re.match(r"\s*targets\b", edit)]:
        message = f"The values would hold only with {quoted(trials[0])}, which is not in the draft."
        raise CannotRunError(message, "Make that edit in the draft, or leave out --write.")
    return rules


def write(draft: Draft, tuning: Tuning) -> tuple[Written, list[str]]:
    """Also return the other paths that changed, because an alias shares a value with them.

    A variant's values go into its own `set`.
    """
    source, variant = draft.loaded.source, tuning.after.variant
    played, own = _played(source, variant), ("variants", str(variant), "set")
    edits: list[Put] = []
    inherited: list[Put] = []
    followed: list[str] = []
    for path, value in tuning.changed.items():
        keys = keys_of(path)
        if variant and found_at(source.data, (*own, *keys)) is None:
            others = sharing(played, keys)
            inherited += _puts(played, [keys, *others], value)
        else:
            keys = (*own, *keys) if variant else keys
            others = sharing(source, keys)
            edits += _puts(source, [keys, *others], value)
        followed += map(".".join, others)
    if inherited:
        rules = edited(source.data, edits)
        now = (
            with_set(Source(rules, rules, source.place, None), str(variant)).data
            if played is not source
            else rules
        )
        patch = restated(found_at(rules, own) or {}, rules, now, edited(now, inherited), ())
        edits.append(Put(own, patch))
    return write_file_edits(draft, edits), followed


def _played(source: Source, variant: str | None) -> Source:
    has_set = variant and source.data["variants"][variant].get("set")
    return with_set(source, variant) if variant and has_set else source


def _puts(source: Source, paths: Sequence[tuple[str, ...]], value: object) -> list[Put]:
    """Where a name is an alias of a number, it stays text."""
    return [
        Put(path, str(value) if isinstance(found_at(source.data, path), str) else value)
        for path in paths
    ]


def _report(prepared: Prepared, trial: Trial) -> Report:
    game = prepared.game
    names = (game.id, game.name, game.version, prepared.variant)
    figures = (trial.results, trial.verdicts)
    return Report(
        *names, prepared.edits, prepared.assumed, *figures, game.requires, unplayed_texts(game)
    )


def _dials(specs: Sequence[str], rules: Rules, prepared: Prepared) -> list[Dial]:
    if not 1 <= len(specs) <= _MOST_DIALS:
        message = f"Vary 1 to {_MOST_DIALS} values, not {len(specs)}."
        raise CannotRunError(message, "For example: --vary coins.starting=80:120:10")
    dials = [_dial(spec, rules, prepared) for spec in specs]
    places = [keys_of(dial.path.removeprefix("assume.")) for dial in dials]
    source = _played(rules.loaded.source, prepared.variant)
    for dial, place in zip(dials, places, strict=True):
        if places.count(place) > 1:
            raise CannotRunError(f"{quoted(dial.path)} is varied twice.")
        for other in sharing(source, keys_of(dial.path)):
            shares = f"{quoted(dial.path)} shares its value with {quoted('.'.join(other))}"
            if other[0] in _FIXED:
                raise CannotRunError(f"{shares}, and the targets depend on that.")
            if any(other == keys_of(each.path) for each in dials):
                raise CannotRunError(f"{shares}, so it is varied twice.", "Vary one of them.")
    return dials


def _dial(spec: str, rules: Rules, prepared: Prepared) -> Dial:
    hint = "Write path=from:to:step in whole numbers, as in balance.reward_percent=30:50:5"
    if not (found := _RANGE.fullmatch(spec)):
        raise CannotRunError(f"{quoted(spec)} is not a range to vary.", hint)
    path, (low, high) = found[1].strip(), sorted((int(found[2]), int(found[3])))
    step = abs(int(found[4]))
    # The steps count from the first number, whichever end that is.
    steps = range(low if low == int(found[2]) else low + (high - low) % step, high + 1, step)
    if len(steps) > _MOST_STEPS:
        message = f"A range has at most {_MOST_STEPS:,} values, and this one has {len(steps):,}."
        raise CannotRunError(message, "Take larger steps.")
    if keys_of(path)[0] in _FIXED:
        raise CannotRunError(f"{quoted(path)} cannot be varied: the targets depend on it.")
    today = _today(prepared, keys_of(path.removeprefix("assume.")))
    if isinstance(today, str) and re.fullmatch(r"\d+ ?%", today):
        return Dial(path, steps, int(today[:-1]), "%")
    if type(today) is int:
        return Dial(path, steps, today, "")
    if isinstance(today, str) and today.startswith("$"):
        message = f"{quoted(path)} is the named value {quoted(today)}."
        raise CannotRunError(message, f"Vary values.{today[1:]} instead.")
    if today is not None:
        raise CannotRunError(f"{quoted(path)} is {quoted(today)}, which is not a number.")
    # If the path is misspelt, this says so.
    prepare(rules, prepared.variant, [*prepared.edits, f"{path}={high}"])
    message = f"These rules give {quoted(path)} no value to start from."
    raise CannotRunError(message, "Write one into the draft, or try one with --set.")


def _today(prepared: Prepared, keys: Sequence[str]) -> object:
    """Look in the rules, and then among the defaults that the bundle spells out."""
    rules = prepared.source.data
    bundle = compile_bundle(prepared.game.id, rules, {}, english=False)
    default = _DEFAULTS.get(keys[-1]) if found_at(rules, keys[:-1]) else None
    values = (
        found_at(rules, keys),
        found_at(bundle, [*keys, "listed"]),
        found_at(bundle, keys),
        default,
    )
    return next((value for value in values if value is not None), None)
