"""Notices saves.

watchfiles does not follow a link to a file, and cannot watch a path that is not there yet. So it is
given the real folders one by one, and they are found again after every change.
"""

import os
import re
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path

from watchfiles import watch
from watchfiles._rust_notify import WatchfilesRustInternalError

_QUIET_MS = 25
# Editors' swap files and backups, and names that are not Unicode, which watchfiles refuses.
_IGNORED = re.compile(r"^[.#]|~$|[\udc80-\udcff]")


def saves(inputs: Callable[[], Sequence[Path]], stop: threading.Event) -> Iterator[None]:
    """Yield at once, and whenever a file or folder of `inputs` has changed and come to rest."""
    while not stop.is_set():
        paths, folders = found = _real(inputs())
        watched = folders | set(filter(os.path.isdir, map(os.path.dirname, paths)))
        batches = watch(
            *watched,
            watch_filter=None,
            recursive=False,
            step=_QUIET_MS,
            stop_event=stop,
            rust_timeout=1,
            yield_on_timeout=True,
        )
        # A folder may go before it is watched.
        with closing(batches), suppress(FileNotFoundError):
            # Watching starts here, so a save during the build is not lost.
            next(batches, None)
            if _real(inputs()) != found:
                continue
            yield
            # The arrival of a name that is not Unicode is told by this error.
            with suppress(WatchfilesRustInternalError):
                for _, path in chain.from_iterable(batches):
                    folder, name = os.path.split(path)
                    if path in paths | watched or (folder in folders and not _IGNORED.search(name)):
                        break


def _real(inputs: Sequence[Path]) -> tuple[set[str], set[str]]:
    """Return the paths that `inputs` lead through, and the folders whose whole content counts."""
    paths, folders = set[str](), set[str]()

    def follow(path: Path) -> None:
        real = Path(os.path.normpath(Path(os.path.realpath(path.parent), path.name)))
        if str(real) not in paths:
            paths.add(str(real))
            if os.path.islink(real):
                follow(real.parent / real.readlink())
            if not os.path.isdir(path.parent) or os.path.islink(path.parent):
                follow(path.parent)

    waiting = [path.absolute() for path in inputs]
    while waiting:
        with suppress(OSError, ValueError):
            follow(path := waiting.pop())
            if (folder := os.path.realpath(path)) not in folders:
                with os.scandir(folder) as entries:
                    inner = [e for e in entries if e.is_symlink() or e.is_dir()]
                folders.add(folder)
                waiting += [Path(e) for e in inner if not _IGNORED.search(e.name)]
    return paths, folders
