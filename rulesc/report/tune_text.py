"""What tuning found, in a designer's words."""

from collections.abc import Iterator

from rulesc.model.figures import Verdict
from rulesc.model.metrics import METRICS, is_share
from rulesc.model.tuning import Tuning
from rulesc.report.answers import who_played
from rulesc.report.blocks import Block
from rulesc.report.figures_words import assumed_lines, method_note, shown, title, with_players
from rulesc.text import counted, listing


def tuning_blocks(tuning: Tuning) -> Iterator[Block]:
    report = tuning.after
    yield Block(f"{title(report)}: {_headline(tuning)}", is_heading=True)
    if not tuning.found:
        yield Block("In the way:", [_obstacle(v, tuning) for v in tuning.in_the_way])
    rows = [
        [dial.path, str(dial.written(dial.today)), str(tuning.values[dial.path])]
        for dial in tuning.dials
    ]
    column = "Tuned" if tuning.found else "Nearest miss"
    yield Block(table=[["Value", "Today", column], *rows])
    lines = [
        line
        for change in tuning.changes
        for line in (change.message, *(f"  {each}" for each in change.consequences))
    ]
    if lines:
        yield Block(
            "What that changes:" if tuning.found else "What that would change:",
            [line.strip() for line in lines],
            depths=[(len(line) - len(line.lstrip(" "))) // 2 for line in lines],
        )
    yield Block(table=[["Figure", "Players", "Target", "Today", column], *_figures(tuning)])
    yield Block("The search:", list(_effort(tuning)))
    if report.assumed:
        yield Block("The figures rest on these assumptions:", assumed_lines(report.assumed))
    if report.unplayed:
        yield Block(f"Rules that are only in words were not played: {listing(report.unplayed)}.")


def _headline(tuning: Tuning) -> str:
    if not tuning.found:
        which = "in these ranges" if tuning.effort.is_complete else "that were tried"
        return f"no values {which} meet every target."
    if not tuning.changed:
        return "today's values already meet every target."
    return f"changing {counted(len(tuning.changed), 'value')} meets every target."


def _bound(verdict: Verdict) -> str:
    scale, unit = (100, "%") if is_share(verdict.metric) else (1, "")
    side = "at least" if verdict.bound == "min" else "at most"
    return f"{side} {verdict.limit * scale:,.12g}{unit}"


def _obstacle(verdict: Verdict, tuning: Tuning) -> str:
    figure = verdict.figure
    text = f"{with_players([verdict.players])}, {verdict.metric} must be {_bound(verdict)}"
    text += f", and the nearest miss has {shown(figure, verdict.metric)}"
    text += f" ({figure.reason})." if figure.reason else "."
    if figure.value is not None and abs(figure.value - verdict.limit) <= figure.margin:
        return f"{text} That is too close to call: more --matches may settle it."
    if tuning.out_of_reach:
        return f"{text} Widen a range, or vary something else."
    return f"{text} Other values meet this bound, but miss another."


def _figures(tuning: Tuning) -> Iterator[list[str]]:
    """The targets come first, and then what else a change of balance tends to move."""
    bounds: dict[tuple[str, int], list[Verdict]] = {}
    for verdict in tuning.after.targets:
        bounds.setdefault((verdict.metric, verdict.players), []).append(verdict)
    before = {result.players: result.metrics for result in tuning.before.results}
    for (metric, players), verdicts in bounds.items():
        old = before[players].get(metric, verdicts[0].figure)
        mark = "" if all(verdict.met for verdict in verdicts) else " (missed)"
        figures = shown(old, metric), shown(verdicts[0].figure, metric) + mark
        yield [metric, str(players), ", ".join(map(_bound, verdicts)), *figures]
    for metric in (name for name, facts in METRICS.items() if facts.is_swept):
        for result in tuning.after.results:
            old_figures, players = before[result.players], result.players
            if (metric, players) not in bounds and metric in result.metrics.keys() & old_figures:
                figures = shown(old_figures[metric], metric), shown(result.metrics[metric], metric)
                yield [metric, str(players), "", *figures]


def _effort(tuning: Tuning) -> Iterator[str]:
    points, tried, skipped, is_complete = tuning.effort
    yield f"Tried {tried:,} of {points:,} combinations."
    if skipped:
        yield f"Skipped {skipped:,} that did not compile."
    if not is_complete:
        yield "These were the likeliest, so a better one may have been passed over."
    elif tuning.found and tuning.changed:
        yield "No smaller change meets the targets."
    if played := [result for result in tuning.after.results if result.matches]:
        fewest = min(played, key=lambda result: result.matches)
        yield f"The figures are from {method_note(fewest)} games that the screening never saw."
    if any(result.skill for result in tuning.after.results):
        yield who_played(tuning.after.results)
