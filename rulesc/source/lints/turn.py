"""A turn that leaves the board's rules unused, or the game without an end."""

from collections.abc import Iterator

from rulesc.model.game import Json
from rulesc.model.written import spaces_of, tile_at, walk_effects
from rulesc.source.finding import Finding
from rulesc.source.lints.subject import Subject


def idle_spaces(subject: Subject) -> Iterator[Finding]:
    rules, turn = subject.rules, subject.play.get("turn")
    if not turn or _moves(turn):
        return
    if not any(tile_at(rules, int(number)).get("effects") for number in spaces_of(rules)):
        return
    if not any(map(_moves, _cards_drawn(rules, turn))):
        reason, hint = "the turn never moves a piece", "Add a move to it, such as move_by: die"
    elif not subject.play.get("chain"):
        reason = "only cards move the pieces, and a card's move sets off no space"
        hint = "Add chain: true beside the turn, or let the turn itself move the piece."
    else:
        return
    message = f"No space ever takes effect, because {reason}."
    yield Finding("no-effect", ("play", "turn"), message, hint, "warning", on_key=True)


def no_end(subject: Subject) -> Iterator[Finding]:
    board, play = subject.board, subject.play
    if not (board and board.shape == "ring" and play.get("turn")) or "rounds" in play:
        return
    can_lose = any(amount for _, amount in subject.effects("lose", "spend"))
    if play.get("at_zero") == "out" and can_lose:
        return
    message = "This game never ends: a ring has no finish, and no player can go out."
    hint = 'Add rounds: 20 beside the turn, or under "assume" if the app ends the game.'
    yield Finding("no-end", ("play", "turn"), message, hint, "warning", on_key=True)


def _moves(effects: list[Json]) -> bool:
    return any(
        name in ("move_by", "go_to") or (name == "move" and value != 0)
        for _, name, value in walk_effects(effects)
    )


def _cards_drawn(rules: Json, turn: list[Json]) -> Iterator[list[Json]]:
    """Yield the effects of each card that the turn can draw, or that those cards can."""
    waiting, seen = [turn], set()
    while waiting:
        for _, name, deck in walk_effects(waiting.pop()):
            if name == "draw" and deck not in seen:
                seen.add(deck)
                cards = [card.get("effects", []) for card in rules["decks"][deck]["cards"].values()]
                waiting += cards
                yield from cards
