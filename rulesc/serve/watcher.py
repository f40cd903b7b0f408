"""Notices saves, by looking at the files again and again.

The system's notifications miss a file behind a link or on a shared drive, and a project is small.
"""

import os
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from stat import S_ISDIR

from rulesc.serve.store import identity

_PAUSE = 0.15
_SETTLE = 0.05


def saves(watched: Callable[[], Sequence[Path]], stop: threading.Event) -> Iterator[None]:
    """Yield at once, and whenever what is watched has changed and come to rest."""
    paths = watched()
    known = seen = _context(paths)
    yield
    pause = _PAUSE
    while not stop.wait(pause):
        started = time.monotonic()
        before, seen = seen, _context(paths)
        # A large project is looked at less often, so that watching never keeps a core busy.
        pause = max(_PAUSE, 10 * (time.monotonic() - started))
        if seen != before:
            pause = _SETTLE
        elif seen != known:
            paths = watched()
            known = seen = _context(paths)
            yield


def _context(paths: Sequence[Path]) -> dict[str, tuple[int, ...]]:
    files, entered, waiting = {}, set(), list(map(os.fspath, paths))
    while waiting:
        path = waiting.pop()
        with suppress(OSError, ValueError):
            status = os.stat(path)
            if not S_ISDIR(status.st_mode):
                files[path] = identity(status)
                continue
            files[path] = (status.st_mode,)
            # Links can lead round in a circle.
            if (real := os.path.realpath(path)) not in entered:
                entered.add(real)
                names = filter(_matters, sorted(os.listdir(path)))
                waiting += [os.path.join(path, name) for name in names]
    return files


def _matters(name: str) -> bool:
    """Editors keep swap files and backups under the other names."""
    return not name.startswith((".", "#")) and not name.endswith("~")
