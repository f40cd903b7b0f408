"""For --watch: works out a draft's review or analysis when it is asked for.

That happens in another process, which shares no interpreter lock with a rebuild, and can be killed.
A save only asks it to drop its work, so the engine's first compile is never begun twice.
"""

import multiprocessing
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import NamedTuple

KINDS = ("review", "analysis")

_WAITING = "Waiting to start."
_DIED = "The analysis stopped unexpectedly, perhaps for lack of memory. Save to try again."


class Job(NamedTuple):
    game: str
    version: str
    kind: str


class Outcome(NamedTuple):
    page: bytes | None
    failure: str = ""


Make = Callable[[Job, Callable[[float], None], Callable[[str], None]], Outcome]
"""Is given whom to tell the share done, and anything else. It must be one that can be pickled."""


class Reports:
    def __init__(self, make: Make) -> None:
        self._make = make
        self._lock = threading.Lock()
        self._done: dict[Job, Outcome] = {}
        self._queue: dict[Job, str] = {}
        """With how far each has come. The first is being worked on, if there is a ticket."""
        self._tickets = count(1)
        self._ticket: int | None = None
        self._worker: tuple[BaseProcess, Connection] | None = None

    def get(self, job: Job) -> Outcome | str:
        """Return the outcome, or how far it has come. This never waits."""
        with self._lock:
            if job not in self._done:
                self._queue.setdefault(job, _WAITING)
            self._advance()
            return self._done.get(job) or self._queue[job]

    def unfinished(self) -> dict[Job, str]:
        with self._lock:
            self._advance()
            return dict(self._queue)

    def forget(self) -> None:
        """Drop all that is done, and all that is under way."""
        with self._lock:
            if self._worker and self._ticket:
                with suppress(OSError):
                    self._worker[1].send(None)
            self._done, self._queue, self._ticket = {}, {}, None

    def close(self) -> None:
        with self._lock:
            self._kill()

    def _kill(self) -> None:
        if self._worker:
            (process, pipe), self._worker = self._worker, None
            process.kill()
            process.join()
            pipe.close()

    def _advance(self) -> None:
        try:
            while self._worker and self._worker[1].poll():
                self._note(*self._worker[1].recv())
            if self._queue and not self._ticket:
                self._ticket = next(self._tickets)
                self._worker = self._worker or self._started()
                self._worker[1].send((self._ticket, next(iter(self._queue))))
        except (EOFError, OSError):
            self._kill()
            self._note(self._ticket, Outcome(None, _DIED))

    def _note(self, ticket: int | None, news: Outcome | str) -> None:
        if ticket is None or ticket != self._ticket:
            return
        job = next(iter(self._queue))
        if isinstance(news, str):
            self._queue[job] = news
        else:
            del self._queue[job]
            self._done[job], self._ticket = news, None

    def _started(self) -> tuple[BaseProcess, Connection]:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs, self._make), daemon=True)
        # It inherits this, or a Ctrl-C during its imports would print a traceback.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            process.start()
        finally:
            signal.signal(signal.SIGINT, handler)
            theirs.close()
        return process, ours


class _Stale(BaseException):
    """It is no Exception, so that nothing takes it for a failure of the work."""


def _serve(pipe: Connection, make: Make) -> None:
    # A terminal sends Ctrl-C here too, but the server ends this process. On Windows, the
    # setting is not inherited.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        while True:
            if (asked := pipe.recv()) and not pipe.poll():
                with suppress(_Stale):
                    _work(pipe, make, *asked)


def _work(pipe: Connection, make: Make, ticket: int, job: Job) -> None:
    said = ""

    def say(line: str) -> None:
        nonlocal said
        if line != said:
            pipe.send((ticket, said := line))

    def progress(done: float) -> None:
        if pipe.poll():
            raise _Stale
        say(f"{done:.0%} done.")

    say("Starting.")
    pipe.send((ticket, make(job, progress, say)))
