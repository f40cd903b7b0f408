"""Names and numbers that point at nothing."""

from collections.abc import Collection, Iterator, Mapping
from itertools import islice

from rulesc.model import effects as e
from rulesc.model.play import FirstRoll
from rulesc.model.written import FACTORS, KeyPath
from rulesc.source.finding import Finding, owner, suggest
from rulesc.source.lints.context import LintContext
from rulesc.source.lints.reach import totals
from rulesc.text import closest, counted, listing, quoted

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
    return _undefined(context.names["tile"], context.tiles, "tile", "tiles")


def decks(context: LintContext) -> Iterator[Finding]:
    return _undefined(context.names["deck"], context.decks, "deck", "decks")


def dice(context: LintContext) -> Iterator[Finding]:
    return _undefined_or_assumed(context, context.names["die"], "die", "dice")


def wheels(context: LintContext) -> Iterator[Finding]:
    return _undefined_or_assumed(context, context.names["wheel"], "wheel", "wheels")


def values(context: LintContext) -> Iterator[Finding]:
    """To a person, and to a spreadsheet, $30 is thirty."""
    for id in context.values:
        if id.replace("-", "").isdigit():
            message = f"{quoted(id)} cannot name a value: the name needs a letter."
            hint = "Say what it is for, as in values: {star-price: 30}"
            yield Finding("wrong-id", ("values", id), message, hint, on_key=True)


def markers(context: LintContext) -> Iterator[Finding]:
    for found in _undefined(context.names["marker"], context.markers, "marker", "markers"):
        hint = 'Define it under "board", as in markers: {star: {starts: 9, among: spot}}'
        yield found if context.markers else found._replace(hint=hint)


def contests(context: LintContext) -> Iterator[Finding]:
    return _undefined(context.names["contest"], context.contests, "contest", "contests")


def factors(context: LintContext) -> Iterator[Finding]:
    known = dict.fromkeys((*context.counters, *FACTORS))
    for found in _undefined(context.names["factor"], known, "counter", "choices"):
        id = context.names["factor"][found.path]
        message = f'"per" takes a counter, {listing(FACTORS, "or")}, and {quoted(id)} is none.'
        hint = "For a share of the coins, write a percentage, as in gain: 10%"
        yield found._replace(message=message, hint=hint if id == "coins" else found.hint)


def can_be_tag(id: str) -> bool:
    return id not in ("start", "finish") and not id.replace("-", "").isdigit()


def tags(context: LintContext) -> Iterator[Finding]:
    given, uses = context.tags_given(), context.names["tag"]
    for path, tag in given.items():
        if not can_be_tag(tag):
            message = (
                f"{quoted(tag)} cannot be a tag: "
                'a tag holds a letter, and is not "start" or "finish".'
            )
            yield Finding("wrong-id", path, message)
    for found in _undefined(uses, dict.fromkeys(given.values()), "tag", "tags"):
        tag, hint = uses[found.path], found.hint
        if tag.isascii() and tag.isdigit() and found.path[-1] != "among":
            hint = f"For a space's number, write {tag[:20]} alone, without quotes."
        elif found.path[-1] == "among" and not can_be_tag(tag):
            hint = "Give the tiles of its spaces a tag, as in tags: [spot], and name that here."
        elif tag.lower() == "start":
            hint = "For Start, write start alone, in small letters."
        elif tag.lower() == "finish":
            hint = "The finish has no name here. With finish_on_last, write its number."
        elif tag in context.tiles:
            hint = f"That is a tile's id. Give the tile a tag of that name: tags: [{tag}]"
        elif not given:
            hint = "Give it to a tile, as in tags: [station]"
        yield found._replace(hint=hint)


