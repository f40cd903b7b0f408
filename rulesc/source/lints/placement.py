"""Effects that stand where they cannot work."""

from collections.abc import Iterator

from rulesc.model import effects as e
from rulesc.model.conditions import TEST_KEYS, FromRound
from rulesc.model.play import Collision
from rulesc.source.finding import Finding, owner
from rulesc.source.lints.context import LintContext
from rulesc.source.lints.reach import is_in_for, list_around, shifts_a_piece
from rulesc.source.recover import GAP
from rulesc.source.tree import Node
from rulesc.text import listing, quoted

_ROUND_END = ("play", "round_end")


def in_for(context: LintContext) -> Iterator[Finding]:
    collision = context.play.collision
    for path, form, _, value in _written(context, [n for n in context.nodes if is_in_for(n.path)]):
        if not form.in_for:
            shown = f"move: {value}" if form.key == "move" else form.key
            message = f'{quoted(shown)} cannot stand in the "do" of a "for".'
            hint = (
                "That holds only gain, lose, shield, skip_turns, go_to, move with a number, and if."
            )
            yield Finding("misplaced-effect", path, message, hint, on_key=True)
        elif shifts_a_piece(form) and path[:2] == _ROUND_END:
            message = f'"{form.key}" cannot stand in "round_end", where no piece moves.'
            yield Finding(
                "misplaced-effect", path, message, "Move pieces in the turn.", on_key=True
            )
        elif shifts_a_piece(form) and collision != Collision.SHARE:
            message = (
                'A "for" can move pieces only where they share spaces, '
                f"and this game has collision: {collision.word}."
            )
            hint = "Take the move out, or write collision: share"
            yield Finding("misplaced-effect", path, message, hint, on_key=True)


def round_end(context: LintContext) -> Iterator[Finding]:
    """The end of a round is nobody's turn, so nothing there may single out "the player"."""
    nodes = [n for n in context.nodes if n.path[1] == "round_end"] if context.play.round_end else []
    for_each = "For something that each player does, write for: {who: everyone, do: [...]}"
    for path, form, effect, _ in _written(context, nodes):
        hint = for_each
        if list_around(path) != _ROUND_END or form.key in ("contest", "relocate", "everyone_gains"):
            continue
        if isinstance(effect, e.If):
            for test in {t.key: t for t in effect.tests if not isinstance(t, FromRound)}:
                message = f'In "round_end" there is no one player for "{test}" to test.'
                yield Finding("misplaced-effect", (*path, test), message, hint, on_key=True)
        elif not isinstance(effect, e.For):
            if not form.in_for or shifts_a_piece(form):
                hint = "That holds only contest, relocate, everyone_gains, for and if."
            message = f'"{form.key}" cannot stand in "round_end", which is nobody\'s turn.'
            yield Finding("misplaced-effect", path, message, hint, on_key=True)
        elif effect.who != "everyone":
            message = 'In "round_end", a "for" is always for everyone.'
            hint = 'Write who: everyone, and pick players with an "if" inside, as in is: poorest'
            yield Finding("misplaced-effect", (*path, "who"), message, hint)


def on_pass(context: LintContext) -> Iterator[Finding]:
    passing = [
        node
        for at, tile, nodes in context.holders
        if tile.on_pass
        for node in nodes
        if node.path[len(at)] == "on_pass"
    ]
    for path, form, *_ in _written(context, passing):
        if shifts_a_piece(form) or form.flow in ("draw", "spin", "wait"):
            message = f'"{form.key}" cannot stand in "on_pass", which runs in the middle of a move.'
            hint = 'Nothing there may move a piece, draw, spin or wait. "effects" may.'
            yield Finding("misplaced-effect", path, message, hint, on_key=True)


def app_effects(context: LintContext) -> Iterator[Finding]:
    with_text = {path for path, tile, _ in context.holders if tile.text and tile.text.strip()}
    for path in context.names["app_id"]:
        if path[:2] == _ROUND_END:
            continue
        if path[0] == "play":
            message = '"app_effect" stands only in a tile, a card or a wedge, not in the turn.'
            hint = 'Put it in one of those, with a "text" that tells players what happens.'
            yield Finding("misplaced-effect", path, message, hint, on_key=True)
        elif with_text.isdisjoint(path[:end] for end in range(len(path))):
            message = f'{owner(path)} needs a "text", because only the app knows what this does.'
            hint = 'Add one beside its effects, as in text: "Play the bank heist."'
            yield Finding("needs-text", path, message, hint, on_key=True)


def leader(context: LintContext) -> Iterator[Finding]:
    for path, who in context.names["who"].items():
        if who == "leader" and context.board and context.board.shape == "ring":
            message = f'{owner(path)} uses "leader", but on a ring nobody is furthest along.'
            hint = "Pick the player another way: richest, poorest, next or chosen."
            yield Finding("leader-on-ring", path, message, hint)


def tests(context: LintContext) -> Iterator[Finding]:
    for path, branch in context.find(e.If):
        if not branch.tests:
            hint = f"Add one of {listing(TEST_KEYS, 'or')}, as in has: {{coins: 50}}"
            yield Finding("missing-key", path, 'This "if" has no test.', hint, on_key=True)


def _written(context: LintContext, nodes: list[Node]) -> list[Node]:
    """Leave out what only stands in for a faulty effect."""
    return [node for node in nodes if context.sound or {node.form.key: node.written} != GAP]
