"""Amounts and rules at every player count, in one line."""

from collections.abc import Mapping
from typing import NamedTuple

from rulesc.diff.later import said
from rulesc.model.change import CHILD, Consequence, Later, Words
from rulesc.model.effects import Effect, Effects, Transfer, walk
from rulesc.model.forms import form_of
from rulesc.model.game import Game, Tile
from rulesc.model.language import Language, Phrase, TextKind
from rulesc.text import one_line
from rulesc.words.effects import Speaker
from rulesc.words.grammar import say
from rulesc.words.lists import joined
from rulesc.words.names import KINDS, Holder
from rulesc.words.phrases import changes as ph
from rulesc.words.phrases.variants import PIECE
from rulesc.words.placeholders import DesignersText
from rulesc.words.tiles import tile_rule


class Paid(NamedTuple):
    """An amount, old and new, at each number of players that both versions have."""

    verb: Phrase
    players: tuple[int, ...]
    old: tuple[int, ...]
    new: tuple[int, ...]

    def say(self, language: Language) -> str:
        """Return "lose 18 / 18 / 17 (was 20 / 20 / 19) with 2 / 3 / 4 players"."""
        if len(set(self.old)) == len(set(self.new)) == 1:
            return language.say(
                self.verb, old=language.count(self.old), new=language.count(self.new)
            )
        old, new = (" / ".join(map(language.number, pays)) for pays in (self.old, self.new))
        change = language.say(self.verb, old=old, new=new)
        return language.say(ph.PAID_WITH, self.players, change=change)


def paid(verb: Phrase, old: Mapping[int, int], new: Mapping[int, int]) -> Paid:
    players = tuple(n for n in new if n in old)
    return Paid(verb, players, tuple(old[n] for n in players), tuple(new[n] for n in players))


def verb(effect: Effect) -> Phrase:
    return ph.PAID[form_of(effect).key]


def pays_differ(old: Mapping[int, int], new: Mapping[int, int]) -> bool:
    """Compare at the player counts that both versions have."""
    return any(new.get(players, pays) != pays for players, pays in old.items())


def now_and_was(now: Words, was: Words) -> list[Consequence]:
    return [Later(_as_lines, said(ph.NOW, rule=now)), Later(_as_lines, said(ph.WAS, rule=was))]


def labelled_rule(label: Words | None, rule: Words) -> Consequence:
    return Later(_as_lines, said(PIECE, label=label, rule=rule))


def _as_lines(_: Language, text: str) -> list[str]:
    """Return a rule as consequences, with the items of its lists beneath what leads to them."""
    first, *others = text.split("\n")
    lines = [first]
    for line in others:
        indent, dash, item = line.partition("- ")
        lines.append(CHILD + indent + item if dash and not indent.strip() else line)
    return lines


def rule(game: Game, tile: Tile, holder: Holder = "tile") -> str:
    """Return what the page says of a tile or card: the designer's words, where there are any."""
    parts = [] if tile.text else [generated(game, tile, holder)]
    parts += [
        one_line(filled(game, KINDS[holder][key], text, tile.effects + tile.on_pass))
        for key, text in (("text", tile.text), ("note", tile.note))
        if text
    ]
    return joined(game.language, parts)


def generated(game: Game, tile: Tile, holder: Holder = "tile") -> str:
    """Return the generated sentences, with "20 / 20 / 19" where the amounts differ."""
    speaker = Speaker(game, game.players, holder == "card")
    text, effects = tile_rule(speaker, tile), walk(tile.effects + tile.on_pass)
    if not any(isinstance(e, Transfer) and len(set(e.amount.pays.values())) > 1 for e in effects):
        return text
    if text != speaker.sentences(tile.effects):
        return joined(game.language, [text, say(game, ph.AMOUNTS_FOR, game.players)])
    return speaker.sentences(
        tile.effects, closing=lambda clause: say(game, ph.CLAUSE_WITH, game.players, clause=clause)
    )


def filled(game: Game, kind: TextKind, text: str, effects: Effects = ()) -> str:
    """Return a designer's text, with "20 / 20 / 19" for a placeholder that varies."""
    own = DesignersText(game)
    whole = own.filled(kind, text, game.players, effects)
    if any(len(set(each)) > 1 for each in own.values(text, game.players, effects).values()):
        return say(game, ph.TEXT_WITH, game.players, text=whole)
    return whole
