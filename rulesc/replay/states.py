"""A match's state between turns, as a replay file writes it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rulesc.engine.assemble import things_of
from rulesc.engine.program import COINS, SHIELDS
from rulesc.engine.state import Match, Player, restart
from rulesc.model.game import Game, Json


class Start(NamedTuple):
    round: int
    seat: int
    pot: int
    players: tuple[Player, ...]


def copy_of(player: Player) -> Player:
    return replace(player, holds=list(player.holds))


def start_of(match: Match) -> Start:
    return Start(match.round, match.seat, match.pot, tuple(map(copy_of, match.players)))


def begin_at(match: Match, start: Start) -> None:
    restart(match)
    match.round, match.seat, match.pot = start.round, start.seat, start.pot
    for player, own in zip(match.players, start.players, strict=True):
        player.holds[:], player.space, player.skips = own.holds, own.space, own.skips
        player.is_waiting, player.is_out = own.is_waiting, own.is_out


def written_state(game: Game, round: int, pot: int, players: Sequence[Player]) -> Json:
    return {"round": round, "pot": pot, "players": [_player(game, player) for player in players]}


def written_start(game: Game, start: Start) -> Json:
    return {"seat": start.seat} | written_state(game, start.round, start.pot, start.players)


def state_after(game: Game, match: Match, round: int) -> Json:
    """`round` is that of the turn just taken; the match may have gone on to the next."""
    return written_state(game, round, match.pot, match.players)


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
