"""Lays a game out as a program."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from rulesc.engine.program import (
    END,
    Ask,
    Entry,
    Holder,
    Instruction,
    Op,
    Program,
    Rule,
    Space,
    Test,
    Who,
)
from rulesc.model import conditions as c
from rulesc.model import effects as e
from rulesc.model.forms import form_of, sides_of
from rulesc.model.game import Deck, Game, Tile
from rulesc.model.movement import routes_of
from rulesc.model.play import AtZero
from rulesc.model.things import COINS, SHIELDS, bounds_of, things_of


def assemble(game: Game, players: int) -> Program:
    assembler, play, coins = _Assembler(game, players), game.play, game.coins
    things, spaces = bounds_of(game), assembler.spaces()
    ranking = [things_of(game).index(name) for name in dict.fromkeys(play.ranking)]
    goal = things_of(game).index(play.goal.of) if play.goal and not play.rounds else None
    return Program(
        players=players,
        start_bonus=coins.start_bonus.pays[players] if coins else 0,
        pot=(coins.pot or 0) if coins else 0,
        turn=assembler.effects(play.turn, END, Holder("turn"), "play.turn"),
        rounds=play.rounds or 0,
        collision=play.collision,
        out_at_zero=play.at_zero == AtZero.OUT,
        has_passing=any(space.on_pass != END for space in spaces),
        has_waiting=any(instruction.op == Op.WAIT for instruction in assembler.code),
        cards=sum(len(deck.cards) for deck in game.decks.values() if _runs_down(deck)),
        dice=max((die.dice for die in game.dice.values()), default=0),
        kinds=len(things),
        things=things,
        ranks=len(ranking),
        ranking=ranking,
        decisive=ranking[0] if goal is None else goal,
        spaces=spaces,
        code=assembler.code,
        entries=assembler.entries,
        numbers=assembler.numbers,
        routes=routes_of(game.board, play),
        rules=tuple(assembler.rules),
        holders=tuple(assembler.holders),
    )


def _runs_down(deck: Deck) -> bool:
    return deck.shuffle == "when_empty"


def _nearest(*chains: bool | None) -> bool:
    return next(chain for chain in chains if chain is not None)


class _Assembler:
    def __init__(self, game: Game, players: int) -> None:
        self._game = game
        self._players = players
        self._things = {name: at for at, name in enumerate(things_of(game))}
        # The first two are `END`, which never runs, and `WALK`.
        self.code = [Instruction(Op.MOVE, END), Instruction(Op.WALK, END)]
        self.rules = [Rule(Holder("turn"), e.Move(0))] * len(self.code)
        self.holders = [Holder("turn")]
        self.entries: list[Entry] = []
        self.numbers: list[int] = []
        # Every deck and wheel has its place before any list is laid out, because a card may draw.
        self._decks = {
            deck.id: self._add(Entry(weight=card.copies) for card in deck.cards)
            for deck in sorted(game.decks.values(), key=_runs_down, reverse=True)
        }
        self._wheels = {
            wheel.id: self._add(Entry(weight=wedge.weight) for wedge in wheel.wedges)
            for wheel in game.wheels.values()
        }
        self._dice = {id: self._numbers(die.faces) for id, die in game.dice.items()}
        self._tags = {tag: self._numbers(numbers) for tag, numbers in game.tagged.items()}
        self._even = {
            pile: len({self.entries[at].weight for at in pile}) == 1
            for pile in (*self._decks.values(), *self._wheels.values())
        }
        for deck in game.decks.values():
            self._pile(self._decks[deck.id], deck.cards, Holder("card", "", deck.id), deck.chain)
        for wheel in game.wheels.values():
            self._pile(self._wheels[wheel.id], wheel.wedges, Holder("wedge", "", wheel.id), None)

    def spaces(self) -> list[Space]:
        board, laid_out = self._game.board, dict[Holder, tuple[int, bool, int, int]]()
        spaces = [Space() for _ in range(board.positions.stop)]
        for number, tile, _ in self._game.spaces.values():
            if tile is None:
                continue
            holder = Holder("tile", tile.id) if tile.id else Holder("space", str(number))
            if holder not in laid_out:
                laid_out[holder] = (
                    self.effects(tile.effects, END, holder, f"{holder.path}.effects"),
                    _nearest(tile.chain, self._game.play.chain),
                    self.effects(tile.on_pass, END, holder, f"{holder.path}.on_pass"),
                    self._number(holder) if tile.effects or tile.on_pass else 0,
                )
            spaces[number] = Space(*laid_out[holder])
        for number in reversed(board.positions):
            if board.exits(number) == (number + 1,) and spaces[number + 1].on_pass == END:
                spaces[number].to_next = spaces[number + 1].to_next + 1
        return spaces

    def effects(self, effects: e.Effects, then: int, holder: Holder, path: str) -> int:
        """Return the first instruction of a list whose last one leads to `then`."""
        for index in reversed(range(len(effects))):
            rule = Rule(holder, effects[index], f"{path}.{index}")
            then = self._emit(self._instruction(rule, then), rule)
            self.code[then].begins_effect = True
        return then

    def _pile(self, pile: range, tiles: Sequence[Tile], home: Holder, chain: bool | None) -> None:
        for at, tile in zip(pile, tiles, strict=True):
            entry, holder = self.entries[at], home._replace(id=str(tile.id))
            entry.effects = self.effects(tile.effects, END, holder, f"{holder.path}.effects")
            entry.holder = self._number(holder)
            entry.chains = _nearest(tile.chain, chain, self._game.play.chain)

    def _number(self, holder: Holder) -> int:
        self.holders.append(holder)
        return len(self.holders) - 1

    def _instruction(self, rule: Rule, then: int) -> Instruction:
        def inner(effects: e.Effects, key: str, then: int = then) -> int:
            return self.effects(effects, then, rule.holder, f"{rule.path}.{key}")

        match effect := rule.effect:
            case e.Transfer(_, amount):
                return self._transfer(effect, then, COINS, amount.pays[self._players])
            case e.PercentTransfer(_, percent):
                return self._transfer(effect, then, COINS, percent)
            case e.CounterTransfer(_, e.Counted(id, count)):
                return self._transfer(effect, then, self._things[id], count)
            case e.Count("shield", count):
                return self._transfer(effect, then, SHIELDS, count)
            case e.Count(name, count):
                return Instruction(Op[name.upper()], then, count)
            case e.Move(spaces):
                return Instruction(Op.MOVE, then, spaces)
            case e.MoveBy(die):
                return self._roll(Op.MOVE_BY, then, die)
            case e.MoveRolled():
                return Instruction(Op.MOVE_ROLLED, then)
            case e.MoveAgain():
                return Instruction(Op.MOVE_AGAIN, then)
            case e.GoTo(space):
                return Instruction(Op.GO_TO, then, space)
            case e.AdvanceTo(space):
                return _over(Instruction(Op.ADVANCE, then, 1), self._numbers([space]))
            case e.AdvanceToTag(e.Tagged(tag, count)):
                return _over(Instruction(Op.ADVANCE, then, count), self._tags.get(tag, range(0)))
            case e.Swap(who):
                return self._with_others(Instruction(Op.SWAP, then), who)
            case e.For(who, do):
                each = Instruction(Op.FOR, then, otherwise=inner(do, "for.do", END))
                return self._with_others(each, who)
            case e.Draw(deck):
                runs_down, cards = _runs_down(self._game.decks[deck]), self._decks[deck]
                draw = Instruction(Op.DRAW, then, asks=Ask.CARD, runs_down=runs_down)
                return _over(draw, cards, is_even=self._even[cards] and not runs_down)
            case e.Spin(wheel):
                wedges = self._wheels[wheel]
                return _over(Instruction(Op.SPIN, then, asks=Ask.WEDGE), wedges, self._even[wedges])
            case e.Choice(options):
                ways = [self._option(o, inner(o, f"choice.{n}")) for n, o in enumerate(options)]
                return _over(Instruction(Op.CHOICE, then, asks=Ask.OPTION), self._add(ways))
            case e.RollOnly(die):
                return self._roll(Op.ROLL, then, die)
            case e.Roll(die, needs, success, failure):
                hit, miss = inner(success, "roll.then"), inner(failure, "roll.else")
                test = self._emit(self._test(c.Rolled(needs), 0, hit, miss), rule)
                return self._roll(Op.ROLL, test, die)
            case e.If(tests, success, failure):
                hit, miss = inner(success, "if.then"), inner(failure, "if.else")
                for number in reversed(range(1, len(tests))):
                    hit = self._emit(self._test(tests[number], number, hit, miss), rule)
                return self._test(tests[0], 0, hit, miss)
            case e.Wait():
                return Instruction(Op.WAIT, then)
            case e.AppEffect():
                return Instruction(Op.APP_EFFECT, then)
        assert_never(effect)

    def _test(self, condition: c.Condition, number: int, hit: int, miss: int) -> Instruction:
        def test(kind: Test, n: int = 0, of: int = 0) -> Instruction:
            return Instruction(Op.IF, hit, n, of, test=kind, number=number, otherwise=miss)

        match condition:
            case c.Has(of, count):
                return test(Test.HAS, count, self._things[of])
            case c.At(space):
                return _over(test(Test.AT), self._numbers([space]))
            case c.AtTag(tag):
                return _over(test(Test.AT), self._tags.get(tag, range(0)))
            case c.Rolled(totals):
                return _over(test(Test.ROLLED), self._numbers(totals))
            case c.Shows(faces):
                return _over(test(Test.SHOWS), self._numbers(sorted(faces)))
            case c.Doubles(count):
                return test(Test.DOUBLES, count)
            case c.FromRound(round):
                return test(Test.FROM_ROUND, round)
            case c.Is(rank):
                return test(Test[rank.upper()])
        assert_never(condition)

    def _roll(self, op: Op, then: int, die: str) -> Instruction:
        roll = Instruction(op, then, self._game.dice[die].dice, asks=Ask.FACE)
        return _over(roll, self._dice[die], is_even=True)

    def _transfer(self, effect: e.Effect, then: int, of: int, n: int) -> Instruction:
        giver, receiver = sides_of(effect)
        order = Instruction(Op.TRANSFER, then, n, of, isinstance(effect, e.PercentTransfer))
        order.is_penalty = (
            of == COINS and giver not in ("bank", "pot") and not form_of(effect).is_cost
        )
        return self._with_others(order, receiver, giver)

    def _with_others(self, instruction: Instruction, who: str, giver: str = "bank") -> Instruction:
        instruction.who, instruction.giver = Who[who.upper()], Who[giver.upper()]
        if "chosen" in (who, giver):
            instruction.asks, instruction.count = Ask.PLAYER, self._players
        return instruction

    def _option(self, option: e.Effects, first: int) -> Entry:
        costs = e.costs(option, self._players).items()
        listed = self._add(Entry(amount, self._things[of]) for of, amount in costs)
        return Entry(effects=first, first=listed.start, count=len(listed))

    def _emit(self, instruction: Instruction, rule: Rule) -> int:
        self.code.append(instruction)
        self.rules.append(rule)
        return len(self.code) - 1

    def _numbers(self, numbers: Iterable[int]) -> range:
        first = len(self.numbers)
        self.numbers += numbers
        return range(first, len(self.numbers))

    def _add(self, entries: Iterable[Entry]) -> range:
        first = len(self.entries)
        self.entries += entries
        return range(first, len(self.entries))


def _over(instruction: Instruction, entries: range, is_even: bool = False) -> Instruction:
    instruction.first, instruction.count, instruction.is_even = entries.start, len(entries), is_even
    return instruction
