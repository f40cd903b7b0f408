"""Adds finished sentences, for each number of players, to a bundle. They need nothing else."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import fields

from rulesc.model.effects import Transfer, unmultiplied, walk
from rulesc.model.game import Game, Json, Tile
from rulesc.model.language import TextKind
from rulesc.text import escape_markdown
from rulesc.words.effects import Speaker
from rulesc.words.explanations import balance_lines, turn_lines
from rulesc.words.grammar import say
from rulesc.words.lists import joined
from rulesc.words.names import KINDS, Holder
from rulesc.words.phrases import rules as ph
from rulesc.words.placeholders import DesignersText
from rulesc.words.tiles import start_rule, tile_rule

PARTS = ("tiles", "board", "decks", "wheels")
"""The keys that hold spaces, cards and wedges, and so nearly all of a bundle."""


def add_sentences(game: Game, parts: Collection[str] = PARTS, like: Game | None = None) -> None:
    """Word the game's bundle in its language. Of its large parts, only `parts` lack words.

    `like` is a game in today's sentences. A rule that is the same there is not worded again.
    """
    bundle, writer = game.bundle, _RuleWriter(game, like)
    if "tiles" in parts:
        for id, tile in game.tiles.items():
            bundle["tiles"][id]["reads"] = writer.tile(tile, "tile")
    if "board" in parts:
        for space in bundle["board"]["spaces"]:
            writer.add_to_space(space)
    if "decks" in parts:
        for deck in bundle["decks"]:
            for card, compiled in zip(game.decks[deck["id"]].cards, deck["cards"], strict=True):
                compiled["reads"] = writer.tile(card, "card")
    if "wheels" in parts:
        for wheel in bundle.get("wheels", ()):
            wedges = game.wheels[wheel["id"]].wedges
            for wedge, compiled in zip(wedges, wheel["wedges"], strict=True):
                compiled["reads"] = writer.tile(wedge, "wedge")
    bundle["explanations"] = {
        "balance": writer.lines(balance_lines),
        "turn": writer.lines(turn_lines),
    }
    if "sections" in bundle.get("page", {}):
        sections = [
            s | {"reads": prose(game, "section-text", s["text"], game.players, escape_markdown)}
            if "text" in s
            else s
            for s in bundle["page"]["sections"]
        ]
        bundle["page"] = bundle["page"] | {"sections": sections}


def variant_text(game: Game, varied: Game, text: str) -> Json:
    """The main page shows a variant at player counts that the variant may not have."""
    return prose(varied, "variant-text", text, sorted({*game.players, *varied.players}))


def prose(
    game: Game, kind: TextKind, text: str, counts: Iterable[int], escape: Callable[[str], str] = str
) -> Json:
    filler = DesignersText(game)
    return as_reads(game, {n: filler.filled(kind, text, [n], escape=escape) for n in counts})


def as_reads(game: Game, texts: Mapping[int, str]) -> Json:
    by_count = {str(n): game.language.finished(text) for n, text in texts.items()}
    return {game.language.tag: by_count}


def _context(game: Game) -> dict[str, object]:
    """Return all that a tile's generated rule may depend on, besides the tile.

    A new field of `Game` counts until it is named here, so forgetting one only costs time.
    """
    idle = ("version", "notes", "balance", "tiles", "explanations", "page", "variants", "bundle")
    return {field.name: getattr(game, field.name) for field in fields(game)} | {
        **dict.fromkeys(idle),
        "spaces": {n: tile and (tile.name, tile.tags) for n, tile, _ in game.spaces.values()},
        "decks": [deck._replace(cards=()) for deck in game.decks.values()],
        "wheels": [wheel._replace(wedges=()) for wheel in game.wheels.values()],
    }


def _reusable(game: Game) -> dict[tuple[bool, str | None, str | None], Tile]:
    """A designer's text may quote any setting, and what `chain` says depends on the wedges."""
    cards = {id(card) for deck in game.decks.values() for card in deck.cards}
    return {
        (id(tile) in cards, tile.id, tile.name): tile
        for tile in game.holders()
        if tile.text is None and tile.note is None and tile.chain is None
    }


class _RuleWriter:
    def __init__(self, game: Game, like: Game | None) -> None:
        self._game = game
        self._own = DesignersText(game)
        self._known = _reusable(like) if like and _context(like) == _context(game) else {}

    def tile(self, tile: Tile, holder: Holder) -> Json:
        game, on_card = self._game, holder == "card"
        known = self._known.get((on_card, tile.id, tile.name))
        if known and known == tile._replace(reads=known.reads):
            return as_reads(game, known.reads)
        effects = map(unmultiplied, walk(tile.effects + tile.on_pass))
        amounts = [effect.amount for effect in effects if isinstance(effect, Transfer)]
        said: dict[tuple[int, ...], str] = {}

        def generate(players: int) -> str:
            # Most rules read the same for every number of players.
            paid = tuple(amount.pays[players] for amount in amounts)
            if paid not in said:
                said[paid] = tile_rule(Speaker(game, [players], on_card), tile)
            return said[paid]

        return self._rule(tile, holder, generate)

    def add_to_space(self, space: Json) -> None:
        game, number = self._game, space["number"]
        tile = game.spaces[number].tile
        if tile and tile.id is None:
            space["tile"]["reads"] = self.tile(tile, "tile")
        if number == game.board.start:
            space["reads"] = self._rule(tile, "tile", lambda n: start_rule(game, n))
        elif number == game.board.finish:
            space["reads"] = self._rule(
                tile, "tile", lambda _: say(game, ph.FINISH[game.play.at_finish])
            )

    def lines(self, explain: Callable[[Game, int], Iterator[str]]) -> list[Json]:
        game = self._game
        by_line: Iterable[tuple[str, ...]] = zip(
            *(explain(game, n) for n in game.players), strict=True
        )
        return [as_reads(game, dict(zip(game.players, line, strict=True))) for line in by_line]

    def _rule(self, tile: Tile | None, holder: Holder, generate: Callable[[int], str]) -> Json:
        """Return the generated sentence or the designer's `text`, and then the `note`."""
        texts = {}
        for n in self._game.players:
            parts = [generate(n)] if tile is None or tile.text is None else []
            if tile:
                parts += [
                    self._own.filled(KINDS[holder][key], text, [n], tile.effects + tile.on_pass)
                    for key, text in (("text", tile.text), ("note", tile.note))
                    if text
                ]
            texts[n] = joined(self._game.language, parts)
        return as_reads(self._game, texts)
