"""Where effects can leave a piece, over every roll, draw, spin and choice.

Purses, earlier rolls and other pieces are not followed: any payment may be the player's last, any
gain may reach the goal, any test but `at` may go either way, and any space may hold a piece. Nor
is `go_again` counted. Each of these only adds ways to end, so effects with no exit here can truly
never end.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any, assert_never

from rulesc.model.board import Board
from rulesc.model.conditions import TEST_KEYS
from rulesc.model.forms import Form, written_form
from rulesc.model.game import Json, Play
from rulesc.model.movement import routes_of, steps_to, travel
from rulesc.model.play import Overshoot
from rulesc.model.written import tagged_of, tile_at, walk_effects
from rulesc.source.lints.context import LintContext
from rulesc.source.lints.dice import totals
from rulesc.source.lints.reach import Pile, lists_of, piles_of, shifts_a_piece

Exit = tuple[int, bool]
"""A position, and whether the player must go again."""

WON: Exit = (-1, False)
OUT: Exit = (-2, False)
COLLIDED: Exit = (-3, False)
UNFOLLOWED: Exit = (-4, False)
"""What comes next depends on what is not followed, so the turn may end, and the game be won."""
FINAL = frozenset({WON, OUT, COLLIDED, UNFOLLOWED})
"""These end the turn, whatever is still pending."""

_Call = tuple[Pile | None, int, bool]
"""A draw or a spin at a position, or with no pile, the effects of that position's space.

