"""What a change does to the game, in sentences and side by side."""

from collections.abc import Iterator, Mapping

from rulesc.model.figures import Report
from rulesc.model.metrics import METRICS
from rulesc.model.shifts import FlowShift, Impact, Shift
from rulesc.report import figures_words as words
from rulesc.report.analysis_text import margin_blocks, target_blocks
from rulesc.report.assumptions import unplayed_blocks
from rulesc.report.blocks import Block
from rulesc.text import counted, listing

_MOST_FLOWS = 6
_SLIGHT = 0.001
_NO_CHANGE = {"same": "no change", "unclear": "no clear change", "unknown": "unknown"}
_PLAYERS = {
    "good": "good players, who try to win",
    "random": "random players, who pick evenly",
    None: "players with nothing to decide",
}


def impact_blocks(impact: Impact) -> Iterator[Block]:
    old, new = impact.old, impact.new
    heading = f"Impact on the variant {new.variant}" if new.variant else "Impact"
    if old.variant != new.variant:
        heading = f"The variant {new.variant}, beside the standard rules"
    yield Block(heading, is_heading=True)
    yield from _player_blocks(impact)
    before, after = (words.assumed_lines(side.assumed) for side in (old, new))
    if old.assumed != new.assumed:
        lines = [f"only the old: {line}" for line in before if line not in after]
        lines += [f"only the new: {line}" for line in after if line not in before]
        yield Block(
            "Warning: the two sides assume different things, which also moves the figures.", lines
        )
    sentences = [
        f"{words.with_players([n])}, {_summary(new, shifts, n)}."
        for n, shifts in impact.shifts.items()
    ]
    sentences += [f"Before: {finding}" for finding in words.findings(old.results)]
    sentences += [f"After: {finding}" for finding in words.findings(new.results)]
    yield Block(
        "What it does:", sentences or ["The two sides have no number of players in common."]
    )
    yield from target_blocks(new.targets)
    yield from _flow_blocks(impact)
    for players, shifts in impact.shifts.items():
        rows = [
            [
                new.metric(name).label,
                words.shown(s.old, name),
                words.shown(s.new, name),
                _change(name, s),
            ]
            for name, s in shifts.items()
            if new.metric(name).is_compared and (name != "never_ends" or s.old.value or s.new.value)
        ]
        rows.append(["Method", *map(words.method_note, impact.results(players)), ""])
        yield Block(table=[[counted(players, "player"), "Old", "New", "Change"], *rows])
    yield from margin_blocks([*old.results, *new.results])
    if shared := [said for said in new.assumptions if said in old.assumptions]:
        yield Block("Assumed on both sides:", shared)
    yield from unplayed_blocks(list(dict.fromkeys([*new.unplayed, *old.unplayed])))


def _player_blocks(impact: Impact) -> Iterator[Block]:
    """Say who played. One side may have decisions at only some numbers of players."""
    old, new = (
        next((result.skill for result in side.results if result.skill), None)
        for side in (impact.old, impact.new)
    )
    if old == new:
        yield Block(f"Both sides were played by {_PLAYERS[new]}.")
    else:
        who = f"The old side was played by {_PLAYERS[old]}, and the new by {_PLAYERS[new]}."
        warning = "Warning: the two sides assume different skills, which also moves the figures."
        yield Block(f"{warning} {who} --skill gives both the same." if old and new else who)
    for name, side in (("old", impact.old), ("new", impact.new)):
        if counts := [r.players for r in side.results if r.learning and not r.learning.is_settled]:
            yield Block(
                f"Warning: learning did not settle on the {name} side. "
                f"{words.with_players(counts)}, better play may give other figures."
            )


def _flow_blocks(impact: Impact) -> Iterator[Block]:
    """What only changes hands leaves the mean holding alone, and shows only here."""
    players, nouns = max(impact.flows, default=0), {**impact.old.nouns, **impact.new.nouns}
    things: dict[str, dict[str, list[FlowShift]]] = {thing: {} for thing in nouns}
    for flow in impact.flows.get(players, ()):
        if flow.shift.direction in ("rises", "falls"):
            things[flow.thing].setdefault(flow.id, []).append(flow)
    for thing, sources in things.items():
        if lines := [_flow_line(flows) for flows in list(sources.values())[:_MOST_FLOWS]]:
            lead = f"these change most in the {nouns[thing]} of a game:"
            yield Block(f"{words.with_players([players])}, {lead}", lines)


def _flow_line(flows: list[FlowShift]) -> str:
    def sizes(flow: FlowShift) -> tuple[str, ...]:
        sides = (side._replace(value=abs(side.value or 0)) for side in flow.shift[1::-1])
        return tuple(words.shown(side, with_margin=False) for side in sides)

    first = flows[0]
    then = "" if first.former_source == first.source else f", as {first.former_source}"
    if len(flows) == 2 and sizes(first) == sizes(flows[1]):
        return "{} moves {} between players (was {}{})".format(first.source, *sizes(first), then)
    parts = [
        "{} {} (was {}{})".format("gives" if f.gives else "takes", *sizes(f), then) for f in flows
    ]
    return f"{first.source} {listing(parts)}"


def _movement(metric: str, shift: Shift) -> str:
    """A difference can be clear although it is too small to show in either side."""
    old, new = (words.shown(side, metric, with_margin=False) for side in (shift.old, shift.new))
    if old != new or shift.difference.value is None:
        return f"{shift.direction} from {old} to {new}"
    size = shift.difference._replace(value=abs(shift.difference.value))
    return f"{shift.direction} by {words.shown(size, metric, with_margin=False)}"


def _is_slight(shift: Shift) -> bool:
    old, change = shift.old.value, shift.difference.value
    return old is not None and change is not None and abs(change) < _SLIGHT * abs(old)


def _summary(new: Report, shifts: Mapping[str, Shift], players: int) -> str:
    moved = [
        name
        for name in dict.fromkeys([*METRICS, *shifts])
        if name in shifts and new.metric(name).noun and shifts[name].direction in ("rises", "falls")
    ]
    # Beside a change that matters, the table is the place for those that are only just measurable.
    telling = [
        name for name in moved if not (_is_slight(shifts[name]) or new.metric(name).is_minor)
    ]
    parts = [
        f"{new.metric(name).noun} {_movement(name, shifts[name])}" for name in telling or moved
    ]
    if not parts:
        return (
            "nothing can be compared"
            if shifts["turns"].direction == "unknown"
            else "no clear change"
        )
    seats = {shift.direction for name, shift in shifts.items() if new.metric(name).is_about_seats}
    if players > 1 and seats <= {"same", "unclear"}:
        return f"{listing(parts)}; no clear change in who wins"
    return listing(parts)


def _change(metric: str, shift: Shift) -> str:
    change = shift.difference
    if change.value is None or shift.direction == "same":
        return _NO_CHANGE.get(shift.direction, shift.direction)
    text = ("+" if change.value > 0 else "") + words.shown(change, metric)
    return f"no clear change ({text})" if shift.direction == "unclear" else text
