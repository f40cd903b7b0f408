"""Adds finished English, for each number of players, to a bundle."""

import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping

from rulesc.model.game import Game, Json, Tile
from rulesc.model.written import players_of, tile_at
from rulesc.text import escape_markdown
from rulesc.words import english as en
from rulesc.words.effects import Speaker
from rulesc.words.explanations import balance_lines, turn_lines
from rulesc.words.lists import joined
from rulesc.words.placeholders import effect_values, fill, game_values
from rulesc.words.tiles import start_rule, tile_rule


def add_english(game: Game, rules: Json, parts: Collection[str]) -> None:
    """Word the game's bundle. Of its large parts, only `parts` still lack words."""
    bundle, writer = game.bundle, _Writer(game, rules)
    if "tiles" in parts:
        for id, tile in game.tiles.items():
            bundle["tiles"][id]["reads"] = writer.tile(tile, rules["tiles"][id])
    if "board" in parts:
        for space in bundle["board"]["spaces"]:
            writer.add_to_space(space)
    if "decks" in parts:
        for deck in bundle["decks"]:
            written = rules["decks"][deck["id"]]["cards"]
            for card, compiled in zip(game.decks[deck["id"]].cards, deck["cards"], strict=True):
                compiled["reads"] = writer.tile(card, written[card.id], on_card=True)
    if "wheels" in parts:
        for wheel in bundle.get("wheels", ()):
            written = rules["wheels"][wheel["id"]]["wedges"]
            for wedge, compiled in zip(
                game.wheels[wheel["id"]].wedges, wheel["wedges"], strict=True
            ):
                compiled["reads"] = writer.tile(wedge, written[wedge.id])
    bundle["explanations"] = {
        "balance": writer.lines(balance_lines),
        "turn": writer.lines(turn_lines),
    }
    if "sections" in bundle.get("page", {}):
        bundle["page"]["sections"] = [
            s | {"reads": filled(s["text"], rules, escape=escape_markdown)} if "text" in s else s
            for s in bundle["page"]["sections"]
        ]


def filled(
    text: str, rules: Json, escape: Callable[[str], str] = str, also_for: Json | None = None
) -> Json:
    """Return a designer's prose with its placeholders filled."""
    counts = {*players_of(rules), *players_of(also_for or rules)}
    return as_reads({n: fill(text, game_values(rules, n), escape) for n in sorted(counts)})


def as_reads(texts: Mapping[int, str]) -> Json:
    # Joining normalised pieces can give text that is not normalised.
    return {"en": {str(n): unicodedata.normalize("NFC", text.strip()) for n, text in texts.items()}}


class _Writer:
    def __init__(self, game: Game, rules: Json) -> None:
        self.game = game
        self.rules = rules
        self.values = {n: game_values(rules, n) for n in game.players}

    def tile(self, tile: Tile, written: Json, on_card: bool = False) -> Json:
        return self._rule(written, lambda n: tile_rule(Speaker(self.game, [n], on_card), tile))

    def add_to_space(self, space: Json) -> None:
        game, number = self.game, space["number"]
        tile, written = game.spaces[number].tile, tile_at(self.rules, number)
        if tile and tile.id is None:
            space["tile"]["reads"] = self.tile(tile, written)
        if number == game.board.start:
            space["reads"] = self._rule(written, lambda n: start_rule(game, n))
        elif number == game.board.finish:
            space["reads"] = self._rule(written, lambda _: en.FINISH)

    def lines(self, explain: Callable[[Game, int], Iterator[str]]) -> list[Json]:
        counts = self.game.players
        by_line: Iterable[tuple[str, ...]] = zip(
            *(explain(self.game, n) for n in counts), strict=True
        )
        return [as_reads(dict(zip(counts, line, strict=True))) for line in by_line]

    def _rule(self, written: Json, generate: Callable[[int], str]) -> Json:
        """Return the generated sentence or the designer's `text`, and then the `note`."""
        texts = {}
        for n in self.game.players:
            parts = [] if "text" in written else [generate(n)]
            if own := [written[key] for key in ("text", "note") if key in written]:
                found = effect_values(written, self.game.balance, n)
                values = self.values[n] | {name: options[0] for name, options in found.items()}
                parts += [fill(text, values).strip() for text in own]
            texts[n] = joined(parts)
        return as_reads(texts)
