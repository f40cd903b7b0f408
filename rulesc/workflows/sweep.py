"""Run the analysis at each of several values of one setting."""

import re
from collections.abc import Sequence
from typing import Any

from rulesc.analysis import Options, Progress, part_of
from rulesc.diagnostics import CannotRunError
from rulesc.drafts.prepare import Prepared, prepare
from rulesc.drafts.rules import Rules
from rulesc.model.figures import Sweep
from rulesc.model.game import Json
from rulesc.model.written import found_at
from rulesc.source.edits import keys_of
from rulesc.text import quoted
from rulesc.workflows.analyze import analyze

_RANGE = r"(-?\d{1,12})%?:(-?\d{1,12})%?:(-?[1-9]\d{0,11})%?"
_MOST_POINTS = 50
_FORM = (
    "Write path=from:to:step in whole numbers, as in balance.reward_percent=30:50:5, "
    "or list the values, as in balance.reward_percent=30,45,80"
)


def sweep(
    rules: Rules,
    prepared: Prepared,
    spec: str,
    players: int | None,
    options: Options,
    progress: Progress,
) -> Sweep:
    """Every point is checked before any is analysed, and all share one work budget."""
    path, values = _points(spec, prepared.source.data)
    points = [prepare(rules, prepared.variant, [*prepared.edits, f"{path}={n}"]) for n in values]
    each, reports = options._replace(work=options.work / len(values)), {}
    for index, (value, point) in enumerate(zip(values, points, strict=True)):
        report = analyze(point, players, each, part_of(progress, index, len(values)))
        reports[value] = report._replace(edits=prepared.edits)
    return Sweep(path, reports, _today(prepared, path, dict(zip(values, points, strict=True))))


def _today(prepared: Prepared, path: str, points: dict[int | str, Prepared]) -> int | str | None:
    """Where the rules leave the value to its default, it is the one that changes nothing."""
    value: Any = prepared.source.data | {"assume": prepared.assumed | {"skill": prepared.skill}}
    for key in keys_of(path):
        entries = (
            {str(n): each for n, each in enumerate(value)} if isinstance(value, list) else value
        )
        value = entries.get(key) if isinstance(entries, dict) else None
    if isinstance(value, int | str):
        return str(value).lower() if isinstance(value, bool) else value

    def played(rules: Prepared) -> object:
        game = rules.game
        return game.play, game.balance, game.coins, game.board, game.counters

    same = [value for value, point in points.items() if played(point) == played(prepared)]
    return same[0] if len(same) == 1 else None


def _points(spec: str, rules: Json) -> tuple[str, Sequence[int | str]]:
    path, _, text = spec.partition("=")
    values: Sequence[int | str]
    listed = [part.strip() for part in text.strip().removeprefix("[").removesuffix("]").split(",")]
    if path and (found := re.fullmatch(_RANGE, text)):
        first, last, step = map(int, found.groups())
        values = range(first, last + (1 if step > 0 else -1), step)
    elif path and listed[1:] and all(re.fullmatch(r"[\w.%+-]+", part) for part in listed):
        values = list(dict.fromkeys(map(_value, listed)))
    else:
        raise CannotRunError(f"{quoted(spec)} is not a range or a list to sweep.", _FORM)
    if not 1 <= len(values) <= _MOST_POINTS:
        message = f"A sweep has 1 to {_MOST_POINTS} values, and this one has {len(values):,}."
        raise CannotRunError(message, _FORM)
    is_share = path.startswith("values.") and str(found_at(rules, keys_of(path))).endswith("%")
    if isinstance(values, range) and (is_share or "%" in text):
        return path, [f"{n}%" for n in values]
    return path, values


def _value(text: str) -> int | str:
    if re.fullmatch(r"0\d\d", text):
        message = f"{quoted(text)} looks like the end of a larger number."
        raise CannotRunError(message, "Commas part the values, so write 1000 and not 1,000.")
    return int(text) if re.fullmatch(r"[-+]?\d{1,16}", text) else text
