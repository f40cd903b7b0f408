"""For --watch: rebuilds on save, and tells open pages to reload or to show the fault."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

STATE_PATH = "/_rulesc/state"

_SCRIPT = (Path(__file__).parent / "reload.js").read_text("utf-8")


class Live:
    def __init__(self, folders: Sequence[Path], rebuild: Callable[[], str | None]) -> None:
        """`rebuild` returns what went wrong, or None."""
        self._folders = folders
        self._rebuild = rebuild
        self._build = ""
        self._fault: str | None = None
        self._built = threading.Event()
        self._stop = threading.Event()

    @contextmanager
    def running(self) -> Iterator[None]:
        """Watch in the background. The first build is done before this yields."""
        thread = threading.Thread(target=self._watch, daemon=True)
        thread.start()
        try:
            self._built.wait()
            yield
        finally:
            self._stop.set()
            thread.join()

    async def state(self, _: Request) -> Response:
        state = {"build": self._build, "fault": self._fault}
        return JSONResponse(state, headers={"Cache-Control": "no-store"})

    def script(self) -> bytes:
        """Return what is added to each page as it is served. The site on disk stays clean."""
        attributes = f'data-build="{self._build}" data-state="{STATE_PATH}"'
        return f"<script {attributes}>{_SCRIPT}</script>".encode()

    def _watch(self) -> None:
        from watchfiles import watch

        try:
            while not self._stop.wait(0.05):
                # A folder may be made, or replaced, while we watch. Then watching starts afresh.
                if not (folders := self._present()):
                    continue
                saves = watch(
                    *folders, stop_event=self._stop, rust_timeout=200, yield_on_timeout=True
                )
                with suppress(FileNotFoundError):
                    for count, changes in enumerate(saves):
                        if changes or count == 0:
                            self._build_now()
                        if folders != self._present():
                            break
        finally:
            self._built.set()

    def _present(self) -> dict[Path, int]:
        present = {}
        for folder in self._folders:
            with suppress(OSError):
                present[folder] = folder.stat().st_ino
        return present

    def _build_now(self) -> None:
        self._fault = self._rebuild()
        if self._fault is None:
            self._build = str(time.time_ns())
        self._built.set()
