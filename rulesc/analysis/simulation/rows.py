"""Which row of the ledger counts what."""

from collections import defaultdict
from typing import NamedTuple

from rulesc.analysis.simulation.ledger import CHARTED_ROUNDS, STREAMS, Ledger, RoundSums
from rulesc.engine.assemble import Holder, Origin
from rulesc.engine.state import MOST_PLAYERS
from rulesc.model.effects import Transfer
from rulesc.model.game import Game
from rulesc.text import place_label


class Source(NamedTuple):
    """Something that gives or takes coins."""

    id: str
    """Its path in the rules."""
    label: str


def new_ledger(
    game: Game, origins: list[Origin], most_turns: int
) -> tuple[Ledger, dict[int, Source]]:
    """Return an empty ledger, and the source of each row that counts coins."""
    positions = game.board.positions.stop
    bonus = 2 * positions
    paying = dict.fromkeys(holder for holder, effect in origins if isinstance(effect, Transfer))
    gives = {holder: bonus + 1 + 2 * index for index, holder in enumerate(paying)}
    names = _Names(game)
    sources = {bonus: Source("coins.start_bonus", "Start bonus")}
    for holder, row in gives.items():
        sources[row] = sources[row + 1] = names.of(holder)
    rows = bonus + len(sources)
    ledger = Ledger(
        most_turns=most_turns,
        rows=rows,
        stops=positions,
        bonus=bonus,
        gives=[gives.get(holder, bonus) for holder, _ in origins],
        game=[0] * rows,
        totals=[0] * rows,
        squares=[0] * rows,
        by_round=[RoundSums() for _ in range(CHARTED_ROUNDS)],
        broke=[0] * MOST_PLAYERS,
        asked=[0] * STREAMS,
    )
    return ledger, sources


class _Names:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._cards = {(d.id, card.id): card for d in game.decks.values() for card in d.cards}
        self._places: dict[str | None, list[int]] = defaultdict(list)
        for number, tile, _ in game.spaces.values():
            self._places[tile.id if tile else None].append(number)

    def of(self, holder: Holder) -> Source:
        game, (kind, id, deck) = self._game, holder
        match kind:
            case "turn":
                return Source("play.turn", "The turn")
            case "tile":
                return Source(f"tiles.{id}", place_label(game.tiles[id].name, self._places[id]))
            case "space":
                tile = game.spaces[int(id)].tile
                return Source(f"board.spaces.{id}", place_label(tile and tile.name, [int(id)]))
            case "card":
                where = game.decks[deck].name if len(game.decks) > 1 else "card"
                return Source(f"decks.{deck}.cards.{id}", f"{self._cards[deck, id].name} ({where})")
