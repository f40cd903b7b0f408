"""Sentences for a list of effects, with paid amounts."""

from collections.abc import Sequence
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
    Roll,
    Transfer,
)
from rulesc.model.forms import form_of
from rulesc.model.game import Game
from rulesc.text import sentence_case
from rulesc.words import dice
from rulesc.words import english as en
from rulesc.words.english import say, say_amounts
from rulesc.words.order import as_they_happen

# A longer name would bury the rule that mentions it.
_LONGEST_NAME = 60


@dataclass(frozen=True)
class Speaker:
    """Words effects for some numbers of players. Cards and options are terser than tiles."""

    game: Game
    players: Sequence[int]
    on_card: bool = False
    in_option: bool = False
    more_follows: bool = False
    """Whether effects outside this branch still come before an extra go."""

    def sentences(
        self, effects: Effects, opening: str = "{clause}", closing: str = "{clause}"
    ) -> str:
        """Return whole sentences. `opening` wraps the first clause, and `closing` the last."""
        nothing = en.DO_NOTHING if effects else en.NOTHING_HAPPENS
        effects = as_they_happen(effects)
        clauses: list[str] = []
        for branching, group in groupby(enumerate(effects), lambda pair: _branches(pair[1])):
            if branching:
                parts = [self._at(effects, index)._top(effect) for index, effect in group]
            else:
                parts = [[self._statement(tuple(effect for _, effect in group))]]
            for first, *rest in parts:
                clauses += [(en.THEN if clauses else opening).format(clause=first), *rest]
        *clauses, last = clauses or [opening.format(clause=nothing)]
        clauses.append(closing.format(clause=last))
        return " ".join(en.SENTENCE.format(clause=sentence_case(c)) for c in clauses)

    def _at(self, effects: Effects, index: int) -> "Speaker":
        """Return the speaker for one of `effects`, which are in the order of play."""
        if _branches(effects[index]) and any(
            form_of(later).flow != "again" for later in effects[index + 1 : index + 2]
        ):
            return replace(self, more_follows=True)
        return self

    def _top(self, effect: Effect) -> list[str]:
        """Return a roll or a choice as clauses that each make a sentence."""
        if isinstance(effect, Roll):
            return [dice.roll(self.game, effect.die), *self._outcomes(effect, ends_sentence=True)]
        assert isinstance(effect, Choice)
        if all(map(self._is_short, effect.options)):
            options = self._options(effect)
            if len(options) > 1:
                return [en.OR.join(options)]
            if self._buys(effect.options[0]):
                return [en.IF_YOU_CAN_PAY.format(option=options[0])]
        return [self._choice(effect, ends_sentence=True)]

    def _statement(self, effects: Effects) -> str:
        match effects:
            case (Transfer("everyone_gains") as pay,):
                return self._paid(en.EVERYONE_GAINS, pay)
        return self._sequence(effects)

    def _sequence(self, effects: Effects, ends_sentence: bool = False) -> str:
        effects = as_they_happen(effects)
        clauses, index = [], 0
        for effect, group in groupby(effects):
            times = len(list(group))
            if isinstance(effect, Draw):
                clauses.append(self._draw(effect.deck, times))
            # Beside other clauses, it would be unclear how much "twice" covers.
            elif isinstance(effect, Transfer | Move) and 1 < times == len(effects):
                clauses.append(en.repeated(self._clause(effect), times))
            else:
                clauses += [
                    self._at(effects, at)._clause(effect, ends_sentence and at == len(effects) - 1)
                    for at in range(index, index + times)
                ]
            index += times
        if any(isinstance(effect, MoveBy | Choice | Roll) for effect in effects):
            return en.one_after_another(clauses)
        return en.all_of(clauses) if clauses else en.DO_NOTHING

    def _clause(self, effect: Effect, ends_sentence: bool = False) -> str:
        match effect:
            case Transfer():
                return self._paid(self._pay_phrase(effect), effect)
            case Count():
                return say(self._count_phrase(effect), effect.count, take_turn=self.game.take_turn)
            case Move(spaces):
                return self._move(spaces)
            case MoveBy(die):
                phrase = en.MOVE_BY_SIGNED if min(self.game.dice[die].faces) < 0 else en.MOVE_BY
                return phrase.format(roll=dice.roll(self.game, die))
            case GoTo(space):
                return self._go_to(space)
            case Draw(deck):
                return self._draw(deck, 1)
            case Choice():
                return self._choice(effect, ends_sentence)
            case Roll(die):
                phrase = en.ROLL_LAST if ends_sentence else en.ROLL_NESTED
                outcomes = en.OUTCOMES.join(self._outcomes(effect))
                return phrase.format(roll=dice.roll(self.game, die), outcomes=outcomes)
        assert_never(effect)

    def _paid(self, phrase: en.Forms, effect: Transfer) -> str:
        return say_amounts(phrase, [effect.amount.pays[n] for n in self.players])

    def _pay_phrase(self, effect: Transfer) -> en.Forms:
        match effect.type:
            case "gain":
                return en.TAKE if self.in_option else en.GAIN
            case "everyone_gains":
                return en.LET_EVERYONE_GAIN
            case "lose":
                return en.LOSE
            case "spend":
                return en.SPEND
        assert_never(effect.type)

    def _count_phrase(self, effect: Count) -> en.Forms:
        match effect.type:
            case "shield":
                return en.SHIELD
            case "skip_turns":
                return en.SKIP
            case "go_again":
                if self.game.take_turn_fits:
                    return en.GO_AGAIN_LATER if self.more_follows else en.GO_AGAIN
                return en.ANOTHER_GO_LATER if self.more_follows else en.ANOTHER_GO
        assert_never(effect.type)

    def _move(self, spaces: int) -> str:
        if spaces == 0:
            return en.STAY
        if self.on_card or self.in_option:
            return say(en.FORWARD_SHORT if spaces > 0 else en.BACK_SHORT, abs(spaces))
        return say(en.FORWARD if spaces > 0 else en.BACK, abs(spaces))

    def _go_to(self, space: int) -> str:
        if space == self.game.board.start:
            return en.GO_TO_START
        name = self.game.space_name(space)
        phrase = en.GO_TO_NAMED if name and len(name) <= _LONGEST_NAME else en.GO_TO
        return phrase.format(n=space, name=name)

    def _draw(self, id: str, times: int) -> str:
        deck, namesakes = self.game.decks[id], self.game.deck_namesakes
        cards = en.cards(deck.card_name, times)
        if namesakes[deck.card_name, None] == 1:
            return en.DRAW.format(cards=cards)
        phrase = en.DRAW_FROM if namesakes[deck.card_name, deck.name] == 1 else en.DRAW_FROM_ID
        return phrase.format(cards=cards, deck=deck.name, id=id)

    def _choice(self, choice: Choice, ends_sentence: bool) -> str:
        options = self._options(choice)
        if len(options) > 1:
            phrase = en.CHOOSE if ends_sentence else en.CHOOSE_NESTED
            return phrase.format(options=en.OR_LONG.join(options))
        if len(choice.options[0]) == 1:
            return en.IF_YOU_CAN_PAY.format(option=options[0])
        phrase = en.ALL_IF_YOU_CAN_PAY if ends_sentence else en.ALL_IF_YOU_CAN_PAY_NESTED
        return phrase.format(option=options[0])

    def _options(self, choice: Choice) -> list[str]:
        speaker = replace(self, in_option=True)
        return [speaker._option(option) for option in choice.options]

    def _option(self, option: Effects) -> str:
        if self._buys(option):
            spend, rest = self._clause(option[0]), self._sequence(option[1:])
            return en.SPEND_TO.format(spend=spend, rest=rest)
        return self._sequence(option)

    def _buys(self, option: Effects) -> bool:
        """Say whether an option is one cost, and then what that buys."""
        if self.on_card or len(option) < 2 or not form_of(option[0]).is_cost:
            return False
        return not any(form_of(effect).takes_coins for effect in option[1:])

    def _is_short(self, option: Effects) -> bool:
        """Say whether a bare "or" is enough to set an option off from the next."""
        match as_they_happen(option[1:] if self._buys(option) else option):
            case (MoveBy(die),):
                return min(self.game.dice[die].faces) >= 0
            case told:
                return len(told) <= 2 and not any(
                    isinstance(effect, MoveBy | Choice | Roll) for effect in told
                )

    def _outcomes(self, roll: Roll, ends_sentence: bool = False) -> list[str]:
        if not roll.then and not roll.otherwise:
            return [en.NOTHING_HAPPENS]
        faces, several = en.any_face(roll.needs), en.names_several_dice(roll.die)
        otherwise = self._sequence(roll.otherwise, ends_sentence)
        if not roll.then:
            return [en.UNLESS_IT_SHOWS[several].format(faces=faces, otherwise=otherwise)]
        then = self._sequence(roll.then, ends_sentence)
        then = en.IF_IT_SHOWS[several].format(faces=faces, then=then)
        return [then, en.OTHERWISE.format(otherwise=otherwise)] if roll.otherwise else [then]


def _branches(effect: Effect) -> bool:
    return form_of(effect).nests
