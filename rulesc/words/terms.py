"""What the rules' terms mean. Each is explained once, and only in a game that uses it."""

from collections.abc import Iterable, Iterator

from rulesc.model import effects as e
from rulesc.model.conditions import AtTag, Level, MarkerHere, Owner
from rulesc.model.forms import FORMS, form_of, sides_of
from rulesc.model.game import Counter, Deck, Game
from rulesc.model.language import Phrase
from rulesc.model.play import AtFinish, AtZero, Collision, Overshoot
from rulesc.words.grammar import all_of, say, sentences, whole
from rulesc.words.names import deck_name
from rulesc.words.phrases import board, variants
from rulesc.words.phrases import rules as ph

_EXPLAINED = {"advance_to", "counters", "for", "if:at", "move:again", "on_pass", "percent", "swap"}
_EXPLAINED |= {"wait", *(form.key for form in FORMS if form.party)}
_EXPLAINED |= {"paths", "per", "claim", "upgrade", "free", "if:owner", "if:level", "if:marker"}
_OF_LEVELS = {"upgrade", "if:level", "per:level"}
_OF_OWNERS = {"claim", "if:owner", "if:owned", "who:owner", "per:owned", "ranking:owned"}


def pot_sentence(game: Game) -> str | None:
    pot = game.coins.pot if game.coins else None
    return None if pot is None else say(game, ph.POT, pot)


def counter_sentence(game: Game, counter: Counter) -> str:
    _, noun, starting, most = counter
    said = [say(game, ph.COUNTER if starting else ph.NO_COUNTER_AT_FIRST, starting, noun)]
    if most is not None:
        said.append(say(game, ph.COUNTER_CAP, most, noun))
    return sentences(game.language, said)


@whole
def tag_sentence(game: Game, tag: str) -> str:
    numbers, name = game.tagged.get(tag), tag.replace("-", " ")
    if not numbers:
        return say(game, variants.NO_TAG, tag=name)
    return say(game, ph.TAGGED, len(numbers), numbers=all_of(game.language, numbers), tag=name)


def shuffle_sentence(game: Game, deck: Deck) -> str:
    phrase = ph.SHUFFLE[deck.shuffle] if deck.shuffle else variants.NO_SHUFFLE
    return say(game, phrase, deck=deck_name(game, deck))


def deck_chain_sentence(game: Game, deck: Deck) -> str:
    phrase = variants.NO_DECK_CHAIN if deck.chain is None else ph.DECK_CHAIN[deck.chain]
    return say(game, phrase, deck=deck_name(game, deck))


def paragraph(game: Game, phrases: Iterable[Phrase]) -> str:
    return sentences(game.language, (say(game, phrase) for phrase in phrases))


def retiring(game: Game) -> Iterator[list[Phrase]]:
    if game.has_retiring:
        left = [board.RETIRED_IS_LEFT] if game.play.at_zero == AtZero.OUT else []
        yield [board.RETIRING, *left, board.ALL_RETIRED]


def _speaks_of_here(effect: e.Effect) -> bool:
    if isinstance(effect, e.If):
        return any(isinstance(test, Owner | Level | MarkerHere) for test in effect.tests)
    if isinstance(effect, e.Per) and effect.per.of == "level":
        return True
    named = getattr(effect, "who", None), getattr(effect, "party", None)
    return isinstance(effect, e.Claim | e.Upgrade | e.Free) or "owner" in named


