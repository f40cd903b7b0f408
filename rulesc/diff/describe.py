"""How a change to a rule is told: in a short form where that is the whole truth, or else whole."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rulesc.diff.deferred import of_game, said
from rulesc.diff.matching import Matching, Twins
from rulesc.model.change import CHILD, Consequence, Deferred, Words, lines_of
from rulesc.model.effects import (
    CounterTransfer,
    Effect,
    Effects,
    PercentTransfer,
    Transfer,
    unmultiplied,
    walk,
)
from rulesc.model.forms import form_of
from rulesc.model.game import Game, Noun, Tile
from rulesc.model.language import Language, Phrase, TextKind
from rulesc.text import one_line
from rulesc.words.clauses import Voice
from rulesc.words.effects import Speaker
from rulesc.words.grammar import say
from rulesc.words.lists import joined, laid_out
from rulesc.words.names import KINDS, Holder
from rulesc.words.nouns import noun_of
from rulesc.words.phrases import changes as ph
from rulesc.words.phrases.effects import AT_ROUND_END, PAYMENTS
from rulesc.words.phrases.rules import PERCENT
from rulesc.words.phrases.variants import PIECE
from rulesc.words.placeholders import DesignersText
from rulesc.words.tiles import tile_rule


class Paid(NamedTuple):
    """An amount, old and new, at each number of players that the new version has."""

    verb: str
    players: tuple[int, ...]
    old: tuple[int, ...]
    new: tuple[int, ...]
    unit: Noun | None

    def say(self, language: Language) -> str:
        """Return "lose 18 / 18 / 17 (was 20 / 20 / 19) with 2 / 3 / 4 players"."""
        is_flat = len(set(self.old)) == len(set(self.new)) == 1
        told = self.players[:1] if is_flat else _told(language, self.players)
        was, now = ([pays[self.players.index(n)] for n in told] for pays in (self.old, self.new))
        old, new = (" / ".join(map(language.number, pays)) for pays in (was, now))
        if self.unit:
            clause = language.say(PAYMENTS[self.verb][None], now, **self.unit._asdict())
            change = language.say(ph.WITH_OLD, new=clause, old=old)
        else:
            change = language.say(ph.PAID[self.verb], old=old, new=new)
        return change if is_flat else language.say(ph.PAID_WITH, told, change=change)


def unit_of(game: Game) -> Noun | None:
    """A bare number means coins, unless players hold counters too."""
    return noun_of(game) if game.counters else None


def _told(language: Language, players: Sequence[int]) -> Sequence[int]:
    """Return the numbers of players to give amounts for."""
    return [n for n in players if n == language.players] or players


def pays_differ(old: Mapping[int, int], new: Mapping[int, int]) -> bool:
    """At a new number of players, an amount is news unless it is what every number paid before."""
    return any(
        old[players] != pays if players in old else set(old.values()) != {pays}
        for players, pays in new.items()
    )


def amount_differs(old: Effect, new: Effect) -> bool:
    """Say whether two effects of one form hand over different amounts."""
    match unmultiplied(old), unmultiplied(new):
        case Transfer(_, before), Transfer(_, after):
            return pays_differ(before.pays, after.pays)
        case PercentTransfer(_, was), PercentTransfer(_, now):
            return was != now
        case CounterTransfer(_, held), CounterTransfer(_, holds):
            return held.count != holds.count
    return False


def stands_alone(twins: Twins, effect: Effect) -> bool:
    """Say whether an effect of the new rule has no condition, moment or rival to be told from."""
    effects, key = twins.new.effects, form_of(effect).key
    rivals = sum(form_of(other).key == key for other in walk(effects))
    return effect in effects and rivals == 1 and not twins.new.on_pass and not twins.has_namesake


def paid(game: Game, twins: Twins, old: Effect, new: Effect) -> Paid | None:
    """Return the short form of a new number of coins, if it may have one."""
    if not (isinstance(old, Transfer) and isinstance(new, Transfer) and _is_short(twins, new)):
        return None
    before, after = old.amount.pays, new.amount.pays
    if after.keys() <= before.keys():
        was = tuple(before[players] for players in after)
    elif len(set(before.values())) == len(set(after.values())) == 1:
        was = tuple(before.values())
    else:
        return None
    return Paid(new.type, tuple(after), was, tuple(after.values()), unit_of(game))


def short_form(game: Game, twins: Twins, old: Effect, new: Effect) -> Words | None:
    """Return "gain 15 (was 10)", or None if the whole rule must be told."""

    def in_full(effect: PercentTransfer | CounterTransfer, was: Words) -> Words:
        """The page's own clause, so that its noun needs no other translation."""
        clause = of_game(lambda game: Voice(game, game.players).plain(effect), game)
        return said(ph.WITH_OLD, new=clause, old=was)

    match old, new:
        case PercentTransfer(_, percent), PercentTransfer(verb) as share if _is_short(twins, new):
            was, now = (said(PERCENT, percent=each) for each in (percent, share.percent))
            if unit_of(game):
                return in_full(share, was)
            return said(ph.PAID[verb], old=was, new=now)
        case CounterTransfer(_, held), CounterTransfer() as effect if _is_short(twins, new):
            return in_full(effect, Deferred(Language.number, held.count))
    amount = paid(game, twins, old, new)
    return amount and Deferred(amount.say)


