"""One match in words: what it assumes, each turn, and how it ends."""

from collections.abc import Iterable, Iterator
from itertools import islice

from rulesc.engine import LIMITS, Ending
from rulesc.model.game import Game, Json
from rulesc.replay.turns import MOST_TOLD, Turn
from rulesc.report.analysis_text import assumption_blocks
from rulesc.report.blocks import Block
from rulesc.report.match_names import amount, player_name, standing, unplayed
from rulesc.report.telling import Narrator
from rulesc.text import counted
from rulesc.words.effects import Speaker
from rulesc.words.names import game_name

_LINES_OF_A_RUNAWAY = 40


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
        round, seat, _, players = turn.before
        narrator = Narrator(game, len(players))
        lines = narrator.lines(turn)
        if turn.ending.is_cut_off or len(turn.steps) >= MOST_TOLD:
            lines = iter([*islice(lines, _LINES_OF_A_RUNAWAY), narrator.say("and_so_on")])
        who = f"{player_name(seat)}, {standing(game, players[seat])}"
        yield Block(f"Turn {number:,} (round {round:,}): {who}", list(lines))
    left = [f"{player_name(n)} is {standing(game, p)}." for n, p in enumerate(turn.after.players)]
    if game.coins and game.coins.pot is not None:
        left.append(f"The pot holds {amount(game, 'coins', turn.after.pot)}.")
    yield Block(_ending(narrator, turn, number), left)


def _ending(narrator: Narrator, last: Turn, turns: int) -> str:
    played = "1 turn" if turns == 1 else f"{turns:,} turns"
    if last.ending == Ending.NONE:
        return f"Stopped after {played}, and the game is not over. For more, raise --turns."
    if last.ending.is_cut_off:
        return f"Stopped, because turn {turns:,} had not ended after {LIMITS[last.ending]}."
    return f"The game is over after {played}. {narrator.ending(last)}"
