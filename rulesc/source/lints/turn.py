"""A turn that leaves the board's rules unused, or the game without an end."""

from collections.abc import Iterator

from rulesc.model.written import spaces_of, tile_at
from rulesc.source.finding import Finding
from rulesc.source.lints.context import LintContext
from rulesc.source.lints.reach import moves, set_off
from rulesc.text import quoted


def idle_spaces(context: LintContext) -> Iterator[Finding]:
    rules, turn = context.rules, context.play.get("turn")
    if not turn or moves(turn):
        return
    if not any(tile_at(rules, int(number)).get("effects") for number in spaces_of(rules)):
        return
    movers = [(pile, chains) for pile, effects, chains in set_off(rules, turn) if moves(effects)]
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
    if not (board and board.shape == "ring" and play.get("turn")) or play.keys() & {
        "rounds",
        "goal",
    }:
        return
    can_lose = any(amount for _, _, amount in context.effects(lambda form: form.takes_coins))
    if play.get("at_zero") == "out" and can_lose:
        return
    message = "This game never ends: a ring has no finish, and no player can go out."
    hint = 'Add rounds: 20 or a goal beside the turn, or under "assume" if the app ends the game.'
    yield Finding("no-end", ("play", "turn"), message, hint, "warning", on_key=True)
