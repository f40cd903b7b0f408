"""What the rules' terms mean. Each is explained once, and only in a game that uses it."""

from collections.abc import Iterator

from rulesc.model import effects as e
from rulesc.model.conditions import AtTag
from rulesc.model.forms import form_of
from rulesc.model.game import Counter, Deck, Game
from rulesc.text import listing
from rulesc.words import english as en
from rulesc.words.english import about, say
from rulesc.words.names import noun_of

_Handover = e.Transfer | e.PercentTransfer | e.CounterTransfer
_EXPLAINED = frozenset(
    (
        "advance_to",
        "counters",
        "for",
        "if:at",
        "move:again",
        "on_pass",
        "pay",
        "percent",
        "swap",
        "take",
        "wait",
    )
)


def pot_sentence(game: Game) -> str | None:
    pot = game.coins.pot if game.coins else None
    return None if pot is None else say(en.POT, pot, noun_of(game))


def counter_sentence(counter: Counter) -> str:
    _, noun, starting, most = counter
    start = say(en.COUNTER, starting, noun) if starting else about(en.NO_COUNTER_AT_FIRST, noun)
    return start if most is None else f"{start} {say(en.COUNTER_CAP, most, noun)}"


def tag_sentence(game: Game, tag: str) -> str:
    numbers, name = game.tagged.get(tag), tag.replace("-", " ")
    if not numbers:
        return en.NO_TAG.format(tag=name)
    return say(en.TAGGED, len(numbers), numbers=listing(numbers), tag=name)


def shuffle_sentence(deck: Deck) -> str:
    return (en.SHUFFLE[deck.shuffle] if deck.shuffle else en.NO_SHUFFLE).format(deck=deck.name)


def deck_chain_sentence(deck: Deck) -> str:
    phrase = en.NO_DECK_CHAIN if deck.chain is None else en.DECK_CHAIN[deck.chain]
    return phrase.format(deck=deck.name)


class Terms:
    """The explanations that one game needs, by topic."""

    def __init__(self, game: Game) -> None:
        self._game = game
        # Variants share their board, so most games must not walk it again for each of them.
        self._effects = () if _EXPLAINED.isdisjoint(game.requires) else game.every_effect
        self._types = {effect.type for effect in self._effects}
        self._handovers = [x for x in self._effects if isinstance(x, _Handover) and x.party]
        self._fors = [effect for effect in self._effects if isinstance(effect, e.For)]

    def holdings(self) -> Iterator[str]:
        yield from map(counter_sentence, self._game.counters.values())
        if pot := pot_sentence(self._game):
            yield pot

    def decks(self) -> Iterator[str]:
        game = self._game
        for deck in game.decks.values():
            if deck.chain is not None:
                yield deck_chain_sentence(deck)
        if "chain:own" in game.requires and ("chain" in game.stated_play or game.play.turn):
            yield en.CHAIN_EXCEPTIONS
        yield from (shuffle_sentence(deck) for deck in game.decks.values() if deck.shuffle)

    def moves(self) -> Iterator[str]:
        game = self._game
        places = [x.place for x in self._effects if isinstance(x, e.AdvanceToTag)]
        tests = [test for x in self._effects if isinstance(x, e.If) for test in x.tests]
        tags = {place.tag for place in places} | {t.tag for t in tests if isinstance(t, AtTag)}
        yield from (tag_sentence(game, tag) for tag in sorted(tags))
        said = []
        if "on_pass" in game.requires:
            said.append(en.PASSING)
            if game.board.shape == "ring" and game.coins and game.coins.start_bonus.listed:
                said.append(en.LANDING_ON_START)
        if places or "advance_to" in self._types:
            said.append(en.ADVANCING[game.board.shape])
        if game.board.shape == "track" and any(place.count > 1 for place in places):
            said.append(en.TOO_FEW_AHEAD)
        if said:
            yield " ".join([*said, en.JUMPING] if "go_to" in self._types else said)
        if "move_again" in self._types:
            bounce = [en.REPEATING_A_BOUNCE] if game.play.overshoot == "bounce" else []
            yield " ".join([en.REPEATING, *bounce])
        if "swap" in self._types:
            yield en.SWAPPING
        if any(isinstance(x, e.Move | e.GoTo) for loop in self._fors for x in loop.do):
            said = [en.MOVING_OTHERS]
            if game.board.shape == "track":
                said.append(en.FINISH_FOR_OTHERS)
            elif game.coins and game.coins.start_bonus.listed:
                said.append(en.BONUS_FOR_OTHERS)
            yield " ".join(said)

    def waiting(self) -> Iterator[str]:
        if "wait" in self._types:
            play, said = self._game.play, [en.WAITING]
            if play.collision != "share":
                said.append(en.RESCUING)
            if play.rounds is None:
                said.append(en.ALL_WAITING)
            yield " ".join(said)

    def other_players(self) -> Iterator[str]:
        named: set[e.Party | None] = {handover.party for handover in self._handovers}
        named |= {x.who for x in self._effects if isinstance(x, e.For | e.Swap)}
        said = [en.IN_TURN] if named & {"others", "everyone"} else []
        said += [tie for who, tie in en.TIES.items() if who in named]
        if said:
            yield " ".join(said)

    def payments(self) -> Iterator[str]:
        coin = noun_of(self._game)
        if any(not isinstance(x, e.PercentTransfer) for x in self._handovers):
            yield en.FALLING_SHORT
        if percents := [x for x in self._effects if isinstance(x, e.PercentTransfer)]:
            said = (
                [about(en.PERCENT_ROUNDING, coin)] if any(x.percent < 100 for x in percents) else []
            )
            if any((x.verb, x.party) == ("pay", "others") for x in percents):
                said.append(en.PERCENT_ONCE)
            if said:
                yield " ".join(said)

    def shields(self) -> Iterator[str]:
        if "shield" not in self._types:
            return
        of_coins = [x for x in self._handovers if not isinstance(x, e.CounterTransfer)]
        said = []
        if any(form_of(x).key == "take" and x.party != "pot" for x in of_coins):
            said.append(en.SHIELD_AGAINST_TAKE)
        if any(form_of(x).key == "pay" for x in of_coins):
            said.append(en.SHIELD_AGAINST_PAY)
        if said and "spend" in self._types:
            said.append(en.SHIELD_NOT_FOR_COSTS)
        if self._types & {"lose_counter", "take_counter", "pay_counter"}:
            said.append(en.SHIELD_ONLY_FOR_COINS)
        if said:
            yield " ".join(about(phrase, noun_of(self._game)) for phrase in said)
