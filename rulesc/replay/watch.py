"""What one turn has shown so far, and the starts that may show what it nearly did.

A proposal is only a guess. A mark is given for what the engine is seen to do.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from rulesc.engine import NOBODY, Match, Player, Start, is_left
from rulesc.model.game import Game
from rulesc.model.play import AtZero
from rulesc.model.things import COINS, OWNED, SHIELDS, bounds_of, things_of
from rulesc.replay.marks import Kind, Mark

_MOST_TRIES = 12


class Proposal(NamedTuple):
    start: Start
    option: tuple[int, int] | None = None
    """How many of the turn's answers to keep, and the answer to give next. None keeps all."""


class Watch:
    def __init__(self, game: Game, players: int) -> None:
        self.game, self.players = game, players
        self.things, self.bounds = things_of(game), bounds_of(game)
        self.has_shields = any(effect.type == "shield" for effect in game.every_effect)
        self.shown: set[Mark] = set()
        self.tries: dict[Mark, int] = {}

    def begin(self, match: Match, start: Start) -> None:
        self.match, self.start = match, start
        self.answers: list[int] = []
        self.marks: dict[Mark, None] = {}
        self.proposals: list[Proposal] = []

    def others(self, seat: int) -> list[int]:
        return [*range(seat + 1, self.players), *range(seat)]

    def held(self, seat: int) -> list[int]:
        return self.match.table.players[seat].holdings

    def of_rule(self, kind: Kind, n: int = 0, of: int = 0, word: str = "") -> Mark:
        """Return a mark about the effect that is running."""
        return Mark(kind, self.match.rule.holder, self.match.rule.path, n, of, word)

    def mark(self, mark: Mark) -> None:
        self.marks[mark] = None

    def lacks(self, mark: Mark, is_shown: bool) -> bool:
        """Mark it if this turn shows it. Otherwise, say whether it is worth another try."""
        if is_shown:
            self.mark(mark)
        if is_shown or mark in self.shown or self.tries.get(mark, 0) >= _MOST_TRIES:
            return False
        self.tries[mark] = self.tries.get(mark, 0) + 1
        return True

    def propose(self, start: Start, option: tuple[int, int] | None = None) -> None:
        self.proposals.append(Proposal(start, option))

    def changed(self, seats: Sequence[int], start: Start | None = None, **changes: Any) -> Start:
        start = start or self.start
        players = (
            replace(player, **changes) if seat in seats and not player.is_retired else player
            for seat, player in enumerate(start.players)
        )
        return start._replace(players=tuple(players))

    def without(self, seats: list[int]) -> Start:
        holdings = [0, *(thing.starting for thing in self.bounds[1:])]
        players = (
            Player(holdings, p.space, p.skips, is_out=True) if s in seats else p
            for s, p in enumerate(self.start.players)
        )
        lots = tuple(lot for lot in self.start.lots if lot[1] not in seats)
        return self.start._replace(players=tuple(players), lots=lots)

    def retired(self, seats: Sequence[int], start: Start | None = None) -> Start:
        start = start or self.start
        still_in = [seat for seat in seats if not start.players[seat].is_out]
        return self.changed(still_in, start, is_out=True, is_retired=True, is_waiting=False)

    def holding(
        self, seat: int, wanted: dict[int, int], now: Sequence[int] = (), start: Start | None = None
    ) -> Start:
        """Return a start from which the player would hold `wanted` in place of `now`, or nearly."""
        start, now = start or self.start, now or self.held(seat)
        player = start.players[seat]
        if not is_left(player):
            return start
        holdings = list(player.holdings)
        for of, count in wanted.items():
            if self.things[of] == OWNED:
                start = self._owning(seat, count - now[of], start)
                continue
            thing = self.bounds[of]
            least = int(of == COINS and self.game.play.at_zero == AtZero.OUT and thing.starting > 0)
            exists = self.has_shields if of == SHIELDS else of != COINS or self.game.coins
            most = min(thing.most, thing.goal - 1) if exists else 0
            holdings[of] = min(max(holdings[of] + count - now[of], least), most)
        players = [*start.players]
        players[seat] = replace(player, holdings=holdings)
        return start._replace(players=tuple(players))

    def titled(
        self, space: int, owner: int | None = None, rise: int = 0, start: Start | None = None
    ) -> Start:
        """Return a start in which a space has that owner, and a level that much higher."""
        start, requires = start or self.start, self.game.requires
        lots = {number: (seat, level) for number, seat, level in start.lots}
        seat, level = lots.get(space, (NOBODY, 0))
        if owner is not None and "claim" in requires:
            seat = owner if owner == NOBODY or is_left(start.players[owner]) else seat
        lots[space] = seat, max(0, level + rise) if "upgrade" in requires else 0
        listed = ((number, *lot) for number, lot in sorted(lots.items()) if lot != (NOBODY, 0))
        return start._replace(lots=tuple(listed))

    def _owning(self, seat: int, more: int, start: Start) -> Start:
        """The highest numbers change hands first, as most turns of the search are near Start."""
        board, owners = self.game.board, {space: owner for space, owner, _ in start.lots}
        old, new = (NOBODY, seat) if more > 0 else (seat, NOBODY)
        spaces = [n for n in board.positions if owners.get(n, NOBODY) == old and n != board.finish]
        for space in spaces[::-1][: abs(more)]:
            start = self.titled(space, new, start=start)
        return start

    def as_last_turn(self, start: Start) -> Start:
        """Return the start with the seats turned round, so that its turn is the round's last."""
        first = start.seat + 1
        players = (*start.players[first:], *start.players[:first])
        lots = tuple(
            (space, owner if owner == NOBODY else (owner - first) % self.players, level)
            for space, owner, level in start.lots
        )
        return start._replace(seat=self.players - 1, players=players, lots=lots)
