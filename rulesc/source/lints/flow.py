"""Effects that can never end, and a finish that can never be reached."""

from collections import defaultdict
from collections.abc import Iterator

from rulesc.model.board import Board
from rulesc.model.written import KeyPath, spaces_of, tile_at
from rulesc.source.finding import Finding, owner
from rulesc.source.lints import references
from rulesc.source.lints.exits import BUDGET, COLLIDED, FINAL, WON, Exit, Exits, TooLargeError
from rulesc.source.lints.survey import Survey
from rulesc.source.lints.turn import cards_drawn, moves
from rulesc.text import listing

_UNLESS_IT_COLLIDES = " unless the piece meets another"


def flow(survey: Survey) -> list[Finding]:
    board, play = survey.board, survey.play
    drawing = {str(path[1]) for path, _ in survey.holding("deck") if path[0] == "decks"}
    if board is None or not (drawing or play.get("chain") or play.get("turn")):
        return []
    if not _can_be_followed(survey):
        return []
    exits = Exits(survey, board)
    # One loop shows at each of these stages, so only the first and worst is reported.
    stages = (
        _endless_decks(drawing, survey, exits, board),
        _endless_spaces(survey, exits, board),
        _turns(survey, exits, board),
    )
    warnings: list[Finding] = []
    try:
        for found in map(list, stages):
            if any(finding.severity == "error" for finding in found):
                return found
            warnings = warnings or found
    except TooLargeError:
        message = (
            f"The search for loops and for a way to the finish gave up after {BUDGET:,} steps, "
            "so this game may have a turn that never ends."
        )
        hint = "rulesc analyze reports the games that never end."
        warnings.append(Finding("flow-unchecked", ("board",), message, hint, "warning", True))
    return warnings


def _can_be_followed(survey: Survey) -> bool:
    rules = survey.rules
    checks = (references.decks, references.dice, references.positions)
    return (
        all(die.get("faces") for die in rules.get("dice", {}).values())
        and all(deck.get("cards") for deck in rules.get("decks", {}).values())
        and not any(any(check(survey)) for check in checks)
    )


def _endless(path: KeyPath, what: str, why: str, hint: str | None, can_collide: bool) -> Finding:
    message = f"{what} can never end{_UNLESS_IT_COLLIDES if can_collide else ''}: {why}."
    return Finding("endless", path, message, hint, "warning" if can_collide else "error", True)


def _endless_decks(
    drawing: set[str], survey: Survey, exits: Exits, board: Board
) -> Iterator[Finding]:
    for id in sorted(drawing):
        found = exits.of_deck(id, board.start)
        # Cards that move may end from another space.
        if found <= {COLLIDED} and any(map(moves, cards_drawn(survey.rules, [id]))):
            for position in board.positions:
                if position != board.finish and found <= {COLLIDED}:
                    found = found | exits.of_deck(id, position)
        if found <= {COLLIDED}:
            path, hint = ("decks", id), "Give it a card that does not draw again."
            yield _endless(path, owner(path), "every card leads to another", hint, bool(found))


def _endless_spaces(survey: Survey, exits: Exits, board: Board) -> Iterator[Finding]:
    loops: dict[bool, list[int]] = defaultdict(list)
    for number in sorted(map(int, spaces_of(survey.rules))):
        if number != board.finish:
            found = exits.of(tile_at(survey.rules, number).get("effects", []), number)
            if found <= {COLLIDED}:
                loops[bool(found)].append(number)
    hint = "Break the loop, or turn play.chain off." if survey.play.get("chain") else None
    for can_collide, numbers in loops.items():
        what = f"The effects of space{'s' if numbers[1:] else ''} {listing(numbers, most=8)}"
        path = ("board", "spaces", str(numbers[0]))
        yield _endless(path, what, "they go round in a loop", hint, can_collide)


def _turns(survey: Survey, exits: Exits, board: Board) -> Iterator[Finding]:
    turn = survey.play.get("turn")
    if not turn:
        return
    goes: dict[int, set[Exit]] = {}
    waiting = [board.start]
    while waiting:
        if (position := waiting.pop()) not in goes:
            goes[position] = exits.of(turn, position, by_turn=True)
            waiting += [to for to, _ in goes[position] - FINAL]
    if endless := goes.keys() - _can_end_from(goes, by_collision=False):
        hopeless = endless - _can_end_from(goes, by_collision=True)
        first = min(hopeless or endless)
        what = f"A turn from {'Start' if first == board.start else f'space {first}'}"
        why = "whatever happens, the player goes again" if hopeless else "the player goes again"
        hint = "Make go_again depend on a roll, a card or a choice."
        yield _endless(("play", "turn"), what, why, hint, not hopeless)
    elif survey.sound and board.finish and not any(WON in found for found in goes.values()):
        furthest = f"space {max(goes)}" if max(goes) else "Start"
        message = f"No roll can ever reach the finish: no turn ends beyond {furthest}."
        hint = "Check the dice, the jumps and play.overshoot."
        yield Finding("unreachable-finish", ("board",), message, hint, "warning", on_key=True)


def _can_end_from(goes: dict[int, set[Exit]], by_collision: bool) -> set[int]:
    leads_here: dict[int, list[int]] = defaultdict(list)
    waiting: list[int] = []
    for position, exits in goes.items():
        for to, again in exits if by_collision else exits - {COLLIDED}:
            (leads_here[to] if again else waiting).append(position)
    can_end = set()
    while waiting:
        can_end.add(position := waiting.pop())
        waiting += leads_here.pop(position, [])
    return can_end