The last says whether the moves of whatever spun a wheel set off a space.
"""

BUDGET = 400_000


class TooLargeError(Exception):
    """The game has too many possibilities to list them quickly."""


class Exits:
    def __init__(self, context: LintContext, board: Board) -> None:
        self._rules = rules = context.rules
        self._balance = context.balance
        self._board = board
        self._context = context
        overshoot = context.play.get("overshoot", "finish")
        self._routes = routes_of(board, Play(overshoot=Overshoot[overshoot.upper()]))
        # What the rules leave to the app may end a turn too.
        played = rules.get("assume", {}).get("play", {}) | context.play
        self._players = context.players or range(2, 3)
        self._can_go_out = played.get("at_zero") == "out"
        collision = played.get("collision") if self._players[-1] > 1 else None
        self._can_collide = collision in ("both_to_start", "return")
        self._safe = None if collision == "return" else board.start
        self._goal = played.get("goal", {})
        self._bonus_can_win = "coins" in self._goal and rules.get("coins", {}).get("start_bonus")
        self._known: dict[_Call, set[Exit]] = {}
        self._callers: dict[_Call, set[_Call]] = defaultdict(set)
        self._pending: dict[_Call, None] = {}
        self._current: _Call | None = None
        self._work = 0

    def of_turn(self, turn: list[Json], position: int) -> set[Exit]:
        return self._settled(lambda: self._run(turn, {(position, False)}, chains=True))

    def of_space(self, position: int) -> set[Exit]:
        return self._settled(lambda: self._run_space(position))

    def of_pile(self, pile: Pile, position: int, chains: bool) -> set[Exit]:
        return self._settled(lambda: self._pick(pile, {(position, False)}, chains), work=2)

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
        pile, position, chains = self._current = call
        exits = set() if pile else self._run_space(position)
        for effects, own_chains in lists_of(self._rules, pile, chains) if pile else ():
            exits |= self._run(effects, {(position, False)}, own_chains)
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

    def _run_space(self, position: int) -> set[Exit]:
        tile = tile_at(self._rules, position)
        chains = bool(tile.get("chain", self._context.play.get("chain")))
        return self._run(tile.get("effects", []), {(position, False)}, chains)

    def _run(self, effects: list[Json], exits: set[Exit], chains: bool) -> set[Exit]:
        for effect in effects:
            [(key, value)] = effect.items()
            self._spend(len(exits) + 1)
            form, before = written_form(key, value), exits - FINAL
            if before:
                exits = exits & FINAL | self._effect(form, value, before, chains)
                exits.update(self._endings(form, value))
        return exits

    def _effect(self, form: Form, value: Any, before: set[Exit], chains: bool) -> set[Exit]:
        match form.flow:
            case "none":
                return before
            case "again":
                return {(position, True) for position, _ in before}
            case "move":
                return self._move(form.held("steps", value), before, chains)
            case "move_by":
                [die] = form.held("die", value)
                return self._move(self._totals(die), before, chains)
            case "move_any" if value == "rolled":
                return self._move(self._any_roll, before, chains)
            case "move_any" | "swap" | "wait":
                return {UNFOLLOWED}
            case "advance":
                moved = (self._move([self._steps_to(value, e[0])], {e}, chains) for e in before)
                return set().union(*moved)
            case "jump":
                [to] = self._spaces(*form.held("space", value))
                return set().union(*(self._arrive(to, again, chains) for _, again in before))
            case "draw" | "spin":
                [pile] = piles_of(form, value)
                return self._pick(pile, before, chains)
            case "pick":
                return self._any_of(_options(form, value), before, chains)
            case "test":
                return self._any_of(self._branches(form, value), before, chains)
            case "if":
                return self._if(value, before, chains)
            case "for":
                return self._for(value, before)
        assert_never(form.flow)

    def _endings(self, form: Form, value: Any) -> Iterator[Exit]:
        """Yield how a payment or a gain may end the game."""
        if form.takes_coins and self._can_go_out and self._pays(form, value):
            yield OUT
        if form.gives and self._goal:
            [given] = form.held("counted", value) or [{"coins": self._pays(form, value)}]
            if any(given.get(id) for id in self._goal):
                yield UNFOLLOWED

    def _pays(self, form: Form, value: Any) -> bool:
        # No amount grows with the number of players. One that is not listed may be anything.
        pays, fewest = self._balance.pays, self._players[0]
        return all(pays(form.scaling, listed, fewest) for listed in form.held("amount", value))

    def _endings_in(self, effects: list[Json]) -> set[Exit]:
        return {
            end for _, form, value in walk_effects(effects) for end in self._endings(form, value)
        }

    @cached_property
    def _endings_on_the_way(self) -> set[Exit]:
        tiles = self._context.tiles_and_cards
        return self._endings_in([effect for _, tile in tiles for effect in tile.get("on_pass", [])])

    def _totals(self, die: str) -> frozenset[int]:
        if (found := totals(self._rules["dice"][die])) is None:
            raise TooLargeError
        return found

    @cached_property
    def _any_roll(self) -> set[int]:
        """The totals that the last roll may have had, and 0 for no roll."""
        return {0}.union(*map(self._totals, {id for _, id in self._context.holding("die")}))

    def _spaces(self, place: int | str) -> list[int]:
        if place == "start":
            return [self._board.start]
        return [place] if isinstance(place, int) else self._context.tagged.get(place, [])

    def _steps_to(self, place: int | str | Json, origin: int) -> int:
        count = 1
        if isinstance(place, dict):
            place, count = str(place["tag"]), tagged_of(place)["count"]
        spaces = self._spaces(place)
        return steps_to(self._routes, origin, spaces, 0, len(spaces), count)

    def _any_of(self, branches: list[list[Json]], before: set[Exit], chains: bool) -> set[Exit]:
        return set().union(*(self._run(branch, before, chains) for branch in branches))

    def _branches(self, form: Form, value: Any) -> list[list[Json]]:
        [die], [needs] = form.held("die", value), form.held("faces", value)
        possible = self._totals(die).intersection(needs), self._totals(die).difference(needs)
        branches = zip(form.held("effects", value), possible, strict=True)
        return [branch for branch, faces in branches if faces]

    def _if(self, written: Json, before: set[Exit], chains: bool) -> set[Exit]:
        passing = failing = before
        if "at" in written:
            spaces = self._spaces(written["at"])
            self._spend(len(spaces) // 100)
            passing = {exit for exit in before if exit[0] in spaces}
            if len(written.keys() & TEST_KEYS) == 1:
                failing = before - passing
        then = self._run(written.get("then", []), passing, chains)
        return then | self._run(written.get("else", []), failing, chains)

    def _for(self, written: Json, before: set[Exit]) -> set[Exit]:
        self._spend(len(written["do"]))
        exits = self._endings_in(written["do"])
        if any(shifts_a_piece(form) for _, form, _ in walk_effects(written["do"])):
            if written["who"] == "everyone":
                return {UNFOLLOWED}
            if self._board.finish or self._bonus_can_win:
                exits.add(UNFOLLOWED)
        return before | exits

    def _pick(self, pile: Pile, before: set[Exit], chains: bool) -> set[Exit]:
        chains = chains and pile.part == "wheels"
        return set().union(*(self._call((pile, at, chains), again) for at, again in before))

    def _move(self, distances: Iterable[int], before: set[Exit], chains: bool) -> set[Exit]:
        after: set[Exit] = set()
        for position, again in before:
            for steps in distances:
                trip = travel(self._routes, position, steps)
                if not steps or (
                    steps > 0 and trip.excess and self._routes.overshoot == Overshoot.STAY
                ):
                    after.add((position, again))
                    continue
                after |= self._arrive(trip.space, again, chains)
                if steps > 1:
                    after |= self._endings_on_the_way
                if self._bonus_can_win and trip.laps:
                    after.add(UNFOLLOWED)
        return after

    def _arrive(self, position: int, again: bool, chains: bool) -> set[Exit]:
        self._spend(1)
        if position == self._board.finish:
            return {WON}
        exits = {(position, again)}
        if chains and tile_at(self._rules, position).get("effects"):
            exits = self._call((None, position, False), again)
        return exits | {COLLIDED} if self._can_collide and position != self._safe else exits


def _options(form: Form, value: Any) -> list[list[Json]]:
    """A player who can pay for no option does nothing."""
    [options] = form.held("options", value)
    return [*options, []] if all(map(_costs, options)) else options


def _costs(option: list[Json]) -> bool:
    written = (item for effect in option for item in effect.items())
    return any(value and written_form(key, value).is_cost for key, value in written)
