"""Sentences for a list of effects, on one line, with paid amounts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, takewhile
from typing import NamedTuple, TypeAlias, assert_never

from rulesc.model import effects as e
from rulesc.model.effects import Choice, Effect, Effects, For, If, MoveBy, Roll
from rulesc.model.forms import form_of, sides_of
from rulesc.model.game import Game
from rulesc.model.language import Phrase
from rulesc.words import dice
from rulesc.words.clauses import Voice
from rulesc.words.conditions import all_hold, has_negative, opposite
from rulesc.words.grammar import any_of, chained, sentences, whole
from rulesc.words.nouns import names_several_dice
from rulesc.words.order import as_they_happen
from rulesc.words.phrases import effects as ph

Branching: TypeAlias = Choice | Roll | If

# These hold an "and", a subject or a "for each", so "then" must set them off from their neighbours.
_Compound: TypeAlias = Branching | MoveBy | For | e.Per


class Branch(NamedTuple):
    """One way that a roll or an `if` can go: a phrase, its arguments, and what then happens."""

    phrase: Phrase
    values: dict[str, str]
    effects: Effects


class Speaker(Voice):
    """Joins clauses into sentences. However deep the effects nest, each reads only one way."""

    def sentences(self, effects: Effects, opening: Phrase | None = None) -> str:
        """Return whole sentences. `opening` wraps the first clause."""
        return self.whole(lambda speaker: speaker._sentences(effects, opening))

    def whole(self, word: Callable[["Speaker"], str]) -> str:
        """Return what `word` says, in one language throughout."""

        def worded(game: Game) -> str:
            return word(self if game is self.game else replace(self, game=game))

        return whole(worded)(self.game)

    def _sentences(self, effects: Effects, opening: Phrase | None) -> str:
        nothing = ph.DO_NOTHING if effects else ph.NOTHING_HAPPENS
        effects = as_they_happen(effects)
        clauses: list[str] = []
        link = opening
        for _, group in groupby(enumerate(effects), _sentence_of):
            indexes, run = zip(*group, strict=True)
            if isinstance(run[0], Branching):
                first, *rest = self.at(effects, indexes[0]).branches(run[0])
            else:
                first, rest = self.statement(run), []
            clauses += [self.opened(link, first), *rest]
            link = ph.IN_ANY_CASE if isinstance(run[0], Roll | If) else ph.THEN
        clauses = clauses or [self.opened(opening, self.say(nothing))]
        said = (
            self.say(ph.SENTENCE, clause=self.game.language.capitalised(clause))
            for clause in clauses
        )
        return sentences(self.game.language, said)

    def say(self, phrase: Phrase, **values: object) -> str:
        return self.game.language.say(phrase, **values)

    def opened(self, opening: Phrase | None, clause: str) -> str:
        return self.say(opening, clause=clause) if opening else clause

    def around(self, outcome: Branch, clause: str) -> str:
        return self.say(outcome.phrase, then=clause, **outcome.values)

    def _chained(self, items: Sequence[str], between: Phrase, last: Phrase | None = None) -> str:
        return chained(self.game.language, items, between, last)

    def at(self, effects: Effects, index: int) -> "Speaker":
        """Return the speaker for one of `effects`, which are in the order of play."""
        if isinstance(effects[index], Branching) and any(
            form_of(later).flow != "again" for later in effects[index + 1 : index + 2]
        ):
            return replace(self, more_follows=True)
        return self

    def branches(self, effect: Branching) -> list[str]:
        """Return a roll, an `if` or a choice as clauses that each make a sentence."""
        match effect:
            case Roll(die):
                return [dice.roll(self.game, die), *self._outcomes(effect, ends_sentence=True)]
            case If():
                return self._outcomes(effect, ends_sentence=True)
            case Choice(options):
                if all(map(self._is_short, options)) and not _offer(effect):
                    if len(options) > 1:
                        return [self._chained([*map(self.option, options)], ph.OR)]
                    if self._buys(options[0]):
                        return [self.say(ph.IF_YOU_CAN_PAY, option=self.option(options[0]))]
                return [self._choice(effect, ends_sentence=True)]
        assert_never(effect)

    def statement(self, effects: Effects) -> str:
        match effects:
            case (e.Transfer("everyone_gains") as pay,):
                return self.paid(ph.EVERYONE_GAINS, pay)
        return self.sequence(effects)

    def sequence(self, effects: Effects, ends_sentence: bool = False) -> str:
        effects = as_they_happen(effects)
        # A new run starts wherever the subject turns from another player back to you.
        runs: list[list[str]] = []
        index = 0
        for effect, group in groupby(effects):
            times = len(list(group))
            is_last = ends_sentence and index == len(effects) - 1
            if not runs or (
                isinstance(effects[index - 1], For) and _lacks_subject(effect, is_last)
            ):
                runs.append([])
            clauses = runs[-1]
            if isinstance(effect, e.Draw):
                clauses.append(self.draw(effect.deck, times))
            # Beside other clauses, it would be unclear how much "twice" covers.
            elif isinstance(effect, e.Transfer | e.Move) and 1 < times == len(effects):
                clauses.append(self.repeated(self._clause(effect), times))
            else:
                clauses += [
                    self.at(effects, at)._clause(effect, ends_sentence and at == len(effects) - 1)
                    for at in range(index, index + times)
                ]
            index += times
        if any(isinstance(effect, _Compound) for effect in effects):
            return self._chained([self._chained(run, ph.AND_THEN) for run in runs], ph.AND_THEN_YOU)
        return self._chained(runs[0], ph.COMMA, ph.AND) if runs else self.say(ph.DO_NOTHING)

    def option(self, option: Effects) -> str:
        speaker = replace(self, in_option=True)
        if not self._buys(option):
            return speaker.sequence(option)
        price, bought = _price_and_rest(option)
        is_about_others = isinstance(as_they_happen(bought)[0], For)
        phrase = ph.SPEND_SO_THAT if is_about_others else ph.SPEND_TO
        return self.say(phrase, spend=speaker.sequence(price), rest=speaker.sequence(bought))

    def outcomes(self, effect: Roll | If) -> Iterator[Branch]:
        """Yield the branches. An `else` that is one more `if` carries on the same series."""
        if isinstance(effect, Roll):
            when, unless, values = self._roll_phrases(effect)
        else:
            when, unless = ph.IF, ph.UNLESS
            values = {"tests": all_hold(self.game, effect.tests)}
        if isinstance(effect, If) and not effect.then and has_negative(effect.tests):
            if failing := opposite(self.game, effect.tests):
                yield Branch(when, {"tests": failing}, effect.otherwise)
                return
        elif not effect.then:
            yield Branch(unless, values, effect.otherwise)
            return
        yield Branch(when, values, effect.then)
        rest = effect.otherwise
        while len(rest) == 1 and isinstance(rest[0], If) and rest[0].then:
            tests = {"tests": all_hold(self.game, rest[0].tests)}
            yield Branch(ph.OTHERWISE_IF, tests, rest[0].then)
            rest = rest[0].otherwise
        if rest:
            yield Branch(ph.OTHERWISE, {}, rest)

    def _roll_phrases(self, roll: Roll) -> tuple[Phrase, Phrase, dict[str, str]]:
        language = self.game.language
        if self.game.dice[roll.die].dice > 1:
            totals = any_of(language, map(language.number, dict.fromkeys(roll.needs)))
            return ph.IF_THEY_TOTAL, ph.UNLESS_THEY_TOTAL, {"faces": totals}
        faces = {"faces": dice.any_face(language, roll.needs)}
        if names_several_dice(roll.die):
            return ph.IF_THEY_SHOW, ph.UNLESS_THEY_SHOW, faces
        return ph.IF_IT_SHOWS, ph.UNLESS_IT_SHOWS, faces

    def _outcomes(self, effect: Roll | If, ends_sentence: bool = False) -> list[str]:
        if not effect.then and not effect.otherwise:
            return [self.say(ph.NOTHING_HAPPENS)]
        return [
            self.around(o, self.sequence(o.effects, ends_sentence)) for o in self.outcomes(effect)
        ]

    def _clause(self, effect: Effect, ends_sentence: bool = False) -> str:
        match effect:
            case Choice():
                return self._choice(effect, ends_sentence)
            case Roll(die):
                phrase = ph.ROLL_LAST if ends_sentence else ph.ROLL_NESTED
                outcomes = self._chained(self._outcomes(effect), ph.OUTCOMES)
                return self.say(phrase, roll=dice.roll(self.game, die), outcomes=outcomes)
            case If(tests, then, otherwise):
                if otherwise and not then and (failing := opposite(self.game, tests)):
                    return self.say(ph.IF_NESTED, tests=failing, then=self.sequence(otherwise))
                phrase = ph.IF_ELSE_NESTED if then or has_negative(tests) else ph.UNLESS_NESTED
                return self.say(
                    phrase if otherwise else ph.IF_NESTED,
                    tests=all_hold(self.game, tests),
                    then=self.sequence(then),
                    otherwise=self.sequence(otherwise),
                )
        return self.plain(effect)

    def _choice(self, choice: Choice, ends_sentence: bool) -> str:
        if ends_sentence and (offer := _offer(choice)):
            return self.say(ph.YOU_MAY, option=replace(self, on_card=False).option(offer))
        options = [self.option(option) for option in choice.options]
        if len(options) > 1:
            phrase = ph.CHOOSE if ends_sentence else ph.CHOOSE_NESTED
            return self.say(phrase, options=self._chained(options, ph.OR_LONG))
        if len(choice.options[0]) == 1:
            return self.say(ph.IF_YOU_CAN_PAY, option=options[0])
        phrase = ph.ALL_IF_YOU_CAN_PAY if ends_sentence else ph.ALL_IF_YOU_CAN_PAY_NESTED
        return self.say(phrase, option=options[0])

    def _buys(self, option: Effects) -> bool:
        return not self.on_card and _is_purchase(option)

    def _is_short(self, option: Effects) -> bool:
        """Say whether a bare "or" is enough to set an option off from the next."""
        match as_they_happen(_price_and_rest(option)[1] if self._buys(option) else option):
            case (MoveBy(die),):
                return min(self.game.dice[die].faces) >= 0
            case told:
                return len(told) <= 2 and not any(isinstance(one, _Compound) for one in told)


def _sentence_of(numbered: tuple[int, Effect]) -> int | None:
    """Effects that branch have sentences of their own, and those between them share one."""
    index, effect = numbered
    return index if isinstance(effect, Branching) else None


def _lacks_subject(effect: Effect, ends_sentence: bool) -> bool:
    """Say whether a clause is a bare command. An offer starts with "you may"."""
    is_offer = ends_sentence and isinstance(effect, Choice) and _offer(effect)
    return not (is_offer or isinstance(effect, For))


def _price_and_rest(option: Effects) -> tuple[Effects, Effects]:
    price = tuple(takewhile(lambda effect: form_of(effect).is_cost, option))
    return price, option[len(price) :]


def _is_purchase(option: Effects) -> bool:
    """Say whether an option is its costs, and then what they buy."""
    price, bought = _price_and_rest(option)
    if not price or not as_they_happen(bought):
        return False
    payments = (each for each in bought if isinstance(each, e.Payment | e.Per))
    return not any(sides_of(each)[0] == "player" for each in payments)


def _offer(choice: Choice) -> Effects:
    """Return the option of a choice between one short thing and nothing, if it is that."""
    match choice.options:
        case (option, ()) | ((), option):
            if _is_purchase(option):
                told = as_they_happen(_price_and_rest(option)[1])
                if len(told) == 1 and not isinstance(told[0], Branching):
                    return option
            if as_they_happen(option) and not any(isinstance(one, _Compound) for one in option):
                return option
    return ()
