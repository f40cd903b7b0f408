"""Answers HTTP requests for a site."""

import re
from functools import lru_cache
from pathlib import Path
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from rulesc.publish.host_files import EVERYWHERE, REVALIDATE
from rulesc.serve.live import STATE_PATH, Live, once_released
from rulesc.serve.store import Headers, PreviewStore, Resource, Store, encoded

Answer = tuple[int, Headers, bytes]

_METHODS = "GET, HEAD, OPTIONS"
_PREFLIGHT = {
    "Access-Control-Allow-Methods": _METHODS,
    "Access-Control-Allow-Headers": "*",
    "Access-Control-Max-Age": "86400",
}
_NOT_FOUND = Resource(
    "404.html", b"<!doctype html><title>Page not found</title><h1>Page not found</h1>"
)


def create_app(site: Path, live: Live | None = None) -> Starlette:
    store = PreviewStore(site, live.file) if live else Store(site)

    async def health(_: Request) -> Response:
        ready = store.get("index.json") is not None
        headers = EVERYWHERE | {"Cache-Control": REVALIDATE}
        return JSONResponse(
            {"status": "ok" if ready else "no site"}, 200 if ready else 503, headers
        )

    routes = [Route("/healthz", health)]
    if live:
        routes.append(Route(STATE_PATH, live.state))
    app = Starlette(routes=routes)
    app.router.redirect_slashes = False
    app.router.default = _Files(store, live)
    return app


class _Files:
    """Speaks ASGI directly, so that a cached file costs no more than a constant would."""

    def __init__(self, store: Store, live: Live | None) -> None:
        self._store = store
        self._live = live

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        status, headers, body = self._answer(scope)
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send(
            {"type": "http.response.body", "body": b"" if scope["method"] == "HEAD" else body}
        )

    def _answer(self, scope: Scope) -> Answer:
        if scope["method"] == "OPTIONS":
            return 204, encoded(EVERYWHERE | _PREFLIGHT), b""
        if scope["method"] not in ("GET", "HEAD"):
            return _empty(405, {"Allow": _METHODS})
        path = scope["path"][1:]
        file = _file_at(path)
        found = self._store.get(file)
        if found is None and (moved := self._redirect(path, scope["query_string"])):
            return moved
        resource = found or self._store.get("404.html") or _NOT_FOUND
        if self._live and resource.is_page:
            page = self._live.with_reloader(resource.plain.content, file if found else None)
            resource = Resource("page.html", page)
        accepted = known = b""
        for name, value in scope["headers"]:
            # Either list may come in several lines.
            if name == b"accept-encoding":
                accepted += b"," + value
            elif name == b"if-none-match":
                known += b"," + value
        body = resource.compressed if _takes_gzip(accepted) else resource.plain
        if found and (body.etag in known or known == b",*"):
            return 304, body.unchanged_headers, b""
        return 200 if found else 404, body.headers, body.content

    def _redirect(self, path: str, query: bytes) -> Answer | None:
        """Each address is relative, so that it also holds behind a proxy that adds a prefix."""
        tail = f"?{quote(query, safe='=&%+')}" if query else ""
        if self._store.get(f"{path}/index.html"):
            return _empty(301, {"Location": f"{quote(path.split('/')[-1])}/{tail}"})
        release = once_released(path) if self._live else None
        if release and any(map(self._store.get, (_file_at(release), f"{release}/index.html"))):
            return _empty(302, {"Location": "../" * path.count("/") + quote(release) + tail})
        return None


def _file_at(path: str) -> str:
    return path + "index.html" if path[-1:] in ("", "/") else path


def _empty(status: int, headers: dict[str, str]) -> Answer:
    return (
        status,
        encoded(EVERYWHERE | headers | {"Cache-Control": REVALIDATE, "Content-Length": "0"}),
        b"",
    )


@lru_cache(maxsize=64)
def _takes_gzip(accepted: bytes) -> bool:
    offers = (offer.partition(b";") for offer in accepted.lower().replace(b" ", b"").split(b","))
    weights = {name: weight for name, _, weight in offers}
    return not re.fullmatch(rb"q=0(\.0*)?", weights.get(b"gzip", weights.get(b"*", b"q=0")))
