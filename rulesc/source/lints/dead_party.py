"""Owners, levels and markers that can never matter. Like `dead_rules`, these read sound rules."""

from collections.abc import Iterator

from rulesc.model import effects as e
from rulesc.model.conditions import Level, Owned, Owner
from rulesc.model.written import number_of
from rulesc.source.finding import Finding
from rulesc.source.lints.context import LintContext
from rulesc.source.lints.dead_rules import idle, never, per_of
from rulesc.text import counted


def owners(context: LintContext) -> Iterator[Finding]:
    if context.names["app_id"] or not context.board:
        # The app may hand out anything.
        return
    if context.find(e.Claim):
        spaces = len(context.board.positions)
        for path, wanted in context.find(Owned):
            if wanted.count > spaces:
                yield never(path, f"the board has only {counted(spaces, 'space')}")
        for path, test in context.find(Owner) if context.players[-1] == 1 else ():
            if test.who == "other":
                yield never(path, "the game has only one player")
        return
    why, hint = "no space ever has an owner", "Let a player take one, with claim: here"
    tests = [path for path, test in context.find(Owner) if test.who != "nobody"]
    yield from (never(path, why, hint) for path in (*tests, *dict(context.find(Owned))))
    for path, who in context.names["who"].items():
        if who == "owner":
            yield idle(path if isinstance(path[-2], int) else path[:-1], why, hint)
    yield from (idle(path, why, hint) for path in per_of(context, "owned"))
    if not context.find(e.Upgrade):
        yield from (idle(path, why, hint) for path, _ in context.find(e.Free))
    if "owned" in context.play.ranking and "owned" not in context.counters:
        path = ("play", "ranking", context.play.ranking.index("owned"))
        yield Finding("no-effect", path, f'"owned" ranks nobody, because {why}.', hint, "warning")


def levels(context: LintContext) -> Iterator[Finding]:
    if not context.find(e.Upgrade) and not context.names["app_id"]:
        why, hint = "every space stays at level 0", "Raise a space's level with upgrade: 1"
        yield from (never(path, why, hint) for path, _ in context.find(Level))
        yield from (idle(path, why, hint) for path in per_of(context, "level"))


def markers(context: LintContext) -> Iterator[Finding]:
    moved = context.find(e.Relocate)
    for path, relocate in moved:
        marker = context.markers[relocate.marker]
        assert context.board
        if "among" not in marker:
            hint = "Give the marker among: spot, and some tiles tags: [spot]"
            yield idle(path, "the marker has no spaces to move among", hint)
        elif context.tagged.get(marker["among"]) == [number_of(marker["starts"], context.board)]:
            hint = "Put a tile with that tag on another space too."
            yield idle(path, "the marker starts on the only space with its tag", hint)
    tested = set(context.names["marker"].values()) - {each.marker for _, each in moved}
    for id in sorted(tested) if not context.names["app_id"] else ():
        if "among" in context.markers[id]:
            path = ("board", "markers", id, "among")
            yield idle(path, "nothing moves this marker", f"Move it with relocate: {id}")
