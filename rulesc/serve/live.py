"""For --watch: rebuilds on save, and tells open pages to reload or to show the fault."""

import re
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from html import escape
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from rulesc.diagnostics import CannotRunError
from rulesc.serve.watcher import saves
from rulesc.text import visible

STATE_PATH = "/_rulesc/state"

_SCRIPT = (Path(__file__).parent / "reload.js").read_text("utf-8")
_POLL = "Saves are no longer noticed. Start again, with WATCHFILES_FORCE_POLLING=1 set."
_MAIN = re.compile(rb"<main\b[^>]*>|\Z")
_DRAFT_PATH = re.compile(r"([^/]+)/drafts/([^/]+)(?:/(.*))?")
_PLAYTEST = re.compile(r"^((?!variants/)[^/]+/)?play(?:/.*)?$")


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
    ) -> None:
        """`explain` puts into words whatever `rebuild` raises."""
        self._watched = watched
        self._rebuild = rebuild
        self._explain = explain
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
            thread.join()

    async def state(self, _: Request) -> Response:
        state = {"build": self._build, "fault": self._fault}
        return JSONResponse(state, headers={"Cache-Control": "no-store"})

    def with_reloader(self, page: bytes, path: str | None) -> bytes:
        """Return a page as it is served, or with no `path` the 404."""
        if path is None and not self._build:
            page = (
                b'<!doctype html><html lang="en"><meta name="color-scheme" content="light dark">'
                b"<title>Not built yet</title><h1>The rules could not be built</h1>"
                b"<p>Mend the fault below and save. This page will then load by itself.</p>"
            )
        elif path and (links := self._links_to_drafts(path, page)):
            page = _MAIN.sub(lambda start: start[0] + links, page, count=1)
        attributes = f'data-build="{self._build}" data-state="{STATE_PATH}"'
        if path is not None:
            attributes += ' data-found="yes"'
        return page + f"<script {attributes}>{_SCRIPT}</script>".encode()

    def _links_to_drafts(self, path: str, page: bytes) -> bytes:
        """Lead to the drafts from each page that does not do so itself."""
        items = "".join(
            f'<li><a href="{"../" * path.count("/")}{escape(game)}/drafts/{escape(version)}/">'
            f"{escape(game)} {escape(version)}</a></li>"
            for game, version in self.built.drafts
            if f"drafts/{version}/".encode() not in page
            if path == "index.html" or (path.startswith(f"{game}/") and not _DRAFT_PATH.match(path))
        )
        if not items:
            return b""
        return (
            '<nav class="sheet" lang="en" dir="ltr" aria-label="Drafts"><h2>Drafts</h2>'
            f"<p>Open one, and it follows every save.</p><ul>{items}</ul></nav>"
        ).encode()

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
    # A release has no playtest page, so its rules stand in.
    return f"{game}/{version}/" + _PLAYTEST.sub(r"\1", rest)