class Terms:
    """The explanations that one game needs, by topic."""

    def __init__(self, game: Game) -> None:
        self._game = game
        # Variants share their board, so most games must not walk it again for each of them.
        self._written = () if _EXPLAINED.isdisjoint(game.requires) else game.every_effect
        self._effects = [e.unmultiplied(effect) for effect in self._written]
        self._types = {effect.type for effect in self._effects}
        self._handovers = [x for x in self._effects if isinstance(x, e.Payment) and x.party]
        self._places = [x.place for x in self._effects if isinstance(x, e.AdvanceToTag)]
        self._has_passing = "on_pass" in game.requires and any(t.on_pass for t in game.holders())
        self._fors = [effect for effect in self._effects if isinstance(effect, e.For)]

    def groups(self) -> Iterator[list[Phrase]]:
        """Yield every paragraph that names nothing of the game's own."""
        of_the_board = (self.paths, self.owners, self.moves, self.waiting)
        for topic in (*of_the_board, self.other_players, self.payments, self.shields):
            yield from topic()
        yield from retiring(self._game)

    def holdings(self) -> Iterator[str]:
        yield from (counter_sentence(self._game, each) for each in self._game.counters.values())
        if pot := pot_sentence(self._game):
            yield pot

    def decks(self) -> Iterator[str]:
        game = self._game
        for deck in game.decks.values():
            if game.own_chain(deck) is not None:
                yield deck_chain_sentence(game, deck)
        has_usual_rule = "chain" in game.stated_play or game.play.turn
        if has_usual_rule and "chain:own" in game.requires and game.has_own_chains:
            yield say(self._game, ph.CHAIN_EXCEPTIONS)
        yield from (shuffle_sentence(game, deck) for deck in game.decks.values() if deck.shuffle)

    def sought_tags(self) -> set[str]:
        tests = [test for x in self._effects if isinstance(x, e.If) for test in x.tests]
        return {x.tag for x in self._places} | {t.tag for t in tests if isinstance(t, AtTag)}

    def tags(self) -> Iterator[str]:
        yield from (tag_sentence(self._game, tag) for tag in sorted(self.sought_tags()))

    def paths(self) -> Iterator[list[Phrase]]:
        game = self._game
        said = [board.BEGIN_ON_START, board.STEP_BY_STEP] if self._has_forks() else []
        numbers = [x.spaces for x in self._effects if isinstance(x, e.Move)]
        numbers += [face for die in game.dice.values() for face in die.faces]
        if game.board.paths and min(numbers, default=0) < 0:
            said.append(board.STEPPING_BACK)
        if said:
            yield said

    def _has_forks(self) -> bool:
        return any(exits[1:] for exits in self._game.board.paths.values())

    def owners(self) -> Iterator[list[Phrase]]:
        game, used = self._game, set(self._game.requires)
        needed = {
            board.NO_OWNERS_AT_FIRST: used & _OF_OWNERS,
            board.NO_LEVELS_AT_FIRST: used & _OF_LEVELS,
            board.CLAIMING: "claim" in used,
            board.LEVEL_STAYS: {"claim", "upgrade"} <= used,
            board.THE_OWNER: "who:owner" in used,
            board.OWNER_OUT: "claim" in used and game.play.at_zero == AtZero.OUT,
        }
        if said := [phrase for phrase, is_needed in needed.items() if is_needed]:
            yield said
        if any(map(_speaks_of_here, self._written)):
            passing = (x for tile in game.holders() for x in e.walk(tile.on_pass))
            is_passed = any(map(_speaks_of_here, passing))
            yield [board.HERE, board.HERE_IN_PASSING] if is_passed else [board.HERE]

    def moves(self) -> Iterator[list[Phrase]]:
        game, places = self._game, self._places
        said = []
        if self._has_passing:
            said.append(ph.PASSING)
        if self._landing_needs_telling():
            said.append(ph.LANDING_ON_START)
        if places or "advance_to" in self._types:
            said.append(board.ADVANCING if game.board.paths else ph.ADVANCING[game.board.shape])
        if game.board.shape == "track" and any(place.count > 1 for place in places):
            said.append(ph.TOO_FEW_AHEAD)
        if said:
            jumps = "go_to" in game.requires and any(x.type == "go_to" for x in game.every_effect)
            yield [*said, ph.JUMPING] if jumps else said
        if "move_again" in self._types:
            bounce = [ph.REPEATING_A_BOUNCE] if game.play.overshoot == Overshoot.BOUNCE else []
            yield [ph.REPEATING, *bounce]
        if "swap" in self._types:
            yield [ph.SWAPPING]
        if any(isinstance(x, e.Move | e.GoTo) for loop in self._fors for x in e.walk(loop.do)):
            said = [ph.MOVING_OTHERS]
            if game.board.shape == "track":
                wins = game.play.at_finish == AtFinish.WIN
                said.append(ph.FINISH_FOR_OTHERS if wins else ph.RETIRING_FOR_OTHERS)
            elif game.coins and game.coins.start_bonus.listed:
                said.append(ph.BONUS_FOR_OTHERS)
            yield [*said, board.FIRST_WAY] if self._has_forks() else said

    def _landing_needs_telling(self) -> bool:
        """Start's own entry tells it beside its effects, unless a text has taken their place."""
        game = self._game
        if not (game.board.shape == "ring" and game.coins and game.coins.start_bonus.listed):
            return False
        tile = game.spaces[1].tile
        if tile and (tile.text or tile.effects):
            return bool(tile.text)
        return bool(game.play.turn) or self._has_passing

    def waiting(self) -> Iterator[list[Phrase]]:
        if "wait" in self._types:
            play, said = self._game.play, [ph.WAITING]
            if play.collision != Collision.SHARE:
                said.append(ph.RESCUING)
            if play.rounds is None:
                said.append(ph.ALL_WAITING)
            yield said

    def other_players(self) -> Iterator[list[Phrase]]:
        named: set[e.Party | None] = {handover.party for handover in self._handovers}
        named |= {x.who for x in self._effects if isinstance(x, e.For | e.Swap)}
        said = [ph.IN_TURN] if named & {"others", "everyone"} else []
        said += [board.LEADER] if "leader" in named and self._game.board.paths else []
        said += [tie for who, tie in ph.TIES.items() if who in named]
        if said:
            yield said

    def payments(self) -> Iterator[list[Phrase]]:
        if any(not isinstance(x, e.PercentTransfer) for x in self._handovers):
            yield [ph.FALLING_SHORT]
        if "per:rolled" in self._game.requires:
            yield [board.NO_ROLL]
        if percents := [x for x in self._effects if isinstance(x, e.PercentTransfer)]:
            said = [ph.PERCENT_ROUNDING] if any(x.percent < 100 for x in percents) else []
            if any(sides_of(x) == ("player", "others") for x in percents):
                said.append(ph.PERCENT_ONCE)
            if said:
                yield said

    def shields(self) -> Iterator[list[Phrase]]:
        if "shield" not in self._types:
            return
        givers = {sides_of(x)[0] for x in self._handovers if not isinstance(x, e.CounterTransfer)}
        counted = [x for x in self._effects if isinstance(x, e.CounterTransfer)]
        said = []
        if givers - {"player", "pot", "bank"}:
            said.append(ph.SHIELD_AGAINST_TAKE)
        if "player" in givers:
            said.append(ph.SHIELD_AGAINST_PAY)
        if said and "spend" in self._types:
            said.append(ph.SHIELD_NOT_FOR_COSTS)
        if any(sides_of(x)[0] != "bank" and not form_of(x).is_cost for x in counted):
            said.append(ph.SHIELD_ONLY_FOR_COINS)
        if said:
            yield said
