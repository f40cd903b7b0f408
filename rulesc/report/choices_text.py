"""Which option of each choice is better, and by how much."""

from collections.abc import Iterator, Sequence

from rulesc.model.figures import Figure, Result, Weighed
from rulesc.report import figures_words as words
from rulesc.report.blocks import Block
from rulesc.text import counted, listing

_METHOD = (
    "Each choice below shows how often a player wins who takes one option whenever it is open, "
    "{}, averaged over the seats. These games are always simulated. Options count from 0."
)
_WELL = "and makes every other decision well, against good players"
_EVENLY = "against players who pick evenly"
_NEARLY = 0.99


def choice_blocks(results: Sequence[Result]) -> Iterator[Block]:
    weighed = {result.players: result.choices for result in results if result.choices is not None}
    are_good = any(result.skill == "good" for result in results)
    if weighed:
        method = _METHOD.format(_WELL if are_good else _EVENLY)
        yield Block(method if any(weighed.values()) else "This game has no choices to weigh.")
    for each in zip(*weighed.values(), strict=True):
        yield from _blocks(dict(zip(weighed, each, strict=True)), are_good)


def _blocks(by_count: dict[int, Weighed], are_good: bool) -> Iterator[Block]:
    first = next(iter(by_count.values()))
    rows = [
        [
            f"Option {option}: {said}",
            *(words.shown(each.options[option], words.SHARE) for each in by_count.values()),
        ]
        for option, said in enumerate(first.asked.sentences)
    ]
    head = ["Option", *(counted(players, "player") for players in by_count)]
    yield Block(
        f"The choice of {first.asked.name}, at {first.asked.paths[0]}:", table=[head, *rows]
    )
    lines = [f"{words.with_players([n])}, {_comparison(each)}." for n, each in by_count.items()]
    yield Block(bullets=[*lines, *_advice(by_count, are_good)])


def _comparison(choice: Weighed) -> str:
    if choice.best is None:
        reason = next(figure.reason for figure in choice.options if figure.value is None)
        return f"the options cannot be compared: {reason}"
    if all(figure.value == 1 for figure in choice.options):
        return "every option wins every game, so the wins cannot tell them apart"
    if not choice.worse:
        return "no option is clearly better"
    leads = [f"option {n} by {_points(choice.behind[n])}" for n in choice.worse]
    close = [f"option {n}" for n in choice.behind if n not in choice.worse]
    rest = f", and is too close to call with {listing(close)}" if close else ""
    return f"option {choice.best} beats {listing(leads)}{rest}"


def _points(lead: Figure) -> str:
    in_points = Figure(100 * (lead.value or 0), 100 * lead.margin)
    return f"{words.shown(in_points)} percentage points"


def _advice(by_count: dict[int, Weighed], are_good: bool) -> Iterator[str]:
    first, *rest = by_count.values()
    traps = [option for option in first.worse if all(option in each.worse for each in rest)]
    if traps:
        named = f"Options {listing(traps)} are" if traps[1:] else f"Option {traps[0]} is"
        yield f"{named} never worth taking as a habit."
    depends = are_good and all(_no_habit_keeps_up(*each) for each in by_count.items())
    if first.best is not None and traps and len(traps) == len(first.behind):
        but = " as a rule, though players who decide each time do better still" if depends else ""
        yield f'Advice: "{first.asked.sentences[first.best]}"{but}.'
    elif depends:
        yield "Advice: decide each time. Every habit loses to players who do."


def _no_habit_keeps_up(players: int, choice: Weighed) -> bool:
    """Among equals, a player wins one game in `players`."""
    return players > 1 and all(
        figure.value is not None and figure.value + figure.margin < _NEARLY / players
        for figure in choice.options
    )
