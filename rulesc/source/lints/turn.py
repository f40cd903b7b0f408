"""A turn that leaves the board's rules unused, or the game without an end."""

from collections.abc import Iterator
from typing import Any, assert_never

from rulesc.model.forms import Form
from rulesc.model.game import Json
from rulesc.model.written import spaces_of, tile_at, walk_effects
from rulesc.source.finding import Finding
from rulesc.source.lints.survey import Survey


def idle_spaces(survey: Survey) -> Iterator[Finding]:
    rules, turn = survey.rules, survey.play.get("turn")
    if not turn or moves(turn):
        return
    if not any(tile_at(rules, int(number)).get("effects") for number in spaces_of(rules)):
        return
    if not any(map(moves, cards_drawn(rules, _decks_in(turn)))):
        reason, hint = "the turn never moves a piece", "Add a move to it, such as move_by: die"
    elif not survey.play.get("chain"):
        reason = "only cards move the pieces, and a card's move sets off no space"
        hint = "Add chain: true beside the turn, or let the turn itself move the piece."
    else:
        return
    message = f"No space ever takes effect, because {reason}."
    yield Finding("no-effect", ("play", "turn"), message, hint, "warning", on_key=True)


def no_end(survey: Survey) -> Iterator[Finding]:
    board, play = survey.board, survey.play
    if not (board and board.shape == "ring" and play.get("turn")) or "rounds" in play:
        return
    can_lose = any(amount for _, _, amount in survey.effects(lambda form: form.takes_coins))
    if play.get("at_zero") == "out" and can_lose:
        return
    message = "This game never ends: a ring has no finish, and no player can go out."
    hint = 'Add rounds: 20 beside the turn, or under "assume" if the app ends the game.'
    yield Finding("no-end", ("play", "turn"), message, hint, "warning", on_key=True)


def moves(effects: list[Json]) -> bool:
    return any(_moves_piece(form, value) for _, form, value in walk_effects(effects))


def _moves_piece(form: Form, value: Any) -> bool:
    match form.flow:
        case "move":
            return any(form.held("steps", value))
        case "move_by" | "jump":
            return True
        case "none" | "draw" | "pick" | "test" | "again":
            return False
    assert_never(form.flow)


def cards_drawn(rules: Json, decks: list[str]) -> Iterator[list[Json]]:
    """Yield the effects of each card of these decks, and of those that their cards draw from."""
    waiting, seen = list(decks), set()
    while waiting:
        if (deck := waiting.pop()) not in seen:
            seen.add(deck)
            for card in rules["decks"][deck]["cards"].values():
                yield (effects := card.get("effects", []))
                waiting += _decks_in(effects)


def _decks_in(effects: list[Json]) -> list[str]:
    return [id for _, form, value in walk_effects(effects) for id in form.held("deck", value)]
