"""Figures in a designer's words, with no more digits than their margins support."""

import json
import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

from rulesc.model.figures import ENDLESS, WHY_ENDLESS, Figure, Report, Result, Verdict
from rulesc.model.game import Json
from rulesc.model.metrics import is_share
from rulesc.text import listing

SHARE = "wins_seat_1"
"""Stands for the metric of any figure that is shown as a percentage."""

_NEARLY_NONE, _NEARLY_ALL = "under 0.1%", "over 99.9%"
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


def span(figures: Sequence[Figure], metric: str, say: Callable[[Figure, str], str]) -> str:
    """Return "91% to 94%" for a figure at several numbers of players."""
    ordered = sorted(figures, key=lambda figure: figure.value or 0)
    low, high = say(ordered[0], metric), say(ordered[-1], metric)
    if low == high:
        return low
    if low in ("0%", _NEARLY_NONE):
        return high if high == _NEARLY_NONE else f"at most {high}"
    if high in ("100%", _NEARLY_ALL):
        return low if low == _NEARLY_ALL else f"at least {low}"
    return f"{low} to {high}"


def bare(figure: Figure, metric: str = "") -> str:
    return shown(figure, metric, with_margin=False)


def rounded(figure: Figure, metric: str = SHARE) -> str:
    """For a sentence: a share in whole percents, unless that would make it none or all."""
    if figure.value is None:
        return shown(figure, metric)
    if not is_share(metric):
        return f"{figure.value:,.1f}".removesuffix(".0")
    percent = 100 * figure.value
    if 0 < percent < 0.1 or 99.9 < percent < 100:
        return _NEARLY_NONE if percent < 1 else _NEARLY_ALL
    return f"{percent:.{0 if 1 <= percent <= 99 else 1}f}".removesuffix(".0") + "%"


def findings(results: Sequence[Result]) -> list[str]:
    """Say why games do not end. Counts with the same trouble share a sentence."""
    counts: dict[str, list[int]] = {}
    for result in results:
        for _, sentence in troubles(result):
            counts.setdefault(sentence, []).append(result.players)
    return [f"{with_players(players)}, {sentence}" for sentence, players in counts.items()]


def by_bound(verdicts: Iterable[Verdict]) -> list[list[Verdict]]:
    """Put together the numbers of players at which one bound is met, or missed."""
    groups: dict[object, list[Verdict]] = {}
    for verdict in verdicts:
        groups.setdefault((verdict[:3], verdict.path, verdict.met), []).append(verdict)
    return list(groups.values())


def verdict_sentence(*verdicts: Verdict) -> str:
    """They are of one target."""
    metric, figures = verdicts[0].metric, {verdict.players: verdict.figure for verdict in verdicts}
    values = [shown(figure, metric) for figure in figures.values()]
    said = listing(values, "or") if len(set(values)) > 1 else values[0]
    text = f"{with_players(list(figures))}, {metric} is {said}"
    if doubt := next((figure for figure in figures.values() if figure.reason), None):
        text += f" ({WHY_ENDLESS if doubt == ENDLESS else doubt.reason})"
    text += f", and the target is {listing([*dict.fromkeys(map(bound_of, verdicts))])}."
    if close := sorted({verdict.players for verdict in verdicts if is_close(verdict)}):
        which = "That" if len(close) == len(figures) else f"{with_players(close)}, that"
        text += f" {which} is within the margin; more --matches would settle it."
    return text


def bound_of(verdict: Verdict) -> str:
    """Return "at most 3%"."""
    scale, unit = (100, "%") if is_share(verdict.metric) else (1, "")
    side = "at least" if verdict.bound == "min" else "at most"
    return f"{side} {verdict.limit * scale:,.12g}{unit}"


def is_close(verdict: Verdict) -> bool:
    value, margin, *_ = verdict.figure
    return value is not None and 0 < abs(value - verdict.limit) <= margin


def as_written(value: object) -> str:
    text = json.dumps(value).replace('"', "")
    return re.sub(r"(?:(?<=\[)|(?<=\}, ))\{(\w+: [\w%-]+)\}(?=[\],])", r"\1", text)


def troubles(result: Result) -> Iterator[tuple[str, str]]:
    """Yield each reason why games do not end: a finding's id, and the end of a sentence."""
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
        where = _spaces(result.stuck.on)
        yield "never-ends", f"the game {how_often}: pieces never get away from {where}{cause}."
    elif never.value and result.method == "simulation" and not result.cut_off:
        how_often = shown(never, "never_ends", with_margin=False)
        stops = f"play stops with no winner {how_often} of the time"
        yield "never-ends", f"{stops}, because everyone is waiting."
    elif never.value == 1:
        lacks = "no finish, no number of rounds and no way to go out"
        yield "never-ends", f"the game never ends: it has {lacks}."
    why = result.cut_off_reason
    if result.cut_off == result.matches > 0:
        yield "cut-off", f"no simulated game finished: {result.matches:,} were cut off {why}."
    elif result.cut_off:
        yield (
            "cut-off",
            (
                f"{result.cut_off:,} of {result.matches:,} simulated games were cut off "
                f"{why}, so the figures that they would bias are unknown."
            ),
        )
    if turns and (years := turns - math.log10(_SECONDS_A_YEAR)) > 2:
        how_long = f"{float(f'{10**years:.1e}'):,.0f}" if years < 9 else f"10^{round(years)}"
        pace = f"at a turn a second, it takes {how_long} years"
        yield "too-long", f"nobody will ever finish this game: {pace}."


def _spaces(numbers: Sequence[int]) -> str:
    """Return "Start and spaces 1 to 10 and 15"."""
    numbered = [number for number in numbers if number]
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbered), lambda p: p[1] - p[0])]
    parts = [f"{run[0]} to {run[-1]}" if run[1:] else str(run[0]) for run in runs]
    noun = "spaces" if len(numbered) > 1 else "space"
    spaces = [f"{noun} {listing(parts, most=12)}"] if parts else []
    return listing(["Start", *spaces] if 0 in numbers else spaces)