def counters(context: LintContext) -> Iterator[Finding]:
    for id in NOT_COUNTERS:
        if id in context.counters:
            message = f"{quoted(id)} cannot name a counter: the word has a meaning of its own."
            yield Finding("wrong-id", ("counters", id), message, "Pick another id.", on_key=True)
    uses = {}
    for path, id in context.names["thing"].items():
        key = path[-2]
        if id in context.counters or id in _BESIDES_COUNTERS.get(key, ()):
            continue
        if id in NOT_COUNTERS:
            message = f"{quoted(key)} cannot take {quoted(id)} here, because that is no counter."
            hint = NOT_COUNTERS[id] if key not in _BESIDES_COUNTERS else None
            yield Finding("wrong-value", path, message, hint, on_key=True)
        else:
            uses[path] = id
    for metric in context.written.get("targets", {}):
        if metric.startswith("final_") and metric != "final_coins":
            uses["targets", metric] = metric.removeprefix("final_")
    for found in _undefined(uses, context.counters, "counter", "counters"):
        others = _BESIDES_COUNTERS.get(found.path[-2], ())
        if "Did you" not in str(found.hint) and (near := closest(uses[found.path], others)):
            found = found._replace(hint=f"Did you mean {quoted(near)}?")
        if uses[found.path] == "amount":
            found = found._replace(
                hint='"amount" goes with "per". Without one, write the number alone.'
            )
        yield found._replace(on_key=True)


def faces(context: LintContext) -> Iterator[Finding]:
    rolls: list[tuple[KeyPath, e.Roll | FirstRoll]] = [*context.find(e.Roll)]
    if context.play.first:
        rolls.append((("play", "first"), context.play.first))
    for path, roll in rolls:
        die = context.dice.get(roll.die)
        shown = totals(die) if die else None
        if die and shown and (never := [face for face in roll.needs if face not in shown]):
            verb, noun = ("totals", "totals") if die.dice > 1 else ("shows", "faces")
            message = f"The die {quoted(roll.die)} never {verb} {listing(never, 'or', most=9)}."
            hint = f"Its {noun} are {listing(sorted(shown), most=20)}."
            yield Finding("no-such-face", (*path, "needs"), message, hint, "warning")


def positions(context: LintContext) -> Iterator[Finding]:
    board = context.board
    if board is None:
        return
    hint = f"The spaces run from 1 to {board.size}."
    for number in context.spaces:
        if not 1 <= number <= board.size:
            path = ("board", "spaces", str(number))
            yield Finding("off-board", path, f"Space {number} is off the board.", hint, on_key=True)
    for at, target in context.places.items():
        if not board.start <= target <= board.size:
            verb = "jumps to" if at[-1] == "go_to" else "names"
            message = f"{owner(at)} {verb} space {target}, which is off the board."
            yield Finding("off-board", at, message, f"{hint} For Start, write {at[-1]}: start")


def assumed_options(context: LintContext) -> Iterator[Finding]:
    choices = [(at, it) for at, _, it, _ in context.played.nodes if isinstance(it, e.Choice)]
    choices.sort(key=lambda choice: choice[0][0] == "play")
    sizes = {".".join(map(str, path[:-1])): len(choice.options) for path, choice in choices}
    for where, option in context.written.get("assume", {}).get("choices", {}).items():
        path, size = ("assume", "choices", where), sizes.get(where.removeprefix("assume."))
        if size is None:
            hint = suggest(where, sizes, "choices") if sizes else "This game has no choices."
            message = f"There is no choice at {quoted(where)}."
            yield Finding("unknown-choice", path, message, hint, on_key=True)
        elif option >= size:
            message = f"This choice has {counted(size, 'option')}, so it has no option {option}."
            hint = f"Options count from 0, so the last is {size - 1}."
            yield Finding("wrong-value", path, message, hint)


def _undefined_or_assumed(
    context: LintContext, uses: dict[KeyPath, str], noun: str, part: str
) -> Iterator[Finding]:
    for found in _undefined(uses, getattr(context, part), noun, part):
        id = uses[found.path]
        if id in getattr(context.assumed, part):
            found = found._replace(hint=f'It is only assumed. Move it from "assume" to "{part}".')
        for other, how in _HOW_TO_USE.items():
            if other != part and id in getattr(context, other):
                found = found._replace(hint=f'That is one of the "{other}": {how}.')
        yield found


def _undefined(
    uses: Mapping[KeyPath, str], defined: Collection[str], noun: str, plural: str
) -> Iterator[Finding]:
    unknown = [(path, id) for path, id in uses.items() if id not in defined]
    names = islice(dict.fromkeys(id for _, id in unknown), _MOST_SUGGESTIONS)
    hints = {id: suggest(id, defined, plural) for id in names}
    for path, id in unknown:
        message = f"{owner(path)} uses the {noun} {quoted(id)}, which is not defined."
        hint = hints.get(id) or f'Define it under "{plural}".'
        yield Finding(f"unknown-{noun}", path, message, hint)
