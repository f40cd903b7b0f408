"""Which option of each choice is better, and by how much."""

from collections.abc import Iterator, Sequence

from rulesc.model.figures import Figure, Result, Weighed
from rulesc.report import figures_words as words
from rulesc.report.blocks import Block
from rulesc.text import counted, listing

_METHOD = (
    "Each choice below shows how often a player wins who takes one option whenever it is open, "
    "against players who pick evenly, averaged over the seats. These games are always simulated, "
    "and assume.choices plays no part in them. Options count from 0."
)


def choice_blocks(results: Sequence[Result]) -> Iterator[Block]:
    weighed = {result.players: result.choices for result in results if result.choices is not None}
    if weighed:
        yield Block(_METHOD if any(weighed.values()) else "This game has no choices to weigh.")
    for each in zip(*weighed.values(), strict=True):
        yield from _blocks(dict(zip(weighed, each, strict=True)))


def _blocks(by_count: dict[int, Weighed]) -> Iterator[Block]:
    first = next(iter(by_count.values()))
    rows = [
        [
            f"Option {option}: {said}",
            *(words.shown(each.options[option], "wins_seat_1") for each in by_count.values()),
        ]
        for option, said in enumerate(first.asked.sentences)
    ]
    head = ["Option", *(counted(players, "player") for players in by_count)]
    yield Block(
        f"The choice of {first.asked.label}, at {first.asked.paths[0]}:", table=[head, *rows]
    )
    lines = [f"{words.with_players([n])}, {_comparison(each)}." for n, each in by_count.items()]
    yield Block(bullets=[*lines, *_traps(by_count)])


def _comparison(choice: Weighed) -> str:
    if choice.best is None:
        reason = next(figure.reason for figure in choice.options if figure.value is None)
        return f"the options cannot be compared: {reason}"
    if not choice.worse:
        return "no option is clearly better"
    leads = [f"option {n} by {_points(choice.behind[n])}" for n in choice.worse]
    close = [f"option {n}" for n in choice.behind if n not in choice.worse]
    rest = f", and is too close to call with {listing(close)}" if close else ""
    return f"option {choice.best} beats {listing(leads)}{rest}"


def _points(lead: Figure) -> str:
    in_points = Figure(100 * (lead.value or 0), 100 * lead.margin)
    return f"{words.shown(in_points)} percentage points"


def _traps(by_count: dict[int, Weighed]) -> Iterator[str]:
    first, *rest = by_count.values()
    traps = [option for option in first.worse if all(option in each.worse for each in rest)]
    for option in traps:
        yield (
            f"Option {option} is never worth taking as a habit: "
            f"it is clearly worse {words.with_players(list(by_count)).lower()}."
        )
    if traps and len(traps) == len(first.behind):
        entry = f"{first.asked.paths[0]}: {first.best}"
        yield f"For players who know this, write assume: {{choices: {{{entry}}}}}"
