"""Where effects can leave a piece, over every roll, draw and choice.

Coins and other pieces are left out, and `go_again` is not counted. Each of these only adds
ways to end, so effects with no outcome here can truly never end.
"""

from collections import defaultdict
from typing import Any

from rulesc.model.board import Board
from rulesc.model.game import Json
from rulesc.model.written import tile_at

Outcome = tuple[int, bool]
"""A position, and whether the player must go again."""

WON: Outcome = (-1, False)

_Call = tuple[str | None, int]
"""A draw from a deck at a position, or with no deck, the effects of that position's space."""

_BUDGET = 400_000


class TooLargeError(Exception):
    """The game has too many possibilities to list them quickly."""


class Outcomes:
    def __init__(self, rules: Json, board: Board) -> None:
        self._rules = rules
        self._board = board
        self._play = rules.get("play", {})
        self._faces = {id: set(die["faces"]) for id, die in rules.get("dice", {}).items()}
        self._known: dict[_Call, set[Outcome]] = {}
        self._callers: dict[_Call, set[_Call]] = defaultdict(set)
        self._pending: dict[_Call, None] = {}
        self._current: _Call | None = None
        self._work = 0

    def of(self, effects: list[Json], position: int, by_turn: bool = False) -> set[Outcome]:
        """Grow what is known of each space and deck until nothing changes: loops add nothing."""
        while True:
            self._current = None
            outcomes = self._run(effects, {(position, False)}, by_turn)
            if not self._pending:
                return outcomes
            while self._pending:
                self._update(self._pending.popitem()[0])

    def _update(self, call: _Call) -> None:
        deck, position = self._current = call
        cards = self._rules["decks"][deck]["cards"].values() if deck else ()
        outcomes: set[Outcome] = set()
        for tile in cards or [tile_at(self._rules, position)]:
            outcomes |= self._run(tile.get("effects", []), {(position, False)}, False)
        if outcomes != self._known[call]:
            self._known[call] = outcomes
            self._pending.update(dict.fromkeys(self._callers[call]))

    def _call(self, call: _Call, again: bool) -> set[Outcome]:
        if call not in self._known:
            self._known[call] = set()
            self._pending[call] = None
        if self._current:
            self._callers[call].add(self._current)
        known = self._known[call]
        self._spend(len(known))
        return {o if o == WON else (o[0], True) for o in known} if again else known

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > _BUDGET:
            raise TooLargeError

    def _run(self, effects: list[Json], outcomes: set[Outcome], by_turn: bool) -> set[Outcome]:
        for effect in effects:
            [(name, value)] = effect.items()
            self._spend(len(outcomes) + 1)
            outcomes = outcomes & {WON} | self._effect(name, value, outcomes - {WON}, by_turn)
        return outcomes

    def _effect(self, name: str, value: Any, before: set[Outcome], by_turn: bool) -> set[Outcome]:
        if name == "go_again":
            return {(position, True) for position, _ in before}
        if name in ("choice", "roll"):
            branches = self._options(value) if name == "choice" else self._branches(value)
            return set().union(*(self._run(branch, before, by_turn) for branch in branches))
        if name not in ("draw", "go_to", "move", "move_by"):
            return before
        after: set[Outcome] = set()
        for position, again in before:
            if name == "draw":
                after |= self._call((value, position), again)
            elif name == "go_to":
                after |= self._arrive(
                    self._board.start if value == "start" else value, again, by_turn
                )
            else:
                for steps in self._faces[value] if name == "move_by" else (value,):
                    to = self._board.destination(
                        position, steps, self._play.get("overshoot", "finish")
                    )
                    after |= {(position, again)} if to is None else self._arrive(to, again, by_turn)
        return after

    def _options(self, options: list[list[Json]]) -> list[list[Json]]:
        all_cost = all(any(effect.get("spend") for effect in option) for option in options)
        return [*options, []] if all_cost else options

    def _branches(self, roll: Json) -> list[list[Json]]:
        faces, needs = self._faces[roll["die"]], set(roll["needs"])
        possible = {"then": faces & needs, "else": faces - needs}
        return [roll.get(branch, []) for branch in possible if possible[branch]]

    def _arrive(self, position: int, again: bool, by_turn: bool) -> set[Outcome]:
        self._spend(1)
        if position == self._board.finish:
            return {WON}
        if (by_turn or self._play.get("chain")) and tile_at(self._rules, position).get("effects"):
            return self._call((None, position), again)
        return {(position, again)}
