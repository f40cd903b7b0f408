"""Effects that stand where they cannot work."""

from collections.abc import Iterator
from typing import Any

from rulesc.model.conditions import TEST_KEYS
from rulesc.model.forms import Form
from rulesc.model.game import Json
from rulesc.model.written import KeyPath, walk_effects
from rulesc.source.finding import Finding, owner
from rulesc.source.lints.context import LintContext
from rulesc.source.lints.reach import shifts_a_piece
from rulesc.source.recover import GAP
from rulesc.text import listing, quoted


def in_for(context: LintContext) -> Iterator[Finding]:
    collision = context.play.get("collision", "share")
    for at, _, each in context.effects(lambda form: form.flow == "for"):
        for path, form, value in _effects(context, each["do"], (*at, "do")):
            if len(path) > len(at) + 3:
                # What holds this has been refused already.
                continue
            if not form.in_for:
                shown = f"move: {value}" if form.key == "move" else form.key
                message = f'{quoted(shown)} cannot stand in the "do" of a "for".'
                hint = (
                    "That holds only gain, lose, shield, skip_turns, go_to, and move with a number."
                )
                yield Finding("misplaced-effect", path, message, hint, on_key=True)
            elif shifts_a_piece(form) and collision != "share":
                message = (
                    'A "for" can move pieces only where they share spaces, '
                    f"and this game has collision: {collision}."
                )
                hint = "Take the move out, or write collision: share"
                yield Finding("misplaced-effect", path, message, hint, on_key=True)


def on_pass(context: LintContext) -> Iterator[Finding]:
    for at, tile in context.tiles_and_cards:
        for path, form, _ in _effects(context, tile.get("on_pass", []), (*at, "on_pass")):
            if shifts_a_piece(form) or form.flow in ("draw", "spin", "wait"):
                message = (
                    f'"{form.key}" cannot stand in "on_pass", which runs in the middle of a move.'
                )
                hint = 'Nothing there may move a piece, draw, spin or wait. "effects" may.'
                yield Finding("misplaced-effect", path, message, hint, on_key=True)


def app_effects(context: LintContext) -> Iterator[Finding]:
    with_text = {path for path, tile in context.tiles_and_cards if tile.get("text", "").strip()}
    for path, _ in context.holding("app_id"):
        if path[0] == "play":
            message = '"app_effect" stands only in a tile, a card or a wedge, not in the turn.'
            hint = 'Put it in one of those, with a "text" that tells players what happens.'
            yield Finding("misplaced-effect", path, message, hint, on_key=True)
        elif with_text.isdisjoint(path[:end] for end in range(len(path))):
            message = f'{owner(path)} needs a "text", because only the app knows what this does.'
            hint = 'Add one beside its effects, as in text: "Play the bank heist."'
            yield Finding("needs-text", path, message, hint, on_key=True)


def leader(context: LintContext) -> Iterator[Finding]:
    for path, who in context.holding("who"):
        if who == "leader" and context.board and context.board.shape == "ring":
            message = f'{owner(path)} uses "leader", but on a ring nobody is furthest along.'
            hint = "Pick the player another way: richest, poorest, next or chosen."
            yield Finding("leader-on-ring", path, message, hint)


def tests(context: LintContext) -> Iterator[Finding]:
    for path, written in context.holding("tests"):
        if written.keys().isdisjoint(TEST_KEYS):
            hint = f"Add one of {listing(TEST_KEYS, 'or')}, as in has: {{coins: 50}}"
            yield Finding("missing-key", path, 'This "if" has no test.', hint, on_key=True)


def _effects(
    context: LintContext, effects: list[Json], at: KeyPath
) -> Iterator[tuple[KeyPath, Form, Any]]:
    for path, form, value in walk_effects(effects, at):
        if context.sound or {form.key: value} != GAP:
            yield path, form, value
