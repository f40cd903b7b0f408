"""Names and numbers that point at nothing."""

from collections.abc import Iterable, Iterator
from itertools import islice

from rulesc.model.game import Json
from rulesc.model.written import KeyPath, spaces_of
from rulesc.source.finding import Finding, owner, suggest
from rulesc.source.lints.survey import Survey
from rulesc.text import listing, quoted

# Looking for a near name takes time in step with the number of names.
_MOST_SUGGESTIONS = 50


def tiles(survey: Survey) -> Iterator[Finding]:
    spaces = spaces_of(survey.rules).items()
    uses = [(("board", "spaces", number), id) for number, id in spaces if isinstance(id, str)]
    return _undefined(uses, survey.rules.get("tiles", {}), "tile", "tiles")


def decks(survey: Survey) -> Iterator[Finding]:
    return _undefined(survey.holding("deck"), survey.rules.get("decks", {}), "deck", "decks")


def dice(survey: Survey) -> Iterator[Finding]:
    uses = dict(survey.dice_named())
    assumed = survey.rules.get("assume", {}).get("dice", {})
    for found in _undefined(uses.items(), survey.rules.get("dice", {}), "die", "dice"):
        if uses[found.path] in assumed:
            found = found._replace(hint='It is only assumed. Move it from "assume" to "dice".')
        yield found


def faces(survey: Survey) -> Iterator[Finding]:
    for path, roll in survey.rolls():
        shown = set(survey.rules.get("dice", {}).get(roll["die"], {}).get("faces", ()))
        if shown and (never := [face for face in roll.get("needs", ()) if face not in shown]):
            message = f"The die {quoted(roll['die'])} never shows {listing(never, 'or', most=9)}."
            hint = f"Its faces are {listing(sorted(shown), most=20)}."
            yield Finding("no-such-face", (*path, "needs"), message, hint, "warning")


def positions(survey: Survey) -> Iterator[Finding]:
    board = survey.board
    if board is None:
        return
    hint = f"The spaces run from 1 to {board.size}."
    for number in spaces_of(survey.rules):
        if not 1 <= int(number) <= board.size:
            path = ("board", "spaces", number)
            yield Finding("off-board", path, f"Space {number} is off the board.", hint, on_key=True)
    for at, target in survey.holding("space"):
        if target != "start" and not board.start <= target <= board.size:
            message = f"{owner(at)} jumps to space {target}, which is off the board."
            yield Finding("off-board", at, message, f"{hint} For Start, write {at[-1]}: start")


def _undefined(
    uses: Iterable[tuple[KeyPath, str]], defined: Json, noun: str, plural: str
) -> Iterator[Finding]:
    unknown = [(path, id) for path, id in uses if id not in defined]
    names = islice(dict.fromkeys(id for _, id in unknown), _MOST_SUGGESTIONS)
    hints = {id: suggest(id, defined, plural) for id in names}
    for path, id in unknown:
        message = f"{owner(path)} uses the {noun} {quoted(id)}, which is not defined."
        hint = hints.get(id) or f'Define it under "{plural}".'
        yield Finding(f"unknown-{noun}", path, message, hint)
