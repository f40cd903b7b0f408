"""Which row of the ledger counts what."""

from collections import defaultdict
from typing import NamedTuple, assert_never

from rulesc.analysis.simulation.ledger import CHARTED_ROUNDS, STREAMS, Ledger, RoundSums
from rulesc.analysis.strategy import NO_STRATEGY, Strategy, by_rule
from rulesc.engine import Holder, Program, Rule
from rulesc.engine.state import MOST_PLAYERS
from rulesc.model.effects import PercentTransfer, Transfer
from rulesc.model.game import Game
from rulesc.model.language import ENGLISH
from rulesc.model.things import things_of
from rulesc.words.names import place


class Source(NamedTuple):
    """Something that gives or takes coins."""

    id: str
    """Its path in the rules."""
    label: str


def new_ledger(
    game: Game, program: Program, most_turns: int, strategy: Strategy = NO_STRATEGY
) -> tuple[Ledger, dict[int, Source]]:
    """Return an empty ledger, and the source of each row that counts coins."""
    positions = game.board.positions.stop
    bonus = 2 * positions
    paying = dict.fromkeys(rule.holder for rule in program.rules if _moves_coins(rule))
    gives = {holder: bonus + 1 + 2 * index for index, holder in enumerate(paying)}
    names = Names(game)
    sources = {bonus: Source("coins.start_bonus", "Start bonus")}
    for holder, row in gives.items():
        sources[row] = sources[row + 1] = Source(holder.path, names.of(holder))
    unread = bonus + len(sources)
    rows = unread + 2
    ledger = Ledger(
        most_turns=most_turns,
        rows=rows,
        stops=positions,
        bonus=bonus,
        gives=[gives[rule.holder] if _moves_coins(rule) else unread for rule in program.rules],
        game=[0] * rows,
        totals=[0] * rows,
        squares=[0] * rows,
        by_round=[RoundSums() for _ in range(CHARTED_ROUNDS)],
        broke=[0] * MOST_PLAYERS,
        asked=[0] * STREAMS,
        takes=by_rule(program, strategy.takes),
        is_alone=strategy.is_alone,
        half_time=(game.play.rounds or 0) // 2,
        decisive=things_of(game).index(_decisive(game)),
    )
    return ledger, sources


def _decisive(game: Game) -> str:
    play = game.play
    return play.goal[0] if play.goal and not play.rounds else play.ranking[0]


def _moves_coins(rule: Rule) -> bool:
    return isinstance(rule.effect, Transfer | PercentTransfer)


class Names:
    """What a report calls the tiles, cards and wedges."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._cards = {(d.id, card.id): card for d in game.decks.values() for card in d.cards}
        self._places: dict[str | None, list[int]] = defaultdict(list)
        for number, tile, _ in game.spaces.values():
            self._places[tile.id if tile else None].append(number)

    def of(self, holder: Holder) -> str:
        game, (kind, id, pile) = self._game, holder
        match kind:
            case "turn":
                return "The turn"
            case "tile":
                return place(ENGLISH, game.tiles[id].name, self._places[id])
            case "space":
                tile = game.spaces[int(id)].tile
                return place(ENGLISH, tile.name if tile else None, [int(id)])
            case "card":
                where = game.decks[pile].name if len(game.decks) > 1 else "card"
                return f"{self._cards[pile, id].name} ({where})"
            case "wedge":
                wheel = game.wheels[pile]
                return f"{next(w.name for w in wheel.wedges if w.id == id)} ({wheel.name})"
        assert_never(kind)
