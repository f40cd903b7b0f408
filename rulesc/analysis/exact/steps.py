"""A turn on a track, one effect at a time, with the chance of each thing that can happen.

Coins are ignored, so every option of a choice is open.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, assert_never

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
)
from rulesc.model.game import Game

Pieces = tuple[int, ...]
"""Where each piece stands: the mover's first, and then the others' in order of play."""

Todo = tuple[int, ...]
"""A stack of instructions, the next one last."""


class Moment(NamedTuple):
    """A point within a turn. With nothing to do, the turn is over."""

    pieces: Pieces
    skips: int
    again: int
    todo: Todo


WON = Moment((), 0, 0, ())

Step = tuple[float, Moment, int | None]
"""A chance, the next moment, and the space arrived on, if any."""


class _Instruction(NamedTuple):
    effect: Effect
    then: Todo
    by_turn: bool
    branches: list[tuple[float, Todo]]


class Steps:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._code: list[_Instruction] = []
        self._dice = {
            id: [(times / len(faces), face) for face, times in Counter(faces).items()]
            for id, faces in game.dice.items()
        }
        self._decks: dict[str, list[tuple[float, Todo]]] = {id: [] for id in game.decks}
        for id, deck in game.decks.items():
            total = sum(card.copies for card in deck.cards)
            self._decks[id] += [(c.copies / total, self._compile(c.effects)) for c in deck.cards]
        self._spaces = {number: self._compile(game.effects_at(number)) for number in game.spaces}
        self.turn = self._compile(game.play.turn, by_turn=True)

    def _compile(self, effects: Effects, by_turn: bool = False) -> Todo:
        """Each instruction names the next, so a jump at the end of a list leaves nothing behind."""
        then: Todo = ()
        for effect in reversed(effects):
            self._code.append(_Instruction(effect, then, by_turn, self._branches(effect, by_turn)))
            then = (len(self._code) - 1,)
        return then

    def _branches(self, effect: Effect, by_turn: bool) -> list[tuple[float, Todo]]:
        match effect:
            case Draw(deck):
                return self._decks[deck]
            case Choice(options):
                # With coins, a player may be unable to pay for any option.
                if all(any(e.type == "spend" for e in option) for option in options):
                    options += ((),)
                return [(1 / len(options), self._compile(option, by_turn)) for option in options]
            case Roll(die, needs, then, otherwise):
                faces = self._game.dice[die]
                hits = sum(face in needs for face in faces)
                ways = ((hits, then), (len(faces) - hits, otherwise))
                return [(n / len(faces), self._compile(way, by_turn)) for n, way in ways if n]
        return []

    def after(self, moment: Moment) -> Iterator[Step]:
        pieces, skips, again, todo = moment
        effect, then, by_turn, branches = self._code[todo[-1]]
        todo = todo[:-1] + then
        match effect:
            case Move() | MoveBy():
                faces = (
                    self._dice[effect.die] if isinstance(effect, MoveBy) else [(1, effect.spaces)]
                )
                for chance, face in faces:
                    to = self._game.board.destination(pieces[0], face, self._game.play.overshoot)
                    yield chance, self._arrive(to, pieces, skips, again, todo, by_turn), to
            case GoTo(space):
                yield 1, self._arrive(space, pieces, skips, again, todo, by_turn), space
            case Draw() | Choice() | Roll():
                for chance, branch in branches:
                    yield chance, self._settle(pieces, skips, again, todo + branch), None
            case Count(name, count):
                skips += count * (name == "skip_turns")
                again += count * (name == "go_again")
                yield 1, self._settle(pieces, skips, again, todo), None
            case Transfer():
                yield 1, self._settle(pieces, skips, again, todo), None
            case _:
                assert_never(effect)

    def _arrive(
        self, to: int | None, pieces: Pieces, skips: int, again: int, todo: Todo, by_turn: bool
    ) -> Moment:
        if to is None:
            return self._settle(pieces, skips, again, todo)
        if to == self._game.board.finish:
            return WON
        play, others = self._game.play, pieces[1:]
        if to and to in others and play.collision != "share":
            others = tuple(0 if piece == to else piece for piece in others)
            if play.collision == "both_to_start":
                return Moment((0, *others), skips, 0, ())
        if by_turn or play.chain:
            todo += self._spaces.get(to, ())
        return self._settle((to, *others), skips, again, todo)

    def _settle(self, pieces: Pieces, skips: int, again: int, todo: Todo) -> Moment:
        if again and not todo:
            return Moment(pieces, skips, again - 1, self.turn)
        return Moment(pieces, skips, again, todo)
