"""What a change does to the game, in sentences and side by side."""

from collections.abc import Iterator, Mapping

from rulesc.model.figures import Impact, Shift
from rulesc.publish import figures_words as words
from rulesc.publish.analysis_text import target_blocks, unplayed_blocks
from rulesc.publish.blocks import Block
from rulesc.text import counted, listing

_HEADLINES = {
    "never_ends": "the chance of never ending",
    "broke": "going broke",
    "final_coins": "the final purse",
    "turns": "the number of turns",
    "seat_gap": "the gap between seats",
}
_NO_CHANGE = {"same": "no change", "unclear": "no clear change", "unknown": "unknown"}


def impact_blocks(impact: Impact) -> Iterator[Block]:
    old, new = impact.old, impact.new
    yield Block(
        f"Impact on the variant {new.variant}" if new.variant else "Impact", is_heading=True
    )
    before, after = (words.assumed_lines(side.assumed) for side in (old, new))
    if old.assumed != new.assumed:
        lines = [f"only the old: {line}" for line in before if line not in after]
        lines += [f"only the new: {line}" for line in after if line not in before]
        yield Block(
            "Warning: the two sides assume different things, which also moves the figures.", lines
        )
    if shared := [line for line in after if line in before]:
        yield Block("Assumed on both sides:", shared)
    yield from unplayed_blocks(list(dict.fromkeys([*new.unplayed, *old.unplayed])))
    sentences = [
        f"{words.with_players([n])}, {_summary(shifts, n)}." for n, shifts in impact.shifts.items()
    ]
    sentences += [f"Before: {finding}" for finding in words.findings(old.results)]
    sentences += [f"After: {finding}" for finding in words.findings(new.results)]
    yield Block(
        "What it does:", sentences or ["The two sides have no number of players in common."]
    )
    for players, shifts in impact.shifts.items():
        rows = [
            [
                words.label(name),
                words.shown(s.old, name),
                words.shown(s.new, name),
                _change(name, s),
            ]
            for name, s in shifts.items()
            if name not in ("turns_sd", "turns_median")
            and (name != "never_ends" or s.old.value or s.new.value)
        ]
        yield Block(table=[[counted(players, "player"), "Old", "New", "Change"], *rows])
    yield from target_blocks(new.targets)


def _summary(shifts: Mapping[str, Shift], players: int) -> str:
    every_seat = {f"wins_seat_{n}": f"seat {n}'s share of wins" for n in range(1, players + 1)}
    seats = {name: label for name, label in every_seat.items() if name in shifts}
    moved = [
        name
        for name in (*_HEADLINES, *seats)
        if name in shifts and shifts[name].direction in ("rises", "falls")
    ]
    parts = [
        f"{(_HEADLINES | seats)[name]} {shifts[name].direction} from "
        + " to ".join(words.shown(side, name, with_margin=False) for side in shifts[name][:2])
        for name in moved
    ]
    if not parts:
        return (
            "nothing can be compared"
            if shifts["turns"].direction == "unknown"
            else "no clear change"
        )
    if len(seats) > 1 and all(
        shifts[name].direction in ("same", "unclear") for name in (*seats, "seat_gap")
    ):
        return f"{listing(parts)}; no clear change in who wins"
    return listing(parts)


def _change(metric: str, shift: Shift) -> str:
    change = shift.difference
    if change.value is None or shift.direction == "same":
        return _NO_CHANGE.get(shift.direction, shift.direction)
    text = "+" * (change.value > 0) + words.shown(change, metric)
    return f"no clear change ({text})" if shift.direction == "unclear" else text
