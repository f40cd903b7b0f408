"""Which row of the ledger counts what."""

from collections import defaultdict
from typing import NamedTuple, assert_never

from rulesc.analysis.simulation.ledger import (
    CHARTED_ROUNDS,
    SITUATIONS,
    STREAMS,
    Ledger,
    RoundSums,
)
from rulesc.analysis.strategy import Plan, by_rule, decisions_of
from rulesc.engine import Holder, Program, Rule
from rulesc.engine.program import Op
from rulesc.model.effects import Choice, Compete
from rulesc.model.figures import Asked
from rulesc.model.game import Game
from rulesc.model.language import ENGLISH
from rulesc.model.things import COINS, SHIELDS
from rulesc.text import sentence_case
from rulesc.words.effects import Speaker
from rulesc.words.names import place

_PICKS = ("Pick the best placed of the other players", "Pick any other")


class Origin(NamedTuple):
    """A rule that gives or takes a thing."""

    thing: int
    id: str
    """Its path in the rules."""
    label: str


class Rows:
    def __init__(self, game: Game, program: Program) -> None:
        self.game, self.program, self.names = game, program, Names(game, program.players)
        self.stops = game.board.positions.stop
        self.met = 2 * self.stops
        self.bonus = self.met + len(program.holders)
        moved = [
            (_payer(rule), step.of) if step.op == Op.TRANSFER and step.of != SHIELDS else None
            for rule, step in zip(program.rules, program.code, strict=True)
        ]
        origins = dict.fromkeys(filter(None, moved))
        rows = {origin: self.bonus + 1 + 2 * index for index, origin in enumerate(origins)}
        self.origins = {self.bonus: Origin(COINS, "coins.start_bonus", "Start bonus")}
        for (holder, of), row in rows.items():
            origin = Origin(of, holder.path, self.names.of(holder))
            self.origins[row] = self.origins[row + 1] = origin
        self.unread = self.bonus + len(self.origins)
        self._gives = [rows[each] if each else self.unread for each in moved]
        self.decisions = decisions_of(program)
        self.first_cells: dict[str, int] = {}
        self.cells = 0
        for rules in self.decisions:
            self.first_cells |= {rule.path: self.cells for rule in rules}
            self.cells += SITUATIONS * options_of(rules[0])

    def ledger(self, plan: Plan) -> Ledger:
        program, rows = self.program, self.unread + 2
        coins = sum(origin.thing == COINS for origin in self.origins.values())
        nothing, (own, others) = [0.0] * program.kinds, by_rule(program, plan)
        return Ledger(
            most_turns=plan.most_turns,
            upkeep=(self.met + coins + 2) // 16,
            rows=rows,
            stops=self.stops,
            met=self.met,
            bonus=self.bonus,
            gives=self._gives,
            game=[0] * rows,
            totals=[0] * rows,
            squares=[0] * rows,
            by_round=[RoundSums(0, nothing[:], nothing[:]) for _ in range(CHARTED_ROUNDS)],
            asked=[0] * STREAMS,
            follower_takes=own,
            others_take=others,
            options=[self.first_cells.get(rule.path, 0) for rule in program.rules],
            offered=[0] * self.cells,
            taken=[0] * self.cells,
            half_time=(self.game.play.rounds or 0) // 2,
            repeats=2 if plan.watches else program.players if plan.rotates else 1,
            watches=list(plan.watches),
            watching=len(plan.watches),
        )


def _payer(rule: Rule) -> Holder:
    effect = rule.effect
    return Holder("contest", effect.contest) if isinstance(effect, Compete) else rule.holder


def options_of(rule: Rule) -> int:
    return len(rule.effect.options) if isinstance(rule.effect, Choice) else 2


class Names:
    """What a report calls the tiles, cards and wedges."""

    def __init__(self, game: Game, players: int) -> None:
        self._game, self._speaker = game, Speaker(game, [players])
        self._cards = {(d.id, card.id): card for d in game.decks.values() for card in d.cards}
        self._places: dict[str | None, list[int]] = defaultdict(list)
        for number, tile, _ in game.spaces.values():
            self._places[tile.id if tile else None].append(number)

    def choice(self, rules: list[Rule]) -> Asked:
        (holder, effect, _), paths = rules[0], [rule.path for rule in rules]
        if not isinstance(effect, Choice):
            return Asked(paths, self.of(holder), _PICKS, is_of_player=True)
        options = [sentence_case(self._speaker.option(option)) for option in effect.options]
        if holder.kind == "junction":
            options = [f"The way to space {n}" for n in self._game.board.exits(int(holder.id))]
        return Asked(paths, self.of(holder), options)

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
            case "junction":
                return f"The junction at space {id}"
            case "contest":
                return game.contests[id].name
            case "round_end":
                return "The end of a round"
        assert_never(kind)
