"""Watches a turn, marks what it shows, and proposes starts that may show what it nearly did.

A proposal is only a guess. A mark is given for what the engine is seen to do.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple, assert_never

from rulesc import engine
from rulesc.engine import BANK, Ending, How, Ignored, Match, Note, Rule, Start, Table
from rulesc.model import conditions as c
from rulesc.model import effects as e
from rulesc.model.forms import form_of, sides_of
from rulesc.model.game import Game
from rulesc.model.movement import routes_of, travel
from rulesc.model.play import AtZero
from rulesc.model.things import COINS, MOST_HELD, SHIELDS, bounds_of, things_of
from rulesc.replay.marks import Kind, Mark, last_round_endings

_MOST_TRIES = 12
_NOTED = {Note.SKIPPED: Kind.SKIPPED, Note.MISSED: Kind.MISSED, Note.FREED: Kind.FREED}


class TooLongError(Exception):
    """The turn is too long for a replay that someone must read."""


class Proposal(NamedTuple):
    start: Start
    option: tuple[int, int] | None = None
    """How many of the turn's answers to keep, and the option to take next. None keeps all."""


class Edges:
    """The observer of one turn at a time."""

    def __init__(self, game: Game, players: int) -> None:
        self._game, self._players, self._play = game, players, game.play
        self._things, self._bounds = things_of(game), bounds_of(game)
        self._routes = routes_of(game.board, game.play)
        self._has_shields = any(effect.type == "shield" for effect in game.every_effect)
        self._endings = last_round_endings(game, players)
        self._waits_on: dict[int, None] = {}
        self.most_effects = 3_000
        self.shown: set[Mark] = set()
        self.tries: dict[Mark, int] = {}

    def begin(self, start: Start) -> None:
        self._start = start
        self.effects = 0
        self.answers: list[int] = []
        self.marks: dict[Mark, None] = {}
        self.proposals: list[Proposal] = []

    def __call__(self, match: Match, event: engine.Event) -> None:
        self._table, self._rule = match.table, match.rule
        match event:
            case engine.Began(seat):
                self.effects += 1
                if self.effects > self.most_effects:
                    raise TooLongError
                self._has_paid = False
                self._effect(self._rule.effect, seat)
            case engine.Moved():
                self._move(event)
            case engine.Passed(_, space):
                self._mark(Mark(Kind.PASS, n=space))
            case engine.Arrived(_, space, ignored):
                self._arrival(space, ignored)
            case engine.Transferred():
                self._transfer(event)
            case engine.Tested():
                self._test(event)
            case engine.Noted(seat, note, turns):
                self._note(seat, note, turns)
            case engine.Met() | engine.RoundEnded():
                pass
            case _:
                assert_never(event)

    def answered(self, rule: Rule, answer: int) -> None:
        """Take note of an answer that is about to be given."""
        self.answers.append(answer)
        match effect := rule.effect:
            case e.Draw(deck):
                card = str(self._game.decks[deck].cards[answer].id)
                self._mark(Mark(Kind.CARD, engine.Holder("card", card, deck)))
            case e.Spin(wheel):
                wedge = str(self._game.wheels[wheel].wedges[answer].id)
                self._mark(Mark(Kind.WEDGE, engine.Holder("wedge", wedge, wheel)))
            case e.Choice():
                costs, held = self._costs(effect.options[answer]), self._held(self._start.seat)
                self._mark(self._here(Kind.OPTION, answer))
                if costs and all(held[of] == price for of, price in costs.items()):
                    self._mark(self._here(Kind.PRICE, answer))

    def ended(self, table: Table) -> None:
        """Look at how the game ended, and propose this turn as a game's last."""
        self._table, mover, rounds = table, self._start.seat, self._play.rounds
        ranking = [self._things.index(name) for name in self._play.ranking]
        if table.ending == Ending.ALL_WAITING:
            self._mark(Mark(Kind.STALLED))
        elif table.ending == Ending.ROUNDS and self._players == 1:
            self._mark(next(iter(self._endings)))
        elif table.ending == Ending.ROUNDS:
            left = (player.holdings for player in table.players if not player.is_out)
            best, second, *_ = sorted(([held[of] for of in ranking] for held in left), reverse=True)
            lead = [of for of, a, b in zip(ranking, best, second, strict=True) if a > b]
            self._mark(Mark(Kind.RANKED, of=lead[0]) if lead else Mark(Kind.TIE))
        if not rounds or table.ending not in (Ending.NONE, Ending.ROUNDS):
            return
        own, rival = self._held(mover), (mover + 1) % self._players
        for mark, more in self._endings.items():
            if self._lacks(mark, False):
                start = self._start
                for seat in range(self._players):
                    level = {of: own[of] + (seat == rival and of == more) for of in ranking}
                    start = start if seat == mover else self._holding(seat, level, start=start)
                players = (*start.players[mover + 1 :], *start.players[: mover + 1])
                self._propose(Start(rounds, self._players - 1, start.pot, players))

    def _effect(self, effect: e.Effect, seat: int) -> None:
        if isinstance(effect, e.Choice):
            for option, effects in enumerate(effect.options):
                self._prices(seat, option, self._costs(effects))
        named = [*sides_of(effect)] if form_of(effect).sides else [getattr(effect, "who", "player")]
        if named[0] == "pot" and self._lacks(self._here(Kind.POT), self._table.pot > 0):
            listed = effect.amount.pays[self._players] if isinstance(effect, e.Transfer) else 100
            self._propose(self._start._replace(pot=listed + 1))
        for who in set(named) - {"player", "bank", "pot"}:
            self._among_others(who)

    def _prices(self, seat: int, option: int, costs: dict[int, int]) -> None:
        held, taking = self._held(seat), (len(self.answers), option)
        if costs and self._lacks(self._here(Kind.PRICE, option), False):
            self.proposals.append(Proposal(self._holding(seat, costs), taking))
        if costs and self._lacks(self._here(Kind.OPTION, option), False):
            ample = {of: 2 * price + 1 for of, price in costs.items()}
            self.proposals.append(Proposal(self._holding(seat, ample), taking))
        for of, price in costs.items():
            rest = all(held[other] >= n for other, n in costs.items() if other != of)
            if self._lacks(self._here(Kind.SHORT, option, of), rest and held[of] == price - 1):
                self._propose(self._holding(seat, costs | {of: price - 1}))

    def _transfer(self, event: engine.Transferred) -> None:
        giver, receiver, of = event.giver, event.receiver, event.thing
        if giver >= 0 and not self._has_paid:
            before = self._held(giver)[:]
            before[of] += event.given
            before[SHIELDS] += event.is_shielded
            self._has_paid = True
            self._payment(giver, of, event.owed, before)
        if receiver < 0 or event.is_shielded:
            return
        before, most, goal = self._held(receiver)[:], self._bounds[of].most, self._bounds[of].goal
        before[of] -= event.received
        if giver == BANK and not event.is_bonus:
            self._half(receiver, before)
            is_over = event.received < event.given
            if most < MOST_HELD and self._lacks(self._here(Kind.CAP, of=of), is_over):
                self._propose(self._holding(receiver, {of: most - event.owed + 1}, before))
        for kind, count in ((Kind.GOAL, goal), (Kind.NEAR_GOAL, goal - 1)):
            if goal <= MOST_HELD and self._lacks(Mark(kind), event.receiver_has == count):
                self._propose(self._holding(receiver, {of: count}))

    def _payment(self, giver: int, of: int, owed: int, before: list[int]) -> None:
        is_cost, has_shield = form_of(self._rule.effect).is_cost, before[SHIELDS] > 0
        if of == COINS and self._has_shields:
            if self._lacks(self._here(Kind.SHIELDED), has_shield):
                self._propose(self._holding(giver, {SHIELDS: 2}, before))
            if not is_cost and self._lacks(self._here(Kind.UNSHIELDED), not has_shield):
                self._propose(self._holding(giver, {SHIELDS: 0}, before))
        if is_cost or (has_shield and of == COINS):
            return
        self._half(giver, before)
        if isinstance(self._rule.effect, e.PercentTransfer) or not owed:
            return
        for kind, is_so, wanted in (
            (Kind.AMPLE, before[of] > owed, owed * self._players + 1),
            (Kind.ALL, before[of] == owed, owed),
            (Kind.TOO_FEW, before[of] < owed, owed - 1),
        ):
            if self._lacks(self._here(kind, of=of), is_so):
                self._propose(self._holding(giver, {of: wanted}, before))

    def _half(self, seat: int, before: list[int]) -> None:
        if isinstance(effect := self._rule.effect, e.PercentTransfer):
            halves = [held for held in range(100) if held * effect.percent % 100 == 50]
            if halves and self._lacks(self._here(Kind.HALF), before[COINS] % 100 in halves):
                self._propose(self._holding(seat, {COINS: halves[-1]}, before))

    def _test(self, event: engine.Tested) -> None:
        if event.decides:
            self._mark(self._here(Kind.THEN if event.holds else Kind.ELSE))
        effect = self._rule.effect
        match effect.tests[event.number] if isinstance(effect, e.If) else None:
            case c.Has(name, least):
                of = self._things.index(name)
                for kind, count in ((Kind.JUST_HOLDS, least), (Kind.JUST_FAILS, least - 1)):
                    if self._lacks(self._here(kind, of=of), self._held(event.seat)[of] == count):
                        self._propose(self._holding(event.seat, {of: count}))
            case c.FromRound(first):
                for kind, round in ((Kind.FIRST_ROUND, first), (Kind.TOO_EARLY, first - 1)):
                    exists = 1 <= round <= (self._play.rounds or round)
                    if exists and self._lacks(self._here(kind), self._table.round == round):
                        self._propose(self._start._replace(round=round))
            case c.Is(rank):
                self._among_others(rank)

    def _among_others(self, who: str) -> None:
        players, others = self._table.players, self._others(self._start.seat)
        if len(others) > 1 and self._play.at_zero == AtZero.OUT:
            is_out = any(players[seat].is_out for seat in others)
            if self._lacks(self._here(Kind.ONE_OUT), is_out):
                self._propose(self._without(others[:1]))
        if not others or players[last := others[-1]].is_out:
            return
        own = players[last]
        rest = [player for player in players if player is not own and not player.is_out]
        if who in ("richest", "poorest", "leader") and self._game.coins:
            purses, held = [player.holdings[COINS] for player in rest], own.holdings[COINS]
            if len({self._held(seat)[COINS] for seat in others}) == 1:
                self._mark(self._here(Kind.LEVEL))
            if self._lacks(self._here(Kind.LAST_RICHER), held > max(purses)):
                self._propose(self._holding(last, {COINS: max(purses) + 1}))
            if self._lacks(self._here(Kind.LAST_POORER), held < min(purses)):
                self._propose(self._holding(last, {COINS: min(purses) - 1}))
        if who == "leader":
            furthest = max(player.space for player in rest)
            beyond = travel(self._routes, furthest, 1).space
            is_ahead = own.space > furthest
            if beyond != self._routes.finish and self._lacks(self._here(Kind.LAST_AHEAD), is_ahead):
                self._propose(self._with([last], space=beyond))

    def _move(self, event: engine.Moved) -> None:
        if event.how in (How.SWAPPED, How.COLLIDED, How.NO_PLACE):
            return
        trip, start = travel(self._routes, event.origin, event.steps), self._routes.start
        if trip.laps:
            is_onto = (trip.laps, trip.space) == (1, start)
            self._mark(Mark(Kind.ONTO_START if is_onto else Kind.OVER_START))
        elif event.origin + event.steps < start:
            self._mark(Mark(Kind.BEHIND_START))
        elif trip.excess:
            self._mark(Mark(Kind.OVERSHOOT))
        self._mover, players = self._rule, self._table.players
        others = self._others(event.seat)
        self._met = [s for s in others if players[s].space == event.space and not players[s].is_out]

    def _arrival(self, space: int, ignored: Ignored) -> None:
        takes_effect, has_effects = ignored == Ignored.NO, bool(self._game.effects_at(space))
        if takes_effect or not has_effects:
            self._mark(Mark(Kind.SPACE, n=space))
        if space == self._routes.finish:
            self._mark(Mark(Kind.FINISH))
            return
        if has_effects and self._mover.holder.kind != "turn":
            kind = Kind.CHAINED if takes_effect else Kind.UNCHAINED
            self._mark(Mark(kind, self._mover.holder, self._mover.path))
        others = self._others(self._start.seat)
        meeting = Mark(Kind.MEET_ON_START if space == self._routes.start else Kind.MEET)
        if others and self._lacks(meeting, bool(self._met)):
            self._propose(self._with(others[:1], space=space))
        if self._met and not takes_effect and self._lacks(Mark(Kind.SPACE, n=space), False):
            self._propose(self._with(self._met, space=self._start.players[self._start.seat].space))

    def _note(self, seat: int, note: Note, turns: int) -> None:
        player, mover, effect = self._table.players[seat], self._start.seat, self._rule.effect
        if note in _NOTED:
            self._mark(Mark(_NOTED[note]))
        elif note == Note.SHUFFLED and isinstance(effect, e.Draw):
            self._mark(Mark(Kind.SHUFFLE, engine.Holder("card", "", effect.deck)))
        elif note == Note.WILL_SKIP:
            if self._lacks(Mark(Kind.SKIPS_ADD), player.skips > turns) and seat != mover:
                self._propose(self._with([seat], skips=1))
            if self._lacks(Mark(Kind.SKIPPED), False):
                self._propose(self._with([mover], skips=2))
        elif note == Note.WAITS:
            self._wait(seat, player.space)
        elif note == Note.OUT:
            left = [each for each in self._others(seat) if not self._table.players[each].is_out]
            self._mark(Mark(Kind.OUT))
            if not left:
                self._mark(Mark(Kind.NONE_LEFT))
            elif self._lacks(Mark(Kind.LAST_LEFT), len(left) == 1):
                stays = mover if mover in left else left[0]
                self._propose(self._without([other for other in left if other != stays]))

    def _wait(self, seat: int, space: int) -> None:
        others = self._others(seat)
        self._waits_on[space] = None
        if self._lacks(Mark(Kind.MISSED), False):
            self._propose(self._with([seat], space=space, is_waiting=True))
        if others and self._lacks(Mark(Kind.FREED), False):
            self._propose(self._with(others[:1], space=space, is_waiting=True))
        elsewhere = next((other for other in self._waits_on if other != space), None)
        if elsewhere and not self._play.rounds and self._lacks(Mark(Kind.STALLED), False):
            self._propose(self._with(others, space=elsewhere, is_waiting=True))

    def _others(self, seat: int) -> list[int]:
        return [*range(seat + 1, self._players), *range(seat)]

    def _held(self, seat: int) -> list[int]:
        return self._table.players[seat].holdings

    def _costs(self, option: e.Effects) -> dict[int, int]:
        return {self._things.index(of): n for of, n in e.costs(option, self._players).items() if n}

    def _here(self, kind: Kind, n: int = 0, of: int = 0) -> Mark:
        return Mark(kind, self._rule.holder, self._rule.path, n, of)

    def _mark(self, mark: Mark) -> None:
        self.marks[mark] = None

    def _lacks(self, mark: Mark, is_shown: bool) -> bool:
        """Mark it if this turn shows it. Otherwise, say whether it is worth another try."""
        if is_shown:
            self._mark(mark)
        if is_shown or mark in self.shown or self.tries.get(mark, 0) >= _MOST_TRIES:
            return False
        self.tries[mark] = self.tries.get(mark, 0) + 1
        return True

    def _propose(self, start: Start) -> None:
        self.proposals.append(Proposal(start))

    def _with(self, seats: Sequence[int], start: Start | None = None, **changes: Any) -> Start:
        start = start or self._start
        players = (replace(p, **changes) if s in seats else p for s, p in enumerate(start.players))
        return start._replace(players=tuple(players))

    def _without(self, seats: list[int]) -> Start:
        holdings = [0, *(thing.starting for thing in self._bounds[1:])]
        return self._with(seats, is_out=True, is_waiting=False, holdings=holdings)

    def _holding(
        self, seat: int, wanted: dict[int, int], now: Sequence[int] = (), start: Start | None = None
    ) -> Start:
        """Return a start from which the player would hold `wanted` in place of `now`, or nearly."""
        start, now = start or self._start, now or self._held(seat)
        holdings = list(start.players[seat].holdings)
        for of, count in wanted.items() if not start.players[seat].is_out else ():
            thing = self._bounds[of]
            least = int(of == COINS and self._play.at_zero == AtZero.OUT and thing.starting > 0)
            exists = self._has_shields if of == SHIELDS else of != COINS or self._game.coins
            most = min(thing.most, thing.goal - 1) if exists else 0
            holdings[of] = min(max(holdings[of] + count - now[of], least), most)
        return self._with([seat], start, holdings=holdings)