def _is_short(twins: Twins, effect: Effect) -> bool:
    return form_of(effect).key in ph.PAID and stands_alone(twins, effect)


def whole_rules(matching: Matching, twins: Twins) -> list[Consequence]:
    """Return the rule as it is now, and as it was."""
    if twins.is_round_end:
        return now_and_was(of_game(round_end, matching.new), of_game(round_end, matching.old))
    old, new = twins.with_chains
    return now_and_was(
        of_game(rule, matching.new, new, twins.holder),
        of_game(rule, matching.old, old, twins.holder),
    )


def labelled_rules(matching: Matching, twins: Twins) -> Consequence:
    """Return the same beneath the label, for a cause that touches several rules."""
    return nested(said(ph.EFFECTS, label=twins.label), whole_rules(matching, twins))


def nested(head: Words, beneath: list[Consequence]) -> Consequence:
    def lines(language: Language, first: str) -> list[str]:
        return [first, *(CHILD + line for each in beneath for line in lines_of(each, language))]

    return Deferred(lines, head)


def now_and_was(now: Words, was: Words) -> list[Consequence]:
    return [Deferred(_as_lines, ph.NOW, now), Deferred(_as_lines, ph.WAS, was)]


def labelled_rule(label: Words | None, rule: Words) -> Consequence:
    return Deferred(_as_lines, PIECE, rule, label=label)


def _as_lines(language: Language, lead: Phrase, text: str, **values: object) -> list[str]:
    """Return a rule as consequences, with all its later lines beneath the first."""
    lines = [re.sub(r"^( *)- ", rf"{CHILD}\1", line) for line in text.split("\n")]
    if all(line.startswith(CHILD) for line in lines[1:]):
        return [language.say(lead, rule=lines[0], **values), *lines[1:]]
    return [language.say(lead, rule="", **values), *(CHILD + line for line in lines)]


def rule(game: Game, tile: Tile, holder: Holder = "tile") -> str:
    """Return the rule from its effects, since a designer's text may have outlived them.

    The text is told only where the effects are not the whole rule.
    """
    effects, text = tile.effects + tile.on_pass, tile.text if tile.is_unplayed else None
    parts = [_generated(game, tile, holder)] if effects or not text else []
    parts += [
        one_line(filled(game, KINDS[holder][key], words, effects))
        for key, words in (("text", text), ("note", tile.note))
        if words
    ]
    return joined(game.language, parts)


def _generated(game: Game, tile: Tile, holder: Holder) -> str:
    text = tile_rule(Speaker(game, _told(game.language, game.players), holder == "card"), tile)
    return _with_players(game, text, tile.effects + tile.on_pass)


def round_end(game: Game) -> str:
    effects = game.play.round_end
    speaker = Speaker(game, _told(game.language, game.players), at_round_end=True)
    return _with_players(game, laid_out(speaker, effects, AT_ROUND_END), effects)


def _with_players(game: Game, text: str, effects: Effects) -> str:
    """Say what "20 / 20 / 19" stands for, where the amounts differ."""
    payments = map(unmultiplied, walk(effects))
    if any(isinstance(e, Transfer) and len(set(e.amount.pays.values())) > 1 for e in payments):
        told = _told(game.language, game.players)
        return joined(game.language, [text, say(game, ph.AMOUNTS_FOR, told)])
    return text


def filled(game: Game, kind: TextKind, text: str, effects: Effects = ()) -> str:
    """Return a designer's text, with "20 / 20 / 19" for a placeholder that varies."""
    own, told = DesignersText(game), _told(game.language, game.players)
    whole = own.filled(kind, text, told, effects)
    if any(len(set(each)) > 1 for each in own.values(text, game.players, effects).values()):
        return say(game, ph.TEXT_WITH, told, text=whole)
    return whole
