"""A match's state between turns, as a replay file writes it."""

from rulesc.engine import NOBODY, Player, Start, Table
from rulesc.model.game import Game, Json
from rulesc.model.things import COINS, SHIELDS, things_of


def start_of(table: Table) -> Start:
    players = tuple(map(Player.copy, table.players))
    titles = enumerate(zip(table.owners, table.levels, strict=True))
    lots = tuple((space, owner, level) for space, (owner, level) in titles if owner >= 0 or level)
    return Start(table.round, table.seat, table.pot, players, lots, tuple(table.markers))


def written_state(game: Game, round: int, at: Start) -> Json:
    state = {"round": round, "pot": at.pot, "players": [_written(game, p) for p in at.players]}
    if game.has_owners:
        state["spaces"] = [
            {"space": space, "owner": None if owner == NOBODY else owner, "level": level}
            for space, owner, level in at.lots
        ]
    if game.markers:
        spaces = at.markers or [marker.starts for marker in game.markers.values()]
        state["markers"] = dict(zip(game.markers, spaces, strict=True))
    return state


def written_start(game: Game, start: Start) -> Json:
    return {"seat": start.seat} | written_state(game, start.round, start)


def read_start(game: Game, start: Json) -> Start:
    players = [_read(game, player) for player in start["players"]]
    lots = [
        (lot["space"], NOBODY if lot["owner"] is None else lot["owner"], lot["level"])
        for lot in start.get("spaces", ())
    ]
    markers = [start["markers"][id] for id in game.markers]
    return Start(start["round"], start["seat"], start["pot"], players, lots, markers)


def _written(game: Game, player: Player) -> Json:
    written = {
        "space": None if player.is_out else player.space,
        "coins": player.holdings[COINS],
        "shields": player.holdings[SHIELDS],
        "skips": player.skips,
        "waiting": player.is_waiting,
        "out": player.is_out and not player.is_retired,
        "counters": dict(zip(game.counters, player.holdings[SHIELDS + 1 :], strict=False)),
    }
    return written | {"retired": player.is_retired} if game.has_retiring else written


def _read(game: Game, written: Json) -> Player:
    """The engine counts a player's spaces itself."""
    held = written["counters"] | {"coins": written["coins"], "shields": written["shields"]}
    holdings = [held.get(thing, 0) for thing in things_of(game)]
    is_retired = written.get("retired", False)
    is_out = written["out"] or is_retired
    space = game.board.start if is_out else written["space"]
    return Player(holdings, space, written["skips"], written["waiting"], is_out, False, is_retired)
