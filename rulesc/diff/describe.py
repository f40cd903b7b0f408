"""Amounts and rules at every player count, in one line."""

from collections.abc import Mapping

from rulesc.model.change import CHILD
from rulesc.model.effects import Effect, Effects, Transfer, walk
from rulesc.model.forms import form_of
from rulesc.model.game import Game, Tile
from rulesc.model.language import ENGLISH
from rulesc.text import one_line
from rulesc.words.effects import Speaker
from rulesc.words.lists import joined
from rulesc.words.placeholders import DesignersText
from rulesc.words.tiles import tile_rule

_BY_PLAYERS = "Amounts are for {counts} players."
_NOW = "Now: {rule}"
_WAS = "Was: {rule}"


def as_lines(text: str) -> list[str]:
    """Return a rule as consequences, with the items of its lists beneath what leads to them."""
    first, *others = text.split("\n")
    lines = [first]
    for line in others:
        indent, dash, item = line.partition("- ")
        lines.append(CHILD + indent + item if dash and not indent.strip() else line)
    return lines


def now_and_was(now: str, was: str) -> list[str]:
    return [*as_lines(_NOW.format(rule=now)), *as_lines(_WAS.format(rule=was))]


def verb(effect: Effect) -> str:
    return form_of(effect).key.replace("_", " ")


def pays_differ(old: Mapping[int, int], new: Mapping[int, int]) -> bool:
    """Compare at the player counts that both versions have."""
    return any(new.get(players, pays) != pays for players, pays in old.items())


def paid(verb: str, old: Mapping[int, int], new: Mapping[int, int]) -> str:
    """Return "lose 18 / 18 / 17 (was 20 / 20 / 19) with 2 / 3 / 4 players"."""
    counts = [players for players in new if players in old]
    same_for_all = len({(old[players], new[players]) for players in counts}) == 1
    shown = counts[:1] if same_for_all else counts
    after, before = (" / ".join(ENGLISH.number(pays[n]) for n in shown) for pays in (new, old))
    text = f"{verb} {after} (was {before})"
    return text if same_for_all else f"{text} with {ENGLISH.count(counts)} players"


def rule(game: Game, tile: Tile, on_card: bool = False) -> str:
    """Return what the page says of a tile or card: the designer's words, where there are any."""
    said = [] if tile.text else [generated(game, tile, on_card)]
    said += [
        one_line(filled(game, text, tile.effects + tile.on_pass))
        for text in (tile.text, tile.note)
        if text
    ]
    return joined(game.language, said)


def generated(game: Game, tile: Tile, on_card: bool = False) -> str:
    """Return the generated sentences, with "20 / 20 / 19" where the amounts differ."""
    speaker = Speaker(game, game.players, on_card)
    said, effects = tile_rule(speaker, tile), walk(tile.effects + tile.on_pass)
    if not any(isinstance(e, Transfer) and len(set(e.amount.pays.values())) > 1 for e in effects):
        return said
    counts = ENGLISH.count(game.players)
    if said != speaker.sentences(tile.effects):
        return joined(game.language, [said, _BY_PLAYERS.format(counts=counts)])
    return speaker.sentences(tile.effects, closing=lambda c: f"{c} (with {counts} players)")


def filled(game: Game, text: str, effects: Effects = ()) -> str:
    """Return a designer's text, with "20 / 20 / 19" for a placeholder that varies."""
    own = DesignersText(game)
    said = own.filled("tile-text", text, game.players, effects)
    if any(len(set(each)) > 1 for each in own.values(text, game.players, effects).values()):
        return f"{said} (With {ENGLISH.count(game.players)} players.)"
    return said
