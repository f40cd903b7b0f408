"""Settings that contradict each other, or do nothing in this game."""

from collections.abc import Iterator

from rulesc.model.metrics import bounds_in, is_share, limit_of
from rulesc.model.written import KeyPath, tile_at
from rulesc.source.finding import Finding
from rulesc.source.lints.context import LintContext
from rulesc.source.lints.dice import totals
from rulesc.source.patch import holds


def players(context: LintContext) -> Iterator[Finding]:
    counts = context.rules.get("players", {})
    if counts.get("min", 0) > counts.get("max", counts.get("min", 0)):
        message = f"The fewest players, {counts['min']}, is more than the most, {counts['max']}."
        yield Finding("wrong-value", ("players", "min"), message)


def play(context: LintContext) -> Iterator[Finding]:
    if context.board and context.board.shape == "track" and "rounds" in context.play:
        message = '"rounds" is only for a ring: a track ends when someone finishes.'
        yield Finding("rounds-on-track", ("play", "rounds"), message, "Delete it.", on_key=True)
    elif context.sound and "rounds" in context.play and _ranks_nobody(context):
        message = (
            "After the last round all players share the win: "
            "the default ranking is by coins, and the game has none."
        )
        hint = f"Add ranking: [{next(iter(context.counters))}] beside it."
        yield Finding("no-coins", ("play", "rounds"), message, hint, "warning", on_key=True)


def _ranks_nobody(context: LintContext) -> bool:
    """Say whether several players would always tie, though counters could tell them apart."""
    is_unranked = "coins" not in context.rules and "ranking" not in context.play
    return is_unranked and bool(context.counters) and max(context.players, default=1) > 1


def first_player(context: LintContext) -> Iterator[Finding]:
    first = context.play.get("first", {})
    faces = totals(context.rules.get("dice", {}).get(first.get("die"), {}))
    if faces and faces <= set(first.get("needs", ())) and max(context.players, default=1) > 1:
        message = "Every face wins the roll for first player, so it can never pick just one."
        yield Finding(
            "no-first-player", ("play", "first", "needs"), message, "Leave a face out.", "warning"
        )


def targets(context: LintContext) -> Iterator[Finding]:
    for metric, path, bounds in bounds_in(context.rules.get("targets", {})):
        limits = {k: limit_of(bounds[k]) for k in ("min", "max") if k in bounds}
        if context.sound and not limits:
            message = f"This target for {metric} has no bound."
            yield Finding("missing-key", path, message, 'Add "min", "max" or both.', on_key=True)
        for key, limit in limits.items():
            if is_share(metric) and not 0 <= limit <= 1:
                message = (
                    f"{metric} is a share from 0% to 100%, and this bound is {limit * 100:g}%."
                )
                lacks_sign = 1 < limit <= 100 and not isinstance(bounds[key], str)
                hint = (
                    f"For {limit:g} in a hundred, write {key}: {limit:g}%" if lacks_sign else None
                )
                yield Finding("wrong-value", (*path, key), message, hint, "warning")
        if "min" in limits and "max" in limits and limits["min"] > limits["max"]:
            message = (
                f"No value of {metric} can be at least {bounds['min']} and at most {bounds['max']}."
            )
            yield Finding("wrong-value", path, message, on_key=True)


def without_effect(context: LintContext) -> Iterator[Finding]:
    board, rules = context.board, context.rules
    if board is None or not context.sound:
        return
    idle: dict[KeyPath, str] = {}
    path: KeyPath
    if board.shape == "ring":
        idle["play", "overshoot"] = idle["board", "finish_on_last"] = "a ring has no finish"
    elif rules.get("coins", {}).get("start_bonus"):
        idle["coins", "start_bonus"] = "nobody passes Start on a track"
    if "coins" not in rules:
        for path in (("balance",), ("play", "at_zero"), ("words", "coins")):
            idle[path] = "the game has no coins"
    for path, reason in idle.items():
        if holds(rules, path):
            message = f'"{path[-1]}" does nothing here, because {reason}.'
            yield Finding("no-effect", path, message, "Delete it.", "warning", on_key=True)
    if board.finish_on_last and tile_at(rules, board.size).get("effects"):
        message = f"The effects of space {board.size} never run: whoever arrives wins at once."
        path = ("board", "spaces", str(board.size))
        yield Finding("no-effect", path, message, None, "warning", on_key=True)
