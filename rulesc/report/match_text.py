"""One match in words: what it assumes, each turn, and how it ends."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from rulesc.engine.program import Ask
from rulesc.engine.state import MOST_GOES, MOST_NESTED, MOST_STEPS, Limit
from rulesc.model.game import Game, Json
from rulesc.replay.record import Turn
from rulesc.report.analysis_text import assumption_blocks
from rulesc.report.blocks import Block
from rulesc.report.turn_words import player_name, standing, turn_lines
from rulesc.text import counted, listing
from rulesc.words.effects import Speaker

_STEPS_OF_A_RUNAWAY = 60
_LIMITS = {
    Limit.GOES: f"{MOST_GOES:,} goes",
    Limit.NESTED: f"{MOST_NESTED:,} spaces and cards that each set off the next",
    Limit.STEPS: f"{MOST_STEPS:,} effects",
}


def opening_blocks(
    game: Game, variant: str | None, assumed: Json, players: int, seed: int
) -> Iterator[Block]:
    title = f"{game.name} {game.version}" + (f", variant {variant}" if variant else "")
    yield Block(f"{title}: one game for {counted(players, 'player')}, seed {seed}", is_heading=True)
    yield from assumption_blocks(assumed, game.unplayed_texts(), game.requires)
    if game.play.first and players > 1:
        yield Block(f"{player_name(0)} is whoever wins the roll for first player.")
    if game.play.wins_needed > 1:
        yield Block(f"A match goes to whoever wins {game.play.wins_needed} games like this one.")
    yield Block(f'Each turn: "{Speaker(game, [players]).sentences(game.play.turn)}"')


def match_blocks(game: Game, turns: Iterable[Turn]) -> Iterator[Block]:
    """`turns` holds one or more, and may stop before the game does."""
    for number, turn in enumerate(turns, 1):
        who = f"{player_name(turn.seat)}, {standing(game, turn.before[turn.seat])}"
        if turn.then == Ask.CUT_OFF and len(turn.steps) > _STEPS_OF_A_RUNAWAY:
            beginning = turn._replace(steps=turn.steps[:_STEPS_OF_A_RUNAWAY])
            lines = [*turn_lines(game, beginning), "And so on."]
        else:
            lines = list(turn_lines(game, turn))
        yield Block(f"Turn {number:,} (round {turn.round:,}): {who}", lines)
    yield Block(
        _ending(game, turn, number),
        [f"{player_name(seat)} is {standing(game, p)}." for seat, p in enumerate(turn.after)],
    )


def _ending(game: Game, last: Turn, turns: int) -> str:
    played = counted(turns, "turn")
    match last.then:
        case Ask.OVER:
            return f"The game is over after {played}. {_outcome(game, last)}"
        case Ask.TURN:
            return f"Stopped after {played}, and the game is not over. For more, raise --turns."
        case Ask.CUT_OFF:
            return f"Stopped, because turn {turns:,} had not ended after {_LIMITS[last.limit]}."
        case Ask.NOTHING | Ask.FACE | Ask.CARD | Ask.OPTION:
            raise ValueError(f"No turn ends at {last.then.name}.")
    assert_never(last.then)


def _outcome(game: Game, last: Turn) -> str:
    if not last.winners:
        return "Nobody is left, so nobody wins."
    names = listing([player_name(seat) for seat in last.winners])
    if last.after[last.winners[0]].space == game.board.finish:
        return f"{names} wins by reaching the finish."
    if len(last.after) > 1 and sum(not player.is_out for player in last.after) == 1:
        return f"{names} wins as the last player left."
    wins = "share the win" if last.winners[1:] else "wins"
    why = " with the most coins" if game.coins else ""
    return f"Round {last.round:,} was the last, and {names} {wins}{why}."
