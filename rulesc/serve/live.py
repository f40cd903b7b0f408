"""For --watch: rebuilds on save, and tells open pages to reload or to show the fault."""

import re
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from rulesc.diagnostics import CannotRunError
from rulesc.serve import additions
from rulesc.serve.reports import KINDS, Job, Reports
from rulesc.serve.watcher import saves
from rulesc.text import visible

STATE_PATH = "/_rulesc/state"

_SCRIPT = (Path(__file__).parent / "reload.js").read_text("utf-8")
_POLL = "Saves are no longer noticed. Start again, with WATCHFILES_FORCE_POLLING=1 set."
_DRAFT_PATH = re.compile(r"([^/]+)/drafts/([^/]+)(?:/(.*))?")
_REPORT_PATH = re.compile(rf"([^/]+)/drafts/([^/]+)/({'|'.join(KINDS)})/index\.html")
_ONLY_OF_DRAFTS = re.compile(rf"^((?!variants/)[^/]+/)?(?:play|{'|'.join(KINDS)})(?:/.*)?$")


class Built(NamedTuple):
    files: Mapping[str, bytes]
    """The site with its previews, by path. It is never written to the disk."""
    drafts: Sequence[tuple[str, str]]
    """Each draft's game and version."""


class Live:
    def __init__(
        self,
        watched: Callable[[], Sequence[Path]],
        rebuild: Callable[[], Built],
        explain: Callable[[Exception], str],
        reports: Reports,
    ) -> None:
        """`explain` puts into words whatever `rebuild` raises."""
        self._watched = watched
        self._rebuild = rebuild
        self._explain = explain
        self._reports = reports
        self._build = ""
        self.built = Built({}, [])
        self._fault: str | None = None
        self._tried = threading.Event()
        self._stop = threading.Event()

    @contextmanager
    def running(self) -> Iterator[None]:
        """Watch in the background. The first build is done before this yields."""
        thread = threading.Thread(target=self._watch, daemon=True)
        thread.start()
        try:
            self._tried.wait()
            yield
        finally:
            self._stop.set()
            self._reports.close()
            thread.join()

    async def state(self, _: Request) -> Response:
        jobs = {"/".join(job): status for job, status in self._reports.unfinished().items()}
        state = {"build": self._build, "fault": self._fault, "jobs": jobs}
        return JSONResponse(state, headers={"Cache-Control": "no-store"})

    def file(self, path: str) -> bytes | None:
        """Return a file of the build, or a draft's report. Asking for that starts the work."""
        parts = _REPORT_PATH.fullmatch(path)
        if not parts or parts.group(1, 2) not in self.built.drafts:
            return self.built.files.get(path)
        found = self._reports.get(job := Job(*parts.groups()))
        if isinstance(found, str):
            return additions.waiting_page(job, found)
        return found.page or additions.failure_page(job, visible(found.failure))

    def with_reloader(self, page: bytes, path: str | None) -> bytes:
        """Return a page as it is served, or with no `path` the 404."""
        attributes = f'data-build="{self._build}" data-state="{STATE_PATH}"'
        if path is not None:
            page = additions.with_links(page, path, self.built.drafts, self.built.files)
            attributes += ' data-found="yes"'
        elif not self._build:
            page = additions.NOT_BUILT
        return page + f"<script {attributes}>{_SCRIPT}</script>".encode()

    def _watch(self) -> None:
        try:
            for _ in saves(self._watched, self._stop):
                self._build_now()
                self._tried.set()
        except Exception as error:  # Such as the system's limit on watched folders.
            message = f"Cannot watch the files: {error}"
            self._fault = visible(self._explain(CannotRunError(message, _POLL)))
        finally:
            self._tried.set()

    def _build_now(self) -> None:
        self._reports.forget()
        try:
            self.built = self._rebuild()
        except Exception as error:  # Whatever went wrong, the next save may mend it.
            self._fault = visible(self._explain(error))
        else:
            self._fault, self._build = None, str(time.time_ns())


def once_released(path: str) -> str | None:
    """Return the path that a draft's page or bundle has after the draft is released."""
    if not (parts := _DRAFT_PATH.fullmatch(path)):
        return None
    game, version, rest = parts.groups("")
    if rest == "bundle.json":
        return f"{game}/bundles/{version}.json"
    # A release has no playtest page and no reports, so its rules stand in.
    return f"{game}/{version}/" + _ONLY_OF_DRAFTS.sub(r"\1", rest)
