"""A match's state between turns, as a replay file writes it."""

from collections.abc import Sequence

from rulesc.engine import Player, Start, Table
from rulesc.model.game import Game, Json
from rulesc.model.things import COINS, SHIELDS, things_of


def start_of(table: Table) -> Start:
    return Start(table.round, table.seat, table.pot, tuple(map(Player.copy, table.players)))


def written_state(game: Game, round: int, pot: int, players: Sequence[Player]) -> Json:
    return {"round": round, "pot": pot, "players": [_written(game, player) for player in players]}


def written_start(game: Game, start: Start) -> Json:
    return {"seat": start.seat} | written_state(game, start.round, start.pot, start.players)


def read_start(game: Game, start: Json) -> Start:
    players = [_read(game, player) for player in start["players"]]
    return Start(start["round"], start["seat"], start["pot"], players)


def _written(game: Game, player: Player) -> Json:
    return {
        "space": None if player.is_out else player.space,
        "coins": player.holdings[COINS],
        "shields": player.holdings[SHIELDS],
        "skips": player.skips,
        "waiting": player.is_waiting,
        "out": player.is_out,
        "counters": dict(zip(game.counters, player.holdings[SHIELDS + 1 :], strict=True)),
    }


def _read(game: Game, written: Json) -> Player:
    held = written["counters"] | {"coins": written["coins"], "shields": written["shields"]}
    space = game.board.start if written["out"] else written["space"]
    holdings = [held[thing] for thing in things_of(game)]
    return Player(holdings, space, written["skips"], written["waiting"], written["out"])
