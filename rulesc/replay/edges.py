"""Watches a turn, marks what it shows, and proposes starts that may show what it nearly did.

A proposal is only a guess. A mark is given for what the engine is seen to do.
"""

from dataclasses import replace
from typing import Any, NamedTuple

from rulesc.engine.assemble import Assembled, Holder
from rulesc.engine.coins import amount_of
from rulesc.engine.geometry import NO_FINISH
from rulesc.engine.others import in_order, settle
from rulesc.engine.program import COINS, END, MOST_HELD, SHIELDS, Ask, Instruction, Op, Test, Who
from rulesc.engine.state import Event, Match
from rulesc.model.effects import Draw, Spin
from rulesc.model.game import Game
from rulesc.replay.marks import Kind, Mark, is_last_test, last_round_endings
from rulesc.replay.states import Start

_MOST_TRIES = 12
_WITH_OTHERS = (Op.TAKE, Op.PAY, Op.SWAP, Op.FOR)
_RANKING = (Who.RICHEST, Who.POOREST, Who.LEADER)


class TooLongError(Exception):
    """The turn is too long for a replay that someone must read."""


class Proposal(NamedTuple):
    start: Start
    option: tuple[int, int] | None = None
    """How many of the turn's answers to keep, and the option to take next. None keeps all."""


