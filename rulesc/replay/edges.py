"""Watches a turn, marks what it shows, and proposes starts that may show what it nearly did."""

from typing import assert_never

from rulesc import engine
from rulesc.engine import BANK, How, Ignored, Match, Note, Rule, Start
from rulesc.model import conditions as c
from rulesc.model import effects as e
from rulesc.model.forms import can_chain, form_of, sides_of
from rulesc.model.game import Game
from rulesc.model.movement import routes_of, travel
from rulesc.model.play import AtZero
from rulesc.model.things import COINS, MOST_HELD, SHIELDS
from rulesc.replay import ending_edges, price_edges, space_edges
from rulesc.replay.marks import Kind, Mark, at_the_finish
from rulesc.replay.watch import Watch

_NOTED = {Note.SKIPPED: Kind.SKIPPED, Note.MISSED: Kind.MISSED, Note.FREED: Kind.FREED}


class TooLongError(Exception):
    """The turn is too long for a replay that someone must read."""


class Edges(Watch):
    """The observer of one turn at a time."""

    def __init__(self, game: Game, players: int) -> None:
        super().__init__(game, players)
        board = game.board
        self._routes = routes_of(board, game.play)
        self._to_finish = board.distances_to([board.finish]) if board.paths and board.finish else {}
        self._waits_on: dict[int, None] = {}
        self.most_effects = 3_000

    def begin(self, match: Match, start: Start) -> None:
        super().begin(match, start)
        self.effects = 0

    def __call__(self, _: Match, event: engine.Event) -> None:
        match event:
            case engine.Began(seat):
                self.effects += 1
                if self.effects > self.most_effects:
                    raise TooLongError
                self._has_paid, self._asked_before = False, len(self.answers)
                self._effect(self.match.rule.effect, seat)
            case engine.Moved():
                self._move(event)
            case engine.Passed(_, space):
                self.mark(Mark(Kind.PASS, n=space))
            case engine.Arrived(_, space, ignored):
                self._arrival(space, ignored)
            case engine.Transferred():
                self._transfer(event)
            case engine.Tested():
                self._test(event)
            case engine.Noted(seat, note, turns):
                self._note(seat, note, turns)
            case engine.Relocated():
                space_edges.relocation(self, event)
            case engine.Met() | engine.RoundEnded() | engine.Titled():
                pass
            case _:
                assert_never(event)

    def answered(self, rule: Rule, answer: int) -> None:
        """Take note of an answer that is about to be given."""
        self.answers.append(answer)
        match effect := rule.effect:
            case e.Draw(deck):
                card = str(self.game.decks[deck].cards[answer].id)
                self.mark(Mark(Kind.CARD, engine.Holder("card", card, deck)))
            case e.Spin(wheel):
                wedge = str(self.game.wheels[wheel].wedges[answer].id)
                self.mark(Mark(Kind.WEDGE, engine.Holder("wedge", wedge, wheel)))
            case e.Choice() if rule.holder.kind == "junction":
                exits = self.game.board.exits(int(rule.holder.id))
                self.mark(Mark(Kind.EXIT, rule.holder, n=exits[answer]))
            case e.Choice():
                price_edges.taken(self, self.start.seat, answer, effect.options[answer])
            case e.Compete(contest):
                self.mark(
                    Mark(Kind.PRIZE, n=len(self.answers) - self._asked_before - 1, word=contest)
                )

    def _effect(self, effect: e.Effect, seat: int) -> None:
        match effect:
            case e.Choice(options):
                for option, effects in enumerate(options):
                    price_edges.offered(self, seat, option, effects)
            case e.Per(_, factor):
                price_edges.each_factor(self, factor, seat)
            case e.Claim() | e.Upgrade() | e.Free():
                space_edges.each_owner(self, seat)
                space_edges.with_a_level(self)
            case e.Compete():
                self._among_others("everyone")
            case e.Win():
                self.mark(self.of_rule(Kind.WIN))
            case e.Retire():
                self.mark(self.of_rule(Kind.RETIRE))
        if isinstance(effect, e.Simple) and can_chain(effect):
            self._mover = self.match.rule
        named = [*sides_of(effect)] if form_of(effect).sides else [getattr(effect, "who", "player")]
        if named[0] == "pot" and self.lacks(self.of_rule(Kind.POT), self.match.table.pot > 0):
            listed = effect.amount.pays[self.players] if isinstance(effect, e.Transfer) else 100
            self.propose(self.start._replace(pot=listed + 1))
        for who in set(named) - {"player", "bank", "pot"}:
            if who == "owner":
                space_edges.each_owner(self, seat)
            else:
                self._among_others(who)

    def _transfer(self, event: engine.Transferred) -> None:
        giver, receiver, of = event.giver, event.receiver, event.thing
        if giver >= 0 and not self._has_paid:
            before = self.held(giver)[:]
            before[of] += event.given
            before[SHIELDS] += event.is_shielded
            self._has_paid = True
            self._payment(giver, of, event.owed, before)
        if receiver < 0 or event.is_shielded:
            return
        before, most, goal = self.held(receiver)[:], self.bounds[of].most, self.bounds[of].goal
        before[of] -= event.received
        if giver == BANK and not event.is_bonus:
            self._half(receiver, before)
            is_over = event.received < event.given
            if most < MOST_HELD and self.lacks(self.of_rule(Kind.CAP, of=of), is_over):
                self.propose(self.holding(receiver, {of: most - event.owed + 1}, before))
        for kind, count in ((Kind.GOAL, goal), (Kind.NEAR_GOAL, goal - 1)):
            if goal <= MOST_HELD and self.lacks(Mark(kind), event.receiver_has == count):
                self.propose(self.holding(receiver, {of: count}))

    def _payment(self, giver: int, of: int, owed: int, before: list[int]) -> None:
        is_cost, has_shield = form_of(self.match.rule.effect).is_cost, before[SHIELDS] > 0
        if of == COINS and self.has_shields:
            if self.lacks(self.of_rule(Kind.SHIELDED), has_shield):
                self.propose(self.holding(giver, {SHIELDS: 2}, before))
            if not is_cost and self.lacks(self.of_rule(Kind.UNSHIELDED), not has_shield):
                self.propose(self.holding(giver, {SHIELDS: 0}, before))
        if is_cost or (has_shield and of == COINS):
            return
        self._half(giver, before)
        if isinstance(self.match.rule.effect, e.PercentTransfer) or not owed:
            return
        for kind, is_so, wanted in (
            (Kind.AMPLE, before[of] > owed, owed * self.players + 1),
            (Kind.ALL, before[of] == owed, owed),
            (Kind.TOO_FEW, before[of] < owed, owed - 1),
        ):
            if self.lacks(self.of_rule(kind, of=of), is_so):
                self.propose(self.holding(giver, {of: wanted}, before))

    def _half(self, seat: int, before: list[int]) -> None:
        if isinstance(effect := self.match.rule.effect, e.PercentTransfer):
            halves = [held for held in range(100) if held * effect.percent % 100 == 50]
            if halves and self.lacks(self.of_rule(Kind.HALF), before[COINS] % 100 in halves):
                self.propose(self.holding(seat, {COINS: halves[-1]}, before))

    def _test(self, event: engine.Tested) -> None:
        if event.decides:
            self.mark(self.of_rule(Kind.THEN if event.holds else Kind.ELSE))
        effect = self.match.rule.effect
        match test := effect.tests[event.number] if isinstance(effect, e.If) else None:
            case c.Has(name, least):
                of = self.things.index(name)
                for kind, count in ((Kind.JUST_HOLDS, least), (Kind.JUST_FAILS, least - 1)):
                    if self.lacks(self.of_rule(kind, of=of), self.held(event.seat)[of] == count):
                        self.propose(self.holding(event.seat, {of: count}))
            case c.FromRound(first):
                for kind, round in ((Kind.FIRST_ROUND, first), (Kind.TOO_EARLY, first - 1)):
                    exists = 1 <= round <= (self.game.play.rounds or round)
                    if exists and self.lacks(self.of_rule(kind), self.match.table.round == round):
                        self.propose(self.start._replace(round=round))
            case c.Is(rank):
                self._among_others(rank)
            case c.Owner():
                space_edges.owner_test(self, test, event)
            case c.Level():
                space_edges.level_test(self, test)
            case c.Owned():
                space_edges.owned_test(self, test, event.seat)
            case c.MarkerHere():
                space_edges.marker_test(self, test, event.holds)

    def _among_others(self, who: str) -> None:
        players, others = self.match.table.players, self.others(self.start.seat)
        if len(others) > 1 and self.game.play.at_zero == AtZero.OUT:
            is_out = not all(engine.is_left(players[seat]) for seat in others)
            if self.lacks(self.of_rule(Kind.ONE_OUT), is_out):
                self.propose(self.without(others[:1]))
        if others and self.game.has_retiring:
            has_retired = any(players[seat].is_retired for seat in others)
            if self.lacks(self.of_rule(Kind.ONE_RETIRED), has_retired):
                self.propose(self.retired(others[:1]))
        if not others or players[last := others[-1]].is_out:
            return
        own = players[last]
        rest = [player for player in players if player is not own and not player.is_out]
        if not rest:
            return
        if who in ("richest", "poorest", "leader") and self.game.coins:
            purses, held = [player.holdings[COINS] for player in rest], own.holdings[COINS]
            if len({self.held(seat)[COINS] for seat in others}) == 1:
                self.mark(self.of_rule(Kind.LEVEL))
            if self.lacks(self.of_rule(Kind.LAST_RICHER), held > max(purses)):
                self.propose(self.holding(last, {COINS: max(purses) + 1}))
            if self.lacks(self.of_rule(Kind.LAST_POORER), held < min(purses)):
                self.propose(self.holding(last, {COINS: min(purses) - 1}))
        if who == "leader":
            furthest = max((player.space for player in rest), key=self._lead)
            beyond = max(self.game.board.exits(furthest), key=self._lead, default=furthest)
            is_ahead = self._lead(own.space) > self._lead(furthest)
            if beyond != self._routes.finish and self.lacks(
                self.of_rule(Kind.LAST_AHEAD), is_ahead
            ):
                self.propose(self.changed([last], space=beyond))

    def _lead(self, space: int) -> int:
        return -self._to_finish.get(space, MOST_HELD) if self._to_finish else space

    def _move(self, event: engine.Moved) -> None:
        if event.how in (How.SWAPPED, How.COLLIDED, How.NO_PLACE):
            return
        if self.game.board.paths:
            self._leg(event)
        else:
            self._trip(event)
        players, others = self.match.table.players, self.others(event.seat)
        self._met = [s for s in others if players[s].space == event.space and not players[s].is_out]

    def _leg(self, event: engine.Moved) -> None:
        board, mover = self.game.board, self._mover
        if event.steps < 0 and event.space != event.origin + event.steps:
            self.mark(Mark(Kind.BACK))
        if event.steps > 0 and event.space == board.start and board.finish is None:
            self.mark(Mark(Kind.OVER_START if self.match.steps_left else Kind.ONTO_START))
        is_asked = self.match.rule.holder.kind == "junction"
        if event.steps > 0 and board.exits(event.origin)[1:] and not is_asked:
            self.mark(Mark(Kind.UNASKED, mover.holder, mover.path))

    def _trip(self, event: engine.Moved) -> None:
        trip, start = travel(self._routes, event.origin, event.steps), self._routes.start
        if trip.laps:
            is_onto = (trip.laps, trip.space) == (1, start)
            self.mark(Mark(Kind.ONTO_START if is_onto else Kind.OVER_START))
        elif event.origin + event.steps < start:
            self.mark(Mark(Kind.BEHIND_START))
        elif trip.excess:
            self.mark(Mark(Kind.OVERSHOOT))

    def _arrival(self, space: int, ignored: Ignored) -> None:
        takes_effect, has_effects = ignored == Ignored.NO, bool(self.game.effects_at(space))
        if takes_effect or not has_effects:
            self.mark(Mark(Kind.SPACE, n=space))
        if space == self._routes.finish:
            self.mark(at_the_finish(self.game))
            return
        if has_effects and self._mover.holder.kind != "turn":
            kind = Kind.CHAINED if takes_effect else Kind.UNCHAINED
            self.mark(Mark(kind, self._mover.holder, self._mover.path))
        others = self.others(self.start.seat)
        meeting = Mark(Kind.MEET_ON_START if space == self._routes.start else Kind.MEET)
        if others and self.lacks(meeting, bool(self._met)):
            self.propose(self.changed(others[:1], space=space))
        if self._met and not takes_effect and self.lacks(Mark(Kind.SPACE, n=space), False):
            self.propose(self.changed(self._met, space=self.start.players[self.start.seat].space))

    def _note(self, seat: int, note: Note, turns: int) -> None:
        player, mover, effect = (
            self.match.table.players[seat],
            self.start.seat,
            self.match.rule.effect,
        )
        if note in _NOTED:
            self.mark(Mark(_NOTED[note]))
        elif note == Note.SHUFFLED and isinstance(effect, e.Draw):
            self.mark(Mark(Kind.SHUFFLE, engine.Holder("card", "", effect.deck)))
        elif note == Note.WILL_SKIP:
            if self.lacks(Mark(Kind.SKIPS_ADD), player.skips > turns) and seat != mover:
                self.propose(self.changed([seat], skips=1))
            if self.lacks(Mark(Kind.SKIPPED), False):
                self.propose(self.changed([mover], skips=2))
        elif note == Note.WAITS:
            self._wait(seat, player.space)
        elif note == Note.OUT:
            ending_edges.went_out(self, seat)
        elif note == Note.ROUND_END:
            self.mark(Mark(Kind.ROUND_END))

    def _wait(self, seat: int, space: int) -> None:
        others = self.others(seat)
        self._waits_on[space] = None
        if self.lacks(Mark(Kind.MISSED), False):
            self.propose(self.changed([seat], space=space, is_waiting=True))
        if others and self.lacks(Mark(Kind.FREED), False):
            self.propose(self.changed(others[:1], space=space, is_waiting=True))
        elsewhere = next((other for other in self._waits_on if other != space), None)
        if elsewhere and not self.game.play.rounds and self.lacks(Mark(Kind.STALLED), False):
            self.propose(self.changed(others, space=elsewhere, is_waiting=True))
