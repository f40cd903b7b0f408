"""Where effects can leave a piece, over every roll, draw and choice.

Purses and other pieces are not followed: any payment may be the player's last, and any space may
hold a piece. Nor is `go_again` counted. Each of these only adds ways to end, so effects with no
exit here can truly never end.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, assert_never

from rulesc.engine.geometry import NO_FINISH, NOWHERE, Overshoot, destination
from rulesc.model.board import Board
from rulesc.model.forms import Form, written_form
from rulesc.model.game import Json, Play
from rulesc.model.written import tile_at
from rulesc.source.lints.survey import Survey

Exit = tuple[int, bool]
"""A position, and whether the player must go again."""

WON: Exit = (-1, False)
OUT: Exit = (-2, False)
COLLIDED: Exit = (-3, False)
FINAL = frozenset({WON, OUT, COLLIDED})
"""These end the turn, whatever is still pending."""

_Call = tuple[str | None, int]
"""A draw from a deck at a position, or with no deck, the effects of that position's space."""

BUDGET = 400_000


class TooLargeError(Exception):
    """The game has too many possibilities to list them quickly."""


class Exits:
    def __init__(self, survey: Survey, board: Board) -> None:
        self._rules = rules = survey.rules
        self._balance = survey.balance
        self._board = board
        self._finish = NO_FINISH if board.finish is None else board.finish
        self._chain = survey.play.get("chain")
        overshoot = Overshoot[survey.play.get("overshoot", Play().overshoot).upper()]
        self._destination = partial(destination, board.size, self._finish, overshoot)
        # What the rules leave to the app may end a turn too.
        played = rules.get("assume", {}).get("play", {}) | survey.play
        self._players = survey.players or range(2, 3)
        self._can_go_out = played.get("at_zero") == "out"
        self._can_collide = played.get("collision") == "both_to_start" and self._players[-1] > 1
        self._faces = {id: set(die["faces"]) for id, die in rules.get("dice", {}).items()}
        self._known: dict[_Call, set[Exit]] = {}
        self._callers: dict[_Call, set[_Call]] = defaultdict(set)
        self._pending: dict[_Call, None] = {}
        self._current: _Call | None = None
        self._work = 0

    def of(self, effects: list[Json], position: int, by_turn: bool = False) -> set[Exit]:
        return self._settled(lambda: self._run(effects, {(position, False)}, by_turn))

    def of_deck(self, deck: str, position: int) -> set[Exit]:
        return self._settled(lambda: self._draw(deck, {(position, False)}), work=2)

    def _settled(self, find: Callable[[], set[Exit]], work: int = 0) -> set[Exit]:
        """Grow what is known of each space and deck until nothing changes: loops add nothing."""
        while True:
            self._current = None
            self._spend(work)
            exits = find()
            if not self._pending:
                return exits
            while self._pending:
                self._update(self._pending.popitem()[0])

    def _update(self, call: _Call) -> None:
        deck, position = self._current = call
        cards = self._rules["decks"][deck]["cards"].values() if deck else ()
        exits: set[Exit] = set()
        for tile in cards or [tile_at(self._rules, position)]:
            exits |= self._run(tile.get("effects", []), {(position, False)}, False)
        if exits != self._known[call]:
            self._known[call] = exits
            self._pending.update(dict.fromkeys(self._callers[call]))

    def _call(self, call: _Call, again: bool) -> set[Exit]:
        if call not in self._known:
            self._known[call] = set()
            self._pending[call] = None
        if self._current:
            self._callers[call].add(self._current)
        known = self._known[call]
        self._spend(len(known))
        return {o if o in FINAL else (o[0], True) for o in known} if again else known

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > BUDGET:
            raise TooLargeError

    def _run(self, effects: list[Json], exits: set[Exit], by_turn: bool) -> set[Exit]:
        for effect in effects:
            [(key, value)] = effect.items()
            self._spend(len(exits) + 1)
            form, before = written_form(key, value), exits - FINAL
            exits = exits & FINAL | self._effect(form, value, before, by_turn)
            if before and form.takes_coins and self._puts_out(form, value):
                exits.add(OUT)
        return exits

    def _effect(self, form: Form, value: Any, before: set[Exit], by_turn: bool) -> set[Exit]:
        match form.flow:
            case "none":
                return before
            case "again":
                return {(position, True) for position, _ in before}
            case "move":
                return self._move(form.held("steps", value), before, by_turn)
            case "move_by":
                [die] = form.held("die", value)
                return self._move(self._faces[die], before, by_turn)
            case "jump":
                [space] = form.held("space", value)
                to = self._board.start if space == "start" else space
                return set().union(*(self._arrive(to, again, by_turn) for _, again in before))
            case "draw":
                [deck] = form.held("deck", value)
                return self._draw(deck, before)
            case "pick":
                return self._any_of(_options(form, value), before, by_turn)
            case "test":
                return self._any_of(self._branches(form, value), before, by_turn)
        assert_never(form.flow)

    def _puts_out(self, form: Form, value: Any) -> bool:
        if not self._can_go_out:
            return False
        # No amount grows with the number of players. One that is not listed may be anything.
        pays, fewest = self._balance.pays, self._players[0]
        return all(pays(form.scaling, listed, fewest) for listed in form.held("amount", value))

    def _any_of(self, branches: list[list[Json]], before: set[Exit], by_turn: bool) -> set[Exit]:
        return set().union(*(self._run(branch, before, by_turn) for branch in branches))

    def _branches(self, form: Form, value: Any) -> list[list[Json]]:
        [die], [needs] = form.held("die", value), form.held("faces", value)
        possible = self._faces[die].intersection(needs), self._faces[die].difference(needs)
        branches = zip(form.held("effects", value), possible, strict=True)
        return [branch for branch, faces in branches if faces]

    def _draw(self, deck: str, before: set[Exit]) -> set[Exit]:
        return set().union(*(self._call((deck, position), again) for position, again in before))

    def _move(self, distances: Iterable[int], before: set[Exit], by_turn: bool) -> set[Exit]:
        after: set[Exit] = set()
        for position, again in before:
            for steps in distances:
                to = self._destination(position, steps)
                after |= {(position, again)} if to == NOWHERE else self._arrive(to, again, by_turn)
        return after

    def _arrive(self, position: int, again: bool, by_turn: bool) -> set[Exit]:
        self._spend(1)
        if position == self._finish:
            return {WON}
        exits = {(position, again)}
        if (by_turn or self._chain) and tile_at(self._rules, position).get("effects"):
            exits = self._call((None, position), again)
        return exits | {COLLIDED} if self._can_collide and position != self._board.start else exits


def _options(form: Form, value: Any) -> list[list[Json]]:
    """A player who can pay for no option does nothing."""
    [options] = form.held("options", value)
    return [*options, []] if all(map(_costs, options)) else options


def _costs(option: list[Json]) -> bool:
    written = (item for effect in option for item in effect.items())
    return any(value and written_form(key, value).is_cost for key, value in written)