class Watcher:
    def __init__(self, game: Game, assembled: Assembled) -> None:
        self._game, self._assembled, self._program = game, assembled, assembled.program
        self._has_shields = any(each.op == Op.SHIELD for each in self._program.code)
        self._endings = last_round_endings(game, self._program)
        self._waits_on: dict[int, None] = {}
        self.most_steps = 3_000
        self.shown: set[Mark] = set()
        self.tries: dict[Mark, int] = {}

    def begin(self, start: Start) -> None:
        self._start = start
        self._is_ranked = False
        self.answers: list[int] = []
        self.marks: dict[Mark, None] = {}
        self.proposals: list[Proposal] = []

    def saw(self, match: Match, event: Event, seat: int, n: int) -> None:
        if event == Event.EFFECT:
            if match.steps > self.most_steps:
                raise TooLongError
            self._effect(match, seat, n)
        elif event in (Event.LANDED, Event.STOPPED):
            self._arrival(match, seat, n, takes_effect=event == Event.LANDED)
        elif event in (Event.MOVES, Event.STAYED):
            self._move(match.players[seat].space + n)
        elif event == Event.RECEIVED:
            self._receipt(match, seat, self._program.code[match.at].of)
        elif event == Event.BONUS:
            self._receipt(match, seat, COINS)
        elif event == Event.TESTED:
            if not n or is_last_test(self._assembled, match.at):
                self._mark(Mark(Kind.THEN if n else Kind.ELSE, match.at))
        elif event == Event.PASSED:
            self._mark(Mark(Kind.PASS, n=n))
        elif event == Event.NO_ANSWER:
            self.asked(match)
        elif event == Event.OUT:
            self._out(match, seat)
        elif event == Event.SHUFFLED:
            effect = self._assembled.origins[match.at].effect
            assert isinstance(effect, Draw)
            self._mark(Mark(Kind.SHUFFLE, holder=Holder("card", "", effect.deck)))
        elif event == Event.ROUND_OVER:
            self._is_ranked = n == self._program.rounds
        elif event.name in ("SKIPPED", "MISSED", "FREED", "STALLED"):
            self._mark(Mark(Kind[event.name]))

    def asked(self, match: Match) -> None:
        """Look at the prices of a choice, before it is answered."""
        choice, seat = self._program.code[match.at], match.seat
        holds = match.players[seat].holds
        for option in range(choice.count if choice.asks == Ask.OPTION else 0):
            costs = self._costs(choice, option)
            if costs and self._lacks(Mark(Kind.PRICE, match.at, option), False):
                start = self._holding(match, seat, costs)
                self.proposals.append(Proposal(start, (len(self.answers), option)))
            if costs and self._lacks(Mark(Kind.OPTION, match.at, option), False):
                start = self._holding(match, seat, {of: 2 * n + 1 for of, n in costs.items()})
                self.proposals.append(Proposal(start, (len(self.answers), option)))
            for of, price in costs.items():
                rest = all(holds[other] >= n for other, n in costs.items() if other != of)
                is_short = rest and holds[of] == price - 1
                if self._lacks(Mark(Kind.SHORT, match.at, option, of), is_short):
                    self._propose(self._holding(match, seat, costs | {of: price - 1}))

    def ended(self, match: Match) -> None:
        """Look at how the last round was decided, and propose this turn as a game's last."""
        program, mover = self._program, self._start.seat
        if self._is_ranked and program.players == 1:
            self._mark(next(iter(self._endings)))
        elif self._is_ranked:
            left = (player.holds for player in match.players if not player.is_out)
            scores = sorted(([holds[of] for of in program.ranking] for holds in left), reverse=True)
            second = scores[1] if len(scores) > 1 else [-1] * program.ranks
            lead = [
                of for of, a, b in zip(program.ranking, scores[0], second, strict=True) if a > b
            ]
            self._mark(Mark(Kind.RANKED, of=lead[0]) if lead else Mark(Kind.TIE))
        if not program.rounds or (match.asks == Ask.OVER and not self._is_ranked):
            return
        own, rival = match.players[mover].holds, (mover + 1) % program.players
        for mark, more in self._endings.items():
            if self._lacks(mark, False):
                start = self._start
                for seat in range(program.players):
                    level = {of: own[of] + (seat == rival and of == more) for of in program.ranking}
                    start = start if seat == mover else self._holding(match, seat, level, start)
                players = start.players[mover + 1 :] + start.players[: mover + 1]
                self._propose(Start(program.rounds, program.players - 1, start.pot, players))

    def _effect(self, match: Match, seat: int, answer: int) -> None:
        at, player = match.at, match.players[seat]
        instruction, effect = self._program.code[at], self._assembled.origins[at].effect
        op, of = instruction.op, instruction.of
        if isinstance(effect, Draw):
            card = self._game.decks[effect.deck].cards[answer]
            self._mark(Mark(Kind.CARD, holder=Holder("card", str(card.id), effect.deck)))
        elif isinstance(effect, Spin):
            wedge = self._game.wheels[effect.wheel].wedges[answer]
            self._mark(Mark(Kind.WEDGE, holder=Holder("wedge", str(wedge.id), effect.wheel)))
        elif op == Op.CHOICE:
            costs = self._costs(instruction, answer)
            self._mark(Mark(Kind.OPTION, at, answer))
            if costs and all(player.holds[of] == price for of, price in costs.items()):
                self._mark(Mark(Kind.PRICE, at, answer))
        elif op == Op.IF:
            self._test(match, instruction)
        elif op in (Op.LOSE, Op.PAY, Op.SPEND):
            self._payment(match, instruction, seat)
        elif op == Op.TAKE and instruction.who == Who.POT:
            if self._lacks(Mark(Kind.POT, at), match.pot > 0):
                self._propose(self._start._replace(pot=instruction.n + 1))
        elif op == Op.TAKE:
            if givers := settle(match, instruction.who, answer):
                self._payment(match, instruction, in_order(match, givers.bit_length() - 1))
        elif op in (Op.GAIN, Op.SHIELD):
            self._half(match, instruction, seat)
            most = self._program.things[of].most
            is_over = player.holds[of] + amount_of(instruction, player.holds[of]) > most
            if most < MOST_HELD and self._lacks(Mark(Kind.CAP, at, of=of), is_over):
                self._propose(self._holding(match, seat, {of: most - instruction.n + 1}))
        elif op == Op.SKIP_TURNS:
            if self._lacks(Mark(Kind.SKIPS_ADD), player.skips > 0) and seat != match.seat:
                self._propose(self._with([seat], skips=1))
            if self._lacks(Mark(Kind.SKIPPED), False):
                self._propose(self._with([match.seat], skips=2))
        elif op == Op.WAIT:
            self._wait(match, player.space)
        if op == Op.EVERYONE_GAINS or (op in _WITH_OTHERS and instruction.who != Who.POT):
            self._among_others(match, are_ranked=instruction.who in _RANKING)

    def _payment(self, match: Match, instruction: Instruction, giver: int) -> None:
        at, of, holds = match.at, instruction.of, match.players[giver].holds
        amount, is_cost = amount_of(instruction, holds[of]), instruction.op == Op.SPEND
        has_shield = of == COINS and holds[SHIELDS] > 0
        if of == COINS and self._has_shields:
            if self._lacks(Mark(Kind.SHIELDED, at), has_shield):
                self._propose(self._holding(match, giver, {SHIELDS: 2}))
            if not is_cost and self._lacks(Mark(Kind.UNSHIELDED, at), not has_shield):
                self._propose(self._holding(match, giver, {SHIELDS: 0}))
        if is_cost or has_shield:
            return
        self._half(match, instruction, giver)
        if instruction.is_percent or not amount:
            return
        for kind, is_so, wanted in (
            (Kind.AMPLE, holds[of] > amount, amount * self._program.players + 1),
            (Kind.ALL, holds[of] == amount, amount),
            (Kind.TOO_FEW, holds[of] < amount, amount - 1),
        ):
            if self._lacks(Mark(kind, at, of=of), is_so):
                self._propose(self._holding(match, giver, {of: wanted}))

    def _half(self, match: Match, instruction: Instruction, seat: int) -> None:
        if instruction.is_percent:
            halves = [held for held in range(100) if held * instruction.n % 100 == 50]
            is_half = match.players[seat].holds[COINS] % 100 in halves
            if halves and self._lacks(Mark(Kind.HALF, match.at), is_half):
                self._propose(self._holding(match, seat, {COINS: halves[-1]}))

    def _test(self, match: Match, test: Instruction) -> None:
        at, seat = match.at, match.seat
        if test.test == Test.HAS:
            for kind, count in ((Kind.JUST_HOLDS, test.n), (Kind.JUST_FAILS, test.n - 1)):
                is_so = match.players[seat].holds[test.of] == count
                if self._lacks(Mark(kind, at, of=test.of), is_so):
                    self._propose(self._holding(match, seat, {test.of: count}))
        elif test.test == Test.FROM_ROUND:
            for kind, round in ((Kind.FIRST_ROUND, test.n), (Kind.TOO_EARLY, test.n - 1)):
                exists = 1 <= round <= (self._program.rounds or round)
                if exists and self._lacks(Mark(kind, at), match.round == round):
                    self._propose(self._start._replace(round=round))
        elif test.test in (Test.RICHEST, Test.POOREST):
            self._among_others(match, are_ranked=True)

    def _among_others(self, match: Match, are_ranked: bool) -> None:
        at, program = match.at, self._program
        others = [in_order(match, step) for step in range(1, program.players)]
        if len(others) > 1 and program.out_at_zero:
            is_out = any(match.players[seat].is_out for seat in others)
            if self._lacks(Mark(Kind.ONE_OUT, at), is_out):
                self._propose(self._without(others[:1]))
        if not others or match.players[last := others[-1]].is_out:
            return
        own = match.players[last]
        rest = [player for player in match.players if player is not own and not player.is_out]
        if are_ranked and self._game.coins:
            purses, held = [player.holds[COINS] for player in rest], own.holds[COINS]
            if len({held, *(match.players[seat].holds[COINS] for seat in others)}) == 1:
                self._mark(Mark(Kind.LEVEL, at))
            if self._lacks(Mark(Kind.LAST_RICHER, at), held > max(purses)):
                self._propose(self._holding(match, last, {COINS: max(purses) + 1}))
            if self._lacks(Mark(Kind.LAST_POORER, at), held < min(purses)):
                self._propose(self._holding(match, last, {COINS: min(purses) - 1}))
        if program.code[at].who == Who.LEADER:
            furthest = max(player.space for player in rest)
            is_ahead = own.space > furthest
            if furthest + 1 < program.finish and self._lacks(Mark(Kind.LAST_AHEAD, at), is_ahead):
                self._propose(self._with([last], space=furthest + 1))

    def _receipt(self, match: Match, seat: int, of: int) -> None:
        goal, held = self._program.things[of].goal, match.players[seat].holds[of]
        if goal <= MOST_HELD:
            for kind, count in ((Kind.GOAL, goal), (Kind.NEAR_GOAL, goal - 1)):
                if self._lacks(Mark(kind), held == count):
                    self._propose(self._holding(match, seat, {of: count}))

    def _move(self, target: int) -> None:
        program = self._program
        if target < program.start:
            self._mark(Mark(Kind.BEHIND_START))
        elif program.finish == NO_FINISH and target > program.size:
            self._mark(Mark(Kind.ONTO_START if target == program.size + 1 else Kind.OVER_START))
        elif program.finish != NO_FINISH and target > program.finish:
            self._mark(Mark(Kind.OVERSHOOT))

    def _arrival(self, match: Match, seat: int, space: int, takes_effect: bool) -> None:
        program = self._program
        has_effects = program.spaces[space].effects != END
        if takes_effect or not has_effects:
            self._mark(Mark(Kind.SPACE, n=space))
        if space == program.finish:
            self._mark(Mark(Kind.FINISH))
            return
        if has_effects and self._assembled.origins[match.at].holder.kind != "turn":
            self._mark(Mark(Kind.CHAINED if takes_effect else Kind.UNCHAINED, match.at))
        others = [other for other in range(program.players) if other != seat]
        there = [
            s for s in others if match.players[s].space == space and not match.players[s].is_out
        ]
        meeting = Mark(Kind.MEET_ON_START if space == program.start else Kind.MEET)
        if others and self._lacks(meeting, bool(there)):
            self._propose(self._with(others[:1], space=space))
        if there and not takes_effect and self._lacks(Mark(Kind.SPACE, n=space), False):
            self._propose(self._with(there, space=match.origin))

    def _wait(self, match: Match, space: int) -> None:
        others = [in_order(match, step) for step in range(1, self._program.players)]
        self._waits_on[space] = None
        if self._lacks(Mark(Kind.MISSED), False):
            self._propose(self._with([match.seat], space=space, is_waiting=True))
        if others and self._lacks(Mark(Kind.FREED), False):
            self._propose(self._with(others[:1], space=space, is_waiting=True))
        elsewhere = next((other for other in self._waits_on if other != space), None)
        if elsewhere and not self._program.rounds and self._lacks(Mark(Kind.STALLED), False):
            self._propose(self._with(others, space=elsewhere, is_waiting=True))

    def _out(self, match: Match, seat: int) -> None:
        left = [other for other, player in enumerate(match.players) if not player.is_out]
        self._mark(Mark(Kind.OUT))
        if not left:
            self._mark(Mark(Kind.NONE_LEFT))
        elif self._lacks(Mark(Kind.LAST_LEFT), len(left) == 1):
            stays = match.seat if match.seat in left else left[0]
            self._propose(self._without([other for other in left if other != stays]))

    def _costs(self, choice: Instruction, option: int) -> dict[int, int]:
        entry = self._program.entries[choice.first + option]
        costs = self._program.entries[entry.first : entry.first + entry.count]
        return {cost.of: cost.value for cost in costs if cost.value}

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

    def _with(self, seats: list[int], start: Start | None = None, **changes: Any) -> Start:
        start = start or self._start
        players = (replace(p, **changes) if s in seats else p for s, p in enumerate(start.players))
        return start._replace(players=tuple(players))

    def _without(self, seats: list[int]) -> Start:
        holds = [0, *(thing.starting for thing in self._program.things[1:])]
        return self._with(seats, is_out=True, is_waiting=False, holds=holds)

    def _holding(
        self, match: Match, seat: int, wanted: dict[int, int], start: Start | None = None
    ) -> Start:
        """Return a start from which the player would hold `wanted` by now, or as near as may be."""
        start = start or self._start
        holds = list(start.players[seat].holds)
        for of, count in wanted.items() if not start.players[seat].is_out else ():
            thing = self._program.things[of]
            least = int(of == COINS and self._program.out_at_zero and thing.starting > 0)
            exists = self._has_shields if of == SHIELDS else of != COINS or self._game.coins
            most = min(thing.most, thing.goal - 1) if exists else 0
            holds[of] = min(max(holds[of] + count - match.players[seat].holds[of], least), most)
        return self._with([seat], start, holds=holds)
