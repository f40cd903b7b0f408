"""Sentences for a list of effects, with paid amounts."""

from dataclasses import dataclass, replace
from itertools import groupby
from typing import assert_never

from rulesc.model.effects import (
    Choice,
    Count,
    Draw,
    Effect,
    Effects,
    GoTo,
    Move,
    MoveBy,
    Pay,
    Roll,
)
from rulesc.model.game import Game
from rulesc.text import sentence_case
from rulesc.words import english as en
from rulesc.words.english import say


@dataclass(frozen=True)
class Speaker:
    """Words effects for one number of players. Cards and options are terser than tiles."""

    game: Game
    players: int
    on_card: bool = False
    in_option: bool = False

    def sentences(self, effects: Effects, opening: str = "{clause}") -> str:
        """Return whole sentences. `opening` wraps the first clause."""
        clauses: list[str] = []
        for branching, group in groupby(_as_they_happen(effects), _branches):
            run = tuple(group)
            parts = [self._top(e) for e in run] if branching else [[self._statement(run)]]
            for first, *rest in parts:
                clauses += [(en.THEN if clauses else opening).format(clause=first), *rest]
        return " ".join(f"{sentence_case(c)}." for c in clauses or [en.NOTHING_HAPPENS])

    def roll(self, die: str) -> str:
        # A die that the game's own phrase names is not rolled: one spins "the wheel".
        if self.game.take_turn.endswith(" " + die.replace("-", " ")):
            return self.game.take_turn
        return en.ROLL.format(die=en.die_name(die, len(self.game.dice) == 1))

    def _top(self, effect: Effect) -> list[str]:
        """Return a roll or a choice as clauses that each make a sentence."""
        if isinstance(effect, Roll):
            return [self.roll(effect.die), *self._outcomes(effect, ends_sentence=True)]
        assert isinstance(effect, Choice)
        options = self._options(effect)
        if len(options) == 1:
            return options
        if any("," in option or "(" in option for option in options):
            return [en.CHOOSE.format(options=en.OR_LONG.join(options))]
        return [en.OR.join(options)]

    def _statement(self, effects: Effects) -> str:
        match effects:
            case (Pay("everyone_gains", amount),):
                return say(en.EVERYONE_GAINS, amount.pays[self.players])
        return self._sequence(effects)

    def _sequence(self, effects: Effects, ends_sentence: bool = False) -> str:
        if not effects:
            return en.DO_NOTHING
        effects = _as_they_happen(effects)
        clauses = [self._clause(effect) for effect in effects[:-1]]
        clauses.append(self._clause(effects[-1], ends_sentence))
        if not any(isinstance(effect, MoveBy | Choice | Roll) for effect in effects):
            return en.all_of(clauses)
        later = [en.THEN.format(clause=clause) for clause in clauses[1:]]
        return ", ".join([clauses[0], *later])

    def _clause(self, effect: Effect, ends_sentence: bool = False) -> str:
        match effect:
            case Pay(kind, amount):
                gain = en.TAKE if self.in_option else en.GAIN
                forms = {"gain": gain, "lose": en.LOSE, "spend": en.SPEND}
                return say(forms.get(kind, en.LET_EVERYONE_GAIN), amount.pays[self.players])
            case Count(name, count):
                forms = {"shield": en.SHIELD, "go_again": en.GO_AGAIN, "skip_turns": en.SKIP}
                return say(forms[name], count, take_turn=self.game.take_turn)
            case Move(spaces):
                return self._move(spaces)
            case MoveBy(die):
                phrase = en.MOVE_BY_SIGNED if min(self.game.dice[die]) < 0 else en.MOVE_BY
                return phrase.format(roll=self.roll(die))
            case GoTo(space):
                return (en.GO_TO_START if space == self.game.board.start else en.GO_TO).format(
                    n=space
                )
            case Draw(deck):
                return self._draw(deck)
            case Choice():
                options = self._options(effect)
                if len(options) == 1:
                    return options[0]
                phrase = en.CHOOSE if ends_sentence else en.CHOOSE_NESTED
                return phrase.format(options=en.OR_LONG.join(options))
            case Roll(die):
                phrase = en.ROLL_LAST if ends_sentence else en.ROLL_NESTED
                outcomes = "; ".join(self._outcomes(effect))
                return phrase.format(roll=self.roll(die), outcomes=outcomes)
        assert_never(effect)

    def _move(self, spaces: int) -> str:
        if spaces == 0:
            return en.STAY
        if self.on_card or self.in_option:
            return say(en.FORWARD_SHORT if spaces > 0 else en.BACK_SHORT, abs(spaces))
        return say(en.FORWARD if spaces > 0 else en.BACK, abs(spaces))

    def _draw(self, id: str) -> str:
        deck = self.game.decks[id]
        alike = any(
            d is not deck and d.card_name == deck.card_name for d in self.game.decks.values()
        )
        return (en.DRAW_FROM if alike else en.DRAW).format(card=deck.card_name, deck=deck.name)

    def _options(self, choice: Choice) -> list[str]:
        speaker = replace(self, in_option=True)
        options = [speaker._option(option) for option in choice.options]
        if len(options) == 1 and any(effect.type == "spend" for effect in choice.options[0]):
            return [en.IF_YOU_CAN_PAY.format(option=options[0])]
        return options

    def _option(self, option: Effects) -> str:
        buys = len(option) > 1 and all(e.type not in ("spend", "lose") for e in option[1:])
        if buys and option[0].type == "spend" and not self.on_card:
            spend, rest = self._clause(option[0]), self._sequence(option[1:])
            return en.SPEND_TO.format(spend=spend, rest=rest)
        return self._sequence(option)

    def _outcomes(self, roll: Roll, ends_sentence: bool = False) -> list[str]:
        if not roll.then and not roll.otherwise:
            return [en.NOTHING_HAPPENS]
        faces = en.any_face(roll.needs)
        otherwise = self._sequence(roll.otherwise, ends_sentence)
        if not roll.then:
            return [en.UNLESS_IT_SHOWS.format(faces=faces, otherwise=otherwise)]
        then = en.IF_IT_SHOWS.format(faces=faces, then=self._sequence(roll.then, ends_sentence))
        return [then, en.OTHERWISE.format(otherwise=otherwise)] if roll.otherwise else [then]


def _as_they_happen(effects: Effects) -> Effects:
    """Going again waits until the other effects are done."""
    return tuple(sorted(effects, key=lambda effect: effect.type == "go_again"))


def _branches(effect: Effect) -> bool:
    return isinstance(effect, Choice | Roll)
