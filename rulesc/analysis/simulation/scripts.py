"""Turns logged matches into the arrays that compiled code can follow.

It is quick, and so says no more of a misshapen match than that it is one.
"""

from collections.abc import Iterable, Sequence
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from rulesc.analysis.arrays import Array
from rulesc.analysis.simulation.following import INPUTS, PLAYER_KEYS, PLAYERS, Script, lot_checksum
from rulesc.engine import Ask, Program
from rulesc.model.game import Game, Json

Topic = tuple[str, str]
"""An input's key, and the id of its die, deck or wheel."""

_CHANCE = {
    Ask.FACE: ("roll", "die"),
    Ask.CARD: ("draw", "deck"),
    Ask.WEDGE: ("spin", "wheel"),
    Ask.SPOT: ("relocate", "marker"),
    Ask.PLACE: ("contest", "contest"),
}
_DECISIONS = {Ask.OPTION: "option", Ask.PLAYER: "player"}
_ANSWER_KEYS = {"draw": "card", "spin": "wedge", "relocate": "space", "contest": "seat"}
_BESIDE_THE_KEY = {"of", *_ANSWER_KEYS.values()}
_MISSHAPEN = (LookupError, TypeError, ValueError, AttributeError, OverflowError)


class Encoded(NamedTuple):
    turns: Array
    inputs: Array
    winners: list[int]


class Scripts:
    def __init__(self, game: Game, program: Program) -> None:
        self._game, self._players, self._spaces = game, program.players, program.size
        self._has_board = game.has_owners or game.has_retiring or bool(game.markers)
        self.topics: dict[Topic, tuple[int, Sequence[object]]] = {}
        """Each one's first cell, and its answers as a log names them."""
        self.size, cells = 0, []
        most = max(step.count for step in program.code if step.asks != Ask.FACE)
        for rule, step in zip(program.rules, program.code, strict=True):
            if step.asks in _CHANCE:
                key, field = _CHANCE[step.asks]
                cells.append(self._add((key, getattr(rule.effect, field)), most))
            elif step.asks == Ask.EXIT:
                cells.append(self._add(("exit", ""), program.size))
            else:
                cells.append(self._add((_DECISIONS[step.asks], ""), most) if step.asks else 0)
        self._cells = np.array(cells, np.int64)
        # Of two faces that are alike, the first stands for both.
        self._numbers = {
            topic: (first, {name: n for n, name in reversed(list(enumerate(names)))})
            for topic, (first, names) in self.topics.items()
        }

    def _add(self, topic: Topic, most: int) -> int:
        if topic not in self.topics:
            (key, id), game = topic, self._game
            names: Sequence[object] = range(most)
            if key == "roll":
                names = game.dice[id].faces
            elif key == "relocate":
                names = game.spots_of(id)
            elif key in ("draw", "spin"):
                pile = game.decks[id].cards if key == "draw" else game.wheels[id].wedges
                names = [tile.id for tile in pile]
            self.topics[topic], self.size = (self.size, names), self.size + len(names)
        return self.topics[topic][0]

    def encoded(self, replay: Json) -> Encoded | None:
        """Return None if the match cannot be one of this game."""
        try:
            turns, counters = replay["turns"], list(self._game.counters)
            inputs, ends = self._inputs(map(itemgetter("inputs"), turns))
            afters = list(map(itemgetter("after"), turns))
            tables = list(map(itemgetter("players"), afters))
            players = list(chain.from_iterable(tables))
            held = list(map(itemgetter("counters"), players))
            if set(map(len, tables)) != {self._players} or set(map(len, held)) != {len(counters)}:
                return None
            columns = [
                list(map(itemgetter("seat"), turns)),
                list(chain.from_iterable(map(itemgetter("round", "pot"), afters))),
                ends,
                list(map(self._board, afters)) if self._has_board else [0] * len(turns),
                list(chain.from_iterable(map(itemgetter(*PLAYER_KEYS), players))),
                [own[id] for own in held for id in counters] if counters else [],
            ]
            table = np.hstack([np.array(each, float).reshape(len(turns), -1) for each in columns])
            table[:, PLAYERS:][np.isnan(table[:, PLAYERS:])] = -1
            return Encoded(table, np.array(inputs, np.int64), sorted(replay["winners"]))
        except _MISSHAPEN:
            return None

    def _board(self, after: Json) -> int:
        lots = map(itemgetter("space", "owner", "level"), after.get("spaces", ()))
        total = sum(
            lot_checksum(n, -1 if owner is None else owner, level) for n, owner, level in lots
        )
        for number, id in enumerate(self._game.markers, self._spaces):
            total += lot_checksum(number, -1, after["markers"][id])
        retired = map(itemgetter("retired"), after["players"] if self._game.has_retiring else ())
        return total + sum(1 << seat for seat, is_retired in enumerate(retired) if is_retired)

    def _inputs(self, turns: Iterable[list[Json]]) -> tuple[list[int], list[int]]:
        numbers, dice, ends = self._numbers, self._game.dice, []
        inputs: list[int] = []
        for turn in turns:
            for given in turn:
                if "roll" in given:
                    first, named = numbers["roll", given["roll"]]
                    if len(given["faces"]) != dice[given["roll"]].dice:
                        raise ValueError
                    for face in given["faces"]:
                        inputs += first + named[face], 0
                    continue
                [key] = given.keys() - _BESIDE_THE_KEY
                first, named = numbers[key, given[key] if key in _ANSWER_KEYS else ""]
                checksum = sum((named[each] + 1) ** 2 for each in given.get("of", ()))
                inputs += first + named[given[_ANSWER_KEYS.get(key, key)]], checksum
            ends.append(len(inputs) // 2)
        return inputs, ends

    def script(self, matches: Sequence[Encoded]) -> Script:
        lengths = [len(match.turns) for match in matches]
        turns = np.concatenate([match.turns for match in matches])
        before = np.cumsum([0, *(len(match.inputs) // 2 for match in matches[:-1])])
        turns[:, INPUTS] += np.repeat(before, lengths)
        inputs = np.concatenate([match.inputs for match in matches]).reshape(-1, 2)
        ends = np.cumsum(lengths, dtype=np.int64)
        return Script(ends, turns, inputs, self._cells, np.zeros((self.size, 3)))
