"""What the rules define, although neither they nor any variant has a use for it."""

from collections.abc import Iterator

from rulesc.model.written import KeyPath
from rulesc.source.finding import Finding, owner, suggest
from rulesc.source.lints.context import LintContext
from rulesc.source.lints.references import NOT_COUNTERS, can_be_tag
from rulesc.source.patch import has_path
from rulesc.source.tree import Named
from rulesc.text import closest, quoted

_PARTS: dict[str, tuple[Named | None, str]] = {
    "tiles": ("tile", "Put it on a space, or delete it."),
    "decks": ("deck", "Draw from it, or delete it."),
    "dice": ("die", "Roll it, or delete it."),
    "wheels": ("wheel", "Spin it, or delete it."),
    "counters": ("thing", "Let an effect give it, or delete it."),
    "tags": ("tag", 'Use it in "advance_to", "go_to", "at" or "among", or delete it.'),
    "markers": ("marker", 'Test for it with "marker", or delete it.'),
    "contests": (
        "contest",
        'Run it with "contest", as in the "round_end" of "play", or delete it.',
    ),
    "values": (None, "Write it in an effect, with a $ before its name, or delete it."),
}
_PILES = (("decks", "cards", "copies"), ("wheels", "wedges", "weight"))


def unused(context: LintContext) -> Iterator[Finding]:
    """What the standard rules define is not reported again for their variants."""
    games: dict[KeyPath, LintContext] = {(): context}
    games |= {("variants", id, "set"): variant for id, variant in context.variants.items()}
    if not all(game.sound for game in games.values()):
        return
    trees = [tree for game in games.values() for tree in (game, game.assumed)]
    for part, (kind, hint) in _PARTS.items():
        settled = {id for tree in trees for id in tree.names[kind].values()} if kind else set()
        settled.update(*(_also_used(game, part) for game in games.values()))
        for within, game in games.items():
            defined = _defined(game, part)
            if idle := [id for id in defined if id not in settled]:
                # A misspelt use has its own error, which names what was meant.
                meant = {closest(id, idle) for id in sorted(settled - defined.keys())[:50]}
                for id in idle:
                    if id not in meant and not _is_refused(part, id):
                        message = f"{_named(defined[id], part, id)} is never used."
                        yield Finding(
                            "unused", within + defined[id], message, hint, "warning", True
                        )
                settled.update(idle)


def _also_used(context: LintContext, part: str) -> list[str]:
    if part == "counters":
        trees = (context, context.assumed)
        return [
            id for tree in trees for id in tree.names["factor"].values() if id in context.counters
        ]
    if part == "values":
        return [use.name[1:] for use in context.uses if use.name.startswith("$")]
    return [use.name for use in context.uses] if part == "tags" else []


def _defined(context: LintContext, part: str) -> dict[str, KeyPath]:
    if part == "tags":
        return {tag: path for path, tag in reversed(context.tags_given().items())}
    home = ("board", part) if part == "markers" else (part,)
    return {id: (*home, id) for id in getattr(context, part)}


def _is_refused(part: str, id: str) -> bool:
    if part == "values":
        return id.replace("-", "").isdigit()
    return id in NOT_COUNTERS if part == "counters" else part == "tags" and not can_be_tag(id)


def _named(path: KeyPath, part: str, id: str) -> str:
    return f"The tag {quoted(id)}" if part == "tags" else owner(path)


def blank_additions(context: LintContext) -> Iterator[Finding]:
    """A weight for a wedge whose id is misspelt, or has since changed, makes a blank wedge."""
    source = context.source
    before = source.base.data if source.base else {}
    for part, within, share in _PILES:
        for pile_id, pile in source.data.get(part, {}).items():
            path = (part, pile_id, within)
            had = before[part][pile_id][within] if has_path(before, path) else None
            if not isinstance(had, dict):
                continue
            for id, member in pile.get(within, {}).items():
                if id not in had and member.keys() == {share}:
                    message = f"{owner((*path, id))} is new here, and does nothing."
                    hint = f"{suggest(id, had, within) or ''} For a blank one, give it a name."
                    yield Finding("no-effect", (*path, id), message, hint.strip(), "warning", True)
