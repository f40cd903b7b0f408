"""Shares out the games of one simulation among the cores."""

import hashlib
import os
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from itertools import islice

import numpy as np

from rulesc.analysis.simulation.compiled import compiled_for
from rulesc.analysis.simulation.games import WINS
from rulesc.analysis.simulation.records import as_record, copy_record
from rulesc.analysis.simulation.rows import new_ledger
from rulesc.analysis.simulation.tally import Batch
from rulesc.analysis.strategy import Strategy
from rulesc.engine import assemble, start
from rulesc.model.game import Game


class Batches:
    def __init__(
        self, game: Game, players: int, seed: int, most_turns: int, strategy: Strategy
    ) -> None:
        program = assemble(game, players)
        ledger, self.sources = new_ledger(game, program, most_turns, strategy)
        self._records = as_record(program), as_record(start(program).state), as_record(ledger)
        self._columns = WINS + players + program.kinds
        self._key = key_of(seed, players)
        table, stop = np.zeros((1, self._columns)), np.zeros(1, np.int64)
        self._kernel = compiled_for(self._records, self._key, 0, table, 0, stop)

    def play(self, games: range, size: int, limit: int) -> Generator[Batch, None, None]:
        """Yield batches in order, up to the first that meets its limit."""
        stop, cores = np.zeros(1, np.int64), _cores()

        def one(first: int) -> Batch:
            program, state, ledger = self._records
            records = program, copy_record(state), copy_record(ledger)
            table = np.empty((min(size, games.stop - first), self._columns))
            played = self._kernel(records, self._key, first, table, limit, stop)
            return Batch(table[:played], records[2][0])

        starts = iter(games[::size])
        with ThreadPoolExecutor(cores) as pool:
            try:
                running = deque(pool.submit(one, first) for first in islice(starts, 2 * cores))
                while running:
                    running.extend(pool.submit(one, first) for first in islice(starts, 1))
                    yield (batch := _awaited(running.popleft()))
                    if len(batch.games) < size:
                        return
            finally:
                # Compiled code does not hear Ctrl-C.
                stop[0] = 1


def key_of(seed: int, players: int) -> np.uint64:
    return np.uint64(int.from_bytes(hashlib.sha256(f"{seed} {players}".encode()).digest()[:8]))


def _awaited(future: Future[Batch]) -> Batch:
    """On Windows, a wait without an end does not hear Ctrl-C either."""
    while not wait([future], timeout=0.2).done:
        pass
    return future.result()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
