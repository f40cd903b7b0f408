"""One seat's turn, in many games at once.

`games` is always an array of distinct games' numbers, and `holders` says, for each of them,
whose numbers a shared routine is to use.
"""

from itertools import accumulate

import numpy as np

from rulesc.analysis.arrays import Array
from rulesc.analysis.simulation.batch import NO_PIECE, Batch
from rulesc.analysis.simulation.meter import Meter
from rulesc.analysis.simulation.program import BONUS_FLOW, Op, Program, Routine, Table
from rulesc.model.game import Game

MOST_GOES = 10_000
MOST_NESTED = 1_000


class Turn:
    def __init__(
        self, game: Game, program: Program, batch: Batch, random: np.random.Generator, meter: Meter
    ) -> None:
        self._board, self._play, self._program = game.board, game.play, program
        self._batch, self._random, self._meter = batch, random, meter
        self._bonus = float(game.coins.start_bonus.pays[len(batch.pieces)] if game.coins else 0)
        self._again = np.zeros(batch.size, np.int32)
        self._owed: list[Array] = []
        self._stopped = np.zeros(batch.size, bool)
        self._seat = self._depth = 0
        self.used_chance = False

    def take(self, seat: int, games: Array) -> None:
        self._seat = seat
        self._stopped[:] = False
        for _ in range(MOST_GOES):
            self._run(self._program.turn, games, np.zeros(len(games), np.intp), by_turn=True)
            games = self._next_go()
            if not len(games):
                return
        self._again[games] = 0
        self._batch.cut(games, f"after {MOST_GOES:,} goes in one turn")

    def _next_go(self) -> Array:
        """Return the games whose player goes again."""
        if not self._owed:
            return np.zeros(0, np.intp)
        games = self._owed[0] if len(self._owed) == 1 else np.unique(np.concatenate(self._owed))
        goes = self._again[games] * ~self._stopped[games]
        self._again[games] = np.maximum(goes - 1, 0)
        self._owed = [games[goes > 1]] if (goes > 1).any() else []
        return games[goes > 0]

    def _run(self, routine: Routine, games: Array, holders: Array, by_turn: bool) -> None:
        for index, op in enumerate(routine):
            if index:
                going = (~self._stopped[games]).nonzero()[0]
                games, holders = games[going], holders[going]
            if not len(games):
                return
            self._meter.count(len(games))
            self._do(op, games, holders, by_turn)

    def _do(self, op: Op, games: Array, holders: Array, by_turn: bool) -> None:
        batch, seat = self._batch, self._seat
        match op.type:
            case "move_by":
                self._move(games, op.numbers.take(self._pick(len(op.numbers), games)), by_turn)
            case "move":
                self._move(games, op.numbers[holders], by_turn)
            case "go_to":
                self._arrive(games, op.numbers[holders], by_turn)
            case "gain" | "everyone_gains" | "lose" | "spend":
                self._pay(op, games, holders)
            case "shield":
                np.add.at(batch.shields[seat], games, op.numbers[holders])
            case "skip_turns":
                np.add.at(batch.skips[seat], games, op.numbers[holders])
            case "go_again":
                self._again[games] += op.numbers[holders]
                self._owed.append(games)
            case "draw":
                deck = self._program.decks[op.deck]
                self._run_table(deck, games, self._pick(len(deck.routine_of), games))
            case "roll":
                missed = ~op.numbers.take(self._pick(len(op.numbers), games))
                self._branch(op, games, holders, missed, by_turn)
            case "choice":
                self._branch(op, games, holders, self._choose(op, games, holders), by_turn)
            case _:
                raise ValueError(f"unknown effect {op.type!r}")

    def _pick(self, ways: int, games: Array) -> Array:
        self.used_chance |= ways > 1
        return self._random.integers(ways, size=len(games))

    def _choose(self, op: Op, games: Array, holders: Array) -> Array:
        """Pick evenly among the options that each player can pay. With none, pick past the last."""
        purse = self._batch.coins[self._seat][games]
        open_so_far = list(
            accumulate((costs[holders] <= purse).astype(int) for costs in op.numbers.T)
        )
        self.used_chance = self.used_chance or bool((open_so_far[-1] > 1).any())
        pick = self._random.random(len(games)) * open_so_far[-1]
        return np.asarray(sum(count <= pick for count in open_so_far))

    def _branch(self, op: Op, games: Array, holders: Array, chosen: Array, by_turn: bool) -> None:
        for number, branch in enumerate(op.branches):
            if branch:
                here = (chosen == number).nonzero()[0]
                self._run(branch, games[here], holders[here], by_turn)

    def _run_table(self, table: Table, games: Array, entries: Array) -> None:
        """Sort the games by the routine that each must run, and run those."""
        if len(table.routines) == 1:
            return
        routines = table.routine_of.take(entries)
        order = routines.argsort(kind="stable")
        numbers = np.arange(len(table.routines), dtype=routines.dtype)
        ends = routines.searchsorted(numbers, "right", sorter=order).tolist()
        order = order[ends[0] :]
        games, holders = games.take(order), table.holder_of.take(entries.take(order))
        if self._depth >= MOST_NESTED:
            self._stopped[games] = True
            self._batch.cut(games, f"after {MOST_NESTED:,} effects that each set off the next")
            return
        self._depth += 1
        for routine, start, end in zip(table.routines[1:], ends, ends[1:], strict=False):
            if start < end:
                part = slice(start - ends[0], end - ends[0])
                self._run(routine, games[part], holders[part], by_turn=False)
        self._depth -= 1

    def _move(self, games: Array, steps: Array, by_turn: bool) -> None:
        """This is `Board.destination` and `Board.laps`, for many pieces."""
        board, finish = self._board, self._board.finish
        if np.count_nonzero(steps) < len(steps):
            games, steps = games[steps != 0], steps[steps != 0]
        to = self._batch.pieces[self._seat].take(games) + steps
        if finish is None:
            off = ((to > board.size) | (to < 1)).nonzero()[0]
            if len(off):
                laps = (to[off] - 1) // board.size
                to[off] -= laps * board.size
                if self._bonus:
                    self._give(games[off], np.maximum(laps, 0) * self._bonus, BONUS_FLOW)
        elif self._play.overshoot == "stay":
            games, to = games[to <= finish], to[to <= finish]
        else:
            to = np.minimum(to, 2 * finish - to if self._play.overshoot == "bounce" else finish)
        self._arrive(games, to if finish is None else np.maximum(to, 0), by_turn)

    def _arrive(self, games: Array, to: Array, by_turn: bool) -> None:
        batch = self._batch
        batch.pieces[self._seat][games] = to
        batch.note(batch.landings, to, games, 1.0)
        if self._board.finish is not None and np.count_nonzero(won := to == self._board.finish):
            batch.wins[self._seat][games[won]] = 1
            batch.playing[:, games[won]] = False
            self._stopped[games[won]] = True
            games, to = games[~won], to[~won]
        if self._play.collision != "share":
            games, to = self._collide(games, to)
        if by_turn or self._play.chain:
            self._run_table(self._program.spaces, games, to)

    def _collide(self, games: Array, to: Array) -> tuple[Array, Array]:
        """Send pieces that meet to Start, and return the games whose turn goes on."""
        pieces, start = self._batch.pieces, self._board.start
        self._meter.count(len(games) * len(pieces) // 8)
        met = (pieces.take(games, axis=1) == to) & (to != start)
        met[self._seat] = False
        others, where = met.nonzero()
        if not len(where):
            return games, to
        pieces[others, games[where]] = start
        if self._play.collision == "bump":
            return games, to
        pieces[self._seat][games[where]] = start
        self._stopped[games[where]] = True
        going = ~self._stopped[games]
        return games[going], to[going]

    def _pay(self, op: Op, games: Array, holders: Array) -> None:
        assert op.flows is not None
        batch, amounts, flows = self._batch, op.numbers[holders], op.flows[holders]
        if op.type == "gain":
            self._give(games, amounts, flows)
        elif op.type == "everyone_gains":
            for seat, playing in enumerate(batch.playing):
                self._give(games, amounts * playing[games], flows, seat)
        else:
            if op.type == "lose":
                shielded = (batch.shields[self._seat][games] > 0).nonzero()[0]
                batch.shields[self._seat][games[shielded]] -= 1
                amounts[shielded] = 0
            purse = batch.coins[self._seat][games]
            self._give(games, -np.minimum(amounts, purse), flows)
            if len(emptied := games[(amounts >= purse) & (amounts > 0)]):
                self._go_broke(emptied)

    def _give(
        self, games: Array, amounts: Array, flows: Array | int, seat: int | None = None
    ) -> None:
        batch = self._batch
        np.add.at(batch.coins[self._seat if seat is None else seat], games, amounts)
        batch.note(batch.flows, flows, games, amounts)

    def _go_broke(self, games: Array) -> None:
        batch, seat = self._batch, self._seat
        batch.broke[seat][games] = True
        if self._play.at_zero == "out":
            self._stopped[games] = True
            batch.playing[seat][games] = False
            batch.pieces[seat][games] = NO_PIECE
            over = games[batch.playing.take(games, axis=1).sum(axis=0) == 1]
            batch.wins[:, over] = batch.playing[:, over]
            batch.playing[:, over] = False
