"""Shares out the games of one simulation among the cores."""

import hashlib
import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from itertools import islice
from typing import Any, NamedTuple, TypeVar

import numpy as np

from rulesc.analysis.arrays import Array
from rulesc.analysis.simulation.compiled import compiled_for
from rulesc.analysis.simulation.following import Script
from rulesc.analysis.simulation.games import WINS
from rulesc.analysis.simulation.minds import Mind
from rulesc.analysis.simulation.records import as_record, blank_record, copy_record
from rulesc.analysis.simulation.rows import Rows
from rulesc.analysis.strategy import Plan
from rulesc.engine import start

Job = TypeVar("Job")
Done = TypeVar("Done")

_NONE = np.zeros(0, np.int64)
NO_SCRIPT = Script(_NONE, np.zeros((0, 0)), _NONE.reshape(0, 2), _NONE, np.zeros((0, 0)))


class Batch(NamedTuple):
    group: int
    first: int
    games: Array
    """A row for each game."""
    ledger: Any
    """A `Ledger`, as a record."""
    is_whole: bool


class Batches:
    def __init__(self, rows: Rows, plan: Plan) -> None:
        program, ledger, self._plan = rows.program, rows.ledger(plan), plan
        self._records = as_record(program), as_record(start(program).state), as_record(ledger)
        self._players, self.repeats = program.players, ledger.repeats
        self.columns = WINS + program.players * (1 + program.kinds)
        arguments = self._all(self.mind(0)), np.uint64(0), 0, np.zeros((1, 1)), 0, np.zeros(1, int)
        self._kernel = compiled_for(*arguments, NO_SCRIPT)

    def mind(self, group: int) -> Array:
        mind = blank_record(Mind)
        for side, minds in enumerate((self._plan.follower, self._plan.others)):
            if minds:
                mind["is_good"][0, side] = True
                for name, value in minds[group].items():
                    mind[name][(0, side) if name == "networks" else 0] = value
        return mind

    def batch(
        self,
        group: int,
        mind: Array,
        games: range,
        limit: int,
        stop: Array,
        script: Script = NO_SCRIPT,
    ) -> Batch:
        """Each group has games of its own, which count from 0."""
        records, table = self._all(mind), np.empty((len(games), self.columns))
        key = key_of(self._plan.seed, self._players, group)
        played = self._kernel(records, key, games.start, table, limit, stop, script)
        return Batch(group, games.start, table[:played], records[3][0], played == len(games))

    def play(self, games: range, size: int, limit: int) -> Generator[Batch, None, None]:
        """Yield batches in order, up to the first that meets its limit."""
        groups = self._plan.groups

        def one(job: tuple[int, range], stop: Array) -> Batch:
            return self.batch(job[0], self.mind(job[0]), job[1], limit, stop)

        def before(number: int, group: int) -> int:
            return (number + groups - 1 - group) // groups

        shares = [range(before(games.start, n), before(games.stop, n)) for n in range(groups)]
        jobs = (
            (group, share[first : first + size])
            for first in range(0, len(games), size)
            for group, share in enumerate(shares)
            if first < len(share)
        )
        for batch in on_all_cores(one, jobs):
            yield batch
            if not batch.is_whole:
                return

    def _all(self, mind: Array) -> tuple[Array, ...]:
        program, state, ledger = self._records
        return program, mind, *map(copy_record, (state, ledger, state, ledger))


def on_all_cores(
    work: Callable[[Job, Array], Done], jobs: Iterable[Job]
) -> Generator[Done, None, None]:
    """Yield the results in order. `work` is also given a flag, which says when to give up."""
    stop, cores, waiting = np.zeros(1, int), _cores(), iter(jobs)
    with ThreadPoolExecutor(cores) as pool:
        try:
            running = deque(pool.submit(work, job, stop) for job in islice(waiting, 2 * cores))
            while running:
                running.extend(pool.submit(work, job, stop) for job in islice(waiting, 1))
                yield _awaited(running.popleft())
        finally:
            # Compiled code does not hear Ctrl-C.
            stop[0] = 1


def key_of(seed: int, players: int, group: int = 0) -> np.uint64:
    digest = hashlib.sha256(f"{seed} {players}{'+' * group}".encode()).digest()
    return np.uint64(int.from_bytes(digest[:8]))


def _awaited(future: Future[Done]) -> Done:
    """On Windows, a wait without an end does not hear Ctrl-C either."""
    while not wait([future], timeout=0.2).done:
        pass
    return future.result()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
