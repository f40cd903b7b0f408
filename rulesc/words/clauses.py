"""One clause for each effect that does not branch."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import assert_never

from rulesc.model import effects as e
from rulesc.model.game import Game
from rulesc.words import dice
from rulesc.words import english as en
from rulesc.words import phrases as ph
from rulesc.words.english import Forms, about, say, say_amounts
from rulesc.words.names import at_space, noun_of, wheel_name
from rulesc.words.order import as_they_happen


@dataclass(frozen=True)
class Voice:
    """Words effects for some numbers of players. Cards and options are terser than tiles."""

    game: Game
    players: Sequence[int]
    on_card: bool = False
    in_option: bool = False
    more_follows: bool = False
    """Whether effects outside this branch still come before an extra go."""

    def plain(self, effect: e.Simple | e.For) -> str:
        game = self.game
        match effect:
            case e.Transfer():
                return self.paid(self._transfer_phrase(effect), effect)
            case e.PercentTransfer():
                return about(_percent_phrase(effect), noun_of(game), percent=effect.percent)
            case e.CounterTransfer(_, counter):
                return say(_counter_phrase(effect), counter.count, noun_of(game, counter.id))
            case e.Count(_, count):
                phrase = self._count_phrase(effect)
                return say(phrase, count, noun_of(game), take_turn=game.take_turn)
            case e.Move(spaces):
                return self._move(spaces)
            case e.MoveBy(die):
                moving = ph.MOVE_BY_SIGNED if min(game.dice[die].faces) < 0 else ph.MOVE_BY
                return moving.format(roll=dice.roll(game, die))
            case e.MoveRolled():
                return ph.MOVE_ROLLED
            case e.MoveAgain():
                return ph.MOVE_AGAIN
            case e.GoTo(space):
                return at_space(game, space, ph.GO_TO_START, ph.GO_TO_NAMED, ph.GO_TO)
            case e.AdvanceTo(space):
                return at_space(
                    game, space, ph.ADVANCE_TO_START, ph.ADVANCE_TO_NAMED, ph.ADVANCE_TO
                )
            case e.AdvanceToTag(e.Tagged(tag, count)):
                return say(
                    ph.ADVANCE_TO_TAG, count, tag=en.tag_name(tag), ordinal=en.ordinal(count)
                )
            case e.Swap(who):
                return ph.SWAP[who]
            case e.RollOnly(die):
                return dice.roll(game, die)
            case e.Draw(deck):
                return self.draw(deck, 1)
            case e.Spin(wheel):
                return ph.SPIN.format(wheel=wheel_name(game, wheel))
            case e.Wait():
                return ph.WAIT
            case e.AppEffect(id):
                return ph.APP_EFFECT.format(id=id)
            case e.For(who, do):
                does = [self._of_another(inner) for inner in as_they_happen(do)]
                return ph.FOR[who].format(does=en.all_of(does) if does else ph.DOES_NOTHING)
        assert_never(effect)

    def paid(self, phrase: Forms, effect: e.Transfer) -> str:
        amounts = [effect.amount.pays[n] for n in self.players]
        return say_amounts(phrase, amounts, noun_of(self.game))

    def draw(self, id: str, times: int) -> str:
        deck, namesakes = self.game.decks[id], self.game.deck_namesakes
        cards = en.cards(deck.card_name, times)
        if namesakes[deck.card_name, None] == 1:
            return ph.DRAW.format(cards=cards)
        phrase = ph.DRAW_FROM if namesakes[deck.card_name, deck.name] == 1 else ph.DRAW_FROM_ID
        return phrase.format(cards=cards, deck=deck.name, id=id)

    def _transfer_phrase(self, effect: e.Transfer) -> Forms:
        match effect.type:
            case "gain":
                return ph.TAKE if self.in_option else ph.GAIN
            case "everyone_gains":
                return ph.LET_EVERYONE_GAIN
            case "lose":
                return ph.LOSE
            case "spend":
                return ph.SPEND
            case "take":
                return ph.TAKE_FROM[_party(effect)]
            case "pay":
                return ph.PAY_TO[_party(effect)]
        assert_never(effect.type)

    def _count_phrase(self, effect: e.Count) -> Forms:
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
            return ph.STAY
        if self.on_card or self.in_option:
            return say(ph.FORWARD_SHORT if spaces > 0 else ph.BACK_SHORT, abs(spaces))
        return say(ph.FORWARD if spaces > 0 else ph.BACK, abs(spaces))

    def _of_another(self, effect: e.Effect) -> str:
        """Word one effect of a `for`, in the third person."""
        game, coin = self.game, noun_of(self.game)
        match effect:
            case e.Transfer("gain" | "lose" as verb):
                return self.paid(ph.GAINS if verb == "gain" else ph.LOSES, effect)
            case e.PercentTransfer("gain", percent):
                return about(ph.GAINS_PERCENT, coin, percent=percent)
            case e.PercentTransfer("lose", percent):
                losing = ph.LOSES_ALL if percent == 100 else ph.LOSES_PERCENT
                return about(losing, coin, percent=percent)
            case e.CounterTransfer("gain" | "lose" as verb, e.Counted(id, count)):
                return say(ph.GAINS if verb == "gain" else ph.LOSES, count, noun_of(game, id))
            case e.Count("shield", count):
                return say(ph.GAINS_SHIELD, count, coin)
            case e.Count("skip_turns", count):
                return say(ph.SKIPS, count)
            case e.Move(spaces):
                phrase = ph.MOVES_FORWARD if spaces > 0 else ph.MOVES_BACK
                return say(phrase, abs(spaces)) if spaces else ph.STAYS
            case e.GoTo(space):
                return at_space(game, space, ph.GOES_TO_START, ph.GOES_TO_NAMED, ph.GOES_TO)
        raise ValueError(f"a for cannot hold {effect.type}")


def _party(effect: e.Transfer | e.PercentTransfer | e.CounterTransfer) -> e.Party:
    assert effect.party is not None
    return effect.party


def _percent_phrase(effect: e.PercentTransfer) -> str:
    is_all = effect.percent == 100
    match effect.verb:
        case "gain":
            return ph.GAIN_PERCENT
        case "lose":
            return ph.LOSE_ALL if is_all else ph.LOSE_PERCENT
        case "take":
            party = _party(effect)
            return ph.TAKE_THE_POT if is_all and party == "pot" else ph.TAKE_PERCENT[party]
        case "pay":
            return ph.PAY_PERCENT[_party(effect)]
    assert_never(effect.verb)


def _counter_phrase(effect: e.CounterTransfer) -> Forms:
    match effect.verb:
        case "gain":
            return ph.GAIN
        case "lose":
            return ph.LOSE
        case "spend":
            return ph.SPEND
        case "take":
            return ph.TAKE_FROM[_party(effect)]
        case "pay":
            return ph.GIVE_TO[_party(effect)]
    assert_never(effect.verb)
