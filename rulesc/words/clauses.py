"""One clause for each effect that does not branch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import assert_never

from rulesc.model import effects as e
from rulesc.model.game import Game
from rulesc.model.language import Phrase
from rulesc.words import dice
from rulesc.words.conditions import all_hold
from rulesc.words.grammar import chained, say
from rulesc.words.names import at_space, contest_name, deck_name, marker_in_a_clause
from rulesc.words.nouns import has_known_plural, noun_of, tag_noun, wheel_noun
from rulesc.words.order import as_they_happen
from rulesc.words.phrases import effects as ph
from rulesc.words.phrases import others


@dataclass(frozen=True)
class Voice:
    """Words effects for some numbers of players. Cards and options are terser than tiles."""

    game: Game
    players: Sequence[int]
    on_card: bool = False
    in_option: bool = False
    more_follows: bool = False
    """Whether effects outside this branch still come before an extra go."""
    at_round_end: bool = False
    """Then it is nobody's turn, and there is no "you"."""

    def plain(self, effect: e.Simple | e.For) -> str:
        game = self.game
        match effect:
            case e.Transfer():
                return self.paid(self._payment(effect), effect)
            case e.PercentTransfer():
                return say(game, self._payment(effect), percent=effect.percent)
            case e.CounterTransfer(_, counter):
                return say(game, self._payment(effect), counter.count, noun_of(game, counter.id))
            case e.Count(_, count):
                phrase = self._count_phrase(effect)
                return say(game, phrase, count, take_turn=game.take_turn)
            case e.Move(spaces):
                return self._move(spaces)
            case e.MoveBy(die):
                moving = ph.MOVE_BY_SIGNED if min(game.dice[die].faces) < 0 else ph.MOVE_BY
                return say(game, moving, roll=dice.roll(game, die))
            case e.MoveRolled():
                return say(game, ph.MOVE_ROLLED)
            case e.MoveAgain():
                return say(game, ph.MOVE_AGAIN)
            case e.GoTo(space):
                return at_space(game, space, ph.GO_TO_START, ph.GO_TO_NAMED, ph.GO_TO)
            case e.AdvanceTo(space):
                return at_space(
                    game, space, ph.ADVANCE_TO_START, ph.ADVANCE_TO_NAMED, ph.ADVANCE_TO
                )
            case e.AdvanceToTag(e.Tagged(tag, count)):
                return say(game, ph.ADVANCE_TO_TAG, count, tag=tag_noun(tag))
            case e.Swap(who):
                return say(game, ph.SWAP[who])
            case e.RollOnly(die):
                return dice.roll(game, die)
            case e.Draw(deck):
                return self.draw(deck, 1)
            case e.Spin(wheel):
                return say(game, ph.SPIN, wheel=wheel_noun(game, wheel))
            case e.Wait():
                return say(game, ph.WAIT)
            case e.AppEffect(id):
                return say(game, ph.APP_EFFECT, id=id.replace("-", " "))
            case e.Per(each, per):
                return self._multiplied(self.plain(each), per, ph.PER)
            case e.Claim():
                return say(game, ph.CLAIM)
            case e.Upgrade(levels):
                return say(game, ph.UPGRADE, levels)
            case e.Free():
                return say(game, ph.FREE)
            case e.Relocate(marker):
                return say(game, ph.RELOCATE, name=marker_in_a_clause(game, marker))
            case e.Compete(contest):
                return say(game, ph.COMPETE, name=contest_name(game, contest))
            case e.Win():
                return say(game, ph.WIN)
            case e.Retire():
                return say(game, ph.RETIRE)
            case e.For(who, do):
                phrase = others.FOR_ALL_AT_ROUND_END if self.at_round_end else others.FOR[who]
                return say(game, phrase, does=self._do(do))
        assert_never(effect)

    def paid(self, phrase: Phrase, effect: e.Transfer) -> str:
        amounts = [effect.amount.pays[n] for n in self.players]
        return say(self.game, phrase, amounts)

    def draw(self, id: str, times: int) -> str:
        game, deck = self.game, self.game.decks[id]
        if times > 1 and not has_known_plural(deck.card_name):
            return self.repeated(self.draw(id, 1), times)
        if game.deck_namesakes[deck.card_name, None] == 1:
            return say(game, ph.DRAW, times, card=deck.card_name)
        is_unique = game.deck_namesakes[deck.card_name, deck.name] == 1
        phrase = ph.DRAW_FROM if is_unique else ph.DRAW_FROM_ID
        return say(game, phrase, times, card=deck.card_name, deck=deck_name(game, deck), id=id)

    def repeated(self, clause: str, times: int) -> str:
        return say(self.game, ph.TWICE if times == 2 else ph.TIMES, times, clause=clause)

    def _multiplied(self, clause: str, per: e.Factor, phrases: Mapping[str, Phrase]) -> str:
        noun = noun_of(self.game, per.id) if per.id else None
        return say(self.game, phrases[per.of], None, noun, clause=clause)

    def _payment(self, effect: e.Payment) -> Phrase:
        phrase = ph.PAYMENTS[effect.type][effect.party]
        if isinstance(effect, e.PercentTransfer) and effect.percent == 100:
            return ph.OF_ALL.get(phrase, phrase)
        is_chosen_gain = self.in_option and effect.type == "gain"
        return ph.GAIN_IN_OPTION if is_chosen_gain else phrase

    def _count_phrase(self, effect: e.Count) -> Phrase:
        match effect.type:
            case "shield":
                return ph.SHIELD
            case "skip_turns":
                return ph.SKIP
            case "go_again":
                if self.game.take_turn_fits:
                    return ph.GO_AGAIN_LATER if self.more_follows else ph.GO_AGAIN
                return ph.ANOTHER_GO_LATER if self.more_follows else ph.ANOTHER_GO
        assert_never(effect.type)

    def _move(self, spaces: int) -> str:
        if spaces == 0:
            return say(self.game, ph.STAY)
        if self.on_card or self.in_option:
            return say(self.game, ph.FORWARD_SHORT if spaces > 0 else ph.BACK_SHORT, abs(spaces))
        return say(self.game, ph.FORWARD if spaces > 0 else ph.BACK, abs(spaces))

    def _do(self, do: e.Effects) -> str:
        """Word all that a `for` holds. A closing "if" must be the only thing that it can cover."""
        match do:
            case (e.If(tests, (only,), ()),) if not isinstance(only, e.If):
                holds = all_hold(self.game, tests, of_another=True)
                return say(self.game, others.DOES_IF, does=self._of_another(only), tests=holds)
        return self._all_of_another(do)

    def _all_of_another(self, do: e.Effects) -> str:
        language = self.game.language
        does = [self._of_another(inner) for inner in as_they_happen(do)]
        if any(isinstance(inner, e.Per | e.If) for inner in do):
            return chained(language, does, ph.AND_THEN)
        return chained(language, does or [language.say(others.DOES_NOTHING)], ph.COMMA, ph.AND)

    def _of_another(self, effect: e.Effect) -> str:
        """Word one effect of a `for`, in the third person."""
        game = self.game
        match effect:
            case e.Transfer("gain" | "lose" as verb):
                return self.paid(others.GAINS if verb == "gain" else others.LOSES, effect)
            case e.PercentTransfer("gain", percent):
                return say(game, others.GAINS_PERCENT, percent=percent)
            case e.PercentTransfer("lose", percent):
                losing = others.LOSES_ALL if percent == 100 else others.LOSES_PERCENT
                return say(game, losing, percent=percent)
            case e.CounterTransfer("gain" | "lose" as verb, e.Counted(id, count)):
                return say(
                    game, others.GAINS if verb == "gain" else others.LOSES, count, noun_of(game, id)
                )
            case e.Count("shield", count):
                return say(game, others.GAINS_SHIELD, count)
            case e.Count("skip_turns", count):
                return say(game, others.SKIPS, count)
            case e.Move(spaces):
                phrase = others.MOVES_FORWARD if spaces > 0 else others.MOVES_BACK
                return say(game, phrase, abs(spaces)) if spaces else say(game, others.STAYS)
            case e.GoTo(space):
                return at_space(
                    game, space, others.GOES_TO_START, others.GOES_TO_NAMED, others.GOES_TO
                )
            case e.Per(each, per):
                return self._multiplied(self._of_another(each), per, ph.PER | others.PER)
            case e.If(tests, then, otherwise):
                return say(
                    game,
                    others.CHECKS_BOTH if otherwise else others.CHECKS,
                    tests=all_hold(game, tests, of_another=True),
                    then=self._all_of_another(then),
                    otherwise=self._all_of_another(otherwise) if otherwise else "",
                )
        raise ValueError(f"a for cannot hold {effect.type}")
