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
    Times,
    Who,
)
from rulesc.model import conditions as c
from rulesc.model import effects as e
from rulesc.model.forms import form_of, sides_of
from rulesc.model.game import Deck, Game, Tile
from rulesc.model.movement import routes_of
from rulesc.model.play import AtFinish, AtZero
from rulesc.model.things import COINS, OWNED, SHIELDS, bounds_of, decisive_of, ranking_of, things_of

_MOST_FOR_MARKERS = 20_000
"""Past so many distances, good players find their way by the spaces' numbers alone."""


def assemble(game: Game, players: int) -> Program:
    assembler, play, coins = _Assembler(game, players), game.play, game.coins
    things, spaces, names = bounds_of(game), assembler.spaces(), things_of(game)
    ranking = [*map(names.index, ranking_of(game))]
    return Program(
        players=players,
        start_bonus=coins.start_bonus.pays[players] if coins else 0,
        pot=(coins.pot or 0) if coins else 0,
        turn=assembler.effects(play.turn, END, Holder("turn"), "play.turn"),
        round_end=assembler.effects(play.round_end, END, Holder("round_end"), "play.round_end"),
        rounds=play.rounds or 0,
        collision=play.collision,
        out_at_zero=play.at_zero == AtZero.OUT,
        has_passing=any(space.on_pass != END for space in spaces),
        has_waiting=any(instruction.op == Op.WAIT for instruction in assembler.code),
        has_paths=bool(game.board.paths),
        has_retiring=game.has_retiring,
        retires_at_finish=play.at_finish == AtFinish.RETIRE,
        size=len(spaces),
        lots=len(spaces) if OWNED in names else 0,
        owned=len(names) - 1,
        marks=len(game.markers),
        markers=[marker.starts for marker in game.markers.values()],
        cards=sum(len(deck.cards) for deck in game.decks.values() if _runs_down(deck)),
        dice=max((die.dice for die in game.dice.values()), default=0),
        kinds=len(things),
        things=things,
        ranks=len(ranking),
        ranking=ranking,
        decisive=names.index(decisive_of(game)),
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
        # No table of distances starts at 0, which stands for none.
        self.numbers: list[int] = [0]
        self._tables: dict[tuple[int, ...], range] = {}
        self._markers = {id: at for at, id in enumerate(game.markers)}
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
        for number, exits in board.paths.items():
            if exits[1:]:
                holder = Holder("junction", str(number))
                rule = Rule(holder, e.Choice(tuple((e.GoTo(exit),) for exit in exits)), holder.path)
                ask = _over(Instruction(Op.WALK, END, asks=Ask.EXIT), self._numbers(exits))
                spaces[number].junction = self._emit(ask, rule)
        for number in reversed(board.positions):
            if board.exits(number) == (number + 1,) and number + 1 != board.finish:
                ahead = spaces[number + 1]
                spaces[number].to_next += 0 if ahead.on_pass or ahead.junction else ahead.to_next
        self._measure(spaces)
        return spaces

    def _measure(self, spaces: list[Space]) -> None:
        """Note how near each space is to the finish, and for good players, to a marker."""
        game, board = self._game, self._game.board
        to_finish = board.distances_to([board.finish]) if board.paths and board.finish else None
        furthest = max(to_finish.values()) if to_finish else 0
        for number, space in enumerate(spaces):
            space.lead = furthest - to_finish.get(number, furthest + 1) if to_finish else number
        spots = {marker.starts for marker in game.markers.values()}
        spots.update(*(game.spots_of(id) for id in game.markers))
        for number in sorted(spots) if len(spots) * len(spaces) <= _MOST_FOR_MARKERS else ():
            steps = board.distances_to([number])
            spaces[number].distances = self._numbers(
                steps.get(n, -1) for n in range(len(spaces))
            ).start

    def _advance(self, then: int, places: range, count: int) -> Instruction:
        board, key = self._game.board, tuple(self.numbers[places.start : places.stop])
        if board.paths and key not in self._tables:
            steps, spaces = board.distances_to(key), range(board.positions.stop)
            onward = ([steps[n] + 1 for n in board.exits(space) if n in steps] for space in spaces)
            tables = [steps.get(n, -1) for n in spaces] + [min(each, default=0) for each in onward]
            self._tables[key] = self._numbers(tables)
        return _over(Instruction(Op.ADVANCE, then, count), self._tables.get(key, places))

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
                return self._advance(then, self._numbers([space]), 1)
            case e.AdvanceToTag(e.Tagged(tag, count)):
                return self._advance(then, self._tags.get(tag, range(0)), count)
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
            case e.Per(each, factor):
                order = self._instruction(rule._replace(effect=each), then)
                order.times, order.per = self._factor(factor)
                return order
            case e.Claim() | e.Free() | e.Win() | e.Retire():
                return Instruction(Op[effect.type.upper()], then)
            case e.Upgrade(levels):
                return Instruction(Op.UPGRADE, then, levels)
            case e.Relocate(id):
                spots = self._tags.get(self._game.markers[id].among or "", range(0))
                return _over(
                    Instruction(Op.RELOCATE, then, of=self._markers[id], asks=Ask.SPOT), spots
                )
            case e.Compete(id):
                for number, prize in reversed(list(enumerate(self._game.contests[id].prizes))):
                    order = self._instruction(rule._replace(effect=prize), then)
                    order.asks, order.who, order.number = Ask.PLACE, Who.CHOSEN, number
                    order.count, then = self._players, self._emit(order, rule) if number else then
                return order
        assert_never(effect)

    def _factor(self, factor: e.Factor) -> tuple[Times, int]:
        if factor.of in ("counter", "owned"):
            return Times.HELD, self._things[factor.id or OWNED]
        return Times[factor.of.upper()], 0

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
            case c.Owner(who):
                return test(Test.OWNER, ("nobody", "player", "other").index(who))
            case c.Level(level):
                return test(Test.LEVEL, level)
            case c.Owned(count):
                return test(Test.HAS, count, self._things[OWNED])
            case c.MarkerHere(id):
                return test(Test.MARKER, of=self._markers[id])
        assert_never(condition)

    def _roll(self, op: Op, then: int, die: str) -> Instruction:
        roll = Instruction(op, then, self._game.dice[die].dice, asks=Ask.FACE)
        return _over(roll, self._dice[die], is_even=True)

    def _transfer(self, effect: e.Effect, then: int, of: int, n: int) -> Instruction:
        giver, receiver = sides_of(effect)
        order = Instruction(
            Op.TRANSFER, then, n, of, is_percent=isinstance(effect, e.PercentTransfer)
        )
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
        costs = [Entry(n, self._things[of]) for of, n in e.costs(option, self._players).items()]
        for cost in option:
            if isinstance(cost, e.Per):
                for of, n in e.costs((cost.each,), self._players).items():
                    costs.append(Entry(n, self._things[of], *self._factor(cost.per)))
        listed = self._add(sorted(costs, key=lambda cost: cost.of))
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
