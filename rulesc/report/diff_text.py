"""A review as text or Markdown."""

from collections.abc import Callable, Iterator

from rulesc.model.change import Change
from rulesc.model.review import Comparison, Event, Outcome, Review
from rulesc.model.versions import bump_between, is_free
from rulesc.text import inert_markdown, one_line

Paint = Callable[[str, str], str]
"""Gives a text a colour, where the output can show one."""

NO_HISTORY = (
    "This clone shares no history with {ref}, so what changed there is reported too. "
    "For a shallow clone, set fetch-depth: 0."
)

_COLOURS = {"major": "red", "minor": "yellow", "patch": "green", "none": "white"}
SAME = "No changes: players will notice nothing."


def as_text(review: Review, paint: Paint) -> str:
    blocks = ["\n".join(one_line(event.message) for event in events) for events in parted(review)]
    blocks += ["\n".join(_text(comparison, paint)) for comparison in review.comparisons]
    return "\n\n".join(filter(None, blocks)) or one_line(untouched(review))


def as_markdown(review: Review) -> str:
    alarms, others = (
        "\n".join(f"- {inert_markdown(event.message)}" for event in events)
        for events in parted(review)
    )
    blocks = ["### Before you merge", alarms, others and "### Also"] if alarms else []
    blocks.append(others)
    blocks += ["\n".join(_markdown(comparison)) for comparison in review.comparisons]
    return "\n\n".join(filter(None, blocks)) or inert_markdown(untouched(review))


def outcome_text(outcome: Outcome) -> str:
    blocks = ["\n".join(map(one_line, outcome.stranded))]
    for move in outcome.moves:
        lead = f"New matches that would have had {move.old} get {move.new}:"
        blocks.append("\n".join([lead, *_changes(move, lambda text, _: text)]))
    return "\n\n".join(filter(None, blocks))


def parted(review: Review) -> tuple[list[Event], list[Event]]:
    """Return the events that a reviewer must not miss, and then the others."""
    events = review.events
    return [e for e in events if e.is_alarming], [e for e in events if not e.is_alarming]


def _text(comparison: Comparison, paint: Paint) -> Iterator[str]:
    yield from (heading(comparison), "", *_changes(comparison, paint))
    yield from _impact(comparison, markdown=False)
    yield from ("", verdict(comparison))


def _changes(comparison: Comparison, paint: Paint) -> Iterator[str]:
    for change in comparison.changes:
        bump = paint(f"{change.bump:5}", _COLOURS[change.bump])
        yield f"{bump}  {one_line(change.message)}"
        yield from (f"         {indent}{one_line(line)}" for indent, line in _nested(change))
    if not comparison.changes:
        yield SAME


def _markdown(comparison: Comparison) -> Iterator[str]:
    yield from (f"### {inert_markdown(heading(comparison))}", "")
    for change in comparison.changes:
        yield f"- **{change.bump}** {inert_markdown(change.message)}"
        yield from (f"  {indent}- {inert_markdown(line)}" for indent, line in _nested(change))
    if not comparison.changes:
        yield SAME
    yield from _impact(comparison, markdown=True)
    yield from ("", f"**{verdict(comparison)}**")


def _nested(change: Change) -> Iterator[tuple[str, str]]:
    for line in change.consequences:
        text = line.lstrip(" ")
        yield line[: len(line) - len(text)], text


def _impact(comparison: Comparison, markdown: bool) -> Iterator[str]:
    if comparison.impacts or comparison.impact_note:
        from rulesc.report.blocks import Block, render
        from rulesc.report.impact_text import impact_blocks

        blocks = [block for impact in comparison.impacts for block in impact_blocks(impact)]
        blocks += [Block(comparison.impact_note)] if comparison.impact_note else []
        yield from ("", render(blocks, markdown))


def heading(comparison: Comparison) -> str:
    game, old, new = comparison.game, comparison.old, comparison.new
    return f"{game} {new}, before and after" if old == new else f"{game}: {old} to {new}"


def verdict(comparison: Comparison) -> str:
    old, new, required = comparison.old, comparison.new, comparison.required_bump
    if old == new:
        said = f"Both sides are {new}."
        if required != "none":
            said += (
                f" A draft keeps its number. Were {new} released, this would need "
                f"{comparison.fitting}."
            )
    elif comparison.bump_ok is None:
        said = f"{new} is lower than {old}, so this is a step back."
    elif is_free(new):
        said = f"{new} may change anything, as every 0.x version and pre-release may."
    elif comparison.bump_ok:
        said = f"{new} gives it."
    else:
        given = bump_between(old, new)
        said = f"{new} gives only {given}, which is too small: use {comparison.fitting}."
    return f"Required bump: {required}. {said}"


def untouched(review: Review) -> str:
    return f"No rules have changed since {review.base or 'then'}."
