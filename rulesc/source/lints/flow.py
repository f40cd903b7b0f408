"""Effects that can never end, and a finish that can never be reached."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from rulesc.model.board import Board
from rulesc.model.written import spaces_of, tile_at
from rulesc.source.finding import Finding, owner
from rulesc.source.lints import references
from rulesc.source.lints.outcomes import WON, Outcome, Outcomes, TooLargeError
from rulesc.source.lints.subject import Subject
from rulesc.text import listing


def flow(subject: Subject) -> list[Finding]:
    board, play = subject.board, subject.play
    drawing = {str(path[1]) for path, _ in subject.effects("draw") if path[0] == "decks"}
    if board is None or not (drawing or play.get("chain") or play.get("turn")):
        return []
    if not _can_be_followed(subject):
        return []
    outcomes = Outcomes(subject.rules, board)
    # Past the budget these lints stay silent. The analysis still finds such games.
    with suppress(TooLargeError):
        return (
            list(_endless_decks(drawing, outcomes, board))
            or list(_endless_spaces(subject, outcomes, board))
            or list(_turns(subject, outcomes, board))
        )
    return []


def _can_be_followed(subject: Subject) -> bool:
    rules = subject.rules
    checks = (references.decks, references.dice, references.positions)
    return (
        all(die.get("faces") for die in rules.get("dice", {}).values())
        and all(deck.get("cards") for deck in rules.get("decks", {}).values())
        and not any(any(check(subject)) for check in checks)
    )


def _endless_decks(drawing: set[str], outcomes: Outcomes, board: Board) -> Iterator[Finding]:
    for id in sorted(drawing):
        if not outcomes.of([{"draw": id}], board.start):
            message = f"{owner(('decks', id))} can never end: every card leads to another."
            hint = "Give it a card that does not draw again."
            yield Finding("endless", ("decks", id), message, hint, on_key=True)


def _endless_spaces(subject: Subject, outcomes: Outcomes, board: Board) -> Iterator[Finding]:
    endless = [
        number
        for number in sorted(map(int, spaces_of(subject.rules)))
        if number != board.finish
        and not outcomes.of(tile_at(subject.rules, number).get("effects", []), number)
    ]
    if endless:
        spaces = f"space{'s' * (len(endless) > 1)} {listing(endless, most=8)}"
        message = f"The effects of {spaces} can never end: they go round in a loop."
        hint = "Break the loop, or turn play.chain off." if subject.play.get("chain") else None
        yield Finding("endless", ("board", "spaces", str(endless[0])), message, hint, on_key=True)


def _turns(subject: Subject, outcomes: Outcomes, board: Board) -> Iterator[Finding]:
    turn = subject.play.get("turn")
    if not turn:
        return
    goes: dict[int, set[Outcome]] = {}
    waiting = [board.start]
    while waiting:
        if (position := waiting.pop()) not in goes:
            goes[position] = outcomes.of(turn, position, by_turn=True)
            waiting += [outcome[0] for outcome in goes[position] - {WON}]
    if endless := sorted(goes.keys() - _can_end_from(goes)):
        where = "Start" if endless[0] == board.start else f"space {endless[0]}"
        message = f"A turn from {where} can never end: whatever happens, the player goes again."
        hint = "Make go_again depend on a roll, a card or a choice."
        yield Finding("endless", ("play", "turn"), message, hint, on_key=True)
    elif subject.sound and board.finish and not any(WON in found for found in goes.values()):
        furthest = f"space {max(goes)}" if max(goes) else "Start"
        message = f"No roll can ever reach the finish: no turn ends beyond {furthest}."
        hint = "Check the dice, the jumps and play.overshoot."
        yield Finding("unreachable-finish", ("board",), message, hint, "warning", on_key=True)


def _can_end_from(goes: dict[int, set[Outcome]]) -> set[int]:
    leads_here: dict[int, list[int]] = defaultdict(list)
    waiting: list[int] = []
    for position, outcomes in goes.items():
        for to, again in outcomes:
            (leads_here[to] if again else waiting).append(position)
    can_end = set()
    while waiting:
        can_end.add(position := waiting.pop())
        waiting += leads_here.pop(position, [])
    return can_end
