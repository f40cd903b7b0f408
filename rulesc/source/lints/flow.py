"""Turns and games that can never end, and a finish or spaces that play never reaches."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from rulesc.model import effects as e
from rulesc.model.board import Board
from rulesc.model.forms import form_of
from rulesc.model.play import AtZero
from rulesc.model.written import KeyPath
from rulesc.source.finding import Finding, owner
from rulesc.source.lints import paths, placement, references
from rulesc.source.lints.context import LintContext
from rulesc.source.lints.exits import (
    BUDGET,
    COLLIDED,
    FINAL,
    UNFOLLOWED,
    WON,
    Exit,
    Exits,
    TooLargeError,
)
from rulesc.source.lints.reach import Pile, given, moves, set_off, shifts_a_piece
from rulesc.text import listing, quoted

_UNLESS_IT_COLLIDES = " unless the piece meets another"


def flow(context: LintContext) -> list[Finding]:
    board, play = context.board, context.play
    picks = (*context.names["deck"], *context.names["wheel"])
    drawing = {Pile(str(path[0]), str(path[1])) for path in picks if path[0] in ("decks", "wheels")}
    if board is None or not (drawing or play.turn or _chains_anywhere(context)):
        return []
    if not _can_be_followed(context):
        return []
    exits = Exits(context, board)
    # One loop shows at each of these stages, so only the first and worst is reported.
    stages = (
        _endless_piles(drawing, context, exits, board),
        _endless_spaces(context, exits, board),
        _turns(context, exits, board),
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


def assumed_flow(played: LintContext) -> list[Finding]:
    """Following every turn is slow, so it is done again only where loops are likely."""
    adds = played.source.patch
    return flow(played) if "wheels" in adds or adds.get("play", {}).get("chain") else []


def _chains_anywhere(context: LintContext) -> bool:
    tiles, decks = context.holders, context.decks.values()
    return context.play.chain or any(d.chain for d in decks) or any(h.tile.chain for h in tiles)


def _can_be_followed(context: LintContext) -> bool:
    checks = (
        *(references.decks, references.dice, references.wheels, references.positions),
        *(references.tags, references.contests, placement.in_for, paths.exits, paths.moves),
    )
    return (
        all(die.faces for die in context.dice.values())
        and all(deck.cards for deck in context.decks.values())
        and all(wheel.wedges for wheel in context.wheels.values())
        and not any(any(check(context)) for check in checks)
    )


def _endless(path: KeyPath, what: str, why: str, hint: str | None, can_collide: bool) -> Finding:
    message = f"{what} can never end{_UNLESS_IT_COLLIDES if can_collide else ''}: {why}."
    return Finding("endless", path, message, hint, "warning" if can_collide else "error", True)


def _endless_piles(
    drawing: set[Pile], context: LintContext, exits: Exits, board: Board
) -> Iterator[Finding]:
    for pile in sorted(drawing):
        verb, noun = ("draw", "card") if pile.part == "decks" else ("spin", "wedge")
        found = exits.of_pile(pile, board.start, chains=False)
        if found <= {COLLIDED} and _depends_on_place(context, pile):
            for position, chains in product(board.positions, (False, True)):
                if position != board.finish and found <= {COLLIDED}:
                    found = found | exits.of_pile(pile, position, chains)
        if found <= {COLLIDED}:
            hint = f"Give it a {noun} that does not {verb} again."
            yield _endless(
                tuple(pile), owner(pile), f"every {noun} leads to another", hint, bool(found)
            )


def _depends_on_place(context: LintContext, pile: Pile) -> bool:
    pick = e.Draw(pile.id) if pile.part == "decks" else e.Spin(pile.id)
    return any(
        shifts_a_piece(form_of(effect)) or isinstance(effect, e.If)
        for _, effects, _ in set_off(context, (pick,))
        for effect in e.walk(effects)
    )


def _endless_spaces(context: LintContext, exits: Exits, board: Board) -> Iterator[Finding]:
    loops: dict[bool, list[int]] = defaultdict(list)
    for number in context.spaces:
        if number != board.finish:
            found = exits.of_space(number)
            if found <= {COLLIDED}:
                loops[bool(found)].append(number)
    chain = "play.chain" if context.play.chain else "its chain"
    hint = f"Break the loop, or turn {chain} off." if _chains_anywhere(context) else None
    for can_collide, numbers in loops.items():
        what = f"The effects of space{'s' if numbers[1:] else ''} {listing(numbers, most=8)}"
        path = ("board", "spaces", str(numbers[0]))
        yield _endless(path, what, "they go round in a loop", hint, can_collide)


def _turns(context: LintContext, exits: Exits, board: Board) -> Iterator[Finding]:
    turn = context.play.turn
    if not turn:
        return
    goes: dict[int, set[Exit]] = {}
    waiting = [board.start]
    while waiting:
        if (position := waiting.pop()) not in goes:
            goes[position] = exits.of_turn(turn, position)
            waiting += [to for to, _ in goes[position] - FINAL]
    if endless := goes.keys() - _can_end_from(goes, by_collision=False):
        hopeless = endless - _can_end_from(goes, by_collision=True)
        first = min(hopeless or endless)
        what = f"A turn from {'Start' if first == board.start else f'space {first}'}"
        why = "whatever happens, the player goes again" if hopeless else "the player goes again"
        hint = "Make go_again depend on a roll, a card or a choice."
        yield _endless(("play", "turn"), what, why, hint, not hopeless)
    elif context.sound and board.finish and all(map({WON, UNFOLLOWED}.isdisjoint, goes.values())):
        furthest = f"space {max(goes)}" if max(goes) else "Start"
        message = f"No roll can ever reach the finish: no turn ends beyond {furthest}."
        hint = (
            f"Check the dice, the jumps and {'board.paths' if board.paths else 'play.overshoot'}."
        )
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


def idle_spaces(context: LintContext) -> Iterator[Finding]:
    turn = context.play.turn
    if not turn or moves(turn) or not any(map(context.effects_at, context.spaces)):
        return
    movers = [(pile, chains) for pile, effects, chains in set_off(context, turn) if moves(effects)]
    if any(chains for _, chains in movers):
        return
    if movers:
        decks = [quoted(pile.id) for pile, _ in movers if pile and pile.part == "decks"]
        reason = "only cards move the pieces, and a card's move sets off no space"
        deck = f"the deck {decks[0]}" if decks else "their deck"
        hint = f"Add chain: true to {deck}, or let the turn itself move the piece."
    else:
        reason, hint = "the turn never moves a piece", "Add a move to it, such as move_by: die"
    message = f"No space ever takes effect, because {reason}."
    yield Finding("no-effect", ("play", "turn"), message, hint, "warning", on_key=True)


def no_end(context: LintContext) -> Iterator[Finding]:
    board, play = context.board, context.play
    if not board or board.finish or not play.turn or context.stated_play & {"rounds", "goal"}:
        return
    if context.find(e.Win, e.Retire):
        return
    losses = (pay for _, pay in context.payments() if form_of(pay).takes_coins)
    if play.at_zero == AtZero.OUT and any(pay.party or given(pay)[1] for pay in losses):
        return
    message = "This game never ends: a ring has no finish, and no player can go out."
    hint = 'Add rounds: 20 or a goal beside the turn, or under "assume" if the app ends the game.'
    yield Finding("no-end", ("play", "turn"), message, hint, "warning", on_key=True)
