"""A match's state between turns, as a replay file writes it."""

from rulesc.engine.assemble import things_of
from rulesc.engine.program import COINS, SHIELDS
from rulesc.engine.state import Match, Player
from rulesc.model.game import Game, Json


def state_after(game: Game, match: Match, round: int) -> Json:
    """`round` is that of the turn just taken; the match may have gone on to the next."""
    return {"round": round, "pot": match.pot, "players": [_player(game, p) for p in match.players]}


def set_state(game: Game, match: Match, start: Json) -> None:
    match.round, match.seat, match.pot = start["round"], start["seat"], start["pot"]
    for player, written in zip(match.players, start["players"], strict=True):
        held = written["counters"] | {"coins": written["coins"], "shields": written["shields"]}
        player.holds = [held[thing] for thing in things_of(game)]
        player.space = game.board.start if written["out"] else written["space"]
        player.skips = written["skips"]
        player.is_waiting, player.is_out = written["waiting"], written["out"]


def _player(game: Game, player: Player) -> Json:
    held = dict(zip(things_of(game), player.holds, strict=True))
    return {
        "space": None if player.is_out else player.space,
        "coins": player.holds[COINS],
        "shields": player.holds[SHIELDS],
        "skips": player.skips,
        "waiting": player.is_waiting,
        "out": player.is_out,
        "counters": {id: held[id] for id in game.counters},
    }
