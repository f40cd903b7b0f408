"""Lays a game out as a program."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, assert_never

from rulesc.engine.geometry import NO_FINISH, Overshoot
from rulesc.engine.program import (
    END,
    Ask,
    Collision,
    Entry,
    Instruction,
    Op,
    Program,
)
from rulesc.model.effects import (
    Choice,
    Count,
    Draw,
    Effect,
    Effects,
    GoTo,
    Move,
    MoveBy,
    Roll,
    Transfer,
    cost,
)
from rulesc.model.game import Deck, Game, Tile


class Holder(NamedTuple):
    """The turn, a tile, a tile written in place on a space, or a card."""

    kind: Literal["turn", "tile", "space", "card"]
    id: str = ""
    """A space's is its number."""
    deck: str = ""


class Origin(NamedTuple):
    holder: Holder
    effect: Effect


class Assembled(NamedTuple):
    program: Program
    origins: list[Origin]
    """Where each instruction comes from, for those who explain a match."""


def assemble(game: Game, players: int) -> Assembled:
    assembler, board, play = _Assembler(game, players), game.board, game.play
    program = Program(
        players=players,
        size=board.size,
        start=board.start,
        finish=NO_FINISH if board.finish is None else board.finish,
        starting_coins=game.coins.starting if game.coins else 0,
        start_bonus=game.coins.start_bonus.pays[players] if game.coins else 0,
        turn=assembler.effects(play.turn, END, Holder("turn")),
        rounds=play.rounds or 0,
        chain=play.chain,
        collision=Collision[play.collision.upper()],
        overshoot=Overshoot[play.overshoot.upper()],
        out_at_zero=play.at_zero == "out",
        spaces=[assembler.space(number) for number in range(board.positions.stop)],
        code=assembler.code,
        entries=assembler.entries,
    )
    return Assembled(program, assembler.origins)


class _Assembler:
    def __init__(self, game: Game, players: int) -> None:
        self._game = game
        self._players = players
        self.code = [Instruction(Op.MOVE, END)]
        self.origins = [Origin(Holder("turn"), Move(0))]
        self.entries: list[Entry] = []
        self._tiles: dict[Holder, int] = {}
        self._dice = {id: self._add(map(Entry, faces)) for id, faces in game.dice.items()}
        # Every deck has its place before any card is laid out, because a card may draw.
        self._decks = {
            id: self._add(Entry(weight=card.copies) for card in deck.cards)
            for id, deck in game.decks.items()
        }
        self._even = {id for id, d in game.decks.items() if len({c.copies for c in d.cards}) == 1}
        for deck in game.decks.values():
            self._cards(deck)

    def space(self, number: int) -> int:
        space = self._game.spaces.get(number)
        if space is None or space.tile is None:
            return END
        id = space.tile.id
        return self._tile(space.tile, Holder("tile", id) if id else Holder("space", str(number)))

    def effects(self, effects: Effects, then: int, holder: Holder) -> int:
        """Return the first instruction of a list whose last one leads to `then`."""
        for effect in reversed(effects):
            origin = Origin(holder, effect)
            then = self._emit(self._instruction(origin, then), origin)
        return then

    def _tile(self, tile: Tile, holder: Holder) -> int:
        if holder not in self._tiles:
            self._tiles[holder] = self.effects(tile.effects, END, holder)
        return self._tiles[holder]

    def _cards(self, deck: Deck) -> None:
        for at, card in zip(self._decks[deck.id], deck.cards, strict=True):
            self.entries[at].effects = self._tile(card, Holder("card", str(card.id), deck.id))

    def _instruction(self, origin: Origin, then: int) -> Instruction:
        holder, effect = origin
        match effect:
            case Transfer(type, amount):
                return Instruction(Op[type.upper()], then, amount.pays[self._players])
            case Count(type, count):
                return Instruction(Op[type.upper()], then, count)
            case Move(spaces):
                return Instruction(Op.MOVE, then, spaces)
            case MoveBy(die):
                return _question(Op.MOVE_BY, then, Ask.FACE, self._dice[die], is_even=True)
            case GoTo(space):
                return Instruction(Op.GO_TO, then, space)
            case Draw(deck):
                return _question(Op.DRAW, then, Ask.CARD, self._decks[deck], deck in self._even)
            case Choice(options):
                ways = [
                    Entry(cost(option, self._players), effects=self.effects(option, then, holder))
                    for option in options
                ]
                return _question(Op.CHOICE, then, Ask.OPTION, self._add(ways), is_even=False)
            case Roll(die, needs, success, failure):
                hit, miss = (self.effects(branch, then, holder) for branch in (success, failure))
                totals = self._add(map(Entry, needs))
                test = Instruction(
                    Op.IF_ROLLED, hit, 0, miss, first=totals.start, count=len(totals)
                )
                then = self._emit(test, origin)
                return _question(Op.ROLL, then, Ask.FACE, self._dice[die], is_even=True)
        assert_never(effect)

    def _emit(self, instruction: Instruction, origin: Origin) -> int:
        self.code.append(instruction)
        self.origins.append(origin)
        return len(self.code) - 1

    def _add(self, entries: Iterable[Entry]) -> range:
        first = len(self.entries)
        self.entries += entries
        return range(first, len(self.entries))


def _question(op: Op, then: int, asks: Ask, answers: range, is_even: bool) -> Instruction:
    return Instruction(
        op, then, asks=asks, first=answers.start, count=len(answers), is_even=is_even
    )
