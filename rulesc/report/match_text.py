"""One match in words: what it assumes, each turn, and how it ends."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import assert_never

from rulesc.engine.assemble import things_of
from rulesc.engine.program import Ask
from rulesc.engine.state import MOST_GOES, MOST_NESTED, MOST_PASSES, MOST_STEPS, Limit
from rulesc.model.game import Game, Json
from rulesc.replay.record import MOST_TOLD, Turn
from rulesc.report.analysis_text import assumption_blocks
from rulesc.report.blocks import Block
from rulesc.report.match_names import amount, noun, player_name, standing, unplayed
from rulesc.report.turn_words import turn_lines
from rulesc.text import counted, listing
from rulesc.words.effects import Speaker
from rulesc.words.names import game_name

_LINES_OF_A_RUNAWAY = 40
_LIMITS = {
    Limit.GOES: f"{MOST_GOES:,} goes",
    Limit.NESTED: f"{MOST_NESTED:,} spaces, cards and wedges that each set off the next",
    Limit.STEPS: f"{MOST_STEPS:,} effects",
    Limit.PASSES: f"{MOST_PASSES:,} spaces that took effect in passing",
}


def opening_blocks(
    game: Game, variant: str | None, assumed: Json, players: int, seed: int
) -> Iterator[Block]:
    title = f"{game_name(game)} {game.version}" + (f", variant {variant}" if variant else "")
    yield Block(f"{title}: one game for {counted(players, 'player')}, seed {seed}", is_heading=True)
    yield from assumption_blocks(assumed, unplayed(game), game.requires)
    if game.play.first and players > 1:
        yield Block(f"{player_name(0)} is whoever wins the roll for first player.")
    if game.play.wins_needed > 1:
        yield Block(f"A match goes to whoever wins {game.play.wins_needed} games like this one.")
    yield Block(f'Each turn: "{Speaker(game, [players]).sentences(game.play.turn)}"')


def match_blocks(game: Game, turns: Iterable[Turn]) -> Iterator[Block]:
    """`turns` holds one or more, and may stop before the game does."""
    for number, turn in enumerate(turns, 1):
        who = f"{player_name(turn.seat)}, {standing(game, turn.before[turn.seat])}"
        if turn.then == Ask.CUT_OFF or len(turn.steps) >= MOST_TOLD:
            lines = [*islice(turn_lines(game, turn), _LINES_OF_A_RUNAWAY), "And so on."]
        else:
            lines = list(turn_lines(game, turn))
        yield Block(f"Turn {number:,} (round {turn.round:,}): {who}", lines)
    lines = [f"{player_name(seat)} is {standing(game, p)}." for seat, p in enumerate(turn.after)]
    if game.coins and game.coins.pot is not None:
        lines.append(f"The pot holds {amount(game, 'coins', turn.pot)}.")
    yield Block(_ending(game, turn, number), lines)


def _ending(game: Game, last: Turn, turns: int) -> str:
    played = "1 turn" if turns == 1 else f"{turns:,} turns"
    match last.then:
        case Ask.OVER:
            return f"The game is over after {played}. {_outcome(game, last)}"
        case Ask.TURN:
            return f"Stopped after {played}, and the game is not over. For more, raise --turns."
        case Ask.CUT_OFF:
            return f"Stopped, because turn {turns:,} had not ended after {_LIMITS[last.limit]}."
        case Ask.NOTHING | Ask.FACE | Ask.CARD | Ask.WEDGE | Ask.OPTION | Ask.PLAYER:
            raise ValueError(f"No turn ends at {last.then.name}.")
    assert_never(last.then)


def _outcome(game: Game, last: Turn) -> str:
    if not last.winners and not all(player.is_out for player in last.after):
        return "Everyone who is left is waiting to be freed, so nobody wins."
    if not last.winners:
        return "Nobody is left, so nobody wins."
    names = listing([player_name(seat) for seat in last.winners])
    winner, goal = last.after[last.winners[0]], game.play.goal
    if goal and winner.holds[things_of(game).index(goal.of)] >= goal.amount:
        return f"{names} wins by reaching {amount(game, goal.of, goal.amount)}."
    if winner.space == game.board.finish:
        return f"{names} wins by reaching the finish."
    if len(last.after) > 1 and sum(not player.is_out for player in last.after) == 1:
        return f"{names} wins as the last player left."
    wins = "share the win" if last.winners[1:] else "wins"
    return f"Round {last.round:,} was the last, and {names} {wins}{_ranked_by(game)}."


def _ranked_by(game: Game) -> str:
    things = [noun(game, of).many for of in game.play.ranking if game.coins or of != "coins"]
    if len(things) > 1:
        return f", ranked by {', then '.join(things)}"
    return f" with the most {things[0]}" if things else ""
