"""Figures in a designer's words, with no more digits than their margins support."""

import json
import math
import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from rulesc.model.figures import ENDLESS, WHY_ENDLESS, Figure, Report, Result, Verdict
from rulesc.model.game import Json
from rulesc.model.metrics import is_share
from rulesc.text import listing

_SECONDS_A_YEAR = 365.25 * 24 * 3600


def shown(figure: Figure, metric: str = "", with_margin: bool = True) -> str:
    """Return "4.2% ± 0.1", "39.23" or "1.11e79"."""
    magnitude = figure.magnitude if figure.value is None or figure.value >= 1e15 else None
    if magnitude is not None:
        return f"{10 ** (magnitude % 1):.2f}e{int(magnitude)}"
    if figure.value is None:
        return "infinite" if figure == ENDLESS else "unknown"
    scale, unit = (100, "%") if is_share(metric) else (1, "")
    value, margin = figure.value * scale, figure.margin * scale
    if not margin:
        is_tiny = 0 < abs(value) < 0.005 and metric == "never_ends"
        return (f"{value:.1e}" if is_tiny else f"{value:,.2f}".rstrip("0").rstrip(".")) + unit
    places = -math.floor(math.log10(float(f"{margin:.0e}")))
    number, error = (f"{round(part, places) + 0:,.{max(0, places)}f}" for part in (value, margin))
    return f"{number}{unit} ± {error}" if with_margin else number + unit


def title(report: Report) -> str:
    variant = f", variant {report.variant}" if report.variant else ""
    return f"{report.name} {report.version}{variant}"


def assumed_lines(assumed: Json) -> list[str]:
    """Write each assumption as the rules file would."""
    return [
        f"{part}.{key}: {as_written(value)}"
        for part, values in assumed.items()
        for key, value in values.items()
    ]


def method_note(result: Result) -> str:
    return "exact" if result.method == "exact" else f"{result.matches:,} simulated"


def with_players(counts: Sequence[int]) -> str:
    noun = "player" if list(counts) == [1] else "players"
    return f"With {listing(counts, 'or')} {noun}"


def findings(results: Sequence[Result]) -> list[str]:
    """Say what a table would hide. Counts with the same finding share a sentence."""
    counts: dict[str, list[int]] = {}
    for result in results:
        for sentence in _findings(result):
            counts.setdefault(sentence, []).append(result.players)
    return [f"{with_players(players)}, {sentence}" for sentence, players in counts.items()]


def verdict_sentence(verdict: Verdict) -> str:
    figure, bound = verdict.figure, "at least" if verdict.bound == "min" else "at most"
    text = f"{with_players([verdict.players])}, {verdict.metric} is {shown(figure, verdict.metric)}"
    if figure.reason:
        text += f" ({WHY_ENDLESS if figure == ENDLESS else figure.reason})"
    limit = (
        f"{verdict.limit * 100:,.12g}%" if is_share(verdict.metric) else f"{verdict.limit:,.12g}"
    )
    text += f", and the target is {bound} {limit}."
    if figure.value is not None and 0 < abs(figure.value - verdict.limit) <= figure.margin:
        text += " That is within the margin; more --matches would settle it."
    return text


def as_written(value: object) -> str:
    text = json.dumps(value).replace('"', "")
    return re.sub(r"(?:(?<=\[)|(?<=\}, ))\{(\w+: [\w%-]+)\}(?=[\],])", r"\1", text)


def _findings(result: Result) -> Iterator[str]:
    never, turns = result.metrics["never_ends"], result.metrics["turns"].magnitude
    if result.stuck:
        how_often = (
            "can get stuck"
            if never.value is None
            else f"gets stuck for ever {shown(never, 'never_ends', False)} of the time"
        )
        cause = (
            f", because of {_spaces(result.stuck.because_of)}" if result.stuck.because_of else ""
        )
        yield f"the game {how_often}: pieces never get away from {_spaces(result.stuck.on)}{cause}."
    elif never.value and result.method == "simulation" and not result.cut_off:
        how_often = shown(never, "never_ends", with_margin=False)
        yield f"play stops with no winner {how_often} of the time, because everyone is waiting."
    elif never.value == 1:
        yield "the game never ends: it has no finish, no number of rounds and no way to go out."
    why = result.cut_off_reason
    if result.cut_off == result.matches > 0:
        yield f"no simulated game finished: {result.matches:,} were cut off {why}."
    elif result.cut_off:
        yield (
            f"{result.cut_off:,} of {result.matches:,} simulated games were cut off "
            f"{why}, so the figures that they would bias are unknown."
        )
    if turns and (years := turns - math.log10(_SECONDS_A_YEAR)) > 2:
        how_long = f"{float(f'{10**years:.1e}'):,.0f}" if years < 9 else f"10^{round(years)}"
        yield f"nobody will ever finish this game: at a turn a second, it takes {how_long} years."


def _spaces(numbers: Sequence[int]) -> str:
    """Return "Start and spaces 1 to 10 and 15"."""
    numbered = [number for number in numbers if number]
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbered), lambda p: p[1] - p[0])]
    parts = [f"{run[0]} to {run[-1]}" if run[1:] else str(run[0]) for run in runs]
    noun = "spaces" if len(numbered) > 1 else "space"
    spaces = [f"{noun} {listing(parts, most=12)}"] if parts else []
    return listing(["Start", *spaces] if 0 in numbers else spaces)
