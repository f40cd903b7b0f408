"""Names and numbers that point at nothing."""

from collections.abc import Iterable, Iterator
from itertools import islice

from rulesc.model.game import Json
from rulesc.model.written import KeyPath, spaces_of
from rulesc.source.finding import Finding, owner, suggest
from rulesc.source.lints.context import LintContext
from rulesc.source.lints.dice import totals
from rulesc.text import closest, listing, quoted

# Looking for a near name takes time in step with the number of names.
_MOST_SUGGESTIONS = 50

NOT_COUNTERS = {
    "coins": "For coins, write only the number.",
    "shields": "Shields come from shield: 1, and go only when they stop a penalty.",
    "pot": "For the pot, use take with from: pot, or pay with to: pot.",
}
_BESIDES_COUNTERS: dict[str | int, tuple[str, ...]] = {
    "has": ("coins", "shields"),
    **dict.fromkeys(("goal", "ranking", "targets"), ("coins",)),
}
_HOW_TO_USE = {"dice": "use it with move_by or roll", "wheels": "use it with spin"}


def tiles(context: LintContext) -> Iterator[Finding]:
    spaces = spaces_of(context.rules).items()
    uses = [(("board", "spaces", number), id) for number, id in spaces if isinstance(id, str)]
    return _undefined(uses, context.rules.get("tiles", {}), "tile", "tiles")


def decks(context: LintContext) -> Iterator[Finding]:
    return _undefined(context.holding("deck"), context.rules.get("decks", {}), "deck", "decks")


def dice(context: LintContext) -> Iterator[Finding]:
    return _undefined_or_assumed(context, dict(context.dice_named()), "die", "dice")


def wheels(context: LintContext) -> Iterator[Finding]:
    return _undefined_or_assumed(context, dict(context.holding("wheel")), "wheel", "wheels")


def can_be_tag(id: str) -> bool:
    return id not in ("start", "finish") and not id.replace("-", "").isdigit()


def tags(context: LintContext) -> Iterator[Finding]:
    given = {}
    for path, tag in context.tags_given():
        given[tag] = path
        if not can_be_tag(tag):
            message = (
                f"{quoted(tag)} cannot be a tag: "
                'a tag holds a letter, and is not "start" or "finish".'
            )
            yield Finding("wrong-id", path, message)
    uses = dict(context.tags_named())
    for found in _undefined(uses.items(), given, "tag", "tags"):
        tag, hint = uses[found.path], found.hint
        if tag.isascii() and tag.isdigit():
            hint = f"For a space's number, write {tag[:20]} alone, without quotes."
        elif tag.lower() == "start":
            hint = "For Start, write start alone, in small letters."
        elif tag.lower() == "finish":
            hint = "The finish has no name here. With finish_on_last, write its number."
        elif tag in context.rules.get("tiles", {}):
            hint = f"That is a tile's id. Give the tile a tag of that name: tags: [{tag}]"
        elif not given:
            hint = "Give it to a tile, as in tags: [station]"
        yield found._replace(hint=hint)


def counters(context: LintContext) -> Iterator[Finding]:
    for id in NOT_COUNTERS:
        if id in context.counters:
            message = f"{quoted(id)} cannot name a counter: the word has a meaning of its own."
            yield Finding("wrong-id", ("counters", id), message, "Pick another id.", on_key=True)
    uses = []
    for path, id in context.things_named():
        key = path[-2]
        if id in context.counters or id in _BESIDES_COUNTERS.get(key, ()):
            continue
        if id in NOT_COUNTERS:
            message = f"{quoted(key)} cannot take {quoted(id)} here, because that is no counter."
            hint = NOT_COUNTERS[id] if key not in _BESIDES_COUNTERS else None
            yield Finding("wrong-value", path, message, hint, on_key=True)
        else:
            uses.append((path, id))
    for metric in context.rules.get("targets", {}):
        if metric.startswith("final_") and metric != "final_coins":
            uses.append((("targets", metric), metric.removeprefix("final_")))
    names = dict(uses)
    for found in _undefined(uses, context.counters, "counter", "counters"):
        others = _BESIDES_COUNTERS.get(found.path[-2], ())
        if "Did you" not in str(found.hint) and (near := closest(names[found.path], others)):
            found = found._replace(hint=f"Did you mean {quoted(near)}?")
        yield found._replace(on_key=True)


def faces(context: LintContext) -> Iterator[Finding]:
    for path, roll in context.rolls():
        die = context.rules.get("dice", {}).get(roll["die"], {})
        shown = totals(die)
        if shown and (never := [face for face in roll.get("needs", ()) if face not in shown]):
            verb, noun = ("totals", "totals") if die.get("count", 1) > 1 else ("shows", "faces")
            message = f"The die {quoted(roll['die'])} never {verb} {listing(never, 'or', most=9)}."
            hint = f"Its {noun} are {listing(sorted(shown), most=20)}."
            yield Finding("no-such-face", (*path, "needs"), message, hint, "warning")


def positions(context: LintContext) -> Iterator[Finding]:
    board = context.board
    if board is None:
        return
    hint = f"The spaces run from 1 to {board.size}."
    for number in spaces_of(context.rules):
        if not 1 <= int(number) <= board.size:
            path = ("board", "spaces", number)
            yield Finding("off-board", path, f"Space {number} is off the board.", hint, on_key=True)
    for at, target in context.places():
        if isinstance(target, int) and not board.start <= target <= board.size:
            verb = "jumps to" if at[-1] == "go_to" else "names"
            message = f"{owner(at)} {verb} space {target}, which is off the board."
            yield Finding("off-board", at, message, f"{hint} For Start, write {at[-1]}: start")


def _undefined_or_assumed(
    context: LintContext, uses: dict[KeyPath, str], noun: str, part: str
) -> Iterator[Finding]:
    assumed = context.rules.get("assume", {}).get(part, {})
    for found in _undefined(uses.items(), context.rules.get(part, {}), noun, part):
        id = uses[found.path]
        if id in assumed:
            found = found._replace(hint=f'It is only assumed. Move it from "assume" to "{part}".')
        for other, how in _HOW_TO_USE.items():
            if other != part and id in context.rules.get(other, {}):
                found = found._replace(hint=f'That is one of the "{other}": {how}.')
        yield found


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
