"""Expands the cases in `cases/`, each a small game that pins down one rule of play.

A case's states are worked out from the rules, and never recorded: nothing here uses the engine.
A file maps each rule, as a sentence, to its case:

    base      `ring` (the default) or `track`, the games of `_BASES`.
    players   How many play. Default: 2.
    turn      `play.turn`.
    spaces    `board.spaces`. A list stands for a space's `effects`.
    start     How the first state differs from the game's own, and the `seat` to move.
    turns     For each, its `seat`, its `inputs` as in a replay, and what changes.
    winners   As in a replay. Left out, the game is not over.

Any other key is a key of the rules, and adds to the base's. What changes is `round`, `pot`, or a
list with a value for each seat: `space` (null for out), `coins`, `shields`, `skips`, `waiting`,
`retired`, or a counter's id. It may also be `lots`, all the spaces that have an owner or a level,
each as `number: [owner, level]`, or `markers`, the space of each.
A draw may give `of`, the cards that are left, where the case is about them.
An input with `times` is given that often. A turn with `cut_off: true` runs away, and has no state.
"""

from collections.abc import Iterator
from typing import NamedTuple

from rulesc.model.board import Board
from rulesc.model.game import Json

_BASES: dict[str, Json] = {
    "ring": {
        "board": {"shape": "ring", "size": 12},
        "coins": {"starting": 10, "start_bonus": 100},
    },
    "track": {"board": {"shape": "track", "size": 12}},
}
_NOTATION = ("base", "players", "turn", "spaces", "start", "turns", "winners")
_OF_A_PLAYER = ("space", "coins", "shields", "skips", "waiting", "retired")
_OF_THE_TABLE = ("round", "pot", "lots", "markers")


class Case(NamedTuple):
    rules: Json
    replay: Json


def expand(name: str, case: Json) -> Case:
    players = case.get("players", 2)
    rules = _rules(name, case, players)
    state, start, turns = _first_state(rules, players), None, []
    if "start" in case:
        state = _changed(state, case["start"], besides=("seat",))
        start = {"seat": case["start"].get("seat", 0), **_written(state)}
    for turn in case["turns"]:
        state = _changed(state, turn, besides=("seat", "inputs", "cut_off"))
        inputs = [
            {key: value for key, value in given.items() if key != "times"}
            for given in turn.get("inputs", [])
            for _ in range(given.get("times", 1))
        ]
        after = None if turn.get("cut_off") else _written(state)
        turns.append({"seat": turn["seat"], "inputs": inputs, "after": after})
    replay = {"name": name, "covers": [], "variant": None, "players": players}
    return Case(rules, replay | {"start": start, "turns": turns, "winners": case.get("winners")})


def _rules(name: str, case: Json, players: int) -> Json:
    rules: Json = {"format": 1, "version": "1.0.0", "name": name}
    rules["players"] = {"min": players, "max": players}
    spaces = {
        number: {"effects": held} if isinstance(held, list) else held
        for number, held in case.get("spaces", {}).items()
    }
    for part in (
        _BASES[case.get("base", "ring")],
        {"board": {"spaces": spaces}, "play": {"turn": case["turn"]}},
        {key: value for key, value in case.items() if key not in _NOTATION},
    ):
        rules |= {key: rules.get(key, {}) | value for key, value in part.items()}
    return rules


def _first_state(rules: Json, players: int) -> Json:
    coins, board = rules.get("coins", {}), Board(rules["board"]["shape"], rules["board"]["size"])
    each = {"space": board.start, "coins": coins.get("starting", 0)}
    each |= {"shields": 0, "skips": 0, "waiting": False}
    each |= {id: counter.get("starting", 0) for id, counter in rules.get("counters", {}).items()}
    table: Json = {"round": 1, "pot": coins.get("pot", 0)}
    keys = set(_keys(rules))
    if "retire" in keys or rules["play"].get("at_finish") == "retire":
        each["retired"] = False
    if keys & {"claim", "upgrade"}:
        table["lots"] = {}
    if markers := rules["board"].get("markers"):
        table["markers"] = {id: marker["starts"] for id, marker in markers.items()}
    return table | {key: [value] * players for key, value in each.items()}


def _keys(written: object) -> Iterator[str]:
    if isinstance(written, dict):
        yield from written
        written = list(written.values())
    for each in written if isinstance(written, list) else ():
        yield from _keys(each)


def _changed(state: Json, written: Json, besides: tuple[str, ...]) -> Json:
    changes = {key: value for key, value in written.items() if key not in besides}
    if unknown := changes.keys() - state.keys():
        raise ValueError(f"A case changes what its game lacks: {sorted(unknown)}")
    return state | changes


def _written(state: Json) -> Json:
    columns = {key: value for key, value in state.items() if key not in _OF_THE_TABLE}
    seats = (dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True))
    players = [
        {key: seat[key] for key in _OF_A_PLAYER if key in seat}
        | {"out": seat["space"] is None and not seat.get("retired")}
        | {"counters": {id: count for id, count in seat.items() if id not in _OF_A_PLAYER}}
        for seat in seats
    ]
    written = {"round": state["round"], "pot": state["pot"], "players": players}
    if "lots" in state:
        lots = sorted(state["lots"].items())
        written["spaces"] = [
            {"space": n, "owner": seat, "level": level} for n, (seat, level) in lots
        ]
    return written | {"markers": state["markers"]} if "markers" in state else written
