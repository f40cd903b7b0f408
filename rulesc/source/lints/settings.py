"""Settings that contradict each other, or do nothing in this game."""

from collections.abc import Iterator

from rulesc.model.effects import Claim, Retire
from rulesc.model.metrics import bounds_in, is_share, limit_of
from rulesc.model.play import SETTINGS
from rulesc.model.written import KeyPath
from rulesc.source.finding import Finding
from rulesc.source.lints.context import LintContext
from rulesc.source.lints.reach import totals
from rulesc.source.patch import has_path


def players(context: LintContext) -> Iterator[Finding]:
    counts = context.written.get("players", {})
    if counts.get("min", 0) > counts.get("max", counts.get("min", 0)):
        message = f"The fewest players, {counts['min']}, is more than the most, {counts['max']}."
        yield Finding("wrong-value", ("players", "min"), message)


def rounds(context: LintContext) -> Iterator[Finding]:
    if context.board and context.board.shape == "track" and context.play.rounds:
        message = '"rounds" is only for a ring: a track ends when someone finishes.'
        yield Finding("rounds-on-track", ("play", "rounds"), message, "Delete it.", on_key=True)
    elif context.sound and context.can_retire() and _is_unranked(context):
        message = (
            "When all players have retired they share the win: "
            "the default ranking is by coins, and the game has none."
        )
        path = next((at for at, _ in context.find(Retire)), ("play", "at_finish"))
        hint = f'Under "play", add ranking: [{next(iter(context.counters), "owned")}]'
        if not context.counters and not context.find(Claim):
            hint = "Give players coins or a counter to be ranked by."
        yield Finding("no-coins", path, message, hint, "warning", on_key=True)
    elif context.sound and context.play.rounds and _ranks_nobody(context):
        message = (
            "After the last round all players share the win: "
            "the default ranking is by coins, and the game has none."
        )
        hint = f"Add ranking: [{next(iter(context.counters), 'owned')}] beside it."
        yield Finding("no-coins", ("play", "rounds"), message, hint, "warning", on_key=True)


def _ranks_nobody(context: LintContext) -> bool:
    """Say whether several players would always tie, though what they hold could tell them apart."""
    return _is_unranked(context) and bool(context.counters or context.find(Claim))


def _is_unranked(context: LintContext) -> bool:
    is_by_default = "ranking" not in context.stated_play
    return is_by_default and not context.coins and max(context.players, default=1) > 1


def first_player(context: LintContext) -> Iterator[Finding]:
    first = context.play.first
    if not first or first.die not in context.dice or max(context.players, default=1) == 1:
        return
    if (faces := totals(context.dice[first.die])) and faces <= set(first.needs):
        message = "Every face wins the roll for first player, so it can never pick just one."
        yield Finding(
            "no-first-player", ("play", "first", "needs"), message, "Leave a face out.", "warning"
        )


def targets(context: LintContext) -> Iterator[Finding]:
    for metric, path, bounds in bounds_in(context.written.get("targets", {})):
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
    board, coins = context.board, context.coins
    assert board
    idle: dict[KeyPath, str] = {}
    path: KeyPath
    if board.finish is None:
        idle |= dict.fromkeys(
            [*_needing("track"), ("board", "finish_on_last")], "a ring has no finish"
        )
    elif coins and coins.start_bonus.listed:
        idle["coins", "start_bonus"] = "nobody passes Start on a track"
    if not coins:
        paths = [("balance",), *_needing("coins"), ("words", "coins")]
        idle |= dict.fromkeys(paths, "the game has no coins")
    for path, reason in idle.items():
        if has_path(context.written, path):
            message = f'"{path[-1]}" does nothing here, because {reason}.'
            yield Finding("no-effect", path, message, "Delete it.", "warning", on_key=True)
    if board.finish_on_last and context.effects_at(board.size):
        ends = f"{context.play.at_finish.word}s at once"
        message = f"The effects of space {board.size} never run: whoever arrives {ends}."
        path = ("board", "spaces", str(board.size))
        yield Finding("no-effect", path, message, None, "warning", on_key=True)


def _needing(part: str) -> list[KeyPath]:
    return [("play", key) for key, setting in SETTINGS.items() if setting.needs == part]
