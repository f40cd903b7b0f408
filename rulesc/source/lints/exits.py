"""Where effects can leave a piece, over every roll, draw, spin and choice.

Purses, earlier rolls and other pieces are not followed: any payment may be the player's last, any
gain may reach the goal, any test but `at` may go either way, and any space may hold a piece. Nor
is `go_again` counted. Each of these only adds ways to end, so effects with no exit here can truly
never end.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from typing import assert_never

from rulesc.model import effects as e
from rulesc.model.board import Board
from rulesc.model.conditions import At, AtTag
from rulesc.model.forms import form_of
from rulesc.model.movement import routes_of, steps_to, travel
from rulesc.model.play import AtZero, Collision
from rulesc.source.lints.context import LintContext
from rulesc.source.lints.reach import (
    Pile,
    given,
    lists_of,
    nearest_ahead,
    pile_of,
    shifts_a_piece,
    totals,
)
from rulesc.source.tree import Tree

Exit = tuple[int, bool]
"""A position, and whether the player must go again."""

WON: Exit = (-1, False)
"""Or retired."""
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
        self._rules = context
        self._board = board
        self._routes = routes_of(board, context.play)
        self._players = context.players or range(2, 3)

        def deciding(key: str) -> Tree:
            # What the rules leave to the app may end a turn too.
            return context if key in context.stated_play else context.assumed

        self._can_go_out = deciding("at_zero").play.at_zero == AtZero.OUT
        collision = deciding("collision").play.collision if self._players[-1] > 1 else None
        self._can_collide = collision in (Collision.BOTH_TO_START, Collision.RETURN)
        self._safe = None if collision == Collision.RETURN else board.start
        self._goal, coins = deciding("goal").goals, context.coins
        self._bonus_can_win = "coins" in self._goal and coins and coins.start_bonus.listed
        self._known: dict[_Call, set[Exit]] = {}
        self._callers: dict[_Call, set[_Call]] = defaultdict(set)
        self._pending: dict[_Call, None] = {}
        self._current: _Call | None = None
        self._work = 0
        self._nearest: dict[tuple[int, ...], dict[int, tuple[int, int]]] = {}

    def of_turn(self, turn: e.Effects, position: int) -> set[Exit]:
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
        space = self._rules.spaces.get(position)
        own = space.tile.chain if space and space.tile else None
        chains = self._rules.play.chain if own is None else own
        return self._run(self._rules.effects_at(position), {(position, False)}, chains)

    def _run(self, effects: e.Effects, exits: set[Exit], chains: bool) -> set[Exit]:
        for effect in effects:
            self._spend(len(exits) + 1)
            if before := exits - FINAL:
                exits = exits & FINAL | self._effect(effect, before, chains)
                exits.update(self._endings(effect))
        return exits

    def _effect(self, effect: e.Effect, before: set[Exit], chains: bool) -> set[Exit]:
        match effect:
            case e.Count("go_again"):
                return {(position, True) for position, _ in before}
            case e.Transfer() | e.PercentTransfer() | e.CounterTransfer():
                return before
            case e.Count() | e.RollOnly() | e.AppEffect() | e.Per() | e.Compete():
                return before
            case e.Claim() | e.Upgrade() | e.Free() | e.Relocate():
                return before
            case e.Win() | e.Retire():
                return {WON}
            case e.Move(spaces):
                return self._move([spaces], before, chains)
            case e.MoveBy(die):
                return self._move(self._totals(die), before, chains)
            case e.MoveRolled():
                return self._move(self._any_roll, before, chains)
            case e.MoveAgain() | e.Swap() | e.Wait():
                return {UNFOLLOWED}
            case e.AdvanceTo(space):
                return self._advance([space], 1, before, chains)
            case e.AdvanceToTag(place):
                return self._advance(
                    self._rules.tagged.get(place.tag, []), place.count, before, chains
                )
            case e.GoTo(space):
                return set().union(*(self._arrive(space, again, chains) for _, again in before))
            case e.Draw() | e.Spin():
                return self._pick(pile_of(effect), before, chains)
            case e.Choice(options):
                # A player who can pay for no option does nothing.
                nothing = [()] if all(map(_costs, options)) else []
                return self._any_of([*options, *nothing], before, chains)
            case e.Roll(die, needs, then, otherwise):
                shown = self._totals(die)
                branches = (then, shown.intersection(needs)), (otherwise, shown.difference(needs))
                return self._any_of([branch for branch, faces in branches if faces], before, chains)
            case e.If():
                return self._if(effect, before, chains)
            case e.For():
                return self._for(effect, before)
        assert_never(effect)

    def _endings(self, effect: e.Effect) -> Iterator[Exit]:
        """Yield how an effect may end the game, or the player's part in it."""
        form = form_of(effect)
        if form.flow == "end":
            yield WON
        if isinstance(effect, e.Compete):
            yield from self._endings_in(self._rules.contests[effect.contest])
        # No amount grows with the number of players. One that is not listed may be anything.
        if isinstance(effect, e.Transfer) and not effect.amount.pays[self._players[0]]:
            return
        if form.takes_coins and self._can_go_out:
            yield OUT
        if form.gives and given(effect) in ((id, True) for id in self._goal):
            yield UNFOLLOWED

    def _endings_in(self, effects: e.Effects) -> set[Exit]:
        return {end for effect in e.walk(effects) for end in self._endings(effect)}

    @cached_property
    def _endings_on_the_way(self) -> set[Exit]:
        return set().union(*(self._endings_in(each.tile.on_pass) for each in self._rules.holders))

    def _totals(self, die: str) -> frozenset[int]:
        if (found := totals(self._rules.dice[die])) is None:
            raise TooLargeError
        return found

    @cached_property
    def _any_roll(self) -> set[int]:
        """The totals that the last roll may have had, and 0 for no roll."""
        return {0}.union(*map(self._totals, self._rules.dice_rolled()))

    def _advance(self, spaces: list[int], nth: int, before: set[Exit], chains: bool) -> set[Exit]:
        after: set[Exit] = set()
        if self._board.paths:
            return self._advance_along_paths(tuple(spaces), before, chains)
        for exit in before:
            steps = steps_to(self._routes, exit[0], spaces, 0, len(spaces), nth)
            after |= self._move([steps], {exit}, chains)
        return after

    def _advance_along_paths(
        self, spaces: tuple[int, ...], before: set[Exit], chains: bool
    ) -> set[Exit]:
        if spaces not in self._nearest:
            self._spend(self._board.size // 4)
            self._nearest[spaces] = nearest_ahead(self._board, spaces)
        after: set[Exit] = set()
        for position, again in before:
            if found := self._nearest[spaces].get(position):
                after |= self._step_onto(*found, again, chains, may_lap=True)
            else:
                after.add((position, again))
        return after

    def _any_of(self, branches: list[e.Effects], before: set[Exit], chains: bool) -> set[Exit]:
        return set().union(*(self._run(branch, before, chains) for branch in branches))

    def _if(self, branch: e.If, before: set[Exit], chains: bool) -> set[Exit]:
        passing = failing = before
        for at in branch.tests:
            if isinstance(at, At | AtTag):
                spaces = [at.space] if isinstance(at, At) else self._rules.tagged.get(at.tag, [])
                self._spend(len(spaces) // 100)
                passing = {exit for exit in before if exit[0] in spaces}
                if len(branch.tests) == 1:
                    failing = before - passing
        return self._run(branch.then, passing, chains) | self._run(
            branch.otherwise, failing, chains
        )

    def _for(self, each: e.For, before: set[Exit]) -> set[Exit]:
        self._spend(len(each.do))
        exits = self._endings_in(each.do)
        if any(shifts_a_piece(form_of(effect)) for effect in e.walk(each.do)):
            if each.who == "everyone":
                return {UNFOLLOWED}
            if self._board.finish or self._bonus_can_win:
                exits.add(UNFOLLOWED)
        return before | exits

    def _pick(self, pile: Pile, before: set[Exit], chains: bool) -> set[Exit]:
        chains = chains and pile.part == "wheels"
        return set().union(*(self._call((pile, at, chains), again) for at, again in before))

    def _move(self, distances: Collection[int], before: set[Exit], chains: bool) -> set[Exit]:
        after: set[Exit] = set()
        has_paths = bool(self._board.paths)
        for position, again in before:
            if has_paths:
                after |= self._walk(position, distances, again, chains)
            for steps in distances:
                if has_paths and steps > 0:
                    continue
                if has_paths:
                    self._spend(-steps // 8)
                trip = travel(self._routes, position, steps)
                if not steps or trip.stayed:
                    after.add((position, again))
                else:
                    after |= self._step_onto(trip.space, steps, again, chains, trip.laps > 0)
        return after

    def _walk(
        self, position: int, distances: Collection[int], again: bool, chains: bool
    ) -> set[Exit]:
        """Go forward along paths, by every exit at once. The finish holds whoever reaches it."""
        after, reached, may_lap = set[Exit](), {position}, False
        for steps in range(1, max(distances) + 1):
            reached = {exit for space in reached for exit in self._board.exits(space) or (space,)}
            may_lap = may_lap or self._board.start in reached
            if steps not in distances:
                self._spend(len(reached))
            for space in reached if steps in distances else ():
                after |= self._step_onto(space, steps, again, chains, may_lap)
        return after

    def _step_onto(
        self, space: int, steps: int, again: bool, chains: bool, may_lap: bool
    ) -> set[Exit]:
        exits = self._arrive(space, again, chains)
        if steps > 1 and self._endings_on_the_way:
            exits = exits | self._endings_on_the_way
        return exits | {UNFOLLOWED} if may_lap and self._bonus_can_win else exits

    def _arrive(self, position: int, again: bool, chains: bool) -> set[Exit]:
        self._spend(1)
        if position == self._board.finish:
            return {WON}
        exits = {(position, again)}
        if chains and self._rules.effects_at(position):
            exits = self._call((None, position, False), again)
        return exits | {COLLIDED} if self._can_collide and position != self._safe else exits


def _costs(option: e.Effects) -> bool:
    return any(form_of(effect).is_cost and given(effect)[1] for effect in option)
